//! Boards with missing cells, twins, or a goal that ignores cells.

use fewest::puzzle::{Draft, Form, Kind, ReadOptions, from_link, read, scramble, to_link, write};

use crate::{all_mean, all_say, draft, fault, reading};

const PARKING: &str = "1 2 3/4 5 6/7 0 8/= = 9 -> 1 2 3/4 5 6/7 8 9/= = 0";
const ON_TOP: &str = "1 = =/2 3 6/4 0 5 -> 0 = =/1 2 3/4 5 6";
const TWINS: &str = "1 2 1/1 0 2 -> 1 1 1/2 2 0";
const TOP_ROW: &str = "2 8 3/1 0 4/7 6 5 -> 1 2 3/? ? ?/? ? ?";

/// Canonical texts that an ordinary board's reading might have taken for something else.
const LOOK_ALIKES: &[&str] = &[
    "2 2/1 2/0 3 -> 2 2/1 2/3 0",
    "3 2/1 2/3 4/0 5 -> 3 2/1 2/3 4/5 0",
    "1 2 3 4/1 2 0 3 -> 1 2 3 4/1 2 3 0",
    "1 2 1 2/3 4 0 3 -> 1 2 1 2/3 4 3 0",
    "1 0 2/3 4 5/6 7 8 -> 0 1 2/3 4 5/6 7 ?",
    "1 2 3/4 5 6/7 0 8 -> ? ? ?/? ? ?/? ? 0",
    "1 2 3/4 5 6/7 0 8 -> ? ? ?/? ? ?/? ? ?",
    "= 1 =/2 0 3/= 4 = -> = 0 =/2 1 3/= 4 =",
    "10 10 20/30 0 40 -> 10 10 20/30 40 0",
    "1 1/0 1 -> 1 1/1 0",
];

/// By way of a link, which has a reader of its own.
fn linked(canonical: &str) -> Draft {
    let link = format!("#slide?start={}", canonical.replace(" -> ", "&goal=").replace(' ', ","));
    from_link(&link).draft.unwrap()
}

fn with_goal(start: &str, goal: &str) -> Result<Draft, String> {
    let mut options = ReadOptions::default();
    (options.kind, options.goal) = (Some(Kind::Tiles), Some(goal.to_owned()));
    let reading = read(start, &options);
    reading.fault.map_or_else(|| Ok(reading.draft.unwrap()), |fault| Err(fault.message))
}

#[test]
fn canonical_texts_are_read_whole_or_with_the_goal_apart() {
    for text in [PARKING, ON_TOP, TWINS, TOP_ROW].iter().chain(LOOK_ALIKES) {
        assert_eq!(draft(text), linked(text), "{text}");
        let (start, goal) = text.split_once(" -> ").unwrap();
        match with_goal(start, goal) {
            Err(message) if goal.ends_with("7 ?") => assert!(message.contains("The ? has two meanings")),
            apart => assert_eq!(apart, Ok(linked(text)), "{text}"),
        }
    }
}

#[test]
fn what_is_written_is_read_back() {
    for text in [PARKING, ON_TOP, TWINS, TOP_ROW] {
        for seed in 0..20 {
            let board = scramble(&linked(text), seed).unwrap();
            assert_eq!(draft(&format!("Can you do {}?", to_link(&board, &[]))), board);
            for form in [Form::Canonical, Form::Grid, Form::Arrays] {
                let written = write(&board, form).unwrap();
                assert_eq!(draft(&written), board, "{written}");
            }
        }
    }
}

#[test]
fn missing_cells_are_read_in_every_form() {
    all_mean(
        PARKING,
        &[
            "1 2 3\n4 5 6\n7 0 8\n= = 9\n\n1 2 3\n4 5 6\n7 8 9\n= = 0",
            "1 2 3\n4 5 6\n7 0 8\n= = 9\n1 2 3\n4 5 6\n7 8 9\n= = 0",
            "Start\n=====\n1 2 3\n4 5 6\n7 _ 8\n= = 9\n\nGoal\n====\n1 2 3\n4 5 6\n7 8 9\n= = _",
            "start = 1 2 3/4 5 6/7 x 8/= = 9\ngoal = 1 2 3/4 5 6/7 8 9/= = x",
            "1 2 3/4 5 6/7 0 8/= = 9 => 1 2 3/4 5 6/7 8 9/= = 0",
            "1 2 3/4 5 6/7 # 8/= = 9 -> 1 2 3/4 5 6/7 8 9/= = #",
            "1 2 3/4 5 6/7 0 8/= = 9 -> blank-last",
            "Start:\n1,2,3\n4,5,6\n,,\n7,0,8\n=,=,9\nGoal:\n1,2,3\n\n4,5,6\n7,8,9\n=,=,0",
            "123/456/708/==9 -> 123/456/789/==0",
            "123\n456\n7_8\n==9\n->\n123\n456\n789\n==_",
            "1,2,3\n4,5,6\n7,,8\n=,=,9\n,,\n1,2,3\n4,5,6\n7,8,9\n=,=,0",
            "1\t2\t3\n4\t5\t6\n7\t0\t8\n\"=\"\t\"=\"\t9\n\n1\t2\t3\n4\t5\t6\n7\t8\t9\n\"=\"\t\"=\"\t0",
            "4x3\n1 2 3 4 5 6 7 0 8 = = 9\n1 2 3 4 5 6 7 8 9 = = 0",
            "1 2 3    1 2 3\n4 5 6 -> 4 5 6\n7 0 8    7 8 9\n= = 9    = = 0",
            "start = [[1,2,3],[4,5,6],[7,0,8],['=','=',9]]\ngoal = [[1,2,3],[4,5,6],[7,8,9],['=','=',0]]",
            r#"{"kind":"tiles","rows":4,"cols":3,"start":[1,2,3,4,5,6,7,0,8,"=","=",9],"goal":[1,2,3,4,5,6,7,8,9,"=","=",0]}"#,
            "１ ２ ３/４ ５ ６/７ ０ ８/＝ ＝ ９ → 1 2 3/4 5 6/7 8 9/= = 0",
        ],
    );
    all_mean(
        ON_TOP,
        &[
            "Start 1 = =/2 3 6/4 0 5\nGoal 0 = =/1 2 3/4 5 6",
            "Start:\n1 = =\n2 3 6\n4 x 5\nGoal:\nx = =\n1 2 3\n4 5 6",
            "| 1 | = | = |\n|---|---|---|\n| 2 | 3 | 6 |\n| 4 |   | 5 |\n\n|   | = | = |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |",
            "1 = =/2 3 6/4 0 5 -> blank-first",
        ],
    );
}

