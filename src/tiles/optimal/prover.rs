//! One iteration of IDA*, over pattern databases and the duplicate-path automaton.
//!
//! The search is depth-first, but by batches: it expands up to [`BATCH`] nodes of one depth together, in
//! short loops with no branch that depends on a table, so that their cache misses overlap. The children that
//! survive are a new level on top of the stack.
//!
//! ```text
//! stack   | start | depth 1 … | depth 2: children of one batch of depth 1 … | …
//! ```

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use super::automaton::{FORBIDDEN, NO_UNDOING, Row, START, State};
use super::layout::{MAX_CELLS, Slide};
use super::pattern::{Group, Pattern};
use super::sets::{MAX_GROUPS, PatternSet};
use super::view::View;
use crate::search::{Prover, Search, Step};
use crate::table::Words;
use crate::tiles::{Board, Direction};

const BATCH: usize = 32;
const MAX_CHILDREN: usize = BATCH * Direction::ALL.len();
const MAX_VIEWS: usize = 2;
const OFF_BOARD: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Node {
    groups: [[Group; MAX_GROUPS]; MAX_VIEWS],
    /// The tile in each cell but the blank's, which holds 0.
    tiles: [u8; MAX_CELLS],
    /// Each view's sum of distances.
    sums: [u8; MAX_VIEWS],
    arrival: Arrival,
}

/// A move from a node on the stack.
#[derive(Clone, Copy)]
struct Arrival {
    parent: u16,
    state: State,
    direction: Direction,
    /// Where the blank is afterwards.
    blank: u8,
}

/// What a move changes: one group in each view. Only the children that survive become whole nodes.
#[derive(Clone, Copy)]
struct Child {
    arrival: Arrival,
    sums: [u8; MAX_VIEWS],
    moved: [Group; MAX_VIEWS],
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
    children: Box<[Child; MAX_CHILDREN]>,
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
        let shape = start.shape();

        // The views that rate the start highest are likely to prune the most.
        let with_groups = |view: View| (view.groups(start, set, &table), view);
        let mut views: Vec<_> = View::all(goal, set).into_iter().map(with_groups).collect();
        views.sort_by_key(|(groups, view)| Reverse(view.bound(groups)));
        views.truncate(MAX_VIEWS);
        let blank_distance = shape.distance(start.blank(), goal.blank());
        let lower_bound = views[0].1.bound(&views[0].0).max(blank_distance as i32) as u32;

        let arrival =
            Arrival { parent: 0, state: START, direction: Direction::Up, blank: start.blank() as u8 };
        let mut node =
            Node { groups: Default::default(), tiles: padded(start), sums: [0; MAX_VIEWS], arrival };
        for (index, (groups, _)) in views.iter().enumerate() {
            node.groups[index] = *groups;
            node.sums[index] = groups.iter().map(|group| group.distance).sum();
        }
        let neighbour = |cell, way| shape.neighbour(cell, way).map_or(OFF_BOARD, |next| next as u8);
        TileProver {
            patterns: set.patterns(),
            table,
            automaton,
            views: views.into_iter().map(|(_, view)| view).collect(),
            neighbours: std::array::from_fn(|cell| Direction::ALL.map(|way| neighbour(cell, way))),
            start: node,
            goal: padded(goal),
            lower_bound,
            length: 0,
            prefix: Vec::new(),
            stack: Vec::new(),
            levels: Vec::new(),
            children: Box::new([Child { arrival, sums: node.sums, moved: Default::default() }; MAX_CHILDREN]),
            generated: 0,
        }
    }

    /// Puts the children of `batch` that may still reach the goal in time on the stack.
    fn expand(&mut self, batch: Range<usize>, depth: usize) {
        let mut count = self.list_moves(batch);
        if let Some(&required) = self.prefix.get(depth) {
            count = keep(&mut self.children[..count], |child| child.arrival.direction == required);
        }
        self.generated += count as u64;
        for view in 0..self.views.len() {
            count = self.prune(count, view, self.length - depth as u32 - 1);
        }
        self.push_children(count);
    }

    /// Lists the moves that stay on the board and that the automaton allows.
    fn list_moves(&mut self, batch: Range<usize>) -> usize {
        let rows: &[Row] = self.automaton.as_ref().map_or(&NO_UNDOING, |words| bytemuck::cast_slice(words));
        let mut count = 0;
        for parent in batch {
            let Arrival { state, blank, .. } = self.stack[parent].arrival;
            let (states, blanks) = (rows[state as usize], self.neighbours[blank as usize]);
            for direction in Direction::ALL {
                let (state, blank) = (states[direction as usize], blanks[direction as usize]);
                self.children[count].arrival = Arrival { parent: parent as u16, state, direction, blank };
                count += usize::from((state != FORBIDDEN) & (blank != OFF_BOARD));
            }
        }
        count
    }

    /// Looks up the first `count` children in one view, and keeps those within `moves_left` of the goal.
    fn prune(&mut self, count: usize, index: usize, moves_left: u32) -> usize {
        let (view, stack, patterns, table) =
            (&self.views[index], &self.stack[..], self.patterns, &self.table[..]);
        for child in &mut self.children[..count] {
            let parent = &stack[child.arrival.parent as usize];
            let (from, to) = (child.arrival.blank as usize, parent.arrival.blank as usize);
            let pattern = view.pattern_of[parent.tiles[from] as usize] as usize;
            let slide = Slide { from: view.cell[from] as usize, to: view.cell[to] as usize };
            let before = parent.groups[index][pattern];
            let after = patterns[pattern].after(table, before, slide);
            child.moved[index] = after;
            child.sums[index] = parent.sums[index] - before.distance + after.distance;
        }
        let limit = moves_left + view.detour;
        keep(&mut self.children[..count], |child| u32::from(child.sums[index]) <= limit)
    }

    fn push_children(&mut self, count: usize) {
        for child in &self.children[..count] {
            let parent = self.stack[child.arrival.parent as usize];
            let (from, to) = (child.arrival.blank as usize, parent.arrival.blank as usize);
            let node = self.stack.push_mut(parent);
            let tile = std::mem::take(&mut node.tiles[from]);
            node.tiles[to] = tile;
            for (index, view) in self.views.iter().enumerate() {
                node.groups[index][view.pattern_of[tile as usize] as usize] = child.moved[index];
            }
            (node.sums, node.arrival) = (child.sums, child.arrival);
        }
    }

    fn moves_to(&self, mut node: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        while node != 0 {
            let Arrival { parent, direction, .. } = self.stack[node].arrival;
            moves.push(direction);
            node = parent as usize;
        }
        moves.reverse();
        moves
    }
}

/// Moves the wanted children to the front, without a branch, and counts them.
fn keep(children: &mut [Child], is_wanted: impl Fn(&Child) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..children.len() {
        let wanted = is_wanted(&children[index]);
        children[kept] = children[index];
        kept += usize::from(wanted);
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
                level.next = end.min(next + BATCH);
                let batch = next..level.next;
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
