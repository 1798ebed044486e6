//! The prover of a [`Tray`], speaking of the whole board.

use crate::family::{Coded, Shard, ShardProver};
use crate::search::{Search, Step};
use crate::tiles::solvers::odd::Tray;
use crate::tiles::{Direction, Metric};

pub struct ParkedProver {
    inner: Box<dyn ShardProver>,
    tray: Tray,
    metric: Metric,
    length: u32,
    /// The tray's shards that can give that length, of which the last is in hand.
    shards: Vec<Shard>,
}

impl ParkedProver {
    pub fn new(inner: Box<dyn ShardProver>, tray: Tray, metric: Metric) -> ParkedProver {
        assert!(tray.is_exact, "a bound for one choice among twins is none for the others");
        ParkedProver { inner, tray, metric, length: 0, shards: Vec::new() }
    }

    fn begin_last(&mut self) {
        self.shards.last().into_iter().for_each(|&shard| self.inner.begin(shard));
    }
}

impl Search for ParkedProver {
    type Move = u8;

    fn advance(&mut self, budget: u64) -> Step<u8> {
        if self.shards.is_empty() {
            return Step::Exhausted;
        }
        match self.inner.advance(budget) {
            Step::Paused => {}
            Step::Found(codes) => {
                let steps = self.tray.whole(&Direction::decode(&codes).expect("they are a board's moves"));
                if self.metric.length(&steps) == self.length {
                    return Step::Found(Direction::encode(steps));
                }
            }
            Step::Exhausted => {
                self.shards.pop();
                self.begin_last();
            }
        }
        if self.shards.is_empty() { Step::Exhausted } else { Step::Paused }
    }

    fn nodes(&self) -> u64 {
        self.inner.nodes()
    }
}

impl ShardProver for ParkedProver {
    fn lower_bound(&self) -> u32 {
        self.inner.lower_bound() + self.tray.added_moves(self.metric).0
    }

    fn begin(&mut self, Shard { length, number }: Shard) {
        let (least, most) = self.tray.added_moves(self.metric);
        let lengths = (least..=most).filter_map(|added| length.checked_sub(added));
        self.shards = lengths
            .filter(|&it| it >= self.inner.lower_bound())
            .map(|length| Shard { length, number })
            .collect();
        self.length = length;
        self.begin_last();
    }

    fn visits(&self) -> u64 {
        self.inner.visits()
    }
}
