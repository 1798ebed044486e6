//! Claims runs of rows as boards that may have missing cells, twins, or cells that do not matter.
//!
//! Almost any rectangle with one blank is such a board, so no run is taken merely because it would make one. Only the
//! layout says where a board ends, and a slip shows in the start and the goal not matching.

use super::boards::{block_length, run};
use super::cells::{Row, Table, words};
use super::{Claim, Grid, grid, list};
use crate::text::Unread;
use crate::text::arbiter::{Fit, Sense};
use crate::text::outline::PartKind;
use crate::text::words::has_language;
use crate::tiles::{Cell, OddBoard, Shape};

/// A shorter line may as well be a row as a whole board.
const SHORTEST_LIST: usize = 9;

pub(super) fn recognise<'a>(table: &Table<'a>, at: usize) -> Vec<Claim<'a>> {
    let run = run(table, at);
    let rows: Vec<Row> = run.iter().map(|&row| table.rows[row].clone()).collect();
    let read = |rows: &[Row]| grid::read(rows, table.size, table);
    let claim = |length: usize| {
        let outcome = read(&rows[..length]);
        let is_word = length == 1 && matches!(table.filled(at)[..], [word] if has_language(word));
        let fit = match &outcome {
            // `blank-last` would be a list of letters, with its blank.
            _ if is_word => Fit::Flawed(1),
            Ok(found) if found.start.is_odd_board() => Fit::Real,
            Ok(_) => Fit::Flawed(1),
            Err(Unread::Ambiguous { .. }) => Fit::Real,
            Err(_) if table.parts[..at].last().is_some_and(|above| above.is_data()) => Fit::Stray,
            Err(_) => Fit::Broken,
        };
        Claim::new(at..run[length - 1] + 1, fit, Sense::Position(outcome))
    };
    let is_whole = || is_half_of_text(table, &run) && read(&rows).is_ok_and(|it| it.start.is_odd_board());
    let block = own_line(table, &run).unwrap_or_else(|| match block_length(table, &run) {
        // A stray blank line may part a board that a label or an arrow ends.
        block if block < run.len() && is_whole() => run.len(),
        block => block,
    });
    // A list may get its shape later.
    let side = |rows: &[Row]| match read(rows) {
        Ok(found) => Some(found.start),
        Err(Unread::Ambiguous { mut choices, .. }) => choices.pop().map(|(_, found)| found.start),
        Err(Unread::Error(_)) => None,
    };
    let halves = || Some([side(&rows[..block / 2])?, side(&rows[block / 2..block])?]);
    let is_alone = is_alone(table, at..run[block - 1] + 1);
    if block.is_multiple_of(2) && is_alone && halves().is_some_and(|[start, goal]| is_pair(&start, &goal)) {
        return vec![claim(block / 2)];
    }
    vec![claim(block)]
}

/// How many rows the first line has, if they are a whole board.
fn own_line(table: &Table, run: &[usize]) -> Option<usize> {
    let (line, cells) = (table.parts[run[0]].line, table.filled(run[0]));
    let rows =
        run[..block_length(table, run)].iter().take_while(|&&row| table.parts[row].line == line).count();
    let count = if let [word] = cells[..] { word.chars().count() } else { cells.len() };
    let is_list = count >= SHORTEST_LIST && list::shape(count, table.size).is_some();
    let follows_arrow = table.parts[..run[0]]
        .last()
        .is_some_and(|before| before.kind == PartKind::Arrow && before.line == line);
    (rows > 1 || (is_list && follows_arrow)).then_some(rows)
}

/// Whether the text has as many more rows like these, for the other of a start and a goal.
fn is_half_of_text(table: &Table, run: &[usize]) -> bool {
    let width = table.filled(run[0]).len();
    let alike = (0..table.parts.len()).filter(|&row| table.filled(row).len() == width);
    alike.take(2 * run.len() + 1).count() == 2 * run.len()
}

/// Whether the text has no other position, so that these parts may hold both the start and the goal.
pub(super) fn is_alone(table: &Table, parts: std::ops::Range<usize>) -> bool {
    let width = table.filled(parts.start).len();
    !table.is_goal
        && (0..table.parts.len()).all(|row| parts.contains(&row) || table.filled(row).len() != width)
}

/// Whether the goal asks for tiles, and only for those that the start has.
pub(super) fn is_pair(start: &Grid, goal: &Grid) -> bool {
    start.shape == goal.shape
        && goal.cells.iter().any(|cell| cell.tile().is_some())
        && OddBoard::pair(start.shape, &start.cells, &goal.cells).is_ok()
}

/// Whether a line of signs is a row, though it looks like a rule. `above` is the row before it.
pub(super) fn is_row_of_signs(line: &str, above: Option<&Row>) -> bool {
    let cells = Vec::from_iter(words(line).take(2 * Shape::MAX_SIDE));
    let is_in_columns = line.trim_matches(' ').contains([',', ';', '|', '\t']);
    let has = |sign: char| cells.iter().any(|cell| cell.contains(sign));
    let is_spaced =
        (cells.len() > 1 || is_in_columns) && cells.iter().all(|cell| cell.len() == 1 || *cell == "-1");
    let blanks = cells.iter().map(|cell| cell.matches(['_', '.', '*', '-']).count()).sum::<usize>();
    let is_as_wide =
        above.is_some_and(|row| row.iter().filter(|cell| !cell.is_empty()).count() == cells.len());
    has('?') || (has('=') && ((blanks == 1 && !has('+')) || (is_spaced && (is_as_wide || is_in_columns))))
}

/// Whether some cell is `=`, or several are `?`. One `?` may be the blank.
pub(super) fn has_signs(table: &Table) -> bool {
    let count = |sign: Cell| {
        let sign = sign.to_string();
        table.rows.iter().flatten().map(|cell| cell.matches(&sign).count()).sum::<usize>()
    };
    count(Cell::Missing) > 0 || count(Cell::Any) > 1
}
