//! How well each tile matches each place.

use super::pair::Pair;
use crate::picture::assignment;
use crate::tiles::scan::layout::{BLANK, Start, Tile, home_prior};
use crate::tiles::scan::patch::{Patch, quantile};
use crate::tiles::scan::verdict::Evidence;

/// Tiles and places are compared at this side.
pub const DETAIL: usize = 16;
/// And at each of these, where noise has averaged out: the side, the square of the levels that mean nothing, the weight.
const SCALES: [(usize, f32, f32); 3] = [(DETAIL, 4.0, 6.0), (4, 1.0, 3.0), (1, 1.0, 1.0)];
/// The share of a tile's steps, in energy, that blur and a slip leave between it and its place.
const BLUR: f32 = 0.05;
/// How many times the usual distance of a tile from its place is taken for chance.
const LENIENCE: f32 = 1.0;
/// What the blank pays at most for not looking like its home.
const BLANK_MISFIT: f32 = 8.0;

/// A row for each cell, and a column for each place.
type Table = Vec<Vec<f32>>;

/// For each cell and place, the odds that the tile is the one shown there. The usual match has 0.
pub struct Fits {
    pub fits: Table,
    /// The best place for each cell, taking the blank for a tile.
    pub homes: Vec<usize>,
    /// What those places cost on average, without the worst. Less is a better frame.
    pub cost: f32,
}

impl Fits {
    pub fn of(pair: &Pair) -> Fits {
        let cells = pair.tiles.len();
        let distances: [Table; SCALES.len()] = SCALES.map(|(side, ..)| {
            let [tiles, places] = [&pair.tiles, &pair.places].map(|all| Patch::all_shrunk(all, side));
            tiles.iter().map(|tile| places.iter().map(|place| tile.distance(place)).collect()).collect()
        });
        let costs = |allowances: [f32; SCALES.len()]| -> Table {
            let row = |cell: usize| {
                let steps = pair.tiles[cell].steps().sum::<f32>() / (2 * DETAIL * DETAIL) as f32;
                let cost = |scale: usize, place: usize| {
                    let (side, faint, weight) = SCALES[scale];
                    let expected = faint + allowances[scale] + BLUR * steps * side as f32 / DETAIL as f32;
                    weight * (distances[scale][cell][place] / expected).ln_1p()
                };
                (0..cells).map(|place| (0..SCALES.len()).map(|scale| cost(scale, place)).sum()).collect()
            };
            (0..cells).map(row).collect()
        };
        let strict = costs([0.0; SCALES.len()]);
        let homes = assignment::cheapest(&strict);
        let at_homes =
            |table: &Table| -> Vec<f32> { table.iter().zip(&homes).map(|(row, &home)| row[home]).collect() };
        let usual = |table: &Table| quantile(at_homes(table), 0.5);
        let most = usual(&strict) + BLANK_MISFIT;
        let cost = at_homes(&strict).into_iter().map(|cost| cost.min(most)).sum::<f32>() / cells as f32;

        // Differences such as true matches show here tell little.
        let lenient = costs(distances.each_ref().map(|table| LENIENCE * usual(table)));
        let par = usual(&lenient);
        let fits = lenient.iter().map(|costs| costs.iter().map(|cost| par - cost).collect()).collect();
        Fits { fits, homes, cost }
    }

    /// The blank's home shows a blank too, or a part of the picture that is on no tile.
    fn at(&self, start: &Start, tile: Tile, place: usize) -> f32 {
        match tile {
            BLANK => self.fits[start.blank][place].max(-BLANK_MISFIT),
            _ => self.fits[usize::from(tile)][place],
        }
    }
}

impl Evidence for Fits {
    fn fit(&self, start: &Start, goal: &[Tile]) -> f32 {
        goal.iter().enumerate().map(|(place, &tile)| self.at(start, tile, place)).sum()
    }

    fn chance(&self, start: &Start) -> f32 {
        let cells = start.tiles.len();
        start.tiles.iter().map(|&tile| self.fit(start, &vec![tile; cells])).sum::<f32>() / cells as f32
    }

    fn guesses(&self, start: &Start) -> Vec<Vec<Tile>> {
        let cost = |tile, place| {
            -self.at(start, tile, place) - if tile == BLANK { home_prior(start.shape, place) } else { 0.0 }
        };
        let costs = |place| start.tiles.iter().map(|&tile| cost(tile, place)).collect();
        let cells = assignment::cheapest(&(0..start.tiles.len()).map(costs).collect::<Vec<_>>());
        vec![cells.into_iter().map(|cell| start.tiles[cell]).collect()]
    }
}
