//! What a student's report needs: CSV, the steps of a solution, hasty searches, and an answer that is enough.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use super::*;

/// 31 moves from solved.
const HARD_EIGHT: &str = "8 6 7/2 5 4/3 0 1";

pub fn rows(csv: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn answer(arguments: &[&str]) -> Value {
    fewest(&[arguments, &["--json"]].concat()).json().remove(0)
}

#[test]
fn csv_has_a_row_for_each_puzzle_and_no_formula() {
    let lines = format!("{HARD_EIGHT}\n2 1/3 0\n1 \"x\", 2\n= 1 2/3 0 4/5 6 7 -> = 1 2/3 4 0/5 6 7\n");
    let run = Run::of(command(&["slide", "-", "--batch", "--csv", "--method", "astar"]), lines);
    let rows = rows(&run.out);
    let column = |name: &str| rows.iter().map(|row| &*row[name]).collect::<Vec<_>>();
    assert_eq!((column("status"), run.code), (vec!["optimal", "unsolvable", "invalid", "optimal"], 2));
    assert_eq!((column("length"), column("method")), (vec!["31", "-1", "", "1"], vec!["astar"; 4]));
    assert_eq!(column("puzzle")[..3], [HARD_EIGHT, "2 1/3 0", "Line 3"]);
    assert_eq!((column("nodes")[0], column("expanded")[0]), ("11005", "6744"));
    assert!(column("puzzle")[3].starts_with("'= 1 2/") && !column("message")[2].is_empty());
    assert_eq!(self::rows(&fewest(&["cube", "@SUM(1)", "--csv"]).out)[0]["puzzle"], "'@SUM(1)");
}

#[test]
fn a_row_comes_before_the_next_line_is_sent() {
    let mut batch = command(&["slide", "-", "--batch", "--csv"]);
    let mut child = batch.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "1 2/0 3").unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().take(2);
    assert_eq!(rows(&lines.map(|line| line.unwrap() + "\n").collect::<String>())[0]["moves"], "3");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn steps_follow_each_solution() {
    let boards = ["2 0 3/1 8 4/7 6 5", "0 2 3/1 8 4/7 6 5", "1 2 3/0 8 4/7 6 5", "1 2 3/8 0 4/7 6 5"];
    let lines: String =
        [8, 2, 1, 8].iter().zip(boards).map(|(tile, board)| format!("{tile}: {board}\n")).collect();
    assert_eq!(fewest(&["slide", EASY_BOARD, "--steps"]).out, format!("4\n8 2 1 8\n{lines}"));
    assert_eq!(answer(&["slide", EASY_BOARD, "--steps"])["steps"], json!(boards));
    assert_eq!(rows(&fewest(&["slide", EASY_BOARD, "--steps", "--csv"]).out)[0]["steps"], boards.join("; "));

    // The farthest 2×2 is solved either way round.
    let listed = fewest(&["slide", "0 3/2 1", "--all", "--steps"]).out;
    let is_solved = |&at: &usize| listed.lines().nth(at).unwrap().ends_with(": 1 2/3 0");
    assert_eq!(Vec::from_iter((0..listed.lines().count()).filter(is_solved)), [7, 14]);
    let listed = answer(&["slide", "0 3/2 1", "--all", "--steps"]);
    assert_eq!([0, 1].map(|way| &listed["solution_steps"][way][0]), ["3 0/2 1", "2 3/0 1"]);
}

#[test]
fn each_step_of_a_cube_is_one_move_nearer() {
    for (cube, metric) in [("U M F2", "slice"), ("2x2: R U F'", "face")] {
        let steps = answer(&["cube", cube, "--metric", metric, "--steps"])["steps"].clone();
        let length =
            |step: &Value| answer(&["cube", step.as_str().unwrap(), "--metric", metric])["length"].clone();
        assert_eq!(Value::from_iter(steps.as_array().unwrap().iter().map(length)), json!([2, 1, 0]));
    }
}

#[test]
fn hasty_searches_claim_no_more_than_they_know() {
    let odd = "1 2 1/1 0 2/3 3 3 -> 3 3 3/1 1 1/2 2 0";
    for [kind, puzzle] in
        [["slide", HARD_EIGHT], ["slide", odd], ["cube", "2x2: R U F' R2 U"], ["cube", "R L U D F"]]
    {
        let shortest = answer(&[kind, puzzle])["length"].as_u64().unwrap();
        for method in ["--method=greedy", "--weight=1.5", "--method=ida --weight=1.5"] {
            let mut arguments = vec![kind, puzzle, "--heuristic=manhattan", "--memory-cap=8"];
            arguments.extend(method.split(' '));
            let found = answer(&arguments);
            let (lower, length) = (found["lower_bound"].as_u64().unwrap(), found["length"].as_u64());
            assert!(
                lower <= shortest && (found["status"] == "optimal") == (length == Some(lower)),
                "{found}"
            );
            assert!(method.contains("greedy") || 2 * length.unwrap() <= 3 * shortest, "{found}");
        }
    }
    assert_eq!(answer(&["slide", HARD_EIGHT, "--method", "greedy"])["status"], "unproven");
    let plain = answer(&["slide", HARD_EIGHT, "--weight", "1"]);
    assert!(plain["status"] == "optimal" && plain["nodes"] == 11005, "{plain}");
}

#[test]
fn options_that_mean_nothing_are_refused_or_remarked_on() {
    let weights =
        ["0", "0.5", "NaN", "inf", "-2", "1001"].map(|weight| (format!("--weight {weight}"), "from 1 to"));
    let others = [
        ("--weight 2 --method greedy", "astar and ida"),
        ("--weight 2 --method auto", "astar and ida"),
        ("--enough 3 --all", "A list"),
        ("--enough -1", "0 or more"),
        ("--csv --json", "cannot be used"),
    ];
    for (options, words) in weights.into_iter().chain(others.map(|(options, words)| (options.into(), words)))
    {
        let run = fewest(&[vec!["slide", EASY_BOARD], options.split(' ').collect()].concat());
        assert!(run.code == 2 && run.err.contains(words), "{options}: {}", run.err);
    }
    let run = fewest(&["slide", EASY_BOARD, "--max-depth", "2"]);
    assert!(run.out.starts_with("4\n") && run.err.contains("depth is ignored"), "{}", run.err);
    assert!(!fewest(&["cube", "R", "--method", "korf", "--max-depth", "3"]).err.contains("ignored"));
}

#[test]
fn an_answer_that_is_enough_ends_a_search_that_would_not_end() {
    for (kind, puzzle, enough) in [("cube", HARD_CUBE, 24), ("slide", BIG_BOARD, 200)] {
        let found = answer(&[kind, puzzle, "--time-limit", "inf", "--enough", &enough.to_string()]);
        assert!(found["status"] == "unproven" && found["length"].as_u64().unwrap() <= enough, "{found}");
        assert!(found["stopped_by"].is_null());
    }
    let run = fewest(&["slide", HARD_EIGHT, "--enough", "30"]);
    assert!(run.out.starts_with("31\n") && run.err.contains("at most 30 moves exists"), "{}", run.err);
}
