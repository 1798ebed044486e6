//! Finds labels: `Scramble:`, `"goal":`, `int b[3][3] =`, `1.`, `E1.`, and the names of calls in code.
//!
//! A label is not read as puzzle, so each rule here asks for positive signs and takes as little as it can.

use std::ops::Range;

use super::heading::{is_keyword, is_noun};
use super::outline::MOST_PARTS;
use super::words::{has_language, is_number, is_one_of, offset};

/// No label is looked for further back from its colon.
const LONGEST: usize = 200;

/// The labels in a stretch of one line, each with its sign.
pub(super) fn labels(text: &str) -> Vec<Range<usize>> {
    let mut labels = Vec::from_iter(numbering(text));
    for (at, sign) in text.match_indices([':', '=']).take(MOST_PARTS) {
        let from = labels.last().map_or(0, |label| label.end);
        if at < from || if sign == ":" { is_in_time(text, at) } else { is_among_cells(text, at) } {
            continue;
        }
        let near = text.ceil_char_boundary(at.saturating_sub(LONGEST)).max(from);
        let follows_label = labels.last().is_some_and(|label| has_letter(&text[label.clone()]));
        if let Some(name) = name(&text[near..at], follows_label) {
            labels.push(offset(text, name)..at + 1 + usize::from(text[at + 1..].starts_with('=')));
        }
    }
    if labels.is_empty() {
        labels.extend(keywords(text));
    }
    labels
}

fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// `1.`, `12)`, `3:`, `E1.`, `No.` or `(b)` at the start.
pub(super) fn numbering(text: &str) -> Option<Range<usize>> {
    let mut words = text.split_whitespace();
    let first = words.next()?;
    if let Some((mark, moves)) = first.split_once('.')
        && is_number(mark.trim_start_matches('E'))
        && moves.starts_with(char::is_uppercase)
    {
        return Some(offset(text, first)..offset(text, moves));
    }
    let mark = first.strip_suffix(['.', ')', ':'])?;
    let mark = mark.strip_prefix('[').and_then(|mark| mark.strip_suffix(']')).unwrap_or(mark);
    let mark = mark.strip_prefix('(').filter(|mark| is_number(mark) || *mark == "a").unwrap_or(mark);
    let digits = ["Ex", "No"]
        .iter()
        .find_map(|word| mark.strip_prefix(word))
        .or(mark.strip_prefix(|c: char| c.is_ascii_alphabetic()))
        .unwrap_or(mark);
    let are_all_alike = match words.next() {
        // In `1. 2. 3.` the numbers are decimals.
        Some(next) => {
            (2..=4).contains(&next.len())
                && next.ends_with('.')
                && first.ends_with('.')
                && !(next.starts_with('E') && mark != "E")
        }
        None => first.ends_with('.') && !is_number(mark.trim_start_matches('E')),
    };
    let is_mark = !mark.is_empty() && digits.len() <= 5 && (digits.is_empty() || is_number(digits));
    (is_mark && !are_all_alike).then(|| offset(text, first)..offset(text, first) + first.len())
}

fn is_in_time(text: &str, colon: usize) -> bool {
    text[..colon].ends_with(|c: char| c.is_ascii_digit())
        && text.get(colon + 1..colon + 3).is_some_and(is_number)
}

/// Whether an equals sign is one of a row's cells, as in `x =/1 2`, `0 = =` and `["=", 9]`.
fn is_among_cells(text: &str, sign: usize) -> bool {
    let (before, after) = (&text[..sign], &text[sign + 1..]);
    let follows_cell = before.trim_end().ends_with(|c: char| c.is_ascii_digit() || "=x".contains(c));
    let follows_word = before.split_whitespace().next_back().is_some_and(has_language);
    let is_string = after.starts_with('"')
        && before.strip_suffix('"').is_some_and(|before| !before.ends_with(|c| !" \t[({,;".contains(c)));
    is_string
        || (after.trim_start().starts_with(['/', ',', ';', ']', '|']) && !follows_word)
        || (follows_cell && after.starts_with([' ', '\t']) && after.trim_start().starts_with('='))
}

