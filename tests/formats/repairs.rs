//! Marks, repairs, filling in, and nearly solving.

use fewest::cube::{Face, Stickers, Turn};
use fewest::puzzle::{Draft, FaultStatus, Form, Move, Puzzle, Side, write};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{cube, draft, fault, random_stickers, reading, start_of};

const CENTRES: [usize; 6] = [4, 13, 22, 31, 40, 49];
/// Clockwise from the top.
const TOP_FRONT_RIGHT: [usize; 3] = [8, 9, 20];
const TOP_FRONT: [usize; 2] = [7, 19];
const TOP_RIGHT: [usize; 2] = [5, 10];

fn repairs(text: &str) -> Vec<Stickers> {
    fault(text).repairs.iter().map(|repair| start_of(&repair.draft)).collect()
}

fn misread(mut stickers: Stickers, sticker: usize, rng: &mut Pcg64) -> Stickers {
    let colour = stickers.0[sticker].unwrap() as usize;
    stickers.0[sticker] = Some(Face::ALL[(colour + rng.random_range(1..6)) % 6]);
    stickers
}

/// Moves each sticker's colour on to the next.
fn cycled(mut stickers: Stickers, cycle: &[usize]) -> Stickers {
    cycle[1..].iter().for_each(|&next| stickers.0.swap(cycle[0], next));
    stickers
}

fn in_colours(stickers: Stickers) -> String {
    stickers.0.iter().map(|colour| ['w', 'r', 'g', 'y', 'o', 'b'][colour.unwrap() as usize]).collect()
}

#[test]
fn one_misread_sticker_is_marked_and_has_just_one_repair() {
    let mut rng = Pcg64::seed_from_u64(1);
    for seed in 0..216 {
        let (meant, sticker) = (random_stickers(seed), seed as usize % 54);
        let entered = misread(meant, sticker, &mut rng);
        let fault = cube(entered).check().unwrap_err();
        assert!(fault.marks.contains(&sticker) && fault.marks.len() <= 6, "{entered}");
        assert_eq!(fault.repairs[0].marks, [sticker]);
        assert_eq!(repairs(&entered.to_string()), [meant]);
        assert_eq!(repairs(&in_colours(entered)), [meant]);
    }
}

#[test]
fn two_misread_stickers_are_among_the_repairs() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut nearer = 0;
    for seed in 0..200 {
        let meant = random_stickers(seed);
        let first = rng.random_range(0..54);
        let entered =
            misread(misread(meant, first, &mut rng), (first + rng.random_range(1..54)) % 54, &mut rng);
        let offered = cube(entered).check().unwrap_err().repairs;
        // Now and then, two mistakes are one sticker away from another legal cube.
        let has_nearer = offered.first().is_some_and(|repair| repair.marks.len() == 1);
        assert!(has_nearer || offered.iter().any(|repair| repair.draft == cube(meant)), "{entered}");
        nearer += usize::from(has_nearer);
    }
    assert!(nearer < 10, "{nearer}");
}

#[test]
fn faces_entered_turned_or_exchanged_are_put_back() {
    let turned = |stickers, face: usize| {
        [[0, 2, 8, 6], [1, 5, 7, 3]]
            .iter()
            .fold(stickers, |cube, ring| cycled(cube, &ring.map(|at| 9 * face + at)))
    };
    for seed in 0..30 {
        let meant = random_stickers(seed);
        let (a, b) = (seed as usize % 6, (seed as usize + 1 + seed as usize / 6) % 6);
        let exchanged =
            |places: &[usize]| places.iter().fold(meant, |cube, at| cycled(cube, &[9 * a + at, 9 * b + at]));
        let mistakes = [
            turned(meant, a),
            turned(turned(turned(meant, a), b), b),
            exchanged(&[0, 1, 2, 3, 5, 6, 7, 8]),
            turned(exchanged(&[0, 1, 2, 3, 4, 5, 6, 7, 8]), a),
        ];
        for entered in mistakes {
            let offered = cube(entered).check().unwrap_err().repairs;
            assert!(offered.iter().any(|repair| repair.draft == cube(meant)), "{entered} {meant}");
        }
        assert_eq!(repairs(&in_colours(mistakes[0]))[0], meant);
    }
}

#[test]
fn a_colour_net_held_another_way_is_turned_to_fit() {
    // After y, the blue face is in front.
    let held = write(&draft("R U F' y"), Form::ColourNet).unwrap();
    let held: String = held.chars().map(|c| "YBWG".find(c).map_or(c, |at| b"BWGY"[at] as char)).collect();
    let fault = fault(&held);
    assert_eq!((fault.status, fault.marks), (FaultStatus::Invalid, vec![13, 22, 40, 49]));
    assert_eq!(fault.repairs[0].draft, draft("R U F'"));
}

#[test]
fn a_seventh_symbol_is_replaced_by_the_colour_that_fits() {
    let meant = random_stickers(3);
    for sticker in [0, 4, 53] {
        let mut text = in_colours(meant);
        text.replace_range(sticker..=sticker, "k");
        assert_eq!((repairs(&text), fault(&text).marks), (vec![meant], vec![sticker]));
    }
}

