//! Which lattices are faces. A wrong outline is worse than none.
//!
//! A face is believed if nothing speaks against it, or if it folds into another as a cube's faces do. The limits lie
//! between what real faces and their lookalikes scored, on the pictures that `docs/performance.md` calls seen.

use std::ptr;

use super::evidence::{self, Evidence};
use super::fold;
use super::lattice::Lattice;
use super::pyramid::Level;
use crate::picture::{Point, Quad};

/// A lattice gives way to an overlapping one with this much more support, even to one that is no face.
const FAR_BETTER: f32 = 0.06;
/// With this much support for one more layer, a lattice is part of a bigger cube.
const ONE_MORE_LAYER: f32 = 0.65;
/// The saturation that some sticker reaches on any cube, even an overexposed one.
const VIVID: f32 = 0.38;
/// A saturation that sky and skin seldom reach.
const STRIKING: f32 = 0.45;
/// A support that chance seldom reaches.
const STRONG: f32 = 0.85;
/// In pixels. Smaller grids of one colour are mostly icons.
const LEAST_SOLVED_CELL: f32 = 16.0;

/// Bounds on the [`Evidence`] of the same names.
struct Limits {
    support: f32,
    worst_line: f32,
    straightness: f32,
    /// On the side where the lattice goes on the most.
    onward: f32,
    /// A cell's width as a share of its length.
    thinness: f32,
}

/// For a face that another bears out, and for one alone.
const BESIDE_ANOTHER: Limits =
    Limits { support: 0.7, worst_line: 0.2, straightness: 0.0, onward: 1.0, thinness: 0.0 };
const ALONE: Limits =
    Limits { support: 0.78, worst_line: 0.3, straightness: 0.74, onward: 0.7, thinness: 0.45 };
/// Clutter beside a face may line up with it. A lattice that lies across an edge is never this straight.
const FLAWLESS: Limits = Limits { straightness: 0.96, onward: 0.85, ..ALONE };
/// Four cells come together by chance far more often than nine.
const POCKET_BESIDE_ANOTHER: Limits =
    Limits { support: 0.85, worst_line: 0.4, straightness: 0.8, ..BESIDE_ANOTHER };
const POCKET_ALONE: Limits =
    Limits { straightness: 0.83, onward: 0.45, thinness: 0.6, ..POCKET_BESIDE_ANOTHER };
const POCKET_FLAWLESS: Limits = Limits { straightness: FLAWLESS.straightness, onward: 0.7, ..POCKET_ALONE };

pub struct Candidate {
    pub lattice: Lattice,
    evidence: Evidence,
}

impl Candidate {
    pub fn new(levels: &[Level], lattice: &Lattice) -> Option<Candidate> {
        Some(Candidate { lattice: *lattice, evidence: evidence::gather(lattice.level(levels), lattice)? })
    }

    fn thinness(&self) -> f32 {
        let [thin, long] = self.lattice.cell_size();
        thin / long
    }

    fn is_within(&self, limits: &Limits) -> bool {
        let Evidence { support, worst_line, straightness, onward, .. } = self.evidence;
        // A lattice may seem to go on over one edge of a cube, but never over two.
        support >= limits.support
            && worst_line >= limits.worst_line
            && straightness >= limits.straightness
            && onward[0] <= limits.onward
            && onward[1] < 0.5
            && self.thinness() >= limits.thinness
    }

    fn is_possible(&self) -> bool {
        match self.lattice.layers {
            2 => self.is_within(&POCKET_BESIDE_ANOTHER) && self.is_readable(),
            _ => self.is_within(&BESIDE_ANOTHER),
        }
    }

    /// Whether its stickers are plain colours: no digits, no icons, and no thumb over one.
    fn is_readable(&self) -> bool {
        let Evidence { worst_sticker, marked, has_dull_sticker, .. } = self.evidence;
        worst_sticker >= 0.4 && marked < 0.3 && !has_dull_sticker
    }

    /// Whether its colours can be relied on, if it is a face.
    fn is_sound(&self) -> bool {
        let Evidence { support, straightness, .. } = self.evidence;
        self.stands_alone() || self.is_readable() && support >= STRONG && straightness >= ALONE.straightness
    }

    fn stands_alone(&self) -> bool {
        let limits =
            if self.lattice.layers == 2 { [POCKET_ALONE, POCKET_FLAWLESS] } else { [ALONE, FLAWLESS] };
        limits.iter().any(|limits| self.is_within(limits))
            && self.is_readable()
            && if self.evidence.is_one_colour { self.looks_solved() } else { self.looks_scrambled() }
    }

    fn looks_scrambled(&self) -> bool {
        let Evidence { support, seams, marked, vividness, .. } = self.evidence;
        // Glare may mark a few stickers, but so does the view through a window.
        let is_plain = marked < 0.2 || support >= STRONG && vividness >= STRIKING;
        is_plain && seams >= 0.45 && vividness >= VIVID
    }

