use super::extras::LinkExtras;
use super::methods::methods;
use crate::family::{Method, Metric};
use crate::puzzle::{Draft, Move, Notation, ReadOptions, read, read_moves};
use crate::search::Heuristic;

fn draft(text: &str) -> Draft {
    read(text, &ReadOptions::default()).draft.unwrap()
}

fn moves(from: &Draft, text: &str) -> Vec<Move> {
    read_moves(from, text, from.kind().profile().usual_notation()).unwrap()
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

#[test]
fn a_list_is_one_digit() {
    let list = |ending| LinkExtras::read(&format!("#cube?scramble=R{ending}")).list;
    assert_eq!(["&list=0", "&amp;list=2&par=3", "&list=1. Try it"].map(list), [0, 2, 1].map(Some));
    assert_eq!(["", "&list=", "&list=12", "&list=1x", "&playlist=1"].map(list), [None; 5]);
}

#[test]
fn the_compact_view_is_asked_for_anywhere_in_a_link_and_taken_out_again() {
    let [compact, whole] =
        [true, false].map(|embed| LinkExtras { embed: Some(embed), ..LinkExtras::default() });
    let plain = "#slide?start=1,2/0,3&goal=1,?/?,?";
    for (link, is_compact) in [
        (plain, None),
        ("#slide?start=1,2/0,3&goal=1,?/?,?&embed=1", Some(true)),
        ("#slide?embed&start=1,2/0,3&goal=1,?/?,?", Some(true)),
        ("#slide?start=1,2/0,3&amp;embed=true&goal=1,?/?,?", Some(true)),
        ("#slide?start=1,2/0,3&goal=1,?/?,?&embed=0", Some(false)),
    ] {
        assert_eq!(LinkExtras::read(link).embed, is_compact, "{link}");
        assert_eq!(whole.added_to(link), plain);
        assert_eq!(compact.added_to(link), format!("{plain}&embed=1"));
    }
    assert_eq!(LinkExtras::read("#cube?scramble=R&review=embed&embedded=1").embed, None);
}
