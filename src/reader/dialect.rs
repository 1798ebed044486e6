//! What the reader asks of each puzzle.

use super::{Candidate, Context, Entry, Parsed};
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use super::{ReadOptions, Reading};
use crate::family::{Fault, Size};
use crate::puzzles::Draft;
use crate::text::TextError;
use crate::text::outline::Part;

/// How one kind of puzzle is written. Each draft and candidate that it is given is of its own kind.
pub trait Dialect {
    /// Runs its recognisers, through [`parse`](super::parse).
    fn read(&self, text: &str, context: Context) -> Parsed;

    /// A link to another site that shows this puzzle. `None` for a link to anywhere else.
    fn open_viewer(&self, address: &str) -> Option<Result<Candidate, Fault>>;

    /// The position that lines of moves lead to. They are slices of `source`.
    fn scrambled(&self, lines: &[&str], source: &str, context: Context) -> Parsed;

    /// Refuses entries that the words round them show to be something else.
    fn check_entries(&self, entries: &[Entry], parts: &[Part], text: &str) -> Result<(), TextError>;

    /// Joins each solution to its puzzle.
    fn gather<'a>(&self, entries: Vec<Entry<'a>>) -> Vec<Entry<'a>>;

    /// What starts and goals come to, where this puzzle has its own rule for them.
    fn pair(&self, starts: &[&Entry], goals: &[&Entry]) -> Option<Parsed>;

    /// Makes the start of `goal` the goal of `start`. Their sizes agree.
    fn aim(&self, start: &mut Candidate, goal: &Candidate) -> Result<(), Fault>;

    /// `start` with the goal of that name, which may speak of the start's own colours.
    fn aim_by_name(&self, start: &Candidate, name: &str) -> Option<Draft> {
        start.draft.with_named_goal(name)
    }

    /// Of the readings of a goal's text, the one that the way its start is written points to.
    fn likeliest_goal<'a>(&self, _start: &Candidate, _goals: &[&'a Candidate]) -> Option<&'a Candidate> {
        None
    }

    /// `name` is in small letters, with hyphens.
    fn has_goal_named(&self, name: &str) -> bool;

    /// Whether a goal that cannot be read was meant as a name, and not as a position.
    fn is_meant_as_name(&self, goal: &str) -> bool;

    /// Whether the canonical text is short enough to tell one entry of a list from another.
    fn has_short_text(&self) -> bool;

    /// `None` for a puzzle that comes in one size.
    fn check_size(&self, size: Size) -> Option<Result<(), Fault>>;

    /// The puzzle with the most is tried first, and gives the error if none fits.
    fn evidence(&self, text: &str) -> Evidence;

    /// Whether a text that is a real puzzle of another kind may still be a faulty one of this kind.
    fn may_be_mistaken(&self, text: &str, size: Option<Size>) -> bool;

    /// Whether a faulty draft is so near to a real one that the text must be of this kind.
    fn is_nearly_real(&self, draft: &Draft, fault: &Fault) -> bool;

    /// The part of a batch's line that holds the puzzle.
    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn own_columns<'a>(&self, line: &'a str) -> &'a str;

    /// Whether a batch's line could be one row of a position.
    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn may_be_row(&self, line: &str, options: &ReadOptions) -> bool;

    /// The one position that the first of these rows make together, and how many it takes.
    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn read_rows(&self, rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)>;
}

/// How much a text looks like a puzzle at a glance, least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// So many tiles' worth of its signs.
    Signs(usize),
    /// Its signs and no words.
    NothingElse,
    /// One of its forms, though in signs that another puzzle uses.
    Form,
}
