//! `--steps`: the position after each move.

use serde::Serialize;

use crate::Answer;
use crate::puzzle::{Draft, Fault, Move, Notation, write_steps};

/// The fields that JSON gains.
#[derive(Default, Serialize)]
pub struct Steps {
    steps: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_steps: Option<Vec<Vec<String>>>,
}

impl Steps {
    pub fn of(draft: &Draft, answer: &Answer) -> Result<Steps, Fault> {
        let of_each = |all: &Vec<Vec<Move>>| all.iter().map(|moves| write_steps(draft, moves)).collect();
        let solution_steps = answer.solutions.as_ref().map(of_each).transpose()?;
        Ok(Steps { steps: write_steps(draft, &answer.moves)?, solution_steps })
    }
}

/// `8: 2 0 3/1 8 4/7 6 5`, for each move.
pub fn lines(draft: &Draft, moves: &[Move], notation: Notation) -> Result<Vec<String>, Fault> {
    let steps = draft.move_words(moves, notation)?.into_iter().zip(write_steps(draft, moves)?);
    Ok(steps.map(|(word, position)| format!("{word}: {position}")).collect())
}
