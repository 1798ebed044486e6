//! One IDA* iteration on a board of any size, in either metric, under whichever bound it is given.
//!
//! The recursion is an explicit stack of the children not yet visited, so it can pause at any node.

#[cfg(test)]
pub mod brute_force;
mod grid;

pub use self::grid::{Axis, Grid};
use crate::search::{PREFIX_FITS, Prover, Search, Step};
use crate::tiles::{Board, Direction, Metric};

/// A lower bound on the moves to the goal that is kept up to date step by step.
pub trait Bound: Send {
    const METRIC: Metric;

    /// What it must remember of each board on the path.
    type Memo: Copy + Send;

    /// The start's memo, and the bound there.
    fn start(&self, grid: &Grid) -> (Self::Memo, u32);

    /// Follows the blank from one cell to the next. `grid` is as it was before the whole move.
    fn step(&self, memo: &mut Self::Memo, grid: &Grid, axis: Axis, from: u8, to: u8);

    /// Closes a move along `axis` that ended in `blank`, and says whether `left` more might be enough.
    fn allows(&self, memo: &mut Self::Memo, axis: Axis, blank: u8, left: u32) -> bool;
}

/// Some steps in one direction. The start is reached by a move of no steps.
#[derive(Clone, Copy, PartialEq)]
struct Move {
    way: Direction,
    steps: u8,
}

#[derive(Clone, Copy)]
struct Node<Memo> {
    memo: Memo,
    depth: u32,
    last: Move,
    blank: u8,
}

pub struct DepthFirstProver<B: Bound> {
    bound: B,
    root: Node<B::Memo>,
    lower_bound: u32,
    length: u32,
    prefix: Vec<Move>,
    /// The board that `path` leads to.
    grid: Grid,
    path: Vec<Move>,
    stack: Vec<Node<B::Memo>>,
    nodes: u64,
}

impl<B: Bound> DepthFirstProver<B> {
    /// `start` must reach `goal`.
    pub fn with_bound(start: &Board, goal: &Board, bound: B) -> Self {
        let grid = Grid::new(start, goal);
        let (memo, estimate) = bound.start(&grid);
        DepthFirstProver {
            bound,
            root: Node { memo, depth: 0, last: Move { way: Direction::Up, steps: 0 }, blank: grid.blank() },
            lower_bound: estimate.max(u32::from(start != goal)),
            length: 0,
            prefix: Vec::new(),
            grid,
            path: Vec::new(),
            stack: Vec::new(),
            nodes: 0,
        }
    }

    fn go_to(&mut self, node: &Node<B::Memo>) {
        for made in self.path[node.depth as usize..].iter().rev() {
            self.grid.slide(made.way.opposite(), made.steps);
        }
        self.path.truncate(node.depth as usize);
        self.grid.slide(node.last.way, node.last.steps);
        self.path.push(node.last);
    }

    /// Only a padded solution undoes a step. Two multi-tile moves along one axis do that, or are one move.
    fn may_follow(last: Move, way: Direction) -> bool {
        last.steps == 0 || way != last.way.opposite() && (B::METRIC == Metric::Single || way != last.way)
    }

    /// Pushes the children that lie one way.
    #[inline(always)]
    fn branch(&mut self, node: &Node<B::Memo>, way: Direction) {
        if !Self::may_follow(node.last, way) {
            return;
        }
        let reach = if B::METRIC == Metric::Single { 1 } else { u8::MAX };
        let forced = self.prefix.get(node.depth as usize).copied();
        let mut child = Node { depth: node.depth + 1, ..*node };
        for steps in 1..self.grid.room(way).min(reach) + 1 {
            let next = self.grid.next(child.blank, way);
            self.bound.step(&mut child.memo, &self.grid, Axis::of(way), child.blank, next);
            (child.blank, child.last) = (next, Move { way, steps });
            if forced.is_none_or(|forced| forced == child.last) {
                self.stack.push(child);
            }
        }
    }

    fn expand(&mut self, node: &Node<B::Memo>) {
        let first = self.stack.len();
        // Written out so that each copy is compiled for its own direction.
        self.branch(node, Direction::Up);
        self.branch(node, Direction::Left);
        self.branch(node, Direction::Right);
        self.branch(node, Direction::Down);
        self.nodes += (self.stack.len() - first) as u64;

        // No branch here depends on a table lookup, so the children's cache misses overlap.
        let left = self.length - node.depth - 1;
        let mut kept = first;
        for index in first..self.stack.len() {
            let mut child = self.stack[index];
            let allowed = self.bound.allows(&mut child.memo, Axis::of(child.last.way), child.blank, left);
            self.stack[kept] = child;
            kept += usize::from(allowed);
        }
        self.stack.truncate(kept);
    }

    fn steps(&self) -> Vec<Direction> {
        self.path.iter().flat_map(|made| std::iter::repeat_n(made.way, made.steps.into())).collect()
    }
}

impl<B: Bound> Search for DepthFirstProver<B> {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        let pause_at = self.nodes.saturating_add(budget);
        while let Some(node) = self.stack.pop() {
            self.go_to(&node);
            if node.depth < self.length {
                self.expand(&node);
            } else if self.grid.is_solved() {
                return Step::Found(self.steps());
            }
            if self.nodes >= pause_at {
                return Step::Paused;
            }
        }
        Step::Exhausted
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl<B: Bound> Prover for DepthFirstProver<B> {
    fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// In the multi-tile metric, `prefix` is read as whole moves: its last is not made any longer.
    fn begin(&mut self, length: u32, prefix: &[Direction]) {
        let moves = prefix.chunk_by(|a, b| B::METRIC == Metric::Multi && a == b);
        self.prefix = moves.map(|steps| Move { way: steps[0], steps: steps.len() as u8 }).collect();
        self.length = length;
        self.stack.clear();
        assert!(self.prefix.len() <= length as usize, "{PREFIX_FITS}");
        self.stack.push(self.root);
    }
}
