//! Cuts a text into parts: the links, arrows, labels and comments that can be told without knowing the puzzle,
//! and the stretches between them.

use std::ops::Range;

use super::address::links;
use super::heading::{Weight, role};
use super::label::{calls, labels, numbering};
use super::{Source, TextError, say};

const ARROWS: [&str; 5] = ["-->", "==>", "->", "=>", "→"];

/// Room for a timer's export of a thousand solves. It bounds the cost of trying each reading.
pub const MOST_PARTS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// A line, or what is left of one. It may be a puzzle or a piece of one.
    Body,
    /// The same, but set off by quotes or as a column, so that nothing flows into it.
    Field,
    /// A line of words.
    Title,
    Label,
    /// The name of a function or a type in code.
    Call,
    Comment,
    Arrow,
    /// Blank lines.
    Gap,
    Link,
}

/// A slice of one line.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    pub kind: PartKind,
    pub text: &'a str,
    pub line: usize,
}

impl<'a> Part<'a> {
    /// Whether it needs a recogniser to account for it.
    pub fn is_data(&self) -> bool {
        matches!(self.kind, PartKind::Body | PartKind::Field)
    }

    pub fn with(self, kind: PartKind, text: &'a str) -> Part<'a> {
        Part { kind, text, line: self.line }
    }

    /// `ranges` as parts of this kind, and what lies between them as it was.
    fn cut(self, kind: PartKind, ranges: impl FnOnce(&str) -> Vec<Range<usize>>) -> Vec<Part<'a>> {
        let (mut parts, mut from) = (Vec::new(), 0);
        for range in if self.is_data() { ranges(self.text) } else { Vec::new() } {
            parts.push(self.with(self.kind, &self.text[from..range.start]));
            from = range.end;
            parts.push(self.with(kind, &self.text[range]));
        }
        parts.push(self.with(self.kind, &self.text[from..]));
        parts.retain(|part| !part.text.trim().is_empty());
        parts
    }
}

pub fn outline(source: &Source) -> Result<Vec<Part<'_>>, TextError> {
    let mut parts: Vec<Part> = Vec::new();
    let mut comments = source.comments.iter().peekable();
    for (line, text) in source.text.split('\n').enumerate() {
        if text.is_empty() && parts.last().is_none_or(|last| last.kind == PartKind::Gap) {
            continue;
        }
        let whole = Part { kind: PartKind::Body, text, line };
        let before = parts.len();
        let pieces = whole.cut(PartKind::Link, links).into_iter();
        let pieces = pieces.flat_map(|part| part.cut(PartKind::Arrow, arrows));
        let pieces = pieces.flat_map(|part| part.cut(PartKind::Label, labels));
        let pieces = pieces.flat_map(|part| part.cut(PartKind::Call, calls)).flat_map(without_quotes);
        parts.extend(
            pieces.flat_map(|part| part.cut(PartKind::Label, |text| Vec::from_iter(numbering(text)))),
        );
        while let Some((_, comment)) = comments.next_if(|(number, _)| *number == line) {
            parts.push(whole.with(PartKind::Comment, comment));
        }
        if parts.len() == before && parts.last().is_some_and(|last| last.kind != PartKind::Gap) {
            parts.push(whole.with(PartKind::Gap, text));
        }
        if parts.len() > MOST_PARTS {
            return Err(too_long());
        }
    }
    Ok(parts)
}

pub fn too_long() -> TextError {
    TextError::new(say::too_many_parts())
}

fn arrows(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    // Among its fellows, `→` is a slide.
    let has_slides = text.contains(['←', '↑', '↓']);
    for (at, _) in text.match_indices(['-', '=', '→']).filter(|_| !has_slides) {
        let arrow = ARROWS.iter().find(|arrow| text[at..].starts_with(*arrow));
        if let Some(arrow) = arrow.filter(|_| found.last().is_none_or(|last| last.end <= at)) {
            found.push(at..at + arrow.len());
        }
    }
    found
}

/// Makes a field of each string that holds more than one move or cell.
fn without_quotes(part: Part) -> Vec<Part> {
    let is_long = |piece: &str| piece.trim().contains(' ') || piece.len() >= 7;
    let pieces: Vec<&str> = part.text.split('"').collect();
    let is_string = |index: usize| index % 2 == 1 && index + 1 < pieces.len();
    if !part.is_data() || !(0..pieces.len()).any(|index| is_string(index) && is_long(pieces[index])) {
        return vec![part];
    }
    let filled = pieces.iter().filter(|piece| !piece.trim().is_empty());
    filled.map(|piece| part.with(PartKind::Field, piece)).collect()
}

/// The label or call that `parts[at]` follows on its line, with at most a size or a bracket between.
pub fn label_before<'a>(parts: &[Part<'a>], at: usize) -> Option<&'a str> {
    let is_bracket = |part: &&Part| part.is_data() && !part.text.contains(char::is_alphanumeric);
    let before = parts[..at].iter().rev().take(3).find(|part| !is_bracket(part))?;
    (before.line == parts[at].line && matches!(before.kind, PartKind::Label | PartKind::Call))
        .then_some(before.text)
}

/// Whether `parts[at]` is on a link's line, and so likely to be chat.
pub fn is_beside_link(parts: &[Part], at: usize) -> bool {
    let mut near = parts[at.saturating_sub(2)..].iter().take(5);
    near.any(|other| other.line == parts[at].line && other.kind == PartKind::Link)
}

/// Whether one position may go on past this part, which is no data: it is a blank line, a comment, a title or a
/// row's label, and announces nothing.
pub fn is_passable(part: &Part) -> bool {
    match part.kind {
        PartKind::Arrow | PartKind::Link => false,
        PartKind::Gap | PartKind::Comment => true,
        _ => role(part.text).is_none_or(|(_, weight)| weight == Weight::Noun),
    }
}
