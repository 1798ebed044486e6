//! The library's way in: one call that takes a puzzle to its answer.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::{Folder, Observer, SupplyError, threads};
use crate::puzzle::Draft;
use crate::solve::{
    Activity, Answer, Coordinator, Halt, Offer, Options, Outlook, Plan, Problem, Shelf, Table, Tier, Worker,
};

const SECONDS_BETWEEN_EVENTS: f64 = 0.1;
/// Estimates are too rough to act on before this.
const SECONDS_BEFORE_MOVING_UP: f64 = 2.0;

/// Solves puzzles, and keeps the tables that it has needed in memory for the next one.
///
/// ```
/// use fewest::{Options, Solver, Status, puzzle};
///
/// let board = puzzle::read("2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5", &Default::default()).draft.unwrap();
/// let answer = Solver::new().solve(&board, &Options::default());
/// assert_eq!((answer.status, answer.length), (Status::Optimal, Some(4)));
/// ```
pub struct Solver {
    pub(super) threads: usize,
    pub(super) folder: Option<Folder>,
    pub(crate) shelf: Shelf,
    stop: Arc<AtomicBool>,
    has_lacked_threads: AtomicBool,
}

/// What a solver tells an observer while it works.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The answer so far, about ten times a second.
    Progress(&'a Answer),
    Building {
        table: &'a str,
        fraction: f32,
    },
    /// Something that the user would want to know, as a sentence.
    Remark(String),
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl Solver {
    /// A solver that uses every core and writes no files.
    pub fn new() -> Solver {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        Solver {
            threads,
            folder: None,
            shelf: Shelf::new(),
            stop: Arc::default(),
            has_lacked_threads: false.into(),
        }
    }

    /// With one thread, node counts are the same on every run. Fewer are used if the system refuses more.
    pub fn with_threads(self, threads: NonZero<usize>) -> Solver {
        Solver { threads: threads.get(), ..self }
    }

    /// Keeps tables in this folder between runs.
    pub fn with_folder(self, folder: impl Into<PathBuf>) -> Solver {
        Solver { folder: Some(Folder(folder.into())), ..self }
    }

    /// While this flag is set, from any thread, a search returns its best answer at once.
    pub fn with_stop_flag(self, stop: Arc<AtomicBool>) -> Solver {
        Solver { stop, ..self }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Searches until the answer is proven, the time is up or the stop flag is set. A puzzle that cannot be
    /// solved gets an answer too, whose status and message say why.
    pub fn solve(&self, puzzle: &Draft, options: &Options) -> Answer {
        self.solve_observed(puzzle, options, &mut |_| ())
    }

    /// As [`Solver::solve`], and tells `observe` of its progress.
    pub fn solve_observed(
        &self,
        puzzle: &Draft,
        options: &Options,
        observe: &mut dyn FnMut(Event),
    ) -> Answer {
        match Problem::new(puzzle, options) {
            Ok(problem) => self.run(problem, observe),
            Err(answer) => *answer,
        }
    }

    fn run(&self, problem: Problem, observe: Observer) -> Answer {
        let time_limit = problem.time_limit();
        let tier = problem.options.tables.unwrap_or_else(|| self.best_stored(&problem));
        let mut may_move_up = problem.options.tables.is_none();
        let threads = if problem.options.method.textbook().is_some() { 1 } else { self.threads };
        let mut coordinator = Coordinator::new(problem, tier, threads);
        let mut workers: Vec<_> = (0..threads).map(|_| Worker::default()).collect();
        let mut seconds = 0.0;
        loop {
            match self.supply_wanted(&mut coordinator, observe) {
                Ok(()) => {}
                Err(SupplyError::Memory(refusal)) if coordinator.plan().tier > Tier::Starter => {
                    may_move_up = false;
                    coordinator.restart(Tier::ALL[coordinator.plan().tier as usize - 1], workers.len());
                    observe(Event::Remark(format!(
                        "Using the {} tables, because {refusal}.",
                        coordinator.plan().tier.name()
                    )));
                    continue;
                }
                Err(error) => return coordinator.conclude(seconds, error.into()),
            }
            let (began, seconds_before) = (Instant::now(), seconds);
            let clock = || seconds_before + began.elapsed().as_secs_f64();
            let (mut next_event, mut larger_tier) = (seconds + SECONDS_BETWEEN_EVENTS, None);
            let mut watch = |coordinator: &Coordinator| {
                if clock() >= next_event {
                    let progress = coordinator.progress(clock());
                    next_event = progress.seconds + SECONDS_BETWEEN_EVENTS;
                    larger_tier = tier_worth_building(&progress, time_limit).filter(|_| may_move_up);
                    observe(Event::Progress(&progress));
                }
                larger_tier.is_none()
            };
            let keep_going = || !self.is_stopped() && clock() < time_limit;
            threads::search(&mut coordinator, &mut workers, &self.shelf, &keep_going, &mut watch);
            seconds = clock();
            if workers.len() < threads && !self.has_lacked_threads.swap(true, Ordering::Relaxed) {
                observe(Event::Remark(format!(
                    "Using {} of {threads} threads, because the system allows no more.",
                    workers.len()
                )));
            }
            if coordinator.is_finished() || self.is_stopped() || seconds >= time_limit {
                return coordinator.conclude(seconds, Halt::after(seconds, time_limit));
            }
            if let Some(tier) = larger_tier {
                observe(Event::Remark(format!(
                    "Building the {} tables, which is quicker than searching on.",
                    tier.name()
                )));
                coordinator.restart(tier, workers.len());
                coordinator.deepen_now();
            }
        }
    }

    fn supply_wanted(&self, coordinator: &mut Coordinator, observe: Observer) -> Result<(), SupplyError> {
        let at_hand: Vec<Table> =
            coordinator.plan().tables().filter(|&table| self.shelf.get(table).is_some()).collect();
        at_hand.into_iter().for_each(|table| coordinator.table_ready(table));
        while let Some(table) = coordinator.wanted() {
            self.supply(table, observe)?;
            coordinator.table_ready(table);
        }
        Ok(())
    }

    fn best_stored(&self, problem: &Problem) -> Tier {
        let is_stored = |&table: &Table| {
            self.shelf.get(table).is_some() || self.folder.as_ref().is_some_and(|folder| folder.holds(table))
        };
        let stored = Plan::ladder(problem).into_iter().rfind(|plan| plan.deep.iter().all(is_stored));
        stored.map_or(Tier::Starter, |plan| plan.tier)
    }
}

/// The tier, up to `large`, that would end the proof soonest, building included. With a time limit it must also
/// end it in time: the user has said how long they will wait.
fn tier_worth_building(progress: &Answer, time_limit: f64) -> Option<Tier> {
    let Some(Activity::Checking { outlook: Some(Outlook { seconds_left, offers }), .. }) = &progress.activity
    else {
        return None;
    };
    let total = |offer: &Offer| offer.setup_seconds + offer.seconds_left;
    let affordable = offers.iter().filter(|offer| offer.tier <= Tier::Large);
    let best = affordable.min_by(|a, b| total(a).total_cmp(&total(b)))?;
    // The estimate cannot know that a far shorter solution is about to turn up, so search a while first.
    let has_waited = progress.seconds >= SECONDS_BEFORE_MOVING_UP.max(best.setup_seconds / 2.0);
    (has_waited && total(best) < seconds_left.min(time_limit - progress.seconds)).then_some(best.tier)
}
