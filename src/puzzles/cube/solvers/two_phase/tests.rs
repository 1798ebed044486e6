//! The search, against the plain rules and brute force.

mod move_sets;
mod tables;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::turn_set::TurnSet;
use super::*;
use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::rules::metric::canonical;
use crate::table::{Built, Recipe, build_alone};

struct Table {
    words: Arc<Words>,
    depth_counts: Vec<Vec<u64>>,
}

fn built(recipe: Box<dyn Recipe>) -> Table {
    let Built { words, depth_counts } = build_alone(recipe);
    Table { words: Arc::new(words), depth_counts }
}

static SMALL: LazyLock<Table> = LazyLock::new(|| built(small_recipe().unwrap()));

fn search(cube: Cube, lane: u32, lanes: u32) -> TwoPhase {
    TwoPhase::new(cube, TurnMetric::Face, SMALL.words.clone(), lane, lanes)
}

fn scramble(turns: &[Turn], length: usize, rng: &mut Pcg64) -> Cube {
    (0..length).fold(Cube::SOLVED, |cube, _| cube * *turns.choose(rng).unwrap())
}

/// Every answer until one has at most `enough` turns or none is left, each checked by the rules.
fn answers(search: &mut TwoPhase, cube: Cube, enough: usize, budget: u64) -> Vec<Vec<Turn>> {
    let mut answers: Vec<Vec<Turn>> = Vec::new();
    while answers.last().is_none_or(|last| last.len() > enough) {
        match search.advance(budget) {
            Step::Paused => {}
            Step::Exhausted => break,
            Step::Found(turns) => {
                assert_eq!(cube.after(&turns), Cube::SOLVED, "{turns:?}");
                assert!(answers.last().is_none_or(|last| turns.len() < last.len()));
                for run in turns.chunk_by(|a, b| a.face().axis() == b.face().axis()) {
                    assert_eq!(run.iter().map(|turn| turn.face()).collect::<HashSet<_>>().len(), run.len());
                }
                answers.push(turns);
            }
        }
    }
    answers
}

#[test]
fn random_cubes_get_twenty_moves_within_a_pinned_effort() {
    let mut rng = Pcg64::seed_from_u64(1);
    let effort = |cube| {
        let mut search = search(cube, 0, 1);
        assert!(answers(&mut search, cube, 20, u64::MAX).last().unwrap().len() <= 20);
        search.nodes()
    };
    assert_eq!((0..40).map(|_| Cube::random(&mut rng)).map(effort).sum::<u64>(), 6_162_716);
}

#[test]
fn a_solved_cube_gets_no_moves_on_every_lane() {
    for lane in 0..3 {
        let mut search = search(Cube::SOLVED, lane, 3);
        assert_eq!(search.lower_bound(), 0);
        assert_eq!([search.advance(100), search.advance(100)], [Step::Found(vec![]), Step::Exhausted]);
    }
}

#[test]
fn the_superflip_has_one_variant_and_a_prompt_answer() {
    let mut cube = Cube::SOLVED;
    cube.edges.iter_mut().for_each(|edge| edge.orientation = 1);
    let mut search = search(cube, 0, 1);
    assert_eq!(search.variants.len(), 1);
    assert!(!answers(&mut search, cube, 23, u64::MAX).is_empty());
    assert!(search.nodes() < 5_000_000, "{} nodes", search.nodes());
}

#[test]
fn exhausted_lanes_have_found_the_optimum_of_brute_force() {
    let mut near = HashMap::from([(Cube::SOLVED, 0)]);
    for depth in 1..=4 {
        for cube in near.keys().copied().collect::<Vec<_>>() {
            for turn in Turn::ALL {
                near.entry(cube * turn).or_insert(depth);
            }
        }
    }
    let mut rng = Pcg64::seed_from_u64(2);
    for case in 0..120 {
        // Mostly the subgroup's turns in half of the cases, to test where the phases meet.
        let extra = TurnSet::SUBGROUP.cycle().take(case % 2 * 40);
        let cube = scramble(&Turn::ALL.into_iter().chain(extra).collect::<Vec<_>>(), 8 - case % 5, &mut rng);
        let optimum = near.iter().filter_map(|(&half, depth)| Some(depth + near.get(&(cube * half))?)).min();
        let lanes = rng.random_range(1..=5);
        let shortest = (0..lanes).filter_map(|lane| {
            let mut search = search(cube, lane, lanes);
            assert!(Some(search.lower_bound() as usize) <= optimum);
            search.shorter_than(10);
            answers(&mut search, cube, 0, u64::MAX).last().map(Vec::len)
        });
        assert_eq!(shortest.min(), optimum, "case {case}");
    }
}

#[test]
fn the_budget_changes_neither_answers_nor_nodes() {
    let cube = Cube::random(&mut Pcg64::seed_from_u64(3));
    let [whole, sliced, stepped] = [u64::MAX, 1000, 0].map(|budget| {
        let mut search = search(cube, 1, 2);
        (answers(&mut search, cube, 20, budget), search.nodes())
    });
    assert_eq!((&sliced, &stepped), (&whole, &whole));
}

