//! A host with no threads and no clock.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Mutex;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::family::manifest::Manifest;
use crate::family::{Shard, Table};
use crate::puzzles::solving::table_named;
use crate::solve::order::Work;
use crate::solve::saved::Store;
use crate::solve::{Answer, Order, Problem, Report, Session, Worker};
use crate::table::{Shelf, build_alone, file};

static SHELF: Shelf = Shelf::new();

/// Builds each table once for all tests, and checks the project's own against the manifest.
pub fn shelve(table: &Table) {
    static TURN: Mutex<()> = Mutex::new(());
    table.source.iter().for_each(shelve);
    let _turn = TURN.lock().unwrap();
    if SHELF.get(&table.name).is_none() {
        let built = build_alone((table.recipe)(&SHELF).unwrap());
        if table_named(&table.name).is_some() {
            assert_eq!(file::checksum(&built.words), Manifest::released().checksum(table), "{table}");
            assert_eq!(built.depth_counts, Manifest::released().entry(table).depth_counts, "{table}");
        }
        SHELF.put(&table.name, built.words);
    }
}

#[derive(Clone, Default)]
pub struct MemoryStore(pub RefCell<BTreeMap<String, String>>);

impl Store for MemoryStore {
    fn get(&self, name: &str) -> Option<String> {
        self.0.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(name.to_owned(), text.to_owned());
        true
    }

    fn remove(&self, name: &str) {
        self.0.borrow_mut().remove(name);
    }

    fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

/// Workers take orders together and report in a random order, each after at most `slices` slices.
pub struct Host {
    pub session: Session,
    /// Every order so far.
    pub orders: Vec<Order>,
    /// Every shard that has been reported finished.
    pub finished: Vec<Shard>,
    workers: Vec<Worker>,
    reports: Vec<Option<Report>>,
    slices: u32,
    rng: Pcg64,
}

impl Host {
    pub fn new(problem: Problem, workers: usize, slices: u32) -> Host {
        Host::resuming(problem, &MemoryStore::default(), workers, slices)
    }

    pub fn resuming(problem: Problem, store: &dyn Store, workers: usize, slices: u32) -> Host {
        let mut session = Session::new(problem);
        session.resume(store, None, &[]);
        session.choose(|_| false);
        let (orders, finished, rng) = (vec![], vec![], Pcg64::seed_from_u64(5));
        let mut host = Host { session, orders, finished, workers: vec![], reports: vec![], slices, rng };
        host.start(workers);
        host
    }

    /// Loses the workers, and what they have not yet reported.
    pub fn start(&mut self, workers: usize) {
        self.session.start(workers);
        self.workers = (0..workers).map(|_| Worker::default()).collect();
        self.reports = vec![None; workers];
    }

    pub fn supply(&mut self) {
        while let Some(table) = self.session.wanted().cloned() {
            shelve(&table);
            self.session.table_ready(&table.name);
        }
    }

    /// Has a worker carry out its next order.
    pub fn work(&mut self, worker: usize) -> Option<Report> {
        let (order, mut slices) = (self.session.order(worker, 0.0)?, 1..self.slices);
        let report =
            self.workers[worker].run(self.session.problem(), &order, &SHELF, &mut || slices.next().is_some());
        self.orders.push(order);
        Some(report)
    }

    pub fn run_until(&mut self, is_enough: impl Fn(&Answer) -> bool) -> Answer {
        while !self.session.is_finished() && !is_enough(&self.session.progress(0.0)) {
            self.supply();
            let index = self.rng.random_range(0..self.workers.len());
            match self.reports[index].take() {
                Some(report) => {
                    self.finished.extend(report.finished.iter().map(|&(shard, _)| shard));
                    self.session.report(index, report);
                }
                None => self.reports[index] = self.work(index),
            }
        }
        Answer { activity: None, ..self.session.progress(0.0) }
    }

    pub fn run(&mut self) -> Answer {
        self.run_until(|_| false)
    }

    /// Every shard that has been dealt.
    pub fn dealt(&self) -> Vec<Shard> {
        let shards = |order: &Order| match &order.work {
            Work::Prove(shards) => shards.iter().collect(),
            _ => vec![],
        };
        self.orders.iter().flat_map(shards).collect()
    }
}

pub fn shelf_of(tables: &[Table]) -> Shelf {
    tables.iter().for_each(shelve);
    SHELF.only(&Vec::from_iter(tables.iter().map(|table| table.name.clone())))
}
