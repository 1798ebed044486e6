//! A 2×2×2 in a link: Fewest's own, or a viewer's.
//!
//! ```text
//! #pocket?state=24 letters (X unpainted)     or scramble=moves
//!        &goal=24 letters
//!        &moves=R1U3F2
//! ```

use super::{say, spelling};
use crate::cube::family::CubeDraft;
use crate::cube::formats::link::no_cube;
use crate::cube::formats::notation::in_quarters;
use crate::cube::formats::scramble::Scramble;
use crate::cube::formats::spelling::rotation;
use crate::cube::{Face, Turn};
use crate::family::{Family, Fault, Link, Metric, Side};
use crate::pocket::Stickers;
use crate::pocket::family::PocketDraft;
use crate::puzzles::Registered;
use crate::reader::Candidate;
use crate::text::Source;
use crate::text::query::parameter;
use crate::text::words::is_one_of;

pub fn write(PocketDraft { start, goal }: &PocketDraft, turns: &[Turn]) -> Link {
    let [start, goal] =
        [("state", start), ("goal", goal)].map(|(name, side)| format!("{name}={side}").replace('?', "X"));
    Link { start, goal, moves: in_quarters(turns, Face::ALL.map(Face::letter)) }
}

pub fn read(query: &str) -> Result<PocketDraft, Fault> {
    let stickers = |letters: String| {
        letters
            .trim()
            .to_ascii_uppercase()
            .replace('X', "?")
            .parse()
            .map_err(|_| Fault::invalid(say::bad_link()))
    };
    let scrambled =
        |moves: String| Ok(Stickers::SOLVED.played(&Scramble::parse(&[&Source::of(&moves).text])?));
    let start =
        parameter(query, "state").map(stickers).or_else(|| parameter(query, "scramble").map(scrambled));
    let goal = parameter(query, "goal").map_or(Ok(Stickers::SOLVED), stickers);
    Ok(PocketDraft {
        start: start.ok_or_else(|| Fault::invalid(no_cube()))??,
        goal: goal.map_err(|fault| fault.on(Side::Goal))?,
    })
}

/// A viewer's link to a 2×2×2 is opened as one to a 3×3×3, of which the corners are kept.
pub fn open_viewer(address: &str) -> Option<Result<Candidate, Fault>> {
    let (page, query) = address.split_once('?')?;
    let names_pocket = |pair: &&str| {
        let pair = pair.split('#').next().unwrap_or(pair);
        let puzzle = parameter(pair, "puzzle").or_else(|| parameter(pair, "rank"));
        puzzle.is_some_and(|puzzle| is_one_of(&puzzle, "2 2x2 2x2x2"))
    };
    query.split('&').find(names_pocket)?;
    let others: Vec<&str> = query.split('&').filter(|pair| !names_pocket(pair)).collect();
    let opened = CubeDraft::DIALECT.open_viewer(&format!("{page}?{}", others.join("&")))?;
    Some(opened.and_then(|link| {
        let cube = CubeDraft::of(&link.draft).expect("it was opened as a cube");
        let draft = PocketDraft::from_start(spelling::corners(cube.start, rotation(&link)));
        let moves = draft.in_metric(&link.moves, Metric::Face)?;
        Ok(Candidate {
            moves,
            remarks: link.remarks,
            ..Candidate::new(draft.into(), say::form(link.read_as))
        })
    }))
}
