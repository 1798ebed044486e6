//! Carries out orders. A worker keeps its solvers between orders, so each goes on where it paused.

mod allowance;
mod proving;

use allowance::Allowance;
use proving::Proving;

use super::order::{Job, Work};
use super::{Halt, Order, Problem, Report};
use crate::family::Improving;
use crate::search::{SettingsError, Step, Textbook};
use crate::table::Shelf;

type TextbookSearch = Result<Box<dyn Textbook<Move = u8>>, SettingsError>;

#[derive(Default)]
pub struct Worker {
    job: Option<Job>,
    improver: Slot<Improving>,
    prover: Slot<Proving>,
    textbook: Slot<TextbookSearch>,
}

/// A solver, and the names of the tables that it was made with.
struct Slot<Solver>(Option<(Vec<String>, Solver)>);

impl<Solver> Default for Slot<Solver> {
    fn default() -> Self {
        Slot(None)
    }
}

impl<Solver> Slot<Solver> {
    /// The solver, made anew if the order names other tables.
    fn solver(&mut self, order: &Order, shelf: &Shelf, make: impl FnOnce(&Shelf) -> Solver) -> &mut Solver {
        self.0.take_if(|(tables, _)| *tables != order.tables);
        &mut self.0.get_or_insert_with(|| (order.tables.clone(), make(&shelf.only(&order.tables)))).1
    }
}

impl Worker {
    /// Works until the order is done, its budget is spent or `keep_going` says no.
    pub fn run(
        &mut self,
        problem: &Problem,
        order: &Order,
        shelf: &Shelf,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Report {
        let task = &*problem.task;
        if self.job.as_ref() != Some(&order.job) {
            assert_eq!(order.job.spec, task.key().digest(), "an order is for another puzzle");
            *self = Worker { job: Some(order.job.clone()), ..Worker::default() };
        }
        let mut allowance = Allowance::new(order.budget, keep_going);
        let mut report = Report::blank(order.job.clone());
        match &order.work {
            &Work::Improve { lane, lanes, shorter_than, time_gone } => {
                let improver =
                    self.improver.solver(order, shelf, |tables| task.improver(tables, lane, lanes));
                improver.search.mind_time(time_gone);
                improve(improver, shorter_than, &mut allowance, &mut report);
            }
            Work::Prove(shards) => {
                let prover = self.prover.solver(order, shelf, |tables| Proving::new(task.prover(tables)));
                prover.run(problem, shards, &mut allowance, &mut report);
            }
            Work::Textbook => match self.textbook.solver(order, shelf, |tables| task.textbook(tables)) {
                Ok(search) => {
                    run_textbook(&mut **search, problem.approach.memory_cap, &mut allowance, &mut report)
                }
                Err(error) => report.failure = Some(Halt::from(&*error)),
            },
        }
        Report { spent: allowance.spent, ..report }
    }
}

fn improve(
    improver: &mut Improving,
    shorter_than: Option<u32>,
    allowance: &mut Allowance,
    report: &mut Report,
) {
    let Improving { search, lower_bound } = improver;
    if let Some(length) = shorter_than {
        search.shorter_than(length);
    }
    match allowance.spend_on(&mut **search, &mut report.nodes) {
        Step::Paused => {}
        Step::Found(moves) => report.solutions.push(moves),
        Step::Exhausted => report.is_exhausted = true,
    }
    report.lower_bound = *lower_bound;
}

fn run_textbook(
    search: &mut dyn Textbook<Move = u8>,
    memory_cap: u64,
    allowance: &mut Allowance,
    report: &mut Report,
) {
    let step = allowance.spend_on(search, &mut report.nodes);
    report.is_exhausted = step != Step::Paused;
    if let Step::Found(moves) = step {
        report.solutions.push(moves);
    }
    if search.was_refused_memory() {
        report.failure = Some(Halt::memory_refused(search.statistics().peak_bytes));
    } else if search.hit_memory_cap() {
        report.failure = Some(Halt::memory_cap(memory_cap));
    }
    (report.lower_bound, report.statistics, report.trace) =
        (search.lower_bound(), Some(search.statistics()), search.trace());
}
