//! Estimates of how long a proof will take, with these tables and with larger ones.

use serde::Serialize;

use super::effort::expected_share_searched;
use super::proof::Proof;
use super::{Plan, Problem, Tier};

/// How long the proof has left to run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Outlook {
    pub seconds_left: f64,
    /// The larger tiers that would be faster, smallest first.
    pub offers: Vec<Offer>,
}

/// What a larger tier would do for this proof.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    pub tier: Tier,
    pub setup_seconds: f64,
    pub seconds_left: f64,
    /// The memory that a search with this tier needs.
    pub bytes: u64,
}

/// Times the iteration in hand since it began or the tables changed.
#[derive(Default)]
pub struct Pace {
    length: u32,
    seconds: f64,
    first_progress: f32,
    /// What the whole of the iteration before took, or would have.
    previous: Option<f64>,
    whole: Option<f64>,
}

/// Less progress than this says little about the rest.
const TELLING_PROGRESS: f32 = 0.005;
/// Keeps estimates for large boards finite.
const FOR_EVER: f64 = 1e15;

impl Pace {
    pub fn record(&mut self, proof: &Proof, seconds: f64) {
        let progress = proof.iteration().progress();
        if self.length != proof.length() {
            *self = Pace {
                length: proof.length(),
                first_progress: progress,
                previous: self.whole,
                ..Pace::default()
            };
            return;
        }
        self.seconds += seconds;
        let gained = progress - self.first_progress;
        self.whole = (gained >= TELLING_PROGRESS).then(|| self.seconds / f64::from(gained));
    }

    pub fn outlook(
        &self,
        problem: &Problem,
        plan: &Plan,
        proof: &Proof,
        upper_bound: Option<u32>,
        workers: usize,
    ) -> Option<Outlook> {
        let growth = proof.growth().unwrap_or(10.0).max(1.5);
        let whole = self.whole.or(self.previous.map(|previous| previous * growth))?;
        let mut iterations = 1.0 - f64::from(proof.iteration().progress());
        let (mut length, mut size) = (proof.length(), 1.0);
        loop {
            (length, size) = (problem.possible_length(length + 1), size * growth);
            let share = expected_share_searched(problem, length, upper_bound);
            if share == 0.0 || size > FOR_EVER {
                break;
            }
            iterations += share * size;
        }
        let seconds_left = (whole * iterations).min(FOR_EVER);
        let offer = |larger: Plan| Offer {
            tier: larger.tier,
            setup_seconds: larger.setup_seconds_after(plan) / workers as f64,
            seconds_left: seconds_left * plan.speed / larger.speed,
            bytes: larger.memory_bytes(workers),
        };
        let larger = Plan::ladder(problem).into_iter().filter(|larger| larger.tier > plan.tier);
        Some(Outlook { seconds_left, offers: larger.map(offer).collect() })
    }
}
