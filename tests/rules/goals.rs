//! What the named goals mean, what may be left unentered, and what is said of a goal out of reach.

use fewest::puzzle::{self, Draft, FaultStatus, Notation};
use fewest::{Answer, Metric, Options, Status};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::model::{FACES, Stickers, TURNS, Turn, after, meets, solved, sticker, text, turns};
use crate::{draft, names, solver};

const SCRAMBLE: &str = "L' B2 L2 D R' L' B2 F D' B2 U L D2 U' B F2 D U L2 R2 L F' R' U' D'";

fn scrambled(scramble: &str) -> Stickers {
    after(solved(), &turns(scramble))
}

fn in_moves(moves: &str) -> Options {
    let mut options = Options::default();
    options.moves = Some(moves.to_owned());
    options
}

fn length(answer: &Answer) -> i64 {
    assert_eq!(answer.status, Status::Optimal, "{:?}", answer.message);
    answer.length.unwrap()
}

/// The centres, and the edges round one face.
fn cross_on(face: usize) -> Stickers {
    let (_, normal) = sticker(9 * face);
    std::array::from_fn(|index| {
        let (piece, _) = sticker(index);
        let sides = piece.iter().filter(|&&step| step != 0).count();
        let is_on_face = (0..3).any(|axis| piece[axis] * normal[axis] == 1);
        if sides == 1 || sides == 2 && is_on_face { solved()[index] } else { b'-' }
    })
}

#[test]
fn a_stage_on_another_face_is_that_colours_and_any_is_the_best_of_six() {
    let (solver, start) = (solver(), scrambled(SCRAMBLE));
    let solve = |goal: &str| solver.solve(&draft(&start, goal), &Options::default());
    for (face, letter) in FACES.chars().enumerate() {
        let answer = solve(&format!("cross:{letter}"));
        assert!(meets(&after(start, &turns(&names(&answer.moves))), &cross_on(face)), "{letter}");
        assert_eq!(length(&answer), length(&solve(&text(&cross_on(face)))));
    }
    for stage in ["cross", "xcross", "eo", "eoline", "first-block"] {
        let lengths = FACES.chars().map(|face| length(&solve(&format!("{stage}:{face}"))));
        assert_eq!(Some(length(&solve(&format!("{stage}:any")))), lengths.min(), "{stage}");
    }
}

/// Each of these stages is the cubes that some moves can solve, which the stabiliser chain tells without marks.
#[test]
fn a_reduction_is_met_exactly_when_its_moves_can_finish_the_cube() {
    let (solver, mut rng) = (solver(), Pcg64::seed_from_u64(3));
    for (goal, finishing, wider) in [
        ("eo", "U D R L F2 B2", "U R F"),
        ("eo:R", "U D F B R2 L2", "U R F"),
        ("dr", "U D R2 L2 F2 B2", "U F2 R"),
        ("dr:F", "F B R2 L2 U2 D2", "F U2 R"),
        ("htr", "U2 D2 R2 L2 F2 B2", "U U' R2 F2 L2"),
    ] {
        let mut verdicts = [0, 0];
        for _ in 0..150 {
            let scramble: Vec<&Turn> = (0..8).map(|_| *turns(wider).choose(&mut rng).unwrap()).collect();
            let start = after(solved(), &scramble[..2 + verdicts[0] % 7]);
            let mut at_once = in_moves(finishing);
            at_once.time_limit = Some(0.0);
            let can_finish =
                solver.solve(&draft(&start, &text(&solved())), &at_once).status != Status::Unsolvable;
            at_once.moves = None;
            assert_eq!(solver.solve(&draft(&start, goal), &at_once).length == Some(0), can_finish, "{goal}");
            verdicts[usize::from(can_finish)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 5), "{goal}: {verdicts:?}");
    }
    // Its colours are all on their own axes, but half turns cannot order its corners.
    let looks_reduced = scrambled("R' F R' B2 R F' R' B2 R2 U2 R' F R' B2 R F' R' B2 R2");
    assert_ne!(length(&solver.solve(&draft(&looks_reduced, "htr"), &in_moves("U D R2 L2 F2 B2"))), 0);
}

