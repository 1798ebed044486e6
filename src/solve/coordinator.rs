//! Brings the two bounds together. It decides by node counts alone, so one worker always does the same thing, but for
//! a beam search that fits itself to a time limit.

use std::mem;

use super::list::List;
use super::order::{Job, Work};
use super::outlook::Pace;
use super::proof::Proof;
use super::saved::Findings;
use super::{Activity, Answer, Halt, Order, Outlook, Problem, Report, Status, Stop, say};
use crate::family::{Method, Plan, Reader, Standing, Table, Tier};
use crate::search::{Bounds, Statistics, TraceNode};

/// The nodes in an order: some tens of milliseconds.
const BUDGET: u64 = 2_000_000;
/// Orders to improve start small, so that a puzzle with a quick proof wastes nothing on them.
const FIRST_BUDGET: u64 = 20_000;
/// With less time than this, a head start might leave none for a first answer.
const LEAST_SECONDS_FOR_A_HEAD_START: f64 = 1.0;

pub struct Coordinator {
    pub problem: Problem,
    job: Job,
    plan: Plan,
    ready: Vec<String>,
    /// The plan's deep tables are wanted from this many nodes on.
    deepen_at: u64,
    best: Option<Vec<u8>>,
    proof: Proof,
    lanes: Vec<Lane>,
    list: List,
    nodes: u64,
    visits: u64,
    pace: Pace,
    statistics: Option<Statistics>,
    trace: Vec<TraceNode<u8>>,
    failure: Option<Halt>,
    is_contradicted: bool,
}

/// A report that cannot be true, or not together with what was known.
struct Contradiction;

/// The coordinator's record of one worker.
#[derive(Clone, Default)]
struct Lane {
    work: Option<Work>,
    /// The budget that the proof has earned for improving; the worker improves while it is not negative.
    credit: f64,
    is_exhausted: bool,
}

impl Coordinator {
    pub fn new(problem: Problem, plan: Plan) -> Coordinator {
        let (free, long_nodes) = (problem.task.free_solution(), plan.long_nodes);
        let mut list = List::default();
        if let Some(codes) = &free {
            list.add(0, codes, problem.task.replay(codes).expect("a free solution is one"));
        }
        Coordinator {
            job: Job::new(&problem.task.key()),
            plan,
            ready: Vec::new(),
            deepen_at: if problem.tier > Some(Tier::Starter) { 0 } else { long_nodes },
            proof: Proof::new(problem.task.possible_length(u32::from(free.is_none())), 1),
            lanes: vec![Lane::default()],
            list,
            best: free,
            nodes: 0,
            visits: 0,
            pace: Pace::default(),
            statistics: None,
            trace: Vec::new(),
            failure: None,
            is_contradicted: false,
            problem,
        }
    }

    /// Carries on with new workers and tables. The bounds and the finished shards stay.
    pub fn restart(&mut self, plan: Plan, workers: usize) {
        self.plan = plan;
        self.ready.clear();
        self.replace_workers(workers);
    }

    /// Shares the work out afresh. No order may be under way.
    pub fn replace_workers(&mut self, workers: usize) {
        self.job = Job::new(&self.problem.task.key());
        self.lanes = vec![Lane::default(); workers];
        self.proof.replace_workers(workers);
        self.pace = Pace::default();
    }

    pub fn deepen_now(&mut self) {
        self.deepen_at = 0;
    }

    fn has(&self, table: &Table) -> bool {
        self.ready.contains(&table.name)
    }

    pub fn wanted(&self) -> Option<&Table> {
        let is_due_deep = self.nodes >= self.deepen_at;
        let stages = [
            (&self.plan.first, true),
            (&self.plan.proof, !self.awaits_answer()),
            (&self.plan.deep, is_due_deep),
        ];
        let due = stages.into_iter().take_while(|&(_, is_due)| is_due).flat_map(|(tables, _)| tables);
        let later = self.plan.later.iter().filter(|&&(nodes, _)| self.nodes >= nodes).map(|(_, table)| table);
        due.chain(later).find(|table| !self.has(table)).filter(|_| !self.is_finished())
    }

