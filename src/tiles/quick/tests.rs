use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::tiles::iteration::brute_force::{random_goal, replay};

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
