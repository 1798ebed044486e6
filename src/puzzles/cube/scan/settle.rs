//! Whether six faces settle a cube, and which face is to blame if they do not.
//!
//! Some cube always fits best, even to pictures of something else. So the best must also explain nearly every sticker,
//! and beat every cube that reads a sticker otherwise.

use std::array;

use super::Model;
use super::grid::CENTRE;
use super::lighting::{Colours, Lighting, Shades};
use super::search::{CLEAR, Clues, Fit, fits};
use crate::cube::Face;

/// A sticker is doubtful unless its colour beats every other by this much, and costs less than `STRANGE`.
const SURE: f32 = 1.0;
const STRANGE: f32 = 9.0;
/// What it costs to overrule a sticker that plainly has another colour, at most.
const OVERRULING: f32 = 14.0;
/// A reading of the colours that is this much worse than the best is not searched.
const HOPELESS: f32 = 15.0;
const MOST_SEARCHES: usize = 4;
const MOST_FITS: usize = 200;

pub(super) enum Verdict {
    /// Every colour is known. The cubes, best first, differ only in how the faces lie.
    Read {
        fits: Vec<Fit>,
        doubtful: [[bool; 9]; 6],
    },
    /// A cube fits, but this face leaves it in doubt.
    Unsure(usize),
    NoCube,
}

impl Verdict {
    /// Whether the cube is read, with no doubt about a sticker of these colours.
    pub fn is_sure_of(&self, colours: &[Face]) -> bool {
        let Verdict::Read { fits, doubtful } = self else { return false };
        let mut stickers = fits[0].colours.as_flattened().iter().zip(doubtful.as_flattened());
        !stickers.any(|(colour, &is_doubtful)| is_doubtful && colour.is_some_and(|it| colours.contains(&it)))
    }
}

pub(super) fn settle(model: &Model, shades: &Shades, clues: &Clues) -> Verdict {
    let mut fits = judged(model, shades, clues);
    let Some((best, lighting)) = fits.first().cloned() else { return Verdict::NoCube };
    fits.retain(|(fit, _)| fit.cost < best.cost + CLEAR);
    let margins = margins(&lighting);
    let doubtful = margins.map(|face| face.map(|margin| margin < SURE));
    let count = |face: &[bool; 9]| face.iter().filter(|&&is_so| is_so).count();
    let overruled: usize = margins.iter().map(|face| count(&face.map(|margin| margin < -CLEAR))).sum();
    // A cube that cannot be solved is believed only if it is plain to see.
    let may_overrule = if best.is_legal { model.most_overruled } else { 0 };
    let worst = most(doubtful.map(|face| count(&face) as f32));
    if overruled > may_overrule || count(&doubtful[worst]) >= model.layers {
        return Verdict::Unsure(worst);
    }
    let disputed: [[bool; 9]; 6] = array::from_fn(|face| {
        array::from_fn(|at| {
            fits.iter().any(|(_, rival)| rival.colours[face][at] != lighting.colours[face][at])
        })
    });
    if disputed.as_flattened().contains(&true) {
        let blame = |face: usize| (count(&disputed[face]) * (1 + count(&doubtful[face]))) as f32;
        return Verdict::Unsure(most(array::from_fn(blame)));
    }
    Verdict::Read { fits: fits.into_iter().map(|(fit, _)| fit).collect(), doubtful }
}

/// Distinct cubes, best first, each costed in the lighting that suits it best.
fn judged(model: &Model, shades: &Shades, clues: &Clues) -> Vec<(Fit, Lighting)> {
    let mut starts = Lighting::from_several_starts(shades);
    starts.sort_by(|one, other| other.misfit().total_cmp(&one.misfit()));
    let hopeless = starts.last().map_or(0.0, Lighting::misfit) + HOPELESS;
    starts.retain(|start| start.misfit() < hopeless);
    let (mut searched, mut judged) = (Vec::<Colours>::new(), Vec::<(Fit, Lighting)>::new());
    while let Some(start) = starts.pop().filter(|_| searched.len() < MOST_SEARCHES) {
        if searched.contains(&start.colours) {
            continue;
        }
        searched.push(start.colours);
        // Only the likeliest reading is worth a long search.
        let overruled = if searched.len() == 1 { model.most_overruled.max(1) } else { 1 };
        let mut found = fits(model, &start.costs(), clues, OVERRULING * overruled as f32).unwrap_or_default();
        found.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        for fit in found.into_iter().take(MOST_FITS) {
            let seen =
                array::from_fn(|face| array::from_fn(|at| shades[face][at].and(fit.colours[face][at])));
            let known = judged.iter().map(|(_, lighting)| lighting).find(|known| known.colours == seen);
            let lighting = known.cloned().unwrap_or_else(|| start.learnt(seen));
            judged.push((Fit { cost: lighting.misfit() + fit.penalty, ..fit }, lighting));
        }
        judged.sort_by(|one, other| one.0.cost.total_cmp(&other.0.cost));
        // The best cube's own lighting may show others.
        starts.extend(judged.first().map(|(_, lighting)| lighting.clone()));
    }
    let mut cubes = Vec::new();
    judged.retain(|(fit, _)| {
        let is_new = !cubes.contains(&fit.cube);
        cubes.push(fit.cube);
        is_new
    });
    judged
}

/// By how much each sticker's colour beats the likeliest other. A white centre, with its logo, is not in question.
fn margins(lighting: &Lighting) -> [[f32; 9]; 6] {
    let costs = lighting.costs();
    array::from_fn(|face| {
        array::from_fn(|at| match lighting.colours[face][at] {
            Some(colour) if (at, colour) != (CENTRE, Face::U) => {
                let mut costs = costs[face][at];
                let own = std::mem::replace(&mut costs[colour as usize], STRANGE + SURE);
                costs.into_iter().fold(f32::INFINITY, f32::min) - own
            }
            _ => f32::INFINITY,
        })
    })
}

/// For faces that make no cube: the one without which the others do, or else the one whose colours fit worst.
pub(super) fn odd_one_out(model: &Model, shades: &Shades) -> usize {
    let whole = Lighting::of(shades).misfit();
    most(array::from_fn(|face| {
        let mut others = *shades;
        others[face] = [None; 9];
        let lighting = Lighting::of(&others);
        let costs = fits(model, &lighting.costs(), &Clues::default(), OVERRULING)
            .into_iter()
            .flatten()
            .map(|fit| fit.cost);
        whole - lighting.misfit() - costs.fold(2.0 * OVERRULING, f32::min) * 2.0
    }))
}

fn most(values: [f32; 6]) -> usize {
    (0..6).fold(0, |best, face| if values[face] > values[best] { face } else { best })
}
