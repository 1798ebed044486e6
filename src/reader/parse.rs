//! Takes one text, as one kind of puzzle, through the reader's steps.

use super::question::{self, Parsed, Refusal};
use super::{Context, listing, roles, say};
use crate::family::Fault;
use crate::text::arbiter::Covers;
use crate::text::outline::{MOST_PARTS, Part, PartKind, outline, too_long};
use crate::text::{Outcome, Source, unblanked};

/// `recognise` accounts for a text and its outline, and is told whether it may skip titles. `convert` makes a
/// puzzle of a position, with its errors placed in the text.
pub fn parse<T>(
    text: &str,
    context: Context,
    recognise: impl for<'a> Fn(&'a str, &[Part<'a>], bool) -> Covers<'a, T>,
    convert: fn(Outcome<T>, &str) -> Parsed,
) -> Parsed {
    if text.lines().filter(|line| !line.is_empty()).nth(MOST_PARTS).is_some() {
        return Err(Fault::from(too_long()).into());
    }
    let (tidied, source) = (text, Source::of(text));
    let (text, outline) = (&*source.text, outline(&source).map_err(Fault::from)?);
    let read = |skips_titles| {
        let Covers { parts, covers } = recognise(text, &outline, skips_titles);
        let readings = covers.into_iter().filter_map(|cover| {
            let listing = listing::list(&parts, cover, text, context, convert);
            listing.map_err(Refusal::from).and_then(|listing| roles::assign(listing, context)).transpose()
        });
        question::among(readings.collect())
    };
    // With no puzzle beside them, words are no title, and their error is worth having.
    let parsed = read(true).or_else(|| read(false)).unwrap_or_else(|| {
        let has_link = outline.iter().any(|part| part.kind == PartKind::Link);
        let cause = if has_link { say::unknown_link() } else { (context.kind.profile().terms.none_here)() };
        Err(Fault::invalid(cause).into())
    });
    question::each(parsed, |mut puzzle| {
        if let Some(span) = puzzle.solution_span.take() {
            let [start, end] = [span.start, span.end].map(|at| unblanked(tidied, text, at));
            puzzle.written = Some(tidied[start..end].trim().to_owned());
        }
        Ok(puzzle)
    })
}
