//! How a board may be slanted: a grid's lines meet in two vanishing points.

use super::segments::{Segment, segments};
use super::view::Scales;
use crate::picture::{Point, Quad, dot};

/// Pairs of the longest segments propose vanishing points, and this many vote on them.
const PROPOSERS: usize = 48;
const VOTERS: usize = 400;
/// Two for the board, and the rest for a table's grain or a picture's own lines.
const MOST_POINTS: usize = 5;
const MOST_SLANTS: usize = 3;
/// How many pixels a segment's end may lie off the line from its middle to the point.
const MISS: f32 = 0.8;
/// The cosine of the sharpest angle at which a board's sides are seen to meet.
const MOST_SKEWED: f32 = 0.5;
/// A vanishing point is at least this many of the picture's longer sides from its middle.
const NEAREST: f32 = 0.8;

/// Seen from the picture's middle: a direction of length 1, then one over the distance, which is 0 for parallel lines.
type Vanishing = [f32; 3];

struct Pencil {
    point: Vanishing,
    segments: Vec<Segment>,
    support: f32,
}

/// Parts of the picture, each of which may be a rectangle that holds the board.
pub fn outlines(scales: &Scales, side: usize) -> Vec<Quad> {
    let spacing = (scales.longer_side() as f32 / side as f32).max(1.0);
    let middle = [scales.whole.width(), scales.whole.height()].map(|side| side as f32 / spacing / 2.0);
    let centred = |segment: Segment| Segment {
        middle: [0, 1].map(|axis| segment.middle[axis] - middle[axis]),
        ..segment
    };
    let voters = segments(scales, spacing).into_iter().take(VOTERS).map(centred).collect();
    let pencils = pencils(voters, NEAREST * 2.0 * middle[0].max(middle[1]));
    let mut pairs: Vec<[&Pencil; 2]> = (0..pencils.len())
        .flat_map(|a| (0..a).map(move |b| [a, b]))
        .map(|pair| pair.map(|index| &pencils[index]))
        .collect();
    pairs.retain(|[a, b]| (a.point[0] * b.point[0] + a.point[1] * b.point[1]).abs() < MOST_SKEWED);
    pairs.sort_by(|a, b| (b[0].support * b[1].support).total_cmp(&(a[0].support * a[1].support)));
    let in_picture = |corner: Point| [0, 1].map(|axis| (corner[axis] + middle[axis]) * spacing);
    let outlines = pairs.into_iter().take(MOST_SLANTS).map(|pair| Quad(around(pair).0.map(in_picture)));
    outlines.filter(|outline| outline.is_convex()).collect()
}

/// Takes the best supported point, and its segments, again and again.
fn pencils(mut voters: Vec<Segment>, nearest: f32) -> Vec<Pencil> {
    let mut pencils = Vec::new();
    while pencils.len() < MOST_POINTS {
        let support =
            |point| voters.iter().map(|segment| segment.length * agreement(segment, point)).sum::<f32>();
        let proposers = &voters[..voters.len().min(PROPOSERS)];
        let pairs = proposers
            .iter()
            .enumerate()
            .flat_map(|(index, a)| proposers[..index].iter().map(move |b| (a, b)));
        let proposals = pairs.map(|(a, b)| meeting(a, b)).filter(|point| point[2].abs() * nearest < 1.0);
        let Some((support, point)) =
            proposals.map(|point| (support(point), point)).max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            break;
        };
        let point = (0..3).fold(point, |point, _| polished(point, &voters));
        let (segments, rest) = voters.iter().partition(|segment| agreement(segment, point) > 0.0);
        voters = rest;
        pencils.push(Pencil { point, segments, support });
    }
    pencils
}

fn line(&Segment { middle: [x, y], direction: [dx, dy], .. }: &Segment) -> [f32; 3] {
    [-dy, dx, dy * x - dx * y]
}

fn cross(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

fn normalised(point: [f32; 3]) -> Vanishing {
    let length = point[0].hypot(point[1]);
    point.map(|part| part / length)
}

fn meeting(a: &Segment, b: &Segment) -> Vanishing {
    normalised(cross(line(a), line(b)))
}

/// 1 for a segment that points straight at the point, falling to 0.
fn agreement(segment: &Segment, point: Vanishing) -> f32 {
    let miss = dot(&line(segment), &point) * segment.length.min(120.0) / 2.0;
    (1.0 - (miss / MISS).powi(2)).max(0.0)
}

/// One step of least squares, in the point's direction and nearness.
fn polished(point: Vanishing, voters: &[Segment]) -> Vanishing {
    let (mut aa, mut ab, mut bb, mut ar, mut br) = (1.0, 0.0, 1e4, 0.0, 0.0);
    for segment in voters {
        let (line, weight) = (line(segment), agreement(segment, point) * segment.length.powi(2));
        let (a, b, rest) = (line[1] * point[0] - line[0] * point[1], line[2], -dot(&line, &point));
        (aa, ab, bb) = (aa + weight * a * a, ab + weight * a * b, bb + weight * b * b);
        (ar, br) = (ar + weight * a * rest, br + weight * b * rest);
    }
    let [turn, nearer] = [ar * bb - br * ab, br * aa - ar * ab].map(|part| part / (aa * bb - ab * ab));
    normalised([point[0] - turn * point[1], point[1] + turn * point[0], point[2] + nearer])
}

/// The rectangle, with sides towards the two points, that holds their segments. Its first corner is the top left one.
fn around([a, b]: [&Pencil; 2]) -> Quad {
    /// Room for the outermost edges to stand out in.
    const MARGIN: f32 = 12.0;
    /// Towards the horizon a straightened picture grows without end: this limits how much deeper a point may lie.
    const DEPTHS: std::ops::Range<f32> = 0.55..1.8;
    let [right, down] =
        if a.point[0].abs() > b.point[0].abs() { [a.point, b.point] } else { [b.point, a.point] };
    let [right, down] =
        [right.map(|part| part * right[0].signum()), down.map(|part| part * down[1].signum())];
    let middle = [0.0, 0.0, 1.0];
    let inverse = [cross(down, middle), cross(middle, right), cross(right, down)];
    let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
    for [x, y] in a.segments.iter().chain(&b.segments).flat_map(Segment::ends) {
        let [across, along, depth] = inverse.map(|row| dot(&row, &[x, y, 1.0]));
        if DEPTHS.contains(&(depth / inverse[2][2])) {
            let place = [across / depth, along / depth];
            low = [0, 1].map(|axis| low[axis].min(place[axis] - MARGIN));
            high = [0, 1].map(|axis| high[axis].max(place[axis] + MARGIN));
        }
    }
    Quad(Quad::upright(low, high).0.map(|[across, along]| {
        let [x, y, depth] = [0, 1, 2].map(|part| across * right[part] + along * down[part] + middle[part]);
        [x / depth, y / depth]
    }))
}
