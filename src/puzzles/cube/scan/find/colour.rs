//! The colour of a sticker, through logos and glare.

use std::f32::consts::TAU;

use super::pyramid::Colour;
use crate::picture::median_colour;

/// Added to every brightness, since noise does not shrink with the light.
const DARK: f32 = 30.0;
/// Two spots of one colour differ by less than this share of their brightness.
const ALIKE: f32 = 0.22;
/// In cells: the radius of a sticker's middle, and of a ring that clears most logos but not the smallest stickers.
const MIDDLE: f32 = 0.25;
const RIM: f32 = 0.345;
const RIM_SPOTS: usize = 24;

pub fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

/// What to measure a difference from this colour against.
pub fn brightness([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) + DARK
}

/// From 0 for a grey to nearly 1. The tint of what is almost black counts for little.
pub fn saturation([red, green, blue]: Colour) -> f32 {
    let most = red.max(green).max(blue);
    (most - red.min(green).min(blue)) / (most + DARK / 3.0)
}

/// Places in a disc that a sticker covers even if it is round, in cells from its middle.
pub fn spots(radius: f32) -> impl Iterator<Item = [f32; 2]> {
    let square = (0..49).map(|index| [index % 7 - 3, index / 7 - 3]);
    square.filter(|[u, v]| u * u + v * v <= 10).map(move |spot| spot.map(|step| step as f32 * radius / 3.0))
}

pub fn are_alike(a: Colour, b: Colour) -> bool {
    distance(a, b) < ALIKE * brightness(a).max(brightness(b))
}

/// Whether this is dark and grey beside the lightest thing near it, as no sticker is.
pub fn is_dull(colour: Colour, lightest: f32) -> bool {
    saturation(colour) < 0.3 && brightness(colour) < 0.55 * lightest
}

/// `at` gives the colour at a place, in cells from the sticker's middle.
///
/// The middle is read first, since a frame that is a little off leaves it on the sticker. A logo or a glint may fill
/// the middle, but it leaves the rim.
pub fn of_sticker(at: impl Fn([f32; 2]) -> Colour) -> Colour {
    let middle: Vec<_> = spots(MIDDLE).map(&at).collect();
    let angles = (0..RIM_SPOTS).map(|spot| spot as f32 * TAU / RIM_SPOTS as f32);
    let rim: Vec<_> = angles.map(|angle| at([RIM * angle.cos(), RIM * angle.sin()])).collect();
    let like = |spots: &[Colour], colour| -> Vec<_> {
        spots.iter().copied().filter(|&spot| are_alike(spot, colour)).collect()
    };
    let share = |spots: &[Colour], colour| like(spots, colour).len() as f32 / spots.len() as f32;

    let plain = median_colour(&middle);
    if share(&middle, plain) > 0.85 || share(&middle, plain) > 0.5 && share(&rim, plain) > 0.4 {
        return median_colour(&like(&middle, plain));
    }
    let lightest = rim.iter().chain(&middle).copied().map(brightness).fold(0.0, f32::max);
    let is_border = |colour| saturation(colour) < 0.5 && brightness(colour) < 0.35 * lightest;
    let groups = rim.iter().filter(|&&spot| !is_border(spot)).map(|&spot| like(&rim, spot));
    groups
        .max_by_key(Vec::len)
        .filter(|group| 3 * group.len() >= RIM_SPOTS)
        .map_or(plain, |group| median_colour(&group))
}
