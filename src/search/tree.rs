//! The search tree as it grows. Every algorithm makes its nodes here, so all of them count alike.

use super::space::{Move, Moves, Space, State};
use super::store::Memory;
use super::{BoundStatistics, Fate, Settings, Statistics, TraceNode};

/// What a search remembers beside a state: 12 bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub id: u32,
    pub g: u32,
    h: u16,
    pub last: Option<Move>,
}

impl Node {
    pub fn h(self) -> u32 {
        self.h.into()
    }

    pub fn f(self) -> u32 {
        self.g + self.h()
    }
}

pub(super) struct Tree {
    pub space: Box<dyn Space>,
    pub memory: Memory,
    pub lower_bound: u32,
    pub generated: u64,
    pub trace: Vec<TraceNode<Move>>,
    trace_nodes: u32,
    next_id: u32,
    /// Counts what has happened to traced nodes.
    clock: u32,
    expanded: u64,
    /// Each bound, with the totals at the time that it began.
    beginnings: Vec<BoundStatistics>,
}

impl Tree {
    pub fn new(space: Box<dyn Space>, settings: &Settings) -> Tree {
        Tree {
            space,
            memory: Memory::new(settings.memory_cap),
            lower_bound: 0,
            generated: 0,
            trace: Vec::new(),
            trace_nodes: settings.trace_nodes,
            next_id: 0,
            clock: 0,
            expanded: 0,
            beginnings: Vec::new(),
        }
    }

    /// A copy of the start, which also serves as room for any other state.
    pub fn start(&self) -> Box<State> {
        self.space.start().into()
    }

    pub fn is_goal(&self, state: &State) -> bool {
        self.space.is_goal(state)
    }

    pub fn root(&mut self, state: &State) -> Node {
        let h = self.space.estimate(state);
        self.add(None, None, 0, h)
    }

    /// Counts `node` as expanded and returns the moves to its children.
    pub fn expand(&mut self, node: Node, state: &State) -> Moves {
        self.expanded += 1;
        self.close(node, Fate::Expanded);
        if let Some(traced) = self.trace.get_mut(node.id as usize) {
            traced.expansion = Some(self.expanded);
        }
        self.space.moves(state, node.last)
    }

    /// The same, with every move but the one back. A space leaves others out only because a shortest route would
    /// reach their states anyway.
    pub fn expand_fully(&mut self, node: Node, state: &State) -> Moves {
        self.expand(node, state);
        let moves = self.space.moves(state, None);
        node.last.map_or(moves, |last| moves.without(self.space.inverse(last)))
    }

    /// Generates one child of `parent`, writing its state to `child`.
    pub fn generate(&mut self, parent: Node, state: &State, next: Move, child: &mut State) -> Node {
        self.generated += 1;
        child.copy_from_slice(state);
        self.space.apply(child, next);
        let h = self.space.estimate_after(child, next, parent.h());
        self.add(Some(parent.id), Some(next), parent.g + 1, h)
    }

    fn add(&mut self, parent: Option<u32>, last: Option<Move>, g: u32, h: u32) -> Node {
        let id = self.next_id;
        self.next_id = id.saturating_add(1);
        if id < self.trace_nodes {
            self.clock += 1;
            self.trace.push(TraceNode {
                id,
                parent,
                last,
                g,
                h,
                f: g + h,
                fate: Fate::Waiting,
                expansion: None,
                opened: self.clock,
                closed: None,
            });
        }
        Node { id, g, h: h as u16, last }
    }

    /// Notes why `node` is no longer waiting.
    pub fn close(&mut self, node: Node, fate: Fate) {
        if let Some(traced) = self.trace.get_mut(node.id as usize) {
            self.clock += 1;
            (traced.fate, traced.closed) = (fate, Some(self.clock));
        }
    }

    /// Notes that no solution is shorter than `length`.
    pub fn prove(&mut self, length: u32) {
        self.lower_bound = self.lower_bound.max(length);
    }

    /// Starts an iteration, once every lower `bound` has failed.
    pub fn begin_iteration(&mut self, bound: u32) {
        self.beginnings.push(BoundStatistics { bound, generated: self.generated, expanded: self.expanded });
    }

    pub fn statistics(&self, visited_bytes: u64) -> Statistics {
        let (generated, expanded) = (self.generated, self.expanded);
        let mut iterations = self.beginnings.clone();
        let mut end = (generated, expanded);
        for iteration in iterations.iter_mut().rev() {
            let beginning = (iteration.generated, iteration.expanded);
            (iteration.generated, iteration.expanded) = (end.0 - beginning.0, end.1 - beginning.1);
            end = beginning;
        }
        Statistics { generated, expanded, peak_bytes: self.memory.peak(), visited_bytes, iterations }
    }
}
