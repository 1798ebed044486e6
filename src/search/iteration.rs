//! Dealing the shards of one IDA* iteration out to workers. This is plain data, so it outlives them.

use std::cmp::Reverse;

/// Which shards of the search for solutions of one length are waiting, in hand or finished.
#[derive(Clone, Debug)]
pub struct Iteration {
    /// The nodes that each finished shard took.
    finished: Vec<Option<u64>>,
    /// The next one to deal is last.
    waiting: Vec<u32>,
    /// Each shard's expected share of the work.
    shares: Vec<f32>,
    finished_count: usize,
    finished_share: f32,
    nodes: u64,
}

impl Iteration {
    /// Shards that took the most nodes in the `previous` iteration go first: they are the likeliest to hold a
    /// solution, and the small ones that are left for the end keep every worker busy.
    pub fn new(shards: usize, previous: Option<&Iteration>) -> Iteration {
        assert!(shards > 0, "a length with no shards would be ruled out unsearched");
        let weights: Vec<u64> = match previous {
            Some(previous) if previous.finished.len() == shards => {
                previous.finished.iter().map(|nodes| nodes.unwrap_or(0) + 1).collect()
            }
            _ => vec![1; shards],
        };
        let mut waiting: Vec<u32> = (0..shards as u32).collect();
        waiting.sort_unstable_by_key(|&shard| (weights[shard as usize], Reverse(shard)));
        let total = weights.iter().sum::<u64>() as f32;
        let shares = weights.iter().map(|&weight| weight as f32 / total).collect();
        Iteration {
            finished: vec![None; shards],
            waiting,
            shares,
            finished_count: 0,
            finished_share: 0.0,
            nodes: 0,
        }
    }

    /// Deals up to `most` shards, but few enough that all `workers` get some.
    pub fn deal(&mut self, most: usize, workers: usize) -> impl Iterator<Item = u32> {
        let count = most.min(self.waiting.len().div_ceil(2 * workers));
        self.waiting.drain(self.waiting.len() - count..).rev()
    }

    /// Takes back shards that were dealt and not finished.
    pub fn put_back(&mut self, shards: &[u32]) {
        self.waiting.extend(shards.iter().rev().filter(|&&shard| self.finished[shard as usize].is_none()));
    }

    /// Records that a shard has been searched to its end. Recording one twice changes nothing.
    pub fn finish(&mut self, shard: u32, nodes: u64) {
        if self.finished[shard as usize].is_none() {
            self.finished[shard as usize] = Some(nodes);
            self.finished_count += 1;
            self.finished_share += self.shares[shard as usize];
            self.nodes += nodes;
        }
    }

    /// Marks the shards that an earlier run finished, so that they are never dealt.
    pub fn resume(&mut self, finished: impl Iterator<Item = u32>) {
        finished.for_each(|shard| self.finish(shard, 0));
        self.waiting.retain(|&shard| self.finished[shard as usize].is_none());
    }

    pub fn finished_shards(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.finished).filter_map(|(shard, nodes)| nodes.map(|_| shard))
    }

    pub fn is_finished(&self) -> bool {
        self.finished_count == self.finished.len()
    }

    /// The estimated share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.finished_share.min(1.0)
    }

    /// The share of [`nodes`](Self::nodes) that the largest finished shard took.
    pub fn largest_share(&self) -> f64 {
        self.finished.iter().flatten().max().map_or(0.0, |&most| most as f64 / self.nodes.max(1) as f64)
    }

    /// The nodes in the finished shards.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "no shards")]
    fn it_needs_a_shard() {
        Iteration::new(0, None);
    }

    #[test]
    fn it_ends_only_when_every_shard_is_finished() {
        let mut iteration = Iteration::new(3, None);
        let dealt: Vec<u32> = iteration.deal(9, 1).collect();
        assert_eq!(dealt, [0, 1]);
        iteration.finish(0, 5);
        iteration.finish(0, 5);
        iteration.put_back(&dealt);
        iteration.finish(2, 1);
        assert!(!iteration.is_finished());
        assert_eq!(iteration.deal(1, 1).collect::<Vec<_>>(), [1]);
        iteration.finish(1, 9);
        assert_eq!((iteration.is_finished(), iteration.nodes()), (true, 15));

        let mut next = Iteration::new(3, Some(&iteration));
        assert_eq!(next.deal(2, 1).collect::<Vec<_>>(), [1, 0]);
    }
}
