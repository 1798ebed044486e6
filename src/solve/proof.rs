//! The lower bound: the length now being checked, and which worker holds which of its shards.

use std::mem;

use super::order::Shards;
use super::saved::FinishedShards;
use crate::family::{Shard, Split, Task};
use crate::search::{Bounds, Iteration};

/// An iteration is split once the one before took this many nodes. Below that, walking the shards' prefixes
/// would cost more than a second worker saves.
const SPLIT_AFTER_NODES: u64 = 500_000;
/// A lone worker that had a head start splits later: whole iterations are cheaper, and no other is waiting.
const SPLIT_ALONE_AFTER_NODES: u64 = 2_000_000;

pub struct Proof {
    /// Every shorter length is ruled out.
    lower_bound: u32,
    /// The length being searched, which may settle some below it too.
    length: u32,
    iteration: Iteration,
    split: Option<Split>,
    is_even: bool,
    split_after_nodes: u64,
    /// The shards that each worker holds; it is in the middle of the first.
    held: Vec<Vec<u32>>,
    /// The nodes in the last two iterations, latest first.
    history: [u64; 2],
    /// The nodes in a shard lately, which tells how many fill a budget.
    shard_nodes: u64,
}

impl Proof {
    pub fn new(length: u32, workers: usize) -> Proof {
        let (iteration, held) = (Iteration::new(1, None), vec![Vec::new(); workers]);
        Proof {
            lower_bound: length,
            length,
            iteration,
            split: None,
            is_even: false,
            split_after_nodes: SPLIT_AFTER_NODES,
            held,
            history: [0; 2],
            shard_nodes: 0,
        }
    }

    /// A proof that goes on from `finished`, if the task still splits this length in that way.
    pub fn resumed(
        bounds: Bounds,
        workers: usize,
        task: &dyn Task,
        finished: Option<&FinishedShards>,
    ) -> Proof {
        let length = task.next_length(bounds);
        let fresh = Proof { lower_bound: bounds.lower, ..Proof::new(length, workers) };
        let Some(split) = task.split(length) else { return fresh };
        let mut iteration = Iteration::new(split.shards as usize, None);
        let finished = finished.filter(|finished| finished.split == split.name);
        iteration.resume(finished.into_iter().flat_map(|it| it.numbers.range(..split.shards)).copied());
        Proof { iteration, split: Some(split), is_even: task.splits_evenly(length), ..fresh }
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    pub fn iteration(&self) -> &Iteration {
        &self.iteration
    }

    pub fn is_split(&self) -> bool {
        self.split.is_some()
    }

    pub fn is_even(&self) -> bool {
        self.is_even
    }

    pub fn finished(&self) -> Option<FinishedShards> {
        let split = self.split.as_ref()?.name.clone();
        Some(FinishedShards { split, numbers: self.iteration.finished_shards().collect() })
    }

    /// How many times longer each iteration has taken than the one before.
    pub fn growth(&self) -> Option<f64> {
        (self.history[1] > 1000).then(|| self.history[0] as f64 / self.history[1] as f64)
    }

    /// Takes in new bounds, and moves on if the length in hand no longer lies between them.
    pub fn follow(&mut self, bounds: Bounds, task: &dyn Task) {
        self.lower_bound = bounds.lower;
        let is_open = bounds.upper.is_none_or(|upper| self.length < upper);
        if self.length == bounds.lower || self.length > bounds.lower && is_open {
            return;
        }
        self.move_to(task.next_length(bounds), task);
    }

    /// Leaves the length in hand for another.
    pub fn move_to(&mut self, length: u32, task: &dyn Task) {
        if self.iteration.is_finished() {
            self.history = [self.iteration.nodes(), self.history[0]];
        }
        let is_long = self.is_split() || self.history[0] >= self.split_after_nodes;
        let was_even = mem::replace(&mut self.is_even, task.splits_evenly(length));
        self.split = if is_long || self.is_even { task.split(length) } else { None };
        let shards = self.split.as_ref().map_or(1, |split| split.shards);
        self.iteration =
            Iteration::new(shards as usize, Some(&self.iteration).filter(|_| !was_even && !self.is_even));
        (self.length, self.shard_nodes) = (length, 0);
        self.held.iter_mut().for_each(Vec::clear);
    }

    /// Shards for `worker`, enough to fill `budget`, unless others hold all that are left.
    pub fn deal(&mut self, worker: usize, budget: u64) -> Option<Shards> {
        let most = budget.checked_div(self.shard_nodes).unwrap_or(0) as usize + 1;
        let workers = self.held.len();
        let held = &mut self.held[worker];
        held.extend(self.iteration.deal(most.saturating_sub(held.len()), workers));
        (!held.is_empty()).then(|| Shards {
            length: self.length,
            is_split: self.split.is_some(),
            numbers: held.clone(),
            is_head_start: false,
        })
    }

    /// As [`Proof::deal`], for a worker that is then to go on by itself.
    pub fn deal_head_start(&mut self, worker: usize, budget: u64) -> Option<Shards> {
        if self.held.len() == 1 {
            self.split_after_nodes = SPLIT_ALONE_AFTER_NODES;
        }
        Some(Shards { is_head_start: true, ..self.deal(worker, budget)? })
    }

    /// Records that `worker` has `finished` the first of the `shards` dealt to it.
    pub fn record(&mut self, worker: usize, shards: &Shards, finished: &[(Shard, u64)]) {
        if shards.length != self.length {
            return;
        }
        for (&number, &(_, nodes)) in shards.numbers.iter().zip(finished) {
            self.iteration.finish(number, nodes);
            self.shard_nodes = (self.shard_nodes * 3 + nodes) / 4 + 1;
        }
        let mut unfinished = shards.numbers[finished.len()..].to_vec();
        self.iteration.put_back(&unfinished.split_off(unfinished.len().min(1)));
        self.held[worker] = unfinished;
    }

    /// Takes back every shard in hand, to be searched from its start by a new set of workers.
    pub fn replace_workers(&mut self, workers: usize) {
        for held in mem::replace(&mut self.held, vec![Vec::new(); workers]) {
            self.iteration.put_back(&held);
        }
    }
}
