//! Chooses among the recognisers' claims.
//!
//! A claim says what a run of parts means, and how well that fits. A cover is a chain of claims that accounts for
//! every part of the text, so nothing is dropped or joined unless some recogniser answers for it. The arbiter finds
//! the covers that cost least, as shortest paths from the first part to the last, and keeps all that tie.

use std::ops::Range;

use super::decode::undecoded;
use super::outline::Part;
use super::{Outcome, TextError, Unread, quoted, say};

/// What a run of parts means, where a position is a `T`.
#[derive(Clone, Debug)]
pub enum Sense<'a, T> {
    Position(Outcome<T>),
    /// A scramble or a solution, line by line. The rest of the text decides which.
    Moves(Vec<&'a str>),
    /// Words that are skipped, with a remark.
    Title,
    /// A time, a date or a count of moves.
    Detail,
    /// A board's size, or a count of cases.
    Size,
    Punctuation,
    /// What the part's kind says: a label, an arrow, a link and so on.
    AsOutlined,
    /// What follows so many faults that it was not read.
    Unexamined,
    /// What follows the most positions that one text may have.
    TooMany,
}

/// How well a claim fits, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Real pieces, or moves.
    Real,
    /// Right only if no puzzle can use these parts.
    Beside,
    Skipped,
    /// A position with this many wrong pieces.
    Flawed(u32),
    /// A form that is recognised, but cannot be read.
    Broken,
    /// Unreadable, and perhaps only the remains of something else.
    Stray,
}

/// Dearer than any number of skipped lines.
const FAULT: u32 = 1 << 20;
/// After this many faults the text is refused whatever follows, so no more work is spent on it.
const MOST_FAULTS: u32 = 5;
/// Skipped words count too, since each was tried as a position.
const MOST_POSITIONS: usize = 2000;
const MOST_TIES: usize = 8;

impl Fit {
    fn cost(self) -> u32 {
        match self {
            Fit::Real => 0,
            Fit::Beside => 1,
            Fit::Skipped => 2,
            Fit::Flawed(pieces) => FAULT + 10 * pieces.min(300),
            Fit::Broken => FAULT + 4000,
            Fit::Stray => FAULT + 8000,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Claim<'a, T> {
    pub parts: Range<usize>,
    pub fit: Fit,
    pub sense: Sense<'a, T>,
}

impl<'a, T> Claim<'a, T> {
    pub fn new(parts: Range<usize>, fit: Fit, sense: Sense<'a, T>) -> Claim<'a, T> {
        Claim { parts, fit, sense }
    }

    pub fn error(parts: Range<usize>, fit: Fit, error: TextError) -> Claim<'a, T> {
        Claim::new(parts, fit, Sense::Position(Err(Unread::Error(error))))
    }
}

/// The parts of a text, and each cheapest way to account for all of them.
pub struct Covers<'a, T> {
    pub parts: Vec<Part<'a>>,
    pub covers: Vec<Vec<Claim<'a, T>>>,
}

/// The cheapest way to account for the parts before some place.
#[derive(Clone)]
struct Best<'a, T> {
    cost: u32,
    positions: usize,
    /// Each claim that ends there at that cost.
    claims: Vec<Claim<'a, T>>,
}

/// `recognise` gives every claim that starts at a part. Of covers with faults, only one is kept.
pub fn arbitrate<'a, T: Clone>(
    parts: &[Part<'a>],
    mut recognise: impl FnMut(usize) -> Vec<Claim<'a, T>>,
) -> Covers<'a, T> {
    let mut best = vec![Best { cost: u32::MAX, positions: 0, claims: Vec::new() }; parts.len() + 1];
    best[0].cost = 0;
    for (at, part) in parts.iter().enumerate() {
        let Best { cost, positions, .. } = best[at];
        let rest = |sense| vec![Claim::new(at..parts.len(), Fit::Stray, sense)];
        let mut claims = match cost {
            u32::MAX => continue,
            _ if cost / FAULT >= MOST_FAULTS => rest(Sense::Unexamined),
            _ if positions > MOST_POSITIONS => rest(Sense::TooMany),
            _ => recognise(at),
        };
        if claims.is_empty() {
            claims.push(unclaimed(part, at));
        }
        for claim in claims {
            let positions = positions
                + usize::from(matches!(claim.sense, Sense::Position(_) | Sense::Moves(_) | Sense::Title));
            let (cost, end) = (cost + claim.fit.cost(), &mut best[claim.parts.end]);
            if cost < end.cost {
                *end = Best { cost, positions, claims: vec![claim] };
            } else if cost == end.cost && cost < FAULT {
                end.claims.push(claim);
            }
        }
    }
    let mut covers = paths(&best);
    covers.iter_mut().flatten().for_each(|claim| refuse_undecoded(claim, parts));
    Covers { parts: parts.to_vec(), covers }
}

fn unclaimed<'a, T>(part: &Part, at: usize) -> Claim<'a, T> {
    if !part.is_data() {
        return Claim::new(at..at + 1, Fit::Real, Sense::AsOutlined);
    }
    let message = say::unclaimed(quoted(part.text));
    Claim::error(at..at + 1, Fit::Stray, TextError::at(part.text.trim_start(), message))
}

/// Follows the kept claims back from the end of the text.
fn paths<'a, T: Clone>(best: &[Best<'a, T>]) -> Vec<Vec<Claim<'a, T>>> {
    let mut covers: Vec<Vec<Claim<T>>> = vec![Vec::new()];
    let mut done = 0;
    while done < covers.len() {
        let end = covers[done].last().map_or(best.len() - 1, |claim| claim.parts.start);
        let Some((first, ties)) = best[end].claims.split_first() else {
            covers[done].reverse();
            done += 1;
            continue;
        };
        for tie in ties.iter().take(MOST_TIES - covers.len()) {
            covers.push(covers[done].iter().chain([tie]).cloned().collect());
        }
        covers[done].push(first.clone());
    }
    covers
}

/// Bytes that could not be decoded are harmless beside a puzzle, but not in it.
fn refuse_undecoded<T>(claim: &mut Claim<T>, parts: &[Part]) {
    let mut data = parts[claim.parts.clone()].iter().filter(|part| part.is_data());
    if let (Sense::Position(_) | Sense::Moves(_), Some(error)) =
        (&claim.sense, data.find_map(|part| undecoded(part.text)))
    {
        claim.sense = Sense::Position(Err(error.into()));
    }
}
