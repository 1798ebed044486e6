//! Links to Twizzle, the cubers' viewer. They hold moves, never stickers.

use super::notation::{in_faces, turns};
use crate::cube::family::CubeDraft;
use crate::cube::{Stickers, Turn};
use crate::family::Fault;
use crate::message::messages;
use crate::puzzles::{Draft, Move, Registered};

messages! { "cube.twizzle":
    not_solved() = "Twizzle can show only moves that end in a solved cube.";
}

/// A link that plays `moves` in Twizzle, on the cube that they solve. Fails unless they take the start of
/// `draft` to a solved cube.
pub fn twizzle_link(draft: &Draft, moves: &[Move]) -> Result<String, Fault> {
    if CubeDraft::of(&draft.after(moves)?).is_none_or(|end| end.start != Stickers::SOLVED) {
        return Err(Fault::invalid(not_solved()));
    }
    let solution = turns(moves)?;
    let setup: Vec<Turn> = solution.iter().rev().map(|turn| turn.inverse()).collect();
    let [setup, solution] =
        [setup, solution].map(|turns| in_faces(&turns).replace(' ', "+").replace('\'', "%27"));
    Ok(format!("https://alpha.twizzle.net/edit/?setup-alg={setup}&alg={solution}"))
}
