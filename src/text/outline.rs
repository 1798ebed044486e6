//! The words around a puzzle: labels, line numbers, and what parts a start from its goal.

use std::ops::Range;

const ARROWS: [&str; 5] = ["-->", "==>", "->", "=>", "→"];
const START_LABELS: [&str; 5] = ["start", "initial", "from", "begin", "source"];
const GOAL_LABELS: [&str; 8] = ["goal", "target", "end", "final", "finish", "to", "desired", "destination"];
const LABEL_NOUNS: [&str; 6] = ["state", "board", "cube", "position", "configuration", "puzzle"];

/// The start's text, and the goal's if there is an arrow or a label such as `Goal:`.
pub fn split_goal(text: &str) -> (&str, Option<&str>) {
    let is_filled = |part: &str| part.contains(|c: char| c.is_alphanumeric() || !c.is_ascii());
    let arrows = ARROWS.iter().filter_map(|arrow| text.find(arrow).map(|at| (at, at + arrow.len())));
    if let Some((start, end)) = arrows.min() {
        return (&text[..start], Some(&text[end..]));
    }
    match (find_label(text, &START_LABELS), find_label(text, &GOAL_LABELS)) {
        (Some(start), Some(goal)) if goal.end <= start.start => {
            (&text[start.end..], Some(&text[goal.end..start.start]))
        }
        (Some(start), Some(goal)) if start.end <= goal.start => {
            (&text[start.end..goal.start], Some(&text[goal.end..]))
        }
        (_, Some(goal)) if is_filled(&text[..goal.start]) && is_filled(&text[goal.end..]) => {
            (&text[..goal.start], Some(&text[goal.end..]))
        }
        _ => (text, None),
    }
}

/// Whether there is an arrow or a goal's label, even with nothing after it.
pub fn announces_goal(text: &str) -> bool {
    ARROWS.iter().any(|arrow| text.contains(arrow)) || find_label(text, &GOAL_LABELS).is_some()
}

/// A text of several lines with spaces for its arrows, if they may stand between two grids: each is in mid-line,
/// and no label puts the goal elsewhere.
pub fn without_arrows(text: &str) -> Option<String> {
    let is_in_the_way = |line: &str| {
        let label = words(line).find(|word| is_one_of(word, &START_LABELS) || is_one_of(word, &GOAL_LABELS));
        label.is_some_and(|label| is_one_of(label, &GOAL_LABELS))
            || ARROWS.iter().any(|arrow| line.trim().starts_with(arrow) || line.trim().ends_with(arrow))
    };
    let blank = |text: String, arrow: &&str| text.replace(arrow, &" ".repeat(arrow.chars().count()));
    let may_be_grids = text.trim().contains('\n') && !text.lines().any(is_in_the_way);
    may_be_grids.then(|| ARROWS.iter().fold(text.to_owned(), blank)).filter(|blanked| blanked != text)
}

/// The first of `labels` that has a line to itself or ends in `:` or `=`, perhaps after a noun.
fn find_label(text: &str, labels: &[&str]) -> Option<Range<usize>> {
    let is_padding = |c: char| " \t_\",;".contains(c);
    words(text).filter(|word| is_one_of(word, labels)).find_map(|word| {
        let start = offset(text, word);
        let before = text[..start].trim_end_matches([' ', '\t', '"']);
        let mut rest = text[start + word.len()..].trim_start_matches(is_padding);
        let noun = &rest[..rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len())];
        if is_one_of(noun, &LABEL_NOUNS) {
            rest = rest[noun.len()..].trim_start_matches(is_padding);
        }
        let opens_line = before.is_empty() || before.ends_with('\n');
        let after = match rest.strip_prefix([':', '=']) {
            Some(after) if !before.ends_with(char::is_alphabetic) || start > before.len() => after,
            None if opens_line && rest.starts_with('\n') => rest,
            _ => return None,
        };
        Some(start..offset(text, after))
    })
}

/// Parts a line into a label such as `Scramble:`, `board =` or `1.`, and the rest.
pub fn split_label(line: &str) -> (Option<&str>, &str) {
    let trimmed = line.trim_start();
    let after_digits = trimmed.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_number =
        after_digits.strip_prefix(['.', ')', ':']).filter(|rest| rest.starts_with([' ', '\t']));
    // In `1. 2. 3.` the numbers are decimals.
    let is_decimal = |rest: &str| rest.split_whitespace().all(|word| word.len() > 1 && word.ends_with('.'));
    if let Some(rest) = after_number.filter(|rest| after_digits.len() < trimmed.len() && !is_decimal(rest)) {
        return (Some(&trimmed[..offset(trimmed, rest)]), rest);
    }
    // The colon in `[R: U]` ends no label.
    let is_label = |label: &str| {
        label.contains(char::is_alphabetic) && !label.contains('\'') && label.rfind('[') <= label.rfind(']')
    };
    let split = line.split_once([':', '=']).filter(|(label, _)| is_label(label));
    split.map_or((None, line), |(label, rest)| (Some(label), rest))
}

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Compares without regard to case.
pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Each character as a slice of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}
