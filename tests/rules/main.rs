//! Partial goals, move sets and free U turns, through the public API and against a model of their own.

mod brute_force;
mod goals;
mod model;

use fewest::Solver;
use fewest::puzzle::{Draft, Move};

fn solver() -> Solver {
    Solver::new().with_threads(1.try_into().unwrap())
}

fn draft(start: &model::Stickers, goal: &str) -> Draft {
    serde_json::from_value(serde_json::json!({ "kind": "cube", "start": model::text(start), "goal": goal }))
        .unwrap()
}

fn names(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
