//! A puzzle's searches speak in its own moves. A task passes them on as small numbers.

use crate::search::{Improver, Search, Statistics, Step, Textbook, TraceNode};

/// Saved proofs hold these codes, so they must never change.
pub trait Coded: Copy + 'static {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;

    fn encode(moves: Vec<Self>) -> Vec<u8> {
        moves.into_iter().map(Self::code).collect()
    }

    fn decode(codes: &[u8]) -> Option<Vec<Self>> {
        codes.iter().map(|&code| Self::from_code(code)).collect()
    }
}

/// A search that speaks in codes.
pub struct InCodes<S: ?Sized>(pub Box<S>);

impl<S: Search<Move: Coded> + ?Sized> Search for InCodes<S> {
    type Move = u8;

    fn advance(&mut self, budget: u64) -> Step<u8> {
        self.0.advance(budget).map(Coded::encode)
    }

    fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}

impl<S: Improver<Move: Coded>> Improver for InCodes<S> {
    fn shorter_than(&mut self, length: u32) {
        self.0.shorter_than(length);
    }

    fn mind_time(&mut self, gone: f32) {
        self.0.mind_time(gone);
    }
}

impl<S: Textbook<Move: Coded> + ?Sized> Textbook for InCodes<S> {
    fn lower_bound(&self) -> u32 {
        self.0.lower_bound()
    }

    fn statistics(&self) -> Statistics {
        self.0.statistics()
    }

    fn hit_memory_cap(&self) -> bool {
        self.0.hit_memory_cap()
    }

    fn was_refused_memory(&self) -> bool {
        self.0.was_refused_memory()
    }

    fn trace(&self) -> Vec<TraceNode<u8>> {
        self.0.trace().into_iter().map(|node| node.map(Coded::code)).collect()
    }
}
