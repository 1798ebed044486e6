//! A board's moves in JSON, where a tile's number and the way that it goes are kept apart.

use serde::Serialize;

use crate::Answer;
use crate::puzzle::{Draft, Fault, Move, Notation, write_moves};
use crate::puzzles::Registered;
use crate::tiles::Cell;
use crate::tiles::family::TilesDraft;

#[derive(Default, Serialize)]
pub struct Slides {
    /// For each of `moves`, the way that the tile goes.
    slides: Vec<char>,
    /// Numbers do not tell twins apart, so on a board that has any, each solution is its slides.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<Vec<Vec<char>>>,
}

impl Slides {
    /// Leaves only plain numbers in `answer`.
    pub fn take(draft: &Draft, answer: &mut Answer) -> Result<Slides, Fault> {
        let ways = |moves: &Vec<Move>| match moves.is_empty() {
            true => Ok(Vec::new()),
            false => write_moves(draft, moves, Notation::TileMoves)
                .map(|letters| letters.chars().filter(char::is_ascii_alphabetic).collect()),
        };
        let has_twins = TilesDraft::of(draft).is_some_and(|board| Cell::has_twins(&board.start));
        let solutions = answer.solutions.take_if(|_| has_twins).map(|all| all.iter().map(ways).collect());
        let slides = Slides { slides: ways(&answer.moves)?, solutions: solutions.transpose()? };
        for step in &mut answer.moves {
            *step = step.twin().map_or(*step, |slide| slide.tile.into());
        }
        Ok(slides)
    }
}
