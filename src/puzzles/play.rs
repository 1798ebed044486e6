//! Playing, writing and reading the moves of any puzzle.

use super::{Draft, Move};
use crate::family::{Family, Fault, MAX_MOVES, Metric, Notation, too_many_moves};
use crate::text::{Source, tidied};

impl Draft {
    /// The draft with `moves` played on its start, which need not be legal. Fails if one cannot be played.
    /// After a slice turn, a cube and its goal are described as the cube is then held.
    pub fn after(&self, moves: &[Move]) -> Result<Draft, Fault> {
        dispatch!(draft self, own => own.after(moves).map(Draft::from))
    }

    /// Moves from the start, rewritten as a solution in `metric` would have them. For a cube, two faces that turn
    /// together are a slice turn in [`Metric::Slice`], and a slice turn is two face turns in any other.
    pub fn in_metric(&self, moves: &[Move], metric: Metric) -> Result<Vec<Move>, Fault> {
        dispatch!(draft self, own => own.in_metric(moves, metric))
    }

    /// The draft with a written sequence played on its start: a scramble for a cube, tile numbers for a board.
    /// A cube is then described as the sequence leaves it in the hand.
    pub fn after_scramble(&self, text: &str) -> Result<Draft, Fault> {
        dispatch!(draft self, own => own.after_scramble(text).map(Draft::from))
    }
}

/// Writes `moves`, played from the start of `draft`.
pub fn write_moves(draft: &Draft, moves: &[Move], notation: Notation) -> Result<String, Fault> {
    must_suit(notation, draft)?;
    dispatch!(draft draft, own => own.write_moves(moves, notation))
}

/// Reads moves that can be played from the start of `draft`. A cube's wide, slice and rotation moves become
/// face turns of the cube as it is held at the start; [`Draft::in_metric`] makes slice turns of them again.
pub fn read_moves(draft: &Draft, text: &str, notation: Notation) -> Result<Vec<Move>, Fault> {
    must_suit(notation, draft)?;
    let source = Source::of(&tidied(text)?);
    let text = &source.text;
    let moves = dispatch!(draft draft, own => own.read_moves(&source, notation));
    let moves =
        moves.and_then(|moves| if moves.len() > MAX_MOVES { Err(too_many_moves(text)) } else { Ok(moves) });
    let moves = moves.map_err(|error| Fault::in_text(error, text))?;
    draft.after(&moves).map(|_| moves)
}

pub(super) fn must_suit(notation: Notation, draft: &Draft) -> Result<(), Fault> {
    let profile = draft.kind().profile();
    if profile.notations.contains(&notation) {
        return Ok(());
    }
    Err(Fault::invalid((profile.terms.notations)(profile.notation_names())))
}
