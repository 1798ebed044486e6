//! Bytes to text: UTF-8, unless a byte order mark says UTF-16.

#[cfg(feature = "cli")]
use std::io::Read;

#[cfg(feature = "cli")]
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{TextError, say};

/// The most bytes that one puzzle's text, or one link, may have.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

/// As [`decode`], for a stream.
#[cfg(feature = "cli")]
pub fn decoder(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

/// Whatever cannot be decoded becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    within_limit(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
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
