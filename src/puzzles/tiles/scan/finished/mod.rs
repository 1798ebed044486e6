//! Matches each tile to its place in the finished picture.

mod locate;

use std::array::from_fn;

use super::faces::Faces;
use super::grid::Grid;
use super::layout::{BLANK, Start, Tile, home_prior};
use super::light::{self, Light, Sample, TERMS};
use super::patch::{Colour, Patch, quantile};
use super::twins::first_alike;
use super::verdict::{Blank, Evidence, Verdict, weigh};
use crate::picture::{Picture, Quad, assignment};
use crate::tiles::Shape;
use locate::{Frame, Search};

/// Tiles and places are compared at this side.
const DETAIL: usize = 16;
/// And at each of these, where noise has averaged out: the side, the square of the levels that mean nothing, the weight.
const SCALES: [(usize, f32, f32); 3] = [(DETAIL, 4.0, 6.0), (4, 1.0, 3.0), (1, 1.0, 1.0)];
/// The share of a tile's steps, in energy, that blur and a slip leave between it and its place.
const BLUR: f32 = 0.05;
/// A tile that fits this much worse than the usual one is not what the place shows.
const MISMATCH: f32 = 20.0;
/// What the blank pays at most for not looking like its home.
const BLANK_MISFIT: f32 = 8.0;
/// Beyond this, [`Pair::unexplained`] means another picture.
const MOST_UNEXPLAINED: f32 = 0.25;

pub struct Matched {
    pub outline: Quad,
    pub verdict: Verdict,
}

/// None if the picture does not show these tiles. Without an `outline`, the board is sought in it.
pub fn matched(
    grid: Grid,
    faces: &Faces,
    blanks: &[Blank],
    picture: &Picture,
    outline: Option<Quad>,
) -> Option<Matched> {
    let shape = Shape::new(grid.rows, grid.cols).ok()?;
    let search = Search { picture, shape, faces: &faces.patches, shares: faces.shares };
    let frame = search.fitted(&outline.map_or_else(|| search.outlines(grid), |outline| vec![outline]));
    let pair = Pair::in_one_light(shape, faces, picture, frame);
    let fits = Fits::of(&pair);
    if pair.unexplained(&fits.homes) > MOST_UNEXPLAINED {
        return None;
    }
    let mut verdict = weigh(shape, &first_alike(&pair.tiles, pair.leeway(&fits.homes)), blanks, &fits);
    let strangers: Vec<Tile> = (0..shape.cells())
        .filter(|&place| {
            verdict.goal[place] != BLANK && fits.fits[usize::from(verdict.goal[place])][place] < -MISMATCH
        })
        .map(|place| verdict.goal[place])
        .collect();
    // One alone has no other place to go.
    if strangers.len() > 1 {
        let is_doubtful =
            |cell: &usize| verdict.doubtful.contains(cell) || strangers.contains(&verdict.start.tiles[*cell]);
        verdict.doubtful = (0..shape.cells()).filter(is_doubtful).collect();
    }
    Some(Matched { outline: frame.outline, verdict })
}

/// The start's tiles and the finished picture's places.
struct Pair {
    tiles: Vec<Patch>,
    places: Vec<Patch>,
}

impl Pair {
    fn in_one_light(shape: Shape, faces: &Faces, picture: &Picture, frame: Frame) -> Pair {
        const ROUNDS: usize = 3;
        let tiles = faces.patches.iter().map(|face| face.shrunk(DETAIL)).collect();
        let places =
            frame.places(picture, shape, 2 * DETAIL).iter().map(|place| place.shrunk(DETAIL)).collect();
        let mut pair = Pair { tiles, places };
        for _ in 0..ROUNDS {
            let homes = Fits::of(&pair).homes;
            pair.even_light(shape, &homes);
            pair.match_colours(&homes);
        }
        pair
    }

    /// Each block of each tile: its cell, its place, where it is in them, and its colour in both.
    fn blocks(&self, homes: &[usize]) -> Vec<(usize, usize, [f32; 2], Colour, Colour)> {
        const SIDE: usize = 4;
        let blocks = homes.iter().enumerate().flat_map(|(cell, &home)| {
            let (tile, place) = (self.tiles[cell].shrunk(SIDE), self.places[home].shrunk(SIDE));
            (0..SIDE * SIDE).map(move |block| {
                let point = [block % SIDE, block / SIDE].map(|line| (line as f32 + 0.5) / SIDE as f32);
                (cell, home, point, tile.colours[block], place.colours[block])
            })
        });
        blocks.collect()
    }

