//! What the picture says for and against a lattice being a face.

use super::colour::{are_alike, brightness, distance, is_dull, saturation, spots};
use super::fit;
use super::lattice::{Cell, Lattice};
use super::pyramid::{Colour, Level};
use super::sides::{SETTLED, Side, sides, straightness};
use crate::picture::{median, median_colour};

/// With less support than this, nothing else is worth gathering.
const LEAST_SUPPORT: f32 = 0.7;
/// The support of a seam that does not show, on a face with holes where its pieces meet and on one without.
const HIDDEN_WITH_HOLES: f32 = 0.7;
const HIDDEN: f32 = 0.45;
/// A hole is at most this bright beside the stickers around it.
const HOLE: f32 = 0.85;
/// A spot is ink if it differs from its sticker by this share of the sticker's brightness.
const INK: f32 = 0.2;
/// A sticker is marked if this share of it is ink. A thin "1" covers little more.
const MARKED: f32 = 0.07;
/// Uneven light changes one colour across a face by up to this share of the brightest.
const ONE_COLOUR: f32 = 0.3;

/// Numbers are from 0 to 1.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// The mean support of all the stickers' sides, of the worst line of them, and of the worst sticker's.
    pub support: f32,
    pub worst_line: f32,
    pub worst_sticker: f32,
    /// The mean straightness of the sides that show.
    pub straightness: f32,
    /// How plainly seams run in from the rim. One tile with a digit in its middle has none.
    pub seams: f32,
    /// How much the lattice goes on beyond each side of the face, most first.
    pub onward: [f32; 4],
    /// The share of the stickers that bear marks, such as digits. One is left out, for a logo.
    pub marked: f32,
    /// How much the colour wavers within a sticker, as a share of its brightness.
    pub roughness: f32,
    pub has_dull_sticker: bool,
    pub is_one_colour: bool,
    /// The saturation of the most vivid sticker, and the brightness of the lightest, which goes up to 285.
    pub vividness: f32,
    pub lightest: f32,
    /// The share of the cells around the face that have the colour of the sticker beside them.
    pub blending: f32,
}

struct Sticker {
    cell: Cell,
    colour: Colour,
    roughness: f32,
    /// The share of it that is ink.
    ink: f32,
    sides: [Side; 4],
}

impl Sticker {
    fn read(level: &Level, lattice: &Lattice, cell: Cell) -> Sticker {
        let [u, v] = lattice.middle(cell);
        let at = |[x, y]: [f32; 2]| level.mean([lattice.at([u + x, v + y])]);
        let colours: Vec<_> = spots(0.58 * lattice.reach).map(at).collect();
        let colour = median_colour(&colours);
        let strays: Vec<_> =
            colours.iter().map(|&spot| distance(colour, spot) / brightness(colour)).collect();
        let ink = share(strays.iter().map(|&stray| stray > INK));
        Sticker { cell, colour, ink, roughness: median(&strays), sides: sides(level, lattice, cell, SETTLED) }
    }
}

/// `None` if a sticker is out of the picture, or the lattice is plainly no face.
pub fn gather(level: &Level, lattice: &Lattice) -> Option<Evidence> {
    if !lattice.cells().all(|cell| level.holds(lattice.at(lattice.middle(cell)))) {
        return None;
    }
    let stickers: Vec<_> = lattice.cells().map(|cell| Sticker::read(level, lattice, cell)).collect();
    let all_sides = || stickers.iter().flat_map(|sticker| &sticker.sides);
    let hidden = if has_holes(level, lattice) { HIDDEN_WITH_HOLES } else { HIDDEN };
    let support = |side: &Side| side.support(lattice).max(if side.is_hidden(lattice) { hidden } else { 0.0 });
    if mean(all_sides().map(support)) < LEAST_SUPPORT {
        return None;
    }
    let line = |way: usize, index: i32| {
        stickers
            .iter()
            .map(move |sticker| &sticker.sides[way])
            .filter(move |side| side.cell[side.axis] == index)
    };
    let lines =
        (0..4).flat_map(|way| (0..lattice.layers).map(move |index| mean(line(way, index).map(support))));

    // The centre may be mostly logo.
    let is_outer = |cell| lattice.has(cell) && lattice.middle(cell) != [0.0; 2];
    let outer = || stickers.iter().filter(|sticker| is_outer(sticker.cell));
    let straight: Vec<_> =
        all_sides().zip(lattice.cells().flat_map(|cell| straightness(level, lattice, cell))).collect();
    let showing = straight.iter().filter(|(side, _)| !side.is_hidden(lattice));
    let seams = straight.iter().filter(|(side, _)| is_outer(side.cell) && is_outer(side.beyond()));
    let unseen = if hidden == HIDDEN_WITH_HOLES && lattice.layers > 2 { hidden } else { 0.0 };

    let rims = [0, 1, 2, 3].map(|way| {
        let rim = stickers.iter().filter(|sticker| !lattice.has(sticker.sides[way].beyond()));
        rim.map(|sticker| (sticker, Sticker::read(level, lattice, sticker.sides[way].beyond())))
            .collect::<Vec<_>>()
    });
    let mut onward = [0, 1, 2, 3]
        .map(|way| mean(rims[way].iter().map(|(_, beyond)| goes_on(level, lattice, beyond, way))));
    onward.sort_by(|a, b| b.total_cmp(a));

    let lightest = stickers.iter().map(|sticker| brightness(sticker.colour)).fold(0.0, f32::max);
    let usual = median_colour(&outer().map(|sticker| sticker.colour).collect::<Vec<_>>());
    let marked = stickers.iter().filter(|sticker| sticker.ink > MARKED).count();
    Some(Evidence {
        support: mean(all_sides().map(support)),
        worst_line: lines.fold(1.0, f32::min),
        worst_sticker: outer().map(|sticker| mean(sticker.sides.iter().map(support))).fold(1.0, f32::min),
        straightness: mean(showing.map(|&(_, straightness)| straightness)),
        seams: mean(seams.map(
            |&(side, straightness)| if side.is_merged { straightness.max(unseen) } else { straightness },
        )),
        onward,
        marked: marked.saturating_sub(1) as f32 / (stickers.len() - 1) as f32,
        roughness: median(&Vec::from_iter(stickers.iter().map(|sticker| sticker.roughness))),
        has_dull_sticker: outer().any(|sticker| is_dull(sticker.colour, lightest)),
        is_one_colour: outer().all(|sticker| distance(sticker.colour, usual) < ONE_COLOUR * lightest),
        vividness: outer().map(|sticker| saturation(sticker.colour)).fold(0.0, f32::max),
        lightest,
        blending: share(
            rims.iter().flatten().map(|(sticker, beyond)| are_alike(sticker.colour, beyond.colour)),
        ),
    })
}

