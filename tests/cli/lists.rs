//! `--within`

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::*;

#[test]
fn a_board_has_each_length_above_its_solutions() {
    // The 2×2's positions form one ring of twelve, so there are two ways round.
    let most = u32::MAX.to_string();
    let run = fewest(&["slide", "1 2/0 3", "--within", &most]);
    assert_eq!(run.out, "1\n3\n11\n1 2 3 1 2 3 1 2 3 1 2\n");
    assert!(!run.err.contains("incomplete"), "{}", run.err);
    let batch = Run::of(command(&["slide", "-", "--batch", "--within", "10"]), "1 2/0 3\n1 2/0 3\n");
    assert_eq!(batch.out, "1\t3\t11\t1 2 3 1 2 3 1 2 3 1 2\n".repeat(2));
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let run = fewest(&["slide", EASY_BOARD, "--within", "1000000", "--notation", "blank-moves"]);
    assert_eq!(run.out.lines().filter(|line| line.parse::<u32>().is_err()).count(), 10_000);
    assert!(run.err.contains("it stops at 10000"), "{}", run.err);
}

/// This list would take hours to fill.
#[test]
fn solutions_are_printed_as_they_are_found_until_nobody_reads() {
    let cube = "D' U2 R D' R' F U D B D L2 U2 B' L2 U' B L' D2 F L F2 U2 R U2 D2 R F2 L' D2 L F2 U' B2";
    let mut list = command(&["cube", cube, "--within", "99"]);
    let mut child = list.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let lengths = Vec::from_iter(lines.take(31).map(|line| line.unwrap().split(' ').count()));
    assert!(lengths[..30] == [14; 30] && lengths[30] > 14, "{lengths:?}");
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && !String::from_utf8_lossy(&ended.stderr).contains("incomplete"));
}
