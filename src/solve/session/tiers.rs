//! Which plan a session uses: the best at hand, a smaller one for want of memory, or a larger one for speed.

use super::Session;
use crate::family::{Plan, Table, Tier};
use crate::solve::{Activity, Answer, say};

/// Estimates are too rough to act on before this.
const SECONDS_BEFORE_MOVING_UP: f64 = 2.0;
/// Above this, tables take too much of a computer to be built unasked.
const LARGEST_UNASKED: Tier = Tier::Large;

impl Session {
    pub fn ladder(&self) -> &[Plan] {
        &self.ladder
    }

    pub fn plan(&self) -> &Plan {
        &self.ladder[self.rung]
    }

    /// Chooses the largest plan within the tier that was asked for, or without one the largest that is at hand.
    pub fn choose(&mut self, is_at_hand: impl Fn(&Table) -> bool) {
        let deep = self.ladder.iter().flat_map(|plan| &plan.deep);
        self.at_hand = deep.filter(|table| is_at_hand(table)).map(|table| table.name.clone()).collect();
        self.choose_again();
    }

    fn choose_again(&mut self) {
        let suits = |plan: &Plan| match self.problem().tier {
            Some(tier) => plan.tier <= tier,
            None => plan.deep.iter().all(|table| self.at_hand.contains(&table.name)),
        };
        self.rung = self.ladder.iter().rposition(suits).unwrap_or(0);
    }

    /// Gives up the plan, for want of these bytes. Returns whether there is a smaller one to start again with.
    pub fn fall_back(&mut self, refused_bytes: u64) -> bool {
        let from = self.plan().tier;
        if self.rung == 0 {
            return false;
        }
        self.ladder.truncate(self.rung);
        self.choose_again();
        self.remark(say::falling_back(from.name(), self.plan().tier.name(), say::megabytes(refused_bytes)));
        true
    }

    /// For a host that builds tables unasked, where the page makes an offer. Returns whether a larger plan has been
    /// chosen to start again with. With a time limit it must end the proof in time: the user has said how long they
    /// will wait.
    pub fn move_up(&mut self, progress: &Answer) -> bool {
        let Some(Activity::Checking { outlook: Some(outlook), .. }) = &progress.activity else {
            return false;
        };
        let Some(offer) = outlook.worthwhile().find(|offer| offer.tier <= LARGEST_UNASKED) else {
            return false;
        };
        // The estimate cannot know that a far shorter solution is about to turn up, so search a while first.
        let has_waited = progress.seconds >= SECONDS_BEFORE_MOVING_UP.max(offer.setup_seconds / 2.0);
        let is_in_time = progress.seconds + offer.wait() < self.problem().time_limit;
        let is_moving = self.problem().tier.is_none() && has_waited && is_in_time;
        if is_moving {
            self.rung =
                self.ladder.iter().position(|plan| plan.tier == offer.tier).expect("an offer is a rung");
            self.coordinator.deepen_now();
            self.remark(say::moving_up(offer.tier.name()));
        }
        is_moving
    }
}