#[test]
fn twins_and_ignored_cells_are_read_in_every_form() {
    all_mean(
        TWINS,
        &[
            "1 2 1\n1 0 2\n\n1 1 1\n2 2 0",
            "1 2 1\n1 0 2\n1 1 1\n2 2 0",
            "Goal:\n1 1 1\n2 2 0\nStart:\n1 2 1\n1 0 2",
            "1 2 1 -> 1 1 1\n1 0 2    2 2 0",
            "a b a/a . b -> a a a/b b .",
            "121/102 -> 111/220",
            "[[1,2,1],[1,0,2]]\n[[1,1,1],[2,2,0]]",
        ],
    );
    all_mean(
        TOP_ROW,
        &[
            "2 8 3\n1 0 4\n7 6 5\n\n1 2 3\n? ? ?\n? ? ?",
            "2 8 3\n1 0 4\n7 6 5\n1 2 3\n? ? ?\n? ? ?",
            "Start:\n2,8,3\n1,,4\n7,6,5\nGoal:\n1,2,3\n?,?,?\n?,?,?",
            "2 8 3      1 2 3\n1 0 4  ->  ? ? ?\n7 6 5      ? ? ?",
            "283104765 -> 123??????",
            "283\n104\n765\n->\n123\n???\n???",
            "2 8 3 1 0 4 7 6 5\n1 2 3 ? ? ? ? ? ?",
            "12  2 8 3 1 0 4 7 6 5 -> 1 2 3 ? ? ? ? ? ?",
        ],
    );
}

#[test]
fn the_signs_keep_their_other_meanings() {
    all_mean(
        "1 2 3/4 0 6/7 5 8",
        &[
            "1 2 3/4 ? 6/7 5 8",
            "1 2 3/4 ? 6/7 5 8 -> 1 2 3/4 5 6/7 8 ?",
            "1 2 3/4 0 6/7 5 8 -> 1 2 3/4 5 6/7 8 ?",
            "0 1 2/3 ? 5/6 4 7 -> 0 1 2/3 4 5/6 7 ?",
            "sep=;\n1;2;3\n4;0;6\n7;5;8",
            "x = [1,2,3,4,0,6,7,5,8]",
            "= = =\n1 2 3\n4 0 6\n7 5 8\n= = =\n1 2 3\n4 5 6\n7 8 0\n= = =",
            "Can you solve this???\n1 2 3\n4 0 6\n7 5 8\n???",
        ],
    );
    all_mean("1 2/3 4/0 5", &["3 2\n1 2\n3 4\n0 5\n\n3 2\n1 2\n3 4\n5 0"]);
}

#[test]
fn an_odd_board_says_what_it_lacks() {
    all_say(&[
        ("1 2 3/4 5 6/7 0 8/= = 9", "needs its goal written out"),
        ("1 2 3\n4 5 6\n7 0 8\n= = 9", "needs its goal written out"),
        ("1 2 1/1 0 2", "write out a goal with the same tiles"),
        ("1 2 3/? ? ?/? ? ?", "Only a goal may have cells that do not matter"),
        ("1 2 1/1 0 2 -> 1 1 2/2 2 0", "Tile 2 is in 3 cells, but the start has only 2"),
        ("1 2 3/4 5 6/7 0 8/= = 9 -> 1 2 3/4 5 6/7 8 9/0 = =", "must lack the same cells"),
        ("1 2 3/4 5 6/7 0 8/= 9 -> 1 2 3/4 5 6/7 8 9/= = 0", "This row has 2 cells, but another has 3"),
    ]);
    let in_hex = with_goal("123456789ABCDE0F", "????/????/????/DEF?");
    assert!(in_hex.unwrap_err().contains("may be hex"));
    assert_eq!(fault("1 2 3/4 5 5/7 8 0").message, "There is more than one tile 5, and no tile 6.");
}

#[test]
fn several_odd_boards_are_a_question() {
    let choices = fault(&format!("{PARKING}\n{TWINS}\n1 2/0 3 -> 1 2/3 0\n{TOP_ROW}")).choices;
    let meant = [PARKING, TWINS, "1 2/0 3 -> 1 2/3 0", TOP_ROW].map(linked);
    assert_eq!(Vec::from_iter(choices.into_iter().map(|choice| choice.draft)), meant);
}

#[test]
fn a_solution_with_twins_is_kept() {
    for solution in ["2L 2L", "2 2L", "L L"] {
        let reading = reading(&format!("1 1 1/0 2 2 -> 1 1 1/2 2 0\nSolution: {solution}"));
        assert_eq!(Vec::from_iter(reading.moves.iter().map(ToString::to_string)), ["2L", "2L"]);
    }
}
