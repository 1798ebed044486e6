//! The recognisers of a board's forms: rows, lists, two boards side by side, sizes and slides.
//!
//! A board has each tile once, which a wrong reading almost never gives. So every run of rows that makes a real
//! board is claimed, and the arbiter finds the runs that leave nothing over.

mod beside;
mod boards;
mod brackets;
mod cells;
mod gap;
mod grid;
mod hashes;
mod list;
mod run_together;
pub(crate) mod say;
mod size_line;
mod sizes;
mod values;
mod whole;

use cells::Table;
pub(crate) use grid::Grid;
pub(crate) use hashes::hashes_as_blanks;

use crate::text::arbiter::{self, Covers, arbitrate};
use crate::text::outline::Part;
use crate::tiles::Shape;

type Claim<'a> = arbiter::Claim<'a, Grid>;

/// Accounts for an outline as boards and what is beside them. `size` shapes a flat list, and nothing else. With
/// `skips_titles` off, a word that could be a board in letters is read as one.
pub(crate) fn read<'a>(
    text: &'a str,
    outline: &[Part<'a>],
    size: Option<Shape>,
    skips_titles: bool,
) -> Covers<'a, Grid> {
    let table = Table::of(text, outline, size);
    let mut covers = arbitrate(&table.parts, |at| {
        if !table.parts[at].is_data() {
            return Vec::new();
        }
        if let Some(measure) = beside::measure(&table, at) {
            return vec![measure];
        }
        let mut claims = boards::recognise(&table, at);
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
