//! The tiles' answers to the reader.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use super::batch;
use super::notation::are_directions;
use super::read::{self, Grid, Setting, hashes_as_blanks, may_be_side};
use super::{pairs, rivals, slides};
use crate::family::{Fault, Size};
use crate::puzzles::{Draft, Registered};
use crate::reader::{Candidate, Context, Dialect, Entry, Evidence, Parsed, Refusal, of_outcome, parse};
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use crate::reader::{ReadOptions, Reading};
use crate::text::outline::Part;
use crate::text::words::{has_language, numbers, words};
use crate::text::{Found, Outcome, TextError};
use crate::tiles::family::TilesDraft;
use crate::tiles::rules::check;
use crate::tiles::rules::goal::NamedGoal;
use crate::tiles::{Board, Cell, Shape};

pub struct TilesDialect;

impl Dialect for TilesDialect {
    fn read(&self, text: &str, context: Context) -> Parsed {
        let shape = context.size.and_then(|Size { rows, cols }| Shape::new(rows, cols).ok());
        let read = |is_odd| {
            let setting = Setting { size: shape, is_odd, is_goal: context.is_goal };
            let read = |text: &str| {
                parse(text, context, |text, parts, skips| read::read(text, parts, setting, skips), candidate)
            };
            // As a comment, the blank in `# 7 8` would take the rest of its line with it, and might leave a smaller
            // board, or one without its goal.
            let respelled = hashes_as_blanks(text).into_iter().map(|text| read(&text));
            respelled.fold(read(text), |best, other| if is_fuller(&other, &best) { other } else { best })
        };
        rivals::choose(text, context, read(false), || read(true))
    }

    fn open_viewer(&self, _: &str) -> Option<Result<Candidate, Fault>> {
        None
    }

    fn scrambled(&self, lines: &[&str], _: &str, context: Context) -> Parsed {
        slides::scrambled(lines, context)
    }

    /// The recognisers have held each board to the words round it.
    fn check_entries(&self, _: &[Entry], _: &[Part], _: &str) -> Result<(), TextError> {
        Ok(())
    }

    fn gather<'a>(&self, entries: Vec<Entry<'a>>) -> Vec<Entry<'a>> {
        slides::gather(entries)
    }

    fn pair(&self, starts: &[&Entry], goals: &[&Entry]) -> Option<Parsed> {
        let ([first, second], []) = (starts, goals) else { return None };
        pairs::start_and_goal(first, second)
    }

    fn aim(&self, start: &mut Candidate, goal: &Candidate) -> Result<(), Fault> {
        start.draft = TilesDraft { goal: tiles(&goal.draft).start, ..tiles(&start.draft) }.into();
        Ok(())
    }

    fn has_goal_named(&self, name: &str) -> bool {
        name.parse::<NamedGoal>().is_ok()
    }

    fn is_meant_as_name(&self, goal: &str) -> bool {
        goal.trim().chars().all(|c| c.is_alphabetic() || c == '-') && has_language(goal)
    }

    fn has_short_text(&self) -> bool {
        true
    }

    fn check_size(&self, Size { rows, cols }: Size) -> Option<Result<(), Fault>> {
        Some(check::shape(rows, cols).map(drop))
    }

    fn evidence(&self, text: &str) -> Evidence {
        match numbers(text).count() {
            1.. if words(text).next().is_none() => Evidence::NothingElse,
            count => Evidence::Signs(count),
        }
    }

    /// Slides are moves of a cube too.
    fn may_be_mistaken(&self, text: &str, size: Option<Size>) -> bool {
        size.is_some() || (!text.contains('\'') && are_directions(text))
    }

    fn is_nearly_real(&self, draft: &Draft, fault: &Fault) -> bool {
        3 * fault.marks.len() < tiles(draft).start.len()
    }

    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn own_columns<'a>(&self, line: &'a str) -> &'a str {
        line
    }

    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn may_be_row(&self, line: &str, options: &ReadOptions) -> bool {
        batch::may_be_row(line, options)
    }

    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn read_rows(&self, rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)> {
        batch::read_grid(rows, options)
    }
}

pub(super) fn tiles(draft: &Draft) -> TilesDraft {
    TilesDraft::of(draft).expect("it was read as a board")
}

fn candidate(outcome: Outcome<Grid>, text: &str) -> Parsed {
    of_outcome(outcome, text, |Found { start, goal, read_as, remarks }| {
        let usual = Cell::of_tiles(Board::blank_last(start.shape).tiles());
        let goal_cells = goal.as_ref().map_or(&usual, |goal| &goal.cells);
        let draft = TilesDraft::of_cells(start.shape, &start.cells, goal_cells);
        Candidate {
            remarks,
            has_own_goal: goal.is_some(),
            is_listed: start.is_numbered,
            ..Candidate::new(draft.into(), read_as)
        }
    })
}

/// Whether taking more `#` for blanks gave larger boards.
fn is_fuller(other: &Parsed, best: &Parsed) -> bool {
    let cells = |board: &Candidate| {
        let TilesDraft { start, goal, .. } = tiles(&board.draft);
        (may_be_side(&start) && may_be_side(&goal)).then_some(start.len())
    };
    let extent = |parsed: &Parsed| match parsed {
        Ok(board) => (cells(board), true),
        Err(Refusal::Question(question)) => {
            (question.choices.iter().map(|(_, board)| cells(board)).min().flatten(), false)
        }
        Err(Refusal::Fault(_)) => (None, false),
    };
    match (extent(other), extent(best)) {
        ((None, _), _) => false,
        (question @ (_, false), best) => question >= best,
        (other, best) => other > best,
    }
}
