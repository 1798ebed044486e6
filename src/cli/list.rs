//! A list of solutions in plain text, which is printed as it grows.

use std::collections::HashSet;

use super::steps;
use crate::family::Profile;
use crate::puzzle::{Draft, Fault, Move, Notation, write_moves};
use crate::{Answer, Metric};

/// What has been printed of one puzzle's list.
#[derive(Default)]
pub struct List {
    printed: HashSet<Vec<Move>>,
    /// Of the last solution, where lengths are printed.
    length: Option<u32>,
}

impl List {
    pub fn has_begun(&self) -> bool {
        !self.printed.is_empty()
    }

    /// A line for each solution that is new. For a board, each length has a line before its first solution.
    pub fn new_lines(
        &mut self,
        profile: &Profile,
        draft: &Draft,
        metric: Metric,
        notation: Notation,
        has_steps: bool,
        answer: &Answer,
    ) -> Result<Vec<String>, Fault> {
        let mut lines = Vec::new();
        for moves in answer.solutions.iter().flatten() {
            if self.printed.contains(moves) {
                continue;
            }
            if profile.prints_length {
                let length = draft.length(moves, &metric.into())?;
                lines.extend((self.length.replace(length) != Some(length)).then(|| length.to_string()));
            }
            lines.push(write_moves(draft, moves, notation)?);
            if has_steps {
                lines.extend(steps::lines(draft, moves, notation)?);
            }
            self.printed.insert(moves.clone());
        }
        Ok(lines)
    }
}
