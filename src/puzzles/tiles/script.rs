//! A board's written solve.

use super::family::TilesDraft;
use crate::family::{ByHand, Family, Fault, Motion, Notation, Rules, Script, Scripted};
use crate::puzzles::Move;
use crate::text::Source;
use crate::text::outline::{PartKind, outline};
use crate::text::words::{has_language, offset};

impl Scripted for TilesDraft {
    fn script(&self, source: &Source, notation: Notation, _: &Rules, _: bool) -> Result<Script, Fault> {
        let mut text = source.text.clone();
        for part in outline(source)? {
            if part.kind == PartKind::Label && has_language(part.text) {
                let start = offset(&source.text, part.text);
                text.replace_range(start..start + part.text.len(), &" ".repeat(part.text.len()));
            }
        }
        let slides = self.read_slides(&text, notation).map_err(|error| Fault::in_text(error, &text))?;
        self.after(&Vec::from_iter(slides.iter().map(|&(step, _)| step)))?;
        let motion = |(step, word): (Move, &str)| Motion {
            span: offset(&text, word)..offset(&text, word) + word.len(),
            made: vec![step],
            in_hand: vec![step],
            is_inverse: false,
            is_timed: false,
        };
        Ok(Script { motions: slides.into_iter().map(motion).collect(), ..Script::default() })
    }

    fn admitted(&self, moves: &[Move], _: &Rules) -> Option<Vec<Move>> {
        Some(moves.to_vec())
    }

    fn as_held(&self, _: &[&Motion], moves: &[Move], _: &Rules) -> Vec<Move> {
        let mut kept = Vec::new();
        for &step in moves {
            if kept.pop_if(|last| *last == self.inverse(step)).is_none() {
                kept.push(step);
            }
        }
        kept
    }

    fn inverted(&self) -> Option<TilesDraft> {
        None
    }
}
