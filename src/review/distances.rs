//! What is known of how far positions are from their goals.
//!
//! A lower bound comes only from a search, and an upper bound only from moves that replay to the goal. Nothing
//! that a link claims gets in, so where the two meet the distance is proved.

use std::collections::HashMap;

use serde::Serialize;

use crate::family::{Metric, Rules};
use crate::puzzles::{Draft, Move, to_link};
use crate::search::Bounds;

/// The lower bound of a position that no allowed moves solve. Its neighbours' come out nearly as large.
const OUT_OF_REACH: u32 = 1 << 30;

/// A number of moves, as far as it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Range {
    pub lower: u32,
    pub upper: Option<u32>,
    /// Whether the two have met, so that the number is proved.
    pub is_exact: bool,
    /// Whether no moves that the rules allow reach the goal.
    pub is_out_of_reach: bool,
}

impl From<Bounds> for Range {
    fn from(bounds: Bounds) -> Range {
        let is_out_of_reach = bounds.lower > OUT_OF_REACH / 2;
        let lower = if is_out_of_reach { 0 } else { bounds.lower };
        Range { lower, upper: bounds.upper, is_exact: bounds.is_met(), is_out_of_reach }
    }
}

/// What is known of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Distance {
    pub range: Range,
    /// The best solution, or none.
    pub moves: Vec<Move>,
}

#[derive(Clone)]
pub(super) struct Known {
    pub bounds: Bounds,
    /// As the rules admit them.
    pub moves: Vec<Move>,
    /// The longest search so far, in seconds.
    pub searched: f64,
}

/// A position under some rules.
#[derive(Clone)]
pub struct Subject {
    pub position: Draft,
    pub rules: Rules,
    key: String,
    is_at_goal: bool,
}

impl Subject {
    /// Free turns are left out of the rules. In the middle of a solve no turn is the first, so they would not add up.
    pub fn new(position: Draft, rules: &Rules) -> Subject {
        let metric = if rules.metric.is_usual() { Metric::default() } else { rules.metric };
        let rules = Rules { metric, moves: rules.moves.clone(), auf: false };
        // A link holds the goal and the size too.
        let key = [&*to_link(&position, &[]), metric.into(), rules.moves.as_deref().unwrap_or("-")].join(" ");
        Subject { is_at_goal: position.is_at_goal(), position, rules, key }
    }

    pub(super) fn is_at_goal(&self) -> bool {
        self.is_at_goal
    }

    pub(super) fn length(&self, moves: &[Move]) -> u32 {
        self.position.length(moves, &self.rules).expect("the moves have been played")
    }
}

#[derive(Default)]
pub struct Distances(HashMap<String, Known>);

impl Distances {
    pub(super) fn known(&self, subject: &Subject) -> Known {
        let bounds = Bounds { lower: (!subject.is_at_goal).into(), upper: subject.is_at_goal.then_some(0) };
        self.0.get(&subject.key).cloned().unwrap_or(Known { bounds, moves: Vec::new(), searched: 0.0 })
    }

    pub fn of(&self, subject: &Subject) -> Distance {
        let Known { bounds, moves, .. } = self.known(subject);
        Distance { range: bounds.into(), moves: subject.position.as_held(&[], &moves, &subject.rules) }
    }

    /// `lower` must be proved, under the subject's rules. `moves` count only if those allow them and they reach the
    /// goal. Returns whether either was new.
    pub fn learn(&mut self, subject: &Subject, lower: u32, moves: &[Move]) -> bool {
        let (Subject { position, rules, key, .. }, mut known) = (subject, self.known(subject));
        let before = known.bounds;
        known.bounds.lower = before.lower.max(lower);
        if let Some(moves) = position.admitted(moves, rules).filter(|moves| position.is_solved_by(moves)) {
            let moves = position.admitted(&position.as_held(&[], &moves, rules), rules).unwrap_or(moves);
            let length = subject.length(&moves);
            if before.upper.is_none_or(|upper| length < upper) {
                (known.bounds.upper, known.moves) = (Some(length), moves);
            }
        }
        let is_new = known.bounds != before;
        self.0.insert(key.clone(), known);
        is_new
    }

    /// Notes a search that ran its course.
    pub fn searched(&mut self, subject: &Subject, seconds: f64, is_out_of_reach: bool) {
        let mut known = self.known(subject);
        known.searched = known.searched.max(seconds);
        if is_out_of_reach {
            known.bounds.lower = OUT_OF_REACH;
        }
        self.0.insert(subject.key.clone(), known);
    }

    /// Carries what is known across a move, which brings the goal nearer by at most what it costs.
    pub fn learn_after(&mut self, subject: &Subject, step: Move) -> bool {
        let (Subject { position, rules, .. }, Distance { range, moves }) = (subject, self.of(subject));
        let (Ok(next), Some(made)) = (position.after(&[step]), position.admitted(&[step], rules)) else {
            return false;
        };
        let rest = moves.strip_prefix(&[step]).unwrap_or_default();
        self.learn(&Subject::new(next, rules), range.lower.saturating_sub(subject.length(&made)), rest)
    }
}
