//! Three ways to know a 4×4 board's Manhattan distance after a move: `cargo bench --bench manhattan`.
//!
//! Every form pays for the same moves, which keep the codes and the running distance up to date.

use std::hint::black_box;
use std::time::Instant;
use std::{array, iter};

use fewest::tiles::{PackedBoard, Sliding};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

const BOARDS: usize = 500;
const ROUNDS: usize = 2000;

/// Prints the best round's time for each child of `boards`, and returns the sum of their distances.
fn measure(name: &str, boards: &[PackedBoard], distance: impl Fn(&PackedBoard) -> u32) -> u32 {
    let children = boards.iter().flat_map(Sliding::children).count();
    let (mut best, mut sum) = (f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let began = Instant::now();
        sum = boards.iter().flat_map(Sliding::children).map(|child| distance(black_box(&child))).sum();
        best = best.min(began.elapsed().as_secs_f64());
    }
    println!("| {name} | {:.1} |", best * 1e9 / children as f64);
    sum
}

fn main() {
    let goal = black_box(PackedBoard::SOLVED);
    let mut rng = Pcg64::seed_from_u64(1);
    let walk = iter::successors(Some(goal), |board| board.children().choose(&mut rng));
    let boards: Vec<PackedBoard> = walk.step_by(101).take(BOARDS).collect();

    // The distance of each tile from home in each cell; the blank's row stays 0.
    let mut costs = [[0; 16]; 16];
    for home in (0..16).filter(|&home| home != goal.blank()) {
        costs[goal.tile(home) as usize] = array::from_fn(|cell| goal.shape().distance(cell, home) as u32);
    }
    let plain_loop = |board: &PackedBoard| (0..16).map(|cell| costs[board.tile(cell) as usize][cell]).sum();

    println!("| Form | ns for a move and its distance |\n|---|---|");
    let sums = [
        measure("plain loop", &boards, plain_loop),
        measure("popcount", &boards, |board| board.manhattan(&goal)),
        measure("incremental", &boards, PackedBoard::distance),
    ];
    assert!(sums.iter().all(|&sum| sum == sums[0]), "the three forms disagree");
}
