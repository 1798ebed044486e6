//! Numbers for the pieces' places, and tables that turn those numbers.
//!
//! ```text
//! corner index = order × 2187 + twist          40,320 × 2187 = 88,179,840 entries
//!   order   rank of the slots of corners 0 to 7              8!
//!   twist   twists in slots 0 to 6, in base 3, slot 0 highest; the last follows from them
//! edge index   = order × 64 + flips             665,280 × 64 = 42,577,920 entries
//!   order   rank of the slots of the table's six edges       12!/6!
//!   flips   one bit an edge, first edge highest
//! ```
//!
//! Corner slots are numbered URF UFL ULB UBR DFR DLF DBL DRB, and edge slots UR UF UL UB DR DF DL DB FR FL BL BR.
//!
//! Ranks are lexicographic. A table that turned a whole edge order would take 48 MB and miss the cache on every
//! node, so edges go in *trios* (order × 8 + flips: 1,320 × 8 numbers), and two trios are joined into an index.

use std::array;
use std::sync::LazyLock;

use super::KorfTable;
use crate::cube::Turn;
use crate::cube::rules::places::{CORNERS, EDGES, Kind, Places};

const CORNER_ORDERS: usize = arrangements(8, 8);
pub const TWISTS: usize = 3usize.pow(7);
pub const CORNER_ENTRIES: usize = CORNER_ORDERS * TWISTS;

pub const FLIPS: usize = 1 << 6;
pub const EDGE_ENTRIES: usize = arrangements(12, 6) * FLIPS;

const TRIO_ORDERS: usize = arrangements(12, 3);
const TRIO_FLIPS: usize = 1 << 3;
/// The second trio chooses among 9, 8 and then 7 slots, which gives its digits their weights in the rank.
const SECOND_TRIO_ORDERS: usize = arrangements(9, 3);
const SECOND_TRIO_WEIGHTS: [usize; 3] = [8 * 7, 7, 1];

pub static COORDINATES: LazyLock<Coordinates> = LazyLock::new(Coordinates::new);

/// The ways to put `pieces` different pieces in `slots` slots.
const fn arrangements(slots: usize, pieces: usize) -> usize {
    if pieces == 0 { 1 } else { slots * arrangements(slots - 1, pieces - 1) }
}

/// For each piece, how many of the slots below its own were still free.
fn digits<const N: usize>(slots: [u8; N]) -> [usize; N] {
    array::from_fn(|n| slots[n] as usize - slots[..n].iter().filter(|&&taken| taken < slots[n]).count())
}

fn rank<const N: usize>(slots: [u8; N], of: usize) -> usize {
    digits(slots).into_iter().enumerate().fold(0, |rank, (n, digit)| rank * (of - n) + digit)
}

fn unrank<const N: usize>(mut rank: usize, of: usize) -> [u8; N] {
    let mut slots = [0; N];
    for n in (0..N).rev() {
        let slot = (rank % (of - n)) as u8;
        rank /= of - n;
        slots[n] = slot;
        slots[n + 1..].iter_mut().for_each(|later| *later += u8::from(*later >= slot));
    }
    slots
}

fn corner_order(places: [u8; 8]) -> u16 {
    rank(places.map(|place| place / 3), 8) as u16
}

fn twist(places: [u8; 8]) -> u16 {
    const WEIGHT_OF_SLOT: [u16; 8] = [729, 243, 81, 27, 9, 3, 1, 0];
    places.iter().map(|&place| WEIGHT_OF_SLOT[place as usize / 3] * u16::from(place % 3)).sum()
}

/// Each corner in its own slot, twisted so.
fn twisted_corners(twist: usize) -> [u8; 8] {
    let mut twists: [usize; 8] = array::from_fn(|slot| twist * 3 / 3usize.pow(7 - slot as u32) % 3);
    twists[7] = (3 - twists.iter().sum::<usize>() % 3) % 3;
    array::from_fn(|slot| (slot * 3 + twists[slot]) as u8)
}

fn trio(places: [u8; 3]) -> u16 {
    let flips = places.iter().fold(0, |flips, &place| flips << 1 | usize::from(place % 2));
    (rank(places.map(|place| place / 2), 12) * TRIO_FLIPS + flips) as u16
}

fn trio_places(trio: usize) -> [u8; 3] {
    let slots: [u8; 3] = unrank(trio / TRIO_FLIPS, 12);
    array::from_fn(|edge| slots[edge] * 2 + (trio >> (2 - edge)) as u8 % 2)
}

