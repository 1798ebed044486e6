use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::attempt::{Attempt, AttemptOptions};
use super::distances::{Distances, Subject};
use super::{Parentheses, Range, Review, Verdict};
use crate::family::{Fault, Metric, Notation, Rules};
use crate::puzzle::{Draft, Move, ReadOptions, read, read_moves};

fn draft(text: &str) -> Draft {
    read(text, &ReadOptions::default()).draft.unwrap()
}

fn moves(from: &Draft, text: &str) -> Vec<Move> {
    read_moves(from, text, from.kind().profile().usual_notation()).unwrap()
}

fn under(rules: impl Into<Rules>) -> AttemptOptions {
    AttemptOptions { rules: rules.into(), ..AttemptOptions::default() }
}

fn only(turns: &str) -> AttemptOptions {
    under(Rules { moves: Some(turns.to_owned()), ..Rules::default() })
}

/// With no search.
fn graded(start: &Draft, text: &str, options: &AttemptOptions) -> Result<Review, Fault> {
    Attempt::read(start, text, options)?.grade_with_finishes(&Distances::default())
}

fn plainly(scramble: &str, text: &str) -> Review {
    graded(&draft(scramble), text, &AttemptOptions::default()).unwrap()
}

fn costs(review: &Review) -> Vec<u32> {
    review.steps.iter().map(|step| step.cost).collect()
}

/// A shortest solution of each position within `depth` of the goal, by breadth-first search. Each of `words` is a move.
fn ball(goal: &Draft, words: &[String], depth: usize) -> HashMap<String, (u32, Vec<Move>)> {
    let mut found = HashMap::from([(goal.to_string(), (0, Vec::new()))]);
    let mut rim = vec![(goal.clone(), Vec::new())];
    for distance in 1..=depth as u32 {
        for (position, home) in std::mem::take(&mut rim) {
            for made in words
                .iter()
                .flat_map(|word| read_moves(&position, word, goal.kind().profile().usual_notation()))
            {
                let next = position.after(&made).unwrap();
                found.entry(next.to_string()).or_insert_with(|| {
                    let home = [goal.inverse(&made), home.clone()].concat();
                    rim.push((next, home.clone()));
                    (distance, home)
                });
            }
        }
    }
    found
}

fn holds(range: Range, truth: u32) -> bool {
    range.lower <= truth && range.upper.is_none_or(|upper| truth <= upper)
}

/// Answers each probe from the ball, with proofs of at most `reach` moves, and checks every claim against it.
fn check(attempt: &Attempt, ball: &HashMap<String, (u32, Vec<Move>)>, reach: u32) -> Review {
    let truth = |index: usize| &ball[&attempt.positions[index].position.to_string()];
    let mut distances = Distances::default();
    while let Some(probe) = attempt.probe(&distances, 1.0) {
        let (distance, home) = truth(probe.index);
        distances.learn(
            attempt.subject(&probe),
            reach.min(*distance),
            if *distance <= reach + 1 { home } else { &[] },
        );
        distances.searched(attempt.subject(&probe), probe.seconds, false);
    }
    let (review, text) = (attempt.grade_with_finishes(&distances).unwrap(), &attempt.text);
    for (index, step) in review.steps.iter().enumerate() {
        let (before, after) = (truth(index).0, truth(index + 1).0);
        let lost = step.cost + after - before;
        assert!(holds(step.distance, after) && holds(step.lost.unwrap(), lost), "{text}: {step:?}");
        let verdict = if lost == 0 { Verdict::Best } else { Verdict::Wasted };
        assert!([verdict, Verdict::Unknown, Verdict::Free].contains(&step.verdict), "{text}: {step:?}");
        assert!(reach < 99 || step.distance.is_exact && step.verdict != Verdict::Unknown, "{text}: {step:?}");
        assert_eq!(step.finish.is_some(), step.distance.upper.is_some(), "{text}: {step:?}");
    }
    assert!(!review.is_shortest || review.length == truth(0).0, "{text}");
    review
}

