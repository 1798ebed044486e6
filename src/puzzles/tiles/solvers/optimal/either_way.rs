//! Searches from the start to the goal, or from the goal to the start if that takes fewer nodes.
//!
//! The two often differ several times over, and by about as much at every length. So one short iteration is searched
//! both ways. Shards are named by the moves from the start, and always go forwards.

use std::ops::Range;

use super::prover::TileProver;
use crate::search::{Prover, Search, Step};
use crate::tiles::Direction;

/// The iteration that is tried both ways has this many nodes. Fewer tell too little, and more would hold up a slice.
const TRIAL_NODES: Range<u64> = 500..50_000;

pub struct EitherWay {
    forwards: TileProver,
    /// Once it has won the trial.
    backwards: Option<TileProver>,
    is_tried: bool,
    /// What a trial that it lost took.
    lost_nodes: u64,
    /// The length in hand, and the nodes before it, unless this is only a shard.
    whole: Option<(u32, u64)>,
}

impl EitherWay {
    pub fn new(forwards: TileProver) -> EitherWay {
        EitherWay { forwards, backwards: None, is_tried: false, lost_nodes: 0, whole: None }
    }

    /// Searches the length that has just been searched forwards again, for no more nodes.
    fn try_backwards(&mut self, length: u32, nodes: u64) {
        let (mut backwards, mut step) = (self.forwards.reversed(), Step::Paused);
        backwards.begin(length, &[]);
        while step != Step::Exhausted && backwards.nodes() < nodes {
            step = backwards.advance(nodes - backwards.nodes());
        }
        self.is_tried = true;
        match step {
            Step::Exhausted => self.backwards = Some(backwards),
            _ => self.lost_nodes = backwards.nodes(),
        }
    }

    fn backwards_in_use(&mut self) -> Option<&mut TileProver> {
        self.backwards.as_mut().filter(|_| self.whole.is_some())
    }
}

impl Search for EitherWay {
    type Move = Direction;

    fn advance(&mut self, budget: u64) -> Step<Direction> {
        let undone = |moves: Vec<Direction>| moves.into_iter().rev().map(Direction::opposite).collect();
        match self.backwards_in_use() {
            Some(backwards) => backwards.advance(budget).map(undone),
            None => self.forwards.advance(budget),
        }
    }

    fn nodes(&self) -> u64 {
        self.forwards.nodes() + self.backwards.as_ref().map_or(self.lost_nodes, Search::nodes)
    }
}

impl Prover for EitherWay {
    fn lower_bound(&self) -> u32 {
        self.forwards.lower_bound()
    }

    fn begin(&mut self, length: u32, prefix: &[Direction]) {
        if let Some((searched, nodes_before)) = self.whole.filter(|_| !self.is_tried && prefix.is_empty())
            && TRIAL_NODES.contains(&(self.nodes() - nodes_before))
        {
            self.try_backwards(searched, self.nodes() - nodes_before);
        }
        self.whole = prefix.is_empty().then(|| (length, self.nodes()));
        match self.backwards_in_use() {
            Some(backwards) => backwards.begin(length, prefix),
            None => self.forwards.begin(length, prefix),
        }
    }
}
