//! Brings two pictures of the same tiles into one light.

use std::array::from_fn;

use super::fits::{DETAIL, Fits};
use super::locate::Frame;
use crate::picture::{Picture, dot};
use crate::tiles::Shape;
use crate::tiles::scan::faces::Faces;
use crate::tiles::scan::light::{self, Light, Sample, TERMS};
use crate::tiles::scan::patch::{Colour, Patch, quantile};

/// The start's tiles and the finished picture's places.
pub struct Pair {
    pub tiles: Vec<Patch>,
    pub places: Vec<Patch>,
}

impl Pair {
    pub fn in_one_light(shape: Shape, faces: &Faces, picture: &Picture, frame: Frame) -> Pair {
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
            *colour = from_fn(|channel| colour[channel] + dot(&changes[channel], &terms(*colour)));
        }
    }

    /// In levels: by how much the light may still set two tiles apart.
    pub fn leeway(&self, homes: &[usize]) -> f32 {
        let misses = self
            .tiles
            .iter()
            .zip(homes)
            .map(|(tile, &home)| tile.shrunk(1).distance(&self.places[home].shrunk(1)));
        (2.0 * quantile(misses, 0.5).sqrt()).min(4.0)
    }

    /// How far each tile is from its place, as a share of how far it is from the usual other one.
    pub fn unexplained(&self, homes: &[usize]) -> Vec<f32> {
        /// The energy of noise, so that a plain picture divides by something.
        const FAINT: f32 = 30.0;
        let [tiles, places] = [&self.tiles, &self.places].map(|all| Patch::all_shrunk(all, DETAIL / 2));
        let shares = tiles.iter().zip(homes).map(|(tile, &home)| {
            let usual = quantile(places.iter().map(|place| tile.distance(place)), 0.5);
            tile.distance(&places[home]) / (usual + FAINT)
        });
        shares.collect()
    }
}