#[test]
fn no_bound_or_verdict_on_a_board_is_false() {
    let (goal, mut rng) = (draft("1 2 3/4 5 0"), Pcg64::seed_from_u64(1));
    let tiles = || 1..=5;
    let pushes = tiles().flat_map(|first| tiles().map(move |second| format!("{first} {second}")));
    let singles: Vec<String> = tiles().map(|tile| tile.to_string()).collect();
    let single = ball(&goal, &singles, 30);
    // Only a row has two tiles in line with the blank.
    let mut multi = HashMap::from([(goal.to_string(), (0, Vec::new()))]);
    let (words, mut rim) = (Vec::from_iter(singles.iter().cloned().chain(pushes)), vec![goal.clone()]);
    while !rim.is_empty() {
        for position in std::mem::take(&mut rim) {
            let (distance, home) = multi[&position.to_string()].clone();
            let made = words.iter().flat_map(|word| read_moves(&position, word, Notation::Tiles));
            for made in made.filter(|made| position.step_sizes(made).unwrap().len() == 1) {
                let next = position.after(&made).unwrap();
                multi.entry(next.to_string()).or_insert_with(|| {
                    rim.push(next);
                    (distance + 1, [goal.inverse(&made), home.clone()].concat())
                });
            }
        }
    }
    for seed in 0..60 {
        let start = crate::puzzle::scramble(&goal, seed).unwrap();
        let walk = start.walk(rng.random_range(1..4), seed);
        let solve = [walk.clone(), single[&start.after(&walk).unwrap().to_string()].1.clone()].concat();
        let text = start.move_words(&solve, Notation::Tiles).unwrap().join(" ");
        for (metric, ball) in [(Metric::Single, &single), (Metric::Multi, &multi)] {
            let attempt = Attempt::read(&start, &text, &under(metric)).unwrap();
            let review = check(&attempt, ball, [2, 8, 99][seed as usize % 3]);
            assert_eq!(review.length, start.length(&solve, &metric.into()).unwrap());
        }
    }
}

/// The finish is written after the solve so far, and must end it when that whole text is read afresh.
#[test]
fn no_bound_or_finish_on_a_cube_is_false_in_any_hold_or_metric_or_on_the_inverse() {
    let each = |letters: &str, amounts: &[&str]| -> Vec<String> {
        letters
            .chars()
            .flat_map(|letter| amounts.iter().map(move |amount| format!("{letter}{amount}")))
            .collect()
    };
    let (all, mut rng) = (["", "2", "'"], Pcg64::seed_from_u64(2));
    let metrics = [
        (Metric::Face, each("URFDLB", &all), each("URFDLBrfu", &all)),
        (Metric::Quarter, each("URFDLB", &["", "'"]), each("URFDLBrfu", &["", "'"])),
        (Metric::Slice, each("URFDLBMES", &all), each("URFDLBMESr", &all)),
    ];
    for (metric, counted, written) in metrics {
        let (ball, rotations) = (ball(&Draft::solved_cube(), &counted, 3), each("xyz", &all));
        for round in 0..60 {
            let scramble = counted[..12].choose(&mut rng).unwrap();
            let mut word = |words: &[String]| {
                let word = words.choose(&mut rng).unwrap();
                if rng.random() { format!("({word})") } else { word.clone() }
            };
            let words = [word(&rotations), word(&written), word(&rotations), word(&written)];
            let options = AttemptOptions { parentheses: Some(Parentheses::Inverse), ..under(metric) };
            let read = |text: &str| Attempt::read(&draft(scramble), &format!("y0 {text}"), &options).unwrap();
            let attempt = read(&words.join(" "));
            let review = check(&attempt, &ball, [1, 99][round % 2]);
            for (made, step) in review.steps.iter().enumerate().filter(|_| review.steps.len() == 5) {
                let Some(finish) = &step.finish else { continue };
                let whole = read(&format!("{} {finish}", words[..made].join(" ")));
                assert!(whole.positions.last().unwrap().is_at_goal(), "{scramble}: {}", whole.text);
                let held = attempt.finish(&Distances::default(), made + 1).unwrap().position;
                assert!(held.after_scramble(finish).unwrap().is_at_goal(), "{scramble}: {}", whole.text);
            }
        }
    }
}

#[test]
fn a_pocket_cube_is_finished_as_it_is_held() {
    let text = "Scramble: R U F\nSolution: y L' // one\nx Bw' // two\nU'";
    let start = read(text, &ReadOptions { kind: Some(Draft::solved_pocket().kind()), ..Default::default() });
    let attempt = Attempt::read(&start.draft.unwrap(), text, &AttemptOptions::default()).unwrap();
    let review = attempt.grade_with_finishes(&Distances::default()).unwrap();
    assert_eq!((costs(&review), review.is_solved), (vec![0, 1, 0, 1, 1], true));
    for made in 0..5 {
        let finish = attempt.finish(&Distances::default(), made).unwrap();
        assert!(finish.position.after_scramble(&finish.moves.unwrap()).unwrap().is_at_goal(), "{made}");
    }
}

#[test]
fn a_cost_follows_the_metric() {
    let cost = |metric: Metric| costs(&graded(&draft("F"), "y R2 r M U D' x2", &under(metric)).unwrap());
    assert_eq!(cost(Metric::Face), [0, 1, 1, 2, 1, 1, 0]);
    assert_eq!(cost(Metric::Quarter), [0, 2, 1, 2, 1, 1, 0]);
    assert_eq!(cost(Metric::Slice), [0, 1, 1, 1, 1, 0]);
}