/// The end of `before` that a colon or an equals sign makes a label.
fn name(before: &str, follows_label: bool) -> Option<&str> {
    let before = before.trim();
    if let Some(key) = before.strip_suffix('"') {
        return Some(&before[key.rfind('"')?..]);
    }
    // The type in `board: [[u8; 3]; 3] =`.
    if follows_label
        && before.starts_with('[')
        && before.ends_with(']')
        && before.contains(char::is_lowercase)
        && !before.contains(',')
    {
        return Some(before);
    }
    let clause = before[before.rfind([',', ';', '\t', '{', '|', '"']).map_or(0, |at| at + 1)..].trim();
    let words: Vec<&str> = clause.split_whitespace().collect();
    if !(follows_label && clause.len() == before.len()) && is_phrase(&words) {
        return Some(clause);
    }
    let mut first = words.len().checked_sub(1)?;
    while first > 0 && words.len() - first < 4 && qualifies(words[first - 1], words[first], first == 1) {
        first -= 1;
    }
    let tail = &clause[offset(clause, words[first])..];
    // The colon in `[R: U]` ends no label.
    let is_short_name = tail.starts_with(char::is_alphanumeric)
        && has_letter(tail)
        && tail.split('[').next().is_some_and(|name| name.len() <= 6 && !name.contains(['\'', ']']))
        && before.rfind('[') <= before.rfind(']')
        && (follows_label || words.len() == 1);
    (has_language(tail) || is_short_name).then_some(tail)
}

/// Whether these are words of language, with no more than a number or two among them.
fn is_phrase(words: &[&str]) -> bool {
    let is_data = |word: &&str| {
        word.len() > 10 || word.contains(['/', '\'']) || word.ends_with(']') && !word.contains('[')
    };
    let is_perm = words.get(1).is_some_and(|second| second.eq_ignore_ascii_case("perm"));
    let is_move = |word: &&str| {
        word.starts_with(|c: char| c.is_alphabetic() && !"AIa".contains(c)) && word.len() <= 3 && !is_perm
    };
    let mut others = words.split(|word| has_language(word));
    words.len() <= 16
        && others.clone().count() > 1
        && !others.clone().next().is_some_and(|leading| leading.iter().any(is_move))
        && others.all(|run| {
            run.len() <= 2 && !run.iter().any(is_data) && run.iter().filter(|word| is_move(word)).count() < 2
        })
}

/// Whether `word` is part of the label that goes on with `next`, as in `Goal state` or `U face (white)`.
fn qualifies(word: &str, next: &str, is_first: bool) -> bool {
    // Any other letter is the last move before the label.
    let is_face = word.len() == 1
        && has_letter(word)
        && (is_one_of(next, "face side") || (is_first && next.ends_with(')')));
    let is_incomplete = is_noun(next) || next.starts_with(['(', '#']) || is_number(next);
    is_incomplete && (has_language(word) || is_face)
}

/// Words such as `Scramble` or `goal state` with data after them and no colon.
fn keywords(text: &str) -> Option<Range<usize>> {
    let last = text.split_whitespace().take_while(|word| has_language(word)).last()?;
    let end = offset(text, last) + last.len();
    let data = text[end..].split_whitespace().filter(|word| !has_language(word));
    let is_data = data.clone().count() > 2
        || data.clone().any(|word| word.len() > 5)
        || data.clone().filter(|word| has_letter(word)).count() > 1;
    (is_keyword(last) && is_data && !has_language(&text[end..]))
        .then(|| text.len() - text.trim_start().len()..end)
}

/// The names in `np.array([`, `vec![` and `new int[]{`, where data follows.
pub(super) fn calls(text: &str) -> Vec<Range<usize>> {
    let mut calls: Vec<Range<usize>> = Vec::new();
    for (at, _) in text.match_indices(['(', '[', '{']).take(MOST_PARTS) {
        let from =
            calls.last().map_or(0, |call| call.end).max(text.ceil_char_boundary(at.saturating_sub(LONGEST)));
        let Some(before) = text.get(from..at) else { continue };
        let name_end =
            if before.ends_with("[] ") { before.trim_end() } else { before }.trim_end_matches("[]");
        let outside = name_end.trim_end_matches(|c: char| c.is_alphanumeric() || "_.!<>".contains(c));
        let name = &name_end[outside.len()..];
        let inside = text[at + 1..].trim_start();
        let is_data =
            inside.is_empty() || inside.starts_with(|c: char| c.is_ascii_digit() || "([{\"-".contains(c));
        let is_call = || {
            inside.split(['(', '[']).next().is_some_and(|inner| {
                inner.len() < inside.len() && !inner.contains(')') && has_language(inner)
            })
        };
        let is_name = name.bytes().filter(u8::is_ascii_lowercase).count() >= 3;
        if is_name && (is_data || is_call()) {
            calls.push(from + outside.strip_suffix("new ").unwrap_or(outside).len()..at);
        }
    }
    calls
}
