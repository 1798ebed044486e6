//! When a session is saved, and how it goes on from an earlier one.

use super::Session;
use crate::puzzle::Move;
use crate::solve::saved::{self, Findings, SavedProof, Store};
use crate::solve::{Problem, say};

/// A search is saved this often, and not at all if it ends sooner: doing that one again costs next to nothing.
const SECONDS_BETWEEN_SAVES: f64 = 2.0;

impl Session {
    /// Takes up what is stored, the `earlier` search that the host has just shown, and a `known` solution. Call it
    /// before any order. Returns whether there was an earlier search of this spec.
    pub fn resume(&mut self, store: &dyn Store, earlier: Option<&SavedProof>, known: &[Move]) -> bool {
        let Problem { task, approach, is_resumable, .. } = self.problem().clone();
        let merged = |a: Findings, b: Findings| a.merged(b, &*task);
        let earlier = earlier.filter(|_| is_resumable).and_then(|proof| proof.open(&*task));
        let stored = is_resumable.then(|| saved::open(store, &*task)).flatten();
        let is_news = earlier.is_none();
        let searched = earlier.into_iter().chain(stored).reduce(merged);
        let known = Findings::of_solution(known, &*task).filter(|_| approach.method.has_improver());
        let Some(findings) = searched.iter().cloned().chain(known).reduce(merged) else { return false };
        self.coordinator.take_up(&findings);
        let Some(searched) = searched else { return false };
        // A bound that the known solution has beaten is not gone on from.
        if is_news && findings.lower_bound == searched.lower_bound {
            self.remark(match self.coordinator.bounds() {
                bounds if bounds.is_met() => say::proven_earlier(),
                _ if findings.provers.is_empty() => say::bounds_revoked(),
                bounds => say::resumed(bounds.lower),
            });
        }
        self.resumed = Some(findings);
        true
    }

    fn findings(&self, seconds: f64) -> Option<Findings> {
        let mut findings = self.coordinator.findings(seconds)?;
        if let Some(resumed) = &self.resumed {
            findings.seconds += resumed.seconds;
            findings.provers.extend(resumed.provers.iter().cloned());
        }
        Some(if self.is_contradicted() { findings.without_proof() } else { findings })
    }

    /// What has been found, by any method and however little it cost, for [`Session::resume`].
    pub fn snapshot(&self, seconds: f64) -> Option<SavedProof> {
        Some(SavedProof::new(&self.findings(seconds)?, &*self.problem().task))
    }

    pub fn save_if_due(&mut self, store: &dyn Store, seconds: f64) {
        if seconds - self.last_save.map_or(0.0, |(at, _)| at) >= SECONDS_BETWEEN_SAVES {
            self.save(store, seconds);
        }
    }

    pub(super) fn save_at_end(&mut self, store: &dyn Store, seconds: f64) {
        let has_added = self.resumed.is_some() && self.coordinator.nodes() > 0;
        if has_added || self.last_save.is_some() || seconds >= SECONDS_BETWEEN_SAVES {
            self.save(store, seconds);
        }
    }

    /// Whether a later search could go on from this one.
    pub fn is_saved(&self) -> bool {
        matches!(self.last_save, Some((_, true)))
    }

    fn save(&mut self, store: &dyn Store, seconds: f64) {
        let Some(findings) = self.findings(seconds).filter(|_| self.problem().is_resumable) else { return };
        let task = &*self.problem().task;
        if self.last_save.is_none() {
            saved::evict(store, task);
        }
        // What is stored may be the very bound that was wrong.
        let mend = |stored: Findings| if self.is_contradicted() { stored.without_proof() } else { stored };
        let is_written = saved::keep(store, task, findings, mend);
        self.last_save = Some((seconds, is_written));
        if !is_written {
            self.remark(say::unsaved());
        }
    }
}
