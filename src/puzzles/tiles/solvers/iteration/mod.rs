//! One IDA* iteration on a board of any size, in either metric, under whichever bound it is given.
//!
//! The recursion is an explicit stack of the children not yet visited, so it can pause at any node.

#[cfg(test)]
pub mod brute_force;
mod grid;
mod run;

pub use self::grid::{Axis, Grid};
pub use self::run::Run;
use crate::search::{Prover, Search, Step};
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

#[derive(Clone, Copy)]
struct Node<Memo> {
    memo: Memo,
    depth: u32,
    last: Run,
    blank: u8,
}

pub struct DepthFirstProver<B: Bound> {
    bound: B,
    root: Node<B::Memo>,
    lower_bound: u32,
    length: u32,
    prefix: Vec<Run>,
    /// The board that `path` leads to.
    grid: Grid,
    path: Vec<Run>,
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
            root: Node { memo, depth: 0, last: Run::NONE, blank: grid.blank() },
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

    /// Pushes the children that lie one way.
    #[inline(always)]
    fn branch(&mut self, node: &Node<B::Memo>, way: Direction) {
        if !node.last.may_precede(way, B::METRIC) {
            return;
        }
        let reach = if B::METRIC == Metric::Single { 1 } else { u8::MAX };
        let forced = self.prefix.get(node.depth as usize).copied();
        let mut child = Node { depth: node.depth + 1, ..*node };
        for steps in 1..self.grid.room(way).min(reach) + 1 {
            let next = self.grid.next(child.blank, way);
            self.bound.step(&mut child.memo, &self.grid, Axis::of(way), child.blank, next);
            (child.blank, child.last) = (next, Run { way, steps });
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
                return Step::Found(Run::steps_of(&self.path));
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

    fn begin(&mut self, length: u32, prefix: &[Direction]) {
        self.prefix = Run::prefix(prefix, B::METRIC, length);
        self.length = length;
        self.stack.clear();
        self.stack.push(self.root);
    }
}
