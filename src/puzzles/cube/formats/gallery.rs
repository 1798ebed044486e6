//! Well-known cube patterns, to use as a start or a goal.

use serde::Serialize;

use crate::cube::Stickers;
use crate::cube::formats::scramble::Scramble;
use crate::message::{Message, messages};

messages! { "cube.pattern":
    checkerboard() = "checkerboard";
    six_spots() = "six spots";
    four_spots() = "four spots";
    cube_in_a_cube() = "cube in a cube";
    cube_in_a_cube_in_a_cube() = "cube in a cube in a cube";
    anaconda() = "anaconda";
    python() = "python";
    superflip() = "superflip";
}

/// The name that is typed in any language, the name that is shown, and the moves.
type Recipe = (&'static str, fn() -> Message, &'static str);

const PATTERNS: [Recipe; 8] = [
    ("Checkerboard", checkerboard, "U2 D2 F2 B2 L2 R2"),
    ("Six spots", six_spots, "U D' R L' F B' U D'"),
    ("Four spots", four_spots, "F2 B2 U D' R2 L2 U D'"),
    ("Cube in a cube", cube_in_a_cube, "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
    ("Cube in a cube in a cube", cube_in_a_cube_in_a_cube, "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"),
    ("Anaconda", anaconda, "L U B' U' R L' B R' F B' D R D' F'"),
    ("Python", python, "F2 R' B' U R' L F' L F' B D' R B L2"),
    ("Superflip", superflip, "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
];

/// A named position of the cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pattern {
    pub name: &'static str,
    /// The same, for the page to translate.
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) coded: Message,
    #[cfg_attr(test, ts(type = "string"))]
    pub stickers: Stickers,
}

/// Well-known patterns of the cube.
pub fn patterns() -> Vec<Pattern> {
    PATTERNS.iter().map(pattern).collect()
}

fn pattern(&(name, shown, moves): &Recipe) -> Pattern {
    let scramble = Scramble::parse(&[moves]).expect("patterns are written in plain notation");
    Pattern { name, coded: shown().capitalised(), stickers: scramble.applied_to(Stickers::SOLVED) }
}

/// As they are typed.
pub(crate) fn names() -> impl Iterator<Item = String> {
    PATTERNS.iter().map(|(name, ..)| name.to_ascii_lowercase())
}

pub(crate) fn name_of(stickers: Stickers) -> Option<Message> {
    PATTERNS.iter().find(|recipe| pattern(recipe).stickers == stickers).map(|(_, shown, _)| shown())
}

/// The pattern whose name has these letters, however it is spaced or cased.
pub(crate) fn named(text: &str) -> Option<Pattern> {
    let letters = |text: &str| text.replace([' ', '\n', '-', '_'], "").to_ascii_lowercase();
    let wanted = letters(text);
    PATTERNS.iter().find(|(name, ..)| letters(name) == wanted).map(pattern)
}
