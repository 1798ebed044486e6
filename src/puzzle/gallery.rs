//! Well-known cube patterns, to use as a start or a goal.

use serde::Serialize;

use crate::cube::Stickers;
use crate::cube::formats::scramble::Scramble;

const PATTERNS: [(&str, &str); 8] = [
    ("Checkerboard", "U2 D2 F2 B2 L2 R2"),
    ("Six spots", "U D' R L' F B' U D'"),
    ("Four spots", "F2 B2 U D' R2 L2 U D'"),
    ("Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"),
    ("Cube in a cube in a cube", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"),
    ("Anaconda", "L U B' U' R L' B R' F B' D R D' F'"),
    ("Python", "F2 R' B' U R' L F' L F' B D' R B L2"),
    ("Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"),
];

/// A named position of the cube.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Pattern {
    pub name: &'static str,
    #[cfg_attr(test, ts(type = "string"))]
    pub stickers: Stickers,
}

/// Well-known patterns of the cube.
pub fn patterns() -> Vec<Pattern> {
    let pattern = |&(name, moves): &(&'static str, &str)| {
        let scramble = Scramble::parse(&[moves]).expect("patterns are written in plain notation");
        Pattern { name, stickers: scramble.applied_to(Stickers::SOLVED) }
    };
    PATTERNS.iter().map(pattern).collect()
}

/// The pattern whose name has these letters, however it is spaced or cased.
pub(super) fn named(text: &str) -> Option<Pattern> {
    let letters = |text: &str| text.replace([' ', '\n', '-', '_'], "").to_ascii_lowercase();
    let wanted = letters(text);
    PATTERNS.iter().position(|(name, _)| letters(name) == wanted).map(|index| patterns().swap_remove(index))
}