#[test]
fn the_text_is_kept_and_each_move_is_marked_in_place() {
    let text = "z2 // Überblick\nCross: (Rw U’)2 r@120\n\n// pair\n[R, U] /* é */ M'";
    let attempt = Attempt::read(&draft("F"), text, &AttemptOptions::default()).unwrap();
    let shown = attempt.lines.iter().map(|line| {
        let moves =
            line.moves.iter().map(|it| format!("{}<{}{:?}>{}", it.before, it.text, it.steps, it.after));
        moves.chain([line.rest.clone()]).collect::<Vec<_>>().join(" ")
    });
    let expected = [
        "<z2[0]> // Überblick",
        "Cross: (<Rw[1, 3]> <U'[2, 4]>)2 <r[5]>@120 ",
        "",
        "// pair",
        "[<R[6, 8]>, <U[7, 9]>] /* é */<M'[10]> ",
    ];
    assert_eq!(shown.collect::<Vec<_>>(), expected);
    let stages = plainly("F", "z2 // look\nCross: R U\n// pair\nF\nB // last").stages;
    let stages: Vec<_> = stages.iter().map(|stage| (stage.name.as_deref().unwrap(), stage.cost)).collect();
    assert_eq!(stages, [("Cross", 2), ("pair", 1), ("last", 1)]);
}

#[test]
fn parentheses_mean_whatever_reaches_the_goal() {
    let read = |scramble, text| {
        let review = plainly(scramble, text);
        (review.parentheses, review.is_in_doubt, review.is_solved)
    };
    let [groups, inverse] = [Parentheses::Groups, Parentheses::Inverse].map(Some);
    assert_eq!(read("R U F", "(F' U') R'"), (groups, false, true));
    assert_eq!(read("R U F", "(R U) F'"), (inverse, false, true));
    assert_eq!(read("R2 U", "U' (R2)"), (groups, true, true));
    assert_eq!(read("R U F", "(R) F'"), (groups, true, false));
    assert_eq!(read("R U F", "(R) F' // DR"), (inverse, true, false));
    assert_eq!(read("R U F", "(R U)2 F'"), (None, false, false));
    assert_eq!(plainly("R U F", "(R U') F' U2").written_out.unwrap(), "F' U' R'");
}

#[test]
fn the_inverse_is_that_of_the_way_to_any_goal() {
    let review = graded(&draft("B R U F -> B"), "(R U) F'", &AttemptOptions::default()).unwrap();
    assert!(review.is_solved && review.steps[0].is_inverse);
}

#[test]
fn a_smart_cube_makes_a_half_turn_in_two() {
    for text in ["U'@0 R@120 R@1.25", "U'[0] R[120] R[200]"] {
        let review = plainly("R2 U", text);
        assert_eq!((review.length, review.is_solved, &*review.steps[1].written), (2, true, "R R"));
    }
    assert_eq!(plainly("R2 U", "U' R R").length, 3);
}

#[test]
fn no_bound_crosses_a_move_outside_the_set() {
    let review = graded(&draft("R U"), "F F' y U' F'", &only("R U")).unwrap();
    let verdicts: Vec<Verdict> = review.steps.iter().map(|step| step.verdict).collect();
    assert_eq!(verdicts[..3], [Verdict::Outside, Verdict::Outside, Verdict::Free]);
    assert_eq!((review.is_solved, review.is_shortest, review.start.upper), (true, false, None));
    assert_eq!(review.steps[2].finish.as_deref(), Some("U' F'"));
    assert_eq!(costs(&graded(&draft("r U"), "U' r'", &only("r U")).unwrap()), [1, 1]);
}

#[test]
fn a_partial_goal_ends_the_review_however_the_cube_is_held() {
    let cross = draft("F R").with_named_goal("cross").unwrap();
    let review = graded(&cross, "z2 r' D' // cross\n(R U R') // pair", &AttemptOptions::default()).unwrap();
    assert_eq!((review.length, review.is_solved, review.remarks.len()), (2, true, 2));
    assert_eq!(review.steps[0].finish.as_deref(), Some("L' F'"));
}

