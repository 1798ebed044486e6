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
mod html;
mod label;
mod markup;
pub mod outline;
pub mod query;
pub mod say;
mod tidy;
pub mod words;

use serde::Serialize;

use crate::message::Message;

#[cfg(feature = "cli")]
pub use decode::decoder;
pub use decode::{MAX_TEXT_BYTES, admit, decode, undecoded};
pub use found::{Found, Outcome, Unread, side_by_side};
pub use markup::{Source, unblanked};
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
    pub message: Message,
    address: Option<usize>,
}

impl TextError {
    pub fn new(message: Message) -> TextError {
        TextError { message, address: None }
    }

    /// An error at the start of `part`, a slice of the text being read.
    pub fn at(part: &str, message: Message) -> TextError {
        TextError { message, address: Some(part.as_ptr().addr()) }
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

/// A text that is admitted, tidied.
pub fn tidied(text: &str) -> Result<String, TextError> {
    admit(text)?;
    Ok(tidy(text))
}

/// A user's words, quoted and cut short for use in a sentence.
pub fn quoted(words: &str) -> Message {
    quoted_up_to(words, 24)
}

pub fn quoted_up_to(words: &str, longest: usize) -> Message {
    let words = words.trim();
    let shown: String = words.chars().take(longest).map(|c| if c.is_control() { ' ' } else { c }).collect();
    say::quoted(&(shown + if words.chars().nth(longest).is_some() { "…" } else { "" }))
}
