//! How IDA* is split: each shard is the solutions that begin with given moves.

use std::sync::{Arc, LazyLock};

use xxhash_rust::xxh3::xxh3_64;

use super::{Coded, InCodes, Shard, ShardProver, Split};
use crate::search::{Prover, Search, Step};

type List<M> = Vec<Vec<M>>;
type Lister<M> = Box<dyn FnOnce() -> List<M> + Send>;

/// Listed on first use, since most puzzles are proved before any length is split.
#[derive(Clone)]
pub struct Prefixes<M>(Arc<LazyLock<List<M>, Lister<M>>>);

impl<M: Coded + Send + Sync> Prefixes<M> {
    pub fn new(list: impl FnOnce() -> List<M> + Send + 'static) -> Prefixes<M> {
        Prefixes(Arc::new(LazyLock::new(Box::new(list))))
    }

    pub fn split(&self) -> Split {
        let codes: List<u8> = self.0.iter().cloned().map(M::encode).collect();
        Split { shards: codes.len() as u32, name: format!("{:016x}", xxh3_64(&codes.join(&u8::MAX))) }
    }

    pub fn searched_by(&self, prover: impl Prover<Move = M> + 'static) -> Box<dyn ShardProver> {
        Box::new(ByPrefix { prover: InCodes(Box::new(prover)), prefixes: self.clone() })
    }
}

struct ByPrefix<P: Prover> {
    prover: InCodes<P>,
    prefixes: Prefixes<P::Move>,
}

impl<P: Prover<Move: Coded + Send + Sync>> Search for ByPrefix<P> {
    type Move = u8;

    fn advance(&mut self, budget: u64) -> Step<u8> {
        self.prover.advance(budget)
    }

    fn nodes(&self) -> u64 {
        self.prover.nodes()
    }
}

impl<P: Prover<Move: Coded + Send + Sync>> ShardProver for ByPrefix<P> {
    fn lower_bound(&self) -> u32 {
        self.prover.0.lower_bound()
    }

    fn begin(&mut self, Shard { length, number }: Shard) {
        let prefix = number.map_or(&[][..], |number| &self.prefixes.0[number as usize]);
        self.prover.0.begin(length, prefix);
    }

    fn visits(&self) -> u64 {
        0
    }
}
