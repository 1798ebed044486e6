//! Makes the searches that a review asks for.

use super::run::Run;
use super::{Event, Solver};
use crate::family::{Fault, Options};
use crate::puzzle::Draft;
use crate::request;
use crate::review::attempt::{Attempt, AttemptOptions};
use crate::review::distances::Distances;
use crate::review::{Parentheses, Review};
use crate::solve::Status;

const USUAL_SECONDS: f64 = 1.0;

impl Solver {
    /// Finds the distance to the goal after each move of `solve`, which is written in any way that a scramble may be.
    /// If it has a scramble of its own, or is a link, that must be `puzzle`.
    ///
    /// Of the options it takes the metric, the move set, the tables and the time limit, which is for each position and
    /// is 1 s by default. Without `parentheses`, they mean whichever reaches the goal. The stop flag ends it with the
    /// bounds so far.
    pub fn review(
        &self,
        puzzle: &Draft,
        solve: &str,
        parentheses: Option<Parentheses>,
        options: &Options,
    ) -> Result<Review, Fault> {
        let how = AttemptOptions { rules: options.divided().0, notation: None, parentheses };
        self.review_observed(puzzle, solve, &how, options, &mut |_| ())
    }

    pub(crate) fn review_observed(
        &self,
        puzzle: &Draft,
        solve: &str,
        how: &AttemptOptions,
        options: &Options,
        observe: &mut dyn FnMut(Event),
    ) -> Result<Review, Fault> {
        let &Options { metric, ref moves, tables, time_limit, .. } = options;
        let options =
            Options { metric, moves: moves.clone(), tables, time_limit, afresh: true, ..Options::default() };
        if let Some(misfit) = options.misfit(puzzle.kind()) {
            return Err(Fault::invalid(misfit));
        }
        let (attempt, mut distances) = (Attempt::read(puzzle, solve, how)?, Distances::default());
        let limit = time_limit.unwrap_or(USUAL_SECONDS);
        while let Some(probe) = attempt.probe(&distances, limit).filter(|_| !self.is_stopped()) {
            let options = Options { time_limit: Some(probe.seconds), ..options.clone() };
            let answer = match request::problem(&probe.position, &options) {
                Ok(problem) => Run::solve(self, problem, &probe.known, observe),
                Err(answer) => *answer,
            };
            distances.learn(attempt.subject(&probe), answer.lower_bound, &answer.moves);
            distances.searched(attempt.subject(&probe), probe.seconds, answer.status == Status::Unsolvable);
        }
        attempt.grade_with_finishes(&distances)
    }
}
