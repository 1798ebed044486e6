//! Pulls a lattice onto the sides of the stickers under it.

use super::lattice::{Cell, Lattice};
use super::pyramid::Level;
use super::sides::{Side, sides};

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
const MOST_DEPTH_RATIO: f32 = 1.8;

/// Grows from `seed` outwards, since a lattice guessed from one sticker is only right near it.
pub fn grown(levels: &[Level], mut lattice: Lattice, seed: Cell) -> Option<Lattice> {
    for (distance, least_support) in [(1, 0.55), (2, 0.55)] {
        let is_near = |cell: &Cell| (cell[0] - seed[0]).abs() + (cell[1] - seed[1]).abs() <= distance;
        lattice = pulled(levels, &lattice, lattice.cells().filter(is_near), least_support)?;
    }
    settled(levels, lattice)
}

/// For a lattice that is roughly right all over.
pub fn settled(levels: &[Level], lattice: Lattice) -> Option<Lattice> {
    [0.45, 0.55]
        .into_iter()
        .try_fold(lattice, |lattice, least| pulled(levels, &lattice, lattice.cells(), least))
}

/// One step of robust least squares. `None` if too few sides agree, or no face could look like the result.
fn pulled(
    levels: &[Level],
    lattice: &Lattice,
    cells: impl Iterator<Item = Cell>,
    least_support: f32,
) -> Option<Lattice> {
    let level = lattice.level(levels);
    let sides: Vec<Side> = cells.flat_map(|cell| sides(level, lattice, cell)).collect();
    let needed = least_support * sides.len() as f32;
    if sides.iter().map(|side| side.clarity).sum::<f32>() < needed {
        return None;
    }
    let slopes: Vec<_> = sides.iter().map(|side| slopes(lattice, side)).collect();
    let miss = |side: &Side, slopes: &[f32; UNKNOWNS], change: &[f32; UNKNOWNS]| {
        side.reach - lattice.reach - slopes.iter().zip(change).map(|(slope, by)| slope * by).sum::<f32>()
    };
    let mut change = [0.0; UNKNOWNS];
    for tolerance in TOLERANCES {
        let mut equations = [[0.0; UNKNOWNS + 1]; UNKNOWNS];
        for (side, slopes) in sides.iter().zip(&slopes) {
            let weight = side.clarity / (1.0 + (miss(side, slopes, &change) / tolerance).powi(2)).powi(2);
            for (equation, slope) in equations.iter_mut().zip(slopes) {
                equation.iter_mut().zip(slopes).for_each(|(term, other)| *term += weight * slope * other);
                equation[UNKNOWNS] += weight * slope * (side.reach - lattice.reach);
            }
        }
        change = solved(equations);
    }
    let support = |(side, slopes): (&Side, _)| {
        Side { reach: lattice.reach + miss(side, slopes, &change), ..*side }.support(lattice)
    };
    let support: f32 = sides.iter().zip(&slopes).map(support).sum();

    let [u, v, wider, higher, u_by_v, v_by_u, across, down, reach] = change;
    let mut lattice =
        lattice.after([[1.0 + wider, u_by_v, u], [v_by_u, 1.0 + higher, v], [-across, -down, 1.0]]);
    lattice.reach = (lattice.reach + reach).clamp(0.3, 0.51);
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

/// Gauss–Jordan. With the stiffness added the matrix is positive definite, so it needs no pivoting.
fn solved(mut equations: [[f32; UNKNOWNS + 1]; UNKNOWNS]) -> [f32; UNKNOWNS] {
    for (index, stiffness) in STIFFNESS.into_iter().enumerate() {
        equations[index][index] += stiffness;
        let pivot = equations[index].map(|term| term / equations[index][index]);
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(pivot).for_each(|(term, pivot)| *term -= factor * pivot);
        }
        equations[index] = pivot;
    }
    equations.map(|equation| equation[UNKNOWNS])
}
