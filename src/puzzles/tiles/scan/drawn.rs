//! Boards drawn for tests. Their digits are pen strokes, so no font that trained the reader has them.

use std::array::from_fn;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::picture::{Picture, Point, Quad};

/// The points that each digit's stroke joins: across from 0 to 6, then down from 0 to 9.
const STROKES: [&str; 10] = [
    "20 40 51 63 66 58 49 29 18 06 03 11 20",
    "12 40 49",
    "02 11 20 40 51 62 54 09 69",
    "01 20 40 51 52 43 24 44 66 67 58 49 29 08",
    "59 50 06 66",
    "50 10 04 33 54 66 58 39 19 08",
    "50 30 11 04 07 18 29 49 67 66 44 24 06",
    "00 60 29",
    "34 13 11 20 40 51 53 34 15 07 18 29 49 58 67 55 34",
    "19 39 58 65 62 51 40 20 02 03 25 45 63",
];
const TRAY: [f32; 3] = [40.0, 34.0, 30.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// Dark on light and light on dark by turns.
    Numbers,
    Picture,
    /// A picture, with a small number on a label in each tile's corner.
    Labelled,
}

#[derive(Clone, Debug)]
pub struct Drawn {
    pub rows: usize,
    pub cols: usize,
    pub tiles: Vec<u8>,
    pub face: Face,
    /// In cells.
    pub gap: f32,
    pub seed: u64,
}

impl Drawn {
    pub fn shuffled(rows: usize, cols: usize, face: Face, gap: f32, seed: u64) -> Drawn {
        let mut tiles: Vec<u8> = (0..rows * cols).map(|tile| tile as u8).collect();
        tiles.shuffle(&mut Pcg64::seed_from_u64(seed));
        Drawn { rows, cols, tiles, face, gap, seed }
    }

    /// The board in its tray on a table, with noise and uneven light, so that its cells fill `outline`.
    pub fn seen(&self, [width, height]: [usize; 2], outline: Quad) -> Picture {
        /// In cells.
        const FRAME: f32 = 0.3;
        let (paint, perspective) = (painting(self.seed), outline.perspective());
        let counts = [self.cols as f32, self.rows as f32];
        let steps =
            counts.map(|count| ((count + 2.0 * FRAME) / count * 2.0 * outline.area().sqrt()) as usize);
        let mut sums = vec![([0.0; 3], 0.0); width * height];
        for step in (0..steps[1]).flat_map(|down| (0..steps[0]).map(move |across| [across, down])) {
            let place: Point = from_fn(|axis| {
                (step[axis] as f32 + 0.5) / steps[axis] as f32 * (counts[axis] + 2.0 * FRAME) - FRAME
            });
            let [x, y] = perspective.at(from_fn(|axis| place[axis] / counts[axis]));
            if (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y) {
                let (sum, count) = &mut sums[y as usize * width + x as usize];
                let colour = self.colour(place, &paint).unwrap_or(TRAY);
                (*sum, *count) = (from_fn(|channel| sum[channel] + colour[channel]), *count + 1.0);
            }
        }
        let mut random = Pcg64::seed_from_u64(self.seed);
        Picture::drawn(width, height, |x, y| {
            let (sum, count) = sums[y * width + x];
            let colour = if count > 0.0 { sum.map(|sum| sum / count) } else { [170.0, 140.0, 100.0] };
            let light = 1.0 - 0.3 * x as f32 / width as f32;
            colour.map(|value| (value * light + random.random_range(-4.0..4.0)) as u8)
        })
    }

    /// Of the tile at a place that is counted in cells, if there is one.
    fn colour(&self, [x, y]: Point, paint: &impl Fn(Point) -> [f32; 3]) -> Option<[f32; 3]> {
        let within = [x.fract(), y.fract()];
        let is_on_tile = within.iter().all(|share| (self.gap / 2.0..=1.0 - self.gap / 2.0).contains(share));
        if !is_on_tile || x >= self.cols as f32 || y >= self.rows as f32 {
            return None;
        }
        let number = usize::from(self.tiles[y as usize * self.cols + x as usize]);
        let home = number.checked_sub(1)?;
        let (dark, light) = ([150.0, 30.0, 40.0], [240.0, 235.0, 220.0]);
        let printed = |middle, height, [ink, paper]: [[f32; 3]; 2]| {
            if is_ink(number, middle, height, within) { ink } else { paper }
        };
        Some(match self.face {
            Face::Numbers => {
                printed([0.5; 2], 0.4, if number % 2 == 0 { [dark, light] } else { [light, dark] })
            }
            Face::Labelled if within[0] < 0.46 && within[1] < 0.36 => {
                printed([0.25, 0.2], 0.17, [dark, light])
            }
            _ => paint([(home % self.cols) as f32 + within[0], (home / self.cols) as f32 + within[1]]),
        })
    }
}

/// Waves of colour.
pub fn painting(seed: u64) -> impl Fn(Point) -> [f32; 3] {
    let mut random = Pcg64::seed_from_u64(seed);
    let waves: [[[f32; 3]; 3]; 3] = from_fn(|_| from_fn(|_| from_fn(|_| random.random_range(-6.0..6.0))));
    move |[x, y]| {
        waves.map(|waves| 150.0 + waves.iter().map(|[a, b, c]| 30.0 * (a * x + b * y + c).sin()).sum::<f32>())
    }
}

fn is_ink(number: usize, middle: Point, height: f32, point: Point) -> bool {
    const ADVANCE: f32 = 8.5;
    const PEN: f32 = 0.7;
    let digits = if number < 10 { &[number][..] } else { &[number / 10, number % 10] };
    let [x, y] = [0, 1].map(|axis| (point[axis] - middle[axis]) * 9.0 / height);
    let x = x + ADVANCE * digits.len() as f32 / 2.0;
    let Some(&digit) = digits.get((x / ADVANCE) as usize).filter(|_| x >= 0.0 && y.abs() < 6.0) else {
        return false;
    };
    let (x, y) = (x % ADVANCE - ADVANCE / 2.0 + 3.0, y + 4.5);
    let points =
        STROKES[digit].as_bytes().chunks(3).map(|point| [0, 1].map(|axis| f32::from(point[axis] - b'0')));
    points.clone().zip(points.skip(1)).any(|(from, to)| {
        let (line, rest) = ([to[0] - from[0], to[1] - from[1]], [x - from[0], y - from[1]]);
        let share =
            ((rest[0] * line[0] + rest[1] * line[1]) / (line[0].powi(2) + line[1].powi(2))).clamp(0.0, 1.0);
        (rest[0] - share * line[0]).powi(2) + (rest[1] - share * line[1]).powi(2) < PEN * PEN
    })
}
