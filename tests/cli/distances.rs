//! Scrambles at a proven distance.

use std::collections::HashSet;

use super::*;

fn scramble(arguments: &str) -> Run {
    fewest(&[vec!["scramble"], arguments.split(' ').collect()].concat())
}

#[test]
fn each_puzzle_is_as_far_as_was_asked_and_a_seed_repeats_it() {
    // Where it can, a search that the scrambler does not use is the judge.
    for (size, distance, metric, method) in [
        ("cube", 0, "face", "bidirectional"),
        ("cube", 6, "face", "bidirectional"),
        ("cube", 7, "quarter", "auto"),
        ("cube", 6, "slice", "auto"),
        ("2x2x2", 7, "face", "bidirectional"),
        ("2x2x2", 8, "quarter", "auto"),
        ("3x3", 20, "single", "bfs"),
        ("4x2", 18, "multi", "auto"),
        ("4x4", 25, "single", "ida"),
        ("5x6", 8, "multi", "auto"),
    ] {
        let arguments = format!("{size} --distance {distance} --metric {metric} --count 3 --seed 1");
        let puzzles = scramble(&arguments).out;
        assert_eq!(scramble(&format!("{arguments} --threads 1")).out, puzzles);
        let kind = if matches!(size, "cube" | "2x2x2") { "cube" } else { "slide" };
        let solve = command(&[kind, "-", "--batch", "--json", "--metric", metric, "--method", method]);
        let answers = Run::of(solve, &*puzzles).json();
        let is_right = |answer: &&Value| answer["status"] == "optimal" && answer["length"] == distance;
        assert_eq!(answers.iter().filter(is_right).count(), 3, "{arguments}");
        assert!(distance == 0 || puzzles.lines().collect::<HashSet<_>>().len() == 3, "{puzzles}");
    }
}

#[test]
fn the_rarest_positions_come_up() {
    let boards = scramble("3x3 --distance 31 --count 8 --seed 1").out;
    assert_eq!(HashSet::from_iter(boards.lines()), HashSet::from(["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"]));
    let turns = scramble("cube --distance 1 --metric slice --count 200 --seed 1").out;
    assert_eq!(turns.lines().collect::<HashSet<_>>().len(), 27);
}

#[test]
fn a_distance_out_of_reach_is_refused() {
    for (arguments, words) in [
        ("2x2 --distance 7", "farthest are 6"),
        ("3x3 --distance 4000000000", "farthest are 31"),
        ("2x2x2 --distance 12", "farthest are 11"),
        ("cube --distance 21", "farthest are 20"),
        ("cube --distance 20", "too long"),
        ("7x7 --distance 200", "too long"),
        ("3x3 --distance -1", "0 or more"),
        ("3x3 --distance 3 --metric quarter", "single and multi"),
    ] {
        let run = scramble(arguments);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(words), "{arguments}: {}", run.err);
    }
}
