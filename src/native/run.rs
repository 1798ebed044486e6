//! Gives one session its tables, threads and clock, until it is over.

use std::sync::atomic::Ordering;

use super::proofs::ProofFolder;
use super::stopwatch::Stopwatch;
use super::{Event, Observer, Solver, SupplyError, threads};
use crate::puzzle::Move;
use crate::solve::{Answer, Halt, Problem, Session, Worker, say};

const SECONDS_BETWEEN_EVENTS: f64 = 0.1;

pub struct Run<'a> {
    solver: &'a Solver,
    observe: Observer<'a>,
    /// How many of the session's remarks the observer has had.
    told: usize,
    /// Spent searching, which leaves out the building of tables.
    seconds: f64,
    proofs: ProofFolder,
}

impl Run<'_> {
    pub fn solve(solver: &Solver, problem: Problem, known: &[Move], observe: Observer) -> Answer {
        let proofs =
            ProofFolder(solver.folder.as_ref().map(|folder| folder.0.join("proofs")).unwrap_or_default());
        let is_resumable = problem.is_resumable && solver.folder.is_some();
        let mut session = Session::new(Problem { is_resumable, ..problem });
        let mut run = Run { solver, observe, told: 0, seconds: 0.0, proofs };
        session.resume(&run.proofs, None, known);
        session.choose(|table| solver.is_at_hand(table));
        let _under_way = solver.make_room(session.plan());
        let failure = run.search(&mut session).err();
        let answer = session.conclude(&run.proofs, run.seconds, failure);
        if session.is_saved() && !session.is_finished() {
            session.remark(say::saved(&run.proofs.0.to_string_lossy()));
        }
        run.tell_remarks(&session);
        answer
    }

    fn search(&mut self, session: &mut Session) -> Result<(), Halt> {
        let wanted =
            if session.problem().approach.method.textbook().is_some() { 1 } else { self.solver.threads };
        let mut workers: Vec<_> = (0..wanted).map(|_| Worker::default()).collect();
        session.start(wanted);
        loop {
            self.tell_remarks(session);
            let has_new_plan = match self.supply(session) {
                Ok(()) => self.work(session, &mut workers),
                Err(SupplyError::Memory(refusal)) if session.fall_back(refusal.bytes) => {
                    session.start(workers.len());
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            if workers.len() < wanted && !self.solver.has_lacked_threads.swap(true, Ordering::Relaxed) {
                session.remark(say::fewer_threads(workers.len(), wanted));
            }
            if session.is_finished()
                || self.solver.is_stopped()
                || self.seconds >= session.problem().time_limit
            {
                return Ok(());
            }
            // What has been listed should not wait for the next table.
            if session.problem().approach.all {
                (self.observe)(Event::Progress(&session.progress(self.seconds)));
            }
            if has_new_plan {
                session.start(workers.len());
            }
        }
    }

    fn supply(&mut self, session: &mut Session) -> Result<(), SupplyError> {
        for table in session.plan().clone().tables() {
            if self.solver.shelf.get(&table.name).is_some() {
                session.table_ready(&table.name);
            }
        }
        while let Some(table) = session.wanted().cloned() {
            self.solver.supply(&table, self.observe)?;
            session.table_ready(&table.name);
        }
        Ok(())
    }

    /// Searches until the session is over or wants a table, and returns whether it has moved up a tier.
    fn work(&mut self, session: &mut Session, workers: &mut Vec<Worker>) -> bool {
        let (solver, time_limit) = (self.solver, session.problem().time_limit);
        let stopwatch = Stopwatch::starting_at(self.seconds);
        let clock = || stopwatch.seconds();
        let (mut next_event, mut has_moved_up) = (self.seconds + SECONDS_BETWEEN_EVENTS, false);
        let mut watch = |session: &mut Session| {
            if clock() >= next_event {
                let progress = session.progress(clock());
                next_event = progress.seconds + SECONDS_BETWEEN_EVENTS;
                session.save_if_due(&self.proofs, progress.seconds);
                has_moved_up = session.move_up(&progress);
                self.tell_remarks(session);
                (self.observe)(Event::Progress(&progress));
            }
            !has_moved_up
        };
        let keep_going = || !solver.is_stopped() && clock() < time_limit;
        threads::search(session, workers, &solver.shelf, &clock, &keep_going, &mut watch);
        self.seconds = clock();
        has_moved_up
    }

    fn tell_remarks(&mut self, session: &Session) {
        for remark in &session.remarks()[self.told..] {
            (self.observe)(Event::Remark(remark.to_string()));
        }
        self.told = session.remarks().len();
    }
}
