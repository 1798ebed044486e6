//! A worker's part in the proof: it is idle, or in the middle of one shard.

use super::Allowance;
use crate::family::{Shard, ShardProver};
use crate::search::Step;
use crate::solve::order::Shards;
use crate::solve::{Problem, Report};

/// An iteration this small takes less time than its report, so the worker goes on to the next unasked.
const RUN_AHEAD_NODES: u64 = 10_000;
/// Where solutions are thick, a budget's worth would take far longer than an order should.
const MOST_SOLUTIONS_A_REPORT: usize = 1000;

pub struct Proving {
    prover: Box<dyn ShardProver>,
    state: State,
}

enum State {
    Idle,
    Searching { shard: Shard, nodes_before: u64 },
}

/// What a slice of a shard came to.
enum Outcome {
    Paused,
    Found(Vec<u8>),
    Finished { nodes: u64 },
}

impl Proving {
    pub fn new(prover: Box<dyn ShardProver>) -> Proving {
        Proving { prover, state: State::Idle }
    }

    pub fn run(
        &mut self,
        problem: &Problem,
        shards: &Shards,
        allowance: &mut Allowance,
        report: &mut Report,
    ) {
        report.lower_bound = self.prover.lower_bound();
        if report.lower_bound > shards.length && !shards.is_head_start {
            return;
        }
        let (nodes_before, visits_before, lists_all) =
            (self.prover.nodes(), self.prover.visits(), problem.approach.all);
        // With `all`, a finished iteration may have held solutions, and then rules nothing out.
        let may_run_ahead = !shards.is_split && !lists_all;
        let run_ahead_nodes = if shards.is_head_start { u64::MAX } else { RUN_AHEAD_NODES };
        let mut ordered = shards.iter();
        let mut next = ordered.next();
        if report.lower_bound > shards.length {
            next = Some(Shard { length: report.lower_bound, number: None });
        }
        while let Some(shard) = next
            && let Some(slice) = allowance.next_slice()
        {
            next = match self.advance(shard, slice) {
                Outcome::Paused => Some(shard),
                Outcome::Found(moves) if problem.approach.within > 0 && problem.task.is_padded(&moves) => {
                    Some(shard)
                }
                Outcome::Found(moves) => {
                    report.solutions.push(moves);
                    (lists_all && report.solutions.len() < MOST_SOLUTIONS_A_REPORT).then_some(shard)
                }
                Outcome::Finished { nodes } if may_run_ahead && nodes < run_ahead_nodes => {
                    report.lower_bound = problem.task.possible_length(shard.length + 1);
                    Some(Shard { length: report.lower_bound, number: None })
                }
                // The worker had run ahead to it, so the coordinator knows of no such shard.
                Outcome::Finished { .. } if shard.length > shards.length => {
                    report.lower_bound = problem.task.possible_length(shard.length + 1);
                    None
                }
                Outcome::Finished { nodes } => {
                    report.finished.push((shard, nodes));
                    ordered.next()
                }
            };
            report.nodes = self.prover.nodes() - nodes_before;
            allowance.spent = report.nodes + 1;
        }
        report.visits = self.prover.visits() - visits_before;
    }

    /// Goes on with `shard` if it is the one in hand, and otherwise begins it.
    fn advance(&mut self, shard: Shard, slice: u64) -> Outcome {
        let nodes_before = match self.state {
            State::Searching { shard: in_hand, nodes_before } if in_hand == shard => nodes_before,
            _ => {
                let nodes_before = self.prover.nodes();
                self.prover.begin(shard);
                self.state = State::Searching { shard, nodes_before };
                nodes_before
            }
        };
        match self.prover.advance(slice) {
            Step::Paused => Outcome::Paused,
            Step::Found(moves) => Outcome::Found(moves),
            Step::Exhausted => {
                self.state = State::Idle;
                Outcome::Finished { nodes: self.prover.nodes() - nodes_before }
            }
        }
    }
}
