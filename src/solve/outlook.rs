//! Estimates of how long a proof will take, with these tables and with larger ones.

use serde::Serialize;

use super::proof::Proof;
use crate::family::{Plan, Task, Tier};

/// Estimates are rough, so an offer must save a good part of the wait.
const MOST_SHARE_OF_WAIT: f64 = 0.75;

/// How long the proof has left to run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Outlook {
    pub seconds_left: f64,
    /// The larger tiers that would be faster, smallest first.
    pub offers: Vec<Offer>,
    /// Those that are worth their set-up, starting with the one that would end the proof soonest.
    pub advised: Vec<Tier>,
}

impl Outlook {
    pub(super) fn new(seconds_left: f64, plan: &Plan, larger: &[Plan], workers: usize) -> Outlook {
        let offer = |larger: &Plan| Offer {
            tier: larger.tier,
            setup_seconds: larger.setup_seconds_after(plan) / workers as f64,
            seconds_left: seconds_left * plan.speed / larger.speed,
            bytes: larger.memory_bytes(workers),
        };
        let offers: Vec<Offer> = larger.iter().map(offer).collect();
        let mut advised: Vec<&Offer> =
            offers.iter().filter(|offer| offer.wait() < MOST_SHARE_OF_WAIT * seconds_left).collect();
        advised.sort_by(|a, b| a.wait().total_cmp(&b.wait()));
        Outlook { seconds_left, advised: advised.iter().map(|offer| offer.tier).collect(), offers }
    }

    pub(super) fn worthwhile(&self) -> impl Iterator<Item = &Offer> {
        self.advised.iter().filter_map(|&tier| self.offers.iter().find(|offer| offer.tier == tier))
    }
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

impl Offer {
    pub(super) fn wait(&self) -> f64 {
        self.setup_seconds + self.seconds_left
    }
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

    pub fn seconds_left(&self, task: &dyn Task, proof: &Proof, upper_bound: Option<u32>) -> Option<f64> {
        let growth = proof.growth().unwrap_or(10.0).max(1.5);
        let whole = self.whole.or(self.previous.map(|previous| previous * growth))?;
        let mut iterations = 1.0 - f64::from(proof.iteration().progress());
        let (mut length, mut size) = (proof.length(), 1.0);
        loop {
            (length, size) = (task.possible_length(length + 1), size * growth);
            let is_needed = upper_bound.is_some_and(|best| length < best);
            let share = if is_needed { task.expected_share_searched(length) } else { 0.0 };
            if share == 0.0 || size > FOR_EVER {
                break;
            }
            iterations += share * size;
        }
        Some((whole * iterations).min(FOR_EVER))
    }
}
