//! A 2×2×2's written solve: a 3×3×3's, whose slice turns do nothing.

use super::by_hand::{CUBE, turns};
use super::family::PocketDraft;
use crate::family::{Fault, Motion, Notation, Rules, Script, Scripted};
use crate::puzzles::Move;
use crate::text::Source;

/// Under these, every turn is taken as it is written, and only a rotation renames the faces.
fn every_turn() -> Rules {
    Rules { moves: Some("U R F D L B M E S u r f d l b".to_owned()), ..Rules::default() }
}

impl Scripted for PocketDraft {
    fn script(&self, source: &Source, notation: Notation, _: &Rules, _: bool) -> Result<Script, Fault> {
        Ok(Script { remarks: Vec::new(), ..CUBE.script(source, notation, &every_turn(), false)? })
    }

    fn admitted(&self, moves: &[Move], _: &Rules) -> Option<Vec<Move>> {
        Some(turns(moves).ok()?.into_iter().map(Move::from).collect())
    }

    fn as_held(&self, before: &[&Motion], moves: &[Move], rules: &Rules) -> Vec<Move> {
        let named = self.admitted(&CUBE.as_held(before, moves, &every_turn()), rules);
        CUBE.as_held(&[], &named.expect("they are a cube's moves"), &Rules::default())
    }

    fn inverted(&self) -> Option<PocketDraft> {
        None
    }
}
