//! Reads a cube from text.

use super::scramble::Scramble;
use crate::text::TextError;

pub(crate) fn moves(text: &str) -> Result<Scramble, TextError> {
    Scramble::parse(text)
}
