//! The times, dates, counts and places that timers and sheets put beside a cube.

use super::beside::{is_punctuation, is_separator};
use super::events;
use crate::text::outline::{Part, PartKind, label_before};
use crate::text::words::{is_date, is_number, is_one_of, numbers, words};

const UNITS: &str = "f q h s htm qtm stm etm ftm moves move turns";

/// Whether a part is nothing else.
pub(super) fn is_detail(parts: &[Part], at: usize) -> bool {
    let is_bare_number = |at: usize| {
        parts.get(at).is_some_and(|part| part.kind == PartKind::Body && is_number(part.text.trim()))
    };
    let (text, is_field) = (parts[at].text.trim(), parts[at].kind == PartKind::Field);
    let is_set_off = is_field || label_before(parts, at).is_some();
    if is_bare_number(at) && !is_set_off {
        // Several in a row, or a long one, may be a board.
        return text.len() < 6 && !is_bare_number(at + 1) && !is_bare_number(at.wrapping_sub(1));
    }
    // Before a row's number, a letter names a group. Elsewhere it may be a move.
    let is_numbered =
        parts.get(at + 1).is_some_and(|next| next.line == parts[at].line && is_number(next.text.trim()));
    let is_group = text.len() == 1 && text.contains(char::is_alphabetic) && is_numbered;
    let mut marks = text.split(is_separator).filter(|word| !is_punctuation(word));
    without_count(text).trim().is_empty()
        || (is_field && (is_group || is_place(text) || text.strip_prefix('E').is_some_and(is_number)))
        || (is_set_off && is_figure(text))
        || (marks.clone().any(|word| !is_number(word)) && marks.all(|word| is_number(word) || is_mark(word)))
}

/// Too few numbers to be a board's row or a cube's stickers: `5/5`, `[0,14200]`.
fn is_figure(text: &str) -> bool {
    let most = match numbers(text).map(str::len).max() {
        Some(1..=2) => 2,
        Some(3..18) => 4,
        _ => return false,
    };
    words(text).count() == 0 && numbers(text).count() <= most
}

/// `A`, `A3`, `E1`, `Extra` or `[3]`, which place a scramble on a sheet.
pub(super) fn is_place(word: &str) -> bool {
    let number = word.strip_prefix('A').or(word.strip_prefix('[').and_then(|word| word.strip_suffix(']')));
    number.is_some_and(|number| number.is_empty() || is_number(number))
        || word == "E1"
        || is_one_of(word, "extra")
}

/// `14.20`, `(1:02.34+)`, `DNF(9.81)`, `@2026-03-04`, or an event's name.
pub(super) fn is_mark(word: &str) -> bool {
    let word = word.split_once('[').filter(|(time, _)| !time.is_empty()).map_or(word, |(time, _)| time);
    let inside = word.trim_start_matches('(');
    let time = inside.strip_prefix("DNF").or(inside.strip_prefix("DNS"));
    let number = time.unwrap_or(inside.trim_end_matches([')', 's']));
    let is_time = number.contains(['.', ':', '+']) && number.contains(|c: char| c.is_ascii_digit());
    let is_numeric = number.chars().all(|c| c.is_ascii_digit() || ".:+=()".contains(c));
    let name = word.trim_matches(['(', ')', '[', ']', '.']);
    let is_extra = name.len() + 2 == word.len() && name == "E1";
    let is_name = events::is_name(name) || is_extra;
    (is_numeric && (is_time || time.is_some())) || is_date(word) || is_name
}

/// The text before a last `(6f*)`, `[18 HTM]` or `18 moves`.
pub(super) fn without_count(text: &str) -> &str {
    let trimmed = text.trim_end().trim_end_matches(['.', ',']);
    let is_count = |count: &str| {
        let unit = count.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = unit.split(',').next().unwrap_or(unit).trim_matches([' ', '*']);
        // `(2F)` is a slice.
        unit.len() < count.len()
            && (unit.trim_matches([' ', '*']).is_empty() || is_one_of(name, UNITS))
            && !unit.starts_with('F')
    };
    let bracketed = trimmed.strip_suffix([')', ']']).and_then(|inside| inside.rsplit_once(['(', '[']));
    let bare = || {
        let unit = trimmed.rsplit(|c: char| !c.is_alphabetic()).next().filter(|unit| unit.len() > 2)?;
        let before =
            trimmed[..trimmed.len() - unit.len()].trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
        (before.is_empty() || before.ends_with(char::is_whitespace)).then(|| trimmed.split_at(before.len()))
    };
    bracketed.or_else(bare).filter(|(_, count)| is_count(count)).map_or(text, |(moves, _)| moves)
}
