//! One iteration of IDA*, over pattern databases and the duplicate-path automaton.
//!
//! The search is depth-first, but by batches, so that cache misses overlap: it takes the top [`BATCH`] nodes
//! off its stack, whatever their depths, and puts back those of their children that pass the sieve.
//! Children keep their parents' order, so the stack is always sorted by depth.

use std::sync::Arc;

use super::automaton::{NO_UNDOING, Row, START};
use super::leads::{Depths, Leads};
use super::node::{MAX_MOVES, MAX_VIEWS, Move, Mover, Node, Owners, Slot, WAYS};
use super::sets::PatternSet;
use super::sieve::{MAX_CHILDREN, Sieve};
use super::view::View;
use crate::search::{PREFIX_FITS, Prover, Search, Step};
use crate::table::Words;
use crate::tiles::{Board, Direction};

const BATCH: usize = MAX_CHILDREN / WAYS;
/// Enough for most searches, which then never move their nodes.
const USUAL_SLOTS: usize = 4096;
/// Each move takes the blank to the other colour, so the lengths of solutions are this far apart.
const LENGTH_STEP: u8 = 2;

/// Finds the solutions of a given length. With the automaton it finds at least one of the shortest;
/// without, each that never undoes a move, once.
pub struct TileProver {
    set: &'static PatternSet,
    sieve: Box<Sieve>,
    automaton: Option<Arc<Words>>,
    views: Vec<View>,
    mover: Mover,
    start: Board,
    goal: Board,
    /// The start, as it would be with no moves left.
    root: Node,
    lower_bound: u32,

    length: u8,
    prefix: Vec<Direction>,
    /// Nodes stay in their slots, and the lists below hold only numbers.
    nodes: Vec<Node>,
    stack: Vec<Slot>,
    batch: Vec<Slot>,
    vacant: Vec<Slot>,
    /// For the next iteration.
    leads: Leads,
    /// The depths of the leads that this one began with.
    led_depths: Depths,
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

