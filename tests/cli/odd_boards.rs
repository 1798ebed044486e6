//! What is printed for boards with missing cells and twins.

use serde_json::{Value, json};

use crate::{EASY_BOARD, Run, command, fewest};

/// The blank is between two tiles 2.
const TWINS: &str = "1 1 1/2 0 2 -> 1 1 1/2 2 0";

fn answer(arguments: &[&str]) -> Value {
    fewest(&[arguments, &["--json"]].concat()).json().remove(0)
}

#[test]
fn every_board_has_slides_beside_its_plain_numbers() {
    let told = |board| {
        let answer = answer(&["slide", board]);
        json!([answer["moves"], answer["slides"]])
    };
    assert_eq!(told(EASY_BOARD), json!([[8, 2, 1, 8], ["D", "R", "U", "L"]]));
    assert_eq!(told(TWINS), json!([[2], ["L"]]));
    assert_eq!(told("2 1/3 0"), json!([[], []]));
    assert_eq!(answer(&["cube", "R"]).get("slides"), None);
}

#[test]
fn solutions_are_slides_only_where_numbers_would_not_do() {
    assert_eq!(answer(&["slide", TWINS, "--all"])["solutions"], json!([["L"]]));
    assert_eq!(answer(&["slide", "1 2/0 3/= 4 -> 1 2/3 4/= 0", "--all"])["solutions"], json!([[3, 4]]));
}

#[test]
fn the_plain_answer_for_twins_is_explained_and_read_back() {
    let run = fewest(&["slide", TWINS]);
    assert_eq!(run.out, "1\n2L\n");
    assert!(run.err.contains("a letter adds the way that the tile goes"), "{}", run.err);
    let review = answer(&["slide", &format!("{TWINS}\nSolution: 2L"), "--review"]);
    assert_eq!(review["is_shortest"], true);
}

#[test]
fn a_batch_never_solves_the_first_rows_of_a_board_with_missing_cells() {
    let boards = format!("{TWINS}\n1 2 3\n4 5 6\n7 0 8\n= = 9\n1 2/0 3 -> 1 2/? 0\n");
    let run = Run::of(command(&["slide", "-", "--batch", "--json"]), boards);
    let told = Value::from_iter(run.json().iter().map(|it| json!([it["line"], it["status"]])));
    assert_eq!(told, json!([[1, "optimal"], [2, "invalid"], [6, "optimal"]]));
}
