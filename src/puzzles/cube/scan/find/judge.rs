//! Whether a fitted lattice is a face.

use super::colour::{brightness, distance, median, middle_of, saturation, spots};
use super::lattice::{Cell, Lattice};
use super::pyramid::{Colour, Level};
use super::sides::{Side, sides};

struct Sticker {
    colour: Colour,
    rough: f32,
    ink: f32,
    sides: [Side; 4],
}

fn sticker(level: &Level, lattice: &Lattice, cell: Cell) -> Sticker {
    let [u, v] = lattice.middle(cell);
    let colours: Vec<_> =
        spots(0.6 * lattice.reach).map(|[x, y]| level.mean([lattice.at([u + x, v + y])])).collect();
    let colour = median(&colours);
    let strays: Vec<f32> =
        colours.iter().map(|&other| distance(colour, other) / brightness(colour)).collect();
    let ink = strays.iter().filter(|&&stray| stray > 0.25).count() as f32 / strays.len() as f32;
    Sticker { colour, ink, rough: middle_of(strays), sides: sides(level, lattice, cell) }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub fn confidence(levels: &[Level], lattice: &Lattice) -> f32 {
    let level = lattice.level(levels);
    let n = lattice.layers;
    if !lattice.cells().all(|cell| level.holds(lattice.at(lattice.middle(cell)))) {
        return 0.0;
    }
    let stickers: Vec<_> = lattice.cells().map(|cell| sticker(level, lattice, cell)).collect();
    let all = || stickers.iter().flat_map(|sticker| &sticker.sides);
    let support = mean(all().map(|side| side.support(lattice)));
    let mut line: f32 = 1.0;
    let mut rows = vec![];
    for axis in 0..2 {
        for index in 0..n {
            for sign in [-1, 1] {
                line = line.min(mean(
                    all()
                        .filter(|s| s.axis == axis && s.sign == sign && s.cell[axis] == index)
                        .map(|side| side.support(lattice)),
                ));
            }
        }
        for index in [-1, n] {
            rows.push(mean((0..n).map(|along| {
                let s = sticker(level, lattice, if axis == 0 { [index, along] } else { [along, index] });
                let support = mean(s.sides.iter().map(|side| side.support(lattice)));
                if s.ink > 0.3 { 0.0 } else { support }
            })));
        }
    }
    rows.sort_by(|a, b| b.total_cmp(a));
    let mut inks: Vec<f32> = stickers.iter().map(|s| s.ink).collect();
    inks.sort_by(f32::total_cmp);
    inks.pop();
    let ink = mean(inks.into_iter());
    let _ = (
        stickers[0].rough,
        saturation(stickers[0].colour),
        stickers[0].sides[0].contrast,
        stickers[0].sides[0].beyond(),
    );
    if support < 0.8 || line < 0.4 || ink > 0.06 || rows[0] > 0.8 || rows[1] > 0.6 { 0.0 } else { support }
}
