//! How each colour looks to this camera, and how each face was lit.
//!
//! ```text
//! a sticker's shade = the look of its colour + the cast of its face + noise
//! ```
//!
//! None of this depends on where a face lies on the cube, or which way up it was seen.

use std::array;

use super::colour::{NOISE, Shade, TYPICAL, clipped, cost, mean, minus, named, plus, shade, squared};
use super::grid::{CENTRE, Grid};
use crate::cube::Face;
use crate::picture::assignment::cheapest;

/// Six faces as they were seen. One that was not seen is empty.
pub(super) type Shades = [Grid<Shade>; 6];
/// The colour of each of those stickers.
pub(super) type Colours = [Grid<Face>; 6];
/// How unlikely each colour is for each of them.
pub(super) type Costs = [[[f32; 6]; 9]; 6];

/// How far a face's cast is from none, and a colour's look from the typical one. Without these a face of one colour
/// could be any.
const CAST_SPREAD: Shade = [0.7, 0.14, 0.1];
const LOOK_SPREAD: Shade = [0.4, 0.25, 0.25];
/// The most that a centre's look counts against white, which bears the logo.
const LOGO: f32 = 3.0;
/// Learning begins with this much more noise allowed, and ends with none.
const COOLING: [f32; 8] = [3.0, 2.5, 2.0, 1.5, 1.0, 1.0, 1.0, 1.0];
/// Nearly every scan settles in three.
const MOST_ROUNDS: usize = 6;

#[derive(Clone)]
pub(super) struct Lighting {
    shades: Shades,
    /// By colour: the looks to expect, and those learnt.
    typical: [Shade; 6],
    looks: [Shade; 6],
    /// By face.
    casts: [Shade; 6],
    /// What it was learnt from.
    pub colours: Colours,
}

impl Lighting {
    /// The best reading with equally many stickers of each colour, sought from the typical looks.
    pub fn of(shades: &Shades) -> Lighting {
        Lighting::typical(shades).balanced()
    }

    /// Readings from more starts: any one face may have had a light of its own, and the centres show each colour.
    pub fn from_several_starts(shades: &Shades) -> Vec<Lighting> {
        let typical = Lighting::typical(shades);
        let mut starts = vec![typical.clone()];
        for (face, warmth) in (0..6).flat_map(|face| [(face, -2.0), (face, 2.0)]) {
            let mut start = typical.clone();
            start.casts[face][1] = warmth * CAST_SPREAD[1];
            starts.push(start);
        }
        if let Some(centres) = shades.iter().map(|face| face[CENTRE]).collect::<Option<Vec<_>>>() {
            let mut start = Lighting { looks: array::from_fn(|face| centres[face]), ..typical };
            start.rename();
            starts.push(start);
        }
        starts.into_iter().map(Lighting::balanced).collect()
    }

    /// A cube has as much of each colour, so the mean of its shades tells the lamp, and their spread the contrast.
    fn typical(shades: &Shades) -> Lighting {
        let spread = |shades: &[Shade]| {
            let middle = mean(shades);
            let hue = |&shade: &Shade| squared(minus(shade, middle), [f32::INFINITY, 1.0, 1.0]);
            (middle, (shades.iter().map(hue).sum::<f32>() / shades.len() as f32).sqrt())
        };
        let plastics = TYPICAL.map(shade);
        let seen: Vec<Shade> = shades.as_flattened().iter().flatten().copied().collect();
        let ((lamp, contrast), (neutral, usual)) = (spread(&seen), spread(&plastics));
        let typical = plastics.map(|look| plus(lamp, minus(look, neutral).map(|by| by * contrast / usual)));
        Lighting { shades: *shades, typical, looks: typical, casts: [[0.0; 3]; 6], colours: [[None; 9]; 6] }
    }

    /// Gives out the colours and learns from them, in turn.
    fn balanced(mut self) -> Lighting {
        for round in 0..MOST_ROUNDS {
            let colours = self.shared_out(if round == 0 { COOLING[0] } else { 1.0 });
            if colours == self.colours {
                break;
            }
            self = self.learnt(colours);
            self.rename();
        }
        self
    }

