//! The puzzles that the score is fitted on.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::quick::weights::BANDS;
use crate::tiles::{Board, Direction, Shape};

/// The squares of each band, repeated to make them likelier.
const SQUARES: [&[usize]; 4] =
    [&[4, 5, 5, 5, 6, 6, 6], &[7, 7, 7, 8], &[9, 10, 10, 11], &[12, 13, 14, 15, 16]];

/// A start and a goal. Most are what people play: a square whose blank ends in a corner.
pub fn puzzle(band: usize, rng: &mut impl Rng) -> [Board; 2] {
    let side = *SQUARES[band].choose(rng).expect("a band has squares");
    let shape = if rng.random_bool(0.8) { shape(side, side) } else { rectangle(band, rng) };
    let solved = Board::blank_last(shape);
    let mixed = if rng.random_bool(0.3) {
        slid(&solved, rng)
    } else {
        let mut boards = std::iter::repeat_with(|| shuffled(shape, rng));
        boards.find(|board| board.can_reach(&solved)).expect("half of all boards can")
    };
    // Some workers search from the goal. That also teaches goals with the blank anywhere.
    if rng.random_bool(0.4) { [solved, mixed] } else { [mixed, solved] }
}

/// Mixed as a real puzzle is, by sliding, and seldom thoroughly.
fn slid(solved: &Board, rng: &mut impl Rng) -> Board {
    let mut board = solved.clone();
    for _ in 0..rng.random_range(20..150 * solved.shape().cells()) {
        board.step(Direction::ALL[rng.random_range(0..4)]);
    }
    board
}

fn rectangle(band: usize, rng: &mut impl Rng) -> Shape {
    let mut side = || rng.random_range(2..=Shape::MAX_SIDE);
    let is_in_band =
        |it: &Shape| it.cells() >= 12 && BANDS.partition_point(|&most| most < it.cells()) == band;
    std::iter::repeat_with(|| shape(side(), side())).find(is_in_band).expect("a band has shapes")
}

fn shape(rows: usize, cols: usize) -> Shape {
    Shape::new(rows, cols).expect("the sides are within the limits")
}

fn shuffled(shape: Shape, rng: &mut impl Rng) -> Board {
    let mut tiles = Board::blank_last(shape).tiles().to_vec();
    tiles.shuffle(rng);
    Board::new(shape, tiles).expect("the tiles are a board's")
}
