//! The two networks in the score. Each looks through every 2×2 window of the board, and so sees what distances miss.
//!
//! | Network | Sees the trips home of the tiles that | Which tell |
//! |---|---|---|
//! | [`HERE`] | are in the window | how the next moves will go: who blocks whom, and what one walk would take home |
//! | [`BELONGING`] | belong in the window | how the last moves will go, which are beyond the sight of any beam |
//!
//! A window's lanes are the sum of a row for each tile and rows for where the window is. Negative lanes become zero,
//! and the rest are weighed and added up. A step changes the four windows around the tile's home, and six around the
//! tile, so only those are worked out:
//!
//! ```text
//!   .     .     .     .
//! behind  to   from  beyond     The tile goes from `from` to `to`. Three windows lie on each side of its line.
//!   .     .     .     .
//! ```

use std::array::from_fn;

use wide::{i16x8, i32x4};

use super::features::{BELONGING, CORNERS, HERE, LOOKS, OUTPUT, STAGED_OUTPUT, look_row, window_rows};
use super::frame::Frame;
use super::weights::{LANES, Lanes, Staged, Weights};

const VECTORS: usize = LANES / 8;

type Vectors = [i16x8; VECTORS];

/// One place of a board.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Cell {
    pub tile: u8,
    /// By network.
    pub looks: [u8; 2],
}

struct Network {
    /// By look and corner. With room for any byte, so that no bounds are checked.
    rows: Box<[[Vectors; CORNERS]; 256]>,
    /// Minus the lanes of an empty window, by its top left place.
    floors: Vec<Vectors>,
    output: Staged<Vectors>,
}

pub struct Windows {
    stride: usize,
    networks: [Network; 2],
}

impl Network {
    fn new(frame: &Frame, rows: &[Lanes]) -> Network {
        let row = |row: usize| -> Vectors { from_fn(|it| i16x8::from_array(rows[row].as_chunks().0[it])) };
        let seen = |look| from_fn(|corner| look_row(corner, look).map(row).unwrap_or_default());
        let mut seen: Vec<[Vectors; CORNERS]> = (0..LOOKS).map(seen).collect();
        seen.resize(256, Default::default());
        let floor = |at| {
            let [a, b, c, d] = window_rows(frame, at).map(row);
            from_fn(|it| -(a[it] + b[it] + c[it] + d[it]))
        };
        Network {
            rows: seen.try_into().expect("there is a row for each byte"),
            floors: frame.spots().take_while(|at| at.row < frame.rows).map(floor).collect(),
            output: [row(OUTPUT), row(STAGED_OUTPUT)],
        }
    }

    #[inline(always)]
    fn row(&self, look: u8, corner: usize) -> &Vectors {
        &self.rows[look as usize][corner]
    }

    #[inline(always)]
    fn weigh(&self, gain: &Vectors) -> Staged {
        [dot(gain, &self.output[0]), dot(gain, &self.output[1])]
    }
}

impl Windows {
    pub fn new(frame: &Frame, weights: &Weights) -> Windows {
        let network = |network| Network::new(frame, weights.rows(network));
        Windows { stride: frame.stride(), networks: [HERE, BELONGING].map(network) }
    }

    /// What [`BELONGING`] adds to the score when the tile of `home` gets a new look.
    #[inline(never)]
    pub fn change_of_look(&self, board: &[Cell], home: usize, new: u8) -> Staged {
        let (network, top) = (&self.networks[BELONGING], home - self.stride - 1);
        let line = |first: usize| looks::<3>(board, first, BELONGING);
        let ([a, b, c], [d, old, e], [f, g, h]) = (line(top), line(home - 1), line(home + self.stride - 1));
        let (floors, row) = (&network.floors, |look, corner| network.row(look, corner));
        let mut gain = Vectors::default();
        add_rise(&mut gain, &floors[top], [row(a, 0), row(b, 1), row(d, 2)], row(old, 3), row(new, 3));
        add_rise(&mut gain, &floors[top + 1], [row(b, 0), row(c, 1), row(e, 3)], row(old, 2), row(new, 2));
        add_rise(&mut gain, &floors[home - 1], [row(d, 0), row(f, 2), row(g, 3)], row(old, 1), row(new, 1));
        add_rise(&mut gain, &floors[home], [row(e, 1), row(g, 2), row(h, 3)], row(old, 0), row(new, 0));
        network.weigh(&gain)
    }

