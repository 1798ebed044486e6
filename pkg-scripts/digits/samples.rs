//! Draws glyphs to learn from: digits as a camera would show them, and things that must not pass for one.

use ab_glyph::{Font, FontVec};
use rand::RngExt;
use rand_pcg::Pcg64;

use crate::glyph::{Glyph, Plane};
use crate::network::CLASSES;

const NO_DIGIT: usize = CLASSES - 1;
/// Digits are drawn once at about this size, and sampled from there.
const MASTER: f32 = 72.0;

/// One digit of one font.
pub struct Master {
    width: usize,
    height: usize,
    ink: Vec<f32>,
}

impl Master {
    pub fn digits(font: &FontVec) -> Option<Vec<Master>> {
        let digit = |digit: char| {
            let id = Some(font.glyph_id(digit)).filter(|id| id.0 != 0)?;
            let outline = font.outline_glyph(id.with_scale(MASTER))?;
            let (width, height) =
                (outline.px_bounds().width() as usize, outline.px_bounds().height() as usize);
            let mut ink = vec![0.0; width * height];
            outline.draw(|x, y, cover| ink[y as usize * width + x as usize] = cover.min(1.0));
            Some(Master { width, height, ink })
        };
        ('0'..='9').map(digit).collect()
    }

    /// Measured from the middle, in heights.
    fn at(&self, [x, y]: [f32; 2]) -> f32 {
        let (width, height) = (self.width as f32, self.height as f32);
        let (x, y) = (x * height + width / 2.0, (y + 0.5) * height);
        let is_inside = (0.0..width).contains(&x) && (0.0..height).contains(&y);
        if is_inside { self.ink[y as usize * self.width + x as usize] } else { 0.0 }
    }

    fn half_width(&self) -> f32 {
        self.width as f32 / self.height as f32 / 2.0
    }
}

/// A glyph and its class, or `None` if the ink came to nothing.
pub fn sample(font: &[Master], random: &mut Pcg64) -> Option<(Glyph, usize)> {
    let [digit, other] = [0; 2].map(|_| random.random_range(0..10));
    let (master, next) = (&font[digit], &font[other]);
    let apart = (master.half_width() + next.half_width()) * random.random_range(0.85..1.0);
    let pair = |[x, y]: [f32; 2]| {
        master.at([x + next.half_width(), y]).max(next.at([x + next.half_width() - apart, y]))
    };
    let sign = if random.random() { 1.0 } else { -1.0 };
    match random.random_range(0..100) {
        0..50 => Some((seen(&|point| master.at(point), random)?, digit)),
        50..53 => {
            let (digit, drop) = (if sign > 0.0 { 6 } else { 9 }, random.random_range(0.54..0.62));
            let line = |[x, y]: [f32; 2]| f32::from(x.abs() < 0.3 && (y - drop).abs() < 0.05);
            Some((seen(&|point| font[digit].at(point).max(line(point)), random)?, digit))
        }
        // What is left when digits that touch are cut apart.
        53..62 => {
            let reach = master.half_width() + random.random_range(-0.04..0.08);
            let ink = |[x, y]: [f32; 2]| {
                master.at([x, y]).max(next.at([x - sign * apart, y])) * f32::from(x * sign < reach)
            };
            Some((seen(&ink, random)?, digit))
        }
        62..69 => Some((seen(&pair, random)?, NO_DIGIT)),
        // On its side a 0 is a wide one, and upside down the other digits are digits still, or nearly.
        69..75 if digit != 0 => Some((seen(&|[x, y]| master.at([sign * y, -sign * x]), random)?, NO_DIGIT)),
        75..80 => {
            let master = &font[[3, 4, 7, 3, 4, 7, 2, 5, 2, 5][digit]];
            Some((seen(&|[x, y]| master.at([-x, -y]), random)?, NO_DIGIT))
        }
        80..84 if digit != 1 => {
            let [left, right] = seen(&|point| master.at(point), random)?.cut(0.0, 0.0)?;
            Some((if sign > 0.0 || digit == 3 { left } else { right }, NO_DIGIT))
        }
        // The hole in a digit, seen as ink of the other kind.
        84..87 => {
            let (width, power) = (random.random_range(0.17..0.55), random.random_range(1.2..4.0));
            let ink = |[x, y]: [f32; 2]| {
                f32::from((x / width).abs().powf(power) + (2.0 * y).abs().powf(power) < 1.0)
            };
            Some((seen(&ink, random)?, NO_DIGIT))
        }
        _ => Some((cloud(random)?, NO_DIGIT)),
    }
}

/// Stretched, leant, turned, bent, blurred and speckled, then cut at some level.
fn seen(ink: &dyn Fn([f32; 2]) -> f32, random: &mut Pcg64) -> Option<Glyph> {
    let mut about = |reach: f32| reach * (random.random_range(-0.5..0.5) + random.random_range(-0.5..0.5));
    let (height, stretch, lean, turn) = (21.0 * about(0.9).exp(), about(0.55).exp(), about(0.2), about(0.12));
    let (bends, shift) = ([about(0.25), about(0.25), about(0.3)], [about(1.0), about(1.0)]);
    let side = (height * 1.9 * stretch.max(0.8)) as usize + 8;
    let value = |pixel: usize| {
        let at = |corner: [f32; 2]| {
            let place = [pixel % side, pixel / side];
            let [x, y] = [0, 1]
                .map(|axis| (place[axis] as f32 + corner[axis] + shift[axis] - side as f32 / 2.0) / height);
            let (x, y) = (x / stretch + (lean + turn) * y, y - turn * x);
            ink([x * (1.0 + bends[2] * y) + bends[0] * (y * y - 0.1), y + bends[1] * (0.25 - y * y).max(0.0)])
        };
        [[0.1, 0.35], [0.65, 0.1], [0.35, 0.9], [0.9, 0.65]].map(at).iter().sum::<f32>() / 4.0
    };
    let mut plane = Plane { side, values: (0..side * side).map(value).collect() };
    let noise = random.random_range(0.0..0.25f32);
    plane.values.iter_mut().for_each(|value| *value += noise * random.random_range(-0.5..0.5));
    plane.blur(random.random_range(0..=(height * height / 170.0).min(5.0) as usize + 1));
    let level = plane.values.iter().copied().fold(0.0, f32::max) * random.random_range(0.25..0.65);
    let blots = plane.blots(level);
    let largest = blots.iter().max_by_key(|blot| blot.len())?;
    // A digit that fell apart is read at another level.
    let is_whole = largest.len() * 10 >= blots.iter().map(Vec::len).sum::<usize>() * 8;
    plane.glyph(largest, level).filter(|_| is_whole)
}

/// A blot of blurred noise, as any picture has.
fn cloud(random: &mut Pcg64) -> Option<Glyph> {
    const SIDE: usize = 48;
    let mut plane =
        Plane { side: SIDE, values: (0..SIDE * SIDE).map(|_| random.random_range(-1.0..1.0)).collect() };
    plane.blur(random.random_range(1..14));
    let level = plane.values.iter().copied().fold(0.0, f32::max) * random.random_range(0.05..0.35);
    let mut glyphs = plane.blots(level).into_iter().filter_map(|blot| plane.glyph(&blot, level));
    glyphs.find(|glyph| glyph.height >= 8)
}