#[test]
fn an_impossible_piece_is_marked_before_the_cube_is_finished() {
    let mut stickers = Stickers([None; 54]);
    CENTRES.iter().for_each(|&at| stickers.0[at] = Stickers::SOLVED.0[at]);
    stickers.0[8] = Some(Face::U);
    let unfinished = cube(stickers).check().unwrap_err();
    assert!(unfinished.incomplete && unfinished.message.contains("47 stickers left"), "{unfinished}");

    stickers.0[9] = Some(Face::D);
    let names = ["white", "red", "green", "yellow", "orange", "blue"];
    let impossible = Draft::Cube { start: Stickers::SOLVED, goal: stickers }.check_named(&names).unwrap_err();
    assert!(!impossible.incomplete && impossible.message.contains("white and yellow"), "{impossible}");
    assert_eq!((impossible.side, impossible.marks), (Side::Goal, TOP_FRONT_RIGHT.to_vec()));
}

/// Every legal cube with these stickers, by trying each colour that is not used up.
fn completions(stickers: Stickers) -> Vec<Stickers> {
    let Some(sticker) = stickers.0.iter().position(Option::is_none) else {
        return stickers.cube().map(Stickers::from).into_iter().collect();
    };
    let is_left = |&colour: &Face| stickers.0.iter().filter(|&&used| used == Some(colour)).count() < 9;
    let painted = |colour| {
        let mut painted = stickers;
        painted.0[sticker] = Some(colour);
        completions(painted)
    };
    Face::ALL.into_iter().filter(is_left).flat_map(painted).collect()
}

#[test]
fn filling_in_agrees_with_brute_force() {
    let mut rng = Pcg64::seed_from_u64(3);
    let mut left_open = 0;
    for seed in 0..100 {
        let mut stickers = random_stickers(seed);
        // Within one layer, so that unpainted stickers often share a piece.
        let mut places = [1, 3, 5, 7, 10, 19, 37, 46, 6, 18, 38, 8, 9, 20];
        places.shuffle(&mut rng);
        places[..8].iter().for_each(|&at| stickers.0[at] = None);
        let all = completions(stickers);
        let agreed = std::array::from_fn(|at| {
            all[0].0[at].filter(|_| all.iter().all(|cube| cube.0[at] == all[0].0[at]))
        });
        assert_eq!(cube(stickers).filled(), cube(Stickers(agreed)));
        left_open += usize::from(all.len() > 1);
    }
    assert!((5..95).contains(&left_open), "{left_open}");
}

fn misassembled(twists: usize, flips: usize, swaps: usize) -> Stickers {
    let swap = [[TOP_FRONT[0], TOP_RIGHT[0]], [TOP_FRONT[1], TOP_RIGHT[1]]];
    let cycles = [
        vec![&TOP_FRONT_RIGHT[..]; twists],
        vec![&TOP_FRONT[..]; flips],
        [&swap[0][..], &swap[1]].repeat(swaps),
    ];
    cycles.concat().into_iter().fold(Stickers::SOLVED, cycled)
}

#[test]
fn a_misassembled_cube_is_solved_but_for_its_defect() {
    let mut rng = Pcg64::seed_from_u64(4);
    for class in 1..12 {
        let (twists, flips, swaps) = (class % 3, class / 3 % 2, class / 6);
        let turns: Vec<Turn> = (0..30).map(|_| Turn::ALL[rng.random_range(0..18)]).collect();
        let entered = cube(misassembled(twists, flips, swaps).after(&turns));
        let fault = entered.check().unwrap_err();
        let nearest = entered.nearest().unwrap();
        assert_eq!(fault.status, FaultStatus::Unsolvable);
        for (count, cause, cure) in
            [(twists, "twisted", "twist"), (flips, "flipped", "flip"), (swaps, "swapped", "swap")]
        {
            assert_eq!(fault.message.contains(cause), count > 0, "{fault}");
            assert_eq!(nearest.message.contains(cure), count > 0, "{}", nearest.message);
        }
        assert!(nearest.marks.len() <= 3 * twists.min(1) + 2 * flips + 4 * swaps);
        assert!(nearest.draft.check().is_ok() && nearest.draft.nearest().is_none());
    }
}

#[test]
fn the_stand_in_has_the_same_solution_as_the_cube() {
    let scramble = [Turn::new(Face::D, 1), Turn::new(Face::L, 2)];
    let solution = [scramble[1], scramble[0].inverse()];
    let entered = cube(misassembled(1, 0, 0).after(&scramble));
    let Ok(Puzzle::Cube { start, goal }) = entered.nearest().unwrap().draft.check() else { panic!() };
    assert_eq!(start.after(&solution), goal);
    assert_eq!(entered.after(&solution.map(Move::Turn)).unwrap(), cube(misassembled(1, 0, 0)));

    let alone = cube(misassembled(1, 0, 0)).nearest().unwrap();
    assert_eq!(alone.message, "After the moves, twist the top-front-right corner anticlockwise by hand.");
    assert_eq!(alone.marks, TOP_FRONT_RIGHT);
}

#[test]
fn an_unsolvable_board_is_offered_the_goals_that_it_can_reach() {
    let text = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
    let offered = fault(text).repairs;
    assert!(offered[0].message.contains("blank-first"));
    assert!(offered.iter().all(|repair| draft(&repair.state) == repair.draft));

    for (text, swapped) in [(text, [14, 15]), ("2 1 3/4 5 0", [1, 2]), ("2 1 3/4 0 5", [4, 5])] {
        let nearest = reading(text).draft.unwrap().nearest().unwrap();
        assert_eq!(nearest.swapped, Some(swapped));
        assert!(nearest.draft.check().is_ok());
    }
}