    /// What [`HERE`] adds when the blank goes from `to` by `offset`, and the tile there comes back with a new look.
    #[inline(always)]
    pub fn change_of_place(&self, board: &[Cell], to: usize, offset: isize, [old, new]: [u8; 2]) -> Staged {
        // A step back is a step forth undone.
        let first = to.min(to.wrapping_add_signed(offset));
        let [old, new] = std::hint::select_unpredictable(offset > 0, [old, new], [new, old]);
        let change = match offset.abs() {
            1 => self.change_forth::<1, 2>(board, first, old, new),
            _ => self.change_forth::<2, 1>(board, first, old, new),
        };
        [change[0] * offset.signum() as i32, change[1] * offset.signum() as i32]
    }

    /// `ALONG` and `ACROSS` are what a step along the tile's line, and across it, adds to a corner's number.
    #[inline(never)]
    fn change_forth<const ALONG: usize, const ACROSS: usize>(
        &self,
        board: &[Cell],
        to: usize,
        old: u8,
        new: u8,
    ) -> Staged {
        let (network, top) = (&self.networks[HERE], to - self.stride - 1);
        let (along, across) = if ALONG == 1 { (1, self.stride) } else { (self.stride, 1) };
        let [near, [behind, _, _, beyond], far] = if ALONG == 1 {
            [looks(board, top, HERE), looks(board, to - 1, HERE), looks(board, to - 1 + across, HERE)]
        } else {
            let row = |row: usize| looks::<3>(board, top + row * along, HERE);
            let [a, b, c, d] = [row(0), row(1), row(2), row(3)];
            [[a[0], b[0], c[0], d[0]], [a[1], b[1], c[1], d[1]], [a[2], b[2], c[2], d[2]]]
        };
        let (line, mut gain) = ([behind, new, old, beyond], Vectors::default());
        add_side::<ALONG>(&mut gain, network, top, along, (ACROSS, line), (0, near));
        add_side::<ALONG>(&mut gain, network, top + across, along, (0, line), (ACROSS, far));
        network.weigh(&gain)
    }
}

/// The looks in `N` places of a row.
#[inline(always)]
fn looks<const N: usize>(board: &[Cell], first: usize, network: usize) -> [u8; N] {
    let cells = &board[first..first + N];
    from_fn(|it| cells[it].looks[network])
}

/// Adds the change in the three windows between the tile's line and one beside it. Each line comes with its first
/// corner.
#[inline(always)]
fn add_side<const ALONG: usize>(
    gain: &mut Vectors,
    network: &Network,
    top_left: usize,
    along: usize,
    (own, [behind, new, old, beyond]): (usize, [u8; 4]),
    (other, [a, b, c, d]): (usize, [u8; 4]),
) {
    let (floors, blank) = (&network.floors, &Vectors::default());
    let back = |look, first| network.row(look, first);
    let front = |look, first| network.row(look, first + ALONG);
    let rest = [back(a, other), front(b, other), back(behind, own)];
    add_rise(gain, &floors[top_left], rest, blank, front(new, own));
    let rest = [back(b, other), front(c, other), blank];
    add_rise(gain, &floors[top_left + along], rest, front(old, own), back(new, own));
    let rest = [back(c, other), front(d, other), front(beyond, own)];
    add_rise(gain, &floors[top_left + 2 * along], rest, back(old, own), blank);
}

/// Adds the change in a window that has the row `after` in place of `before`. A row that is below the floor which the
/// others leave makes its lane zero, just as one at the floor does.
#[inline(always)]
fn add_rise(
    gain: &mut Vectors,
    floor: &Vectors,
    [a, b, c]: [&Vectors; 3],
    before: &Vectors,
    after: &Vectors,
) {
    for it in 0..VECTORS {
        let floor = floor[it] - a[it] - b[it] - c[it];
        gain[it] += after[it].max(floor) - before[it].max(floor);
    }
    // Or V8 loads the rows of all the windows first, and runs out of registers.
    std::hint::black_box(gain);
}

#[inline(always)]
fn dot(a: &Vectors, b: &Vectors) -> i32 {
    (0..VECTORS).fold(i32x4::ZERO, |sum, it| sum + a[it].dot(b[it])).reduce_add()
}
