//! Looks for a position at a given distance from the goal. A host solves each candidate, and tells it the length.
//!
//! A walk is as long as the distance that is still lacking, so it never goes too far. Only lengths steer it, and
//! not which solution was found, so a seed gives the same position with any tables and threads.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Draft, Move};
use crate::family::scrambling::{Scrambling, Source, Strides};
use crate::family::{Fault, Metric, Options};

/// After this many walks in a row have lost ground, one move more may be lost. That leads out of dead ends.
const PATIENCE: u32 = 2;

pub struct Scrambler {
    pub metric: Metric,
    distance: u32,
    goal: Draft,
    source: Source,
    rng: Pcg64,
    /// Where walks start, and how far that is from the goal.
    base: (Place, u32),
    candidate: Place,
    failures: u32,
}

#[derive(Clone)]
struct Place {
    position: Draft,
    /// The move that led there.
    last: Option<Move>,
}

impl Scrambler {
    /// Keeps the goal of `draft`.
    pub fn new(draft: &Draft, distance: u32, metric: Metric) -> Result<Scrambler, Fault> {
        if let Some(misfit) = (Options { metric, ..Options::default() }).misfit(draft.kind()) {
            return Err(Fault::invalid(misfit));
        }
        let goal = draft.at_goal();
        goal.check()?;
        let source = dispatch!(draft &goal, own => own.source(distance, metric))?;
        let (candidate, rng) = (Place { position: goal.clone(), last: None }, Pcg64::seed_from_u64(0));
        Ok(Scrambler {
            metric,
            distance,
            goal,
            source,
            rng,
            base: (candidate.clone(), 0),
            candidate,
            failures: 0,
        })
    }

    /// Starts on the position of this seed.
    pub fn begin(&mut self, seed: u64) {
        self.base = (Place { position: self.goal.clone(), last: None }, 0);
        (self.rng, self.failures) = (Pcg64::seed_from_u64(seed), 0);
    }

    /// The next position to solve.
    pub fn propose(&mut self) -> Draft {
        let (base, reached) = &self.base;
        self.candidate = match &self.source {
            Source::Layer { count, position } => {
                Place { position: position(self.rng.random_range(0..*count)), last: None }
            }
            Source::Walks(strides) => (*reached..self.distance)
                .fold(base.clone(), |place, _| place.after_one_of(strides, &mut self.rng)),
        };
        self.candidate.position.clone()
    }

    /// Takes the proven length of the last position proposed, and returns whether that is the one.
    pub fn accepts(&mut self, length: u32) -> bool {
        if length + self.failures / PATIENCE >= self.base.1 {
            (self.base, self.failures) = ((self.candidate.clone(), length), 0);
        } else {
            self.failures += 1;
        }
        length == self.distance
    }
}

impl Place {
    fn after_one_of(self, strides: &Strides, rng: &mut Pcg64) -> Place {
        let strides = strides(&self.position, self.last);
        let moves = strides.choose(rng).expect("a walk can always go on");
        Place {
            position: self.position.after(moves).expect("a stride is legal"),
            last: moves.last().copied(),
        }
    }
}
