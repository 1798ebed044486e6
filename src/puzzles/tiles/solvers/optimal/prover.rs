//! One iteration of IDA*, over pattern databases and the duplicate-path automaton.
//!
//! The search is depth-first, but by batches, so that cache misses overlap: it takes the top [`BATCH`] nodes
//! off its stack, whatever their depths, and puts back those of their children that pass the sieve.
//! Children keep their parents' order, so the stack is always sorted by depth.

use std::sync::Arc;

use super::automaton::{FORBIDDEN, NO_UNDOING, Row, START};
use super::layout::MAX_CELLS;
use super::node::{MAX_MOVES, MAX_VIEWS, Move, Node, Slot};
use super::sets::PatternSet;
use super::sieve::{MAX_CHILDREN, Sieve};
use super::view::View;
use crate::search::{PREFIX_FITS, Prover, Search, Step};
use crate::table::Words;
use crate::tiles::{Board, Direction};

const BATCH: usize = MAX_CHILDREN / Direction::ALL.len();
/// A large batch generates more nodes beyond a solution, so batches grow by one after this many nodes.
const BATCH_GROWTH: u64 = 1024;
/// This near the start, the children that seem nearest to the goal go first (22% fewer nodes on the 4×4).
const SORTED_DEPTHS: u8 = 12;
const OFF_BOARD: u8 = u8::MAX;

// A depth gains at most three children a parent, and only while it holds less than a batch.
const _: () = assert!((MAX_MOVES + 2) * MAX_CHILDREN <= Slot::MAX as usize);

/// Finds the solutions of a given length. With the automaton it finds at least one of the shortest;
/// without, each that never undoes a move, once.
pub struct TileProver {
    sieve: Box<Sieve>,
    automaton: Option<Arc<Words>>,
    views: Vec<View>,
    neighbours: [[u8; 4]; MAX_CELLS],
    /// As it would be with no moves left.
    start: Node,
    goal: [u8; MAX_CELLS],
    lower_bound: u32,

    length: u8,
    prefix: Vec<Direction>,
    /// Nodes stay in their slots, and the three lists below hold only numbers.
    nodes: Vec<Node>,
    stack: Vec<Slot>,
    batch: Vec<Slot>,
    vacant: Vec<Slot>,
    solutions: Vec<Vec<Direction>>,
    generated: u64,
}

impl TileProver {
    /// `start` must be able to reach `goal`, and `table` must be that of `set`, a set for their shape.
    pub fn new(
        start: &Board,
        goal: &Board,
        set: &'static PatternSet,
        table: Arc<Words>,
        automaton: Option<Arc<Words>>,
    ) -> TileProver {
        assert!(start.can_reach(goal), "only a solvable board has a shortest solution");
        let sieve = Box::new(Sieve::new(set, Arc::clone(&table)));

        let mut node =
            Node { tiles: padded(start), state: START, blank: start.blank() as u8, ..Node::default() };
        let mut lower_bound = start.shape().distance(start.blank(), goal.blank()) as i32;
        let mut views = Vec::new();
        for (index, (view, groups)) in View::best(start, goal, set, &table).take(MAX_VIEWS).enumerate() {
            lower_bound = lower_bound.max(view.bound(&groups));
            (node.groups[index], node.spare[index]) = (groups, -view.bound(&groups) as i16);
            views.push(view);
        }
        let neighbour = |cell, way| start.shape().neighbour(cell, way).map_or(OFF_BOARD, |next| next as u8);
        TileProver {
            sieve,
            automaton,
            views,
            neighbours: std::array::from_fn(|cell| Direction::ALL.map(|way| neighbour(cell, way))),
            start: node,
            goal: padded(goal),
            lower_bound: lower_bound as u32,
            length: 0,
            prefix: Vec::new(),
            nodes: Vec::new(),
            stack: Vec::new(),
            batch: Vec::new(),
            vacant: Vec::new(),
            solutions: Vec::new(),
            generated: 0,
        }
    }

    /// Replaces the top `size` nodes of the stack by their children that may still reach the goal in time.
    fn expand(&mut self, size: usize) {
        self.batch.extend(self.stack.drain(self.stack.len().saturating_sub(size)..));
        let least_depth = self.nodes[self.batch[0] as usize].depth;
        let mut count = self.list_moves();
        // Within the prefix, a batch is one node.
        if let Some(&way) = self.prefix.get(least_depth as usize) {
            let wanted = self.sieve.children[..count].iter().position(|child| child.by.way == way as u8);
            (self.sieve.living[0], count) = wanted.map_or((0, 0), |number| (number as u8, 1));
        }
        self.generated += count as u64;
        count = self.sieve.prune::<0>(count, &self.views[0], &self.nodes);
        if let Some(view) = self.views.get(1) {
            count = self.sieve.prune::<1>(count, view, &self.nodes);
        }
        if least_depth < SORTED_DEPTHS {
            self.sort_shallow_children(count);
        }
        self.push_children(count);
        self.vacant.append(&mut self.batch);
    }