        let mut root = Node { state: START, blank: start.blank() as u8, ..Node::default() };
        let mut lower_bound = start.shape().distance(start.blank(), goal.blank()) as i32;
        let mut views = Vec::new();
        for (index, (view, groups)) in View::best(start, goal, set, &table).take(MAX_VIEWS).enumerate() {
            lower_bound = lower_bound.max(view.bound(&groups));
            (root.groups[index], root.spare[index]) = (groups, -view.bound(&groups) as i16);
            root.owners[index] =
                Owners::new(start.tiles().iter().map(|&tile| view.pattern_of[tile as usize]));
            views.push(view);
        }
        TileProver {
            set,
            sieve,
            automaton,
            views,
            mover: Mover::new(start.shape()),
            start: start.clone(),
            goal: goal.clone(),
            root,
            lower_bound: lower_bound as u32,
            length: 0,
            prefix: Vec::new(),
            nodes: Vec::with_capacity(USUAL_SLOTS),
            stack: Vec::new(),
            batch: Vec::new(),
            vacant: Vec::new(),
            leads: Leads::new(),
            led_depths: Depths::default(),
            solutions: Vec::new(),
            generated: 0,
        }
    }

    /// A prover of the way from the goal to the start.
    pub fn reversed(&self) -> TileProver {
        TileProver::new(&self.goal, &self.start, self.set, self.sieve.table.clone(), self.automaton.clone())
    }

    /// Replaces the top nodes of the stack by their children that may still reach the goal in time.
    fn expand(&mut self) {
        self.batch.extend(self.stack.drain(self.stack.len().saturating_sub(BATCH)..));
        let mut count = self.list_moves();
        // Within the prefix, a batch is one node.
        if let Some(&way) = self.prefix.get(self.nodes[self.batch[0] as usize].depth as usize) {
            let moves = self.sieve.moves();
            let wanted = moves[..count].iter().find(|by| by.way() == way as usize);
            (moves[0], count) = wanted.map_or((Move::default(), 0), |&by| (by, 1));
        }
        self.generated += count as u64;
        let survivors = self.sieve.sift(count, &self.views, &self.nodes);
        self.push_children(survivors);
        self.leads.keep(&mut self.batch, &self.nodes, &mut self.vacant);
    }

    #[inline(never)]
    fn list_moves(&mut self) -> usize {
        let rows: &[Row] = self.automaton.as_ref().map_or(&NO_UNDOING, |words| bytemuck::cast_slice(words));
        let nodes = &mut self.nodes[..];
        for &slot in &self.batch {
            let node = &mut nodes[slot as usize];
            node.states = rows[node.state as usize];
        }
        let (listed, mut count) = (self.sieve.moves(), 0);
        for &slot in &self.batch {
            let (moves, allowed) = self.mover.moves(slot, &nodes[slot as usize]);
            listed[count % MAX_CHILDREN..][..WAYS].copy_from_slice(&moves);
            count += allowed;
        }
        count
    }

    fn push_children(&mut self, count: usize) {
        while self.vacant.len() < count {
            self.vacant.push(self.nodes.len() as Slot);
            self.nodes.push(Node::default());
        }
        let first = self.vacant.len() - count;
        let slots = &self.vacant[first..];
        let filled = fill(slots, &mut self.nodes, &self.sieve, self.led_depths.clone());
        self.stack.extend(self.vacant.drain(first..first + filled));
    }

    /// Takes the nodes that have no moves left off the top of the stack.
    fn pop_leaves(&mut self) {
        while let Some(slot) = self.stack.pop_if(|slot| self.nodes[*slot as usize].depth == self.length) {
            let (moves, mut board) = (self.nodes[slot as usize].moves(), self.start.clone());
            moves.iter().for_each(|&way| _ = board.step(way));
            // After a detour, a bound of 0 does not mean solved.
            self.solutions.extend((board == self.goal).then_some(moves));
            self.vacant.push(slot);
        }
    }

    /// Leaves on the stack only the leads of the iteration in hand, and those only if the next `follows` it.
    fn take_leads(&mut self, follows: bool) {
        self.stack.clear();
        self.led_depths = self.leads.take(&mut self.stack);
        if !follows || self.led_depths.0.is_empty() {
            self.led_depths = Depths::default();
            self.nodes.clear();
            self.stack.clear();
            self.vacant.clear();
        }
        for &lead in &self.stack {
            self.nodes[lead as usize].spare.iter_mut().for_each(|spare| *spare += i16::from(LENGTH_STEP));
        }
    }
}

/// Makes nodes of the sieve's survivors, except for leads, and counts the `slots` that they take.
#[inline(never)]
fn fill(slots: &[Slot], nodes: &mut [Node], sieve: &Sieve, led_depths: Depths) -> usize {
    let mut filled = 0;
    for (by, changes) in sieve.survivors(slots.len()) {
        let pair = [slots[filled] as usize, by.parent()];
        let [node, parent] = nodes.get_disjoint_mut(pair).expect("a parent's slot is not vacant");
        // Spare moves never grow along a path, so the iteration before met just the nodes that have two.
        let was_met = changes[0].spare.min(changes[1].spare) >= LENGTH_STEP.into();
        if was_met & led_depths.contains(parent.depth + 1) {
            std::hint::cold_path();
            continue;
        }
        node.become_child(parent, by, changes);
        filled += 1;
    }
    filled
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
                None => self.expand(),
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
        // Only a whole iteration that was searched to its end has all of its leads.
        let is_next = length as u8 == self.length + LENGTH_STEP;
        self.take_leads(is_next && self.stack.is_empty() && prefix.is_empty());
        self.length = length as u8;
        prefix.clone_into(&mut self.prefix);
        self.solutions.clear();

        if length >= self.lower_bound && (length - self.lower_bound).is_multiple_of(LENGTH_STEP.into()) {
            let spare = self.root.spare.map(|spare| spare + length as i16);
            self.stack.insert(0, self.nodes.len() as Slot);
            self.nodes.push(Node { spare, ..self.root });
            if prefix.is_empty() {
                self.leads.collect(self.length, self.generated);
            }
        }
    }
}
