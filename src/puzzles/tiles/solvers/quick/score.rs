//! How promising a board looks to the beam: lower is better. It is a guess, never a bound.
//!
//! Tiles are named by their homes, the cells they have in the goal.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::lines::finishing_order;
use super::weights::Weights;
use crate::tiles::{Direction, Shape};

/// Prices are whole numbers of this part of a step.
const UNIT: f32 = 32.0;
const RENT_SCALE: i32 = 1024;

/// What the beam knows of a board besides its tiles.
#[derive(Clone, Copy)]
pub struct Summary {
    pub hash: u64,
    pub score: i32,
    pub manhattan: u16,
    pub blank: u8,
    /// The first tile in the finishing order that is not home, and its cell.
    wanted: u8,
    wanted_cell: u8,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    row: u8,
    col: u8,
    /// Its place in the finishing order.
    rank: u8,
    /// The price of a conflict, for the tile that belongs here.
    conflict: i32,
    /// The price of that tile being the wanted one.
    backlog: i32,
    /// What the blank pays here for each step of Manhattan distance left, in parts of [`RENT_SCALE`].
    rent: i32,
    /// Random numbers for the cell and for its tile. A hash is the sum of their products over a board.
    key: u64,
    name: u64,
}

pub struct Scorer {
    shape: Shape,
    goal_blank: u8,
    cells: Box<[Cell; 256]>,
    order: Vec<u8>,
    /// The price of each tile in each cell.
    prices: Vec<i32>,
    fetch: i32,
    deliver: i32,
}

impl Scorer {
    pub fn new(shape: Shape, goal_blank: usize, rows_first: bool) -> Scorer {
        let weights = Weights::for_shape(shape);
        let order = finishing_order(shape, goal_blank, rows_first);
        let gaps = |a: usize, b: usize| {
            let (a, b) = (shape.place(a), shape.place(b));
            (a.0.abs_diff(b.0) as f32, a.1.abs_diff(b.1) as f32)
        };
        let remoteness = |cell| {
            let (down, across) = gaps(cell, goal_blank);
            down.max(across) + 0.2 * down.min(across)
        };
        let furthest = (0..shape.cells()).map(remoteness).fold(0.0, f32::max);

        let mut cells = Box::new([Cell::default(); 256]);
        let mut prices = vec![0; shape.cells() * shape.cells()];
        let mut rng = Pcg64Mcg::seed_from_u64(0);
        let mut backlog = 0.0;
        for (rank, &home) in order.iter().enumerate().rev() {
            let home = home as usize;
            // (1 + x/4)⁴ stands in for eˣ, which does not round alike on every platform.
            let growth = 1.0 + weights.slope * remoteness(home) / furthest / 4.0;
            let unit = UNIT * (growth * growth) * (growth * growth);
            backlog += unit * weights.backlog;
            let (row, col) = shape.place(home);
            cells[home] = Cell {
                row: row as u8,
                col: col as u8,
                rank: rank as u8,
                conflict: (unit * weights.conflict / 2.0) as i32,
                backlog: backlog as i32,
                rent: 0,
                key: rng.next_u64(),
                name: rng.next_u64(),
            };
            for cell in (0..shape.cells()).filter(|&cell| cell != home) {
                let (down, across) = gaps(cell, home);
                let steps =
                    down + across - weights.last_step + weights.squared * (down * down + across * across);
                prices[home * shape.cells() + cell] = (unit * steps) as i32;
            }
        }
        set_rents(&mut cells[..shape.cells()], shape, &prices, weights.rent);
        let (fetch, deliver) = ((UNIT * weights.fetch) as i32, (UNIT * weights.deliver) as i32);
        Scorer { shape, goal_blank: goal_blank as u8, cells, order, prices, fetch, deliver }
    }

    /// Scores are only ever compared, so the start's is 0.
    pub fn start(&self, tiles: &[u8]) -> Summary {
        let away = |(cell, &tile): (usize, &u8)| {
            if tile == self.goal_blank { 0 } else { self.distance(cell as u8, tile) as u16 }
        };
        let (wanted, wanted_cell) = self.first_away(tiles, 0);
        let manhattan = tiles.iter().enumerate().map(away).sum();
        Summary { hash: 0, score: 0, manhattan, blank: cell_of(tiles, self.goal_blank), wanted, wanted_cell }
    }