/// How well a lattice of one more layer fits around this one: the support of its worst row, in its best place.
pub fn of_one_more_layer(levels: &[Level], lattice: &Lattice) -> f32 {
    let support = |corner: [f32; 2]| {
        let larger = fit::settled(levels, lattice.larger(corner))?;
        let stickers: Vec<_> =
            larger.cells().map(|cell| Sticker::read(larger.level(levels), &larger, cell)).collect();
        let row = |axis: usize, index: i32| {
            let row = stickers.iter().filter(|sticker| sticker.cell[axis] == index);
            mean(
                row.flat_map(|sticker| sticker.sides.map(|side| side.support(&larger) * (1.0 - sticker.ink))),
            )
        };
        Some((0..larger.layers).flat_map(|index| [row(0, index), row(1, index)]).fold(1.0, f32::min))
    };
    [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]].into_iter().filter_map(support).fold(0.0, f32::max)
}

/// How much a cell beyond the face looks like one more of its stickers. On the cube's next face, either the flanks bend
/// away or the far side is too near.
fn goes_on(level: &Level, lattice: &Lattice, beyond: &Sticker, way: usize) -> f32 {
    let (far, mut place) = (&beyond.sides[way], lattice.middle(beyond.cell));
    if !level.holds(lattice.at(place)) {
        return 0.0;
    }
    let flanks =
        mean(beyond.sides.iter().filter(|side| side.axis != far.axis).map(|side| side.support(lattice)));
    // The lattice is least exact this far out, and a side that the picture cuts off may well be there.
    let support = far.clarity * ((0.2 - (far.reach - lattice.reach).abs()) / 0.08).clamp(0.0, 1.0);
    place[far.axis] += far.sign as f32 * 0.55;
    let far = if level.holds(lattice.at(place)) { support } else { 1.0 };
    let plainness = (1.5 - 2.5 * beyond.ink).clamp(0.6, 1.0);
    flanks * far * plainness
}

/// Whether there is a dark spot wherever four stickers meet.
fn has_holes(level: &Level, lattice: &Lattice) -> bool {
    const AROUND: [[f32; 2]; 4] = [[-0.35, -0.35], [0.35, -0.35], [-0.35, 0.35], [0.35, 0.35]];
    const SEAMS: [[f32; 2]; 4] = [[-0.5, 0.0], [0.5, 0.0], [0.0, -0.5], [0.0, 0.5]];
    lattice.cells().filter(|cell| !cell.contains(&0)).all(|cell| {
        let [u, v] = lattice.middle(cell).map(|part| part - 0.5);
        let darkest =
            |least: f32, [x, y]: [f32; 2]| least.min(brightness(level.mean([lattice.at([u + x, v + y])])));
        spots(0.1).fold(f32::MAX, darkest) < HOLE * AROUND.into_iter().chain(SEAMS).fold(f32::MAX, darkest)
    })
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn share(facts: impl Iterator<Item = bool>) -> f32 {
    mean(facts.map(f32::from))
}
