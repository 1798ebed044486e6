//! Refuses boards that look real, where the text round them shows that they are not what was meant.

use super::cells::{Row, Table};
use super::say;
use super::{Claim, brackets, grid};
use crate::text::arbiter::Sense;
use crate::text::heading::mentions;
use crate::text::outline::PartKind;
use crate::text::words::words;
use crate::text::{TextError, Unread};

pub(super) fn check(table: &Table, cover: &mut [Claim]) {
    let error = inverse(table)
        .or_else(|| transposed(table.text))
        .or_else(|| brackets::unmatched(table.text))
        .or_else(|| split(table, cover));
    let board = cover.iter_mut().find(|claim| matches!(claim.sense, Sense::Position(_)));
    if let Some((board, error)) = board.zip(error) {
        board.sense = Sense::Position(Err(error.into()));
    }
}

fn inverse(table: &Table) -> Option<TextError> {
    let is_inverse = |text: &str| {
        let is_of_tiles = mentions(text, "tile")
            || (mentions(text, "tiles") && mentions(text, "each"))
            || words(text).count() == 1;
        (mentions(text, "positions") && is_of_tiles) || (mentions(text, "position") && mentions(text, "each"))
    };
    let mut headings =
        table.parts.iter().filter(|part| matches!(part.kind, PartKind::Label | PartKind::Title));
    let heading = headings.find(|heading| is_inverse(heading.text))?;
    Some(TextError::at(heading.text, say::inverse()))
}

fn transposed(text: &str) -> Option<TextError> {
    let is_word = |&(at, sign): &(usize, &str)| !text[at + sign.len()..].starts_with(char::is_alphanumeric);
    let signs = [").T", "].T", "]'", "transpose", "order=\"F\""];
    // R fills a matrix by columns.
    let by_columns = text.match_indices("matrix(c").next().filter(|_| !text.contains("byrow"));
    let (_, sign) = signs.iter().find_map(|sign| text.match_indices(sign).find(is_word)).or(by_columns)?;
    Some(TextError::at(sign, say::transposed()))
}

/// One block with a mistyped row may fall into a smaller board and a remainder, which is no goal.
fn split(table: &Table, cover: &[Claim]) -> Option<TextError> {
    let pair = cover.windows(2).find(|pair| match (&pair[0].sense, &pair[1].sense) {
        (Sense::Position(Ok(first)), Sense::Position(Ok(second))) => first.start.shape != second.start.shape,
        _ => false,
    })?;
    let rows = &table.rows[pair[0].parts.start..pair[1].parts.end];
    let rows: Vec<Row> = rows.iter().filter(|row| !row.is_empty()).cloned().collect();
    match grid::read(&rows, table.size, table) {
        Err(Unread::Error(error)) if pair[1].parts.len() == 1 && pair[0].parts.len() > 1 => Some(error),
        _ => None,
    }
}
