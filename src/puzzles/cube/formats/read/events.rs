//! The names of competition events. Some spell moves, and some say that a scramble is for another puzzle.

use super::say;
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
    let name = parts.iter().enumerate().find_map(|(at, part)| match part.kind {
        PartKind::Link => None,
        PartKind::Comment => other_puzzle(part.text).filter(|_| part.text.split_whitespace().count() <= 3),
        _ => other_puzzle(part.text).or_else(|| other_size(parts, at, text)),
    });
    name.map_or(Ok(()), |name| Err(not_ours(name)))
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
