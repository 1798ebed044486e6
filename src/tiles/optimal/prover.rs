//! One iteration of IDA*, over pattern databases and the duplicate-path automaton.
//!
//! The search is depth-first, but by batches: it expands up to [`BATCH`] nodes of one depth together, in
//! short loops with no branch that depends on a table, so that their cache misses overlap. The children that
//! survive are a new level on top of the stack. A `%` on an index only spares its bounds check.
//!
//! ```text
//! stack   | start | depth 1 … | depth 2: the children of one batch of depth 1 … | …
//! ```

use std::ops::Range;
use std::sync::Arc;

use super::automaton::{FORBIDDEN, NO_UNDOING, Row, START, State};
use super::layout::{Landing, MAX_CELLS};
use super::pattern::{Group, Pattern};
use super::sets::{MAX_GROUPS, PatternSet};
use super::view::View;
use crate::search::{Prover, Search, Step};
use crate::table::Words;
use crate::tiles::{Board, Direction};

const BATCH: usize = 32;
/// A large batch generates more nodes beyond a solution, so batches grow by one after this many nodes.
const BATCH_GROWTH: u64 = 1024;
/// This near the start, the children that seem nearest to the goal go first (22% fewer nodes on the 4×4).
const SORTED_DEPTHS: usize = 12;
const MAX_CHILDREN: usize = BATCH * Direction::ALL.len();
const MAX_VIEWS: usize = 2;
const OFF_BOARD: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
struct Node {
    groups: [[Group; MAX_GROUPS]; MAX_VIEWS],
    /// Each view's sum of distances.
    sums: [u16; MAX_VIEWS],
    arrival: Arrival,
    tiles: [u8; MAX_CELLS],
}

/// A move from a node on the stack.
#[derive(Clone, Copy, Default)]
struct Arrival {
    parent: u16,
    state: State,
    /// An index into [`Direction::ALL`].
    way: u8,
    /// Where the blank is afterwards.
    blank: u8,
}

/// What a move changes: one group in each view. Only the children that survive become whole nodes.
#[derive(Clone, Copy, Default)]
struct Child {
    arrival: Arrival,
    patterns: [u8; MAX_VIEWS],
    groups: [Group; MAX_VIEWS],
    sums: [u16; MAX_VIEWS],
    landing: Landing,
}

/// Where the nodes of one depth begin on the stack, and the first that is not yet expanded.
struct Level {
    first: usize,
    next: usize,
}

/// Finds the solutions of a given length. With the automaton it finds at least one of the shortest;
/// without, each of them once.
pub struct TileProver {
    patterns: &'static [Pattern],
    table: Arc<Words>,
    automaton: Option<Arc<Words>>,
    views: Vec<View>,
    neighbours: [[u8; 4]; MAX_CELLS],
    start: Node,
    goal: [u8; MAX_CELLS],
    lower_bound: u32,

    length: u32,
    prefix: Vec<Direction>,
    stack: Vec<Node>,
    levels: Vec<Level>,
    /// The children of the batch in hand, and the indices of those not yet pruned.
    children: Box<[Child; MAX_CHILDREN]>,
    living: [u8; MAX_CHILDREN],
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
        assert_eq!(table.len(), set.words(), "this is not the table of {}", set.name());

