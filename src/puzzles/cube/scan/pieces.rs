//! The cube whose stickers cost least, found exactly.
//!
//! Slots are filled in order, and all that matters of the slots so far is the set of pieces used, their parity
//! and their total orientation: 2¹² × 2 × 2 states for the edges and 2⁸ × 2 × 3 for the corners.

use std::array;

use super::{Colours, Costs, before_turning};
use crate::cube::rules::assembly::fitting;
use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS, colours_of, face_of};
use crate::cube::{CORNER_FACES, Cubie, EDGE_FACES, Face};

/// Which cubes to choose from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pieces {
    /// Those that turns can solve.
    Legal,
    /// The twenty real pieces, put together in any way.
    Real,
}

impl Pieces {
    pub fn cheapest(self, costs: &Costs) -> Colours {
        let corners = Placements::new(costs, &CORNER_STICKERS, &CORNER_FACES);
        let edges = Placements::new(costs, &EDGE_STICKERS, &EDGE_FACES);
        let mut best = (f32::INFINITY, Class::default(), Class::default());
        for (corner, edge) in classes(3).flat_map(|corner| classes(2).map(move |edge| (corner, edge))) {
            let is_legal = corner.parity == edge.parity && corner.total == 0 && edge.total == 0;
            let cost = corners.cost(corner) + edges.cost(edge);
            if cost < best.0 && (is_legal || self == Pieces::Real) {
                best = (cost, corner, edge);
            }
        }
        let mut colours = array::from_fn(face_of);
        corners.paint(best.1, &mut colours);
        edges.paint(best.2, &mut colours);
        colours
    }
}

/// The parity and the total orientation of some pieces.
#[derive(Clone, Copy, Default)]
struct Class {
    parity: usize,
    total: usize,
}

fn classes(sides: usize) -> impl Iterator<Item = Class> {
    (0..2 * sides).map(|number| Class { parity: number % 2, total: number / 2 })
}

/// The cheapest way to a state, and its last step.
#[derive(Clone, Copy)]
struct Way {
    cost: f32,
    last: Cubie,
}

/// The cheapest ways to place the corners, or the edges.
struct Placements<const SIDES: usize> {
    slots: &'static [[usize; SIDES]],
    pieces: &'static [[Face; SIDES]],
    /// Indexed by the set of used pieces, one bit a piece, then by parity and total orientation.
    ways: Vec<[[Way; SIDES]; 2]>,
}

impl<const SIDES: usize> Placements<SIDES> {
    fn new(costs: &Costs, slots: &'static [[usize; SIDES]], pieces: &'static [[Face; SIDES]]) -> Self {
        let priced = |&slot| prices(costs, slot, pieces).collect::<Vec<_>>();
        let options: Vec<_> = slots.iter().map(priced).collect();
        let unreached = Way { cost: f32::INFINITY, last: Cubie::default() };
        let mut ways = vec![[[unreached; SIDES]; 2]; 1 << slots.len()];
        ways[0][0][0].cost = 0.0;
        for used in 0..ways.len() - 1 {
            for &(last, price) in &options[used.count_ones() as usize] {
                let next = used | 1 << last.piece;
                if next == used {
                    continue;
                }
                let inversions = (used >> last.piece).count_ones() as usize;
                for Class { parity, total } in classes(SIDES) {
                    let cost = ways[used][parity][total].cost + price;
                    let way = &mut ways[next][(parity + inversions) % 2]
                        [(total + last.orientation as usize) % SIDES];
                    if cost < way.cost {
                        *way = Way { cost, last };
                    }
                }
            }
        }
        Placements { slots, pieces, ways }
    }

    fn cost(&self, class: Class) -> f32 {
        self.ways[self.ways.len() - 1][class.parity][class.total].cost
    }

    /// Walks back along the cheapest way to fill every slot in `class`.
    fn paint(&self, Class { mut parity, mut total }: Class, colours: &mut Colours) {
        let mut used = self.ways.len() - 1;
        for slot in self.slots.iter().rev() {
            let cubie = self.ways[used][parity][total].last;
            for (&sticker, colour) in slot.iter().zip(colours_of(self.pieces, cubie)) {
                colours[sticker] = colour;
            }
            used ^= 1 << cubie.piece;
            parity = (parity + (used >> cubie.piece).count_ones() as usize) % 2;
            total = (total + SIDES - cubie.orientation as usize) % SIDES;
        }
    }
}

/// The 24 ways to fill a slot, each with its cost.
fn prices<const SIDES: usize>(
    costs: &Costs,
    slot: [usize; SIDES],
    pieces: &[[Face; SIDES]],
) -> impl Iterator<Item = (Cubie, f32)> {
    fitting(pieces, [None; SIDES]).map(move |cubie| {
        let sides = slot.iter().zip(colours_of(pieces, cubie));
        (cubie, sides.map(|(&sticker, colour)| costs[sticker][colour as usize]).sum())
    })
}

/// The quarter turns of each face's picture after which the corners and edges look most like real pieces.
pub(super) fn likeliest_turns(costs: &Costs) -> [u8; 6] {
    /// Of equal fits, the one that turns the fewest pictures wins.
    const A_TURNED_FACE: f32 = 1.0;
    // Each number of six digits in base 4 gives every face its quarter turns.
    let turns = |number: usize| array::from_fn(|face| (number >> (2 * face) & 3) as u8);
    let turned_faces = |number| turns(number).iter().filter(|&&quarters| quarters > 0).count() as f32;
    let mut totals: Vec<f32> =
        (0..4_usize.pow(6)).map(|number| A_TURNED_FACE * turned_faces(number)).collect();
    add_cheapest(costs, &CORNER_STICKERS, &CORNER_FACES, turns, &mut totals);
    add_cheapest(costs, &EDGE_STICKERS, &EDGE_FACES, turns, &mut totals);
    turns((0..totals.len()).fold(0, |best, number| if totals[number] < totals[best] { number } else { best }))
}

/// Adds to the total of each way to turn the pictures the cost of the cheapest piece in each slot.
fn add_cheapest<const SIDES: usize>(
    costs: &Costs,
    slots: &[[usize; SIDES]],
    pieces: &[[Face; SIDES]],
    turns: impl Fn(usize) -> [u8; 6],
    totals: &mut [f32],
) {
    for slot in slots {
        // Only the turns of the slot's own faces matter, so most answers are known already.
        let mut known = [None; 4 * 4 * 4];
        for (number, total) in totals.iter_mut().enumerate() {
            let turned = turns(number);
            let own = slot.iter().fold(0, |own, sticker| 4 * own + turned[sticker / 9] as usize);
            *total += *known[own].get_or_insert_with(|| {
                let slot = slot.map(|sticker| before_turning(sticker, turned));
                prices(costs, slot, pieces).map(|(_, price)| price).fold(f32::INFINITY, f32::min)
            });
        }
    }
}
