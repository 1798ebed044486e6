//! Pulls a lattice onto the sides of the stickers under it.

use super::lattice::{Cell, Lattice};
use super::patches::Patch;
use super::pyramid::Level;
use super::sides::{GUESSED, ROUGH, Side, sides};
use crate::picture::{LeastSquares, dot};

/// Two each of shift, stretch, shear and perspective, and the stickers' reach.
const UNKNOWNS: usize = 9;
/// How dear a change in each is. It decides only what few cells leave open.
const STIFFNESS: [f32; UNKNOWNS] = [0.001, 0.001, 0.02, 0.02, 0.05, 0.05, 1.0, 1.0, 0.1];
/// In cells: a side that is missed by this much counts for a quarter. It narrows as the fit settles.
const TOLERANCES: [f32; 3] = [0.25, 0.1, 0.06];
/// The thinnest that a cell may be: in pixels, and as a share of its length.
const THINNEST: f32 = 5.0;
const MOST_SLANT: f32 = 0.28;
/// A cube that almost touches a wide lens has about this.
const MOST_DEPTH_RATIO: f32 = 2.3;
/// The least mean support with which a fit goes on: near its patch, and then further out.
const LEAST_FIRST_SUPPORT: f32 = 0.65;
const LEAST_SUPPORT: f32 = 0.55;
/// The support of a seam that does not show.
const HIDDEN: f32 = 0.35;
/// The stickers of a lattice that agrees this well are not tried again.
const EXPLAINED: f32 = 0.9;
/// How many patches are tried. It bounds the time that a busy picture takes.
const MOST_TRIES: usize = 50;

/// Adds the new lattices in which one of the patches is a sticker, or the whole face.
pub fn add_lattices(found: &mut Vec<Lattice>, levels: &[Level], patches: &[Patch], layers: i32) {
    let mut tries = 0;
    for patch in patches {
        let explains = |lattice: &Lattice| lattice.agreement > EXPLAINED && lattice.explains(patch);
        if tries == MOST_TRIES || found.iter().any(explains) {
            continue;
        }
        tries += 1;
        let whole = Lattice::spanning(patch, layers as f32, layers);
        for rough in grown(levels, patch, layers).chain(pulled(levels, &whole, whole.cells(), ROUGH)) {
            if !found.iter().any(|lattice| lattice.is_near(&rough, 0.15)) {
                found.extend(settled(levels, rough));
            }
        }
    }
}

/// For a lattice that is roughly right all over.
pub fn settled(levels: &[Level], rough: Lattice) -> Option<Lattice> {
    [ROUGH, ROUGH / 2.0]
        .into_iter()
        .try_fold(rough, |lattice, doubt| pulled(levels, &lattice, lattice.cells(), doubt))
}

/// Takes the patch as each sticker in turn. A lattice guessed from one sticker is only right near it, so it grows outwards.
fn grown(levels: &[Level], patch: &Patch, layers: i32) -> impl Iterator<Item = Lattice> {
    let first = Lattice::around(patch, [0, 0], layers);
    let cross = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]]
        .map(|cell| sides(first.level(levels), &first, cell, GUESSED));
    first.cells().filter_map(move |seed| {
        let moved = |side: &Side| Side { cell: [0, 1].map(|axis| side.cell[axis] + seed[axis]), ..*side };
        let sides: Vec<_> = cross.iter().flatten().map(moved).filter(|side| first.has(side.cell)).collect();
        let lattice = fitted(&Lattice::around(patch, seed, layers), &sides, LEAST_FIRST_SUPPORT)?;
        let is_near = |cell: &Cell| (cell[0] - seed[0]).abs() + (cell[1] - seed[1]).abs() <= 2;
        pulled(levels, &lattice, lattice.cells().filter(is_near), ROUGH)
    })
}

fn pulled(
    levels: &[Level],
    lattice: &Lattice,
    cells: impl Iterator<Item = Cell>,
    doubt: f32,
) -> Option<Lattice> {
    let level = lattice.level(levels);
    fitted(
        lattice,
        &cells.flat_map(|cell| sides(level, lattice, cell, doubt)).collect::<Vec<_>>(),
        LEAST_SUPPORT,
    )
}

/// One step of robust least squares. `None` if too few sides agree, or no face could look like the result.
fn fitted(lattice: &Lattice, sides: &[Side], least_support: f32) -> Option<Lattice> {
    let needed = least_support * sides.len() as f32;
    let unseen = |side: &Side| if side.is_hidden(lattice) { HIDDEN } else { 0.0 };
    if sides.iter().map(|side| side.clarity.max(unseen(side))).sum::<f32>() < needed {
        return None;
    }
    let slopes: Vec<_> = sides.iter().map(|side| slopes(lattice, side)).collect();
    let miss = |side: &Side, slopes: &[f32; UNKNOWNS], change: &[f32; UNKNOWNS]| {
        side.reach - lattice.reach - dot(slopes, change)
    };
    let mut change = [0.0; UNKNOWNS];
    for tolerance in TOLERANCES {
        let mut fit = LeastSquares::new(STIFFNESS);
        for (side, slopes) in sides.iter().zip(&slopes) {
            let weight = side.clarity / (1.0 + (miss(side, slopes, &change) / tolerance).powi(2)).powi(2);
            fit.add(slopes, side.reach - lattice.reach, weight);
        }
        change = fit.solved();
    }
    let support = |(side, slopes): (&Side, _)| {
        Side { reach: lattice.reach + miss(side, slopes, &change), ..*side }
            .support(lattice)
            .max(unseen(side))
    };
    let support: f32 = sides.iter().zip(&slopes).map(support).sum();

    let [u, v, wider, higher, u_by_v, v_by_u, across, down, reach] = change;
    let mut lattice =
        lattice.after([[1.0 + wider, u_by_v, u], [v_by_u, 1.0 + higher, v], [-across, -down, 1.0]]);
    lattice.reach = (lattice.reach + reach).clamp(0.3, 0.51);
    lattice.agreement = support / sides.len() as f32;
    let [thin, long] = lattice.cell_size();
    let is_possible = thin >= THINNEST.max(MOST_SLANT * long) && lattice.depth_ratio() <= MOST_DEPTH_RATIO;
    (support >= needed && is_possible).then_some(lattice)
}

/// How far outwards each unknown moves the side.
fn slopes(lattice: &Lattice, side: &Side) -> [f32; UNKNOWNS] {
    let (axis, sign) = (side.axis, side.sign as f32);
    let mut place = lattice.middle(side.cell);
    place[axis] += sign * lattice.reach;
    let mut slopes = [0.0; UNKNOWNS];
    slopes[axis] = sign;
    slopes[2 + axis] = sign * place[axis];
    slopes[4 + axis] = sign * place[1 - axis];
    slopes[6] = sign * place[axis] * place[0];
    slopes[7] = sign * place[axis] * place[1];
    slopes[8] = 1.0;
    slopes
}
