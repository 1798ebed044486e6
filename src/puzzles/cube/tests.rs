//! Slice turns, through every rule that takes moves. The scramble reader is the independent witness.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use super::{SliceTurn, Turn};
use crate::family::Metric;
use crate::puzzle::{
    Draft, Move, Notation, from_link, read, read_moves, to_link, twizzle_link, with_metric, write_moves,
};

fn draft(text: &str) -> Draft {
    read(text, &Default::default()).draft.unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|name| serde_json::from_value(name.into()).unwrap()).collect()
}

/// Runs of face and slice turns, each about another axis than the last.
fn runs() -> impl Iterator<Item = Vec<Move>> {
    let mut rng = Pcg64::seed_from_u64(1);
    (0..200).map(move |_| {
        let mut turns: Vec<Turn> = (0..12).map(|_| *Turn::ALL.choose(&mut rng).unwrap()).collect();
        turns.dedup_by_key(|turn| turn.face().axis());
        let either = |turn: Turn| *[turn.into(), SliceTurn::beside(turn).into()].choose(&mut rng).unwrap();
        turns.into_iter().map(either).collect()
    })
}

#[test]
fn moves_do_what_their_names_say_to_the_start_and_the_goal() {
    let cube = draft("R U F2 -> L D'");
    for run in runs() {
        let text = write_moves(&cube, &run, Notation::Faces).unwrap();
        let after = cube.after(&run).unwrap();
        assert_eq!(after, cube.after_scramble(&text).unwrap(), "{text}");
        assert_eq!(after.after(&cube.inverse(&run)).unwrap(), cube, "{text}");
    }
}

#[test]
fn moves_read_back_from_either_notation_and_from_a_link() {
    let cube = draft("R U F2");
    for run in runs() {
        for notation in [Notation::Faces, Notation::Colours] {
            let read = read_moves(&cube, &write_moves(&cube, &run, notation).unwrap(), notation).unwrap();
            assert!(read.iter().all(|step| step.turn().is_some()));
            assert_eq!(cube.in_metric(&read, Metric::Slice).unwrap(), run);
            assert_eq!(cube.move_words(&run, notation).unwrap().len(), run.len());
        }
        let linked = from_link(&with_metric(&to_link(&cube, &run), Metric::Slice));
        assert_eq!((linked.moves, linked.metric), (run, Some(Metric::Slice)));
    }
}

#[test]
fn a_link_has_slice_turns_only_in_their_metric() {
    let open = |more: &str| from_link(&format!("#cube?scramble=R&moves=M1U1{more}"));
    assert_eq!((open("").moves, open("").metric), (moves("L' R B"), None));
    assert_eq!(open("&metric=quarter").moves, moves("L' R B"));
    assert_eq!(open("&metric=slice).").moves, moves("M U"));
    for unsuited in [open("&metric=multi"), open("&metric=axial")] {
        assert!(unsuited.metric.is_none() && unsuited.fault.is_none() && unsuited.remarks.len() == 1);
    }
    assert_eq!(with_metric("#cube?scramble=R", Metric::Face), "#cube?scramble=R");
}

#[test]
fn a_run_is_counted_in_each_metric() {
    let length = |metric| Draft::solved_cube().length(&moves("M2 U F B' R2"), &Metric::into(metric)).unwrap();
    assert_eq!([Metric::Face, Metric::Quarter, Metric::Slice].map(length), [6, 9, 4]);
    assert_eq!(Draft::solved_cube().with_move(moves("U S'"), moves("S'")[0]), moves("U S2"));
}

#[test]
fn colours_go_with_their_centres() {
    let colours = ["white", "red", "green", "yellow", "orange", "blue"].map(String::from);
    let after = Draft::solved_cube().colours_after(&moves("M U E"), colours).unwrap();
    assert_eq!(after, ["blue", "white", "orange", "green", "yellow", "red"]);
    let words = Draft::solved_cube().move_words(&moves("M U"), Notation::Colours).unwrap();
    assert_eq!(words, ["G3B1", "W1"]);
}

#[test]
fn twizzle_sets_the_cube_up_as_it_is_held_at_the_start() {
    let link = twizzle_link(&draft("U' M'"), &moves("M U")).unwrap();
    assert!(link.ends_with("?setup-alg=B%27+R%27+L&alg=M+U"), "{link}");
}

#[test]
fn what_is_left_to_do_is_told_of_the_cube_as_it_is_then_held() {
    let flipped = draft("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB");
    let (before, after) = (flipped.nearest().unwrap(), flipped.nearest_after(&moves("M")).unwrap());
    // M takes the top front edge to the bottom front.
    assert_eq!((&before.marks[..], &after.marks[..]), (&[7, 19][..], &[25, 28][..]));
    assert!(before.message.contains("top") && after.message.contains("bottom"), "{}", after.message);
    assert_eq!(before.draft, after.draft);
}
