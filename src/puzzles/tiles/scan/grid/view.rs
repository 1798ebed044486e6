//! A part of a picture seen straight on, and where it has upright and level edges.

use crate::picture::{Picture, Point, Quad, distance};

/// What lies beyond the picture: unlike any colour, so that the picture's border is an edge.
const BEYOND: [f32; 3] = [-100.0; 3];
/// Steps in colour are averaged over this many pixels to each side along an edge, which evens out noise and texture.
const ALONG: usize = 2;
/// A step is compared with those up to this many pixels away.
const SURROUND: usize = 4;
/// Steps of about this many levels come from rounding and compression.
const FAINT: f32 = 1.2;
/// A step begins to be an edge at the first of these multiples of its surroundings, and is surely one at the second.
const STANDS_OUT: [f32; 2] = [1.5, 2.8];

/// The mean width and height.
pub fn sides(Quad([a, b, c, d]): Quad) -> [f32; 2] {
    [(distance(a, b) + distance(d, c)) / 2.0, (distance(a, d) + distance(b, c)) / 2.0]
}

/// 0 up to `low`, 1 from `high`, and a slope between.
pub fn ramp(value: f32, [low, high]: [f32; 2]) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

/// The largest difference in any channel.
pub fn step(a: [f32; 3], b: [f32; 3]) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}

/// A picture and its halves, quarters and so on.
pub struct Scales<'a> {
    pub whole: &'a Picture,
    halved: Vec<Picture>,
}

impl<'a> Scales<'a> {
    pub fn of(whole: &'a Picture) -> Scales<'a> {
        const SMALLEST: usize = 64;
        let half = |picture: &Picture| {
            (picture.width().min(picture.height()) >= SMALLEST).then(|| picture.shrunk(2))
        };
        Scales { whole, halved: std::iter::successors(half(whole), half).collect() }
    }

    pub fn longer_side(&self) -> usize {
        self.whole.width().max(self.whole.height())
    }

    /// Gives the colour at a point of the whole picture, smoothed to suit samples that are `spacing` apart.
    pub fn sampler(&self, spacing: f32) -> impl Fn(Point) -> [f32; 3] {
        let halvings = ((spacing * 1.2).log2() as usize).min(self.halved.len());
        let picture = halvings.checked_sub(1).map_or(self.whole, |index| &self.halved[index]);
        let shrink = 0.5f32.powi(halvings as i32);
        let [across, down] = [self.whole.width(), self.whole.height()].map(|side| 0.0..side as f32);
        move |[x, y]| {
            if across.contains(&x) && down.contains(&y) {
                picture.at([x * shrink, y * shrink])
            } else {
                BEYOND
            }
        }
    }
}

pub struct View {
    pub outline: Quad,
    /// The upright edges, which part columns, then the level ones.
    pub edges: [Edges; 2],
}

impl View {
    /// The picture as it is, halved until no side is longer than `side`.
    pub fn whole(scales: &Scales, side: usize) -> View {
        let factor = scales.longer_side().div_ceil(side).next_power_of_two();
        let margin = SURROUND + 2;
        let size = [scales.whole.width(), scales.whole.height()].map(|side| side / factor + 2 * margin);
        let far = size.map(|side| ((side - margin) * factor) as f32);
        View::sized(scales, Quad::upright([-((margin * factor) as f32); 2], far), size)
    }

    /// What is inside `outline`, with at most `side` pixels a side, and never enlarged.
    pub fn of(scales: &Scales, outline: Quad, side: f32) -> View {
        let sides = sides(outline);
        let shrink = (side / sides[0].max(sides[1])).min(1.0);
        View::sized(scales, outline, sides.map(|side| ((side * shrink) as usize).max(1)))
    }

    fn sized(scales: &Scales, outline: Quad, [width, height]: [usize; 2]) -> View {
        let (perspective, colour) = (outline.perspective(), scales.sampler(sides(outline)[0] / width as f32));
        let share = |pixel: usize, side: usize| (pixel as f32 + 0.5) / side as f32;
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour(perspective.at([share(x, width), share(y, height)]))));
        }
        let edges = [
            Edges::new(width, height, |x, y| pixels[y * width + x]),
            Edges::new(height, width, |y, x| pixels[y * width + x]),
        ];
        View { outline, edges }
    }
}

/// The edges that run one way. Line `n` lies between pixels `n - 1` and `n`.
pub struct Edges {
    pub lines: usize,
    pub length: usize,
    /// For each distance along the lines, and each line: how many pixels of edge lie before it, on all earlier lines.
    sums: Vec<f32>,
}

impl Edges {
    fn new(lines: usize, length: usize, pixel: impl Fn(usize, usize) -> [f32; 3]) -> Edges {
        let mut sums = vec![0.0; (lines + 1) * (length + 1)];
        let (mut window, mut steps) = (vec![[0.0; 3]; lines], vec![0.0; lines]);
        let slide = |window: &mut [[f32; 3]], along: usize, sign: f32| {
            for (line, sum) in window.iter_mut().enumerate() {
                let colour = pixel(line, along.min(length - 1));
                *sum = std::array::from_fn(|channel| sum[channel] + sign * colour[channel]);
            }
        };
        (0..2 * ALONG).for_each(|along| slide(&mut window, along.saturating_sub(ALONG), 1.0));
        for along in 0..length {
            slide(&mut window, along + ALONG, 1.0);
            for line in 1..lines {
                steps[line] = step(window[line], window[line - 1]) / (2 * ALONG + 1) as f32;
            }
            let mut before = 0.0;
            for line in 0..lines {
                if line >= SURROUND && line + SURROUND < lines {
                    before += edginess(&steps[line - SURROUND..=line + SURROUND]);
                }
                let place = along * (lines + 1) + line + 1;
                sums[place + lines + 1] = sums[place] + before;
            }
            slide(&mut window, along.saturating_sub(ALONG), -1.0);
        }
        Edges { lines, length, sums }
    }

    /// The share of edge on the lines from `first` to `last`, over a stretch of them. Beyond the view there is none.
    pub fn cover(&self, [first, last]: [f32; 2], stretch: [f32; 2]) -> f32 {
        let [first, end] = [first, last + 1.0].map(|line| ((line + 0.5) as usize).min(self.lines));
        let [from, to] = stretch.map(|along| ((along + 0.5) as usize).min(self.length));
        let sum = |along: usize| {
            let row = along * (self.lines + 1);
            self.sums[row + end] - self.sums[row + first]
        };
        (sum(to) - sum(from)) / (end.saturating_sub(first).max(1) as f32 * (stretch[1] - stretch[0]).max(1.0))
    }
}

/// How surely the middle step is an edge. Only the quieter side counts, since the other may hold a gap's far edge.
fn edginess(steps: &[f32]) -> f32 {
    let mean = |steps: &[f32]| steps.iter().sum::<f32>() / steps.len() as f32;
    let surround = mean(&steps[..SURROUND - 1]).min(mean(&steps[SURROUND + 2..]));
    let is_near_crest = steps[SURROUND] * 2.0 > steps[SURROUND - 1].max(steps[SURROUND + 1]);
    if is_near_crest { ramp(steps[SURROUND] / (surround + FAINT), STANDS_OUT) } else { 0.0 }
}
