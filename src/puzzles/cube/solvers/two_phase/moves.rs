//! What turns and symmetries do to each coordinate.
//!
//! The symmetries here are the first 16, which keep the U–D axis and so the subgroup. Values that they take
//! to one another form a class, and a pattern stores only the class's representative: its least value.

use bytemuck::{Pod, Zeroable};

use super::coordinates::{CORNERS, Coordinate, EDGES, FLIP, LAYERS, SLICE, SLICE_ORDER, TWIST};
use crate::cube::rules::symmetry::SYMMETRIES;
use crate::cube::{Face, Turn};

pub const UPRIGHT_SYMMETRIES: usize = 16;
pub const ORDER_CLASSES: usize = 2768;

/// A value after each turn.
pub type Turned<T = u16> = [T; Turn::ALL.len()];
/// A value as each symmetry shows it.
pub type Images = [u16; UPRIGHT_SYMMETRIES];

/// A value as its class and a symmetry that takes it to the class's representative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Reduced {
    pub class: u16,
    pub symmetry: u16,
}

/// The move tables, laid out as they lie at the head of the small table.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Moves {
    /// `products[a][b]` is symmetry `a`, then `b`.
    pub products: [Images; UPRIGHT_SYMMETRIES],
    pub inverses: Images,
    turn_images: [Images; Turn::ALL.len()],

    pub twist_turned: [Turned; TWIST.size],
    pub twist_images: [Images; TWIST.size],
    /// A twist's least image, and a bit for each symmetry that gives it.
    pub least_twists: [[u16; 2]; TWIST.size],
    pub flip_turned: [Turned; FLIP.size],
    /// True when the slice's edges are in the slice; see [`Moves::flip_image`].
    flip_images: [Images; FLIP.size],
    pub slice_turned: [Turned; SLICE.size],
    pub slice_images: [Images; SLICE.size],
    slice_flips: [Images; SLICE.size],
    pub slice_order_turned: [Turned; SLICE_ORDER.size],
    pub slice_order_images: [Images; SLICE_ORDER.size],
    pub layers_turned: [Turned; LAYERS.size],
    pub layers_images: [Images; LAYERS.size],

    pub corners_reduced: [Reduced; CORNERS.size],
    pub corner_class_turned: [Turned<Reduced>; ORDER_CLASSES],
    pub edges_reduced: [Reduced; EDGES.size],
    pub edge_class_turned: [Turned<Reduced>; ORDER_CLASSES],
}

impl Moves {
    /// Fills the tables when run in order; each step is short.
    pub const STEPS: [fn(&mut Moves); 5] = [
        Moves::tabulate_symmetries,
        |m| {
            tabulate(&TWIST, &mut m.twist_turned, &mut m.twist_images);
            for (images, reduced) in m.twist_images.iter().zip(&mut m.least_twists) {
                let least = images.iter().fold(u16::MAX, |least, &image| least.min(image));
                *reduced =
                    [least, images.iter().rev().fold(0, |set, &image| set << 1 | u16::from(image == least))];
            }
        },
        |m| {
            tabulate(&FLIP, &mut m.flip_turned, &mut m.flip_images);
            tabulate(&SLICE, &mut m.slice_turned, &mut m.slice_images);
            tabulate(&SLICE_ORDER, &mut m.slice_order_turned, &mut m.slice_order_images);
            tabulate(&LAYERS, &mut m.layers_turned, &mut m.layers_images);
            for (slice, flips) in m.slice_flips.iter_mut().enumerate() {
                let cube = SLICE.example(slice);
                *flips = std::array::from_fn(|symmetry| (FLIP.read)(&SYMMETRIES[symmetry].cube(&cube)));
            }
        },
        |m| tabulate_classes(&CORNERS, &m.inverses, &mut m.corners_reduced, &mut m.corner_class_turned),
        |m| tabulate_classes(&EDGES, &m.inverses, &mut m.edges_reduced, &mut m.edge_class_turned),
    ];

