//! One reader for pasted text, files, links and the command line.
//!
//! 1. The text is cut into parts, and each puzzle's recognisers and the arbiter account for all of them.
//! 2. The [`listing`] gives each position its headings, and [`solves`] sets solutions apart from scrambles.
//! 3. [`roles`] makes a start and a goal of the entries, or a question.

mod candidate;
mod entry;
mod goal;
mod headings;
mod kind;
mod listing;
mod lists;
mod parse;
mod question;
mod roles;
mod slides;
mod solves;

use serde::Deserialize;

use super::{Fault, Kind, Reading, check};
use crate::text::words::has_language;
use crate::text::{self, quoted, tidy};
use crate::tiles::Shape;
use goal::Goal;
use parse::parse;
use question::{Parsed, Refusal};

/// What is known about a text beforehand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Without it, the text decides.
    pub kind: Option<Kind>,
    /// Rows and columns, for a flat list of tiles or for slides.
    pub size: Option<(usize, usize)>,
    /// Another puzzle's text, `blank-last`, `blank-first`, `snail` or a cube pattern's name. It replaces any goal
    /// in the text.
    pub goal: Option<String>,
    /// What sentences call the colours of U, R, F, D, L and B. Without it, what the text calls them.
    pub colours: Option<[String; 6]>,
}

/// The text in a file's bytes, of at most [`MAX_TEXT_BYTES`](text::MAX_TEXT_BYTES): UTF-8, or UTF-16 after a byte
/// order mark. What cannot be decoded becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = text::decode(bytes)?;
    text::admit(&text)?;
    Ok(text)
}

/// Reads a puzzle from text or a file's bytes, in any form of `docs/formats.md`.
pub fn read(input: impl AsRef<[u8]>, options: &ReadOptions) -> Reading {
    match decode(input.as_ref()) {
        Ok(text) => read_text(&text, options),
        Err(fault) => Reading::failed(options.kind.unwrap_or(Kind::Cube), fault),
    }
}

/// As [`read`], without the decoder.
pub(crate) fn read_text(text: &str, options: &ReadOptions) -> Reading {
    let read = || {
        let (text, goal) = (tidied(text)?, options.goal.as_deref().map(tidied).transpose()?);
        let size = options.size.map(|(rows, cols)| check::shape(rows, cols)).transpose()?;
        let read_as = |kind| {
            let parsed =
                with_goal(&text, goal.as_deref(), Context { kind, size, goal: None, is_goal: false });
            question::reading(parsed, kind, options.colours.as_ref())
        };
        kind::choose(&text, options, read_as)
    };
    read().unwrap_or_else(|fault| Reading::failed(options.kind.unwrap_or(Kind::Cube), fault))
}

pub(super) fn tidied(text: &str) -> Result<String, Fault> {
    text::admit(text)?;
    Ok(tidy(text))
}

/// How one text is to be read.
#[derive(Clone, Copy)]
struct Context<'a> {
    kind: Kind,
    size: Option<Shape>,
    /// The goal that was given apart from the text.
    goal: Option<&'a Goal>,
    /// Whether the text is that goal.
    is_goal: bool,
}

/// `goal` replaces any goal in `text`.
fn with_goal(text: &str, goal: Option<&str>, context: Context) -> Parsed {
    let Some(goal) = goal else { return parse(text, context) };
    let read_goal = |size| {
        let is_name = context.kind == Kind::Tiles
            && goal.trim().chars().all(|c| c.is_alphabetic() || c == '-')
            && has_language(goal);
        let unknown =
            format!("{} is not a goal. Give a board, blank-last, blank-first or snail.", quoted(goal));
        let position = || Goal::of(parse(goal, Context { size, is_goal: true, ..context }));
        Goal::named(goal)
            .map_or_else(position, Ok)
            .map_err(|fault| if is_name { Fault::invalid(unknown) } else { fault })
    };
    let early = read_goal(context.size);
    let mut start = parse(text, Context { goal: early.as_ref().ok(), ..context });
    // A flat list takes the shape of the other board.
    let goal = match (&start, early) {
        (Ok(start), _) => read_goal(start.shape())?,
        (Err(Refusal::Fault(_)), _) => return start,
        (Err(_), early) => {
            let goal = early?;
            if goal.shape().is_some() && context.size.is_none() {
                start = parse(text, Context { size: goal.shape(), ..context });
            }
            goal
        }
    };
    question::each(start, |start| {
        let own = start.has_own_goal.then(|| start.draft.clone());
        let mut aimed = start.with_goal(&goal)?;
        if own.is_some_and(|own| own != aimed.draft) {
            aimed.remarks.push("The text's own goal was replaced by the one given with it.".to_owned());
        }
        Ok(aimed)
    })
}