    fn awaits_answer(&self) -> bool {
        self.plan.answers_first && self.problem.approach.method.has_improver() && self.best.is_none()
    }

    /// A quick proof is over in about the time that the orders for a first answer and for each length would take.
    fn is_head_start_due(&self) -> bool {
        self.plan.has_head_start
            && self.nodes == 0
            && self.best.is_none()
            && !self.problem.approach.all
            && self.problem.time_limit >= LEAST_SECONDS_FOR_A_HEAD_START
            && self.plan.proof.iter().all(|table| self.has(table))
    }

    /// As it is run: with no sure first answer to be had, `quick` is `auto` in less time.
    fn method(&self) -> Method {
        let method = self.problem.approach.method;
        if method == Method::Quick && !self.plan.answers_first { Method::Auto } else { method }
    }

    pub fn table_ready(&mut self, name: &str) {
        if !self.ready.iter().any(|ready| ready == name) {
            self.ready.push(name.to_owned());
            self.pace = Pace::default();
        }
    }

    pub fn order(&mut self, worker: usize, seconds: f64) -> Option<Order> {
        if self.is_finished() {
            return None;
        }
        let work = self.choose_work(worker, seconds)?;
        let is_improving = matches!(work, Work::Improve { .. });
        let budget = if is_improving { (self.nodes / 8).clamp(FIRST_BUDGET, BUDGET) } else { BUDGET };
        let reader = if is_improving { Reader::Improver } else { Reader::Prover };
        let tables = self.tables_of(reader).map(|table| table.name.clone()).collect();
        self.lanes[worker].work = Some(work.clone());
        Some(Order { job: self.job.clone(), tables, budget, work })
    }

    fn tables_of(&self, reader: Reader) -> impl Iterator<Item = &Table> {
        self.plan.tables().filter(move |table| table.reader == reader && self.has(table))
    }

