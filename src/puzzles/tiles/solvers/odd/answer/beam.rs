//! Beam searches of doubling width, on any odd board. Where one gets stuck, its best board is finished by construction.

use xxhash_rust::xxh3::xxh3_64;

use super::construct::construct;
use crate::search::{Improver, Search, Step};
use crate::tiles::rules::floor::{Floor, walk};
use crate::tiles::rules::slide::push_step;
use crate::tiles::solvers::odd::targets::Targets;
use crate::tiles::{Cell, Direction, Metric, OddBoard};

const FIRST_WIDTH: usize = 64;
/// Choosing a layer of this width takes about as long as a worker may.
const MAX_WIDTH: usize = 1 << 17;
/// How many layers may pass without a new lowest score.
const PATIENCE: usize = 80;
/// Places in the memory of boards already seen, for each board of the width.
const SEEN_PER_BOARD: usize = 32;

/// What a board is worth, and how it came about.
#[derive(Clone, Copy)]
struct Node {
    score: u32,
    /// The cells that do not hold what the goal wants.
    unmet: u16,
    blank: u8,
    hash: u64,
    link: Link,
}

#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    way: Direction,
    steps: u8,
}

/// A board is a target for the tile in each cell. Tiles that are not needed share one whose cell does not matter.
struct Scorer {
    floor: Floor,
    wanted: Vec<Cell>,
    has_twin: Vec<bool>,
    /// By target and cell.
    costs: Vec<u32>,
    hashes: Vec<u64>,
}

impl Scorer {
    fn new(goal: &OddBoard) -> Scorer {
        let (floor, wanted) = (goal.floor(), goal.cells().to_vec());
        let (mut costs, mut hashes, mut has_twin) = (Vec::new(), Vec::new(), Vec::new());
        for (target, tile) in wanted.iter().enumerate() {
            let needed = tile.tile().filter(|&tile| tile != 0);
            // A far tile counts for more than its distance, since the blank must keep walking round it.
            let cost = |distance: Option<u8>| {
                needed.and(distance).map_or(0, |it| u32::from(it) * (8 + u32::from(it)))
            };
            costs.extend(floor.distances(target, &|_| true).into_iter().map(cost));
            hashes.extend((0..wanted.len()).map(|cell| xxh3_64(&[needed.unwrap_or(0), cell as u8])));
            has_twin.push(needed.is_some() && tile.count_in(&wanted) > 1);
        }
        Scorer { floor, wanted, has_twin, costs, hashes }
    }

    fn cost(&self, target: u8, cell: usize) -> u32 {
        self.costs[usize::from(target) * self.wanted.len() + cell]
    }

    /// Moves the blank one cell, if there is one.
    fn step(&self, node: &mut Node, board: &mut [u8], way: Direction) -> Option<()> {
        let to = usize::from(node.blank);
        let from = self.floor.neighbour(to, way)?;
        let target = board[from];
        let (tile, row) = (self.wanted[usize::from(target)], usize::from(target) * board.len());
        let unmet = |cell: usize, held| u16::from(!self.wanted[cell].accepts(held));
        node.unmet = node.unmet + unmet(to, tile) + unmet(from, Cell::BLANK)
            - unmet(from, tile)
            - unmet(to, Cell::BLANK);
        node.score = node.score + self.cost(target, to) - self.cost(target, from);
        node.hash ^= self.hashes[row + from] ^ self.hashes[row + to];
        node.blank = from as u8;
        board.swap(from, to);
        if self.has_twin[usize::from(target)] {
            // It may now be better placed for a twin's target.
            let twins = (0..board.len()).filter(|&cell| self.wanted[usize::from(board[cell])] == tile);
            let saving = |cell: usize| {
                let both = |here, there| self.cost(here, to) + self.cost(there, cell);
                (both(target, board[cell]).saturating_sub(both(board[cell], target)), cell)
            };
            if let Some((saved @ 1.., cell)) = twins.map(saving).max() {
                board.swap(to, cell);
                node.score -= saved;
            }
        }
        Some(())
    }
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
        let (scorer, Targets { home, mut way_home, mut targets, .. }) =
            (Scorer::new(goal), Targets::new(start, goal));
        way_home.reverse();
        walk(&mut targets, &way_home);
        let anywhere = goal.cells().iter().position(|&cell| cell == Cell::Any).unwrap_or(home);
        let board = Vec::from_iter(targets.iter().map(|target| target.unwrap_or(anywhere) as u8));
        let held = |cell: usize| match start.cells()[cell] {
            Cell::Tile(1..) => scorer.wanted[usize::from(board[cell])],
            other => other,
        };
        let root = Node {
            score: board.iter().enumerate().map(|(cell, &target)| scorer.cost(target, cell)).sum(),
            unmet: (0..board.len()).filter(|&cell| !scorer.wanted[cell].accepts(held(cell))).count() as u16,
            blank: way_home[way_home.len() - 1] as u8,
            hash: 1,
            link: Link { parent: 0, way: Direction::Up, steps: 0 },
        };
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
                    let Some(()) = self.scorer.step(&mut node, board, way) else { break };
                    node.link = Link { parent: pass.expanded as u32, way, steps };
                    self.nodes += 1;
                    if node.unmet == 0 {
                        pass.trail.push(vec![node.link]);
                        return Some(steps_to_first(&pass.trail));
                    }
                    let slot = (node.hash as u32 as usize) % pass.seen.len();
                    if std::mem::replace(&mut pass.seen[slot], node.hash) != node.hash {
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
        pass.children.sort_unstable_by_key(|node| (node.score, node.hash));
        pass.children.truncate(width);
        let mut boards = Vec::with_capacity(pass.children.len() * cells);
        for &Node { link: Link { parent, way, steps }, .. } in &pass.children {
            let mut node = pass.layer[parent as usize];
            board.copy_from_slice(&pass.boards[parent as usize * cells..][..cells]);
            (0..steps).for_each(|_| _ = self.scorer.step(&mut node, board, way));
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
