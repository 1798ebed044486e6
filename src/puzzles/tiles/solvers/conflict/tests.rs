use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::*;
use crate::search::{Prover, Search};
use crate::tiles::Shape;
use crate::tiles::solvers::iteration::brute_force::{
    Census, random_goal, replay, shortest, solutions, wander,
};
use crate::tiles::solvers::shards::shards;

#[test]
fn finds_every_shortest_solution_that_brute_force_does() {
    let mut rng = Pcg64::seed_from_u64(1);
    for (rows, cols) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let census = Census::new(&random_goal(rows, cols, &mut rng), Metric::Single);
        for entry in census.sample(60, &mut rng) {
            census.check(entry, &mut ConflictProver::new(&entry.board, &census.goal));
        }
    }
}

#[test]
fn the_bound_is_true_on_every_eight_puzzle() {
    let census = Census::new(&Board::blank_last(Shape::new(3, 3).unwrap()), Metric::Single);
    assert_eq!((census.boards.len(), census.boards.last().unwrap().distance), (181_440, 31));
    for entry in &census.boards {
        assert!(
            ConflictProver::new(&entry.board, &census.goal).lower_bound() <= entry.distance,
            "{}",
            entry.board
        );
    }
}

#[test]
fn a_reversed_row_costs_two_tiles_not_three_pairs() {
    let shape = Shape::new(3, 3).unwrap();
    let start = Board::new(shape, vec![7, 8, 0, 6, 5, 4, 1, 2, 3]).unwrap();
    // Manhattan distance 14; two tiles leave the middle row, two the middle column and one the left.
    // The seven pairs would make 28, but the board needs only 26.
    let bound = ConflictProver::new(&start, &Board::blank_last(shape)).lower_bound();
    assert_eq!(bound, 14 + 2 * (2 + 2 + 1));
}

#[test]
fn proves_easy_boards_of_any_size() {
    let mut rng = Pcg64::seed_from_u64(2);
    for (rows, cols) in [(10, 10), (16, 16), (2, 16), (16, 2), (7, 13)] {
        let goal = random_goal(rows, cols, &mut rng);
        let start = wander(&goal, 20, &mut rng);
        let (length, found) = shortest(&mut ConflictProver::new(&start, &goal), u64::MAX);
        assert!(length <= 20);
        assert!(found.iter().all(|steps| replay(&start, steps) == goal));
    }
}

#[test]
fn neither_budget_nor_shards_change_the_solutions() {
    let mut rng = Pcg64::seed_from_u64(3);
    let goal = random_goal(3, 4, &mut rng);
    let start = wander(&goal, 40, &mut rng);
    let [mut whole, mut sliced] = [(); 2].map(|()| ConflictProver::new(&start, &goal));
    let (length, mut found) = shortest(&mut whole, u64::MAX);
    assert_eq!(shortest(&mut sliced, 0), (length, found.clone()));
    assert_eq!(sliced.nodes(), whole.nodes());

    sliced.begin(length, &[]);
    sliced.advance(50);
    let mut by_shard: Vec<_> = shards(&start, Metric::Single)
        .iter()
        .flat_map(|prefix| solutions(&mut sliced, length, prefix, 7))
        .collect();
    by_shard.sort();
    found.sort();
    assert_eq!(by_shard, found);
}
