//! From 54 colours as a camera saw them to a cube.
//!
//! No colour is judged alone: under a warm lamp, white is yellower than yellow is in daylight. Two steps take
//! turns, starting from the six centres. [`lighting`] learns how each colour looks and how each face was lit,
//! given the stickers; [`pieces`] finds the legal cube that fits those looks best, which has nine of each colour.
//!
//! Some legal cube always fits best, even to pictures of something else. So where the pictures plainly
//! contradict it, other explanations are tried: faces seen sideways, a cube put together wrongly, or none.

pub(crate) mod find;
mod lighting;
mod pieces;
#[cfg(test)]
mod tests;

use std::array;

use serde::Serialize;

use super::{Face, Stickers};
use crate::family::Fault;
use crate::message::messages;
use lighting::Lighting;
use pieces::Pieces;

messages! { "cube.scan":
    miscount() = "A scan needs the red, green and blue of 54 stickers.";
}

/// Red, green and blue, as in a picture.
pub(crate) type Rgb = [u8; 3];

/// The colour of each sticker.
type Colours = [Face; 54];

/// How unlikely each colour is for each sticker, as a negative log-likelihood.
type Costs = [[f32; 6]; 54];

/// A sticker is doubtful unless its colour beats every other by this much.
const SURE: f32 = 1.0;
/// A sticker contradicts its colour if another beats it by this much.
const PLAIN: f32 = 2.5;
/// Glare or a finger explains this many contradictions.
const MOST_OVERRULED: usize = 3;
/// Nearly every scan settles in three.
const MOST_ROUNDS: usize = 8;

/// What six pictures show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Scan {
    /// A legal cube, unless the pictures plainly show something else.
    #[cfg_attr(test, ts(type = "string"))]
    pub stickers: Stickers,
    /// The stickers to compare with the real cube.
    pub doubtful: Vec<usize>,
    /// The colours of the centres of U, R, F, D, L and B: white, red, orange, yellow, green and blue in some order.
    pub colours: [&'static str; 6],
    /// The clockwise quarter turns that each face's picture needed.
    pub turned: [u8; 6],
}

/// As [`scan`], from three bytes a sticker.
pub(crate) fn scan_bytes(rgb: &[u8]) -> Result<Scan, Fault> {
    let seen = bytemuck::try_cast_slice(rgb).ok().and_then(|colours| colours.try_into().ok());
    seen.map(scan).ok_or_else(|| Fault::invalid(miscount()))
}

/// Reads a cube from its stickers' colours, in URFDLB order.
fn scan(seen: &[Rgb; 54]) -> Scan {
    let as_held = Fit::new(seen, [0; 6], Pieces::Legal);
    if as_held.contradictions().count() <= 1 {
        return as_held.into_scan();
    }
    let turned = Fit::new(seen, pieces::likeliest_turns(&as_held.costs), Pieces::Legal);
    let misassembled = Fit::new(seen, [0; 6], Pieces::Real);
    // Each has more ways to fit by chance than a legal cube as held, so it must explain two stickers more.
    let mut best = as_held;
    for other in [misassembled, turned] {
        if other.contradictions().count() + 2 <= best.contradictions().count() {
            best = other;
        }
    }
    let contradictions: Vec<usize> = best.contradictions().collect();
    if contradictions.len() > MOST_OVERRULED {
        for sticker in contradictions {
            best.colours[sticker] = best.rival(sticker);
        }
    }
    best.into_scan()
}

/// Colours for the stickers, and the lighting that goes with them.
struct Fit {
    colours: Colours,
    lighting: Lighting,
    costs: Costs,
    turned: [u8; 6],
}

impl Fit {
    fn new(seen: &[Rgb; 54], turned: [u8; 6], pieces: Pieces) -> Fit {
        let shades = array::from_fn(|sticker| lighting::shade(seen[before_turning(sticker, turned)]));
        let mut lighting = Lighting::of_centres(&shades);
        let mut colours = pieces.cheapest(&lighting.costs(&shades));
        for _ in 0..MOST_ROUNDS {
            lighting.learn(&shades, &colours);
            let next = pieces.cheapest(&lighting.costs(&shades));
            if std::mem::replace(&mut colours, next) == next {
                break;
            }
        }
        Fit { colours, costs: lighting.costs(&shades), lighting, turned }
    }

    /// The likeliest colour for `sticker` but the one that it has.
    fn rival(&self, sticker: usize) -> Face {
        let cost = |colour: &Face| self.costs[sticker][*colour as usize];
        let others = Face::ALL.into_iter().filter(|&colour| colour != self.colours[sticker]);
        others.min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("there are five other colours")
    }

    /// By how much each sticker's colour beats its rival. Centres, which may bear a logo, are not in question.
    fn margins(&self) -> impl Iterator<Item = (usize, f32)> {
        (0..54).filter(|sticker| sticker % 9 != 4).map(|sticker| {
            let costs = self.costs[sticker];
            (sticker, costs[self.rival(sticker) as usize] - costs[self.colours[sticker] as usize])
        })
    }

    fn contradictions(&self) -> impl Iterator<Item = usize> {
        self.margins().filter(|&(_, margin)| margin < -PLAIN).map(|(sticker, _)| sticker)
    }

    fn into_scan(self) -> Scan {
        Scan {
            stickers: Stickers(self.colours.map(Some)),
            doubtful: self
                .margins()
                .filter(|&(_, margin)| margin < SURE)
                .map(|(sticker, _)| sticker)
                .collect(),
            colours: self.lighting.names(),
            turned: self.turned,
        }
    }
}

/// Where `sticker` was before each face's picture got its clockwise quarter turns.
fn before_turning(sticker: usize, turned: [u8; 6]) -> usize {
    const A_QUARTER_BACK: [usize; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
    let face = sticker / 9;
    9 * face + (0..turned[face]).fold(sticker % 9, |place, _| A_QUARTER_BACK[place])
}