    fn choose_work(&mut self, worker: usize, seconds: f64) -> Option<Work> {
        if self.is_head_start_due()
            && let Some(shards) = self.proof.deal_head_start(worker, BUDGET)
        {
            return Some(Work::Prove(shards));
        }
        let has = |tables: &[Table]| tables.iter().all(|table| self.has(table));
        if self.problem.approach.method.textbook().is_some() {
            return (worker == 0 && has(&self.plan.proof)).then_some(Work::Textbook);
        }
        let lane = &self.lanes[worker];
        let can_improve = self.problem.approach.method.has_improver()
            && self.plan.has_improver
            && self.nodes >= self.plan.nodes_before_improving
            && self.plan.tables().all(|table| table.reader != Reader::Improver || self.has(table))
            && !lane.is_exhausted
            && !self.bounds().is_met();
        let can_prove = self.method() != Method::Quick
            && !self.awaits_answer()
            && (has(&self.plan.proof) || self.plan.proves_without_tables);
        let improve = Work::Improve {
            lane: worker as u32,
            lanes: self.lanes.len() as u32,
            shorter_than: self.bounds().upper,
            time_gone: self.problem.time_gone(seconds, self.bounds()),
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

    /// A report from before the workers were replaced is ignored: its shards have been dealt again.
    pub fn report(&mut self, worker: usize, report: Report) {
        if report.job == self.job && !self.is_contradicted && self.believe(worker, report).is_err() {
            self.is_contradicted = true;
            self.failure = Some(Halt::new(Stop::Failure, say::contradiction()));
            self.proof = Proof::new(0, self.lanes.len());
            self.list = List::default();
        }
    }

    fn believe(&mut self, worker: usize, report: Report) -> Result<(), Contradiction> {
        let work = self.lanes[worker].work.take().ok_or(Contradiction)?;
        self.nodes += report.nodes;
        self.visits += report.visits;
        (self.statistics, self.trace) = (report.statistics, report.trace);
        self.failure = self.failure.take().or(report.failure);
        for moves in report.solutions {
            self.accept(moves, matches!(work, Work::Prove(_)))?;
        }
        let has_tables = self.tables_of(Reader::Prover).next().is_some();
        let standing = Standing { bounds: self.bounds(), nodes: self.nodes, has_tables };
        let share = self.problem.improving_share(&standing);
        let lane = &mut self.lanes[worker];
        lane.is_exhausted |= report.is_exhausted;
        match &work {
            Work::Prove(shards) => {
                let claimed = report.finished.iter().map(|&(shard, _)| shard);
                if !claimed.eq(shards.iter().take(report.finished.len())) {
                    return Err(Contradiction);
                }
                lane.credit += report.spent as f64 * share / (1.0 - share);
                self.proof.record(worker, shards, &report.finished);
            }
            // Improving while there was nothing to prove is not held against later improving.
            _ => lane.credit = lane.credit.max(0.0) - report.spent as f64 - 1.0,
        }
        self.pace.record(&self.proof, report.seconds, self.lanes.len());
        self.raise_lower_bound(report.lower_bound)
    }

    /// No solution is believed until the plain rules have replayed it.
    fn accept(&mut self, moves: Vec<u8>, is_of_proof: bool) -> Result<(), Contradiction> {
        let named = self.problem.task.replay(&moves).ok_or(Contradiction)?;
        let length = self.problem.task.length(&moves);
        if is_of_proof && self.problem.approach.all {
            self.list.add(length, &moves, named);
        }
        if self.bounds().upper.is_none_or(|best| length < best) {
            self.best = Some(moves);
        }
        if self.bounds().have_crossed() { Err(Contradiction) } else { Ok(()) }
    }

    fn raise_lower_bound(&mut self, reported: u32) -> Result<(), Contradiction> {
        let (task, bounds) = (&*self.problem.task.clone(), self.bounds());
        // A solution that is no longer than the length in hand may have come from it.
        let is_empty = self.proof.iteration().is_finished()
            && bounds.upper.is_none_or(|upper| upper > self.proof.length());
        let lower =
            task.possible_length(reported.max(if is_empty { self.proof.length() + 1 } else { bounds.lower }));
        if (Bounds { lower, ..bounds }).have_crossed() {
            return Err(Contradiction);
        }
        if !self.is_listing() {
            self.proof.follow(Bounds { lower, ..bounds }, task);
        } else if let Some(length) = self.next_listed().filter(|_| self.proof.iteration().is_finished()) {
            self.proof.move_to(length, task);
        }
        Ok(())
    }

    /// Whether the shortest length is proven, and all that is left is to list solutions.
    fn is_listing(&self) -> bool {
        self.problem.approach.all && self.bounds().is_met()
    }

    /// The length that a list takes after the one in hand, if it takes another.
    fn next_listed(&self) -> Option<u32> {
        let Problem { task, approach, .. } = &self.problem;
        let longest = self.proof.lower_bound().saturating_add(approach.within).min(task.longest_unpadded());
        Some(task.possible_length(self.proof.length() + 1)).filter(|&next| next <= longest)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds {
            lower: self.proof.lower_bound(),
            upper: self.best.as_ref().map(|moves| self.problem.task.length(moves)),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_contradicted(&self) -> bool {
        self.is_contradicted
    }

    fn has_every_solution(&self) -> bool {
        let is_last_done = self.proof.iteration().is_finished() && self.next_listed().is_none();
        // Where nothing need be done, any move is padding.
        self.bounds().is_met() && (is_last_done || self.proof.length() == 0) && !self.list.has_overflowed()
    }

    pub fn is_finished(&self) -> bool {
        let approach = &self.problem.approach;
        self.failure.is_some()
            || self.bounds().upper.zip(approach.enough).is_some_and(|(length, enough)| length <= enough)
            || match self.method() {
                Method::Auto | Method::Korf if approach.all => {
                    self.has_every_solution() || self.list.has_overflowed()
                }
                Method::Auto | Method::Korf => self.bounds().is_met(),
                Method::Quick => self.bounds().is_met() || self.lanes.iter().all(|lane| lane.is_exhausted),
                _ => self.proof.length() == 0 || self.lanes[0].is_exhausted,
            }
    }

    /// The answer as it stands after `seconds`.
    fn answer(&self, seconds: f64) -> Answer {
        let (Problem { task, approach, unsolvable, .. }, bounds) = (&self.problem, self.bounds());
        let status = match self.best {
            _ if bounds.is_met() => Status::Optimal,
            Some(_) => Status::Unproven,
            None => Status::Stopped,
        };
        let moves = self.best.as_ref().and_then(|moves| task.replay(moves)).unwrap_or_default();
        let nearest = unsolvable.as_ref().and_then(|draft| draft.nearest_after(&moves));
        Answer {
            length: bounds.upper.map(i64::from),
            lower_bound: bounds.lower,
            moves,
            nodes: self.nodes,
            visits: (self.visits > 0).then_some(self.visits),
            seconds,
            solutions: approach.all.then(|| self.list.solutions()),
            has_every_solution: approach.all.then(|| self.has_every_solution()),
            swapped: nearest.as_ref().and_then(|nearest| nearest.swapped),
            left_to_do: nearest.as_ref().map(|nearest| nearest.message.clone()),
            statistics: self.statistics.clone(),
            trace: task.name_moves(&self.trace).filter(|trace| !trace.is_empty()),
            ..Answer::new(status)
        }
        .halted(self.failure.clone())
    }

    /// The last answer of a search that the host ends with `halt`, which goes unsaid if it was finished anyway.
    pub fn conclude(&self, seconds: f64, halt: Halt) -> Answer {
        let answer = self.answer(seconds);
        if self.is_finished() { answer } else { answer.halted(Some(halt)) }
    }

    /// `outlook` is given the seconds left and the number of workers.
    pub fn progress(&self, seconds: f64, outlook: impl FnOnce(f64, usize) -> Outlook) -> Answer {
        let has_begun =
            self.proof.is_split() || self.lanes.iter().any(|lane| matches!(lane.work, Some(Work::Prove(_))));
        let seconds_left = self.pace.seconds_left(&*self.problem.task, &self.proof, self.bounds().upper);
        let activity = match self.method() {
            Method::Auto | Method::Korf if has_begun => Activity::Checking {
                length: self.proof.length(),
                fraction: self.proof.iteration().progress(),
                outlook: seconds_left.map(|seconds| Outlook {
                    at_most_seconds: self.at_most_seconds(),
                    ..outlook(seconds, self.lanes.len())
                }),
            },
            Method::Auto | Method::Quick => Activity::Improving,
            _ => Activity::Searching,
        };
        Answer { activity: Some(activity), ..self.answer(seconds) }
    }

    /// While a longer length may follow, or a table that changes the pace, no figure would hold.
    fn at_most_seconds(&self) -> Option<f64> {
        let (length, upper) = (self.proof.length(), self.bounds().upper);
        let is_last = match self.problem.approach.all {
            true => self.is_listing() && self.next_listed().is_none(),
            false => upper == Some(self.problem.task.possible_length(length + 1)),
        };
        let is_last = is_last && self.plan.tables().all(|table| self.has(table));
        self.pace.seconds_to_end(&self.proof).filter(|_| is_last)
    }

    /// What is worth keeping, once there is an answer.
    pub fn findings(&self, seconds: f64) -> Option<Findings> {
        let provers = [self.problem.task.prover_revision().to_owned()].into();
        // No other method's shards are ever gone on from, and a list's may have held solutions.
        let finished = self
            .proof
            .finished()
            .filter(|_| self.problem.approach.method == Method::Auto && !self.is_listing());
        let lower_bound = self.proof.lower_bound();
        Some(Findings { moves: self.best.clone()?, lower_bound, finished, provers, seconds })
    }

    /// Goes on from what earlier searches found, before any order is given.
    pub fn take_up(&mut self, findings: &Findings) {
        let (task, workers) = (&*self.problem.task, self.lanes.len());
        // A search for one solution may skip those that another stands for, so its shards say nothing of a list.
        let finished = findings.finished.as_ref().filter(|_| !self.problem.approach.all);
        // A puzzle that starts at its goal has its answer already.
        self.best.get_or_insert_with(|| findings.moves.clone());
        if findings.lower_bound > self.proof.lower_bound() {
            let fresh =
                mem::replace(&mut self.proof, Proof::resumed(findings.bounds(task), workers, task, finished));
            // Two searches may between them have finished every shard.
            if self.raise_lower_bound(0).is_err() {
                self.proof = fresh;
            }
        }
    }
}
