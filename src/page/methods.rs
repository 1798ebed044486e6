//! The methods that suit a puzzle, and what each takes: found by asking what the solver would refuse.

use serde::Serialize;
use strum::VariantArray;

use crate::family::{Method, Metric, Options};
use crate::puzzles::Draft;
use crate::search::{Algorithm, Heuristic};

/// A method that suits a puzzle, and the choices that go with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MethodFit {
    pub method: Method,
    /// From the weakest to the strongest.
    pub heuristics: Vec<Heuristic>,
    pub usual_heuristic: Option<Heuristic>,
    /// Whether it takes a weight for its heuristic.
    pub takes_weight: bool,
    pub metrics: Vec<Metric>,
    /// Whether it takes a move set and free U turns.
    pub takes_turn_rules: bool,
    /// Whether it can list every shortest solution.
    pub lists_all: bool,
    /// Whether it has a use for a memory cap.
    pub stores_states: bool,
}

/// `auto` is first. The draft need not be legal.
pub fn methods(draft: &Draft) -> Vec<MethodFit> {
    Method::VARIANTS.iter().filter_map(|&method| fit(draft, method)).collect()
}

fn fit(draft: &Draft, method: Method) -> Option<MethodFit> {
    let plain = || Options { method, ..Options::default() };
    let suits = |options: Options| options.misfit(draft.kind()).is_none();
    let is_guided = method.textbook().is_some_and(Algorithm::uses_heuristic);
    let takes = |&heuristic: &Heuristic| {
        is_guided
            && suits(Options { heuristic: Some(heuristic), ..plain() })
            && draft.is_small_enough_for(heuristic)
    };
    let counts = |&metric: &Metric| suits(Options { metric, ..plain() });
    let reaches_goal = method.has_improver() || draft.partial_goal().is_none();
    (suits(plain()) && reaches_goal).then(|| MethodFit {
        method,
        heuristics: Heuristic::VARIANTS.iter().copied().filter(takes).collect(),
        usual_heuristic: is_guided.then(|| draft.usual_heuristic()),
        takes_weight: suits(Options { weight: Some(1.0), ..plain() }),
        metrics: Metric::VARIANTS.iter().copied().filter(counts).collect(),
        takes_turn_rules: suits(Options { auf: true, ..plain() }),
        lists_all: suits(Options { all: true, ..plain() }),
        stores_states: method.textbook().is_some_and(Algorithm::stores_states),
    })
}
