//! Keeping proofs in a host's store, one text for each spec.

use std::cmp::Reverse;

use super::{Findings, SavedProof};
use crate::family::Task;

/// Each may take some kilobytes.
const MOST_UNFINISHED: usize = 32;
/// Some 300 bytes each. This only keeps them from filling a browser's storage, which also holds the user's entry.
const MOST_PROVEN: usize = 5000;

/// Texts by name. Other tabs or processes may write to it at any time.
pub trait Store {
    fn get(&self, name: &str) -> Option<String>;

    /// Returns whether the text will outlive this process.
    fn set(&self, name: &str, text: &str) -> bool;

    fn remove(&self, name: &str);

    fn names(&self) -> Vec<String>;
}

fn read(store: &dyn Store, name: &str) -> Option<SavedProof> {
    serde_json::from_str(&store.get(name)?).ok()
}

pub fn open(store: &dyn Store, task: &dyn Task) -> Option<Findings> {
    read(store, &task.key().digest())?.open(task)
}

/// Merges `findings` into what is stored, as `mend` leaves that, and returns whether it was written.
pub fn keep(
    store: &dyn Store,
    task: &dyn Task,
    findings: Findings,
    mend: impl FnOnce(Findings) -> Findings,
) -> bool {
    let merged = match open(store, task) {
        Some(stored) => findings.merged(mend(stored), task),
        None => findings,
    };
    let text = serde_json::to_string(&SavedProof::new(&merged, task)).expect("a proof is plain data");
    store.set(&task.key().digest(), &text)
}

/// Drops the cheapest of too many proofs. That of `task` stays, or no long proof could ever get under way.
pub fn evict(store: &dyn Store, task: &dyn Task) {
    let own = task.key().digest();
    let others = store.names().into_iter().filter(|name| *name != own);
    let mut others: Vec<_> = others.filter_map(|name| Some((read(store, &name)?, name))).collect();
    others.sort_by_key(|(proof, _)| Reverse(proof.milliseconds));
    for (is_proven, most) in [(false, MOST_UNFINISHED), (true, MOST_PROVEN)] {
        let alike = others.iter().filter(|(proof, _)| proof.is_proven == is_proven);
        alike.skip(most).for_each(|(_, name)| store.remove(name));
    }
}
