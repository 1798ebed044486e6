//! Blots of ink, and what the network is told about one. The trainer includes this file, so it uses nothing of the crate.
//! After any change to the features, run `pkg-scripts/digits/remake`.

/// A glyph is redrawn on a canvas of this many pixels, with an empty one all round.
const CANVAS: [usize; 2] = [18, 22];
/// The directions of its outline are counted in this many zones across and down.
const ZONES: [usize; 2] = [4, 6];
const DIRECTIONS: usize = 8;
/// The counts, then the glyph's proportions and how much of its box is ink.
pub const FEATURES: usize = ZONES[0] * ZONES[1] * DIRECTIONS + 2;

/// How like ink each pixel of a square is, row by row.
pub struct Plane {
    pub side: usize,
    pub values: Vec<f32>,
}

/// Ink from 0 to 1, in the smallest box that holds it.
#[derive(Clone)]
pub struct Glyph {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    ink: Vec<f32>,
}

impl Plane {
    pub fn blur(&mut self, passes: usize) {
        for step in [1, self.side].repeat(passes) {
            let old = self.values.clone();
            for pixel in step..old.len() - step {
                self.values[pixel] = (old[pixel - step] + 2.0 * old[pixel] + old[pixel + step]) / 4.0;
            }
        }
    }

    /// The pixels of each connected blot above `level` that is clear of the border.
    pub fn blots(&self, level: f32) -> Vec<Vec<usize>> {
        let side = self.side;
        let mut is_left: Vec<bool> = self.values.iter().map(|&value| value > level).collect();
        let mut blots = Vec::new();
        for seed in 0..is_left.len() {
            if !std::mem::take(&mut is_left[seed]) {
                continue;
            }
            let (mut blot, mut next, mut is_clear) = (vec![seed], 0, true);
            while let Some(&pixel) = blot.get(next) {
                next += 1;
                let (x, y) = (pixel % side, pixel / side);
                is_clear &= x.min(y) > 0 && x.max(y) < side - 1;
                for row in y.saturating_sub(1)..(y + 2).min(side) {
                    let near = row * side + x.saturating_sub(1)..row * side + (x + 2).min(side);
                    blot.extend(near.filter(|&near| std::mem::take(&mut is_left[near])));
                }
            }
            if is_clear {
                blots.push(blot);
            }
        }
        blots
    }

    /// Pixels that are barely above `level` are paler, which keeps a small glyph's outline smooth.
    pub fn glyph(&self, pixels: &[usize], level: f32) -> Option<Glyph> {
        let peak = pixels.iter().map(|&pixel| self.values[pixel]).fold(level + 1e-3, f32::max);
        let ink = |pixel: usize| (0.35 + 1.5 * (self.values[pixel] - level) / (peak - level)).min(1.0);
        Glyph::of(pixels.iter().map(|&pixel| (pixel % self.side, pixel / self.side, ink(pixel))))
    }
}

impl Glyph {
    fn of(dots: impl Iterator<Item = (usize, usize, f32)> + Clone) -> Option<Glyph> {
        let (xs, ys) = (dots.clone().map(|dot| dot.0), dots.clone().map(|dot| dot.1));
        let (left, top) = (xs.clone().min()?, ys.clone().min()?);
        let (width, height) = (xs.max()? + 1 - left, ys.max()? + 1 - top);
        let mut ink = vec![0.0; width * height];
        dots.for_each(|(x, y, value)| ink[(y - top) * width + x - left] = value);
        Some(Glyph { left, top, width, height, ink })
    }

    /// Each inked pixel, with how far right of the box's middle it is once a slant of `lean` is undone.
    fn dots(&self, lean: f32) -> impl Iterator<Item = (f32, (usize, usize, f32))> + Clone {
        self.ink.iter().enumerate().filter(|dot| *dot.1 > 0.0).map(move |(pixel, &ink)| {
            let (x, y) = (pixel % self.width, pixel / self.width);
            let across =
                x as f32 + 0.5 - self.width as f32 / 2.0 + lean * (y as f32 - self.height as f32 / 2.0);
            (across, (self.left + x, self.top + y, ink))
        })
    }

    /// The parts to the left and to the right of a cut, which is `place` pixels right of the middle.
    pub fn cut(&self, place: f32, lean: f32) -> Option<[Glyph; 2]> {
        let part =
            |is_left| Glyph::of(self.dots(lean).filter(|dot| (dot.0 < place) == is_left).map(|dot| dot.1));
        Some([part(true)?, part(false)?])
    }

