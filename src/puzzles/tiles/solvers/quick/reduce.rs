//! Row-by-row reduction, as people solve: it always answers, at about three times the shortest length.
//!
//! Each tile is walked to its home, the cell it has in the goal, and locked there. The last two of a line
//! cannot enter one after the other, so they are brought near and a small search puts both in.

use std::collections::VecDeque;

use super::lines::{Line, lines};
use crate::tiles::rules::slide::push_step;
use crate::tiles::{Board, Direction, Shape};

/// Returns a solution. `start` must reach `goal`.
pub fn reduce(start: &Board, goal: &Board, rows_first: bool) -> Vec<Direction> {
    let mut reduction = Reduction::new(start, goal);
    lines(start.shape(), goal.blank(), rows_first).iter().for_each(|line| reduction.finish_line(line));
    reduction.finish_square();
    reduction.steps
}

/// Finishes the first unfinished line. Returns the steps, and the start and goal of the smaller
/// puzzle that remains, or `None` if only the last square is unfinished.
pub fn peel(start: &Board, goal: &Board, rows_first: bool) -> Option<(Vec<Direction>, [Board; 2])> {
    let lines = lines(start.shape(), goal.blank(), rows_first);
    let away = |&cell: &usize| start.tiles()[cell] != goal.tiles()[cell];
    let first = lines.iter().position(|line| line.cells.iter().any(away))?;
    let mut reduction = Reduction::new(start, goal);
    lines[..=first].iter().for_each(|line| reduction.finish_line(line));
    let rest = reduction.unlocked_part();
    Some((reduction.steps, rest))
}

struct Reduction<'a> {
    shape: Shape,
    neighbours: Vec<[Option<usize>; 4]>,
    board: Board,
    cell_of: Vec<usize>,
    goal: &'a Board,
    locked: Vec<bool>,
    steps: Vec<Direction>,
    queue: VecDeque<usize>,
}

impl<'a> Reduction<'a> {
    fn new(start: &Board, goal: &'a Board) -> Self {
        let shape = start.shape();
        let around = |cell| Direction::ALL.map(|way| shape.neighbour(cell, way));
        Reduction {
            shape,
            neighbours: (0..shape.cells()).map(around).collect(),
            board: start.clone(),
            cell_of: start.cells(),
            goal,
            locked: vec![false; shape.cells()],
            steps: Vec::new(),
            queue: VecDeque::new(),
        }
    }

    /// The board and the goal without their locked lines, with the tiles numbered afresh.
    fn unlocked_part(&self) -> [Board; 2] {
        let cells: Vec<usize> = (0..self.shape.cells()).filter(|&cell| !self.locked[cell]).collect();
        let cols = self.shape.place(cells[cells.len() - 1]).1 - self.shape.place(cells[0]).1 + 1;
        let shape = Shape::new(cells.len() / cols, cols).expect("at least a square remains");
        [&self.board, self.goal].map(|board| {
            let tiles = || cells.iter().map(|&cell| board.tiles()[cell]);
            let ranks = tiles().map(|tile| tiles().filter(|&other| other < tile).count() as u8);
            Board::new(shape, ranks.collect()).expect("ranks are distinct")
        })
    }

    fn finish_line(&mut self, line: &Line) {
        let (singles, &pair) = line.cells.split_last_chunk().expect("a line has two cells");
        for &home in singles {
            self.bring(home, &[home]);
            self.locked[home] = true;
        }
        if pair.iter().any(|&home| self.cell_of_tile(home) != home) {
            let inward =
                |cell: usize| self.neighbours[cell][line.inward as usize].expect("two lines lie behind");
            let [a, b] = pair;
            self.finish_pair([a, b, inward(a), inward(b), inward(inward(a)), inward(inward(b))]);
        }
        pair.iter().for_each(|&home| self.locked[home] = true);
    }

