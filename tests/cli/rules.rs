//! Partial goals, move sets and free U turns.

use serde_json::json;

use super::*;

const CROSS: &str = "----U--------R--R-----F--F--D-DDD-D-----L--L-----B--B-";

/// The lengths are from a breadth-first search that shares no code with ours.
#[test]
fn known_cases_get_their_lengths() {
    for line in include_str!("../cases/cube-rules.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let options = case["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
        let arguments = ["cube", case["text"].as_str().unwrap(), "--json"].into_iter().chain(options);
        let answer = fewest(&Vec::from_iter(arguments)).json().remove(0);
        let wanted = match case["expect"].as_str() {
            Some("solved") => (json!("optimal"), case["length"].clone()),
            _ => (json!("unsolvable"), json!(-1)),
        };
        assert_eq!((answer["status"].clone(), answer["length"].clone()), wanted, "{}", case["name"]);
        if let Some(allowed) = case["allowed"].as_array() {
            assert!(answer["moves"].as_array().unwrap().iter().all(|it| allowed.contains(it)), "{answer}");
        }
    }
}

#[test]
fn stickers_may_begin_with_dashes() {
    let corner = format!("--U{}", &CROSS[3..]);
    assert_eq!(fewest(&["cube", "F", "--goal", &corner]).out, "F'\n");
    assert_eq!(fewest(&["cube", CROSS, "--goal", "cross", "--json"]).json()[0]["length"], 0);
    assert!(fewest(&["cube", "F", "--goal", "--json"]).err.contains("the goal is missing"));
}

#[test]
fn a_goal_out_of_reach_is_no_invalid_cube() {
    let run = fewest(&["cube", "L", "--moves", "R U"]);
    assert!(run.code == 1 && run.out.starts_with("unsolvable: "), "{}", run.out);
    let flipped = fewest(&["cube", "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"]);
    assert!(flipped.code == 1 && flipped.out.starts_with("invalid cube: "), "{}", flipped.out);
}

#[test]
fn remarks_explain_free_and_wide_turns_and_name_no_table() {
    let run = fewest(&["cube", "U r U", "--moves", "r U", "--auf"]);
    assert_eq!(run.out, "U' r' U'\n");
    for words in ["1 move, proven", "are free", "with the slice behind it"] {
        assert!(run.err.contains(words) && !run.err.contains("cube-rules"), "{}", run.err);
    }
}

#[test]
fn colours_write_a_wide_turn_as_the_opposite_faces() {
    let run = fewest(&["cube", "Rw U", "--moves", "Rw U", "--notation", "colours"]);
    assert!(run.out == "R3G3\n" && run.err.contains("the opposite face"), "{}{}", run.out, run.err);
    // Colours are a colour scramble's own notation, but would hide which turns were allowed.
    assert_eq!(fewest(&["cube", "Y1O1", "--moves", "F D"]).out, "D' F'\n");
}

#[test]
fn a_batch_takes_goals_on_its_lines_and_nets_with_pieces_left_out() {
    let lines = format!("F -> cross\nF R -> {CROSS}\nD F -> white cross\n");
    assert_eq!(Run::of(command(&["cube", "-", "--batch"]), lines).out, "F'\nR' F'\nF'\n");
    let net = "---\n-U-\n---\n------------\n-L--F--R--B-\n-B--L--F--R-\n-D-\nDDD\n-D-\n";
    let run = Run::of(command(&["cube", "-", "--batch", "--goal", "cross"]), format!("F\n{net}{net}R\n"));
    assert_eq!(run.out, "F'\nD'\nD'\nR'\n");
}

#[test]
fn pll_is_the_solved_cube() {
    for arguments in [&["cube", "R2 U", "--goal", "PLL"][..], &["cube", "R2 U -> pll"]] {
        assert_eq!(fewest(arguments).out, "U' R2\n");
    }
    assert_eq!(fewest(&["cube", "U", "--goal", "pll", "--auf", "--json"]).json()[0]["length"], 0);
}

#[test]
fn a_remark_says_where_an_open_goal_is_built() {
    let said = |text, goal| fewest(&["cube", text, "--goal", goal]).err;
    assert!(said("R", "cross:any").contains("The cube already has cross:L."));
    // Each of the three triggers takes one pair out.
    assert!(said("R U R' L' U L2 U L' F", "xcross").contains("The moves build xcross:D, in the BR slot."));
    assert!(!said("R U F", "cross").contains("build "));
}

#[test]
fn a_bad_move_set_is_a_usage_error_like_any_other_option() {
    for option in [["--moves", "RUX"], ["--metric", "RUX"]] {
        let run = fewest(&[&["cube", "R", "--json"], &option[..]].concat());
        assert_eq!((run.code, run.out.as_str(), run.err.contains("RUX")), (2, "", true));
    }
}
