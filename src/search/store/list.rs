//! A sequence of nodes with their states, in pages: a queue, a stack, or the array under a heap.

use std::collections::VecDeque;

use super::{Full, Memory};
use crate::search::space::State;
use crate::search::tree::Node;

const PAGE_NODES: usize = 256;

pub struct List {
    /// Words in a state.
    width: usize,
    pages: VecDeque<Page>,
    /// Where the first node lies in the first page.
    first: usize,
    len: usize,
}

struct Page {
    nodes: Box<[Node]>,
    states: Box<[u64]>,
}

impl List {
    pub fn new(width: usize) -> List {
        List { width, pages: VecDeque::new(), first: 0, len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The page of the node at `index`, and its place there.
    fn locate(&self, index: usize) -> (usize, usize) {
        ((self.first + index) / PAGE_NODES, (self.first + index) % PAGE_NODES)
    }

    pub fn node(&self, index: usize) -> Node {
        let (page, place) = self.locate(index);
        self.pages[page].nodes[place]
    }

    /// The node at `index`, whose state is written to `state`.
    pub fn read(&self, index: usize, state: &mut State) -> Node {
        let (page, place) = self.locate(index);
        state.copy_from_slice(&self.pages[page].states[place * self.width..][..self.width]);
        self.pages[page].nodes[place]
    }

    pub fn write(&mut self, index: usize, node: Node, state: &State) {
        let (page, place) = self.locate(index);
        self.pages[page].states[place * self.width..][..self.width].copy_from_slice(state);
        self.pages[page].nodes[place] = node;
    }

    pub fn push_back(&mut self, node: Node, state: &State, memory: &mut Memory) -> Result<(), Full> {
        if self.locate(self.len).0 == self.pages.len() {
            memory.make_room(&mut self.pages)?;
            let (nodes, states) = (memory.allocate(PAGE_NODES)?, memory.allocate(PAGE_NODES * self.width)?);
            self.pages.push_back(Page { nodes, states });
        }
        self.write(self.len, node, state);
        self.len += 1;
        Ok(())
    }

    /// Keeps an emptied page, because the next push would want it back.
    pub fn pop_back(&mut self, state: &mut State) -> Option<Node> {
        self.len = self.len.checked_sub(1)?;
        Some(self.read(self.len, state))
    }

    pub fn pop_front(&mut self, state: &mut State, memory: &mut Memory) -> Option<Node> {
        self.len = self.len.checked_sub(1)?;
        let node = self.read(0, state);
        self.first = (self.first + 1) % PAGE_NODES;
        if self.first == 0 {
            let Page { nodes, states } = self.pages.pop_front()?;
            memory.free(nodes);
            memory.free(states);
        }
        Some(node)
    }
}
