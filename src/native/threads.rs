//! Runs searches and builds on as many threads as will start, down to the calling thread alone.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, OnceLock};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use super::room;
use crate::solve::{Session, Worker};
use crate::table::{Build, BuildStep, Built, Shelf};

/// How long a worker with nothing to do waits before it looks at the clock again.
const PATIENCE: Duration = Duration::from_millis(10);
const POISONED: &str = "another worker panicked";

/// Searches until the session is finished or wants a table, `keep_going` says no, or `watch` does.
/// `watch` is called on this thread, after each of its orders. Workers that get no thread are dropped.
pub fn search(
    session: &mut Session,
    workers: &mut Vec<Worker>,
    shelf: &Shelf,
    clock: &(dyn Fn() -> f64 + Sync),
    keep_going: &(dyn Fn() -> bool + Sync),
    watch: &mut dyn FnMut(&mut Session) -> bool,
) {
    let problem = session.problem().clone();
    let (desk, reported) = (Mutex::new(session), Condvar::new());
    let is_open = AtomicBool::new(true);
    let close = || is_open.store(false, Ordering::Relaxed);
    let go_on = || is_open.load(Ordering::Relaxed) && keep_going();
    let work = |index: usize, worker: &mut Worker, watch: &mut dyn FnMut(&mut Session) -> bool| {
        let _closes_on_leaving = OnDrop(&close);
        let mut session = desk.lock().expect(POISONED);
        while go_on() && !session.is_finished() && session.wanted().is_none() && watch(&mut session) {
            let Some(order) = session.order(index, clock()) else {
                session = reported.wait_timeout(session, PATIENCE).expect(POISONED).0;
                continue;
            };
            drop(session);
            let began = Instant::now();
            let mut report = worker.run(&problem, &order, shelf, &mut &go_on);
            report.seconds = began.elapsed().as_secs_f64();
            session = desk.lock().expect(POISONED);
            session.report(index, report);
            reported.notify_all();
        }
    };
    let (first, others) = workers.split_first_mut().expect("there is at least one worker");
    let running = thread::scope(|scope| {
        // Each worker has its own share of the search, so none may begin until it is known how many there are.
        let mut session = desk.lock().expect(POISONED);
        let tasks = others.iter_mut().enumerate();
        let wanted = tasks.len();
        let started =
            start(scope, tasks.map(|(index, worker)| move || work(index + 1, worker, &mut |_| true)));
        if started < wanted {
            session.replace_workers(started + 1);
        }
        drop(session);
        work(0, first, watch);
        reported.notify_all();
        started + 1
    });
    workers.truncate(running);
}

/// Builds on up to `threads` threads, unless `keep_going` says no first. `watch` is told the progress.
pub fn build(
    build: &Build,
    threads: usize,
    keep_going: &(dyn Fn() -> bool + Sync),
    watch: &mut dyn FnMut(f32),
) -> Option<Built> {
    let (result, is_over) = (Mutex::new(None), OnceLock::new());
    let work = |watch: &mut dyn FnMut(f32)| {
        let _ends_on_leaving = OnDrop(&|| _ = is_over.set(()));
        while is_over.get().is_none() && keep_going() {
            match build.step() {
                BuildStep::Worked => watch(build.progress()),
                BuildStep::Idle => thread::sleep(Duration::from_micros(50)),
                BuildStep::Finished(built) => return *result.lock().expect(POISONED) = Some(built),
            }
        }
    };
    thread::scope(|scope| {
        start(scope, (1..threads).map(|_| || work(&mut |_| ())));
        work(watch);
    });
    result.into_inner().expect(POISONED)
}

/// Starts a thread for each task until the system refuses one, and returns how many it started.
fn start<'scope>(
    scope: &'scope Scope<'scope, '_>,
    tasks: impl ExactSizeIterator<Item: FnOnce() + Send + 'scope>,
) -> usize {
    let affordable = room::for_threads(tasks.len());
    tasks.take(affordable).map_while(|task| thread::Builder::new().spawn_scoped(scope, task).ok()).count()
}

/// When one thread leaves, for whatever reason, the others must not wait for it.
struct OnDrop<'a>(&'a dyn Fn());

impl Drop for OnDrop<'_> {
    fn drop(&mut self) {
        self.0();
    }
}
