//! How a stop at the time limit is told.

use super::*;

#[test]
fn every_method_says_that_its_time_is_up() {
    for method in ["auto", "quick", "korf", "bfs", "bidirectional", "dfs", "iddfs", "astar", "ida", "greedy"]
    {
        let arguments = ["cube", HARD_CUBE, "--method", method, "--max-depth", "3", "--time-limit", "0"];
        let run = fewest(&arguments);
        assert_eq!(run.out, "stopped: The search reached its time limit of 0 s.\n", "{method}");
        let run = fewest(&[&arguments[..], &["--json"]].concat());
        run.assert_stopped("stopped", "time-limit", "time limit of 0 s");
    }
}

#[test]
fn an_unproven_answer_says_that_its_time_is_up() {
    // The limit doubles until it is enough for an answer, however slow the machine.
    let answered = |more: &[&str]| {
        let run = |doublings: u32| {
            let limit = (0.125 * f64::from(1 << doublings)).to_string();
            let arguments = ["slide", BIG_BOARD, "--tables", "starter", "--time-limit", &limit];
            (fewest(&[&arguments, more].concat()), format!("The search reached its time limit of {limit} s."))
        };
        (0..10).map(run).find(|(run, _)| run.code == 0).unwrap()
    };
    let (run, sentence) = answered(&[]);
    assert!(run.err.contains(&sentence), "{}", run.err);
    let (run, sentence) = answered(&["--json"]);
    run.assert_stopped("unproven", "time-limit", &sentence);
}

#[test]
fn a_finished_search_names_no_stop() {
    for (board, method, limit) in [("1 2/3 0", "auto", "0"), ("8 6 7/2 5 4/3 0 1", "dfs", "inf")] {
        let answer =
            &fewest(&["slide", board, "--json", "--method", method, "--time-limit", limit]).json()[0];
        assert_eq!((answer.get("stopped_by"), answer.get("message")), (None, None));
    }
}