#[test]
fn pieces_that_a_goal_ignores_need_not_be_entered() {
    let solver = solver();
    let last_layer = "R U R' U R U2 R' F R U R' U' F' R U R' U' R' F R2 U' R' U' R U R' F'";
    let oll = "UUUUUUUUU---RRRRRR---FFFFFFDDDDDDDDD---LLLLLL---BBBBBB".as_bytes().try_into().unwrap();
    for (scramble, goal, picture) in [(SCRAMBLE, "cross", cross_on(3)), (last_layer, "oll", oll)] {
        let entered = after(picture, &turns(scramble)).map(|sign| if sign == b'-' { b'?' } else { sign });
        let answer = solver.solve(&draft(&entered, goal), &Options::default());
        assert!(meets(&after(scrambled(scramble), &turns(&names(&answer.moves))), &picture));
        assert_eq!(
            length(&answer),
            length(&solver.solve(&draft(&scrambled(scramble), goal), &Options::default()))
        );
    }

    let mut entered = after(cross_on(3), &turns(SCRAMBLE)).map(|sign| if sign == b'-' { b'?' } else { sign });
    assert!(draft(&entered, "xcross").check().unwrap_err().incomplete);
    let half_entered = (0..54).find(|&index| entered[index] == b'D' && index % 9 != 4).unwrap();
    entered[half_entered] = b'?';
    let fault = draft(&entered, "cross").check().unwrap_err();
    assert!(fault.incomplete && fault.marks.contains(&half_entered), "{fault:?}");
}

#[test]
fn a_goal_that_no_cube_meets_is_refused() {
    let mut goal = cross_on(3);
    goal[25] = b'U';
    let fault = draft(&scrambled(SCRAMBLE), &text(&goal)).check().unwrap_err();
    assert_eq!((fault.status, fault.side), (FaultStatus::Invalid, puzzle::Side::Goal));
}

#[test]
fn a_goal_out_of_reach_is_told_with_its_reason() {
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    for (scramble, moves, reason) in [
        ("R U L", "R U", "they never turn the "),
        ("F", "R U L D F2 B2", "they cannot flip the edges"),
        ("R U R' U R U2 R'", "U D R2 L2 F2 B2", "they cannot twist the corners"),
        ("U", "U2 D2 R2 L2 F2 B2", "they cannot bring every "),
        (t_perm, "R U", "they can bring each corner to its place, but not all at once"),
    ] {
        let answer = solver().solve(&draft(&scrambled(scramble), &text(&solved())), &in_moves(moves));
        let message = answer.message.unwrap();
        assert!(
            answer.status == Status::Unsolvable && answer.nodes == 0 && message.contains(reason),
            "{message}"
        );
    }
}

#[test]
fn a_partial_goal_stays_in_place_while_the_centres_move() {
    let (solver, mut rng) = (solver(), Pcg64::seed_from_u64(4));
    let mut options = in_moves("U R F D L B M E S Rw Fw Uw");
    options.metric = Metric::Slice;
    for goal in ["cross", "eoline:R", &text(&cross_on(1))] {
        let start = draft(&scrambled("R U F' D2 L"), goal);
        for _ in 0..10 {
            let wandering: Vec<&str> = (0..2).map(|_| &*TURNS[18..].choose(&mut rng).unwrap().name).collect();
            let made = puzzle::read_moves(&start, &wandering.join(" "), Notation::Faces).unwrap();
            let wandered = start.after(&made).unwrap();
            let reopened: Draft = puzzle::from_link(&puzzle::to_link(&wandered, &[])).draft.unwrap();
            assert_eq!(reopened, wandered);
            let moves = [made, solver.solve(&wandered, &options).moves].concat();
            assert_eq!(solver.solve(&start.after(&moves).unwrap(), &options).length, Some(0));
            if goal == "cross" {
                assert!(meets(&after(scrambled("R U F' D2 L"), &turns(&names(&moves))), &cross_on(3)));
            }
        }
    }
}
