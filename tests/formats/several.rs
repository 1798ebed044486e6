//! Texts that hold more than a start: a goal, a solution or other puzzles.

use fewest::puzzle::{Draft, Notation, from_link, read_moves, write_moves};

use crate::{all_mean, all_say, draft, fault, reading};

const SCRAMBLE: &str = "R U F' D2";
const SOLUTION: &str = "D2 F U' R'";

#[track_caller]
fn offers(text: &str, puzzles: &[&str]) {
    let fault = fault(text);
    let offered: Vec<Draft> = fault.choices.into_iter().map(|choice| choice.draft).collect();
    assert!(puzzles.iter().all(|puzzle| offered.contains(&draft(puzzle))), "{text}\n{}", fault.message);
}

#[test]
fn a_solve_under_its_puzzle_is_kept_and_not_joined() {
    let stickers = draft(SCRAMBLE).to_string();
    let spaced: String = stickers.chars().flat_map(|sticker| [sticker, ' ']).collect();
    let texts = [
        format!("{SCRAMBLE}\n{SOLUTION}"),
        format!("{SCRAMBLE}\nSolution: {SOLUTION} (4f*)"),
        format!("Solution: {SOLUTION}\nScramble: {SCRAMBLE}"),
        format!("{SCRAMBLE}\t{SOLUTION}"),
        format!("{SCRAMBLE}    {SOLUTION}"),
        format!("{SCRAMBLE}\nSolved:\n{SOLUTION}"),
        format!("Scramble: {SCRAMBLE}\n\ny // inspection\nD2 L // cross\nU' F' // last layer"),
        format!("Scramble: {SCRAMBLE}\nCross: D2 F\nF2L: U'\nOLL: R'"),
        "R U\nF' D2\nSolution:\nD2 F\nU' R'".to_owned(),
        format!(r#"{{"scramble": "{SCRAMBLE}", "solution": "{SOLUTION}"}}"#),
        format!("{stickers} {SOLUTION}"),
        format!("{stickers}\n{SOLUTION}"),
        format!("{spaced}{SOLUTION}"),
    ];
    for text in texts {
        let reading = reading(&text);
        assert_eq!(reading.draft, Some(draft(SCRAMBLE)), "{text}\n{:?}", reading.fault);
        assert_eq!(
            write_moves(&draft(SCRAMBLE), &reading.moves, Notation::Faces).unwrap(),
            SOLUTION,
            "{text}"
        );
    }
    for solution in ["\nSolution: 5 8", "\nU L", "\nMoves: down, right", "\nSolution:\nDR"] {
        let reading = reading(&format!("1 2 3\n4 0 6\n7 5 8{solution}"));
        assert_eq!(reading.moves, [5.into(), 8.into()], "{solution}\n{:?}", reading.fault);
    }
    all_mean(
        SCRAMBLE,
        &["\nSolution: D2 F", "\nSolution: D2 Q", "\nSolution: none yet"]
            .map(|rest| format!("{SCRAMBLE}{rest}")),
    );
    all_mean(
        SCRAMBLE,
        &[" (4f)", " 4", "'", "2", "*", "\t14.20", " 4 moves"].map(|rest| format!("{stickers}{rest}")),
    );
    let moves =
        read_moves(&draft(SCRAMBLE), &format!("Scramble: {SCRAMBLE}\nSolution: {SOLUTION}"), Notation::Faces);
    assert_eq!(moves.unwrap().len(), 4);
}

#[test]
fn stickers_are_never_played_as_turns() {
    let stickers = draft(SCRAMBLE).to_string();
    offers(&format!("{stickers} R2 U'"), &[SCRAMBLE]);
    all_say(&[
        (format!("{} {SOLUTION}", &stickers[1..]), "54 stickers"),
        (format!("{}'{}'", &stickers[..20], &stickers[20..]), "54 stickers"),
        (format!("{}2{}", &stickers[..20], &stickers[20..]), "54 stickers"),
    ]);
    assert_eq!(reading(&format!("({stickers})")).read_as, "scramble");
}

#[test]
fn labels_decide_which_is_the_goal() {
    let (start, goal) = ("2 8 3/1 0 4/7 6 5", "1 2 3/8 0 4/7 6 5");
    let frames = [
        "goalState = G\nstartState = S",
        "GOAL_STATE = G\nboard = S",
        "Solved:\nG\nScrambled:\nS",
        "Solved: G\nS",
        "Goal state\nG\n\nInitial state\nS",
        "# goal\nG\n# start\nS",
        "G // goal\nS // start",
        "target => G\nstart => S",
        "To: G\nFrom: S",
        "G\nGoal state\n\nS\nInitial state",
        "--- GOAL ---\nG\n--- START ---\nS",
        "solve(goal=\"G\", start=\"S\")",
        "setGoal(\"G\"); setStart(\"S\");",
        "S\nThis is the goal that we want:\nG",
    ];
    let filled = |start, goal| {
        frames.map(|frame| {
            frame
                .replace("\"G\"", "\"@g\"")
                .replace("\"S\"", "\"@s\"")
                .split_inclusive(['\n', ' '])
                .map(|word| match word.trim() {
                    "G" => word.replace('G', "@g"),
                    "S" => word.replace('S', "@s"),
                    _ => word.to_owned(),
                })
                .collect::<String>()
                .replace("@g", goal)
                .replace("@s", start)
        })
    };
    all_mean(&format!("{start} -> {goal}"), &filled(start, goal));
    all_mean("R U -> F2 D", &filled("R U", "F2 D"));
    all_mean(
        &format!("{start} -> snail"),
        &[
            format!("Goal snail\n{start}"),
            format!("{start}\nThe goal is snail"),
            format!("{goal} (goal)\n{start} (start)"),
            format!("Start: {start}\nSolution: {goal}"),
        ],
    );
    all_say(&[
        (format!("Goal: {goal}"), "no start"),
        (format!("Initial state\nGoal state\n{goal}"), "no start"),
        (format!("Solution: {SOLUTION}"), "no start"),
        (format!("{start}\nGoal:"), "No goal follows"),
        (format!("{start} ->"), "No goal follows"),
        (format!("Goal: spiral\nStart: {start}"), "“spiral” is not a goal"),
        ("Solution: R U\nF D".to_owned(), "2 move sequences"),
        ("-> F".to_owned(), "no start"),
        ("Scramble: R U F\nFinal: F' U'".to_owned(), "the first to the second"),
        ("Round 1\nR U F\nFinal\nL D B".to_owned(), "2 move sequences"),
        ("Scramble: R U F\nSolved: F' U'".to_owned(), "the first to the second"),
        ("Scramble: R U F\nGoal: speed\nF' U'".to_owned(), "“speed” is not a goal"),
        (format!("{SCRAMBLE} => {SOLUTION}"), "its solution or its goal"),
        ("R -> U -> F".to_owned(), "2 goals"),
    ]);
}

#[test]
fn any_goal_but_the_usual_one_is_named() {
    for (text, goal) in [
        ("283104765\n123804765", "snail"),
        ("3 0\n1 0 2\n3 4 5\n6 7 8", "blank-first"),
        ("#slide?start=1,2/0,3&goal=2,0/1,3", "2 0/1 3"),
        ("R -> M2 E2 S2", "checkerboard"),
        ("R -> U", &draft("U").to_string()),
    ] {
        assert!(reading(text).read_as.ends_with(&format!("; goal: {goal}")), "{text}");
    }
    assert_eq!(from_link("#slide?start=1,0/2,3&goal=blank-first").read_as, "link; goal: blank-first");
    assert!(!reading("1 2/0 3 -> 1 2/3 0").read_as.contains("goal"));
}

#[test]
fn a_list_is_a_question_that_names_batch() {
    let scrambles = [
        "A\nB",
        "A\n\nB",
        "1. A\n2. B",
        "A (4f)\nB (3f)",
        "- A\n- B",
        "A\tB",
        "A,B",
        r#"["A", "B"]"#,
        "1;9.81;;A\n2;8.12;;B",
        "Moves: A\nMoves: B",
    ];
    for text in scrambles.map(|frame| frame.replace('B', "L2 B D").replace('A', SCRAMBLE)) {
        offers(&text, &[SCRAMBLE, "L2 B D", "R U F' D2 L2 B D"]);
        assert!(fault(&text).message.contains("--batch"), "{text}");
    }
    let (easy, hard) = ("1 2 3/4 0 6/7 5 8", "8 6 7/2 5 4/3 0 1");
    let boards = [
        "1. @a\n2. @b",
        "Easy: @a\nHard: @b",
        "Puzzle 1\n@a\n\nPuzzle 2\n@b",
        "2\n@a\n@b",
        "@a\n@b\n@a",
        "@a\n# another\n@b",
        "@a # easy\n@b # hard",
        "Goal first, then start\n@a\n\n@b",
        r#"["@a", "@b"]"#,
        "Two puzzles\n@a\n\n@b",
        "@a\t2\n@b\t31",
        "solve(\"@a\")\nsolve(\"@b\")",
    ];
    for text in boards.map(|frame| frame.replace("@a", easy).replace("@b", hard)) {
        offers(&text, &[easy, hard]);
        assert!(fault(&text).message.contains("--batch"), "{text}");
    }
    offers("#cube?scramble=R https://alg.cubing.net/?setup=U", &["R", "U"]);
    offers("1. R U\nSolution: U' R'\n2. F D\nSolution: D' F'", &["R U", "F D"]);
    assert_eq!(fault("1. R U\nSolution: U' R'\n2. F D").choices[0].moves.len(), 2);
}

#[test]
fn a_long_export_is_offered_whole() {
    let line =
        |number: usize| format!("{number}. 12.34   (R U){} (F D){}\n", number % 30 + 1, number / 30 + 1);
    let fault = fault(&(1..=500).map(line).collect::<String>());
    assert!(fault.choices.len() >= 500 && fault.message.len() < 300, "{fault}");
}

#[test]
fn only_a_scramble_that_is_plainly_wrapped_is_joined() {
    let (head, tail) = ("D2 L F' U R2 B U2 L' D F2 R", "B' U L2 F D' R2 U B2");
    all_mean(
        &format!("{head} {tail}"),
        &["Scramble: @a\n@b", "1. @a\n@b", "(@a\n@b)"]
            .map(|frame| frame.replace("@a", head).replace("@b", tail)),
    );
    for sign in [", ", "    "] {
        offers(
            &format!("{head} {tail}{sign}{tail} {head}"),
            &[&format!("{head} {tail}"), &format!("{tail} {head}")],
        );
    }
    offers(&format!("{head}\n{tail}"), &[head, &format!("{head} {tail}")]);
    offers(&format!("Scramble: {head} {tail}\nF R' D"), &[&format!("{head} {tail}")]);
}

#[test]
fn the_same_puzzle_twice_is_one_puzzle() {
    let stickers = draft(SCRAMBLE).to_string();
    all_mean(
        SCRAMBLE,
        &[
            format!("{SCRAMBLE}\n\n{SCRAMBLE}"),
            format!("{SCRAMBLE}\n{stickers}"),
            format!("{stickers}\n").repeat(300),
        ],
    );
    offers("R U\nR U", &["R U", "R U R U"]);
    // As a start and its goal, it would be solved already.
    offers("1 2/0 3\n\n1 2/0 3", &["1 2/0 3", "1 2/0 3 -> 1 2/0 3"]);
}
