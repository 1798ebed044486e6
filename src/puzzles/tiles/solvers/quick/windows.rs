//! The network in the score. It looks through every 2×2 window of the board at where the tiles there want to go, and
//! so sees what distances miss: tiles that block each other, or that one walk of the blank would take home.
//!
//! A window's lanes are the sum of a row for each tile and rows for where the window is. Negative lanes become zero,
//! and the rest are weighed and added up. A step changes only six windows, so only those are worked out:
//!
//! ```text
//!   .     .     .     .
//! behind  to   from  beyond     The tile goes from `from` to `to`. Three windows lie on each side of its line.
//!   .     .     .     .
//! ```

use std::array::from_fn;

use wide::{i16x8, i32x4};

use super::features::{CORNERS, LOOKS, OUTPUT, STAGED_OUTPUT, look, look_row, window_rows};
use super::frame::Frame;
use super::weights::{LANES, Staged, Weights};

/// Room for every look, and a power of two so that a mask takes the place of a bounds check.
const LOOK_ROOM: usize = LOOKS.next_power_of_two();
const VECTORS: usize = LANES / 8;

type Vectors = [i16x8; VECTORS];

pub struct Windows {
    stride: usize,
    /// How each tile looks in each place.
    looks: Vec<[u8; 256]>,
    /// By corner and look.
    rows: Box<[[Vectors; LOOK_ROOM]; CORNERS]>,
    /// The lanes of an empty window, by its top left place.
    empty: Vec<Vectors>,
    output: Staged<Vectors>,
}

impl Windows {
    pub fn new(frame: &Frame, weights: &Weights) -> Windows {
        let homes: Vec<_> = frame.cells().collect();
        let looks_at = |at| {
            let mut looks = [0; 256];
            looks.iter_mut().zip(&homes).for_each(|(it, &home)| *it = look(frame, home, at) as u8);
            looks
        };
        let row = |row: usize| -> Vectors {
            from_fn(|it| i16x8::from_array(weights.rows()[row].as_chunks().0[it]))
        };
        let seen =
            |corner, look| look_row(corner, look).filter(|_| look < LOOKS).map(row).unwrap_or_default();
        let empty = |at| {
            let [a, b, c, d] = window_rows(frame, at).map(row);
            from_fn(|it| a[it] + b[it] + c[it] + d[it])
        };
        Windows {
            stride: frame.stride(),
            looks: frame.spots().map(looks_at).collect(),
            rows: Box::new(from_fn(|corner| from_fn(|look| seen(corner, look)))),
            empty: frame.spots().take_while(|at| at.row < frame.rows).map(empty).collect(),
            output: [row(OUTPUT), row(STAGED_OUTPUT)],
        }
    }

    /// What it adds to the score when the blank goes from `to` by `offset`, and the tile there comes back.
    #[inline(always)]
    pub fn change(&self, tiles: &[u8], to: usize, offset: isize) -> Staged {
        let from = to.wrapping_add_signed(offset);
        let (at_to, at_from) = (self.look(to, tiles[from]), self.look(from, tiles[from]));
        // A step back is a step forth undone.
        let (first, looks) = if offset > 0 { (to, [at_to, at_from]) } else { (from, [at_from, at_to]) };
        let change = match offset.abs() {
            1 => self.change_forth::<1, 2>(tiles, first, 1, self.stride, looks),
            _ => self.change_forth::<2, 1>(tiles, first, self.stride, 1, looks),
        };
        [change[0] * offset.signum() as i32, change[1] * offset.signum() as i32]
    }

    /// `ALONG` and `ACROSS` are what `along` and `across` add to a corner's number.
    #[inline(never)]
    fn change_forth<const ALONG: usize, const ACROSS: usize>(
        &self,
        tiles: &[u8],
        to: usize,
        along: usize,
        across: usize,
        [new, old]: [usize; 2],
    ) -> Staged {
        let line = [to - along, to, to + along, to + 2 * along];
        let looks = [self.look(line[0], tiles[line[0]]), new, old, self.look(line[3], tiles[line[3]])];
        let mut gain = Vectors::default();
        let above = [line[0] - across, line[1] - across, line[2] - across, line[3] - across];
        self.add_side::<ALONG>(&mut gain, tiles, above, (ACROSS, looks), (0, above));
        let below = [line[0] + across, line[1] + across, line[2] + across, line[3] + across];
        self.add_side::<ALONG>(&mut gain, tiles, line, (0, looks), (ACROSS, below));
        [dot(&gain, &self.output[0]), dot(&gain, &self.output[1])]
    }

    /// Adds the change in the three windows between the tile's line and one beside it. Each line comes with its
    /// first corner.
    #[inline(always)]
    fn add_side<const ALONG: usize>(
        &self,
        gain: &mut Vectors,
        tiles: &[u8],
        top_lefts: [usize; 4],
        (own, [behind, new, old, beyond]): (usize, [usize; 4]),
        (other, places): (usize, [usize; 4]),
    ) {
        let (back, front) = (&self.rows[own], &self.rows[own + ALONG]);
        let (other_back, other_front) = (&self.rows[other], &self.rows[other + ALONG]);
        let look = |it: usize| self.look(places[it], tiles[places[it]]);
        let [a, b, c, d] = [look(0), look(1), look(2), look(3)];
        let (new, old, none) = (new % LOOK_ROOM, old % LOOK_ROOM, &Vectors::default());
        let rest = [&self.empty[top_lefts[0]], &other_back[a], &other_front[b], &back[behind]];
        add_rise(gain, rest, none, &front[new]);
        let rest = [&self.empty[top_lefts[1]], &other_back[b], &other_front[c], none];
        add_rise(gain, rest, &front[old], &back[new]);
        let rest = [&self.empty[top_lefts[2]], &other_back[c], &other_front[d], &front[beyond]];
        add_rise(gain, rest, &back[old], none);
    }

    #[inline(always)]
    fn look(&self, place: usize, tile: u8) -> usize {
        self.looks[place][tile as usize] as usize % LOOK_ROOM
    }
}

/// Adds the change in a window that has the row `after` in place of `before`.
#[inline(always)]
fn add_rise(gain: &mut Vectors, [a, b, c, d]: [&Vectors; 4], before: &Vectors, after: &Vectors) {
    for it in 0..VECTORS {
        let rest = a[it] + b[it] + c[it] + d[it];
        gain[it] += (rest + after[it]).max(i16x8::ZERO) - (rest + before[it]).max(i16x8::ZERO);
    }
    // Or V8 loads the rows of all six windows first, and runs out of registers.
    std::hint::black_box(gain);
}

#[inline(always)]
fn dot(a: &Vectors, b: &Vectors) -> i32 {
    (0..VECTORS).fold(i32x4::ZERO, |sum, it| sum + a[it].dot(b[it])).reduce_add()
}
