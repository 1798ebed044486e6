//! Seeded properties: what is written reads back, and no text makes a reader panic.

use std::collections::HashMap;

use fewest::cube::{Face, Stickers, Turn};
use fewest::puzzle::*;
use fewest::tiles::Shape;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{draft, random_stickers, reading};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn turns(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    vec(select(&Turn::ALL[..]), 0..most)
}

/// Nearly solved cubes are the ones that are legal in several orders.
fn legal_stickers() -> impl Strategy<Value = Stickers> {
    prop_oneof![
        turns(4).prop_map(|turns| Stickers::SOLVED.after(&turns)),
        any::<u64>().prop_map(random_stickers)
    ]
}

fn legal_cubes() -> impl Strategy<Value = Draft> {
    (legal_stickers(), legal_stickers()).prop_map(|(start, goal)| Draft::Cube { start, goal })
}

fn legal_boards() -> impl Strategy<Value = Draft> {
    let goals = select(&[NamedGoal::BlankLast, NamedGoal::BlankFirst, NamedGoal::Snail][..]);
    let side = || prop_oneof![2..5_usize, 2..17_usize];
    (side(), side(), goals, any::<u64>()).prop_map(|(rows, cols, goal, seed)| {
        scramble(&Draft::solved_tiles(Shape::new(rows, cols).unwrap(), goal), seed).unwrap()
    })
}

/// With stickers unpainted or wrong, or tiles repeated or too high, on either side.
fn damaged_drafts() -> impl Strategy<Value = Draft> {
    let damage = vec((any::<bool>(), any::<Index>(), any::<u8>()), 0..4);
    (prop_oneof![legal_cubes(), legal_boards()], damage).prop_map(|(mut draft, damage)| {
        for (on_start, place, value) in damage {
            match &mut draft {
                Draft::Cube { start, goal } => {
                    *place.get_mut(&mut if on_start { start } else { goal }.0) =
                        Face::ALL.get(value as usize % 7).copied();
                }
                Draft::Tiles { start, goal, .. } => {
                    *place.get_mut(if on_start { start } else { goal }) = value
                }
                other => unreachable!("no test covers {other}"),
            }
        }
        draft
    })
}

/// Pieces of every form, which reach deeper into the readers than random characters do.
const FRAGMENTS: &str = "R~U'~F2~r~w~M~x~O1~Y3~(~)~[~]~{~}~,~:~;~/~|~=~\"~'~ ~ ~\t~\n~\n~\n\n~\r~#~//~/*~*/~->~-~_~.~?~0~1~2~3~4~8~15~16~-1~\
    99999999999999999999~3x3~0x~é~’~🟥~│~\u{feff}~Up:~front~goal:~Start~Goal\n~snail~title~(6f*)~%~&~#cube?~#slide?~start=~&goal=~&moves=~\
    scramble=~](~r#\"~'''~u'~@~E1.~14.20~Solution:~f(~alg.cubing.net/?alg=~UUUUUUUUU~1 2 3\n~1 2/3 0~RRR\n";

/// A written form with some stretches replaced, or only fragments.
fn mangled_texts() -> impl Strategy<Value = String> {
    let fragment = || select(FRAGMENTS.split('~').chain([""; 20]).collect::<Vec<_>>());
    let forms = [
        Form::Canonical,
        Form::ColourNet,
        Form::CrossNet,
        Form::LabelledFaces,
        Form::Reid,
        Form::Grid,
        Form::Arrays,
    ];
    let written = (damaged_drafts(), select(forms.to_vec()))
        .prop_map(|(draft, form)| write(&draft, form).unwrap_or(to_link(&draft, &[])));
    let mangled = (written, vec((any::<Index>(), 0..4_usize, fragment()), 0..4)).prop_map(|(text, edits)| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, length, fragment) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), fragment.chars());
        }
        String::from_iter(text)
    });
    prop_oneof![mangled, vec(fragment(), 0..30).prop_map(|fragments| fragments.concat())]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_cube_form_reads_back(cube in legal_cubes()) {
        for form in [Form::Canonical, Form::ColourNet, Form::CrossNet, Form::LabelledFaces, Form::Reid] {
            prop_assert_eq!(&draft(&write(&cube, form).unwrap()), &cube);
        }
        prop_assert_eq!(Draft::from(&cube.check().unwrap()), cube);
    }

    #[test]
    fn every_board_form_reads_back(board in legal_boards()) {
        for form in [Form::Canonical, Form::Grid, Form::Arrays] {
            prop_assert_eq!(&draft(&write(&board, form).unwrap()), &board);
        }
    }

    #[test]
    fn every_draft_survives_a_link_and_json(draft in damaged_drafts()) {
        prop_assert_eq!(&from_link(&to_link(&draft, &[])).draft.unwrap(), &draft);
        prop_assert_eq!(serde_json::from_value::<Draft>(serde_json::to_value(&draft).unwrap()).unwrap(), draft);
    }

    #[test]
    fn a_legal_cube_has_a_short_link(start in legal_stickers()) {
        prop_assert!(to_link(&crate::cube(start), &[]).len() <= 40);
    }

    #[test]
    fn turns_read_back_in_both_notations(turns in turns(60)) {
        let moves: Vec<Move> = turns.into_iter().map(Move::Turn).collect();
        let solved = Draft::solved_cube();
        for notation in [Notation::Faces, Notation::Colours] {
            let text = write_moves(&solved, &moves, notation).unwrap();
            prop_assert_eq!(&read_moves(&solved, &text, notation).unwrap(), &moves);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_text_makes_a_reader_panic(text in mangled_texts()) {
        let reading = reading(&text);
        prop_assert_eq!(reading.puzzle().is_ok(), reading.fault.is_none());
        prop_assert_eq!(from_link(&text).puzzle().is_ok(), from_link(&text).fault.is_none());
        for notation in [Notation::Faces, Notation::Colours, Notation::Tiles, Notation::TileMoves] {
            let puzzle = draft(if notation.kind() == Kind::Cube { "R" } else { "1 2/3 0" });
            prop_assert!(read_moves(&puzzle, &text, notation).ok().is_none_or(|moves| puzzle.after(&moves).is_ok()));
        }
    }

    #[test]
    fn no_bytes_make_a_reader_panic(bytes in vec(any::<u8>(), 0..40)) {
        let reading = read(bytes, &ReadOptions::default());
        prop_assert_eq!(reading.puzzle().is_ok(), reading.fault.is_none());
    }
}

/// A reader that is quadratic in any of these would run for hours.
#[test]
fn long_texts_are_read_to_an_end() {
    for fragment in
        ["\n", "1,", "]", "goal ", "up:", "a title\n", "1. R\n", "(R)99999\n", "/*", "14.20 ", "a\n"]
    {
        let reading = reading(&fragment.repeat(MAX_TEXT_BYTES / fragment.len()));
        assert!(reading.fault.is_some_and(|fault| fault.message.len() < 400), "{fragment}");
    }
}

#[test]
fn scrambled_boards_are_uniform() {
    let solved = Draft::solved_tiles(Shape::new(2, 2).unwrap(), NamedGoal::Snail);
    let mut counts = HashMap::new();
    for seed in 0..6000 {
        *counts.entry(scramble(&solved, seed).unwrap().check().unwrap().to_string()).or_insert(0) += 1;
    }
    // Each of the 12 is expected 500 times, with a standard deviation of 21.
    assert_eq!(counts.len(), 12);
    assert!(counts.values().all(|count| (420..580).contains(count)), "{counts:?}");
}
