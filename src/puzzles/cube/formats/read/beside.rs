//! Claims what may stand beside a cube: punctuation, details and titles.

use super::Claim;
use super::details::is_detail;
use super::symbols::census;
use super::titles::is_title;
use crate::text::arbiter::{Fit, Sense};
use crate::text::outline::Part;

pub(super) fn recognise<'a>(parts: &[Part<'a>], at: usize, skips_titles: bool) -> Option<Claim<'a>> {
    let text = parts[at].text;
    let (fit, sense) = if is_punctuation(text) {
        (Fit::Beside, Sense::Punctuation)
    } else if is_detail(parts, at) {
        (Fit::Beside, Sense::Detail)
    } else if skips_titles && is_title(parts, at) {
        (Fit::Skipped, Sense::Title)
    } else {
        return None;
    };
    Some(Claim::new(at..at + 1, fit, sense))
}

pub(super) fn is_punctuation(text: &str) -> bool {
    // More signs than a rule or emphasis has may be stickers.
    let signs =
        census(text.chars().filter(|&c| !c.is_whitespace() && !"()[]{},;:.\"|".contains(c)).take(100));
    signs.len() <= 2
        && text
            .chars()
            .all(|c| c.is_whitespace() || (c.is_ascii_punctuation() && c != '\'' && !"@$%&".contains(c)))
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"".contains(c)
}
