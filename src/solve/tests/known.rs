//! What a session is handed: a known solution, or another method's proof.

use super::toy::{HARD, distance, toy};
use super::*;
use crate::family::{Method, Metric};
use crate::puzzle::Move;
use crate::solve::saved::{self, Findings};

fn knowing(problem: Problem, store: &MemoryStore, known: &[Move]) -> Host {
    let mut host = Host::new(problem.clone(), 1, u32::MAX);
    host.session = Session::new(problem);
    host.session.resume(store, None, known);
    host.start(1);
    host
}

#[test]
fn a_wasteful_solution_is_the_first_answer_and_is_improved_on() {
    let cube = r#"["U'", "F2", "B2", "U2", "D2", "F2", "B2", "U2", "D", "D", "L", "L'", "R'"]"#;
    let board = "[4, 5, 7, 4, 5, 7, 4, 5, 7, 4, 5, 7, 7, 7, 7, 8]";
    for (text, known, metric, first, shortest) in [
        ("R U", cube, Metric::Face, 10, 2),
        ("R U", cube, Metric::Quarter, 18, 2),
        ("R U", cube, Metric::Slice, 6, 2),
        ("1 2 3/4 5 6/0 7 8", board, Metric::Single, 12, 2),
        ("1 2 3/4 5 6/0 7 8", board, Metric::Multi, 12, 1),
    ] {
        let known: Vec<Move> = serde_json::from_str(known).unwrap();
        for method in [Method::Auto, Method::Quick] {
            let options = Options { method, metric, ..Options::default() };
            let mut host = knowing(problem(text, &options), &MemoryStore::default(), &known);
            assert_eq!(host.session.length(), Some(first), "{text} in {metric:?}");
            assert_eq!(host.run_until(|answer| answer.length == Some(shortest)).length, Some(shortest));
        }
    }
}

#[test]
fn a_puzzle_at_its_goal_needs_no_known_solution() {
    let board = problem("1 2/0 3 -> 1 2/0 3", &Options::default());
    let round = [1, 2, 3].map(Move::from).repeat(4);
    assert!(Findings::of_solution(&round, &*board.task).is_some());
    assert_eq!(knowing(board, &MemoryStore::default(), &round).session.length(), Some(0));
}

#[test]
fn a_shorter_saved_answer_wins_and_a_beaten_bound_is_dropped() {
    let (task, mut host) = (toy(HARD).task, Host::new(toy(HARD), 1, u32::MAX));
    let shortest = host.run().moves;
    let longer = [&shortest[..], &[Move::from(2); 4]].concat();
    let resumed = |stored: &[Move], lower_bound, known: &[Move]| {
        let (store, provers) = (MemoryStore::default(), ["depth-first-1".to_owned()].into());
        let findings = Findings { lower_bound, provers, ..Findings::of_solution(stored, &*task).unwrap() };
        saved::keep(&store, &*task, findings, |stored| stored);
        let session = knowing(toy(HARD), &store, known).session;
        let answer = session.progress(0.0);
        (answer.length.unwrap(), answer.lower_bound, session.remarks().len())
    };
    let length = distance(HARD);
    assert_eq!(resumed(&shortest, 8, &longer), (length, 8, 1));
    assert_eq!(resumed(&longer, 8, &shortest), (length, 8, 1));
    assert_eq!(resumed(&longer, length as u32 + 1, &shortest), (length, 1, 0));
}

#[test]
fn every_method_hands_its_proof_to_auto_but_neither_saves_nor_resumes() {
    let board = "8 6 7/2 5 4/3 0 1";
    for (text, method, prover) in [
        ("R U F", Method::Korf, "korf-1"),
        ("R U F", Method::Quick, "two-phase-1"),
        ("R U F", Method::Bfs, "textbook-1"),
        (board, Method::Quick, "ida-1"),
        (board, Method::Astar, "textbook-1"),
        (board, Method::Dfs, "textbook-1"),
    ] {
        let own = problem(text, &Options { method, max_depth: Some(1), ..Options::default() });
        let (store, mut host) = (MemoryStore::default(), Host::new(own.clone(), 1, u32::MAX));
        host.run_until(|answer| answer.length.is_some());
        let answer = host.session.conclude(&store, 5.0, None);
        let proof = host.session.snapshot(5.0).unwrap();
        let findings = proof.open(&*own.task).unwrap();
        assert_eq!((findings.provers, findings.finished), ([prover.to_owned()].into(), None));
        assert!(store.0.borrow().is_empty() && !Session::new(own).resume(&store, Some(&proof), &[]));

        let mut auto = Session::new(problem(text, &Options::default()));
        assert!(auto.resume(&store, Some(&proof), &[]));
        let recalled = auto.progress(0.0);
        assert_eq!(
            (recalled.status, recalled.lower_bound, recalled.moves),
            (answer.status, answer.lower_bound, answer.moves)
        );
    }
}
