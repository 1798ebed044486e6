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
    /// A guess, which can be far out. It is for comparing tiers, and not for showing.
    pub seconds_left: f64,
    /// The time until the last length has been searched, once that is known within a factor of two. A shorter
    /// solution ends the proof sooner.
    pub at_most_seconds: Option<f64>,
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
        Outlook {
            seconds_left,
            at_most_seconds: None,
            advised: advised.iter().map(|offer| offer.tier).collect(),
            offers,
        }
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
/// What is left is told only after this much progress with even shards, and this much with others, whose shares
/// are guessed from the length before.
const SURE_PROGRESS: [f32; 2] = [0.03, 0.25];
/// Nor before this many seconds, in which code is still being compiled and caches filled.
const SURE_SECONDS: f64 = 0.5;
/// Nor while one shard is more than this share of the work so far. A cube with solved corners has a few that take
/// a hundred times their due.
const MOST_SHARE_OF_ONE_SHARD: f64 = 0.1;
/// No order takes this long unless its worker was suspended.
const SUSPENDED_SECONDS: f64 = 2.0;
/// Keeps estimates for large boards finite.
const FOR_EVER: f64 = 1e15;

impl Pace {
    /// Notes that one of `workers` has spent `seconds` on an order.
    pub fn record(&mut self, proof: &Proof, seconds: f64, workers: usize) {
        let progress = proof.iteration().progress();
        let seconds = if seconds < SUSPENDED_SECONDS { seconds / workers as f64 } else { 0.0 };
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

    /// The seconds to the end of the length in hand, if they are sure enough to show.
    pub fn seconds_to_end(&self, proof: &Proof) -> Option<f64> {
        let progress = proof.iteration().progress();
        let is_sure = self.length == proof.length()
            && self.seconds >= SURE_SECONDS
            && proof.iteration().largest_share() <= MOST_SHARE_OF_ONE_SHARD
            && progress - self.first_progress >= SURE_PROGRESS[usize::from(!proof.is_even())];
        self.whole.filter(|_| is_sure).map(|whole| whole * f64::from(1.0 - progress))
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
