//! How each colour looks to this camera, and how each face was lit.
//!
//! Light, exposure and white balance all multiply a channel, so in logarithms they add:
//!
//! ```text
//! a sticker's shade = the look of its colour + the cast of its face + some shadow + noise
//! ```

use std::array;

use super::{Colours, Costs, Rgb};
use crate::cube::Face;
use crate::cube::rules::stickers::centre;

/// The logarithms of red, green and blue.
pub(super) type Shade = [f32; 3];

/// Added before the logarithm, which would otherwise magnify the noise in a dark channel.
const FLOOR: f32 = 30.0;
/// The usual error of a shade in hue, and the larger one in brightness, which shadows change.
const HUE_NOISE: f32 = 0.07;
const BRIGHTNESS_NOISE: f32 = 0.2;

pub(super) fn shade(rgb: Rgb) -> Shade {
    rgb.map(|channel| (f32::from(channel) + FLOOR).ln())
}

pub(super) struct Lighting {
    /// By colour.
    looks: [Shade; 6],
    /// By face: each is a picture of its own.
    casts: [Shade; 6],
}

impl Lighting {
    pub fn of_centres(shades: &[Shade; 54]) -> Lighting {
        Lighting { looks: Face::ALL.map(|face| shades[centre(face)]), casts: [[0.0; 3]; 6] }
    }

    /// Fits the looks and the casts in turn. Medians, so that a few wrong colours do no harm.
    pub fn learn(&mut self, shades: &[Shade; 54], colours: &Colours) {
        let colour = |sticker: usize| colours[sticker] as usize;
        for _ in 0..3 {
            for (group, channel) in (0..6).flat_map(|group| [0, 1, 2].map(|channel| (group, channel))) {
                let stickers = (0..54).filter(|&sticker| colour(sticker) == group);
                let uncast =
                    stickers.map(|sticker| shades[sticker][channel] - self.casts[sticker / 9][channel]);
                self.looks[group][channel] = median(&uncast.collect::<Vec<_>>());
            }
            for (face, channel) in (0..6).flat_map(|face| [0, 1, 2].map(|channel| (face, channel))) {
                let stickers = 9 * face..9 * face + 9;
                let casts =
                    stickers.map(|sticker| shades[sticker][channel] - self.looks[colour(sticker)][channel]);
                self.casts[face][channel] = median(&casts.collect::<Vec<_>>());
            }
        }
    }

    pub fn costs(&self, shades: &[Shade; 54]) -> Costs {
        let brightest = shade([u8::MAX; 3])[0];
        array::from_fn(|sticker| {
            self.looks.map(|look| {
                // An overexposed channel is cut off, so the expected one is too.
                let expected =
                    |channel: usize| (look[channel] + self.casts[sticker / 9][channel]).min(brightest);
                cost(array::from_fn(|channel| shades[sticker][channel] - expected(channel)))
            })
        })
    }

    /// White is the colour with no dark channel. Against it, the others keep the rainbow's order in any light.
    pub fn names(&self) -> [&'static str; 6] {
        // Blue counts again, since it is all that tells white from an overexposed yellow.
        let pallor = self.looks.map(|[red, green, blue]| 2.0 * red.min(green).min(blue) + blue);
        let white = (0..6).fold(0, |best, colour| if pallor[colour] > pallor[best] { colour } else { best });
        let hues = self.looks.map(|look| hue(array::from_fn(|at| (look[at] - self.looks[white][at]).exp())));
        array::from_fn(|colour| {
            let is_before =
                |other: &usize| *other != white && (hues[*other], *other) < (hues[colour], colour);
            let place = (0..6).filter(is_before).count();
            if colour == white { "white" } else { ["red", "orange", "yellow", "green", "blue"][place] }
        })
    }
}

/// Student's t with three degrees of freedom. Its long tails keep one spoilt sticker from outvoting good ones.
fn cost(error: Shade) -> f32 {
    let brightness = error.iter().sum::<f32>() / 3.0;
    let hue: f32 = error.iter().map(|channel| (channel - brightness).powi(2)).sum();
    let squared = hue / HUE_NOISE.powi(2) + (brightness / BRIGHTNESS_NOISE).powi(2);
    3.0 * (1.0 + squared / 3.0).ln()
}

/// In sixths of the colour wheel, from magenta at -1 through red at 0 to blue at 4.
fn hue([red, green, blue]: [f32; 3]) -> f32 {
    let most = red.max(green).max(blue);
    let range = (most - red.min(green).min(blue)).max(f32::EPSILON);
    if most == red {
        (green - blue) / range
    } else if most == green {
        2.0 + (blue - red) / range
    } else {
        4.0 + (red - green) / range
    }
}

/// By counting: of nine values that is quick, and a sort would add kilobytes to the page.
fn median(values: &[f32]) -> f32 {
    let is_high = |value: &f32| 2 * values.iter().filter(|&other| other <= value).count() > values.len();
    values.iter().copied().filter(is_high).fold(f32::INFINITY, f32::min)
}