#[test]
fn a_text_with_its_own_scramble_is_reviewed_only_on_that() {
    let texts = [
        "Scramble: R U F\nF' U' // two\nR'",
        "Scramble: R U F\nSolution:\nF' U' // two",
        "R U F\nF' U' // two\nR'",
        "R U F // scramble\nF' U' // two",
        "R U F\n\nF' // two\n(R U)",
        "https://alg.cubing.net/?setup=R_U_F&alg=F-_U-_%2F%2F_two%0AR-",
        "https://alpha.twizzle.net/edit/?setup-alg=R+U+F&alg=F%27+%2F%2F+two%0A%28R+U%29",
        "https://www.cubedb.net/?puzzle=3&scramble=R_U_F&alg=F-_U-_%2F%2F_two",
        "#cube?scramble=R+U+F&review=F%27+%2F%2F+two",
    ];
    for text in texts {
        let review = graded(&draft("R U F"), text, &AttemptOptions::default())
            .unwrap_or_else(|it| panic!("{text}: {it}"));
        assert_eq!(
            (&*review.steps[0].written, review.stages[0].name.as_deref()),
            ("F'", Some("two")),
            "{text}"
        );
        assert!(graded(&draft("B U F"), text, &AttemptOptions::default()).is_err(), "{text}");
    }
    let timed = r#"{"session1":[[[0,1200],"R U F","",1700000000,["F'@0 U'@350 R'@1200","333"]]]}"#;
    assert!(plainly("R U F", timed).is_solved);
    assert!(graded(&draft("B U F"), timed, &AttemptOptions::default()).is_err());
    assert!(plainly("R2", "R2").is_solved && !plainly("F", "R // setup\nR'").is_solved);
}

#[test]
fn a_post_or_an_export_is_not_taken_for_a_solve_of_another_puzzle() {
    let scramble = "R' U' F D2 L2 F R2 U2 R2 B D2 L B2 D' B2 L' R' B D2 B U2 L U2 R' U' F";
    let export = format!("Generated By csTimer on 2026-01-01\n\nTime List:\n1. 12.34   {scramble}");
    let unfinished = format!("{scramble}\n(R' U' F) // EO\nF' U R // DR");
    for text in [&export, &unfinished] {
        let fault = graded(&draft("R B"), text, &AttemptOptions::default()).unwrap_err();
        assert!(fault.message.contains("a puzzle of its own"), "{text}: {fault}");
    }
    assert_eq!(plainly(scramble, &unfinished).length, 6);
    let post =
        read("R U F\n\n(R) // EO (1/1)\nF' U' // DR (2/3)\n\nSolution: F' U' R' (3)", &Default::default());
    assert_eq!(post.solution.unwrap(), "(R) // EO (1/1)\nF' U' // DR (2/3)");
}

#[test]
fn the_reader_keeps_a_solve_as_written_and_plays_its_inverse() {
    let reading = read("R U F\n\n(R) // EO é\ny L' // DR\n(U) // finish", &ReadOptions::default());
    assert_eq!(reading.solution.unwrap(), "(R) // EO é\ny L' // DR\n(U) // finish");
    assert_eq!(reading.moves, moves(&draft("R U F"), "F' U' R'"));
}

#[test]
fn what_cannot_be_reviewed_says_why() {
    let fault =
        |start, text: &str| graded(&draft(start), text, &AttemptOptions::default()).unwrap_err().message;
    assert!(fault("R", "U\nF Q").starts_with("Line 2, column 3"));
    assert_eq!(fault("R", "(R U)501"), "That is 1002 moves. At most 1000 can be graded.");
    assert_eq!(fault("R", "// nothing"), "There are no moves here to review.");
    assert!(fault("0 1/3 2", "1 3").contains("3 is not beside the blank"));
}

#[test]
fn a_bound_is_not_lent_to_another_goal_shape_or_rule() {
    let (mut known, usual) = (Distances::default(), Rules::default());
    known.learn(&Subject::new(draft("1 2 3/0 4 5"), &usual), 2, &[]);
    let lower = |text, rules| known.of(&Subject::new(draft(text), rules)).range.lower;
    assert_eq!(
        ["1 2 3/0 4 5", "1 2/3 0/4 5", "1 2 3/0 4 5 -> 1 2 3/4 0 5"].map(|it| lower(it, &usual)),
        [2, 1, 1]
    );
    assert_eq!(lower("1 2 3/0 4 5", &Metric::Multi.into()), 1);
}

#[test]
fn a_solution_counts_as_the_rules_do_and_only_if_they_allow_it() {
    let (cube, mut known) = (draft("M"), Distances::default());
    let slice = cube.in_metric(&moves(&cube, "M'"), Metric::Slice).unwrap();
    let uppers = [under(Metric::Face), under(Metric::Slice), only("R U")].map(|options| {
        let subject = Subject::new(cube.clone(), &options.rules);
        known.learn(&subject, 0, &slice);
        known.of(&subject).range.upper
    });
    assert_eq!(uppers, [Some(2), Some(1), None]);
}
