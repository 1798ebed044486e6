//! The names of competition events. Some spell moves, and some say that a scramble is for another puzzle.

use super::say;
use crate::cube::formats::scramble::Scramble;
use crate::text::heading::mentions;
use crate::text::outline::{Part, PartKind, label_before};
use crate::text::words::{is_number, is_one_of, line_before};
use crate::text::{TextError, quoted};

const EVENTS: &str = "3x3 3x3x3 3×3 3×3×3 3BLD BLD MBLD 3MBLD 3BF FM 3FM FMC OH 3OH";
const STAGES: &str = "F2L LL ZBLL ZBLS LSLL";
const OTHER_PUZZLES: &str = "4BLD 5BLD pyraminx pyra megaminx mega minx pocket skewb sq1 sq-1 square-1 fto";

/// Whether a word names an event, or a stage of a solve.
pub(super) fn is_name(word: &str) -> bool {
    is_one_of(word, EVENTS)
        || STAGES.split(' ').any(|stage| stage == word)
        || other_puzzle(word) == Some(word)
}

/// Refuses a text whose words say that its scrambles are for another puzzle.
pub(crate) fn check_event(parts: &[Part], text: &str) -> Result<(), TextError> {
    other_events(parts, text).next().map_or(Ok(()), |(_, name)| Err(not_ours(name)))
}

/// Each name of another puzzle, with the number of its part.
pub(crate) fn other_events<'a>(parts: &[Part<'a>], text: &str) -> impl Iterator<Item = (usize, &'a str)> {
    let name = move |at: usize, part: &Part<'a>| match part.kind {
        PartKind::Link => None,
        PartKind::Comment => other_puzzle(part.text).filter(|_| part.text.split_whitespace().count() <= 3),
        _ => other_puzzle(part.text).or_else(|| other_size(parts, at, text)),
    };
    parts.iter().enumerate().filter_map(move |(at, part)| Some((at, name(at, part)?)))
}

/// The first word that names one of the 3×3×3's events.
pub(crate) fn own_event<'a>(parts: &[Part<'a>]) -> Option<&'a str> {
    let words = |part: &Part<'a>| part.text.split(|c: char| !c.is_alphanumeric() && c != '×');
    parts.iter().flat_map(words).find(|word| is_one_of(word, EVENTS) || word.starts_with("333"))
}

/// Whether the name of another puzzle is the 2×2×2's.
pub(crate) fn is_pocket(name: &str) -> bool {
    is_one_of(name, "2 2x2 2x2x2 2×2 2×2×2 pocket") || name.starts_with("222")
}

/// Whether the text says that its scrambles are for the 2×2×2. Below a scramble, the name is a step of a solve.
pub(crate) fn names_pocket(parts: &[Part], text: &str) -> bool {
    let is_moves =
        |part: &&Part| part.is_data() && Scramble::parse(&[part.text]).is_ok_and(|it| it.made.len() > 1);
    other_events(parts, text).any(|(at, name)| {
        let is_below = parts.iter().find(is_moves).is_some_and(|moves| moves.line < parts[at].line);
        let is_value = label_before(parts, at).is_some_and(|label| mentions(label, "event type puzzle size"));
        is_pocket(name) && !mentions(parts[at].text, "block") && (is_value || !is_below)
    })
}

/// `"222"`, `444:`, `event: 444`, `size = 2` or `Cube(4)`. A bare `222` is a place in a list.
fn other_size<'a>(parts: &[Part<'a>], at: usize, text: &str) -> Option<&'a str> {
    let value = parts[at].text.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty())?;
    let label = label_before(parts, at).unwrap_or_default();
    let is_event = value.get(..3).is_some_and(|event| is_one_of(event, "222 444 555 666 777"))
        && !is_number(&value[3..]);
    let is_size = is_one_of(value, "2 4 5 6 7") && parts[at].text.matches(char::is_alphanumeric).count() == 1;
    let is_named = if is_event {
        mentions(label, "event type")
            || line_before(text, value).ends_with('"')
            || parts[at].text.trim().strip_prefix(value) == Some(":")
    } else {
        is_size && (mentions(label, "size") || label.ends_with("Cube"))
    };
    is_named.then_some(value)
}

/// The word by which a heading says that its scramble is not for the 3×3×3.
pub(super) fn other_puzzle(heading: &str) -> Option<&str> {
    let is_other_cube = |word: &str| {
        let mut sides = word.split(['x', 'X', '×']);
        let first = sides.next().filter(|first| is_number(first) && *first != "3");
        sides.clone().count() > 0 && sides.all(|side| Some(side) == first)
    };
    let words =
        heading.split(|c: char| !c.is_alphanumeric() && !"-×".contains(c)).filter(|word| !word.is_empty());
    let is_for_ours = words.clone().any(|word| is_one_of(word, EVENTS));
    // Further into a sentence, it is only mentioned.
    words.take(3).find(|word| !is_for_ours && (is_other_cube(word) || is_one_of(word, OTHER_PUZZLES)))
}

pub(super) fn not_ours(name: &str) -> TextError {
    TextError::at(name, say::other_puzzle(quoted(name)))
}
