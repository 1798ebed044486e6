//! Bytes to text: UTF-8, unless a byte order mark says UTF-16.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{TextError, say};

/// The most bytes that one puzzle's text, or one link, may have.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

/// Gives UTF-8, with U+FFFD for whatever cannot be decoded.
pub fn decoder(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    within_limit(bytes.len())?;
    std::io::read_to_string(decoder(bytes)).map_err(|_| TextError::new(say::not_text()))
}

/// Refuses what is too long, or no text at all.
pub fn admit(text: &str) -> Result<(), TextError> {
    within_limit(text.len())?;
    if text.trim_end_matches('\0').contains('\0') {
        return Err(TextError::new(say::not_text()));
    }
    Ok(())
}

fn within_limit(bytes: usize) -> Result<(), TextError> {
    if bytes > MAX_TEXT_BYTES {
        return Err(TextError::new(say::over_limit()));
    }
    Ok(())
}

/// The error for a part of a puzzle that holds bytes which could not be decoded.
pub fn undecoded(part: &str) -> Option<TextError> {
    let at = part.find(char::REPLACEMENT_CHARACTER)?;
    Some(TextError::at(&part[at..], say::undecoded()))
}
