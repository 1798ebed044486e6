//! Colours as a camera sees them. A colour is named by the face that usually has it: U is white.
//!
//! Light, exposure and white balance all multiply a channel, so in logarithms they add.

use std::array;

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::picture::Rgb;

/// By colour.
pub const NAMES: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

/// By colour: the usual plastics in neutral light.
pub(super) const TYPICAL: [Rgb; 6] =
    [[205, 205, 205], [165, 22, 28], [22, 140, 85], [200, 190, 35], [215, 90, 28], [18, 65, 165]];

/// Added before the logarithm, which would otherwise magnify the noise in a dark channel.
const FLOOR: f32 = 30.0;
/// The usual error of a shade: more in brightness, which shadows change, than in hue.
pub(super) const NOISE: Shade = [0.3, 0.065, 0.065];

/// A colour's logarithm along three perpendicular axes: brightness, red against blue, and green against both.
pub(super) type Shade = [f32; 3];

const AXES: [[f32; 3]; 3] = {
    let (third, half, sixth) = (0.577_350_3, std::f32::consts::FRAC_1_SQRT_2, 0.408_248_3);
    [[third, third, third], [half, 0.0, -half], [-sixth, 2.0 * sixth, -sixth]]
};

fn of_channels(channels: [f32; 3]) -> Shade {
    AXES.map(|axis| (0..3).map(|at| axis[at] * channels[at]).sum())
}

fn channels(shade: Shade) -> [f32; 3] {
    array::from_fn(|channel| (0..3).map(|axis| AXES[axis][channel] * shade[axis]).sum())
}

pub(super) fn shade(rgb: Rgb) -> Shade {
    of_channels(rgb.map(|channel| (f32::from(channel) + FLOOR).ln()))
}

/// Overexposure can leave yellow only a trace less blue than white. This widens that trace, and changes no other colour.
pub(super) fn with_yellow_restored([red, green, blue]: Rgb, trace: u8) -> Rgb {
    const BLOWN: u8 = 240;
    const YELLOW_BLUE: u8 = 150;
    let is_yellow = red.min(green) >= BLOWN && green.saturating_sub(blue) >= trace;
    [red, green, if is_yellow { blue.min(YELLOW_BLUE) } else { blue }]
}

/// What a camera records of it: a channel can be neither darker than black nor brighter than white.
pub(super) fn clipped(shade: Shade) -> Shade {
    of_channels(channels(shade).map(|channel| channel.clamp(FLOOR.ln(), (255.0 + FLOOR).ln())))
}

pub(super) fn plus(one: Shade, other: Shade) -> Shade {
    array::from_fn(|axis| one[axis] + other[axis])
}

pub(super) fn minus(one: Shade, other: Shade) -> Shade {
    array::from_fn(|axis| one[axis] - other[axis])
}

pub(super) fn mean(shades: &[Shade]) -> Shade {
    shades.iter().copied().fold([0.0; 3], plus).map(|sum| sum / shades.len() as f32)
}

/// The squared length of `error`, in units of `spread`.
pub(super) fn squared(error: Shade, spread: Shade) -> f32 {
    (0..3).map(|axis| (error[axis] / spread[axis]).powi(2)).sum()
}

/// How unlikely an error is, as a negative log-likelihood: Student's t with three degrees of freedom. Its long tails
/// keep one spoilt sticker from outvoting good ones.
pub(super) fn cost(error: Shade, noise: Shade) -> f32 {
    3.0 * (1.0 + squared(error, noise) / 3.0).ln()
}

/// Which of six looks is which colour. White has no dark channel, and against it the others keep the rainbow's order
/// in any light.
pub(super) fn named(looks: [Shade; 6]) -> [Face; 6] {
    let looks = looks.map(channels);
    // Blue counts again, since it is all that tells white from an overexposed yellow.
    let pallor = looks.map(|[red, green, blue]| 2.0 * red.min(green).min(blue) + blue);
    let white = (0..6).fold(0, |best, look| if pallor[look] > pallor[best] { look } else { best });
    let hues = looks.map(|look| hue(minus(look, looks[white]).map(f32::exp)));
    array::from_fn(|look| {
        let is_before = |other: &usize| *other != white && (hues[*other], *other) < (hues[look], look);
        if look == white { U } else { [R, L, D, F, B][(0..6).filter(is_before).count()] }
    })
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
