//! Saved proofs of version 1, which the page kept as one list of `[identity, proof]`.

use serde::Deserialize;
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::{Findings, FinishedShards, Store, keep};
use crate::solve::Problem;

/// The only prover that wrote this version.
const PROVER: &str = "ida-1";
/// The cost was not saved. Any might have taken a day, and there are at most eight.
const SECONDS: f64 = 86_400.0;

#[derive(Deserialize)]
struct Proof {
    version: u32,
    lower_bound: u32,
    moves: Vec<u8>,
    split: String,
    finished: Vec<u32>,
    seal: String,
}

/// Merges each sound proof of `list` into the store, and returns whether all were written. `problem` takes a
/// draft and options as JSON.
pub fn move_over(list: &str, store: &dyn Store, problem: impl Fn(Value, Value) -> Option<Problem>) -> bool {
    let opened = |entry: Value| {
        let (identity, proof): (String, Proof) = serde_json::from_value(entry).ok()?;
        let (draft, options) = request(&identity)?;
        let task = problem(draft, options)?.task;
        task.replay(&proof.moves)?;
        Some((task, proof.findings(&identity)?))
    };
    let entries: Vec<Value> = serde_json::from_str(list).unwrap_or_default();
    let proofs = entries.into_iter().filter_map(opened);
    proofs.fold(true, |is_whole, (task, findings)| keep(store, &*task, findings, |stored| stored) && is_whole)
}

/// An identity is `START GOAL` in stickers, or `COLUMNS [START] [GOAL] METRIC`.
fn request(identity: &str) -> Option<(Value, Value)> {
    let (first, rest) = identity.split_once(' ')?;
    let Ok(cols) = first.parse::<usize>() else {
        return Some((json!({"kind": "cube", "start": first, "goal": rest}), json!({})));
    };
    let fields = format!("[{}]", rest.replace("] ", "], "));
    let (start, goal, metric): (Vec<u8>, Vec<u8>, usize) = serde_json::from_str(&fields).ok()?;
    let rows = start.len().checked_div(cols)?;
    let draft = json!({"kind": "tiles", "rows": rows, "cols": cols, "start": start, "goal": goal});
    let metric = ["single", "multi"].get(metric)?;
    Some((draft, json!({"metric": metric})))
}

impl Proof {
    fn findings(self, identity: &str) -> Option<Findings> {
        let Proof { version, lower_bound, moves, split, finished, seal } = self;
        let numbers = [lower_bound, moves.len() as u32].into_iter().chain(finished.iter().copied());
        let numbers: Vec<u8> = numbers.flat_map(u32::to_le_bytes).collect();
        let hash = xxh3_64(&[identity.as_bytes(), split.as_bytes(), &numbers, &moves].concat());
        let finished =
            (!split.is_empty()).then(|| FinishedShards { split, numbers: finished.into_iter().collect() });
        let provers = [PROVER.to_owned()].into();
        (version == 1 && seal == format!("{hash:016x}")).then_some(Findings {
            moves,
            lower_bound,
            finished,
            provers,
            seconds: SECONDS,
        })
    }
}
