//! An order's budget, handed out in slices so that a worker can be stopped.

use crate::search::{Search, Step};

/// Nodes between two looks at `keep_going`: about a millisecond.
const SLICE: u64 = 16_384;

pub struct Allowance<'a> {
    budget: u64,
    pub spent: u64,
    keep_going: &'a mut dyn FnMut() -> bool,
}

impl<'a> Allowance<'a> {
    pub fn new(budget: u64, keep_going: &'a mut dyn FnMut() -> bool) -> Allowance<'a> {
        Allowance { budget, spent: 0, keep_going }
    }

    /// There is always a first one, so every order makes progress.
    pub fn next_slice(&mut self) -> Option<u64> {
        (self.spent == 0 || self.spent < self.budget && (self.keep_going)()).then_some(SLICE.min(self.budget))
    }

    /// Advances `search` until it has news or no slice is left, and adds to `nodes`.
    pub fn spend_on(&mut self, search: &mut dyn Search<Move = u8>, nodes: &mut u64) -> Step<u8> {
        let (nodes_before, mut step) = (search.nodes(), Step::Paused);
        while step == Step::Paused
            && let Some(slice) = self.next_slice()
        {
            self.spent += slice;
            step = search.advance(slice);
        }
        *nodes += search.nodes() - nodes_before;
        step
    }
}
