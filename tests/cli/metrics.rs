use serde_json::json;

use super::*;

fn answer(arguments: &[&str]) -> Value {
    fewest(&[arguments, &["--json"]].concat()).json().remove(0)
}

fn written(moves: &Value) -> String {
    moves.as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_metric_has_its_own_length_and_says_what_it_counts() {
    for (metric, moves, counted) in [
        ("face", "F2 R' L F'", "4 moves, proven"),
        ("quarter", "F2 R' L F'", "5 quarter turns, proven"),
        ("slice", "F2 M' U'", "3 slice turns, proven"),
    ] {
        let run = fewest(&["cube", "U M F2", "--metric", metric]);
        assert!(run.out.trim() == moves && run.err.contains(counted), "{}{}", run.out, run.err);
    }
    let run = fewest(&["slide", "1 2 3/0 4 5", "--metric", "multi"]);
    assert!(run.err.contains("1 multi-tile move, proven"), "{}", run.err);
}

#[test]
fn every_listed_solution_in_slice_turns_solves_the_cube_as_it_is_held() {
    let scramble = "M2 E2 S2";
    let listed = answer(&["cube", scramble, "--metric", "slice", "--all"]);
    let solutions = listed["solutions"].as_array().unwrap();
    assert_eq!((&listed["length"], solutions.len()), (&json!(3), 6));
    for solution in solutions {
        assert_eq!(solution.as_array().unwrap().len(), 3);
        assert_eq!(answer(&["cube", &format!("{scramble} {}", written(solution))])["length"], 0);
    }
}

#[test]
fn ways_to_turn_one_axis_are_listed_once() {
    for (scramble, metric, only) in [("U D", "slice", "U' D'"), ("R2", "quarter", "R2")] {
        assert_eq!(fewest(&["cube", scramble, "--metric", metric, "--all"]).out.trim(), only);
    }
}

#[test]
fn a_goal_is_turned_in_the_hand_with_the_cube() {
    let found = answer(&["cube", "R U", "--goal", "R U R L' F", "--metric", "slice"]);
    assert_eq!(written(&found["moves"]), "M D");
}

#[test]
fn what_nearest_leaves_is_told_of_the_cube_as_it_is_then_held() {
    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    let cube = fewest::puzzle::read(flipped, &Default::default()).draft.unwrap();
    let cube = cube.after_scramble("R L'").unwrap().to_string();
    for (metric, moves, edge) in [("face", "R' L", "top-front"), ("slice", "M'", "top-back")] {
        let found = answer(&["cube", &cube, "--nearest", "--metric", metric]);
        assert_eq!(written(&found["moves"]), moves);
        assert_eq!(found["left_to_do"], format!("After the moves, flip the {edge} edge by hand."));
    }
}

#[test]
fn a_link_names_its_metric_unless_the_option_does() {
    let link = "https://example.org/#cube?scramble=R2+U&metric=quarter";
    let found = answer(&["cube", link]);
    assert_eq!(
        (&found["length"], &found["remarks"]),
        (&json!(3), &json!(["The link counts quarter turns."]))
    );
    assert_eq!(answer(&["cube", link, "--metric", "face"])["length"], 2);
    assert_eq!(answer(&["cube", link, "--method", "bfs"])["status"], "invalid");
    assert_eq!(answer(&["slide", "#slide?start=1,2,3/0,4,5&metric=multi"])["length"], 1);
}

#[test]
fn a_link_names_its_moves_unless_the_option_does() {
    let link = "#cube?scramble=U+R+F&only=R,U&auf=1";
    let found = answer(&["cube", link]);
    assert_eq!(
        (&found["status"], &found["remarks"][0]),
        (&json!("unsolvable"), &json!("The link allows only U R."))
    );
    assert_eq!(answer(&["cube", link, "--moves", "R F"])["length"], 2);
}

#[test]
fn a_metric_that_does_not_suit_is_refused() {
    for (arguments, cause) in [
        (&["slide", EASY_BOARD, "--metric", "quarter"][..], "single and multi"),
        (&["cube", "R", "--metric", "multi"], "for tiles"),
        (&["cube", "R", "--metric", "slice", "--method", "korf"], "count face turns"),
        (&["cube", "R", "--metric", "quarter", "--method", "bfs"], "auto or quick"),
        (&["slide", EASY_BOARD, "--metric", "multi", "--method", "bfs"], "auto or quick"),
    ] {
        let run = fewest(arguments);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn an_unknown_name_is_answered_with_those_that_suit_the_puzzle() {
    for (command, option, offered) in [
        ("cube", "--metric", "one of `face`, `quarter`, `slice`\n"),
        ("slide", "--metric", "`single` or `multi`\n"),
        ("slide", "--method", "one of `auto`, `quick`, `bfs`,"),
        ("cube", "--heuristic", "`manhattan` or `korf`\n"),
        ("cube", "--notation", "`faces` or `colours`\n"),
    ] {
        let run = fewest(&[command, "R U", option, "qtm"]);
        assert!(run.code == 2 && run.err.contains(&format!("expected {offered}")), "{}", run.err);
    }
    assert_eq!(answer(&["cube", "R2 U", "--metric", "single"])["length"], 2);
}