    /// Windows, tiles and icons are of one colour too. So it must stand out, or else be square, white and clean.
    fn looks_solved(&self) -> bool {
        let Evidence { seams, straightness, vividness, blending, lightest, roughness, .. } = self.evidence;
        let stands_out = vividness >= STRIKING && blending < 0.5;
        let is_square = self.thinness() >= 0.7 && (self.lattice.layers > 2 || straightness >= 0.92);
        // Daylight can make white as blue as this allows.
        let is_white = vividness < STRIKING && lightest > 160.0 && roughness < 0.035;
        self.lattice.cell_size()[0] >= LEAST_SOLVED_CELL
            && seams >= 0.55
            && (stands_out || is_square && is_white)
    }

    fn bears_out(&self, other: &Candidate) -> bool {
        let (ours, theirs) = (&self.evidence, &other.evidence);
        ours.vividness.max(theirs.vividness) >= VIVID
            && ours.straightness.max(theirs.straightness) >= ALONE.straightness
            && fold::meet(&self.lattice, &other.lattice)
    }

    /// A face is read best straight on.
    fn confidence(&self) -> f32 {
        self.evidence.support * (0.7 + 0.3 * self.thinness()) * if self.is_sound() { 1.0 } else { 0.5 }
    }

    fn overlaps(&self, other: &Candidate) -> bool {
        overlap(self.lattice.outline(), other.lattice.outline())
    }
}

/// The possible faces that no better lattice overlaps, best supported first.
pub fn unrivalled(candidates: &[Candidate]) -> Vec<&Candidate> {
    let mut possible: Vec<_> = candidates.iter().filter(|candidate| candidate.is_possible()).collect();
    possible.sort_by(|a, b| b.evidence.support.total_cmp(&a.evidence.support));
    let mut kept: Vec<&Candidate> = Vec::new();
    for candidate in possible {
        let far_better = candidates
            .iter()
            .filter(|other| other.evidence.support > candidate.evidence.support + FAR_BETTER);
        if !kept.iter().copied().chain(far_better).any(|rival| rival.overlaps(candidate)) {
            kept.push(candidate);
        }
    }
    kept
}

/// Each face's outline and confidence, best first.
pub fn faces(levels: &[Level], candidates: &[Candidate]) -> Vec<(Quad, f32)> {
    let believed = |among: Vec<_>| -> Vec<&Candidate> {
        let is_believed = |face: &&Candidate| {
            face.stands_alone() || among.iter().any(|other: &&Candidate| other.bears_out(face))
        };
        among.iter().copied().filter(is_believed).collect()
    };
    // Trying one more layer is dear, so it comes last. It may leave a face without the one that bore it out.
    let mut faces = believed(unrivalled(candidates));
    faces.retain(|face| evidence::of_one_more_layer(levels, &face.lattice) < ONE_MORE_LAYER);
    let mut faces = of_one_cube(&believed(faces));
    if faces.iter().any(|face| face.is_sound()) {
        faces.retain(|face| face.is_sound());
    }
    faces.sort_by(|a, b| b.confidence().total_cmp(&a.confidence()));
    faces.iter().map(|face| (face.lattice.outline(), face.confidence())).collect()
}

/// The faces of two cubes must not mix. The one that shows more faces wins, unless it is much the smaller.
fn of_one_cube<'a>(faces: &[&'a Candidate]) -> Vec<&'a Candidate> {
    let cube = |face: &&Candidate| -> Vec<_> {
        let belongs =
            |other: &&Candidate| ptr::eq(*other, *face) || fold::meet(&face.lattice, &other.lattice);
        faces.iter().copied().filter(belongs).collect()
    };
    let weight = |cube: &[&Candidate]| -> f32 {
        cube.iter().map(|face| face.confidence() * face.lattice.cell_size()[1].sqrt()).sum()
    };
    faces.iter().map(cube).max_by(|a, b| weight(a).total_cmp(&weight(b))).unwrap_or_default()
}

/// Whether two outlines share more than a rim.
fn overlap(a: Quad, b: Quad) -> bool {
    let reaches_into = |from: Quad, into: Quad| {
        let places = [0.17, 0.5, 0.83].into_iter().flat_map(|u| [[u, 0.17], [u, 0.5], [u, 0.83]]);
        places.map(|place| from.perspective().at(place)).any(|point| holds(into, point))
    };
    reaches_into(a, b) || reaches_into(b, a)
}

fn holds(Quad(corners): Quad, [x, y]: Point) -> bool {
    (0..4).all(|corner| {
        let (from, to) = (corners[corner], corners[(corner + 1) % 4]);
        (to[0] - from[0]) * (y - from[1]) > (to[1] - from[1]) * (x - from[0])
    })
}
