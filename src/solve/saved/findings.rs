//! What searches of one spec have found.

use std::collections::BTreeSet;

use crate::family::Task;
use crate::puzzle::Move;
use crate::search::Bounds;

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The best answer.
    pub moves: Vec<u8>,
    pub lower_bound: u32,
    pub finished: Option<FinishedShards>,
    /// The revision of every prover that the lower bound and the shards rest on.
    pub provers: BTreeSet<String>,
    /// What they cost.
    pub seconds: f64,
}

/// Shards of the length in hand that hold no solution.
#[derive(Clone, Debug, PartialEq)]
pub struct FinishedShards {
    /// The name of the split that they are numbered in.
    pub split: String,
    pub numbers: BTreeSet<u32>,
}

impl Findings {
    /// An answer from elsewhere, if it reaches the goal.
    pub fn of_solution(moves: &[Move], task: &dyn Task) -> Option<Findings> {
        let moves = task.codes(moves).filter(|codes| task.replay(codes).is_some())?;
        Some(Findings { moves, lower_bound: 0, finished: None, provers: BTreeSet::new(), seconds: 0.0 })
    }

    pub fn bounds(&self, task: &dyn Task) -> Bounds {
        Bounds { lower: self.lower_bound, upper: Some(task.length(&self.moves)) }
    }

    /// The answer alone. Its moves are replayed, so they need no prover's word.
    pub fn without_proof(self) -> Findings {
        Findings { lower_bound: 0, finished: None, provers: BTreeSet::new(), ..self }
    }

    /// The higher bound, the shorter answer, and the union of finished shards. A tie goes to `self`.
    pub fn merged(self, other: Findings, task: &dyn Task) -> Findings {
        let shorter = if task.length(&other.moves) < task.length(&self.moves) { &other } else { &self };
        let (moves, seconds) = (shorter.moves.clone(), self.seconds.max(other.seconds));
        let (mut ahead, behind) =
            if other.lower_bound > self.lower_bound { (other, self) } else { (self, other) };
        if let Some(theirs) = behind.finished.filter(|_| behind.lower_bound == ahead.lower_bound) {
            let none_yet = || FinishedShards { split: theirs.split.clone(), numbers: BTreeSet::new() };
            let ours = ahead.finished.get_or_insert_with(none_yet);
            if ours.split == theirs.split {
                ours.numbers.extend(theirs.numbers);
                ahead.provers.extend(behind.provers);
            }
        }
        let merged = Findings { moves, seconds, ..ahead };
        // One's answer beats the other's bound, so some prover is wrong.
        if merged.bounds(task).have_crossed() { merged.without_proof() } else { merged }
    }
}
