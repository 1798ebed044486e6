//! The colour of a sticker, through logos and glare.

use std::array;

use super::pyramid::Colour;

/// Added to every brightness, since noise does not shrink with the light.
const DARK: f32 = 30.0;

pub fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

/// What to measure a difference from this colour against.
pub fn brightness([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) + DARK
}

/// From 0 for a grey to 1.
pub fn saturation([red, green, blue]: Colour) -> f32 {
    1.0 - red.min(green).min(blue) / red.max(green).max(blue).max(1.0)
}

pub fn median(colours: &[Colour]) -> Colour {
    array::from_fn(|channel| middle_of(colours.iter().map(|colour| colour[channel]).collect()))
}

pub fn middle_of(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

/// Places in a disc that a sticker covers even if it is round, in cells from its middle.
pub fn spots(radius: f32) -> impl Iterator<Item = [f32; 2]> {
    let square = (0..49).map(|index| [index % 7 - 3, index / 7 - 3]);
    square.filter(|[u, v]| u * u + v * v <= 10).map(move |spot| spot.map(|step| step as f32 * radius / 3.0))
}

/// `at` gives the colour at a place, in cells from the sticker's middle.
pub fn of_sticker(at: impl Fn([f32; 2]) -> Colour) -> Colour {
    median(&spots(0.32).map(at).collect::<Vec<_>>())
}
