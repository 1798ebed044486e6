//! The recognisers of a board's forms: rows, lists, two boards side by side, sizes and slides.
//!
//! A board has each tile once, which a wrong reading almost never gives. So every run of rows that makes a real
//! board is claimed, and the arbiter finds the runs that leave nothing over. [`odd`] boards get a reading of their own.

mod beside;
mod boards;
mod brackets;
mod cells;
mod gap;
mod grid;
mod hashes;
mod list;
mod odd;
mod run_together;
pub(crate) mod say;
mod size_line;
mod sizes;
mod values;
mod whole;

use cells::Table;
pub(crate) use grid::{Grid, may_be_side};
pub(crate) use hashes::hashes_as_blanks;

use crate::text::Source;
use crate::text::arbiter::{self, Covers, arbitrate};
use crate::text::outline::{Part, outline};
use crate::tiles::Shape;

type Claim<'a> = arbiter::Claim<'a, Grid>;

/// How a text is to be read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Setting {
    /// It shapes a flat list, and nothing else.
    pub size: Option<Shape>,
    /// Whether `=` is a missing cell, `?` any tile, and a repeated number a twin.
    pub is_odd: bool,
    /// Whether the text is a goal alone.
    pub is_goal: bool,
}

/// Accounts for an outline as boards and what is beside them. With `skips_titles` off, a word that could be a board
/// in letters is read as one.
pub(crate) fn read<'a>(
    text: &'a str,
    outline: &[Part<'a>],
    setting: Setting,
    skips_titles: bool,
) -> Covers<'a, Grid> {
    let table = Table::of(text, outline, setting);
    let mut covers = arbitrate(&table.parts, |at| {
        if !table.parts[at].is_data() {
            return Vec::new();
        }
        if let Some(measure) = beside::measure(&table, at) {
            return vec![measure];
        }
        let mut claims =
            if table.is_odd { odd::recognise(&table, at) } else { boards::recognise(&table, at) };
        claims.extend(boards::side_by_side(&table, at));
        claims.extend(size_line::recognise(&table, at));
        claims.extend(beside::recognise(&table, at, skips_titles));
        claims
    });
    for cover in &mut covers.covers {
        sizes::apply(&table, cover);
        whole::check(&table, cover);
    }
    covers
}

/// Whether the text has cells that only an odd board has.
pub(crate) fn has_signs(text: &str) -> bool {
    let (source, setting) = (Source::of(text), Setting { is_odd: true, ..Setting::default() });
    outline(&source).is_ok_and(|parts| odd::has_signs(&Table::of(&source.text, &parts, setting)))
}
