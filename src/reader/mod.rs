//! One reader for pasted text, files, links and the command line.
//!
//! 1. The text is cut into parts, and each puzzle's recognisers and the arbiter account for all of them.
//! 2. The [`listing`] gives each position its headings, and the puzzle sets solutions apart from scrambles.
//! 3. [`roles`] makes a start and a goal of the entries, or a question.
//!
//! It names no puzzle. Each has a [`Dialect`], which answers whatever depends on it.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
pub mod batch;
mod candidate;
mod dialect;
mod entry;
mod goal;
mod headings;
mod kind;
mod link;
mod listing;
mod lists;
mod parse;
mod question;
mod reading;
mod roles;
pub mod say;
mod sizes;

use serde::Deserialize;

use crate::family::{Fault, Size};
use crate::puzzles::Kind;
use crate::text::{self, quoted, tidied};
pub use candidate::{Candidate, Spelling};
pub use dialect::{Dialect, Evidence};
pub use entry::{Content, Entry};
use goal::Goal;
pub use link::from_link;
pub use parse::parse;
pub use question::{Parsed, Refusal, ask, of_outcome};
pub use reading::Reading;

/// What is known about a text beforehand.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Without it, the text decides. A cube may be a 2×2×2 if the text shows that, unless `size` says which.
    pub kind: Option<Kind>,
    /// The puzzle that the user has in hand. If it is the 2×2×2, a scramble that names no puzzle is for that.
    pub in_hand: Option<Kind>,
    /// Rows and columns, for a flat list of tiles or for slides. With `kind` a cube, those of a face: 2 by 2 or 3 by 3.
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
        Err(fault) => Reading::failed(options.kind.unwrap_or(Kind::USUAL), fault),
    }
}

/// As [`read`], without the decoder.
pub fn read_text(text: &str, options: &ReadOptions) -> Reading {
    let read = || {
        let (text, goal) = (tidied(text)?, options.goal.as_deref().map(tidied).transpose()?);
        let size = options.size.map(|(rows, cols)| Size { rows, cols });
        let sized = size.map(kind::of_size).transpose()?.flatten();
        let read_as = |kind| {
            let parsed =
                with_goal(&text, goal.as_deref(), Context { kind, size, goal: None, is_goal: false });
            question::reading(parsed, kind, options.colours.as_ref())
        };
        let required = options.kind.map(Kind::full_size);
        kind::choose(&text, required, sized, size, |kind| sizes::read(kind, &text, options, read_as))
    };
    read().unwrap_or_else(|fault| Reading::failed(options.kind.unwrap_or(Kind::USUAL), fault))
}

/// How one text is to be read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    kind: Kind,
    pub size: Option<Size>,
    /// The goal that was given apart from the text.
    goal: Option<&'a Goal>,
    /// Whether the text is that goal.
    pub is_goal: bool,
}

impl Context<'_> {
    fn dialect(&self) -> &'static dyn Dialect {
        self.kind.dialect()
    }

    fn read(self, text: &str) -> Parsed {
        question::each(self.dialect().read(text, self), |puzzle| puzzle.of_size(self.size))
    }

    /// With the goal that was given apart from the text, if one was.
    pub fn aimed(&self, start: Candidate) -> Result<Candidate, Fault> {
        self.goal.into_iter().try_fold(start, Candidate::with_goal)
    }
}

/// `goal` replaces any goal in `text`.
fn with_goal(text: &str, goal: Option<&str>, context: Context) -> Parsed {
    let Some(goal) = goal else { return context.read(text) };
    let read_goal = |size| {
        let unknown =
            || Fault::invalid(say::not_a_goal(quoted(goal), (context.kind.profile().terms.goals)()));
        let position = || Goal::of(Context { size, is_goal: true, ..context }.read(goal));
        Goal::named(goal)
            .map_or_else(position, Ok)
            .map_err(|fault| if context.dialect().is_meant_as_name(goal) { unknown() } else { fault })
    };
    let early = read_goal(context.size);
    let mut start = Context { goal: early.as_ref().ok(), ..context }.read(text);
    // A flat list takes the size of the other position.
    let goal = match (&start, early) {
        (Ok(start), _) => read_goal(start.draft.size())?,
        (Err(Refusal::Fault(_)), _) => return start,
        (Err(_), early) => {
            let goal = early?;
            if goal.size().is_some() && context.size.is_none() {
                start = Context { size: goal.size(), ..context }.read(text);
            }
            goal
        }
    };
    question::each(start, |start| {
        let own = start.has_own_goal.then(|| start.draft.clone());
        let mut aimed = start.with_goal(&goal)?;
        if own.is_some_and(|own| own != aimed.draft) {
            aimed.remarks.push(say::goal_replaced());
        }
        Ok(aimed)
    })
}
