//! Holds each board to the sizes that its text states. They shape a list, and they show when a row was lost.

use super::cells::{Row, Table};
use super::say;
use super::size_line::{self, Size, crossed};
use super::values::number;
use super::{Claim, Grid, grid};
use crate::message::Message;
use crate::text::arbiter::Sense;
use crate::text::heading::mentions;
use crate::text::outline::{PartKind, label_before};
use crate::text::words::is_one_of;
use crate::text::{Found, TextError, quoted};
use crate::tiles::Shape;

const ROWS: &str = "rows height nrows nrow";
const COLUMNS: &str = "cols columns width ncols ncol";
const SIZES: &str = "size side n dim dimension dimensions shape reshape";

/// Whether the numbers after this label are a size.
pub(super) fn is_label(label: &str) -> bool {
    [ROWS, COLUMNS, SIZES].iter().any(|list| mentions(label, list))
}

pub(super) fn apply(table: &Table, cover: &mut [Claim]) {
    let boards: Vec<usize> =
        (0..cover.len()).filter(|&at| matches!(cover[at].sense, Sense::Position(_))).collect();
    let mut is_sized = vec![false; cover.len()];
    for at in 0..cover.len() {
        let Some(sizes) = stated(table, &cover[at]) else { continue };
        let part = table.parts[cover[at].parts.start];
        let is_numbers = matches!(cover[at].sense, Sense::Size);
        let is_size_line =
            is_numbers && !label_before(&table.parts, cover[at].parts.start).is_some_and(is_label);
        // A size under its own label may follow its board.
        let next = boards.get(boards.partition_point(|&board| board < at));
        let Some(&board) = next.or(boards.last().filter(|_| is_numbers && !is_size_line)) else {
            if is_size_line && !boards.is_empty() {
                cover[at].sense = refusal(part.text, say::left_over);
            }
            continue;
        };
        let shape = shape_of(&cover[board]);
        let mut sizes = sizes.into_iter().filter(|size| !is_sized[board] || shape == Some(size.shape));
        if let Some((mut found, size)) =
            sizes.find_map(|size| Some((shaped(table, &cover[board], size.shape)?, size)))
        {
            if is_size_line {
                found.read_as = say::after_size_line(found.read_as);
                found.remarks.extend(size.remark);
                found.goal = found.goal.or(size.goal);
            }
            (cover[board].sense, is_sized[board]) = (Sense::Position(Ok(found)), true);
            if is_numbers {
                cover[at].sense = Sense::Punctuation;
            }
            continue;
        }
        // A count of cases, or a board's number in a list, is no size. A comment may shape a list, but binds nothing.
        let is_count = is_size_line
            && (boards.len() > 1
                || (cover[at].parts.len() == 1 && table.filled(cover[at].parts.start) == ["1"]));
        if let Some(shape) = shape.filter(|_| !is_count && part.kind != PartKind::Comment) {
            cover[at].sense = refusal(part.text, |line| say::wrong_size(line, shape));
        }
    }
    // A list takes the shape of the other board of a pair.
    if let [first, second] = boards[..] {
        for (list, other) in
            [(second, first), (first, second)].into_iter().filter(|&(list, _)| !is_sized[list])
        {
            if let Some(found) = shape_of(&cover[other]).and_then(|shape| shaped(table, &cover[list], shape))
            {
                cover[list].sense = Sense::Position(Ok(found));
            }
        }
    }
}

fn refusal<'a>(text: &str, why: impl Fn(Message) -> Message) -> Sense<'a, Grid> {
    Sense::Position(Err(TextError::at(text.trim_start(), why(quoted(text))).into()))
}

/// The shapes that a claim allows, if it speaks of size.
fn stated(table: &Table, claim: &Claim) -> Option<Vec<Size>> {
    let at = claim.parts.start;
    let (part, label) = (table.parts[at], label_before(&table.parts, at).unwrap_or_default());
    let sides = || 2..=Shape::MAX_SIDE;
    let side = table.filled(at).first().and_then(|cell| number(cell)).unwrap_or(0);
    let shapes: Vec<Shape> = match claim.sense {
        Sense::Size if mentions(label, ROWS) && !mentions(label, COLUMNS) => {
            sides().flat_map(|cols| Shape::new(side, cols)).collect()
        }
        Sense::Size if mentions(label, COLUMNS) && !mentions(label, ROWS) => {
            sides().flat_map(|rows| Shape::new(rows, side)).collect()
        }
        Sense::Size => {
            let mut sizes = size_line::readings(table, claim.parts.clone());
            sizes.retain(|size| size.goal.is_none() || !is_label(label));
            return Some(sizes);
        }
        Sense::AsOutlined | Sense::Title if part.kind != PartKind::Link => in_words(part.text)?,
        _ => return None,
    };
    Some(shapes.into_iter().map(Size::of).collect())
}

/// `3x4`, `b[2][8]`, `2 rows of 8` or `15 puzzle`.
fn in_words(text: &str) -> Option<Vec<Shape>> {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric() && c != '×').filter(|word| !word.is_empty()).collect();
    let before = |nouns: &str| {
        words.windows(2).find(|pair| is_one_of(pair[1], nouns)).and_then(|pair| number(pair[0]))
    };
    let all = (2..=Shape::MAX_SIDE)
        .flat_map(|rows| (2..=Shape::MAX_SIDE).flat_map(move |cols| Shape::new(rows, cols)));
    let declared = text.split_once("][").and_then(|(rows, cols)| {
        Shape::new(number(rows.rsplit('[').next()?)?, number(cols.split(']').next()?)?).ok()
    });
    if let Some(shape) = words.iter().find_map(|word| crossed(word)) {
        Some(vec![shape, Shape::new(shape.cols(), shape.rows()).ok()?])
    } else if let Some(rows) = before(ROWS) {
        Some(all.filter(|shape| shape.rows() == rows).collect())
    } else if let Some(tiles) = before("puzzle").filter(|tiles| [8, 15, 24].contains(tiles)) {
        // A solver of one size often takes the others, but an oblong has lost a row.
        let squares = all.clone().filter(|shape| shape.rows() == shape.cols());
        Some(squares.chain(all.filter(|shape| shape.cells() == tiles + 1)).collect())
    } else {
        declared.map(|shape| vec![shape])
    }
}

fn shape_of(board: &Claim) -> Option<Shape> {
    let Sense::Position(Ok(found)) = &board.sense else { return None };
    Some(found.start.shape)
}

/// The board, if it has this shape or is a list that can take it.
fn shaped(table: &Table, board: &Claim, shape: Shape) -> Option<Found<Grid>> {
    if let Sense::Position(Ok(found)) = &board.sense
        && found.start.shape == shape
    {
        return Some(found.clone());
    }
    let rows: Vec<Row> =
        table.rows[board.parts.clone()].iter().filter(|row| !row.is_empty()).cloned().collect();
    grid::read(&rows, Some(shape), table).ok().filter(|found| found.start.shape == shape)
}