    /// Lists the moves that stay on the board and that the automaton allows, the first to be tried last.
    #[inline(never)]
    fn list_moves(&mut self) -> usize {
        let rows: &[Row] = self.automaton.as_ref().map_or(&NO_UNDOING, |words| bytemuck::cast_slice(words));
        let (sieve, mut count) = (&mut *self.sieve, 0);
        for &parent in &self.batch {
            let node = &self.nodes[parent as usize];
            let (states, blanks) = (rows[node.state as usize], self.neighbours[node.blank as usize]);
            for way in (0..4).rev() {
                let (state, blank) = (states[way as usize], blanks[way as usize]);
                sieve.children[count % MAX_CHILDREN].by = Move { parent, state, way, blank };
                count += usize::from((state != FORBIDDEN) & (blank != OFF_BOARD));
            }
        }
        sieve.living = std::array::from_fn(|number| number as u8);
        count
    }

    fn sort_shallow_children(&mut self, count: usize) {
        let Sieve { children, living, .. } = &mut *self.sieve;
        let depth = |number: u8| self.nodes[children[number as usize].by.parent as usize].depth;
        let shallow = living[..count].partition_point(|&number| depth(number) < SORTED_DEPTHS);
        living[..shallow].sort_unstable_by_key(|&number| {
            (depth(number), children[number as usize].spare.iter().sum::<i16>(), number)
        });
    }

    #[inline(never)]
    fn push_children(&mut self, count: usize) {
        while self.vacant.len() < count {
            self.vacant.push(self.nodes.len() as Slot);
            self.nodes.push(Node::default());
        }
        let first = self.stack.len();
        self.stack.extend(self.vacant.drain(self.vacant.len() - count..));
        for (&number, &slot) in self.sieve.living.iter().zip(&self.stack[first..]) {
            let child = &self.sieve.children[number as usize];
            let slots = [slot as usize, child.by.parent as usize];
            let [node, parent] = self.nodes.get_disjoint_mut(slots).expect("a parent's slot is not vacant");
            node.become_child(parent, child);
        }
    }

    /// Takes the nodes that have no moves left off the top of the stack.
    fn pop_leaves(&mut self) {
        while let Some(slot) = self.stack.pop_if(|slot| self.nodes[*slot as usize].depth == self.length) {
            let leaf = &self.nodes[slot as usize];
            // After a detour, a bound of 0 does not mean solved.
            self.solutions.extend((leaf.tiles == self.goal).then(|| leaf.moves()));
            self.vacant.push(slot);
        }
    }
}

fn padded(board: &Board) -> [u8; MAX_CELLS] {
    std::array::from_fn(|cell| board.tiles().get(cell).copied().unwrap_or(0))
}

impl Search for TileProver {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        let pause_at = self.generated.saturating_add(budget.max(1));
        loop {
            self.pop_leaves();
            match self.solutions.pop() {
                Some(moves) => return Step::Found(moves),
                None if self.stack.is_empty() => return Step::Exhausted,
                None if self.generated >= pause_at => return Step::Paused,
                None => self.expand((1 + self.generated / BATCH_GROWTH).min(BATCH as u64) as usize),
            }
        }
    }

    fn nodes(&self) -> u64 {
        self.generated
    }
}

impl Prover for TileProver {
    fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    fn begin(&mut self, length: u32, prefix: &[Direction]) {
        assert!(length as usize <= MAX_MOVES, "no board with tables needs {length} moves");
        assert!(prefix.len() <= length as usize, "{PREFIX_FITS}");
        self.length = length as u8;
        prefix.clone_into(&mut self.prefix);
        self.solutions.clear();
        self.nodes.clear();
        self.stack.clear();
        self.vacant.clear();
        // Each move takes the blank to the other colour, so all solutions share the bound's parity.
        let is_possible = length >= self.lower_bound && length % 2 == self.lower_bound % 2;
        if is_possible {
            let spare = self.start.spare.map(|spare| spare + length as i16);
            self.nodes.push(Node { spare, ..self.start });
            self.stack.push(0);
        }
    }
}
