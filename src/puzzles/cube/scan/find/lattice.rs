//! Square cells in perspective. Places are in cells, from the middle of the face.

use std::array;

use super::patches::Patch;
use super::pyramid::Level;
use crate::picture::{Point, Quad};

/// A column and a row. Those of the face start at 0; others lie around it.
pub type Cell = [i32; 2];

/// Cells are read at the smallest size at which they still span this many pixels.
const CELL_PIXELS: f32 = 22.0;

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub layers: i32,
    /// A homography, from places to the picture's pixels.
    matrix: [[f32; 3]; 3],
    /// From a sticker's middle to its side: 0.5 where there are no borders.
    pub reach: f32,
    /// From 0 to 1: how well the sides agreed when it was last fitted.
    pub agreement: f32,
}

impl Lattice {
    /// The lattice in which `patch` is the sticker of `cell`, with borders of a middling width.
    pub fn around(patch: &Patch, cell: Cell, layers: i32) -> Lattice {
        let lattice = Lattice::spanning(patch, 0.89, layers);
        let [u, v] = lattice.middle(cell);
        Lattice { reach: 0.445, ..lattice.after([[1.0, 0.0, -u], [0.0, 1.0, -v], [0.0, 0.0, 1.0]]) }
    }

    /// The lattice without borders in which `patch` is this many cells wide, and in the middle.
    pub fn spanning(patch: &Patch, cells: f32, layers: i32) -> Lattice {
        let [across, down] = patch.spans;
        let row = |axis: usize| [across[axis] / cells, down[axis] / cells, patch.centre[axis]];
        Lattice { layers, matrix: [row(0), row(1), [0.0, 0.0, 1.0]], reach: 0.48, agreement: 0.0 }
    }

    /// The lattice that has at each place what this one has where `change` takes that place.
    pub fn after(&self, change: [[f32; 3]; 3]) -> Lattice {
        let times = |row: [f32; 3]| array::from_fn(|column| (0..3).map(|k| row[k] * change[k][column]).sum());
        Lattice { matrix: self.matrix.map(times), ..*self }
    }

    pub fn at(&self, [u, v]: [f32; 2]) -> Point {
        let [x, y, depth] = self.matrix.map(|row| row[0] * u + row[1] * v + row[2]);
        [x / depth, y / depth]
    }

    /// The face's cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let layers = self.layers;
        (0..layers * layers).map(move |index| [index % layers, index / layers])
    }

    pub fn has(&self, cell: Cell) -> bool {
        cell.iter().all(|index| (0..self.layers).contains(index))
    }

    /// The lattice with one more layer, on these sides: -1 for the left or top, else 1.
    pub fn larger(&self, [across, down]: [f32; 2]) -> Lattice {
        let moved = self.after([[1.0, 0.0, across / 2.0], [0.0, 1.0, down / 2.0], [0.0, 0.0, 1.0]]);
        Lattice { layers: self.layers + 1, ..moved }
    }

    /// The steps of one cell across and one cell down, at a place.
    pub fn spans(&self, [u, v]: [f32; 2]) -> [Point; 2] {
        [[0.5, 0.0], [0.0, 0.5]]
            .map(|[x, y]| [0, 1].map(|axis| self.at([u + x, v + y])[axis] - self.at([u - x, v - y])[axis]))
    }

    pub fn middle(&self, cell: Cell) -> [f32; 2] {
        cell.map(|index| index as f32 - (self.layers - 1) as f32 / 2.0)
    }

    pub fn outline(&self) -> Quad {
        let half = self.layers as f32 / 2.0;
        Quad([[-half, -half], [half, -half], [half, half], [-half, half]].map(|corner| self.at(corner)))
    }

    /// Whether the two outlines have the same corners, to within this many cells.
    pub fn is_near(&self, other: &Lattice, cells: f32) -> bool {
        let is_within =
            |a: Point, b: Point, pixels: f32| (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2) < pixels * pixels;
        let pixels = cells * self.cell_size()[0];
        let has_corner =
            |corner| other.outline().0.into_iter().any(|theirs| is_within(corner, theirs, pixels));
        self.outline().0.into_iter().all(has_corner)
    }

    /// Whether `patch` is one of the face's stickers.
    pub fn explains(&self, patch: &Patch) -> bool {
        self.cells().map(|cell| self.middle(cell)).any(|place| {
            let [x, y] = self.at(place);
            let apart = (x - patch.centre[0]).powi(2) + (y - patch.centre[1]).powi(2);
            let cell = || Patch { spans: self.spans(place), ..*patch }.area();
            apart < 0.1 * patch.area() && patch.area() < 1.3 * cell()
        })
    }

    /// How many pixels a cell spans, across the direction in which it is thinnest and along the other.
    pub fn cell_size(&self) -> [f32; 2] {
        let [[a, c], [b, d]] = self.spans([0.0, 0.0]);
        let length = |x: f32, y: f32| (x * x + y * y).sqrt();
        let (turning, mirroring) = (length(a + d, c - b) / 2.0, length(a - d, c + b) / 2.0);
        [turning - mirroring, turning + mirroring]
    }

    /// How many times further away the face's furthest corner is than its nearest.
    pub fn depth_ratio(&self) -> f32 {
        let [across, down, middle] = self.matrix[2];
        let spread = (across.abs() + down.abs()) * self.layers as f32 / 2.0;
        (middle + spread) / (middle - spread).max(0.0)
    }

    /// The level at which to read this lattice.
    pub fn level<'a>(&self, levels: &'a [Level]) -> &'a Level {
        let [thin, long] = self.cell_size();
        let size = (thin * long).sqrt();
        levels.iter().rfind(|level| size >= CELL_PIXELS * level.scale).unwrap_or(&levels[0])
    }
}
