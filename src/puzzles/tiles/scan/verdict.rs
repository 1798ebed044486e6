//! Weighs every likely reading of a board, takes the best, and doubts the cells on which the others disagree.

use super::layout::{BLANK, Start, Tile};
use super::rivals;
use crate::tiles::Shape;

/// A board is sure if other readings have less than this share of the odds.
const MOST_DOUBT: f32 = 0.15;
/// On a board that is not, a cell is doubtful if it has this share of the most doubtful cell's doubt.
const NOTABLE: f32 = 0.25;

/// What a picture says of where tiles belong, in natural logarithms of odds.
pub trait Evidence {
    fn fit(&self, start: &Start, goal: &[Tile]) -> f32;

    /// The mean fit of all goals.
    fn chance(&self, start: &Start) -> f32;

    /// Some goals that fit well.
    fn guesses(&self, start: &Start) -> Vec<Vec<Tile>>;
}

/// A cell that may be the blank, and the logarithm of how likely that is.
pub type Blank = (usize, f32);

pub struct Verdict {
    pub start: Start,
    pub goal: Vec<Tile>,
    pub score: f32,
    /// Cells of the start.
    pub doubtful: Vec<usize>,
}

pub fn weigh(shape: Shape, first_alike: &[usize], blanks: &[Blank], evidence: &impl Evidence) -> Verdict {
    let starts: Vec<Start> = blanks.iter().map(|&(cell, _)| Start::new(shape, first_alike, cell)).collect();
    let mut readings = Vec::new();
    for (start, (_, odds)) in starts.iter().zip(blanks) {
        let mut guesses = evidence.guesses(start);
        guesses.push(start.tiles.clone());
        let goals = rivals::around(shape, guesses, |goal| evidence.fit(start, goal) + start.prior(goal));
        readings
            .extend(goals.into_iter().map(|(goal, score)| (start, score + odds + start.reach(&goal), goal)));
    }
    let (start, score, goal) = readings.iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("a start is a goal");

    // Where the picture says little, the goals that were never listed outweigh those that were.
    let unlisted = (start.goals() + evidence.chance(start) - score).min(0.0).exp();
    let (mut total, mut doubts) = (unlisted, vec![unlisted; shape.cells()]);
    for (other_start, other_score, other_goal) in &readings {
        let odds = (other_score - score).exp();
        total += odds;
        let mut moved = vec![false; shape.cells()];
        for (&tile, _) in
            goal.iter().zip(other_goal).filter(|&(&tile, &other)| tile != other && tile != BLANK)
        {
            moved[usize::from(tile)] = true;
        }
        for (cell, doubt) in doubts.iter_mut().enumerate() {
            let tile = start.tiles[cell];
            if tile != other_start.tiles[cell] || tile != BLANK && moved[usize::from(tile)] {
                *doubt += odds;
            }
        }
    }
    let is_sure = 1.0 / total > 1.0 - MOST_DOUBT;
    let least = NOTABLE * doubts.iter().copied().fold(0.0, f32::max);
    Verdict {
        start: Start::new(shape, first_alike, start.blank),
        goal: goal.clone(),
        score: *score,
        doubtful: (0..shape.cells()).filter(|&cell| !is_sure && doubts[cell] >= least).collect(),
    }
}
