//! Crosses combs into lattices, and finds the block of cells whose sides show best.

use super::Grid;
use super::comb::{self, Comb, MOST_TILES, play};
use super::view::{Edges, View, ramp, sides};
use crate::picture::Quad;

/// How many times longer than wide a tile may be.
const MOST_OBLONG: f32 = 2.3;
/// How many cells beyond each end of its comb a block may reach.
const REACH: usize = 2;
/// A side begins to show when edge covers the first share of it, and shows fully at the second.
const SHOWS: [f32; 2] = [0.2, 0.7];
/// What a hidden seam costs, where one that shows earns 1. Without gaps, tiles that belong together hide theirs.
const HIDDEN_GAP: f32 = 0.8;
const HIDDEN_JOIN: f32 = 0.35;
/// What a side on the outline earns or costs.
const OUTER: f32 = 0.5;
/// An outermost row is really a margin if less than this share of the sides that cross it show.
const CROSSED: f32 = 0.4;
/// What each cell of such a margin costs: more than the true outline earns by passing for a seam.
const MARGIN: f32 = 1.6;

#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub grid: Grid,
    /// Grows with the number of sides that show, and with their length in the picture.
    pub weight: f32,
    pub is_convincing: bool,
}

impl Sighting {
    pub fn rank(&self) -> f32 {
        self.weight * if self.is_convincing { 2.0 } else { 1.0 }
    }
}

pub fn best(view: &View, size: Option<(usize, usize)>) -> Option<Sighting> {
    let [upright, level] = &view.edges;
    // A small board stands out from the clutter only in a band that it fills.
    let bands = [1, 2, 4].into_iter().flat_map(|parts| {
        let half = upright.length as f32 / (2 * parts) as f32;
        (0..2 * parts - 1).map(move |index| [index as f32 * half, (index + 2) as f32 * half])
    });
    let seeds = distinct(bands.flat_map(|band| comb::best(upright, band, 3)));
    let downs = distinct(seeds.iter().flat_map(|across| comb::best(level, across.span(), 4)));
    let crossed = downs.into_iter().flat_map(|down| {
        let fits = move |across: &Comb| (across.pitch / down.pitch).ln().abs() < MOST_OBLONG.ln();
        comb::best(upright, down.span(), 5).into_iter().filter(fits).map(move |across| [across, down])
    });

    crossed.filter_map(|combs| best_block(view, combs, size)).max_by(|a, b| a.rank().total_cmp(&b.rank()))
}

/// The best block of a lattice that is already known, and lies `margin` cells inside the view.
pub fn known(view: &View, grid: Grid, margin: f32, size: Option<(usize, usize)>) -> Option<Sighting> {
    let tiles = [grid.cols, grid.rows];
    let spans = [0, 1].map(|axis| {
        let lines = view.edges[axis].lines as f32;
        let start = lines * margin / (tiles[axis] as f32 + 2.0 * margin);
        [start, lines - start]
    });
    let combs =
        [0, 1].map(|axis| Comb::filling(&view.edges[axis], spans[axis], tiles[axis], spans[1 - axis]));
    best_block(view, combs, size)
}

fn distinct(combs: impl Iterator<Item = Comb>) -> Vec<Comb> {
    let mut distinct: Vec<Comb> = Vec::new();
    for comb in combs {
        if !distinct.iter().any(|other| other.is_like(&comb)) {
            distinct.push(comb);
        }
    }
    distinct
}

/// From one seam to another, in each direction.
type Block = [[usize; 2]; 2];

/// How well the cells' sides that run one way show, summed along each seam.
struct Sides(Vec<Vec<f32>>);

impl Sides {
    fn new(edges: &Edges, seams: Comb, cells: Comb) -> Sides {
        let seam = |seam: usize| {
            let shown = (0..cells.tiles).scan(0.0, |sum, cell| {
                *sum += showing(edges, seams, seam as f32, cells, cell as f32);
                Some(*sum)
            });
            std::iter::once(0.0).chain(shown).collect()
        };
        Sides((0..=seams.tiles).map(seam).collect())
    }

