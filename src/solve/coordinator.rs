//! Brings the two bounds together. It decides by node counts alone, so one worker always does the same thing.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use super::effort::{Standing, improving_share};
use super::order::Work;
use super::outlook::Pace;
use super::proof::Proof;
use super::{Activity, Answer, Halt, Method, Options, Order, Plan, Problem, Report, Status, Table, Tier};
use crate::search::{Bounds, Statistics, TraceNode};

/// The nodes in an order: some tens of milliseconds.
const BUDGET: u64 = 2_000_000;
/// Orders to improve start small, so that a puzzle with a quick proof wastes nothing on them.
const FIRST_BUDGET: u64 = 20_000;
/// About a second of search, after which deeper tables are worth getting.
const DEEPEN_AFTER_NODES: u64 = 50_000_000;

pub struct Coordinator {
    problem: Problem,
    job: u32,
    plan: Plan,
    ready: Vec<Table>,
    /// The plan's deep tables are wanted from this many nodes on.
    deepen_at: u64,
    best: Option<Vec<u8>>,
    proof: Proof,
    lanes: Vec<Lane>,
    /// With `all`, the shortest solutions so far. A shard that is searched again finds its own again.
    shortest: BTreeSet<Vec<u8>>,
    nodes: u64,
    pace: Pace,
    statistics: Option<Statistics>,
    trace: Vec<TraceNode<u8>>,
    failure: Option<Halt>,
}

/// The coordinator's record of one worker.
#[derive(Clone, Default)]
struct Lane {
    work: Option<Work>,
    /// The budget that the proof has earned for improving; the worker improves while it is not negative.
    credit: f64,
    is_exhausted: bool,
}

