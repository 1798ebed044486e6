//! Claims runs of rows as boards.

use std::collections::BTreeSet;

use super::cells::{Row, Table};
use super::say;
use super::{Claim, Grid, grid, odd};
use crate::text::arbiter::{Fit, Sense};
use crate::text::outline::{PartKind, is_passable};
use crate::text::words::has_language;
use crate::text::{self, Outcome, Unread};
use crate::tiles::Shape;

/// Enough for a list with one tile a line that is just over the limit.
const MOST_ROWS: usize = 300;

/// Every run from `at` that is a real board. If the block of rows is none, it is claimed too, for its fault.
pub(super) fn recognise<'a>(table: &Table<'a>, at: usize) -> Vec<Claim<'a>> {
    let run = run(table, at);
    let rows: Vec<Row> = run.iter().map(|&row| table.rows[row].clone()).collect();
    let width = table.filled(at).len();
    let block = block_length(table, &run);
    let is_column = |length: usize| run[..length].iter().all(|&row| table.filled(row).len() == 1);
    let is_square = |length: usize| {
        length.isqrt().pow(2) == length || table.size.is_some_and(|size| size.cells() == length)
    };
    // Of two boards with no line between them, either may be the faulty one.
    let is_likely = |length: usize| {
        length == block
            || (length < block && (length == width || 2 * length == block || (length == 1 && width >= 9)))
    };
    let different = without_repeats(&rows);
    let may_be_real = |length: usize| {
        length <= different && (length <= Shape::MAX_SIDE || (is_square(length) && is_column(length)))
    };
    let lengths = (1..=run.len()).filter(|&length| is_likely(length) || may_be_real(length));
    let claim = |length: usize| {
        let outcome = grid::read(&rows[..length], table.size, table);
        let fit = match &outcome {
            // The first few tiles of a column may be a smaller board by chance.
            Err(Unread::Ambiguous { .. }) if length != block && length > 1 => return None,
            Ok(_) if lost_its_blank(table, &run[..length], &rows[..length]) => {
                return None;
            }
            Ok(found) if found.start.is_board() && length > block => Fit::Beside,
            Ok(found) if found.start.is_board() => Fit::Real,
            // One number over the rows is likelier to be a count than a row that is short.
            Err(Unread::Ambiguous { .. }) if width == 1 && !is_column(length) => Fit::Skipped,
            Err(Unread::Ambiguous { .. }) => Fit::Real,
            Ok(found) if is_likely(length) => Fit::Flawed(found.start.wrong_tiles()),
            Err(_) if length == block => {
                if table.parts[..at].last().is_some_and(|above| above.is_data()) {
                    Fit::Stray
                } else {
                    Fit::Broken
                }
            }
            _ => return None,
        };
        Some(Claim::new(at..run[length - 1] + 1, fit, Sense::Position(outcome)))
    };
    lengths.filter_map(claim).collect()
}

/// How many rows come before the first that repeats a cell.
fn without_repeats(rows: &[Row]) -> usize {
    let mut seen = BTreeSet::new();
    rows.iter().take_while(|row| row.iter().all(|cell| cell.is_empty() || seen.insert(*cell))).count()
}

/// Whether the blank is missing only because its `#` was taken for a comment, as in `3 # 5`.
fn lost_its_blank(table: &Table, run: &[usize], rows: &[Row]) -> bool {
    let may_hold_cells = |&row: &usize| {
        let comment = table.parts.get(row + 1).filter(|next| {
            next.text
                .strip_prefix('#')
                .is_some_and(|rest| !rest.split_whitespace().next().is_some_and(has_language))
        });
        let is_short = rows.iter().any(|other| other.len() > table.rows[row].len());
        comment.is_some_and(|comment| is_short || comment.line > table.parts[row].line)
    };
    !grid::has_blank(rows) && run.iter().any(may_hold_cells)
}

/// The rows from `at` on that one board could fill.
pub(super) fn run(table: &Table, at: usize) -> Vec<usize> {
    let parts = table.parts.iter().enumerate().skip(at).take(4 * MOST_ROWS);
    let reachable = parts.take_while(|(_, part)| part.is_data() || is_passable(part));
    let most = if table.filled(at).len() > 1 { 3 * Shape::MAX_SIDE } else { MOST_ROWS };
    reachable.filter(|(_, part)| part.is_data()).map(|(row, _)| row).take(most).collect()
}

/// How many rows of `run` are set out alike: with nothing between them, or each after a blank line or a label.
pub(super) fn block_length(table: &Table, run: &[usize]) -> usize {
    let is_parted =
        |pair: &[usize]| table.parts[pair[0] + 1..pair[1]].iter().any(|part| part.kind != PartKind::Comment);
    let is_list = table.filled(run[0]).len() >= 9 || table.filled(run[0]).iter().any(|word| word.len() >= 9);
    let is_spaced = run.get(..2).is_some_and(is_parted) && !is_list;
    1 + run.windows(2).take_while(|pair| is_parted(pair) == is_spaced).count()
}

/// Two boards that share their lines, perhaps with an arrow between them.
pub(super) fn side_by_side<'a>(table: &Table<'a>, at: usize) -> Vec<Claim<'a>> {
    let mut claims = Vec::new();
    let rest = &table.parts[at..table.parts.len().min(at + 4 * Shape::MAX_SIDE)];
    let (mut lines, mut end, mut has_arrow) = (Vec::<Row>::new(), at, false);
    for line in
        rest.chunk_by(|a, b| a.line == b.line).take_while(|line| line[0].is_data()).take(Shape::MAX_SIDE)
    {
        let row: Row = (end..end + line.len()).flat_map(|part| table.rows[part].clone()).collect();
        has_arrow |= line.iter().any(|part| part.kind == PartKind::Arrow);
        end += line.len();
        let Some(row) = without_gutter(row) else { break };
        lines.push(row);
        // Half of one odd board may well look like another.
        let is_meant = |[left, right]: &[text::Found<Grid>; 2]| {
            !table.is_odd
                || has_arrow
                || (odd::is_alone(table, at..end) && odd::is_pair(&left.start, &right.start))
        };
        if let Some(boards) = halves(table, &lines).filter(is_meant) {
            claims.push(Claim::new(
                at..end,
                Fit::Real,
                Sense::Position(text::side_by_side(say::two_boards(), boards, has_arrow)),
            ));
        }
    }
    // So may its first rows.
    claims.split_off(if table.is_odd { claims.len().saturating_sub(1) } else { 0 })
}

/// A row without the empty columns between its two halves.
fn without_gutter(mut row: Row) -> Option<Row> {
    if row.iter().filter(|cell| !cell.is_empty()).count() % 2 == 0 {
        row.retain(|cell| !cell.is_empty());
    } else if row.len() % 2 == 1 && row[row.len() / 2].is_empty() {
        row.remove(row.len() / 2);
    }
    Some(row).filter(|row| row.len() % 2 == 0 && !row.is_empty())
}

fn halves(table: &Table, lines: &[Row]) -> Option<[text::Found<Grid>; 2]> {
    let half = |side: usize| -> Outcome<Grid> {
        let rows: Vec<Row> =
            lines.iter().map(|row| row[side * row.len() / 2..][..row.len() / 2].to_vec()).collect();
        grid::read(&rows, None, table)
    };
    let real = |side: usize| {
        half(side).ok().filter(|found| found.start.suits(table) && found.start.shape.rows() == lines.len())
    };
    Some([real(0)?, real(1)?])
}
