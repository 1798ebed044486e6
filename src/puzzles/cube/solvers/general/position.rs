//! The cube as a goal sees it. Pieces that the goal does not tell apart are of one *class*, and those that it ignores
//! are blank, so all the cubes that it treats alike are one position.
//!
//! ```text
//! edges     12 slots, 3 unused, the target's number          a slot is class << 3 | side, or 0 if blank,
//! corners   8 slots, 6 centres, 2 unused                     where that side shows the class's first mark
//! ```

use std::array;
use std::sync::LazyLock;

use crate::cube::rules::shuffle::Shuffle;
use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS};
use crate::cube::rules::target::Marks;
use crate::cube::rules::twist::Twist;
use crate::cube::solvers::simd::Bytes;

pub const CLASS_SHIFT: u8 = 3;
pub const SIDE: u8 = (1 << CLASS_SHIFT) - 1;
/// No move disturbs it, so positions of different targets never meet.
pub const TARGET_LANE: usize = 15;

pub type Lanes = [u8; 16];

/// The slots that share a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Half {
    Edges,
    /// And centres.
    Corners,
}

impl Half {
    pub const BOTH: [Half; 2] = [Half::Edges, Half::Corners];

    /// The stickers of each slot, lane by lane.
    pub fn slots(self) -> Vec<&'static [usize]> {
        const CENTRES: &[usize] = &[4, 13, 22, 31, 40, 49];
        match self {
            Half::Edges => EDGE_STICKERS.iter().map(|slot| &slot[..]).collect(),
            Half::Corners => CORNER_STICKERS.iter().map(|slot| &slot[..]).chain(CENTRES.chunks(1)).collect(),
        }
    }

    /// Marks each of this half's stickers with its class, and which of the class's stickers it is.
    pub fn mark(self, lanes: &Lanes, marks: &mut Marks) {
        for (slot, &lane) in self.slots().into_iter().zip(lanes).filter(|&(_, &lane)| lane != 0) {
            for nth in 0..slot.len() {
                marks[slot[(usize::from(lane & SIDE) + nth) % slot.len()]] = lane & !SIDE | nth as u8;
            }
        }
    }
}

/// A position in a form that can be compared and sorted.
pub type Key = [u128; 2];

#[derive(Clone, Copy)]
pub struct Position {
    edges: Bytes,
    corners: Bytes,
}

/// What one move does: for each half, where each lane comes from and how far its piece is turned.
pub struct Effect([[Bytes; 2]; 2]);

/// By twist.
pub static EFFECTS: LazyLock<[Effect; Twist::COUNT]> = LazyLock::new(|| {
    let twists: Vec<Twist> = Twist::all().collect();
    array::from_fn(|twist| Effect::of(Shuffle::of_twist(twists[twist])))
});

impl Effect {
    fn of(shuffle: &Shuffle) -> Effect {
        Effect(Half::BOTH.map(|half| {
            let (slots, mut sources, mut turned) = (half.slots(), array::from_fn(|lane| lane as u8), [0; 16]);
            for (lane, slot) in slots.iter().enumerate() {
                let is_source = |&sticker: &usize| sticker == usize::from(shuffle.0[slot[0]]);
                let found =
                    (0..).zip(&slots).find_map(|(from, slot)| Some((from, slot.iter().position(is_source)?)));
                let (from, side) = found.expect("a move takes slots to slots");
                (sources[lane], turned[lane]) = (from, ((slot.len() - side) % slot.len()) as u8);
            }
            [sources, turned].map(Bytes::new)
        }))
    }
}

impl Position {
    pub fn new([edges, corners]: [Lanes; 2]) -> Position {
        Position { edges: Bytes::new(edges), corners: Bytes::new(corners) }
    }

    pub fn from_key(key: Key) -> Position {
        Position::new(bytemuck::cast(key))
    }

    #[inline(always)]
    pub fn key(self) -> Key {
        bytemuck::cast([self.edges.lanes(), self.corners.lanes()])
    }

    #[inline(always)]
    pub fn after(self, Effect([[edge_sources, flips], [corner_sources, twists]]): &Effect) -> Position {
        const EXCESS: Bytes = Bytes::new([0, 0, 0, 3, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        // Only a blank is less than a turn, so `min` leaves blanks unturned.
        let edges = self.edges.swizzle(*edge_sources);
        let corners = self.corners.swizzle(*corner_sources);
        let corners = corners + twists.min(corners);
        Position {
            edges: edges ^ flips.min(edges),
            corners: corners - EXCESS.swizzle(corners & Bytes::splat(SIDE)),
        }
    }

    /// For a Bloom filter, which multiplies once more.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        const ODD: [u64; 4] =
            [0x2d35_8dcc_aa6c_78a5, 0x8bb8_4b93_962e_acc9, 0x4b33_a62e_d433_d4a3, 0x4d5a_2da5_1de1_aa47];
        let [a, b, c, d]: [u64; 4] = bytemuck::cast(self.key());
        // A product forgets nothing of its low bytes but much of its high ones, so the two are brought in apart.
        let early = a.wrapping_mul(ODD[0]).wrapping_add(b.wrapping_mul(ODD[1]));
        let late = c.wrapping_mul(ODD[2]).wrapping_add(d.wrapping_mul(ODD[3]));
        let both = early.rotate_left(32) ^ late;
        both ^ both >> 29
    }
}