        let arrival = Arrival { state: START, blank: start.blank() as u8, ..Arrival::default() };
        let mut node = Node { tiles: padded(start), arrival, ..Node::default() };
        let mut lower_bound = start.shape().distance(start.blank(), goal.blank()) as i32;
        let mut views = Vec::new();
        for (index, (view, groups)) in View::best(start, goal, set, &table).take(MAX_VIEWS).enumerate() {
            lower_bound = lower_bound.max(view.bound(&groups));
            node.groups[index] = groups;
            node.sums[index] = groups.iter().map(|group| group.distance).sum();
            views.push(view);
        }
        let neighbour = |cell, way| start.shape().neighbour(cell, way).map_or(OFF_BOARD, |next| next as u8);
        TileProver {
            patterns: set.patterns(),
            table,
            automaton,
            views,
            neighbours: std::array::from_fn(|cell| Direction::ALL.map(|way| neighbour(cell, way))),
            start: node,
            goal: padded(goal),
            lower_bound: lower_bound as u32,
            length: 0,
            prefix: Vec::new(),
            stack: Vec::new(),
            levels: Vec::new(),
            children: Box::new([Child::default(); MAX_CHILDREN]),
            living: [0; MAX_CHILDREN],
            generated: 0,
        }
    }

    /// Puts the children of `batch` that may still reach the goal in time on the stack.
    fn expand(&mut self, batch: Range<usize>, depth: usize) {
        let mut count = self.list_moves(batch);
        self.living = std::array::from_fn(|child| child as u8);
        if let Some(&way) = self.prefix.get(depth) {
            count = keep(&mut self.living[..count], |child| self.children[child].arrival.way == way as u8);
        }
        self.generated += count as u64;
        let moves_left = self.length - depth as u32 - 1;
        count = self.prune::<0>(count, moves_left);
        count = self.prune::<1>(count, moves_left);
        if depth < SORTED_DEPTHS {
            let sums = |&child: &u8| (self.children[child as usize].sums.iter().sum::<u16>(), child);
            self.living[..count].sort_unstable_by_key(sums);
        }
        self.push_children(count);
    }

    /// Lists the moves that stay on the board and that the automaton allows.
    fn list_moves(&mut self, batch: Range<usize>) -> usize {
        let rows: &[Row] = self.automaton.as_ref().map_or(&NO_UNDOING, |words| bytemuck::cast_slice(words));
        let (children, mut count) = (&mut *self.children, 0);
        for (parent, node) in (batch.start as u16..).zip(&self.stack[batch]) {
            let states = &rows[node.arrival.state as usize];
            let blanks = &self.neighbours[node.arrival.blank as usize];
            for way in 0..4 {
                let (state, blank) = (states[way as usize], blanks[way as usize]);
                children[count % MAX_CHILDREN].arrival = Arrival { parent, state, way, blank };
                count += usize::from((state != FORBIDDEN) & (blank != OFF_BOARD));
            }
        }
        count
    }

    /// Looks up the `count` living children in one view, and keeps those within `moves_left` of the goal.
    #[inline(never)]
    fn prune<const VIEW: usize>(&mut self, count: usize, moves_left: u32) -> usize {
        let Some(view) = self.views.get(VIEW) else { return count };
        let (stack, patterns, table) = (&self.stack[..], self.patterns, &self.table[..]);
        let (living, children) = (&mut self.living[..count], &mut *self.children);
        for &child in living.iter() {
            let child = &mut children[child as usize % MAX_CHILDREN];
            let Arrival { parent, way, blank, .. } = child.arrival;
            let parent = &stack[parent as usize];
            let pattern = view.pattern_of[parent.tiles[blank as usize] as usize] as usize % MAX_GROUPS;
            let group = parent.groups[VIEW][pattern];
            let border = view.border_behind[blank as usize][way as usize % 4];
            child.landing = patterns[pattern].layout.landing(group.block, border as usize);
            child.patterns[VIEW] = pattern as u8;
            child.groups[VIEW] = group;
            child.sums[VIEW] = parent.sums[VIEW] - group.distance;
        }
        for &child in living.iter() {
            let child = &mut children[child as usize % MAX_CHILDREN];
            let group =
                patterns[child.patterns[VIEW] as usize].after(table, child.groups[VIEW], child.landing);
            child.groups[VIEW] = group;
            child.sums[VIEW] += group.distance;
        }
        let limit = moves_left + view.detour;
        keep(living, |child| u32::from(children[child].sums[VIEW]) <= limit)
    }

    fn push_children(&mut self, count: usize) {
        for &child in &self.living[..count] {
            let child = &self.children[child as usize % MAX_CHILDREN];
            let Child { arrival, sums, .. } = *child;
            let parent = &self.stack[arrival.parent as usize];
            let (from, to) = (arrival.blank as usize, parent.arrival.blank as usize);
            let (tile, groups) = (parent.tiles[from], [parent.groups[0], parent.groups[1]]);
            // Copied field by field: for a whole node, wasm calls out to `memmove`.
            let node = self.stack.push_mut(Node { groups, sums, arrival, tiles: parent.tiles });
            (node.tiles[from], node.tiles[to]) = (0, tile);
            for view in 0..MAX_VIEWS {
                node.groups[view][child.patterns[view] as usize % MAX_GROUPS] = child.groups[view];
            }
        }
    }

    fn moves_to(&self, mut node: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        while node != 0 {
            let Arrival { parent, way, .. } = self.stack[node].arrival;
            moves.push(Direction::ALL[way as usize]);
            node = parent as usize;
        }
        moves.reverse();
        moves
    }
}

/// Moves the wanted children to the front, without a branch, and counts them.
fn keep(living: &mut [u8], is_wanted: impl Fn(usize) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..living.len() {
        let child = living[index];
        living[kept] = child;
        kept += usize::from(is_wanted(child as usize % MAX_CHILDREN));
    }
    kept
}

fn padded(board: &Board) -> [u8; MAX_CELLS] {
    std::array::from_fn(|cell| board.tiles().get(cell).copied().unwrap_or(0))
}

impl Search for TileProver {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        let pause_at = self.generated.saturating_add(budget.max(1));
        while let Some(depth) = self.levels.len().checked_sub(1) {
            let (level, end) = (&mut self.levels[depth], self.stack.len());
            let next = level.next;
            if next == end {
                self.stack.truncate(level.first);
                self.levels.pop();
            } else if depth == self.length as usize {
                level.next += 1;
                // After a detour, a bound of 0 does not mean solved.
                if self.stack[next].tiles == self.goal {
                    return Step::Found(self.moves_to(next));
                }
            } else if self.generated >= pause_at {
                return Step::Paused;
            } else {
                let size = (1 + self.generated / BATCH_GROWTH).min(BATCH as u64) as usize;
                let batch = next..end.min(next + size);
                level.next = batch.end;
                self.expand(batch, depth);
                self.levels.push(Level { first: end, next: end });
            }
        }
        Step::Exhausted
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
        self.length = length;
        prefix.clone_into(&mut self.prefix);
        self.stack.clear();
        self.levels.clear();
        // Each move takes the blank to the other colour, so all solutions share the bound's parity.
        let is_possible = length >= self.lower_bound && length % 2 == self.lower_bound % 2;
        if is_possible && prefix.len() <= length as usize {
            let most_nodes = 1 + length as usize * MAX_CHILDREN;
            assert!(most_nodes <= u16::MAX as usize, "no board with tables needs {length} moves");
            self.stack.reserve(most_nodes);
            self.stack.push(self.start);
            self.levels.push(Level { first: 0, next: 0 });
        }
    }
}
