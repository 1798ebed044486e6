use super::distances::Distances;
use super::extras::LinkExtras;
use super::grade::{Verdict, grade, tighten, verdicts};
use super::methods::methods;
use crate::family::{Method, Metric};
use crate::puzzle::{Draft, Move, Notation, ReadOptions, read, read_moves};
use crate::search::{Bounds, Heuristic};

fn draft(text: &str) -> Draft {
    read(text, &ReadOptions::default()).draft.unwrap()
}

fn moves(from: &Draft, text: &str) -> Vec<Move> {
    read_moves(from, text, from.kind().profile().usual_notation()).unwrap()
}

#[test]
fn a_turn_that_gets_no_nearer_is_wasted_and_overlapping_bounds_prove_nothing() {
    let mut path = [(17, 19), (1, 18), (18, 18), (18, 18), (1, 17)]
        .map(|(lower, upper)| Bounds { lower, upper: Some(upper) });
    tighten(&mut path);
    assert_eq!(verdicts(&path), [Verdict::Unknown, Verdict::Wasted, Verdict::Wasted, Verdict::Best]);
}

#[test]
fn moves_are_shortest_only_if_they_solve_and_meet_the_lower_bound() {
    let (cube, mut known) = (draft("R U F"), Distances::default());
    let is_shortest = |known: &Distances, text| grade(known, &cube, &moves(&cube, text)).unwrap().is_shortest;
    assert!(!is_shortest(&known, "F' U' R'"));
    assert!(known.learn(&cube, 3, &moves(&cube, "F' U' R")));
    assert_eq!(known.of(&cube).range.upper, None);
    assert!(is_shortest(&known, "F' U' R'"));
    assert!(!is_shortest(&known, "F' U' R") && !is_shortest(&known, "F' U' R2 R"));
}

#[test]
fn a_better_solution_is_called_shortest_only_once_it_is_proved() {
    let (cube, mut known) = (draft("R U F"), Distances::default());
    let better = |known: &Distances| grade(known, &cube, &moves(&cube, "F' U2 U R2 R")).unwrap().better;
    assert_eq!(better(&known), None);
    known.learn(&cube, 2, &moves(&cube, "F' U' R'"));
    assert!(!better(&known).unwrap().range.is_exact);
    known.learn(&cube, 3, &[]);
    assert!(better(&known).unwrap().range.is_exact);
}

#[test]
fn a_slice_turn_is_two_moves_of_a_distance() {
    let (cube, mut known) = (draft("M"), Distances::default());
    known.learn(&cube, 0, &cube.in_metric(&moves(&cube, "M'"), Metric::Slice).unwrap());
    let range = known.of(&cube).range;
    assert_eq!((range.upper, range.is_exact), (Some(2), false));
}

#[test]
fn a_bound_is_not_lent_to_another_goal_or_shape() {
    let mut known = Distances::default();
    known.learn(&draft("1 2 3/0 4 5"), 2, &[]);
    let lower = |text| known.of(&draft(text)).range.lower;
    assert_eq!(["1 2 3/0 4 5", "1 2/3 0/4 5", "1 2 3/0 4 5 -> 1 2 3/4 0 5"].map(lower), [2, 1, 1]);
}

#[test]
fn a_walk_never_doubles_back_and_its_inverse_returns() {
    for start in [Draft::solved_cube(), draft("1 2 3/4 5 0")] {
        for seed in 0..50 {
            let walk = start.walk(12, seed);
            assert_eq!(walk.len(), 12);
            assert_eq!(start.after(&[walk.clone(), start.inverse(&walk)].concat()).unwrap(), start);
            assert!(walk.windows(2).all(|pair| start.inverse(&pair[..1]) != pair[1..]), "{walk:?}");
        }
    }
}

#[test]
fn tiles_in_a_line_are_one_step_and_one_multi_tile_move() {
    let board = draft("1 2 3/4 5 6/7 8 0");
    let slides = moves(&board, "8 7 4 1 2");
    assert_eq!(board.step_sizes(&slides).unwrap(), [2, 2, 1]);
    assert_eq!(
        [Metric::Single, Metric::Multi].map(|metric| board.length(&slides, &metric.into()).unwrap()),
        [5, 3]
    );
}

#[test]
fn each_move_has_a_word_in_a_notation_with_no_spaces_too() {
    let cube = Draft::solved_cube();
    let words = |text, notation| cube.move_words(&moves(&cube, text), notation).unwrap();
    assert_eq!(words("D B2 F'", Notation::Faces), ["D", "B2", "F'"]);
    assert_eq!(words("D B2 F'", Notation::Colours), ["O1", "W2", "Y3"]);
    assert!(cube.move_words(&[], Notation::Colours).unwrap().is_empty());
}

#[test]
fn methods_follow_the_kind_and_the_size() {
    let fit = |text, method| methods(&draft(text)).into_iter().find(|fit| fit.method == method);
    let wide = "1 2 3 4 5/6 7 8 9 0";
    assert!(fit("R", Method::Korf).unwrap().heuristics.is_empty() && fit(wide, Method::Korf).is_none());
    assert_eq!(fit("R", Method::Ida).unwrap().heuristics, [Heuristic::Manhattan, Heuristic::Korf]);
    assert!(fit("1 2/3 0", Method::Ida).unwrap().heuristics.contains(&Heuristic::WalkingDistance));
    assert!(!fit(wide, Method::Ida).unwrap().heuristics.contains(&Heuristic::WalkingDistance));
    assert_eq!([Method::Auto, Method::Bfs].map(|method| fit(wide, method).unwrap().metrics.len()), [2, 1]);
}

#[test]
fn extras_are_found_in_a_sentence() {
    let extras = LinkExtras::read("Try #cube?scramble=R&c=ybowg&par=4. It is easy");
    assert_eq!(extras.added_to("#cube?scramble=R"), "#cube?scramble=R&c=ybowg&par=4");
    assert_eq!(extras.colours.unwrap()[5], "red");
}
