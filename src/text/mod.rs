//! Text as people save and paste it. Knows no puzzle.
//!
//! Bytes are decoded and tidied, their markup is blanked out, and the [`outline`] cuts them into parts. Each
//! puzzle's recognisers lay claim to runs of parts, and the [`arbiter`] chooses among the claims.
//!
//! Tidying keeps every visible character in its line and column, and readers work on slices of the one
//! tidied string. So a slice is its own position: [`TextError::at`] remembers where a slice starts, and
//! [`TextError::position`] turns that into a line and a column only when an error is shown.

pub mod address;
pub mod arbiter;
mod decode;
mod found;
pub mod heading;
mod label;
mod markup;
pub mod outline;
pub mod query;
mod tidy;
pub mod words;

use serde::Serialize;

#[cfg(feature = "cli")]
pub use decode::decoder;
pub use decode::{MAX_TEXT_BYTES, admit, decode, undecoded};
pub use found::{Found, Outcome, Unread, side_by_side};
pub use markup::Source;
pub use tidy::tidy;

/// A place in a text. Both numbers start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Why a text cannot be read, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    pub message: String,
    address: Option<usize>,
}

impl TextError {
    pub fn new(message: impl Into<String>) -> TextError {
        TextError { message: message.into(), address: None }
    }

    /// An error at the start of `part`, a slice of the text being read.
    pub fn at(part: &str, message: impl Into<String>) -> TextError {
        TextError { message: message.into(), address: Some(part.as_ptr().addr()) }
    }

    /// Where the error is, if that is within `text`.
    pub fn position(&self, text: &str) -> Option<Position> {
        let before = text.get(..self.address?.checked_sub(text.as_ptr().addr())?)?;
        let line = before.rsplit('\n').next()?;
        Some(Position {
            line: before.matches('\n').count() as u32 + 1,
            column: line.chars().count() as u32 + 1,
        })
    }
}

/// A user's words, quoted and cut short for use in a sentence.
pub fn quoted(words: &str) -> String {
    quoted_up_to(words, 24)
}

pub fn quoted_up_to(words: &str, longest: usize) -> String {
    let words = words.trim();
    let shown: String = words.chars().take(longest).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("“{shown}{}”", if words.chars().nth(longest).is_some() { "…" } else { "" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    match items.iter().map(AsRef::as_ref).collect::<Vec<_>>().as_slice() {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        one => one.concat(),
    }
}

/// `1 sticker`, `2 stickers`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