    fn tabulate_symmetries(&mut self) {
        let upright = &SYMMETRIES[..UPRIGHT_SYMMETRIES];
        let number = |faces: [Face; 6]| {
            let found =
                upright.iter().position(|symmetry| Face::ALL.map(|face| symmetry.face(face)) == faces);
            found.expect("the upright symmetries form a group") as u16
        };
        for (a, first) in upright.iter().enumerate() {
            self.inverses[a] = number(Face::ALL.map(|face| first.inverse().face(face)));
            for (b, second) in upright.iter().enumerate() {
                self.products[a][b] = number(Face::ALL.map(|face| second.face(first.face(face))));
            }
            for turn in Turn::ALL {
                self.turn_images[turn.index()][a] = first.turn(turn).index() as u16;
            }
        }
    }

    /// Swapping the R–L and F–B axes also flips each edge that is in the slice but not of it, or the reverse.
    #[inline]
    pub fn flip_image(&self, flip: u16, slice: u16, symmetry: usize) -> u16 {
        self.flip_images[usize::from(flip)][symmetry] ^ self.slice_flips[usize::from(slice)][symmetry]
    }

    /// `next` was found from the image under `first`; this is `next` as seen from the original.
    #[inline]
    pub fn through(&self, first: u16, next: Reduced) -> Reduced {
        Reduced { symmetry: self.products[usize::from(first)][usize::from(next.symmetry)], ..next }
    }

    /// Turns a reduced value by turning its representative, so 40,320 orders need only 2,768 rows.
    #[inline]
    pub fn turn_reduced(&self, class_turned: &[Turned<Reduced>], from: Reduced, turn: Turn) -> Reduced {
        let seen = self.turn_images[turn.index()][usize::from(from.symmetry)];
        self.through(from.symmetry, class_turned[usize::from(from.class)][usize::from(seen)])
    }
}

fn tabulate(coordinate: &Coordinate, turned: &mut [Turned], images: &mut [Images]) {
    for value in 0..coordinate.size {
        let cube = coordinate.example(value);
        for turn in coordinate.turns {
            turned[value][turn.index()] = (coordinate.read)(&(cube * turn));
        }
        images[value] = std::array::from_fn(|symmetry| (coordinate.read)(&SYMMETRIES[symmetry].cube(&cube)));
    }
}

fn tabulate_classes(
    coordinate: &Coordinate,
    inverses: &Images,
    reduced: &mut [Reduced],
    class_turned: &mut [Turned<Reduced>],
) {
    let read = |cube| usize::from((coordinate.read)(&cube));
    let representatives = classify(reduced, inverses, |value| {
        let cube = coordinate.example(value);
        move |symmetry| Some(read(SYMMETRIES[symmetry].cube(&cube)))
    });
    assert_eq!(representatives.len(), class_turned.len(), "the table has a row for each class");
    for (value, turned) in representatives.into_iter().zip(class_turned) {
        let cube = coordinate.example(value);
        for turn in coordinate.turns {
            turned[turn.index()] = reduced[read(cube * turn)];
        }
    }
}

/// Sorts the values `0..reduced.len()` into classes, and returns the representative of each.
///
/// `inverses` has the inverse of each symmetry. `images(value)(symmetry)` is the image, if it has one.
pub fn classify<Image: Fn(usize) -> Option<usize>>(
    reduced: &mut [Reduced],
    inverses: &Images,
    images: impl Fn(usize) -> Image,
) -> Vec<usize> {
    const UNSORTED: Reduced = Reduced { class: u16::MAX, symmetry: 0 };
    reduced.fill(UNSORTED);
    let mut representatives = Vec::new();
    for value in 0..reduced.len() {
        if reduced[value] == UNSORTED {
            let image = images(value);
            for (symmetry, &back) in inverses.iter().enumerate().rev() {
                if let Some(member) = image(symmetry) {
                    reduced[member] = Reduced { class: representatives.len() as u16, symmetry: back };
                }
            }
            representatives.push(value);
        }
    }
    representatives
}
