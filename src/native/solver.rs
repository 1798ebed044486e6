//! The library's way in: one call that takes a puzzle to its answer.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, RwLock};

use super::Folder;
use super::run::Run;
use crate::family::{Options, Table};
use crate::puzzle::Draft;
use crate::request;
use crate::solve::Answer;
use crate::table::Shelf;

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
    /// Each search holds this for reading.
    pub(super) searches: RwLock<()>,
    stop: Arc<AtomicBool>,
    pub(super) has_lacked_threads: AtomicBool,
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
            searches: RwLock::default(),
            stop: Arc::default(),
            has_lacked_threads: false.into(),
        }
    }

    /// With one thread, node counts are the same on every run. Fewer are used if the system refuses more.
    pub fn with_threads(self, threads: NonZero<usize>) -> Solver {
        Solver { threads: threads.get(), ..self }
    }

    /// Keeps tables in this folder between runs, and any search that takes over two seconds, for the next search of
    /// that puzzle to go on from. [`Options::afresh`] leaves saved searches alone.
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
        match request::problem(puzzle, options) {
            Ok(problem) => Run::solve(self, problem, &[], observe),
            Err(answer) => *answer,
        }
    }

    pub(super) fn is_at_hand(&self, table: &Table) -> bool {
        self.shelf.get(&table.name).is_some()
            || self.folder.as_ref().is_some_and(|folder| folder.holds(table))
    }
}
