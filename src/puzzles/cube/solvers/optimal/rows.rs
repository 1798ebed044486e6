//! Sorts the 918,540 states of the corners into 19,926 classes under symmetry, which are the **rows**.
//!
//! A table of every state would not stay in the cache, so this takes two steps. One symmetry takes the corners' order
//! to the leader of its kind. A table of that leader's twists then names the row, and the symmetry that is left.

use std::array;

use super::orders::{ORDERS, Orders};
use super::packed::{Corners, TWIST_SHIFT};
use crate::cube::rules::cubies::is_odd;
use crate::cube::rules::symmetry::{SYMMETRIES, Symmetry};
use crate::cube::solvers::simd::Bytes;
use crate::cube::{Cube, Cubie};

pub const ROWS: usize = 19_926;
const TWISTS: usize = 3usize.pow(7);

/// Where a state of the corners belongs.
#[derive(Clone, Copy)]
pub struct Class {
    pub row: u16,
    /// Takes the corners to the row's representative.
    pub symmetry: u8,
    /// Takes them back.
    pub inverse_symmetry: u8,
}

/// How corners of one order are taken to its leader.
#[derive(Clone, Copy)]
struct Lead {
    /// Multiplying by this gives the twists as they are there. A mirror first doubles them, with `mirror`.
    twists: Corners,
    mirror: Bytes,
    /// Where the leader's twists start in the table.
    start: u32,
    symmetry: u8,
}

pub struct Rows {
    /// One state of the corners for each row.
    pub representatives: Vec<Corners>,
    /// By row: whether it is an odd number of quarter turns from solved.
    pub is_odd: Vec<bool>,
    /// By row: a bit for each symmetry that keeps the representative. Most rows have only the identity.
    pub stabilisers: Vec<u64>,
    orders: Orders,
    leads: Vec<Lead>,
    /// By leader and twists: the row, and the symmetry that takes them there.
    by_twists: Vec<(u16, u8)>,
    /// For one symmetry and then another: both together, and the inverse of that.
    products: [[[u8; 2]; 48]; 48],
}

impl Rows {
    #[inline(always)]
    pub fn class(&self, corners: Corners) -> Class {
        self.class_at(self.place(corners, self.orders.of(corners)))
    }

    /// Appends the class of each. Each step is a loop of its own, since one that is short overlaps its cache misses.
    #[inline(always)]
    pub fn classify(
        &self,
        all: impl Iterator<Item = Corners> + Clone,
        room: &mut Vec<u32>,
        classes: &mut Vec<Class>,
    ) {
        room.clear();
        room.extend(all.clone().map(|corners| self.orders.of(corners) as u32));
        all.zip(&mut *room).for_each(|(corners, order)| *order = self.place(corners, *order as usize));
        classes.extend(room.iter().map(|&place| self.class_at(place)));
    }

    /// The place in `by_twists`, times 64, plus the symmetry that leads there.
    #[inline(always)]
    fn place(&self, corners: Corners, order: usize) -> u32 {
        let lead = &self.leads[order];
        (lead.start + twists_of(corners.reversed(lead.mirror) * lead.twists) as u32) * 64
            + u32::from(lead.symmetry)
    }

    #[inline(always)]
    fn class_at(&self, place: u32) -> Class {
        let (row, rest) = self.by_twists[place as usize / 64];
        let [symmetry, inverse_symmetry] = self.products[place as usize % 64][usize::from(rest)];
        Class { row, symmetry, inverse_symmetry }
    }

