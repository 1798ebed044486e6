//! A written solve of a draft of any kind.

use super::{Draft, Move};
use crate::family::{Fault, Motion, Notation, Rules, Script, Scripted};
use crate::text::Source;

impl Draft {
    pub(crate) fn script(
        &self,
        source: &Source,
        notation: Notation,
        rules: &Rules,
        on_inverse: bool,
    ) -> Result<Script, Fault> {
        super::play::must_suit(notation, self)?;
        dispatch!(draft self, own => own.script(source, notation, rules, on_inverse))
    }

    pub(crate) fn admitted(&self, moves: &[Move], rules: &Rules) -> Option<Vec<Move>> {
        dispatch!(draft self, own => own.admitted(moves, rules))
    }

    pub(crate) fn as_held(&self, before: &[&Motion], moves: &[Move], rules: &Rules) -> Vec<Move> {
        dispatch!(draft self, own => own.as_held(before, moves, rules))
    }

    pub(crate) fn inverted(&self) -> Option<Draft> {
        dispatch!(draft self, own => own.inverted().map(Draft::from))
    }

    /// `middle`, between the normal moves and the inverse of those made on the inverse.
    pub(crate) fn around(&self, motions: &[Motion], middle: &[Move]) -> Vec<Move> {
        let side = |is_inverse| {
            let on_side = motions.iter().filter(|motion| motion.is_inverse == is_inverse);
            Vec::from_iter(on_side.flat_map(|motion| motion.made.iter().copied()))
        };
        [&side(false), middle, &self.inverse(&side(true))].concat()
    }

    pub(crate) fn is_solved_by(&self, moves: &[Move]) -> bool {
        self.after(moves).is_ok_and(|end| end.is_at_goal())
    }

    /// The solution that a text makes with its parentheses on the inverse, if it makes one.
    pub(crate) fn solution_with_inverse(&self, text: &str) -> Option<Vec<Move>> {
        let (notation, rules) = (self.kind().profile().usual_notation(), Rules::default());
        let script = self.script(&Source::of(text), notation, &rules, true).ok()?;
        let moves = self.as_held(&[], &self.around(&script.motions, &[]), &rules);
        (script.has_parentheses && self.is_solved_by(&moves)).then_some(moves)
    }
}
