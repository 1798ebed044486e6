//! Beam searches of doubling width, on any odd board. Where one gets stuck, its best board is finished by construction.

use super::construct::construct;
use super::score::{Scorer, Tally};
use crate::search::{Improver, Search, Step};
use crate::tiles::rules::slide::push_step;
use crate::tiles::{Direction, Metric, OddBoard};

const FIRST_WIDTH: usize = 64;
/// Choosing a layer of this width takes about as long as a worker may.
const MAX_WIDTH: usize = 1 << 17;
/// How many layers may pass without a new lowest score.
const PATIENCE: usize = 80;
/// Places in the memory of boards already seen, for each board of the width.
const SEEN_PER_BOARD: usize = 32;

#[derive(Clone, Copy)]
struct Node {
    score: u32,
    tally: Tally,
    link: Link,
}

/// How a board came about.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    way: Direction,
    steps: u8,
}

/// One beam's layers.
struct Pass {
    layer: Vec<Node>,
    boards: Vec<u8>,
    expanded: usize,
    children: Vec<Node>,
    seen: Vec<u64>,
    trail: Vec<Vec<Link>>,
    /// The lowest score so far, and its layer, in which it is first.
    best: (u32, usize),
    overflowed: bool,
}

pub struct Beams {
    start: OddBoard,
    goal: OddBoard,
    metric: Metric,
    scorer: Scorer,
    root: (Node, Vec<u8>),
    pass: Option<Pass>,
    /// Of the next pass; `None` when no other could do better.
    width: Option<usize>,
    memory_bytes: usize,
    limit: u32,
    nodes: u64,
}

impl Beams {
    pub fn new(
        start: &OddBoard,
        goal: &OddBoard,
        metric: Metric,
        lane: u32,
        lanes: u32,
        bytes: usize,
    ) -> Beams {
        let (scorer, tally, board) = Scorer::new(start, goal);
        let link = Link { parent: 0, way: Direction::Up, steps: 0 };
        let root = Node { score: scorer.score(&tally, &board), tally, link };
        Beams {
            start: start.clone(),
            goal: goal.clone(),
            metric,
            scorer,
            root: (root, board),
            pass: None,
            width: Some(FIRST_WIDTH + FIRST_WIDTH * lane as usize / lanes.max(1) as usize),
            memory_bytes: bytes,
            limit: u32::MAX,
            nodes: 0,
        }
    }

    /// The most steps in one move.
    fn reach(&self) -> usize {
        let shape = self.start.shape();
        if self.metric == Metric::Multi { shape.rows().max(shape.cols()) } else { 1 }
    }

    fn fits(&self, width: usize) -> bool {
        let nodes = (1 + 4 * self.reach()) * size_of::<Node>() + 8 * SEEN_PER_BOARD + 2 * self.root.1.len();
        let each = nodes as u64 + u64::from(self.limit) * size_of::<Link>() as u64;
        width <= MAX_WIDTH && width as u64 * each <= self.memory_bytes as u64
    }

    /// Expands one board, or chooses the next layer. Gives a solution when the pass ends.
    fn work(&mut self, pass: &mut Pass, width: usize, board: &mut [u8]) -> Option<Vec<Direction>> {
        let cells = board.len();
        if let Some(&parent) = pass.layer.get(pass.expanded) {
            for way in Direction::ALL {
                let mut node = parent;
                board.copy_from_slice(&pass.boards[pass.expanded * cells..][..cells]);
                for steps in 1..=self.reach() as u8 {
                    let Some(()) = self.scorer.step(&mut node.tally, board, way) else { break };
                    node.link = Link { parent: pass.expanded as u32, way, steps };
                    self.nodes += 1;
                    if node.tally.unmet == 0 {
                        pass.trail.push(vec![node.link]);
                        return Some(steps_to_first(&pass.trail));
                    }
                    let slot = (node.tally.hash as u32 as usize) % pass.seen.len();
                    if std::mem::replace(&mut pass.seen[slot], node.tally.hash) != node.tally.hash {
                        node.score = self.scorer.score(&node.tally, board);
                        pass.children.push(node);
                    }
                }
            }
            pass.expanded += 1;
            return None;
        }
        let depth = pass.trail.len() + 1;
        if pass.children.is_empty() || depth > pass.best.1 + PATIENCE || depth as u32 + 1 >= self.limit {
            return Some(self.finished(steps_to_first(&pass.trail[..pass.best.1])));
        }
        pass.overflowed |= pass.children.len() > width;
        pass.children.sort_unstable_by_key(|node| (node.score, node.tally.hash));
        pass.children.truncate(width);
        let mut boards = Vec::with_capacity(pass.children.len() * cells);
        for &Node { link: Link { parent, way, steps }, .. } in &pass.children {
            let mut node = pass.layer[parent as usize];
            board.copy_from_slice(&pass.boards[parent as usize * cells..][..cells]);
            (0..steps).for_each(|_| _ = self.scorer.step(&mut node.tally, board, way));
            boards.extend_from_slice(board);
        }
        self.nodes += pass.children.len() as u64;
        pass.best = pass.best.min((pass.children[0].score, depth));
        pass.trail.push(pass.children.iter().map(|node| node.link).collect());
        pass.layer.clear();
        pass.layer.append(&mut pass.children);
        (pass.boards, pass.expanded) = (boards, 0);
        None
    }

    fn finished(&mut self, mut steps: Vec<Direction>) -> Vec<Direction> {
        let mut board = self.start.clone();
        steps.iter().for_each(|&way| _ = board.step(way));
        construct(&board, &self.goal).into_iter().for_each(|way| push_step(&mut steps, way));
        self.nodes += 1 + steps.len() as u64;
        steps
    }
}

/// The steps to the first board of the last layer.
fn steps_to_first(trail: &[Vec<Link>]) -> Vec<Direction> {
    let (mut steps, mut board) = (Vec::new(), 0);
    for layer in trail.iter().rev() {
        let link = layer[board];
        steps.extend(std::iter::repeat_n(link.way, link.steps.into()));
        board = link.parent as usize;
    }
    steps.reverse();
    steps
}

impl Search for Beams {
    type Move = Direction;

    /// What it finds is not always shorter than before.
    fn advance(&mut self, budget: u64) -> Step<Direction> {
        if self.limit == u32::MAX {
            return Step::Found(self.finished(Vec::new()));
        }
        let Some(width) = self.width.filter(|&width| self.pass.is_some() || self.fits(width)) else {
            return Step::Exhausted;
        };
        let (root, mut board) = self.root.clone();
        let mut pass = self.pass.take().unwrap_or_else(|| Pass {
            layer: vec![root],
            boards: board.clone(),
            expanded: 0,
            children: Vec::new(),
            seen: vec![0; width * SEEN_PER_BOARD],
            trail: Vec::new(),
            best: (root.score, 0),
            overflowed: false,
        });
        let pause_at = self.nodes.saturating_add(budget.max(1));
        while self.nodes < pause_at {
            if let Some(steps) = self.work(&mut pass, width, &mut board) {
                self.width = pass.overflowed.then_some(2 * width);
                return Step::Found(steps);
            }
        }
        self.pass = Some(pass);
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Improver for Beams {
    fn shorter_than(&mut self, length: u32) {
        self.limit = self.limit.min(length);
    }
}
