use serde_json::{Value, json};

use crate::fewest;

fn review(arguments: &[&str]) -> Value {
    let run = fewest(&[arguments, &["--review", "--json", "--time-limit", "inf"]].concat());
    assert_eq!(run.code, 0, "{}", run.err);
    run.json().remove(0)
}

fn each(review: &Value, field: &str) -> Value {
    review["steps"].as_array().unwrap().iter().map(|step| step.pointer(field).unwrap().clone()).collect()
}

#[test]
fn a_solve_on_both_sides_has_a_distance_after_each_move() {
    let review = review(&["cube", "Scramble: R U F\n(R) // EO\ny L L2 // slip\n(U) // end"]);
    assert_eq!(each(&review, "/written"), json!(["R", "y", "L", "L2", "U"]));
    assert_eq!(each(&review, "/distance/lower"), json!([2, 2, 2, 1, 0]));
    assert_eq!(each(&review, "/verdict"), json!(["best", "free", "wasted", "best", "best"]));
    assert_eq!(each(&review, "/finish"), json!(["(U F)", "L' U'", "L2 U'", "U'", ""]));
    assert_eq!(
        (&review["parentheses"], &review["stages"][1]["lost"]["lower"]),
        (&json!("inverse"), &json!(1))
    );
}

#[test]
fn a_review_follows_the_goal_and_the_rules() {
    let lost = |rules: &[&str], solve| {
        each(&review(&[&["cube", "R2 U", "--solution", solve], rules].concat()), "/lost/lower")
    };
    assert_eq!(lost(&[], "U' R R"), json!([0, 1, 0]));
    assert_eq!(lost(&["--metric", "quarter"], "U' R R"), json!([0, 0, 0]));
    assert_eq!(lost(&["--goal", "cross"], "U2 U' U2 R2 U"), json!([1, 1, 0, 0]));
    let outside = review(&["cube", "R U", "--solution", "F F' U' R'", "--moves", "R U"]);
    assert_eq!(each(&outside, "/distance/is_out_of_reach"), json!([true, false, false, false]));
}

#[test]
fn a_board_is_reviewed_as_a_table() {
    let run =
        fewest(&["slide", "0 1/3 2", "--review", "--solution", "3 3 // oops\n1 2", "--time-limit", "inf"]);
    let rows: Vec<String> =
        run.out.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    assert_eq!(rows[1..5], ["start 2 1 2", "3 3 2 3 1 2", "3 2 0 1 2", "// oops: 2 moves, 2 lost"]);
    assert_eq!(rows.last().unwrap(), "Solved in 4 moves.");
}

#[test]
fn a_missing_or_foreign_solve_is_refused() {
    for (more, words) in [(&[][..], "No solve"), (&["--solution", "Scramble: F\nSolution: F'"], "of its own")]
    {
        let run = fewest(&[&["cube", "R U", "--review"], more].concat());
        assert!(run.code == 2 && run.err.contains(words), "{}", run.err);
    }
}