    /// The cheapest colours with four of each on the corners, four on the edges and one on a centre.
    fn shared_out(&self, heat: f32) -> Colours {
        let costs = self.heated_costs(heat);
        let mut colours = [[None; 9]; 6];
        for places in [&[0, 2, 6, 8][..], &[1, 3, 5, 7], &[CENTRE]] {
            let stickers = (0..6).flat_map(|face| places.iter().map(move |&place| (face, place)));
            let seen: Vec<_> = stickers.filter(|&(face, place)| self.shades[face][place].is_some()).collect();
            let rows: Vec<_> =
                seen.iter().map(|&(face, place)| costs[face][place].repeat(places.len())).collect();
            for (&(face, place), column) in seen.iter().zip(cheapest(&rows)) {
                colours[face][place] = Some(Face::ALL[column % 6]);
            }
        }
        colours
    }

    fn rename(&mut self) {
        let (names, looks) = (named(self.looks), self.looks);
        (0..6).for_each(|look| self.looks[names[look] as usize] = looks[look]);
        self.colours = self.colours.map(|face| face.map(|colour| Some(names[colour? as usize])));
    }

    /// The likeliest casts and looks if the stickers have these colours, by reweighted least squares.
    pub fn learnt(&self, colours: Colours) -> Lighting {
        let mut lighting = Lighting { colours, ..self.clone() };
        for heat in COOLING {
            let noise = NOISE.map(|noise| noise * heat);
            for face in 0..6 {
                let errors = lighting.errors(|on, _| on == face);
                lighting.casts[face] = improved(lighting.casts[face], [0.0; 3], CAST_SPREAD, errors, noise);
            }
            for (look, typical) in self.typical.into_iter().enumerate() {
                let errors = lighting.errors(|_, colour| colour == look);
                lighting.looks[look] = improved(lighting.looks[look], typical, LOOK_SPREAD, errors, noise);
            }
        }
        lighting
    }

    /// Of the stickers that are `wanted` by their face and colour.
    fn errors(&self, wanted: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = Shade> {
        (0..54).filter_map(move |sticker| {
            let (face, place) = (sticker / 9, sticker % 9);
            let colour = self.colours[face][place].map(|colour| colour as usize);
            let expected = self.expected(face, colour.filter(|&colour| wanted(face, colour))?);
            Some(minus(self.shades[face][place]?, expected))
        })
    }

    fn expected(&self, face: usize, colour: usize) -> Shade {
        clipped(plus(self.looks[colour], self.casts[face]))
    }

    pub fn costs(&self) -> Costs {
        self.heated_costs(1.0)
    }

    fn heated_costs(&self, heat: f32) -> Costs {
        let noise = NOISE.map(|noise| noise * heat);
        array::from_fn(|face| {
            let expected: [Shade; 6] = array::from_fn(|colour| self.expected(face, colour));
            let of_sticker = |shade| expected.map(|expected| cost(minus(shade, expected), noise));
            let mut costs = self.shades[face].map(|shade| shade.map_or([0.0; 6], of_sticker));
            let white = costs[CENTRE][Face::U as usize];
            let least = costs[CENTRE].into_iter().fold(white, f32::min);
            costs[CENTRE][Face::U as usize] = white.min(least + LOGO);
            costs
        })
    }

    /// How unlikely the whole reading is.
    pub fn misfit(&self) -> f32 {
        let (costs, colours) = (self.costs(), self.colours.as_flattened());
        let stickers = costs.as_flattened().iter().zip(colours);
        let unusual = |at: usize| {
            squared(self.casts[at], CAST_SPREAD)
                + squared(minus(self.looks[at], self.typical[at]), LOOK_SPREAD)
        };
        stickers.filter_map(|(costs, &colour)| Some(costs[colour? as usize])).sum::<f32>()
            + (0..6).map(unusual).sum::<f32>() / 2.0
    }
}

/// Moves `value` to where the `errors` that it leaves, and what was `expected` of it, pull equally.
fn improved(
    value: Shade,
    expected: Shade,
    spread: Shade,
    errors: impl Iterator<Item = Shade>,
    noise: Shade,
) -> Shade {
    let (mut weight, mut pull) = (0.0, [0.0; 3]);
    for error in errors {
        // The slope of `cost`.
        let trust = 2.0 / (1.0 + squared(error, noise) / 3.0);
        (weight, pull) = (weight + trust, plus(pull, error.map(|error| trust * error)));
    }
    array::from_fn(|axis| {
        let prior = (noise[axis] / spread[axis]).powi(2);
        value[axis] + (pull[axis] + prior * (expected[axis] - value[axis])) / (weight + prior)
    })
}
