//! The upper bound under any rules: two-phase where it serves, and else a phrasebook.

use std::sync::Arc;

use super::course::Course;
use super::phrases::Phrasebook;
use crate::cube::rules::twist::Twist;
use crate::cube::solvers::two_phase::TwoPhase;
use crate::search::{Improver, Search, Step};

/// In some move sets two-phase seldom finds anything. It has about half a second to.
const PATIENCE_NODES: u64 = 20_000_000;

pub struct FirstAnswers {
    course: Arc<Course>,
    /// It solves a cube whose solutions all meet the goal.
    two_phase: Option<TwoPhase>,
    phrasebook: Phrasebook,
    has_answer: bool,
}

impl FirstAnswers {
    pub(crate) fn new(course: Arc<Course>, two_phase: Option<TwoPhase>, lane: u32) -> FirstAnswers {
        FirstAnswers {
            phrasebook: Phrasebook::new(course.clone(), lane),
            course,
            two_phase,
            has_answer: false,
        }
    }

    /// Ended as soon as it meets the goal.
    fn cut_short(&self, mut twists: Vec<Twist>) -> Vec<Twist> {
        let end = (0..twists.len()).find(|&end| self.course.is_solved_by(&twists[..end]));
        twists.truncate(end.unwrap_or(twists.len()));
        twists
    }
}

impl Search for FirstAnswers {
    type Move = Twist;

    fn advance(&mut self, budget: u64) -> Step<Twist> {
        let two_phase = self.two_phase.as_mut().filter(|it| self.has_answer || it.nodes() < PATIENCE_NODES);
        let step =
            two_phase.map(|it| it.advance(budget).map(|turns| turns.into_iter().map(Twist::from).collect()));
        let step = step.filter(|step| self.has_answer || *step != Step::Exhausted);
        step.unwrap_or_else(|| self.phrasebook.advance(budget)).map(|twists| self.cut_short(twists))
    }

    fn nodes(&self) -> u64 {
        self.phrasebook.nodes() + self.two_phase.as_ref().map_or(0, TwoPhase::nodes)
    }
}

impl Improver for FirstAnswers {
    fn shorter_than(&mut self, length: u32) {
        self.has_answer = true;
        self.phrasebook.shorter_than(length);
        self.two_phase.iter_mut().for_each(|two_phase| two_phase.shorter_than(length));
    }
}