    /// How many sides show between the two seams, and how many on them.
    fn shown(&self, [first, last]: [usize; 2], [from, to]: [usize; 2]) -> [f32; 2] {
        let on = |seam: usize| self.0[seam][to] - self.0[seam][from];
        [(first + 1..last).map(on).sum(), on(first) + on(last)]
    }

    /// How many cells at the two ends of these seams are likely to be margin.
    fn margin(&self, seams: [usize; 2], [from, to]: [usize; 2]) -> f32 {
        let cells = (seams[1] - seams[0]) as f32;
        let crossed = |cell: usize| self.shown(seams, [cell, cell + 1]).iter().sum::<f32>() / (cells + 1.0);
        cells * (ramp(crossed(from), [CROSSED, 0.1]) + ramp(crossed(to - 1), [CROSSED, 0.1]))
    }
}

/// How well one side of one cell shows, beyond what the texture around it would give by chance.
fn showing(edges: &Edges, seams: Comb, seam: f32, cells: Comb, cell: f32) -> f32 {
    let corner = cells.gap / 2.0 + cells.pitch * 0.06;
    let stretch = [cells.seam(cell) + corner, cells.seam(cell + 1.0) - corner];
    let (middle, play) = (seams.seam(seam), play(seams.pitch).round() as i32);
    let lines = [-0.5, 0.5]
        .into_iter()
        .flat_map(|side| (-play..=play).map(move |shift| middle + side * seams.gap + shift as f32));
    let cover = lines.map(|line| edges.cover([line, line], stretch)).fold(0.0, f32::max);
    let (near, far) = (seams.gap / 2.0 + play as f32 + 2.0, seams.pitch / 2.0);
    let beside = [[middle - far, middle - near], [middle + near, middle + far]];
    let chance = beside.map(|lines| edges.cover(lines, stretch)).iter().sum::<f32>().min(0.8);
    ramp((cover - chance) / (1.0 - chance), SHOWS)
}

fn best_block(view: &View, combs: [Comb; 2], size: Option<(usize, usize)>) -> Option<Sighting> {
    let combs = [0, 1].map(|axis| widened(combs[axis], view.edges[axis].lines as f32));
    let all = [0, 1].map(|axis| Sides::new(&view.edges[axis], combs[axis], combs[1 - axis]));
    let hidden = if combs.iter().all(|comb| comb.gap > 0.0) { HIDDEN_GAP } else { HIDDEN_JOIN };
    let lengths =
        [combs[1].pitch, combs[0].pitch].map(|pitch| pitch / (combs[0].pitch * combs[1].pitch).sqrt());
    let tally = |[across, down]: Block| {
        let (upright, level) = (all[0].shown(across, down), all[1].shown(down, across));
        let [cols, rows] = [across, down].map(|[first, last]| (last - first) as f32);
        let margin = [all[1].margin(down, across), all[0].margin(across, down)];
        Tally { cols, rows, inner: [upright[0], level[0]], outer: [upright[1], level[1]], margin }
    };
    let [acrosses, downs] = [(0, size.map(|size| size.1)), (1, size.map(|size| size.0))]
        .map(|(axis, wanted)| extents(combs[axis].tiles, wanted));
    let blocks = acrosses.iter().flat_map(|&across| downs.iter().map(move |&down| [across, down]));
    let (worth, block) = blocks
        .map(|block| (tally(block).worth(hidden, lengths), block))
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    let corner = |end: usize| {
        [0, 1].map(|axis| combs[axis].seam(block[axis][end] as f32) / view.edges[axis].lines as f32)
    };
    let outline = Grid { outline: view.outline, rows: 1, cols: 1 }.part(corner(0), corner(1));
    let [cols, rows] = block.map(|[first, last]| last - first);
    let worth =
        worth - (0..2).map(|axis| lengths[axis] * framed(&view.edges[axis], combs, block, axis)).sum::<f32>();
    (worth > 0.0 && outline.is_convex()).then(|| Sighting {
        grid: Grid { outline, rows, cols },
        weight: worth * length_weight(outline, rows, cols),
        is_convincing: tally(block).is_convincing(),
    })
}

