//! Makes the searches that a scramble at a given distance asks for.

use super::{Event, Solver};
use crate::family::{Fault, Metric, Options};
use crate::puzzle::Draft;
use crate::puzzles::Scrambler;
use crate::solve::{Status, say};

impl Solver {
    /// Keeps the goal of `puzzle`, and draws a start that is proven to be `distance` moves from it. A seed always gives
    /// the same start. Fails at once if no position is that far or one would take long to find, and later if stopped.
    ///
    /// ```
    /// use fewest::{Metric, Options, Solver, puzzle::Draft};
    ///
    /// let solver = Solver::new();
    /// let cube = solver.scramble(&Draft::solved_pocket(), 9, Metric::Face, 1)?;
    /// assert_eq!(solver.solve(&cube, &Options::default()).length, Some(9));
    /// # Ok::<(), fewest::puzzle::Fault>(())
    /// ```
    pub fn scramble(&self, puzzle: &Draft, distance: u32, metric: Metric, seed: u64) -> Result<Draft, Fault> {
        self.scramble_observed(&mut Scrambler::new(puzzle, distance, metric)?, seed, &mut |_| ())
    }

    pub(crate) fn scramble_observed(
        &self,
        scrambler: &mut Scrambler,
        seed: u64,
        observe: &mut dyn FnMut(Event),
    ) -> Result<Draft, Fault> {
        let time_limit = Some(f64::INFINITY);
        let options = Options { metric: scrambler.metric, time_limit, afresh: true, ..Options::default() };
        scrambler.begin(seed);
        loop {
            let candidate = scrambler.propose();
            let answer = self.solve_observed(&candidate, &options, observe);
            if answer.status != Status::Optimal {
                return Err(Fault::invalid(answer.coded.unwrap_or_else(say::interrupted)));
            } else if scrambler.accepts(answer.lower_bound) {
                return Ok(candidate);
            }
        }
    }
}
