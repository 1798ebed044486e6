use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::tiles::solvers::conflict::ConflictProver;
use crate::tiles::solvers::iteration::brute_force::{Census, random_goal, replay, shortest, wander};

fn random_pair(rows: usize, cols: usize, rng: &mut Pcg64) -> (Board, Board) {
    let goal = random_goal(rows, cols, rng);
    (Board::random(&goal, rng), goal)
}

/// Every answer up to exhaustion, each checked by the rules.
fn answers(mut quick: Quick, budget: u64) -> (Vec<Vec<Direction>>, u64) {
    let mut found = Vec::new();
    loop {
        match quick.advance(budget) {
            Step::Paused => {}
            Step::Found(steps) => {
                assert_eq!(replay(&quick.start, &steps), quick.goal, "from {}", quick.start);
                found.push(steps);
            }
            Step::Exhausted => return (found, quick.nodes()),
        }
    }
}

#[test]
fn reduction_solves_every_shape_for_any_goal() {
    let mut rng = Pcg64::seed_from_u64(1);
    for (rows, cols) in (2..=16).flat_map(|rows| (2..=16).map(move |cols| (rows, cols))) {
        for round in 0..2 + 1000 / (rows * cols) {
            let (start, goal) = random_pair(rows, cols, &mut rng);
            let steps = reduce::reduce(&start, &goal, round % 2 == 0);
            assert_eq!(replay(&start, &steps), goal, "from {start}");
        }
    }
}

#[test]
fn answers_are_valid_and_ever_shorter_on_random_shapes() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut sides = vec![(2, 2), (2, 16), (16, 2), (16, 16)];
    sides.extend((0..12).map(|_| (rng.random_range(2..9), rng.random_range(2..9))));
    for (lane, (rows, cols)) in (0..).zip(sides) {
        for metric in [Metric::Single, Metric::Multi] {
            let (start, goal) = random_pair(rows, cols, &mut rng);
            let (found, _) = answers(Quick::new(&start, &goal, metric, lane % 4, 4, 200_000), 10_000);
            assert!(!found.is_empty());
            assert!(found.is_sorted_by(|a, b| metric.length(a) > metric.length(b)));
        }
    }
}

#[test]
fn the_budget_changes_nothing() {
    let (start, goal) = random_pair(5, 4, &mut Pcg64::seed_from_u64(3));
    for metric in [Metric::Single, Metric::Multi] {
        let run = |budget| answers(Quick::new(&start, &goal, metric, 0, 1, 100_000), budget);
        assert_eq!(run(0), run(777));
        assert_eq!(run(0), run(u64::MAX));
    }
}

#[test]
fn a_beam_with_room_for_every_board_ends_on_a_shortest_answer() {
    let mut rng = Pcg64::seed_from_u64(4);
    for metric in [Metric::Single, Metric::Multi] {
        let census = Census::new(&random_goal(2, 4, &mut rng), metric);
        for (lane, entry) in (0..).zip(census.sample(20, &mut rng)) {
            let (found, _) =
                answers(Quick::new(&entry.board, &census.goal, metric, lane % 2, 2, 1 << 24), 10_000);
            assert_eq!(metric.length(found.last().unwrap()), entry.distance, "{}", entry.board);
        }
    }
}

/// The length of the best answer within a number of nodes.
fn best_within(mut quick: Quick, nodes: u64) -> usize {
    let mut best = usize::MAX;
    while quick.nodes() < nodes {
        match quick.advance(1000) {
            Step::Paused => {}
            Step::Found(steps) => best = steps.len(),
            Step::Exhausted => break,
        }
    }
    best
}

#[test]
fn an_easy_big_board_soon_gets_a_nearly_shortest_answer() {
    let mut rng = Pcg64::seed_from_u64(5);
    for _ in 0..20 {
        let goal = random_goal(10, 10, &mut rng);
        let start = wander(&goal, 20, &mut rng);
        let (optimum, _) = shortest(&mut ConflictProver::new(&start, &goal), u64::MAX);
        let best = best_within(Quick::new(&start, &goal, Metric::Single, 0, 1, 1 << 24), 200_000);
        assert!(best <= optimum as usize + 2, "{best} for {optimum}: {start} -> {goal}");
    }
}

#[test]
fn beams_take_far_fewer_moves_than_reduction() {
    let (start, goal) = random_pair(7, 7, &mut Pcg64::seed_from_u64(6));
    let best = best_within(Quick::new(&start, &goal, Metric::Single, 0, 1, 1 << 24), 2_000_000);
    assert!(3 * best < 2 * reduce::reduce(&start, &goal, true).len());
}

#[test]
fn nothing_as_long_as_a_known_answer_is_offered() {
    let (start, goal) = random_pair(4, 4, &mut Pcg64::seed_from_u64(7));
    let quick = || Quick::new(&start, &goal, Metric::Single, 0, 1, 200_000);
    let first = answers(quick(), 1000).0[0].len();
    let mut told = quick();
    told.shorter_than(first as u32);
    let (found, _) = answers(told, 1000);
    assert!(!found.is_empty() && found.iter().all(|steps| steps.len() < first));
}

#[test]
fn without_memory_there_is_still_the_reduction() {
    let (start, goal) = random_pair(6, 6, &mut Pcg64::seed_from_u64(8));
    assert_eq!(answers(Quick::new(&start, &goal, Metric::Single, 0, 1, 0), 1000).0.len(), 1);
}
