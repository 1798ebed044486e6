//! Three ways to know a 4×4 board's Manhattan distance after each move: `cargo bench --bench manhattan`.
//!
//! Every form walks the same tree with the same moves, which keep the codes and the running distance up to date.

use std::hint::black_box;
use std::time::Instant;

use fewest::tiles::{Direction, PackedBoard, Sliding};

const DEPTH: u32 = 20;
const ROUNDS: usize = 5;

/// Adds up `distance` over every sequence of `depth` more moves that never steps straight back, and counts them.
fn walk(
    board: PackedBoard,
    last: Direction,
    depth: u32,
    distance: &impl Fn(&PackedBoard) -> u32,
) -> (u64, u64) {
    let (mut sum, mut boards) = (u64::from(distance(&board)), 1);
    for way in Direction::ALL.into_iter().filter(|&way| depth > 0 && way != last.opposite()) {
        if let Some(child) = board.child(way) {
            let below = walk(child, way, depth - 1, distance);
            (sum, boards) = (sum + below.0, boards + below.1);
        }
    }
    (sum, boards)
}

/// Prints the best round's time, and returns the sum of the distances.
fn measure(name: &str, start: PackedBoard, distance: impl Fn(&PackedBoard) -> u32) -> u64 {
    let (mut best, mut total) = (f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let began = Instant::now();
        let (sum, boards) = black_box(walk(black_box(start), Direction::Up, DEPTH, &distance));
        (best, total) = (best.min(began.elapsed().as_secs_f64() * 1e9 / boards as f64), sum);
    }
    println!("| {name} | {best:.1} |");
    total
}

fn main() {
    let goal = black_box(PackedBoard::SOLVED);
    let start: PackedBoard = "d96e18c230475abf".parse().expect("a board");
    // The distance of each tile from home in each cell; the blank's row stays 0.
    let mut costs = [[0; 16]; 16];
    for home in (0..16).filter(|&home| home != goal.blank()) {
        costs[goal.tile(home) as usize] =
            std::array::from_fn(|cell| goal.shape().distance(cell, home) as u32);
    }

    println!("| Form | ns for a move and its distance |\n|---|---|");
    let sums = [
        measure("plain loop", start, |board| {
            (0..16).map(|cell| costs[board.tile(cell) as usize][cell]).sum()
        }),
        measure("popcount", start, |board| board.manhattan(&goal)),
        measure("incremental", start, PackedBoard::distance),
    ];
    measure("the move alone", start, |_| 0);
    assert!(sums.iter().all(|&sum| sum == sums[0]), "the three forms disagree");
}
