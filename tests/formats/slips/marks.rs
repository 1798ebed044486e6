//! Writers mark each sticker, move and tile, so that a slip can find them and the judge can see what is left
//! without parsing any form. A token is `⟦side row value¦spelling⟧`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;

/// Goes with a label or arrow that tells of a goal.
pub const GOAL_SIGN: char = '¤';

/// `row` is a tile's row where the form shows rows, or a move's place in its scramble.
pub fn token(row: usize, value: usize, spelling: impl Display) -> String {
    format!("⟦start {row} {value}¦{spelling}⟧")
}

pub fn as_goal(marked: &str) -> String {
    marked.replace("⟦start", "⟦goal")
}

pub fn tokens(marked: &str) -> Vec<Range<usize>> {
    let ends = marked.match_indices('⟧').map(|(at, end)| at + end.len());
    marked.match_indices('⟦').zip(ends).map(|((start, _), end)| start..end).collect()
}

/// The values of the tokens of `side`, which is `start` or `goal`.
pub fn rows(marked: &str, side: &str) -> Vec<Vec<u8>> {
    let mut rows = BTreeMap::<u8, Vec<u8>>::new();
    for token in marked.split(&format!("⟦{side} ")).skip(1) {
        let mut numbers = token.split([' ', '¦']).map(|number| number.parse().unwrap());
        rows.entry(numbers.next().unwrap()).or_default().push(numbers.next().unwrap());
    }
    rows.into_values().collect()
}

/// The text that the reader gets.
pub fn plain(marked: &str) -> String {
    marked.split(['⟦', '¦']).step_by(2).collect::<String>().replace(['⟧', GOAL_SIGN], "")
}
