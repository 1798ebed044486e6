//! The names of competition events. Some spell moves, and some say that a scramble is for another puzzle.

use crate::text::words::{is_number, is_one_of};
use crate::text::{TextError, quoted};

const EVENTS: &str = "3x3 3x3x3 3×3 3×3×3 3BLD BLD MBLD 3MBLD 3BF FM 3FM FMC OH 3OH";
const STAGES: &str = "F2L LL ZBLL ZBLS LSLL";
const OTHER_PUZZLES: &str =
    "222 444 555 666 777 4BLD 5BLD pyraminx pyra megaminx minx skewb sq1 sq-1 square-1 fto";

/// Whether a word names an event, or a stage of a solve.
pub(super) fn is_name(word: &str) -> bool {
    is_one_of(word, EVENTS)
        || STAGES.split(' ').any(|stage| stage == word)
        || (other_puzzle(word) == Some(word) && !is_number(word))
}

/// The word by which a heading says that its scramble is not for the 3×3×3.
pub(crate) fn other_puzzle(heading: &str) -> Option<&str> {
    let is_other_cube = |word: &str| {
        let mut sides = word.split(['x', 'X', '×']);
        let first = sides.next().filter(|first| is_number(first) && *first != "3");
        sides.clone().count() > 0 && sides.all(|side| Some(side) == first)
    };
    let mut words = heading.split(|c: char| !c.is_alphanumeric() && !"-×".contains(c));
    let is_for_ours = words.clone().any(|word| is_one_of(word, EVENTS));
    // A number names an event only in a column of its own.
    let is_named = |word: &str| {
        is_one_of(word, OTHER_PUZZLES)
            && (!is_number(word) || word == heading.trim_matches(|c: char| !c.is_alphanumeric()))
    };
    words.find(|word| !is_for_ours && (is_other_cube(word) || is_named(word)))
}

pub(crate) fn not_ours(name: &str) -> TextError {
    TextError::at(name, format!("This scramble is for {}, not the 3×3×3 cube.", quoted(name)))
}