    /// Fills the first two cells of a window of two cells by three.
    fn finish_pair(&mut self, window: [usize; 6]) {
        let [a, b, ..] = window;
        self.bring(a, &[a]);
        self.locked[a] = true;
        self.bring(b, &window);
        self.walk_blank(&window, self.cell_of_tile(b));
        self.locked[a] = false;

        // A state is where the blank and the two tiles are in the window, as three digits in base 6.
        let pack = |[blank, a, b]: [usize; 3]| blank * 36 + a * 6 + b;
        let unpack = |state: usize| [state / 36, state / 6 % 6, state % 6];
        let spot = |cell: usize| window.iter().position(|&inside| inside == cell);
        let exits = window.map(|cell| self.neighbours[cell].map(|next| next.and_then(spot)));
        let from = [self.board.blank(), a, self.cell_of_tile(b)].map(|cell| spot(cell).expect("brought in"));
        let step = |state: usize, way: Direction| {
            let [blank, a, b] = unpack(state);
            let to = exits[blank][way as usize]?;
            let slid = |tile: usize| if tile == to { blank } else { tile };
            Some(pack([to, slid(a), slid(b)]))
        };
        let both_home = |state| matches!(unpack(state), [_, 0, 1]);
        let route = shortest_route(pack(from), step, both_home, &mut self.queue);
        route.into_iter().for_each(|way| self.step(way));
    }

    /// The last square has twelve states in one cycle, so going round either way reaches the goal.
    fn finish_square(&mut self) {
        let mut heading: Option<Direction> = None;
        let mut route = Vec::new();
        let mut board = self.board.clone();
        while board != *self.goal {
            assert!(route.len() < 12, "the start reaches the goal");
            let open = |&way: &Direction| {
                heading != Some(way.opposite())
                    && self.neighbours[board.blank()][way as usize].is_some_and(|cell| !self.locked[cell])
            };
            let way = Direction::ALL.into_iter().find(open).expect("the square is a cycle");
            board.step(way);
            route.push(way);
            heading = Some(way);
        }
        if route.len() > 6 {
            // The blank's lap has four steps; the other way round is that lap backwards.
            route = (0..12 - route.len()).map(|step| route[3 - step % 4].opposite()).collect();
        }
        route.into_iter().for_each(|way| self.step(way));
    }

    /// Where the tile that belongs in `home` is now.
    fn cell_of_tile(&self, home: usize) -> usize {
        self.cell_of[self.goal.tiles()[home] as usize]
    }

    /// Walks the tile that belongs in `home` towards the last of `targets` until it is in any of them.
    fn bring(&mut self, home: usize, targets: &[usize]) {
        let aim = targets[targets.len() - 1];
        loop {
            let cell = self.cell_of_tile(home);
            if targets.contains(&cell) {
                return;
            }
            let nearer = |&next: &usize| {
                !self.locked[next] && self.shape.distance(next, aim) < self.shape.distance(cell, aim)
            };
            let ahead: Vec<usize> = self.neighbours[cell].into_iter().flatten().filter(nearer).collect();
            self.walk_blank(&ahead, cell);
            let blank = self.board.blank();
            let onto_tile = |&way: &Direction| self.neighbours[blank][way as usize] == Some(cell);
            self.step(Direction::ALL.into_iter().find(onto_tile).expect("the blank is beside the tile"));
        }
    }

    /// Takes the blank to the nearest of `targets`, around the locked cells and `avoid`.
    fn walk_blank(&mut self, targets: &[usize], avoid: usize) {
        let step = |cell: usize, way: Direction| {
            self.neighbours[cell][way as usize].filter(|&next| next != avoid && !self.locked[next])
        };
        let arrived = |cell| targets.contains(&cell);
        let route = shortest_route(self.board.blank(), step, arrived, &mut self.queue);
        route.into_iter().for_each(|way| self.step(way));
    }

    fn step(&mut self, way: Direction) {
        let vacant = self.board.blank();
        let tile = self.board.step(way).expect("routes stay on the board");
        self.cell_of[tile as usize] = vacant;
        push_step(&mut self.steps, way);
    }
}

/// Breadth-first search over at most 256 states, in which opposite steps undo each other.
fn shortest_route(
    from: usize,
    step: impl Fn(usize, Direction) -> Option<usize>,
    arrived: impl Fn(usize) -> bool,
    queue: &mut VecDeque<usize>,
) -> Vec<Direction> {
    let mut entered_by = [None; 256];
    let mut state = from;
    queue.clear();
    while !arrived(state) {
        for way in Direction::ALL {
            if let Some(next) = step(state, way).filter(|&next| next != from && entered_by[next].is_none()) {
                entered_by[next] = Some(way);
                queue.push_back(next);
            }
        }
        state = queue.pop_front().expect("no single tile can wall the blank in");
    }
    let mut route = Vec::new();
    while let Some(way) = entered_by[state] {
        route.push(way);
        state = step(state, way.opposite()).expect("steps can be undone");
    }
    route.reverse();
    route
}