    /// Where a cut between two places crosses least ink.
    pub fn thinnest(&self, [from, to]: [f32; 2], lean: f32) -> f32 {
        let mut crossed = vec![0.0; (to - from) as usize + 1];
        for (across, (.., ink)) in self.dots(lean).filter(|dot| (from..to).contains(&dot.0)) {
            crossed[(across - from) as usize] += ink;
        }
        // The last column is only partly between the places.
        let least = (0..crossed.len() - 1).min_by(|&a, &b| f32::total_cmp(&crossed[a], &crossed[b]));
        from + least.unwrap_or(0) as f32 + 0.5
    }

    /// Narrow glyphs are widened only part of the way, so that a 1 stays a stroke.
    fn redrawn(&self) -> [[f32; CANVAS[0]]; CANVAS[1]] {
        const SAMPLES: usize = 3;
        let [width, height] = [self.width as f32, self.height as f32];
        let room = CANVAS.map(|side| (side - 2) as f32);
        let scale = [width / (room[0] * (width / height / 0.7).sqrt().min(1.0)), height / room[1]];
        let sample = |pixel: [usize; 2], sample: [usize; 2]| {
            let [x, y] = [0, 1].map(|axis| {
                let place = pixel[axis] as f32 + (sample[axis] as f32 + 0.5) / SAMPLES as f32;
                (place - CANVAS[axis] as f32 / 2.0) * scale[axis] + [width, height][axis] / 2.0
            });
            let is_inside = (0.0..width).contains(&x) && (0.0..height).contains(&y);
            if is_inside { self.ink[y as usize * self.width + x as usize] } else { 0.0 }
        };
        let mean = |pixel| {
            let samples =
                (0..SAMPLES * SAMPLES).map(|index| sample(pixel, [index % SAMPLES, index / SAMPLES]));
            samples.sum::<f32>() / (SAMPLES * SAMPLES) as f32
        };
        std::array::from_fn(|y| std::array::from_fn(|x| mean([x, y])))
    }

    /// How much of the outline faces each way in each zone. That changes little from font to font.
    pub fn features(&self) -> [f32; FEATURES] {
        let canvas = self.redrawn();
        let ink = |x: usize, y: usize| {
            canvas.get(y.wrapping_sub(1)).and_then(|row| row.get(x.wrapping_sub(1))).copied().unwrap_or(0.0)
        };
        // The two nearest zones, and the share of each.
        let zones = |pixel: usize, axis: usize| {
            let place = (pixel as f32 + 0.5) / CANVAS[axis] as f32 * (ZONES[axis] - 1) as f32;
            [(place as usize, 1.0 - place.fract()), (place as usize + 1, place.fract())]
        };
        let mut features = [0.0; FEATURES];
        for (x, y) in (0..CANVAS[1]).flat_map(|y| (0..CANVAS[0]).map(move |x| (x, y))) {
            let sobel = |rise: &dyn Fn(usize) -> f32| rise(0) + 2.0 * rise(1) + rise(2);
            let across = sobel(&|step| ink(x + 2, y + step) - ink(x, y + step));
            let down = sobel(&|step| ink(x + step, y + 2) - ink(x + step, y));
            // A slope is the sum of one along an axis and one along a diagonal.
            let (right, below) = (usize::from(across > 0.0), usize::from(down > 0.0));
            let straight = if across.abs() > down.abs() { right } else { 2 + below };
            let parts = [
                (straight, (across.abs() - down.abs()).abs()),
                (4 + 2 * right + below, across.abs().min(down.abs()) * std::f32::consts::SQRT_2),
            ];
            for (row, row_share) in zones(y, 1) {
                for (col, col_share) in zones(x, 0) {
                    for (direction, part) in parts {
                        features[(row * ZONES[0] + col) * DIRECTIONS + direction] +=
                            part * row_share * col_share;
                    }
                }
            }
        }
        let mut features = features.map(|sum| sum.sqrt() / 5.0);
        features[FEATURES - 2] = (self.width as f32 / self.height as f32).ln();
        features[FEATURES - 1] = 2.0 * self.ink.iter().sum::<f32>() / self.ink.len() as f32;
        features
    }
}
