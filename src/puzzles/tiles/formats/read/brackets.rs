//! An array that lost a line may leave a smaller board that looks real, but it leaves a bracket unmatched too.

use crate::text::words::{CLOSING, OPENING};
use crate::text::{TextError, quoted, say};

/// Only brackets next to data count, so that a piece of a program may be pasted.
pub(super) fn unmatched(text: &str) -> Option<TextError> {
    let mut open: Vec<(usize, &str)> = Vec::new();
    for (at, bracket) in text.match_indices(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        let twin = CLOSING.iter().position(|&c| bracket.starts_with(c)).map(|kind| OPENING[kind]);
        match twin {
            None => open.push((at, bracket)),
            Some(twin) if open.last().is_some_and(|(_, last)| last.starts_with(twin)) => drop(open.pop()),
            Some(_) if text[..at].trim_end().trim_end_matches(',').ends_with(bracket) && bracket != ")" => {
                return Some(TextError::at(bracket, say::never_opened(quoted(bracket))));
            }
            Some(_) => {}
        }
    }
    let holds_data = |(at, _): &(usize, &str)| {
        text[at + 1..].trim_start().starts_with(|c: char| c.is_ascii_digit() || OPENING.contains(&c))
    };
    let (_, bracket) = open.into_iter().find(holds_data)?;
    Some(TextError::at(bracket, say::never_closed(quoted(bracket))))
}
