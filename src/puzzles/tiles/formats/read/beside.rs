//! What may stand beside a board: titles, measures and slides.
//!
//! A mistyped row must be an error, since without it a smaller board may be left that looks real.

use super::cells::{self, Table};
use super::size_line::crossed;
use super::values::{self, is_blank, is_cross, number};
use super::{Claim, sizes};
use crate::text::arbiter::{Fit, Sense};
use crate::text::heading::{Role, Weight, mentions, role};
use crate::text::outline::{PartKind, is_beside_link, label_before};
use crate::text::words::{
    OPENING, characters, has_language, is_capitalised, is_date, is_number, line_before, words,
};
use crate::tiles::TwinSlide;
use crate::tiles::formats::notation::are_directions;

const MEASURES: &str =
    "moves steps length depth cost nodes expanded generated time seconds id seed serial date score par";
const PLACES: &str = "blank empty zero hole";

/// `Nodes: 1230`, whose number would also be a board.
pub(super) fn measure<'a>(table: &Table<'a>, at: usize) -> Option<Claim<'a>> {
    let label = label_before(&table.parts, at)?;
    let cells = table.filled(at);
    let is_measure =
        mentions(label, MEASURES) && cells.len() == 1 && !are_slides(cells[0]) && cells[0].len() != 9;
    (is_measure || (mentions(label, PLACES) && cells.len() <= 2))
        .then(|| Claim::new(at..at + 1, Fit::Real, Sense::Detail))
}

pub(super) fn recognise<'a>(table: &Table<'a>, at: usize, skips_titles: bool) -> Option<Claim<'a>> {
    let (part, cells) = (table.parts[at], table.filled(at));
    let label = label_before(&table.parts, at);
    let heading =
        table.parts[..at].iter().rfind(|part| part.kind != PartKind::Gap).filter(|part| !part.is_data());
    let is_solution =
        heading.and_then(|heading| role(heading.text)).is_some_and(|(role, _)| role == Role::Solution);
    let is_in_array = line_before(table.text, part.text).ends_with(OPENING) || part.text.contains(OPENING);
    let is_value = match (label, &cells[..]) {
        (Some(label), [cell]) if !is_in_array => {
            has_language(label) && !sizes::is_label(label) && !may_be_board(cell) && !is_row_label(label)
        }
        (None, [cell]) => part.kind == PartKind::Field && !may_be_board(cell),
        _ => false,
    };
    // One number may be a count.
    let is_moves = cells.len() > 1 || cells.iter().any(|cell| TwinSlide::read(cell).is_some());
    let (fit, sense) = if are_slides(part.text) || (is_solution && is_moves) {
        (Fit::Real, Sense::Moves(vec![part.text]))
    } else if is_value && !has_language(part.text) {
        (Fit::Real, Sense::Detail)
    } else if skips_titles && (is_value || is_title(table, at)) {
        (Fit::Skipped, Sense::Title)
    } else {
        return None;
    };
    // A real board under such a label is no list of moves.
    Some(Claim::new(at..at + 1, if fit == Fit::Real && is_solution { Fit::Beside } else { fit }, sense))
}

/// `Row 3:`, or a label that announces a position.
fn is_row_label(label: &str) -> bool {
    mentions(label, "row")
        || role(label).is_some_and(|(role, weight)| role != Role::Solution && weight == Weight::Sure)
}

/// Whether a word could be a board run together, with a slip or two.
fn may_be_board(word: &str) -> bool {
    let repeats = word.char_indices().take(40).filter(|&(at, cell)| word[..at].contains(cell)).count();
    word.len() >= 6
        && repeats < 3
        && word.chars().filter(char::is_ascii_digit).count() >= 5
        && !word.contains(['.', ':', '-'])
}

/// `U L`, `D2 R2` or `left, up`, but not the row `D 2`.
pub(super) fn are_slides(line: &str) -> bool {
    let is_hex = cells::words(line).count() == 1 && line.trim().chars().all(|c| c.is_ascii_hexdigit());
    are_directions(line) && !is_hex
}

/// Whether a line is words beyond doubt: it has at least as many of them, or dates, as it has other cells.
pub(super) fn is_sentence(line: &str) -> bool {
    let cells = || cells::words(line);
    let is_language = |cell: &&str| {
        !is_blank(cell) && !is_cross(cell) && (is_date(cell) || words(cell).any(|word| word.len() > 1))
    };
    let is_ornament = |cell: &str| cell.len() > 2 && !cell.contains(char::is_alphanumeric);
    let language = cells().filter(is_language).count();
    // `abcd efgh` and `9abc` may be rows run together.
    let is_even = cells().all(|cell| Some(cell.len()) == cells().next().map(str::len));
    let is_spelled = is_even && cells().all(|cell| cell.is_ascii() && !words(cell).any(is_capitalised));
    if cells().any(|cell| cell.len() >= 9 && may_be_board(cell) && is_number(cell)) {
        return false;
    }
    let is_date = line.split_whitespace().all(is_date);
    is_date
        || (language > 0
            && language
                >= cells()
                    .filter(|cell| !is_language(cell) && crossed(cell).is_none() && !is_ornament(cell))
                    .count()
            && !is_spelled)
}

/// A lone word, or the letters over a spreadsheet's columns.
fn is_title(table: &Table, at: usize) -> bool {
    let cells = table.filled(at);
    let is_like = |other: usize| matches!((&table.filled(other)[..], &cells[..]), ([other], [cell]) if other.len().abs_diff(cell.len()) <= 1 && other.len() > 1);
    let has_no_tile = cells
        .iter()
        .all(|cell| !cell.contains(|c: char| c.is_ascii_digit()) && !is_blank(cell) && !is_cross(cell));
    let is_name = |cell: &&str| {
        words(cell).any(|word| word.len() > 2 && word.contains(|c: char| !c.is_ascii_hexdigit()))
    };
    let is_word = cells.iter().all(|cell| (has_no_tile && cell.len() > 1) || is_name(cell))
        && !is_like(at.wrapping_sub(1))
        && !is_like(at + 1);
    let is_alphabet = cells.len() > 1
        && cells.iter().zip('a'..).all(|(cell, letter)| cell.eq_ignore_ascii_case(&letter.to_string()));
    let is_header = is_alphabet && table.filled(at + 1).iter().any(|cell| number(cell).is_some());
    // The name of a variable, over what a prompt printed for it.
    let is_variable = has_no_tile
        && cells.len() == 1
        && table
            .parts
            .get(at + 1)
            .is_some_and(|next| next.is_data() && line_before(table.text, next.text).contains(OPENING));
    is_header
        || is_variable
        || (is_word && (cells.len() == 1 && cells[0].len() < 9 || !is_spelled_board(&cells)))
        || (is_beside_link(&table.parts, at) && has_no_tile)
}

/// Whether letters run together are mostly different, as a board's are.
fn is_spelled_board(cells: &[&str]) -> bool {
    let letters: Vec<&str> = cells.iter().flat_map(|cell| characters(cell)).take(300).collect();
    let repeats = (0..letters.len()).filter(|&at| letters[..at].contains(&letters[at])).count();
    letters.len() >= 8 && repeats <= 1 && values::tiles(&letters).is_ok()
}
