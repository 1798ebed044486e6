//! The 2×2×2 on the command line.

use crate::{Run, command, fewest};

#[test]
fn the_size_says_which_cube_a_scramble_is_for() {
    for (size, length) in [("2x2x2", 1), ("2×2×2", 1), ("2x2", 1), ("3x3x3", 3)] {
        assert_eq!(fewest(&["cube", "R L' U2", "--size", size, "--json"]).json()[0]["length"], length);
    }
    assert_eq!(fewest(&["cube", "R", "--size", "4x4x4"]).code, 2);
}

#[test]
fn a_batch_takes_its_scrambles_and_nets_among_other_cubes() {
    let scrambled = fewest(&["scramble", "2x2x2", "--seed", "1"]).out;
    let input = format!("{scrambled}  UF\n  UF\nLLFDRRUB\nLLFDRRUB\n  DB\n  DB\nR L'\n2x2 R L'\n");
    let answers = Run::of(command(&["cube", "-", "--batch", "--json"]), input).json();
    let lines = Vec::from_iter(answers.iter().map(|answer| &answer["line"]));
    let lengths = Vec::from_iter(answers[1..].iter().map(|answer| &answer["length"]));
    assert_eq!(answers[0]["status"], "optimal");
    assert_eq!(lines, [1, 2, 8, 9]);
    assert_eq!(lengths, [1, 2, 0]);
}

#[test]
fn the_larger_cubes_rules_are_refused() {
    for option in [&["--moves", "R U"][..], &["--auf"], &["--metric", "slice"], &["--goal", "cross"]] {
        let run = fewest(&[&["cube", "R U", "--size", "2x2x2"], option].concat());
        assert!(run.code == 2 && run.out.contains("2×2×2"), "{}", run.out);
    }
}
