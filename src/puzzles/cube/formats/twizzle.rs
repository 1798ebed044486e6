//! Links to Twizzle, the cubers' viewer. They hold moves, never stickers.

use super::notation::in_faces;
use super::scramble::Scramble;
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
    // Face turns leave the centres where the solution expects them.
    let setup: Vec<Turn> = Scramble::of(moves)?.turns.iter().rev().map(|turn| turn.inverse()).collect();
    let [setup, solution] =
        [in_faces(&setup), in_faces(moves)].map(|text| text.replace(' ', "+").replace('\'', "%27"));
    Ok(format!("https://alpha.twizzle.net/edit/?setup-alg={setup}&alg={solution}"))
}
