//! The lines of a batch that are not one puzzle each.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{Run, command, fewest};

const STICKERS: &str = "UUUUUUURRBBBDRRLLFRDDRFFUBBBDDBDDLLDFFFLLFDRRLLLUBBRFF";
const NET: &str = "DRL\nDUU\nLDD\nFRBDFFLFUBUR\nFLBDFFLRBRBR\nDLUBLFLLRFUB\nRDU\nBDU\nRBU\n";

/// Each answer's line and length, and the exit code.
fn answers(puzzle: &str, input: &str) -> (Value, i32) {
    let run = Run::of(command(&[puzzle, "-", "--batch", "--json", "--method", "ida"]), input);
    (run.json().iter().map(|answer| json!([answer["line"], answer["length"]])).collect(), run.code)
}

#[test]
fn blank_lines_and_comments_are_skipped() {
    let boards = "sep=;\n# three boards\n\n1 2/0 3\n;;;\n// next\n  \n# 2/1 3\n# 1 2/0 3\n1 0/3 2 # last\n\n";
    assert_eq!(answers("slide", boards), (json!([[4, 1], [8, 2], [10, 1]]), 0));
    assert_eq!(answers("cube", "```\n# R U F\nR\n\n#cube?scramble=R+U\n```\n"), (json!([[3, 1], [5, 2]]), 0));
}

#[test]
fn stickers_may_have_any_columns_after_them() {
    let lines = ["4", "R U", "D2 F U' R'", "any words: at all", STICKERS, "\t[1, 2"]
        .map(|rest| format!("{STICKERS}\t{rest}\n"));
    assert_eq!(
        answers("cube", &lines.concat()),
        (json!([[1, 4], [2, 4], [3, 4], [4, 4], [5, 4], [6, 4]]), 0)
    );
}

#[test]
fn a_net_or_a_grid_is_one_puzzle() {
    assert_eq!(
        answers("cube", &format!("R U F\nL D B\n\n{NET}U\n")),
        (json!([[1, 3], [2, 3], [4, 6], [13, 1]]), 0)
    );
    assert_eq!(answers("cube", &NET[4..]), (json!([[1, null]]), 2));
    assert_eq!(answers("cube", &"R U F\n".repeat(18)).0.as_array().unwrap().len(), 18);
    let grids = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n\n1 2 0 3\n1 0 3 2\n1 2 3\n4 0 6\n7 5 8\n";
    assert_eq!(answers("slide", grids), (json!([[1, 1], [6, 1], [7, 1], [8, 2]]), 0));
}

#[test]
fn a_line_that_might_begin_a_net_is_answered_before_the_next_is_sent() {
    let mut batch = command(&["cube", "-", "--batch", "--method", "ida"]);
    let mut child = batch.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (scramble, solution) in [("R U F", "F' U' R'"), ("L D B", "B' D' L'")] {
        writeln!(input, "{scramble}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), solution);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_name_of_a_missing_file_is_not_played() {
    let run = fewest(&["cube", "myfile"]);
    assert!(run.code == 2 && run.out.contains("No file is called myfile"), "{}", run.out);
}
