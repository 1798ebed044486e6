//! One way to read a board, and how likely such a board is before its picture is looked at.
//!
//! Every score is a natural logarithm of odds, so that scores add up.

use crate::tiles::{Board, Shape};

/// A tile is named by the first cell that shows one like it.
pub type Tile = u16;
pub const BLANK: Tile = Tile::MAX;

/// The blank's home is the last cell on most boards, and another corner on most others.
const HOME_IN_CORNER: f32 = -3.5;
const HOME_ELSEWHERE: f32 = -6.0;
/// Boards that cannot be solved are rare, but a toy can be put together wrongly.
const UNSOLVABLE: f32 = -6.0;
/// The share of boards that are in order, and that have any one other number of tiles out of place.
const IN_ORDER: f32 = 0.05;
const PARTLY_IN_ORDER: f32 = 0.002;

/// The tiles as they lie, once a cell is taken for the blank.
pub struct Start {
    pub shape: Shape,
    pub blank: usize,
    pub tiles: Vec<Tile>,
    /// The logarithm of the number of different orders of `n` tiles, for each `n`.
    orders: Vec<f32>,
}

impl Start {
    pub fn new(shape: Shape, first_alike: &[usize], blank: usize) -> Start {
        let mut tiles: Vec<Tile> = first_alike.iter().map(|&first| first as Tile).collect();
        tiles[blank] = BLANK;
        let twins_before = |cell: usize| tiles[..cell].iter().filter(|&&tile| tile == tiles[cell]).count();
        let mut orders = vec![0.0];
        for cell in 0..tiles.len() {
            orders.push(orders[cell] + ((cell + 1) as f32 / (twins_before(cell) + 1) as f32).ln());
        }
        Start { shape, blank, tiles, orders }
    }

    /// The logarithm of the number of goals.
    pub fn goals(&self) -> f32 {
        self.orders[self.tiles.len()]
    }

    /// All but [`Start::reach`], which one swap turns over.
    pub fn prior(&self, goal: &[Tile]) -> f32 {
        let in_place = self.tiles.iter().zip(goal).filter(|(tile, wanted)| tile == wanted).count();
        let share = if in_place == goal.len() { IN_ORDER } else { PARTLY_IN_ORDER };
        // Few boards are nearly in order, so each of them is likelier than any one shuffle.
        (share.ln() + self.orders[in_place]).max(0.0) + home_prior(self.shape, home(goal))
    }

    pub fn reach(&self, goal: &[Tile]) -> f32 {
        // With twins these are no boards, and either parity is within reach.
        let boards = self.numbered(goal).map(|tiles| Board::new(self.shape, tiles));
        match boards {
            [Ok(start), Ok(goal)] if !start.can_reach(&goal) => UNSOLVABLE,
            _ => 0.0,
        }
    }

    /// The start and the goal, with tiles numbered from 1 as they first appear in the goal.
    pub fn numbered(&self, goal: &[Tile]) -> [Vec<u8>; 2] {
        let (mut numbers, mut last) = (vec![0; goal.len()], 0);
        for &tile in goal.iter().filter(|&&tile| tile != BLANK) {
            if numbers[usize::from(tile)] == 0 {
                last += 1;
                numbers[usize::from(tile)] = last;
            }
        }
        let number = |&tile: &Tile| numbers.get(usize::from(tile)).copied().unwrap_or(0);
        [&self.tiles[..], goal].map(|tiles| tiles.iter().map(number).collect())
    }
}

pub fn home(goal: &[Tile]) -> usize {
    goal.iter().rposition(|&tile| tile == BLANK).expect("a goal has a blank")
}

pub fn home_prior(shape: Shape, home: usize) -> f32 {
    let (row, col) = shape.place(home);
    if home == shape.cells() - 1 {
        0.0
    } else if row % (shape.rows() - 1) == 0 && col % (shape.cols() - 1) == 0 {
        HOME_IN_CORNER
    } else {
        HOME_ELSEWHERE
    }
}