impl Coordinator {
    pub fn new(problem: Problem, tier: Tier, workers: usize) -> Coordinator {
        let is_solved = problem.replay(&[]).is_some();
        Coordinator {
            job: new_job(),
            plan: Plan::new(&problem, tier),
            ready: Vec::new(),
            deepen_at: if problem.options.tables > Some(Tier::Starter) { 0 } else { DEEPEN_AFTER_NODES },
            best: is_solved.then(Vec::new),
            proof: Proof::new(problem.possible_length(u32::from(!is_solved)), workers),
            lanes: vec![Lane::default(); workers],
            shortest: is_solved.then(Vec::new).into_iter().collect(),
            nodes: 0,
            pace: Pace::default(),
            statistics: None,
            trace: Vec::new(),
            failure: None,
            problem,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Carries on with new workers and tables. The bounds and the finished shards stay.
    pub fn restart(&mut self, tier: Tier, workers: usize) {
        self.plan = Plan::new(&self.problem, tier);
        self.ready.clear();
        self.replace_workers(workers);
    }

    /// Shares the work out afresh. No order may be under way.
    pub fn replace_workers(&mut self, workers: usize) {
        self.job = new_job();
        self.lanes = vec![Lane::default(); workers];
        self.proof.replace_workers(workers);
        self.pace = Pace::default();
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn deepen_now(&mut self) {
        self.deepen_at = 0;
    }

    /// The table that the host should put on the shelf next. Searching goes on meanwhile, where it can.
    pub fn wanted(&self) -> Option<Table> {
        let is_due_first = self.problem.has_improver() && self.best.is_none();
        let is_due_deep = self.nodes >= self.deepen_at;
        let stages =
            [(&self.plan.first, true), (&self.plan.proof, !is_due_first), (&self.plan.deep, is_due_deep)];
        let due = stages.into_iter().take_while(|&(_, is_due)| is_due).flat_map(|(tables, _)| tables);
        due.copied().find(|table| !self.ready.contains(table)).filter(|_| !self.is_finished())
    }

    /// Notes that a table of the plan is on the shelf.
    pub fn table_ready(&mut self, table: Table) {
        if !self.ready.contains(&table) {
            self.ready.push(table);
            self.pace = Pace::default();
        }
    }

    /// What `worker` should do next; `None` if nothing, until another report or table comes.
    pub fn order(&mut self, worker: usize) -> Option<Order> {
        if self.is_finished() {
            return None;
        }
        let work = self.choose_work(worker)?;
        let is_improving = matches!(work, Work::Improve { .. });
        let budget = if is_improving { (self.nodes / 8).clamp(FIRST_BUDGET, BUDGET) } else { BUDGET };
        let serves_work =
            |table: &Table| self.ready.contains(table) && table.serves_improver() == is_improving;
        let tables = self.plan.tables().filter(serves_work).collect();
        self.lanes[worker].work = Some(work.clone());
        let (puzzle, options) = (self.problem.draft(), self.problem.options.clone());
        Some(Order { job: self.job, puzzle, options, tables, budget, work })
    }

    fn choose_work(&mut self, worker: usize) -> Option<Work> {
        let has = |tables: &[Table]| tables.iter().all(|table| self.ready.contains(table));
        if self.problem.options.method.textbook().is_some() {
            return (worker == 0 && has(&self.plan.proof)).then_some(Work::Textbook);
        }
        let lane = &self.lanes[worker];
        let can_improve =
            self.problem.has_improver() && has(&self.plan.first) && !lane.is_exhausted && !self.is_proven();
        let can_prove = self.problem.options.method != Method::Quick
            && (self.best.is_some() || !self.problem.has_improver())
            && (has(&self.plan.proof) || self.problem.proves_without_tables());
        let improve = Work::Improve {
            lane: worker as u32,
            lanes: self.lanes.len() as u32,
            shorter_than: self.upper_bound(),
        };
        if can_prove
            && (lane.credit < 0.0 || !can_improve)
            && let Some(shards) = self.proof.deal(worker, BUDGET)
        {
            return Some(Work::Prove(shards));
        }
        // While another worker is in a short unsplit iteration, waiting beats starting a search that it will outrun.
        let is_needed = !can_prove || lane.credit >= 0.0 || self.nodes > BUDGET;
        (can_improve && is_needed).then_some(improve)
    }

    pub fn report(&mut self, worker: usize, report: Report) {
        let work = self.lanes[worker].work.take().expect("a report answers an order");
        self.nodes += report.nodes;
        (self.statistics, self.trace) = (report.statistics, report.trace);
        self.failure = self.failure.take().or(report.failure);
        for moves in report.solutions {
            self.accept(moves, matches!(work, Work::Prove(_)));
        }
        let standing =
            Standing { lower_bound: self.proof.length(), upper_bound: self.upper_bound(), nodes: self.nodes };
        let share = improving_share(&self.problem, &self.ready, &standing);
        let lane = &mut self.lanes[worker];
        lane.is_exhausted |= report.is_exhausted;
        match &work {
            Work::Prove(shards) => {
                lane.credit += report.spent as f64 * share / (1.0 - share);
                self.proof.record(worker, shards, &report.finished);
            }
            // Improving while there was nothing to prove is not held against later improving.
            _ => lane.credit = lane.credit.max(0.0) - report.spent as f64 - 1.0,
        }
        self.pace.record(&self.proof, report.seconds / self.lanes.len() as f64);
        self.raise_lower_bound(report.lower_bound);
    }

    /// No solution is believed until the plain rules have replayed it.
    fn accept(&mut self, moves: Vec<u8>, is_shortest: bool) {
        let length = self.problem.length(&moves);
        assert!(self.problem.replay(&moves).is_some(), "a solver's moves do not reach the goal");
        assert!(length >= self.proof.length(), "a solution is shorter than the lower bound");
        if is_shortest && self.problem.options.all && self.shortest.len() < Options::MAX_SOLUTIONS {
            self.shortest.insert(moves.clone());
        }
        if self.upper_bound().is_none_or(|best| length < best) {
            self.best = Some(moves);
        }
    }

    fn raise_lower_bound(&mut self, reported: u32) {
        let is_ruled_out = self.proof.iteration().is_finished() && !self.is_proven();
        let length =
            self.problem.possible_length(reported.max(self.proof.length() + u32::from(is_ruled_out)));
        assert!(
            self.upper_bound().is_none_or(|best| length <= best),
            "the lower bound has passed a solution"
        );
        self.proof.raise_to(length, &self.problem);
    }

    pub fn upper_bound(&self) -> Option<u32> {
        self.best.as_ref().map(|moves| self.problem.length(moves))
    }

    fn is_proven(&self) -> bool {
        Bounds { lower: self.proof.length(), upper: self.upper_bound() }.is_met()
    }

    fn has_every_solution(&self) -> bool {
        self.is_proven() && (self.proof.iteration().is_finished() || self.proof.length() == 0)
    }

    /// Whether more work would change nothing.
    pub fn is_finished(&self) -> bool {
        let options = &self.problem.options;
        self.failure.is_some()
            || match options.method {
                Method::Auto | Method::Korf if options.all => {
                    self.has_every_solution() || self.shortest.len() == Options::MAX_SOLUTIONS
                }
                Method::Auto | Method::Korf => self.is_proven(),
                Method::Quick => self.is_proven() || self.lanes.iter().all(|lane| lane.is_exhausted),
                _ => self.proof.length() == 0 || self.lanes[0].is_exhausted,
            }
    }

    /// The answer as it stands after `seconds`.
    pub fn answer(&self, seconds: f64) -> Answer {
        let status = match self.best {
            _ if self.is_proven() => Status::Optimal,
            Some(_) => Status::Unproven,
            None => Status::Stopped,
        };
        let (all, nearest) = (self.problem.options.all, self.problem.nearest.as_ref());
        Answer {
            length: self.upper_bound().map(i64::from),
            lower_bound: self.proof.length(),
            moves: self.best.as_ref().and_then(|moves| self.problem.replay(moves)).unwrap_or_default(),
            nodes: self.nodes,
            seconds,
            solutions: all
                .then(|| self.shortest.iter().filter_map(|moves| self.problem.replay(moves)).collect()),
            has_every_solution: all
                .then(|| self.has_every_solution() && self.shortest.len() < Options::MAX_SOLUTIONS),
            swapped: nearest.and_then(|nearest| nearest.swapped),
            left_to_do: nearest.map(|nearest| nearest.message.clone()),
            statistics: self.statistics.clone(),
            trace: self.problem.name_moves(&self.trace).filter(|trace| !trace.is_empty()),
            ..Answer::new(status)
        }
        .halted(self.failure.clone())
    }

    /// The last answer of a search that the host ends with `halt`, which goes unsaid if it was finished anyway.
    pub fn conclude(&self, seconds: f64, halt: Halt) -> Answer {
        let answer = self.answer(seconds);
        if self.is_finished() { answer } else { answer.halted(Some(halt)) }
    }

    /// The answer so far, with what is being done about it.
    pub fn progress(&self, seconds: f64) -> Answer {
        let has_begun =
            self.proof.is_split() || self.lanes.iter().any(|lane| matches!(lane.work, Some(Work::Prove(_))));
        let outlook =
            self.pace.outlook(&self.problem, &self.plan, &self.proof, self.upper_bound(), self.lanes.len());
        let activity = match self.problem.options.method {
            Method::Auto | Method::Korf if has_begun => Activity::Checking {
                length: self.proof.length(),
                fraction: self.proof.iteration().progress(),
                outlook,
            },
            Method::Auto | Method::Quick => Activity::Improving,
            _ => Activity::Searching,
        };
        Answer { activity: Some(activity), ..self.answer(seconds) }
    }
}

/// Only the page keeps unfinished searches.
#[cfg(any(test, target_arch = "wasm32"))]
impl Coordinator {
    /// What is worth keeping of an unfinished search.
    pub fn save(&self) -> Option<super::SavedProof> {
        let best = self.best.as_ref().filter(|_| self.problem.is_resumable())?;
        Some(super::SavedProof::new(&self.problem, best, &self.proof))
    }

    /// Takes up a saved search, before any order is given. One that is damaged or for another puzzle is ignored.
    pub fn resume(&mut self, saved: &super::SavedProof) -> bool {
        if self.problem.is_resumable()
            && let Some((best, proof)) = saved.open(&self.problem, self.lanes.len())
        {
            (self.best, self.proof) = (Some(best), proof);
            self.raise_lower_bound(0);
            return true;
        }
        false
    }
}

fn new_job() -> u32 {
    static JOBS: AtomicU32 = AtomicU32::new(0);
    JOBS.fetch_add(1, Ordering::Relaxed)
}
