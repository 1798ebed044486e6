//! The 2×2×2's rules and search, against brute force over every position.

use std::collections::{BTreeSet, HashSet};
use std::num::NonZero;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::cube::rules::metric::TurnMetric;
use crate::cube::{Face, Turn};
use crate::pocket::Stickers;
use crate::pocket::family::PocketDraft;
use crate::pocket::solvers::TURNS;
use crate::pocket::solvers::ball::{Ball, POSITIONS, Position};
use crate::puzzle::{Draft, FaultStatus, Move};
use crate::puzzles::Registered;
use crate::{Answer, Method, Options, Solver, Status};

fn walk(length: usize, rng: &mut Pcg64) -> Vec<Turn> {
    (0..length).map(|_| *Turn::ALL.choose(rng).unwrap()).collect()
}

/// Of any colours, held any way.
fn solved(rng: &mut Pcg64) -> Stickers {
    let mut colours = Face::ALL;
    colours.shuffle(rng);
    Stickers::SOLVED.recoloured(colours)
}

fn random(rng: &mut Pcg64) -> Stickers {
    solved(rng).after(&walk(60, rng))
}

fn draft(start: Stickers) -> Draft {
    PocketDraft::from_start(start).into()
}

fn solve(draft: &Draft, options: Options) -> Answer {
    Solver::new().with_threads(NonZero::<usize>::MIN).solve(draft, &options)
}

fn turns(moves: &[Move]) -> Vec<Turn> {
    moves.iter().map(|step| step.turn().unwrap()).collect()
}

/// The counts are those of cayleypy's `puzzles_growth.csv`.
#[test]
fn answers_are_as_short_as_a_search_of_every_position_says() {
    let published = [
        (TurnMetric::Face, "1 9 54 321 1847 9992 50136 227536 870072 1887748 623800 2644"),
        (TurnMetric::Quarter, "1 6 27 120 534 2256 8969 33058 114149 360508 930588 1350852 782536 90280 276"),
    ];
    let mut rng = Pcg64::seed_from_u64(1);
    for (metric, published) in published {
        let (whole, mut counts) = (Ball::new(metric, 20), vec![0; 22]);
        (0..POSITIONS).for_each(|index| counts[whole.at_least(index) as usize] += 1);
        let counts = counts.iter().filter(|&&count| count > 0).map(usize::to_string);
        assert_eq!(counts.collect::<Vec<_>>().join(" "), published);
        for length in (0..300).map(|number| number % 40) {
            let start = solved(&mut rng).after(&walk(length, &mut rng));
            let answer = solve(&draft(start), Options { metric: metric.name(), ..Options::default() });
            let distance = whole.at_least(Position::of(start.corners().unwrap()).index());
            assert_eq!((answer.status, answer.length), (Status::Optimal, Some(distance.into())), "{start}");
            assert!(start.after(&turns(&answer.moves)).is_solved());
        }
    }
}

/// By stickers alone, and with every face: the other three are no short cut.
#[test]
fn stickers_turned_by_any_face_give_the_published_counts() {
    let name = |cube: Stickers| cube.held_like(&Stickers::SOLVED).unwrap();
    let (mut seen, mut rim) = (HashSet::from([Stickers::SOLVED]), vec![Stickers::SOLVED]);
    for count in [9, 54, 321] {
        let next = rim.iter().flat_map(|cube| Turn::ALL.map(|turn| name(cube.after(&[turn]))));
        rim = next.filter(|&cube| seen.insert(cube)).collect();
        assert_eq!(rim.len(), count);
    }
}

fn every_solution(
    path: &mut Vec<Stickers>,
    made: &mut Vec<Turn>,
    left: u32,
    metric: TurnMetric,
    found: &mut BTreeSet<Vec<Turn>>,
) {
    let here = *path.last().unwrap();
    found.extend(here.is_solved().then(|| made.clone()));
    for &turn in TURNS.iter().filter(|&&turn| metric.length(&[turn]) <= left) {
        if made.last().is_some_and(|last| last.face() == turn.face()) || path.contains(&here.after(&[turn])) {
            continue;
        }
        path.push(here.after(&[turn]));
        made.push(turn);
        every_solution(path, made, left - metric.length(&[turn]), metric, found);
        path.pop();
        made.pop();
    }
}

