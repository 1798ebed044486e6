//! Which face is which, before there are six to learn the colours from. It only says what to ask for next.

use super::colour::{Shade, TYPICAL, clipped, cost, minus, plus, shade};
use super::grid::{CENTRE, shades};
use super::session::Taken;
use crate::picture::assignment::cheapest;

/// From daylight in the shade to a candle's warmth.
const LAMPS: [f32; 7] = [-0.3, -0.15, 0.0, 0.15, 0.3, 0.45, 0.6];
/// A warm lamp on white explains a yellow face too, so warmth counts against a lamp by this much.
const A_LAMP: f32 = 8.0;
/// Brightness and contrast: usual, dim, washed out and overexposed.
const EXPOSURES: [(f32, f32); 4] = [(0.0, 1.0), (-0.7, 0.8), (0.2, 0.7), (0.7, 0.85)];
/// How far a shade may be from the typical one.
const SPREAD: Shade = [0.8, 0.17, 0.17];
/// A centre that costs more than this is not of that colour.
const UNLIKE: f32 = 6.0;
/// Of two pictures of one centre, the later is preferred by this much.
const NEWER: f32 = 0.05;

/// For each colour, the face whose centre has it.
pub(super) fn by_colour<'a>(faces: &[&'a Taken]) -> [Option<&'a Taken>; 6] {
    let seen: Vec<_> = faces.iter().map(|face| shades(&face.stickers)).collect();
    let misfit = |looks: &[Shade; 6]| -> f32 {
        let least =
            |&shade| looks.iter().map(|&look| cost(minus(shade, look), SPREAD)).fold(UNLIKE, f32::min);
        seen.as_flattened().iter().flatten().map(least).sum()
    };
    let lit = |warmth: f32, (brightness, contrast): (f32, f32)| {
        let white = shade(TYPICAL[0]);
        let look = |plastic| plus(white, minus(shade(plastic), white).map(|by| by * contrast));
        let looks = TYPICAL.map(|plastic| clipped(plus(look(plastic), [brightness, warmth, 0.0])));
        (misfit(&looks) + A_LAMP * warmth.abs(), looks)
    };
    let lights = LAMPS.into_iter().flat_map(|warmth| EXPOSURES.map(|exposure| lit(warmth, exposure)));
    let (_, looks) = lights.min_by(|one, other| one.0.total_cmp(&other.0)).expect("there are lamps");
    let rows = looks.map(|look| {
        let centres = seen.iter().enumerate().map(|(at, face)| {
            face[CENTRE].map_or(f32::INFINITY, |centre| cost(minus(centre, look), SPREAD) - NEWER * at as f32)
        });
        centres.chain([UNLIKE; 6]).collect::<Vec<_>>()
    });
    let chosen = cheapest(&rows);
    std::array::from_fn(|colour| faces.get(chosen[colour]).copied())
}
