//! The straight stretches of edge in a picture.

use super::view::Scales;
use crate::picture::{Point, distance};

/// In levels over two pixels. Fainter slopes have no sure direction.
const FAINTEST: f32 = 7.0;
/// The cosine of the angle by which a pixel's slope may differ from its segment's.
const ALIGNED: f32 = 0.93;
/// In pixels of the shrunk picture.
const SHORTEST: f32 = 12.0;
/// The furthest that a segment's pixels lie from its line, as a standard deviation.
const THICKEST: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Segment {
    pub middle: Point,
    /// Of length 1.
    pub direction: Point,
    pub length: f32,
}

impl Segment {
    pub fn ends(&self) -> [Point; 2] {
        [-0.5, 0.5]
            .map(|half| [0, 1].map(|axis| self.middle[axis] + half * self.length * self.direction[axis]))
    }
}

#[derive(Clone, Copy, Default)]
struct Slope {
    direction: Point,
    /// 0 once the pixel is in a segment.
    steepness: f32,
}

/// Longest first, in the picture shrunk by `spacing`. Each is grown from a steep pixel over neighbours that slope alike.
pub fn segments(scales: &Scales, spacing: f32) -> Vec<Segment> {
    let [width, height] =
        [scales.whole.width(), scales.whole.height()].map(|side| (side as f32 / spacing) as usize);
    let mut slopes = slopes(scales, spacing, width, height);
    let mut seeds: Vec<usize> =
        (0..slopes.len()).filter(|&pixel| slopes[pixel].steepness > 1.5 * FAINTEST).collect();
    seeds.sort_by_cached_key(|&pixel| std::cmp::Reverse(slopes[pixel].steepness as u16));
    let (mut segments, mut region) = (Vec::new(), Vec::new());
    for seed in seeds {
        if slopes[seed].steepness == 0.0 {
            continue;
        }
        let mut sum = slopes[seed].direction;
        region.clear();
        region.push(seed);
        slopes[seed].steepness = 0.0;
        let mut next = 0;
        while let Some(&pixel) = region.get(next) {
            next += 1;
            let least = ALIGNED * distance(sum, [0.0; 2]);
            let mean = sum;
            for near in [pixel - width, pixel, pixel + width].into_iter().flat_map(|row| row - 1..=row + 1) {
                let Slope { direction: [x, y], steepness } = slopes[near];
                // Either sign will do, since a seam's lighter side changes from tile to tile.
                let agreement = x * mean[0] + y * mean[1];
                if steepness > 0.0 && agreement.abs() > least {
                    sum = [sum[0] + x * agreement.signum(), sum[1] + y * agreement.signum()];
                    region.push(near);
                    slopes[near].steepness = 0.0;
                }
            }
        }
        if region.len() as f32 >= SHORTEST {
            segments.extend(through(&region, width));
        }
    }
    segments.sort_by(|a, b| b.length.total_cmp(&a.length));
    segments
}

/// The slope of the steepest channel, on the crests of edges only. The outermost pixels have none.
fn slopes(scales: &Scales, spacing: f32, width: usize, height: usize) -> Vec<Slope> {
    let colour = scales.sampler(spacing);
    let place = |pixel: usize| [pixel % width, pixel / width].map(|place| (place as f32 + 0.5) * spacing);
    let pixels: Vec<_> = (0..width * height).map(|pixel| colour(place(pixel))).collect();
    let inner = || {
        (1..height.saturating_sub(1)).flat_map(|y| (1..width.saturating_sub(1)).map(move |x| y * width + x))
    };
    let mut slopes = vec![Slope::default(); pixels.len()];
    for pixel in inner() {
        let sobel = |channel: usize, across: usize, along: usize| {
            let rise = |at: usize| pixels[at + across][channel] - pixels[at - across][channel];
            (rise(pixel - along) + 2.0 * rise(pixel) + rise(pixel + along)) / 4.0
        };
        let square = |[x, y]: Point| x * x + y * y;
        let channels = [0, 1, 2].map(|channel| [sobel(channel, 1, width), sobel(channel, width, 1)]);
        let steepest = channels.into_iter().fold([0.0; 2], |a, b| if square(b) > square(a) { b } else { a });
        let steepness = square(steepest).sqrt();
        if steepness > FAINTEST {
            slopes[pixel] = Slope { direction: steepest.map(|part| part / steepness), steepness };
        }
    }
    let mut crests = vec![Slope::default(); pixels.len()];
    for pixel in inner() {
        let Slope { direction: [x, y], steepness } = slopes[pixel];
        let across = if x.abs() > y.abs() { 1 } else { width };
        if steepness * 1.15 >= slopes[pixel - across].steepness.max(slopes[pixel + across].steepness) {
            crests[pixel] = slopes[pixel];
        }
    }
    crests
}

/// The principal axis of some pixels, if they are long and thin.
fn through(region: &[usize], width: usize) -> Option<Segment> {
    let points =
        || region.iter().map(|&pixel| [pixel % width, pixel / width].map(|place| place as f32 + 0.5));
    let mean = |of: &dyn Fn(Point) -> f32| points().map(of).sum::<f32>() / region.len() as f32;
    let middle = [0, 1].map(|axis| mean(&|point| point[axis]));
    let [xx, xy, yy] =
        [(0, 0), (0, 1), (1, 1)].map(|(a, b)| mean(&|point| (point[a] - middle[a]) * (point[b] - middle[b])));
    let (centre, spread) = ((xx + yy) / 2.0, ((xx - yy) / 2.0).hypot(xy));
    let (sin, cos) = ((2.0 * xy).atan2(xx - yy) / 2.0).sin_cos();
    // Points spread evenly over a length have a twelfth of its square as their variance.
    let length = (12.0 * (centre + spread)).sqrt();
    (length >= SHORTEST && centre - spread < THICKEST * THICKEST).then_some(Segment {
        middle,
        direction: [cos, sin],
        length,
    })
}
