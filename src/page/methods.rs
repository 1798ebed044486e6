//! The methods that suit a puzzle, and what each takes: found by asking what the solver would refuse.

use serde::Serialize;

use crate::puzzles::Draft;
use crate::puzzles::tiles::Metric;
use crate::search::{Algorithm, Heuristic};
use crate::solve::{Method, Options};

const METHODS: [Method; 9] = {
    use Method::*;
    [Auto, Quick, Korf, Bfs, Bidirectional, Dfs, Iddfs, Astar, Ida]
};

/// From the weakest to the strongest.
const HEURISTICS: [Heuristic; 6] = {
    use Heuristic::*;
    [Misplaced, Manhattan, LinearConflict, WalkingDistance, Patterns, Korf]
};

/// A method that suits a puzzle, and the choices that go with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MethodFit {
    pub method: Method,
    /// From the weakest to the strongest.
    pub heuristics: Vec<Heuristic>,
    pub usual_heuristic: Option<Heuristic>,
    pub metrics: Vec<Metric>,
    /// Whether it can list every shortest solution.
    pub lists_all: bool,
    /// Whether it has a use for a memory cap.
    pub stores_states: bool,
}

/// `auto` is first. The draft need not be legal.
pub fn methods(draft: &Draft) -> Vec<MethodFit> {
    METHODS.into_iter().filter_map(|method| fit(draft, method)).collect()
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
    suits(plain()).then(|| MethodFit {
        method,
        heuristics: HEURISTICS.into_iter().filter(takes).collect(),
        usual_heuristic: is_guided.then(|| draft.kind().usual_heuristic()),
        metrics: [Metric::Single, Metric::Multi].into_iter().filter(counts).collect(),
        lists_all: suits(Options { all: true, ..plain() }),
        stores_states: method.textbook().is_some_and(|it| !matches!(it, Algorithm::Iddfs | Algorithm::Ida)),
    })
}
