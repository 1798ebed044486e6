//! Links to Twizzle, the cubers' viewer. They hold moves, never stickers.

use super::moves::turns;
use super::{Draft, Fault, Move};
use crate::cube::formats::notation::in_faces;
use crate::cube::{Stickers, Turn};

/// A link that plays `moves` in Twizzle, on the cube that they solve. Fails unless they take the start of
/// `draft` to a solved cube.
pub fn twizzle_link(draft: &Draft, moves: &[Move]) -> Result<String, Fault> {
    if !matches!(draft.after(moves)?, Draft::Cube { start: Stickers::SOLVED, .. }) {
        return Err(Fault::invalid("Twizzle can show only moves that end in a solved cube."));
    }
    let solution = turns(moves)?;
    let setup: Vec<Turn> = solution.iter().rev().map(|turn| turn.inverse()).collect();
    let [setup, solution] =
        [setup, solution].map(|turns| in_faces(&turns).replace(' ', "+").replace('\'', "%27"));
    Ok(format!("https://alpha.twizzle.net/edit/?setup-alg={setup}&alg={solution}"))
}
