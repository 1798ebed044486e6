//! Grades each move and each line by the distance to the goal before and after it, as far as the bounds prove.

use serde::Serialize;

use super::attempt::{Attempt, Parentheses};
use super::distances::{Distances, Range};
use super::path::Point;
use crate::family::Fault;
use crate::message::Message;
use crate::search::Bounds;

/// What a move was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It brings the goal nearer by all that it costs.
    Best,
    Wasted,
    /// The bounds prove neither.
    Unknown,
    /// It only turns the puzzle in the hand.
    Free,
    /// The rules do not allow it.
    Outside,
}

/// How a solve compares with the fewest moves. Every count is in the metric asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// What its moves cost, as they are written.
    pub length: u32,
    pub is_solved: bool,
    /// Whether it is a solution that is proven shortest.
    pub is_shortest: bool,
    /// The distance to the goal before any move.
    pub start: Range,
    /// The best solution found.
    pub best: Option<String>,
    /// In the order that they are made, with repeats written out.
    pub steps: Vec<Step>,
    /// One for each line that has a move.
    pub stages: Vec<Stage>,
    /// How parentheses were read, if they could mean either.
    pub parentheses: Option<Parentheses>,
    /// Whether that is in doubt: unless it alone reaches the goal.
    pub is_in_doubt: bool,
    /// With moves on the inverse, the solve on the normal puzzle, less whatever then cancels.
    pub written_out: Option<String>,
    /// Sentences on how the text was read.
    pub remarks: Vec<String>,
    /// The same, for the page to translate.
    #[serde(skip_serializing_if = "Message::is_for_page_only")]
    pub(crate) coded: Vec<Message>,
}

/// One move of a solve, or one rotation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ReviewStep"))]
#[non_exhaustive]
pub struct Step {
    /// As the text has it, even where a commutator or a prime on its brackets undoes it.
    pub written: String,
    /// From 1.
    pub line: usize,
    pub is_inverse: bool,
    pub cost: u32,
    /// The distance to the goal after it.
    pub distance: Range,
    /// Its cost, less how much nearer it came. `None` where the rules do not allow it, or put the goal out of reach.
    pub lost: Option<Range>,
    pub verdict: Verdict,
    /// The best way found from there, named for the puzzle as it is then held. On the inverse it is in parentheses.
    pub finish: Option<String>,
}

/// A line of a solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ReviewStage"))]
#[non_exhaustive]
pub struct Stage {
    /// Its comment or its label.
    pub name: Option<String>,
    pub line: usize,
    /// How many steps have been made by its end.
    pub end: usize,
    /// This and the rest are as in a [`Step`].
    pub cost: u32,
    pub distance: Range,
    pub lost: Option<Range>,
}

impl Attempt {
    /// Without any step's `finish`, which takes a replay each.
    pub fn grade(&self, distances: &Distances) -> Result<Review, Fault> {
        let path = self.path(distances);
        let mut steps: Vec<Step> = (0..self.motions.len()).map(|index| self.step(&path, index)).collect();
        for (number, line) in self.lines.iter().enumerate() {
            for (written, &index) in
                line.moves.iter().flat_map(|it| it.steps.iter().map(move |step| (it, step)))
            {
                let step = &mut steps[index];
                step.written += if step.written.is_empty() { "" } else { " " };
                step.written += &written.text;
                step.line = number + 1;
            }
        }
        let mut end = 0;
        let stage = |steps: &[Step]| {
            let (first, line) = (end, steps[0].line);
            end += steps.len();
            let (name, distance) = (self.lines[line - 1].name.clone(), path[end].bounds.into());
            Stage {
                name,
                line,
                end,
                cost: self.cost(first, end),
                distance,
                lost: self.lost(&path, first, end),
            }
        };
        let stages = steps.chunk_by(|a, b| a.line == b.line).map(stage).filter(|it| it.cost > 0).collect();

        let (start, is_solved) = (&self.positions[0], self.positions[steps.len()].is_at_goal());
        let best = self.finish_on(distances, &path, 0)?;
        let written_out =
            start.position.as_held(&[], &start.position.around(&self.motions, &[]), &start.rules);
        let written_out = start.position.move_words(&written_out, self.notation)?.join(" ");
        Ok(Review {
            length: self.cost(0, steps.len()),
            is_solved,
            is_shortest: is_solved
                && self.lost(&path, 0, steps.len()).is_some_and(|lost| lost.upper == Some(0)),
            start: best.distance,
            best: best.moves,
            steps,
            stages,
            parentheses: self.parentheses,
            is_in_doubt: self.is_in_doubt,
            written_out: (self.parentheses == Some(Parentheses::Inverse)).then_some(written_out),
            remarks: self.remarks.iter().map(Message::to_string).collect(),
            coded: self.remarks.clone(),
        })
    }

    pub fn grade_with_finishes(&self, distances: &Distances) -> Result<Review, Fault> {
        let (mut review, path) = (self.grade(distances)?, self.path(distances));
        for (index, step) in review.steps.iter_mut().enumerate() {
            let finish = self.finish_on(distances, &path, index + 1)?;
            (step.distance, step.finish) = (finish.distance, finish.moves);
        }
        Ok(review)
    }

    fn step(&self, path: &[Point], index: usize) -> Step {
        let (terms, lost) = (&self.terms[index], self.lost(path, index, index + 1));
        let verdict = match lost {
            _ if terms.cost == 0 => Verdict::Free,
            _ if !terms.is_allowed => Verdict::Outside,
            Some(Range { upper: Some(0), .. }) => Verdict::Best,
            Some(Range { lower: 1.., .. }) => Verdict::Wasted,
            _ => Verdict::Unknown,
        };
        Step {
            written: String::new(),
            line: 0,
            is_inverse: self.motions[index].is_inverse,
            cost: terms.cost,
            distance: path[index + 1].bounds.into(),
            lost,
            verdict,
            finish: None,
        }
    }

    fn cost(&self, from: usize, to: usize) -> u32 {
        self.terms[from..to].iter().map(|terms| terms.cost).sum()
    }

    /// The moves lost between two positions. At worst, every one leads away and has to be made good.
    fn lost(&self, path: &[Point], from: usize, to: usize) -> Option<Range> {
        let (before, after, cost) = (path[from].bounds, path[to].bounds, self.cost(from, to));
        if Range::from(before).is_out_of_reach || self.terms[from..to].iter().any(|terms| !terms.is_allowed) {
            return None;
        }
        let lower = before.upper.map_or(0, |upper| (cost + after.lower).saturating_sub(upper));
        let upper = after.upper.map_or(u32::MAX, |upper| (cost + upper).saturating_sub(before.lower));
        Some(Bounds { lower, upper: Some(upper.min(2 * cost)) }.into())
    }
}
