//! Runs searches and builds on threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::solve::{Coordinator, Shelf, Worker};
use crate::table::{Build, BuildStep, Built};

/// How long a worker with nothing to do waits before it looks at the clock again.
const PATIENCE: Duration = Duration::from_millis(10);
const POISONED: &str = "another worker panicked";

/// Searches until the coordinator is finished or wants a table, `keep_going` says no, or `watch` does.
/// `watch` is called on this thread, after each of its orders.
pub fn search(
    coordinator: &mut Coordinator,
    workers: &mut [Worker],
    shelf: &Shelf,
    keep_going: &(dyn Fn() -> bool + Sync),
    watch: &mut dyn FnMut(&Coordinator) -> bool,
) {
    let (desk, reported) = (Mutex::new(coordinator), Condvar::new());
    let is_open = AtomicBool::new(true);
    let close = || is_open.store(false, Ordering::Relaxed);
    let go_on = || is_open.load(Ordering::Relaxed) && keep_going();
    let work = |index: usize, worker: &mut Worker, watch: &mut dyn FnMut(&Coordinator) -> bool| {
        let _closes_on_leaving = OnDrop(&close);
        let mut coordinator = desk.lock().expect(POISONED);
        while go_on() && !coordinator.is_finished() && coordinator.wanted().is_none() && watch(&coordinator) {
            let Some(order) = coordinator.order(index) else {
                coordinator = reported.wait_timeout(coordinator, PATIENCE).expect(POISONED).0;
                continue;
            };
            drop(coordinator);
            let began = Instant::now();
            let mut report = worker.run(&order, shelf, &mut &go_on);
            report.seconds = began.elapsed().as_secs_f64();
            coordinator = desk.lock().expect(POISONED);
            coordinator.report(index, report);
            reported.notify_all();
        }
    };
    let (first, others) = workers.split_first_mut().expect("there is at least one worker");
    thread::scope(|scope| {
        for (index, worker) in (1..).zip(others) {
            scope.spawn(move || work(index, worker, &mut |_| true));
        }
        work(0, first, watch);
        reported.notify_all();
    });
}

/// Builds on `threads` threads, unless `keep_going` says no first. `watch` is told the progress.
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
        for _ in 1..threads {
            scope.spawn(|| work(&mut |_| ()));
        }
        work(watch);
    });
    result.into_inner().expect(POISONED)
}

/// When one thread leaves, for whatever reason, the others must not wait for it.
struct OnDrop<'a>(&'a dyn Fn());

impl Drop for OnDrop<'_> {
    fn drop(&mut self) {
        self.0();
    }
}