/// Every arrival of one round, as a solution with phase two left out.
fn arrivals(cube: Cube, length: usize, premoves: usize, lane: Lane) -> Vec<Vec<Turn>> {
    let small = Small::new(&SMALL.words);
    let (mut one, mut meter) = (PhaseOne::new(lane), Meter { nodes: 0, pause_at: u64::MAX });
    one.begin(&Variant::distinct(cube, TurnSet::ALL)[0], length, premoves, small, &mut meter);
    let mut arrivals = Vec::new();
    while let Progress::Found(arrival) = one.advance(u8::MAX, small, &mut meter) {
        let solution = one.solution(&[]);
        let (turns, last_turns) = solution.split_at(length - premoves);
        assert_eq!((Cube::SOLVED.after(last_turns) * cube).after(turns), arrival);
        assert_eq!(Coset::of(&arrival), Coset::SUBGROUP);
        arrivals.push(solution);
    }
    arrivals.sort();
    arrivals
}

#[test]
fn lanes_share_out_exactly_what_one_lane_finds() {
    let cube = Cube::random(&mut Pcg64::seed_from_u64(4));
    for premoves in 0..=3 {
        let whole = arrivals(cube, 11, premoves, Lane { number: 0, count: 1 });
        assert!(!whole.is_empty());
        for count in [3, 64] {
            let share = |number| arrivals(cube, 11, premoves, Lane { number, count });
            let mut together: Vec<_> = (0..count).flat_map(share).collect();
            together.sort();
            assert_eq!(together, whole);
        }
    }
}

#[test]
fn lanes_have_even_shares() {
    let cube = Cube::random(&mut Pcg64::seed_from_u64(4));
    for lanes in [2, 7, 18, 64] {
        let effort = |lane| {
            let mut search = search(cube, lane, lanes);
            search.shorter_than(12);
            assert_eq!(search.advance(u64::MAX), Step::Exhausted);
            search.nodes()
        };
        let efforts: Vec<u64> = (0..lanes).map(effort).collect();
        let mean = efforts.iter().sum::<u64>() / u64::from(lanes);
        assert!(efforts.iter().all(|effort| effort.abs_diff(mean) < mean / 4), "{efforts:?}");
    }
}

#[test]
fn arrivals_are_those_of_brute_force() {
    fn extend(cube: Cube, path: &mut Vec<Turn>, left: usize, found: &mut Vec<Vec<Turn>>) {
        if left == 0 {
            let last_axis = path.chunk_by(|a, b| a.face().axis() == b.face().axis()).next_back().unwrap();
            let is_outside = |&turn: &Turn| Coset::of(&turn.into()) != Coset::SUBGROUP;
            if Coset::of(&cube) == Coset::SUBGROUP && last_axis.iter().all(is_outside) {
                found.push(path.clone());
            }
            return;
        }
        for turn in Turn::ALL {
            if path.last().is_none_or(|&previous| turn.may_follow(previous)) {
                path.push(turn);
                extend(cube * turn, path, left - 1, found);
                path.pop();
            }
        }
    }
    let t = Turn::new;
    for cube in [Cube::SOLVED, t(F, 1).into(), Cube::SOLVED.after(&[t(R, 1), t(L, 3), t(U, 1)])] {
        let mut found = Vec::new();
        extend(cube, &mut Vec::new(), 5, &mut found);
        assert!(!found.is_empty());
        assert_eq!(arrivals(cube, 5, 0, Lane { number: 0, count: 1 }), found);
    }
}

#[test]
fn turns_of_one_face_are_merged() {
    let t = Turn::new;
    let turns = [t(B, 1), t(R, 1), t(L, 2), t(U, 1), t(D, 2), t(U, 3), t(D, 2), t(R, 2), t(F, 1)];
    assert_eq!(canonical(turns), [t(B, 1), t(R, 3), t(L, 2), t(F, 1)]);
}

#[test]
fn answers_in_another_metric_come_at_once_and_shorten_in_it() {
    let mut rng = Pcg64::seed_from_u64(8);
    for (metric, most) in [(TurnMetric::Quarter, 27), (TurnMetric::Slice, 20)] {
        for cube in (0..5).map(|_| Cube::random(&mut rng)) {
            let (mut search, mut lengths) = (TwoPhase::new(cube, metric, SMALL.words.clone(), 0, 1), vec![]);
            while search.nodes() < 3_000_000 {
                if let Step::Found(turns) = search.advance(100_000) {
                    assert_eq!(cube.after(&turns), Cube::SOLVED);
                    lengths.push(metric.length(&turns));
                }
            }
            assert!(lengths.is_sorted_by(|a, b| a > b) && lengths[lengths.len() - 1] <= most, "{lengths:?}");
        }
    }
    let slices = Cube::SOLVED
        .after(&[(R, 1), (L, 3), (U, 1), (D, 3)].map(|(face, quarters)| Turn::new(face, quarters)));
    assert!(TwoPhase::new(slices, TurnMetric::Slice, SMALL.words.clone(), 0, 1).lower_bound() <= 2);
}