    pub fn new() -> Rows {
        let (orders, examples) = Orders::new();
        let inverses = SYMMETRIES.each_ref().map(|symmetry| symmetry.inverse().number());
        let products = SYMMETRIES.each_ref().map(|first| {
            SYMMETRIES
                .each_ref()
                .map(|next| first.then(next).number())
                .map(|both| [both as u8, inverses[both] as u8])
        });
        let (representatives, is_odd, stabilisers, leads, by_twists) = Default::default();
        let mut rows = Rows { representatives, is_odd, stabilisers, orders, leads, by_twists, products };
        for (order, &example) in examples.iter().enumerate() {
            let seen =
                SYMMETRIES.each_ref().map(|symmetry| rows.orders.of(Corners::new(image(symmetry, example))));
            let (symmetry, &leader) =
                seen.iter().enumerate().min_by_key(|&(_, order)| order).expect("there are symmetries");
            let start = if leader == order { rows.by_twists.len() as u32 } else { rows.leads[leader].start };
            rows.leads.push(Lead::new(symmetry, example, start));
            if leader == order {
                let keeping = (0..seen.len()).filter(|&symmetry| seen[symmetry] == order);
                let keeping: Vec<_> = keeping
                    .map(|symmetry| (Lead::new(symmetry, example, start), inverses[symmetry] as u8))
                    .collect();
                rows.add_leader(example, &keeping);
            }
        }
        assert_eq!((rows.leads.len(), rows.representatives.len()), (ORDERS, ROWS));
        rows
    }

    /// `keeping` has the symmetries that keep the leader's order, each with its inverse.
    fn add_leader(&mut self, example: [Cubie; 8], keeping: &[(Lead, u8)]) {
        let mut classes = [None; TWISTS];
        for twists in 0..TWISTS {
            if classes[twists].is_some() {
                continue;
            }
            let digits: [u8; 7] = array::from_fn(|slot| (twists / 3usize.pow(slot as u32) % 3) as u8);
            let last = (3 - digits.iter().sum::<u8>() % 3) % 3;
            let corners = Corners::new(array::from_fn(|slot| Cubie {
                orientation: *digits.get(slot).unwrap_or(&last),
                ..example[slot]
            }));
            let (row, mut stabiliser) = (self.representatives.len() as u16, 0);
            for (lead, inverse) in keeping {
                let image = twists_of(corners.reversed(lead.mirror) * lead.twists);
                classes[image].get_or_insert((row, *inverse));
                stabiliser |= u64::from(image == twists) << inverse;
            }
            self.stabilisers.push(stabiliser);
            self.representatives.push(corners);
            self.is_odd.push(is_odd(&example));
        }
        self.by_twists.extend(classes.into_iter().flatten());
    }
}

impl Lead {
    /// What a symmetry adds to a twist depends only on the slot and on the piece's tetrad, which an order settles.
    fn new(symmetry: usize, untwisted: [Cubie; 8], start: u32) -> Lead {
        let (added, slots) = (image(&SYMMETRIES[symmetry], untwisted), SYMMETRIES[symmetry].corner_slots());
        let twists = array::from_fn(|slot| {
            let from = slots.iter().position(|&image| image == slot).expect("every slot is an image");
            Cubie { piece: from as u8, ..added[slot] }
        });
        let mirror = Bytes::splat(if SYMMETRIES[symmetry].mirrors() { u8::MAX } else { 0 });
        Lead { twists: Corners::new(twists), mirror, start, symmetry: symmetry as u8 }
    }
}

fn image(symmetry: &Symmetry, corners: [Cubie; 8]) -> [Cubie; 8] {
    symmetry.corners(&Cube { corners, ..Cube::SOLVED })
}

/// The twists of the first seven slots, which settle the eighth, as a number in base 3.
#[inline(always)]
fn twists_of(corners: Corners) -> usize {
    const SEVEN_TWISTS: u64 = 0x0003_0303_0303_0303;
    const EVEN_LANES: u64 = 0x00ff_00ff_00ff_00ff;
    // Multiplying by this sums the lanes, each with its weight, into the top lane.
    const POWERS_OF_9: u64 = 1 << 48 | 9 << 32 | 81 << 16 | 729;

    let digits = corners.0.low_half() >> TWIST_SHIFT & SEVEN_TWISTS;
    (((digits + 3 * (digits >> 8)) & EVEN_LANES).wrapping_mul(POWERS_OF_9) >> 48) as usize
}
