//! Bytes to characters: UTF-8, UTF-16 in either byte order, or else Windows-1252.

use std::borrow::Cow;

use super::TextError;

/// The most bytes that one puzzle's text, or one link, may have.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(TextError::new("The text is longer than the limit of 1 MB for one puzzle."));
    }
    // Without a byte order mark, UTF-16 shows by the zero that pads its first character.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows_1252).collect(), Cow::from),
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(TextError::new("This is not a text file. Save the puzzle as plain text or CSV."));
    }
    Ok(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Latin-1, but for the quotes and dashes that Windows puts among its control codes.
fn windows_1252(&byte: &u8) -> char {
    match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        _ => byte.into(),
    }
}