    /// Slides the tile in `from` into the blank, which goes `way`, and brings the summary up to date.
    #[inline(always)]
    pub fn step(&self, summary: &mut Summary, tiles: &mut [u8], way: Direction, from: u8) {
        let to = summary.blank;
        let tile = tiles[from as usize];
        tiles[to as usize] = tile;
        tiles[from as usize] = self.goal_blank;
        summary.score -= self.steering(summary);
        summary.blank = from;

        let [home, old, new] = [tile, from, to].map(|cell| &self.cells[cell as usize]);
        let prices = &self.prices[tile as usize * self.shape.cells()..];
        summary.score += prices[to as usize] - prices[from as usize];
        summary.hash = summary.hash.wrapping_add(new.key.wrapping_sub(old.key).wrapping_mul(home.name));
        let vertical = matches!(way, Direction::Up | Direction::Down);
        let line = |cell: &Cell| if vertical { cell.row } else { cell.col };
        let (was, is) = (line(old).abs_diff(line(home)), line(new).abs_diff(line(home)));
        summary.manhattan = summary.manhattan + u16::from(is) - u16::from(was);
        if was == 0 {
            summary.score -= self.conflicts(tiles, tile, old, vertical);
        } else if is == 0 {
            summary.score += self.conflicts(tiles, tile, new, vertical);
        }

        if home.rank <= self.cells[summary.wanted as usize].rank {
            (summary.wanted, summary.wanted_cell) =
                if to == tile { self.first_away(tiles, home.rank) } else { (tile, to) };
        }
        summary.score += self.steering(summary);
    }

    /// The part of the score that steers the blank: out of corners, and to the first unfinished cell.
    fn steering(&self, summary: &Summary) -> i32 {
        self.cells[summary.wanted as usize].backlog
            + self.cells[summary.blank as usize].rent * i32::from(summary.manhattan) / RENT_SCALE
            + self.fetch * self.distance(summary.blank, summary.wanted_cell)
            + self.deliver * self.distance(summary.blank, summary.wanted)
    }

    /// The price of the tiles that `tile`, at `at` in its home row or column, would have to pass there.
    #[inline(always)]
    fn conflicts(&self, tiles: &[u8], tile: u8, at: &Cell, in_row: bool) -> i32 {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let (first, stride, len) =
            if in_row { (at.row as usize * cols, 1, cols) } else { (at.col as usize, cols, rows) };
        let split = |cell: &Cell| if in_row { (cell.row, cell.col) } else { (cell.col, cell.row) };
        let (line, place) = split(at);
        let mine = self.cells[tile as usize].conflict;
        let mut price = 0;
        for index in 0..len {
            let other = tiles[first + index * stride];
            let home = &self.cells[other as usize];
            let crossed = (index < place as usize) != (other < tile);
            let counts =
                (split(home).0 == line) & crossed & (index != place as usize) & (other != self.goal_blank);
            price += i32::from(counts) * (mine + home.conflict);
        }
        price
    }

    fn first_away(&self, tiles: &[u8], rank: u8) -> (u8, u8) {
        let away = self.order[rank as usize..].iter().find(|&&home| tiles[home as usize] != home);
        let tile = away.copied().unwrap_or(self.goal_blank);
        (tile, cell_of(tiles, tile))
    }

    fn distance(&self, a: u8, b: u8) -> i32 {
        let (a, b) = (&self.cells[a as usize], &self.cells[b as usize]);
        i32::from(a.row.abs_diff(b.row) + a.col.abs_diff(b.col))
    }
}

fn set_rents(cells: &mut [Cell], shape: Shape, prices: &[i32], share: f32) {
    let mean_price =
        |cell: usize| prices[cell..].iter().step_by(shape.cells()).sum::<i32>() / shape.cells() as i32;
    let cheapest = (0..shape.cells()).map(mean_price).min().unwrap_or(0);
    // Two random places on a line of n are about n/3 apart.
    let shuffled_manhattan = (shape.cells() * (shape.rows() + shape.cols())) as f32 / 3.0;
    for (index, cell) in cells.iter_mut().enumerate() {
        let rent = share * (mean_price(index) - cheapest) as f32;
        cell.rent = (rent * RENT_SCALE as f32 / shuffled_manhattan) as i32;
    }
}

fn cell_of(tiles: &[u8], tile: u8) -> u8 {
    tiles.iter().position(|&other| other == tile).expect("a board has every tile") as u8
}
