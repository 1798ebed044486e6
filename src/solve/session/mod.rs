//! The policy of a search, which is the same in every host: which tables it uses, and what is saved of it.
#![allow(dead_code, reason = "neither host calls all of it")]

mod saving;
mod tiers;

use super::coordinator::Coordinator;
use super::saved::{Findings, Store};
use super::{Answer, Halt, Order, Outlook, Problem, Report};
use crate::family::{Plan, Table};
use crate::message::Message;

/// A search whose workers die more often than this gives up, with its best answer.
const MOST_RESTARTS: u32 = 2;

/// A host calls [`Session::choose`] and [`Session::start`], then passes orders, reports and tables on until the
/// session is over. It may start again at any time, with other workers or tables.
pub struct Session {
    coordinator: Coordinator,
    /// The plans that are left, from `starter` up: one whose memory was refused is gone, with all above it.
    ladder: Vec<Plan>,
    rung: usize,
    /// The tables that the host could get without building them, when it last said.
    at_hand: Vec<String>,
    restarts: u32,
    /// What the search went on from.
    resumed: Option<Findings>,
    /// The seconds at the last save, and whether it was written.
    last_save: Option<(f64, bool)>,
    remarks: Vec<Message>,
}

impl Session {
    pub fn new(problem: Problem) -> Session {
        let ladder = Plan::ladder(&*problem.task);
        let remarks = Vec::from_iter(problem.caveat.clone());
        Session {
            coordinator: Coordinator::new(problem, ladder[0].clone()),
            ladder,
            rung: 0,
            at_hand: Vec::new(),
            restarts: 0,
            resumed: None,
            last_save: None,
            remarks,
        }
    }

    pub fn problem(&self) -> &Problem {
        &self.coordinator.problem
    }

    /// What the user would want to know of how the answer was reached, oldest first.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }

    pub fn remark(&mut self, remark: Message) {
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// Carries on with the chosen plan and new workers. The bounds and the finished shards stay.
    pub fn start(&mut self, workers: usize) {
        self.coordinator.restart(self.plan().clone(), workers);
    }

    /// Shares the work out afresh, among fewer workers than were hoped for. No order may be under way.
    pub fn replace_workers(&mut self, workers: usize) {
        self.coordinator.replace_workers(workers);
    }

    /// Notes that the workers have died, and returns whether to start again with new ones.
    pub fn survives_loss_of_workers(&mut self) -> bool {
        self.restarts += 1;
        self.restarts <= MOST_RESTARTS
    }

    /// The table that the host should put on the shelf next. Searching goes on meanwhile, where it can.
    pub fn wanted(&self) -> Option<&Table> {
        self.coordinator.wanted()
    }

    /// Notes that a table is on the shelf.
    pub fn table_ready(&mut self, name: &str) {
        self.coordinator.table_ready(name);
    }

    /// What `worker` should do next, `seconds` into the search; `None` if nothing, until another report or table comes.
    pub fn order(&mut self, worker: usize, seconds: f64) -> Option<Order> {
        self.coordinator.order(worker, seconds)
    }

    pub fn report(&mut self, worker: usize, report: Report) {
        self.coordinator.report(worker, report);
    }

    /// The length of the best answer so far.
    pub fn length(&self) -> Option<u32> {
        self.coordinator.bounds().upper
    }

    /// Whether the solvers have disagreed. No bound that this session has given is to be believed.
    pub fn is_contradicted(&self) -> bool {
        self.coordinator.is_contradicted()
    }

    /// Whether more work would change nothing.
    pub fn is_finished(&self) -> bool {
        self.coordinator.is_finished()
    }

    /// The answer after `seconds` of searching, with what is being done about it.
    pub fn progress(&self, seconds: f64) -> Answer {
        let larger = &self.ladder[self.rung + 1..];
        self.coordinator.progress(seconds, |seconds_left, workers| {
            Outlook::new(seconds_left, self.plan(), larger, workers)
        })
    }

    /// Saves the search and gives its last answer. Without a `failure`, an unfinished search has run out of time
    /// or been asked to stop.
    pub fn conclude(&mut self, store: &dyn Store, seconds: f64, failure: Option<Halt>) -> Answer {
        self.save_at_end(store, seconds);
        let halt = failure.unwrap_or_else(|| Halt::after(seconds, self.problem().time_limit));
        self.coordinator.conclude(seconds, halt)
    }
}