    fn even_light(&mut self, shape: Shape, homes: &[usize]) {
        let sample = |(cell, home, point, [seen, ..], [shown, ..]): (_, _, _, Colour, Colour)| {
            let (seen, shown) = (seen.max(0.0) + 4.0, shown.max(0.0) + 4.0);
            // The last three take up a difference in exposure, which is not the light's.
            let level = (shown / 100.0).ln();
            let terms = [
                &light::terms(shape, cell, point)[..],
                &light::terms(shape, home, point),
                &[3.0, 3.0 * level, level * level],
            ]
            .concat();
            Sample { terms: from_fn(|term| terms[term]), value: (seen / shown).ln(), spread: 3.0 / seen }
        };
        let samples: Vec<Sample<{ 2 * TERMS + 3 }>> = self.blocks(homes).into_iter().map(sample).collect();
        let weights = light::fitted(&samples, 0.05);
        self.tiles = Light(from_fn(|term| weights[term])).evened(shape, &self.tiles);
        self.places = Light(from_fn(|term| -weights[TERMS + term])).evened(shape, &self.places);
    }

    /// Gives the places the exposure, contrast and tint of the tiles.
    fn match_colours(&mut self, homes: &[usize]) {
        let terms = |[brightness, redness, blueness]: Colour| {
            [128.0, brightness, redness, blueness, brightness * brightness / 256.0]
        };
        let blocks = self.blocks(homes);
        let changes: [_; 3] = from_fn(|channel| {
            let sample = |&(.., seen, shown): &(_, _, _, Colour, Colour)| Sample {
                terms: terms(shown),
                value: seen[channel] - shown[channel],
                spread: 3.0,
            };
            light::fitted(&blocks.iter().map(sample).collect::<Vec<_>>(), 0.2)
        });
        for colour in self.places.iter_mut().flat_map(|place| &mut place.colours) {
            *colour = from_fn(|channel| colour[channel] + light::dot(&changes[channel], &terms(*colour)));
        }
    }

    /// In levels: by how much the light may still set two tiles apart.
    fn leeway(&self, homes: &[usize]) -> f32 {
        let misses = self
            .tiles
            .iter()
            .zip(homes)
            .map(|(tile, &home)| tile.shrunk(1).distance(&self.places[home].shrunk(1)));
        (2.0 * quantile(misses, 0.5).sqrt()).min(4.0)
    }

    /// How far the usual tile is from its place, as a share of how far it is from the others.
    fn unexplained(&self, homes: &[usize]) -> f32 {
        let small = |patches: &[Patch]| patches.iter().map(|patch| patch.shrunk(8)).collect::<Vec<_>>();
        let (tiles, places) = (small(&self.tiles), small(&self.places));
        let shares = tiles.iter().zip(homes).map(|(tile, &home)| {
            let usual = quantile(places.iter().map(|place| tile.distance(place)), 0.5);
            tile.distance(&places[home]) / (usual + 30.0)
        });
        quantile(shares, 0.6)
    }
}

/// For each cell and place, the odds that the tile is the one shown there. The usual match has 0.
struct Fits {
    fits: Vec<Vec<f32>>,
    /// The best place for each cell, taking the blank for a tile.
    homes: Vec<usize>,
}

impl Fits {
    fn of(pair: &Pair) -> Fits {
        let cells = pair.tiles.len();
        let mut costs = vec![vec![0.0; cells]; cells];
        for (side, faint, weight) in SCALES {
            let places: Vec<Patch> = pair.places.iter().map(|place| place.shrunk(side)).collect();
            for (tile, costs) in pair.tiles.iter().zip(&mut costs) {
                let steps = tile.steps().sum::<f32>() / (2 * DETAIL * DETAIL) as f32;
                let expected = faint + BLUR * steps * side as f32 / DETAIL as f32;
                let tile = tile.shrunk(side);
                for (place, cost) in places.iter().zip(costs) {
                    *cost += weight * (1.0 + tile.distance(place) / expected).ln();
                }
            }
        }
        let homes = assignment::cheapest(&costs);
        let usual = quantile(costs.iter().zip(&homes).map(|(costs, &home)| costs[home]), 0.5);
        Fits {
            fits: costs.iter().map(|costs| costs.iter().map(|cost| usual - cost).collect()).collect(),
            homes,
        }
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
