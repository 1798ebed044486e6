//! Carries out orders. A worker keeps its solvers between orders, so each goes on where it paused.

use super::order::{Shards, Work};
use super::solvers::{self, AnyImprover, AnyProver, AnyTextbook};
use super::{Halt, Order, Problem, Report, Shelf, Stop, Table};
use crate::search::{SettingsError, Step};

/// Nodes between two looks at `keep_going`: about a millisecond.
const SLICE: u64 = 16_384;
/// An iteration this small takes less time than its report, so the worker goes on to the next unasked.
const RUN_AHEAD_NODES: u64 = 10_000;

#[derive(Default)]
pub struct Worker {
    job: Option<Job>,
}

struct Job {
    id: u32,
    problem: Problem,
    improver: Option<(Vec<Table>, AnyImprover)>,
    prover: Option<(Vec<Table>, AnyProver)>,
    textbook: Option<AnyTextbook>,
    prefixes: Vec<Vec<u8>>,
    in_hand: Option<InHand>,
}

/// The shard that the prover is in the middle of.
struct InHand {
    length: u32,
    shard: u32,
    nodes_before: u64,
}

/// What is left of an order's budget, handed out a slice at a time.
struct Allowance<'a> {
    budget: u64,
    spent: u64,
    keep_going: &'a mut dyn FnMut() -> bool,
}

impl Allowance<'_> {
    fn next_slice(&mut self) -> Option<u64> {
        (self.spent == 0 || self.spent < self.budget && (self.keep_going)()).then_some(SLICE.min(self.budget))
    }
}

impl Worker {
    /// Works until the order is done, its budget is spent or `keep_going` says no.
    pub fn run(&mut self, order: &Order, shelf: &Shelf, keep_going: &mut dyn FnMut() -> bool) -> Report {
        if self.job.as_ref().is_some_and(|job| job.id != order.job) {
            self.job = None;
        }
        let job = self.job.get_or_insert_with(|| Job::new(order));
        let mut allowance = Allowance { budget: order.budget, spent: 0, keep_going };
        let report = match &order.work {
            &Work::Improve { lane, lanes, shorter_than } => {
                let make = || solvers::improver(&job.problem, &order.tables, shelf, lane, lanes);
                improve(made_with(&mut job.improver, &order.tables, make), shorter_than, &mut allowance)
            }
            Work::Prove(shards) => job.prove(shards, &order.tables, shelf, &mut allowance),
            Work::Textbook => job.search_by_the_book(&order.tables, shelf, &mut allowance),
        };
        Report { spent: allowance.spent, ..report }
    }
}

/// The solver in `slot`, made anew if the tables have changed.
fn made_with<'a, S>(
    slot: &'a mut Option<(Vec<Table>, S)>,
    tables: &[Table],
    make: impl FnOnce() -> S,
) -> &'a mut S {
    slot.take_if(|(made_with, _)| made_with != tables);
    &mut slot.get_or_insert_with(|| (tables.to_vec(), make())).1
}

fn improve(improver: &mut AnyImprover, shorter_than: Option<u32>, allowance: &mut Allowance) -> Report {
    let AnyImprover { search, lower_bound } = improver;
    let mut report = Report { lower_bound: *lower_bound, ..Report::default() };
    let nodes_before = search.nodes();
    if let Some(length) = shorter_than {
        search.shorter_than(length);
    }
    while report.solutions.is_empty()
        && !report.is_exhausted
        && let Some(slice) = allowance.next_slice()
    {
        allowance.spent += slice;
        match search.advance(slice) {
            Step::Paused => {}
            Step::Found(moves) => report.solutions.push(moves),
            Step::Exhausted => report.is_exhausted = true,
        }
    }
    Report { nodes: search.nodes() - nodes_before, ..report }
}

impl Job {
    fn new(order: &Order) -> Job {
        let problem =
            Problem::new(&order.puzzle, &order.options).expect("the coordinator has checked the puzzle");
        Job {
            id: order.job,
            problem,
            improver: None,
            prover: None,
            textbook: None,
            prefixes: vec![],
            in_hand: None,
        }
    }

    fn prove(
        &mut self,
        shards: &Shards,
        tables: &[Table],
        shelf: &Shelf,
        allowance: &mut Allowance,
    ) -> Report {
        let prover = made_with(&mut self.prover, tables, || {
            self.in_hand = None;
            solvers::prover(&self.problem, tables, shelf)
        });
        let mut length = shards.length;
        let mut report = Report { lower_bound: prover.lower_bound(), ..Report::default() };
        if report.lower_bound > length {
            return report;
        }
        // With `all`, a finished iteration may have held solutions, and then rules nothing out.
        let may_run_ahead = !shards.is_split && !self.problem.options.all;
        if shards.is_split && self.prefixes.is_empty() {
            self.prefixes = solvers::shards(&self.problem);
        }
        while let Some(&shard) = shards.numbers.get(report.finished.len())
            && let Some(slice) = allowance.next_slice()
        {
            let nodes_before = prover.nodes();
            self.in_hand.take_if(|held| (held.length, held.shard) != (length, shard));
            let held = self.in_hand.get_or_insert_with(|| {
                prover.begin(length, if shards.is_split { &self.prefixes[shard as usize] } else { &[] });
                InHand { length, shard, nodes_before }
            });
            let step = prover.advance(slice);
            report.nodes += prover.nodes() - nodes_before;
            allowance.spent = report.nodes + 1;
            match step {
                Step::Paused => {}
                Step::Found(moves) => {
                    report.solutions.push(moves);
                    if !self.problem.options.all {
                        break;
                    }
                }
                Step::Exhausted => {
                    let nodes = prover.nodes() - held.nodes_before;
                    self.in_hand = None;
                    if length == shards.length && !(may_run_ahead && nodes < RUN_AHEAD_NODES) {
                        report.finished.push(nodes);
                        continue;
                    }
                    length = self.problem.possible_length(length + 1);
                    report.lower_bound = length;
                    if nodes >= RUN_AHEAD_NODES {
                        break;
                    }
                }
            }
        }
        report
    }

    fn search_by_the_book(&mut self, tables: &[Table], shelf: &Shelf, allowance: &mut Allowance) -> Report {
        let search =
            match self.textbook.take().map_or_else(|| solvers::textbook(&self.problem, tables, shelf), Ok) {
                Ok(search) => self.textbook.insert(search),
                Err(error) => {
                    let is_memory = matches!(error, SettingsError::OutOfMemory { .. });
                    let stop = if is_memory { Stop::OutOfMemory } else { Stop::Failure };
                    return Report { failure: Some(Halt::new(stop, error)), ..Report::default() };
                }
            };
        let mut report = Report::default();
        let nodes_before = search.nodes();
        while !report.is_exhausted
            && let Some(slice) = allowance.next_slice()
        {
            allowance.spent += slice;
            let step = search.advance(slice);
            report.is_exhausted = step != Step::Paused;
            if let Step::Found(moves) = step {
                report.solutions.push(moves);
            }
        }
        if search.was_refused_memory() {
            report.failure = Some(Halt::memory_refused(search.statistics().peak_bytes));
        } else if search.hit_memory_cap() {
            report.failure = Some(Halt::memory_cap(self.problem.options.memory_cap()));
        }
        let (nodes, statistics) = (search.nodes() - nodes_before, Some(search.statistics()));
        Report { nodes, lower_bound: search.lower_bound(), statistics, trace: search.trace(), ..report }
    }
}