#[test]
fn lists_are_those_of_brute_force() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut most = 0;
    for (metric, longest) in [(TurnMetric::Face, 6), (TurnMetric::Quarter, 8)].repeat(3) {
        let start = solved(&mut rng).after(&walk(3, &mut rng));
        let options = Options { metric: metric.name(), ..Options::default() };
        let within = longest - solve(&draft(start), options.clone()).length.unwrap() as u32;
        let listed = solve(&draft(start), Options { within: Some(within), ..options }).solutions.unwrap();
        let mut found = BTreeSet::new();
        every_solution(&mut vec![start], &mut Vec::new(), longest, metric, &mut found);
        assert_eq!(listed.len(), found.len());
        assert_eq!(BTreeSet::from_iter(listed.iter().map(|moves| turns(moves))), found);
        most = most.max(found.len());
    }
    assert!(most > 1);
}

#[test]
fn a_goal_is_met_held_any_way_and_textbook_searches_agree() {
    let mut rng = Pcg64::seed_from_u64(3);
    for method in
        [Method::Quick, Method::Bfs, Method::Bidirectional, Method::Iddfs, Method::Astar, Method::Ida]
    {
        let goal = random(&mut rng);
        let puzzle = PocketDraft { start: goal.after(&walk(6, &mut rng)), goal }.into();
        let (usual, answer) =
            (solve(&puzzle, Options::default()), solve(&puzzle, Options { method, ..Options::default() }));
        assert_eq!((answer.status, answer.length), (Status::Optimal, usual.length), "{method:?}");
        assert!(usual.length <= Some(6) && puzzle.after(&answer.moves).unwrap().is_at_goal());
    }
}

#[test]
fn one_wrong_sticker_is_marked_and_repaired() {
    let mut rng = Pcg64::seed_from_u64(4);
    for _ in 0..50 {
        let (real, at) = (random(&mut rng), rng.random_range(0..24));
        let mut wrong = real;
        wrong.0[at] = Some(Face::ALL[(real.0[at].unwrap() as usize + rng.random_range(1..6)) % 6]);
        let fault = draft(wrong).check().unwrap_err();
        assert!(fault.status == FaultStatus::Invalid && fault.marks.contains(&at), "{wrong}");
        assert!(fault.repairs.iter().any(|repair| repair.draft == draft(real)), "{wrong}");
    }
}

#[test]
fn a_twisted_corner_is_unsolvable_and_all_the_rest_can_be_solved() {
    let mut rng = Pcg64::seed_from_u64(5);
    for (slot, length) in (0..8).flat_map(|slot| [(slot, 0), (slot, 30)]) {
        let (mut start, [a, b, c]) = (solved(&mut rng), crate::pocket::rules::stickers::of_slot(slot));
        (start.0[a], start.0[b], start.0[c]) = (start.0[b], start.0[c], start.0[a]);
        let puzzle = draft(start.after(&walk(length, &mut rng)));
        assert_eq!(solve(&puzzle, Options::default()).status, Status::Unsolvable);
        let answer = solve(&puzzle, Options { nearest: true, ..Options::default() });
        assert!(length > 0 || answer.moves.is_empty());
        // Doing by hand what it says solves the cube.
        let mut end = PocketDraft::of(&puzzle.after(&answer.moves).unwrap()).unwrap().start;
        let marks = puzzle.nearest_after(&answer.moves).unwrap().marks;
        let [a, b, c] = (0..8)
            .map(crate::pocket::rules::stickers::of_slot)
            .find(|slot| marks.contains(&slot[0]))
            .unwrap();
        for _ in 0..if answer.left_to_do.unwrap().contains("anticlockwise") { 2 } else { 1 } {
            (end.0[b], end.0[c], end.0[a]) = (end.0[a], end.0[b], end.0[c]);
        }
        assert!(end.is_solved(), "{puzzle}");
    }
}

#[test]
fn what_is_filled_in_is_what_was_left_out() {
    let mut rng = Pcg64::seed_from_u64(6);
    for blanks in (0..100).map(|number| number % 25) {
        let (real, mut order) = (random(&mut rng), Vec::from_iter(0..24));
        order.shuffle(&mut rng);
        let mut partial = real;
        order[..blanks].iter().for_each(|&sticker| partial.0[sticker] = None);
        let filled = partial.filled().unwrap();
        assert_eq!(filled.differences(&real), filled.unpainted());
        assert!(blanks > 1 || filled == real);
        assert!(blanks == 0 || draft(partial).check().unwrap_err().incomplete);
    }
}
