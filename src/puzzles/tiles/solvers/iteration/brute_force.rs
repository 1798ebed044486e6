//! For tests: breadth-first search by the plain rules, and a check of any prover against it.

use std::collections::{HashMap, HashSet, VecDeque};

use rand::{Rng, RngExt};

use crate::search::{Prover, Step};
use crate::tiles::{Board, Direction, Metric, Shape};

/// Every board that reaches a goal, nearest first.
pub struct Census {
    pub goal: Board,
    pub metric: Metric,
    pub boards: Vec<Entry>,
}

pub struct Entry {
    pub board: Board,
    pub distance: u32,
    /// How many shortest solutions it has.
    pub solutions: usize,
}

impl Census {
    pub fn new(goal: &Board, metric: Metric) -> Census {
        let mut boards = vec![Entry { board: goal.clone(), distance: 0, solutions: 1 }];
        let mut index_of = HashMap::from([(goal.clone(), 0)]);
        let mut queue = VecDeque::from([0]);
        while let Some(parent) = queue.pop_front() {
            let distance = boards[parent].distance + 1;
            for way in Direction::ALL {
                let mut board = boards[parent].board.clone();
                while board.step(way).is_some() {
                    let child = *index_of.entry(board.clone()).or_insert_with(|| {
                        queue.push_back(boards.len());
                        boards.push(Entry { board: board.clone(), distance, solutions: 0 });
                        boards.len() - 1
                    });
                    if boards[child].distance == distance {
                        boards[child].solutions += boards[parent].solutions;
                    }
                    if metric == Metric::Single {
                        break;
                    }
                }
            }
        }
        Census { goal: goal.clone(), metric, boards }
    }

    /// The goal, a board next to it, the furthest board, and `count` more from all depths.
    pub fn sample(&self, count: usize, rng: &mut impl Rng) -> Vec<&Entry> {
        let random = (0..count).map(|_| rng.random_range(0..self.boards.len()) >> rng.random_range(0..6));
        [0, 1, self.boards.len() - 1].into_iter().chain(random).map(|index| &self.boards[index]).collect()
    }

    /// Asserts that the prover finds nothing too short, and then each shortest solution once.
    pub fn check(&self, entry: &Entry, prover: &mut dyn Prover<Move = Direction>) {
        let case = format!("{} -> {}", entry.board, self.goal);
        assert!(prover.lower_bound() <= entry.distance, "{case}");
        for length in prover.lower_bound()..entry.distance {
            assert!(solutions(prover, length, &[], u64::MAX).is_empty(), "{case}");
        }
        let found = solutions(prover, entry.distance, &[], u64::MAX);
        assert_eq!(found.len(), entry.solutions, "{case}");
        assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len(), "{case}");
        for steps in found {
            assert_eq!(replay(&entry.board, &steps), self.goal, "{case}");
            assert_eq!(self.metric.length(&steps), entry.distance, "{case}");
        }
    }
}

/// Everything that one shard yields.
pub fn solutions(
    prover: &mut dyn Prover<Move = Direction>,
    length: u32,
    prefix: &[Direction],
    budget: u64,
) -> Vec<Vec<Direction>> {
    prover.begin(length, prefix);
    let mut found = Vec::new();
    loop {
        match prover.advance(budget) {
            Step::Paused => {}
            Step::Found(steps) => found.push(steps),
            Step::Exhausted => return found,
        }
    }
}

/// The first length from the prover's bound up that has solutions, and those.
pub fn shortest(prover: &mut dyn Prover<Move = Direction>, budget: u64) -> (u32, Vec<Vec<Direction>>) {
    let mut lengths = (prover.lower_bound()..).map(|length| (length, solutions(prover, length, &[], budget)));
    lengths.find(|(_, found)| !found.is_empty()).expect("the lengths never end")
}

pub fn replay(start: &Board, steps: &[Direction]) -> Board {
    let mut board = start.clone();
    for &way in steps {
        board.step(way).expect("the step stays on the board");
    }
    board
}

pub fn random_goal(rows: usize, cols: usize, rng: &mut impl Rng) -> Board {
    Board::random(&Board::blank_last(Shape::new(rows, cols).unwrap()), rng)
}

/// Where `count` random steps lead, none of which undoes the one before.
pub fn wander(from: &Board, count: usize, rng: &mut impl Rng) -> Board {
    let (mut board, mut back, mut made) = (from.clone(), None, 0);
    while made < count {
        let way = Direction::ALL[rng.random_range(0..4)];
        if Some(way) != back && board.step(way).is_some() {
            (back, made) = (Some(way.opposite()), made + 1);
        }
    }
    board
}