/// The two trios of an edge order, with no edge flipped.
pub fn unflipped_trios(order: usize) -> [u16; 2] {
    let [a, b, c, d, e, f] = unrank(order, 12).map(|slot| slot * 2);
    [trio([a, b, c]), trio([d, e, f])]
}

/// A whole cube in 12 bytes.
#[derive(Clone, Copy)]
pub struct Position {
    pub order: u16,
    pub twist: u16,
    /// The two trios of each edge table.
    pub trios: [[u16; 2]; 2],
}

/// What each of the 18 turns makes of one number.
pub type Turned = [u16; 18];

fn turned<const N: usize>(places: [u8; N], kind: &Kind, number: impl Fn([u8; N]) -> u16) -> Turned {
    Turn::ALL.map(|turn| number(places.map(|place| kind.turned(place, turn))))
}

/// The move tables, 1.9 MB in all.
pub struct Coordinates {
    pub orders: Vec<Turned>,
    pub twists: Vec<Turned>,
    trios: Vec<Turned>,
    joints: Vec<Joint>,
}

/// What joining needs to know about a trio's order.
struct Joint {
    slots: [u8; 3],
    /// Its share of the rank as the second trio, if the first took no slot below its own.
    alone: u16,
    /// For each slot, how many of this trio's lie below it.
    below: [u8; 12],
}

impl Joint {
    fn new(slots: [u8; 3]) -> Joint {
        let weighed =
            digits(slots).into_iter().zip(SECOND_TRIO_WEIGHTS).map(|(digit, weight)| digit * weight);
        let below = array::from_fn(|slot| slots.iter().filter(|&&own| (own as usize) < slot).count() as u8);
        Joint { slots, alone: weighed.sum::<usize>() as u16, below }
    }
}

impl Coordinates {
    fn new() -> Coordinates {
        let untwisted = |order| unrank(order, 8).map(|slot| slot * 3);
        Coordinates {
            orders: (0..CORNER_ORDERS).map(|n| turned(untwisted(n), &CORNERS, corner_order)).collect(),
            twists: (0..TWISTS).map(|n| turned(twisted_corners(n), &CORNERS, twist)).collect(),
            trios: (0..TRIO_ORDERS * TRIO_FLIPS).map(|n| turned(trio_places(n), &EDGES, trio)).collect(),
            joints: (0..TRIO_ORDERS).map(|n| Joint::new(unrank(n, 12))).collect(),
        }
    }

    pub fn position(&self, places: &Places) -> Position {
        let trio_from = |first: usize| trio(array::from_fn(|edge| places.edges[first + edge]));
        let trios = [[0, 3], [6, 9]].map(|firsts| firsts.map(trio_from));
        Position { order: corner_order(places.corners), twist: twist(places.corners), trios }
    }

    pub fn turn(&self, position: &Position, turn: Turn) -> Position {
        Position {
            order: self.orders[position.order as usize][turn.index()],
            twist: self.twists[position.twist as usize][turn.index()],
            trios: position.trios.map(|trios| self.turn_trios(trios, turn)),
        }
    }

    #[inline]
    pub fn turn_trios(&self, trios: [u16; 2], turn: Turn) -> [u16; 2] {
        trios.map(|trio| self.trios[trio as usize][turn.index()])
    }

    pub fn index(&self, position: &Position, table: KorfTable) -> usize {
        match table {
            KorfTable::Corners => corner_index(position.order, position.twist),
            KorfTable::FirstEdges => self.edge_index(position.trios[0]),
            KorfTable::SecondEdges => self.edge_index(position.trios[1]),
        }
    }

    /// Each digit of the second trio is smaller by the slots below it that the first has taken.
    #[inline]
    pub fn edge_index(&self, trios: [u16; 2]) -> usize {
        let [first_order, second_order] = trios.map(|trio| trio as usize / TRIO_FLIPS);
        let [first_flips, second_flips] = trios.map(|trio| trio as usize % TRIO_FLIPS);
        let (first, second) = (&self.joints[first_order], &self.joints[second_order]);
        let taken =
            |edge: usize| first.below[second.slots[edge] as usize] as usize * SECOND_TRIO_WEIGHTS[edge];
        let order = first_order * SECOND_TRIO_ORDERS + second.alone as usize - taken(0) - taken(1) - taken(2);
        order * FLIPS + first_flips * TRIO_FLIPS + second_flips
    }
}

pub fn corner_index(order: u16, twist: u16) -> usize {
    order as usize * TWISTS + twist as usize
}