/// How many of the outline's sides have another line some way inside them, as a frame's outer edge has.
fn framed(edges: &Edges, combs: [Comb; 2], block: Block, axis: usize) -> f32 {
    /// In cells: beyond any bevel, and short of the middle.
    const DEPTHS: [f32; 2] = [0.07, 0.4];
    let (seams, cells, [from, to]) = (combs[axis], combs[1 - axis], block[1 - axis]);
    let stretch = [from, to].map(|seam| cells.seam(seam as f32));
    let inside = |(seam, inwards): (usize, f32)| {
        let [near, far] = DEPTHS.map(|depth| (seams.gap / 2.0 + depth * seams.pitch) as usize + 2);
        let lines = (near..far).map(|depth| seams.seam(seam as f32) + inwards * depth as f32);
        ramp(lines.map(|line| edges.cover([line, line], stretch)).fold(0.0, f32::max), [0.3, 0.7])
    };
    (to - from) as f32 * block[axis].into_iter().zip([1.0, -1.0]).map(inside).sum::<f32>()
}

/// Sides count by their length, so that halving the cells gains nothing. A large block counts for more, but not in
/// proportion, since any two panels of an interface have long sides. Oblong tiles are less likely.
fn length_weight(outline: Quad, rows: usize, cols: usize) -> f32 {
    let [width, height] = sides(outline);
    let (pitch, shape) =
        ((width * height / (rows * cols) as f32).sqrt(), width * rows as f32 / (height * cols as f32));
    pitch / (width * height).powf(0.25) * shape.min(1.0 / shape).powf(0.3)
}

/// With [`REACH`] more tiles at each end, as far as the view goes.
fn widened(comb: Comb, end: f32) -> Comb {
    let room = |space: f32| ((space / comb.pitch + 0.2) as usize).min(REACH);
    let (before, after) = (room(comb.start), room(end - comb.span()[1]));
    Comb { start: comb.seam(-(before as f32)), tiles: before + comb.tiles + after, ..comb }
}

fn extents(tiles: usize, wanted: Option<usize>) -> Vec<[usize; 2]> {
    let counts = (2..=tiles.min(MOST_TILES)).filter(|&count| wanted.is_none_or(|wanted| wanted == count));
    counts.flat_map(|count| (0..=tiles - count).map(move |first| [first, first + count])).collect()
}

/// How many of a block's sides show.
struct Tally {
    cols: f32,
    rows: f32,
    /// Between columns, and between rows.
    inner: [f32; 2],
    outer: [f32; 2],
    /// Cells that are likely not the board's.
    margin: [f32; 2],
}

impl Tally {
    fn inner_sides(&self) -> [f32; 2] {
        [(self.cols - 1.0) * self.rows, (self.rows - 1.0) * self.cols]
    }

    fn worth(&self, hidden: f32, lengths: [f32; 2]) -> f32 {
        let worth = |axis: usize| {
            let inner = self.inner[axis] - hidden * (self.inner_sides()[axis] - self.inner[axis]);
            let outer = OUTER * 2.0 * (self.outer[axis] - [self.rows, self.cols][axis]);
            lengths[axis] * (inner + outer - MARGIN * self.margin[axis])
        };
        worth(0) + worth(1)
    }

    /// The fewer sides a block has, the more of them must show.
    fn is_convincing(&self) -> bool {
        let needed = |sides: f32| (0.25 + 0.6 / sides.sqrt()) * sides;
        let all = 2.0 * self.cols * self.rows + self.cols + self.rows;
        (0..2).all(|axis| self.inner[axis] >= needed(self.inner_sides()[axis]))
            && self.inner[0] + self.inner[1] + self.outer[0] + self.outer[1]
                >= (0.45 + 0.85 / all.sqrt()) * all
    }
}
