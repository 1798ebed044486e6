//! One position of a solve as its solver then held it, and the best way on from there.

use serde::Serialize;

use super::attempt::{Attempt, inverted};
use super::distances::{Distances, Range, Subject};
use super::path::Point;
use crate::family::{Fault, Motion, Notation};
use crate::puzzles::{Draft, Move};
use crate::search::Bounds;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finish {
    /// Only its start is for show.
    pub position: Draft,
    /// The moves that have turned it in the hand, among others.
    pub held_by: Vec<Move>,
    /// Whether it is the inverse, so that the finish is made on that too.
    pub is_inverse: bool,
    pub distance: Range,
    /// In the solve's notation. `None` while no finish is known.
    pub moves: Option<String>,
}

impl Attempt {
    /// After `index` steps, of which the solve has at least as many.
    pub fn finish(&self, distances: &Distances, index: usize) -> Result<Finish, Fault> {
        self.finish_on(distances, &self.path(distances), index)
    }

    pub(super) fn finish_on(
        &self,
        distances: &Distances,
        path: &[Point],
        index: usize,
    ) -> Result<Finish, Fault> {
        let is_inverse = index > 0 && self.motions[index - 1].is_inverse;
        let on_side = |position: &Draft| if is_inverse { inverted(position) } else { position.clone() };
        let before: Vec<&Motion> =
            self.motions[..index].iter().filter(|it| it.is_inverse == is_inverse).collect();
        let held_by: Vec<Move> = before.iter().flat_map(|motion| motion.in_hand.iter().copied()).collect();
        let made: Vec<Move> = before.iter().flat_map(|motion| motion.made.iter().copied()).collect();

        let Subject { position, rules, .. } = &self.positions[index];
        let position = on_side(position);
        let held = position.after(&[position.inverse(&made), held_by.clone()].concat())?;
        let (mut bounds, mut moves) = (path[index].bounds, None);
        if let Some(solution) = self.solution(distances, path, index) {
            let solution = if is_inverse { position.inverse(&solution) } else { solution };
            // Colours name the same faces however the puzzle is held.
            let before = if self.notation == Notation::Colours { &[] } else { &*before };
            let named = position.as_held(before, &solution, rules);
            let length = position.length(&position.as_held(&[], &solution, rules), rules)?;
            bounds = Bounds { upper: Some(length), ..bounds };
            let words = position.move_words(&named, self.notation)?.join(" ");
            moves = Some(if is_inverse && !named.is_empty() { format!("({words})") } else { words });
        }
        Ok(Finish { position: held, held_by, is_inverse, distance: bounds.into(), moves })
    }
}
