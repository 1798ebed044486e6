//! The legal ways to finish a half-painted cube, and so which unpainted stickers can have only one colour.
//!
//! The answer is exact. Slots are filled in order, and all that matters of the slots so far is a *state*:
//! the set of pieces used, their total orientation, and their parity. That is 2¹² × 2 × 2 states for the edges
//! and 2⁸ × 3 × 2 for the corners. A pass forward finds the states that the painted stickers allow; a pass
//! back keeps those that lead to a legal cube.

use crate::cube::rules::assembly::fitting;
use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS, colours_of};
use crate::cube::{CORNER_FACES, Cube, Cubie, EDGE_FACES, Face, Stickers};

/// For one set of used pieces, whether each `[parity][total orientation]` is possible.
type States = [[bool; 3]; 2];

/// The ways to place all corners, or all edges.
struct Placements<const SIDES: usize> {
    slots: &'static [[usize; SIDES]],
    pieces: &'static [[Face; SIDES]],
    options: Vec<Vec<Cubie>>,
    /// Indexed by the set of used pieces, one bit a piece.
    reached: Vec<States>,
}

impl<const SIDES: usize> Placements<SIDES> {
    fn new(stickers: &Stickers, slots: &'static [[usize; SIDES]], pieces: &'static [[Face; SIDES]]) -> Self {
        let options = slots.iter().map(|slot| fitting(pieces, slot.map(|at| stickers.0[at])).collect());
        let mut placements = Placements { slots, pieces, options: options.collect(), reached: Vec::new() };
        let mut reached = vec![States::default(); 1 << slots.len()];
        reached[0][0][0] = true;
        for used in 0..reached.len() - 1 {
            placements.each_step(used, reached[used], |_, _, (used, parity, total)| {
                reached[used][parity][total] = true;
            });
        }
        placements.reached = reached;
        placements
    }

    /// Calls `visit(cubie, state before, state after)` for each way to fill the next slot.
    fn each_step(
        &self,
        used: usize,
        states: States,
        mut visit: impl FnMut(Cubie, (usize, usize), (usize, usize, usize)),
    ) {
        if states == States::default() {
            return;
        }
        for &cubie in &self.options[used.count_ones() as usize] {
            let piece = 1 << cubie.piece;
            if used & piece != 0 {
                continue;
            }
            let inversions = (used >> cubie.piece).count_ones() as usize;
            for state in 0..2 * SIDES {
                let (parity, total) = (state % 2, state / 2);
                if states[parity][total] {
                    let next_total = (total + cubie.orientation as usize) % SIDES;
                    visit(cubie, (parity, total), (used | piece, (parity + inversions) % 2, next_total));
                }
            }
        }
    }

    /// Whether all slots can be filled with this parity and no twist or flip left over.
    fn allows(&self, parity: usize) -> bool {
        self.reached[self.reached.len() - 1][parity][0]
    }

    /// What each slot holds on some legal cube.
    fn possible(&self, parities: [bool; 2]) -> Vec<Vec<Cubie>> {
        let all = self.reached.len() - 1;
        let mut useful = vec![States::default(); all + 1];
        useful[all] = parities.map(|allowed| [allowed, false, false]);
        let mut possible = vec![[[false; SIDES]; 12]; self.slots.len()];
        for used in (0..all).rev() {
            let possible = &mut possible[used.count_ones() as usize];

            self.each_step(used, self.reached[used], |cubie, before, (next, parity, total)| {
                if useful[next][parity][total] {
                    useful[used][before.0][before.1] = true;
                    possible[cubie.piece as usize][cubie.orientation as usize] = true;
                }
            });
        }
        let kept = |(options, possible): (&Vec<Cubie>, [[bool; SIDES]; 12])| {
            let is_possible = |cubie: &Cubie| possible[cubie.piece as usize][cubie.orientation as usize];
            options.iter().copied().filter(is_possible).collect()
        };
        self.options.iter().zip(possible).map(kept).collect()
    }

    fn paint_determined(&self, parities: [bool; 2], stickers: &mut Stickers) {
        for (slot, cubies) in self.slots.iter().zip(self.possible(parities)) {
            for (side, &sticker) in slot.iter().enumerate() {
                let mut colours = cubies.iter().map(|&cubie| colours_of(self.pieces, cubie)[side]);
                stickers.0[sticker] = colours.next().filter(|&first| colours.all(|colour| colour == first));
            }
        }
    }

    /// One way to fill the slots, from the last back, with a parity that they allow.
    fn fill(&self, mut parity: usize, cubies: &mut [Cubie]) {
        let (mut used, mut total) = (self.reached.len() - 1, 0);
        for (filled, options) in cubies.iter_mut().zip(&self.options).rev() {
            let before = |&cubie: &Cubie| {
                let others = used & !(1 << cubie.piece);
                let parity = (parity + (others >> cubie.piece).count_ones() as usize) % 2;
                let total = (total + SIDES - cubie.orientation as usize) % SIDES;
                (others != used && self.reached[others][parity][total])
                    .then_some((cubie, others, parity, total))
            };
            (*filled, used, parity, total) = options.iter().rev().find_map(before).expect("a step led here");
        }
    }
}

impl Stickers {
    /// Whether some legal cube has these stickers.
    pub(crate) fn can_be_finished(&self) -> bool {
        self.placements().is_some()
    }

    /// Paints each sticker that is the same on every legal cube with these stickers. `None` if there is none.
    pub(crate) fn filled(&self) -> Option<Stickers> {
        let (corners, edges, parities) = self.placements()?;
        let mut filled = Stickers::SOLVED;
        corners.paint_determined(parities, &mut filled);
        edges.paint_determined(parities, &mut filled);
        Some(filled)
    }

    /// Some legal cube with these stickers, and always the same one.
    pub(crate) fn completed(&self) -> Option<Cube> {
        let (corners, edges, parities) = self.placements()?;
        let (mut cube, parity) = (Cube::SOLVED, usize::from(!parities[0]));
        corners.fill(parity, &mut cube.corners);
        edges.fill(parity, &mut cube.edges);
        Some(cube)
    }

    /// For each corner slot, and then each edge slot, what it holds on some legal cube with these stickers.
    pub(crate) fn possible_cubies(&self) -> Option<[Vec<Vec<Cubie>>; 2]> {
        let (corners, edges, parities) = self.placements()?;
        Some([corners.possible(parities), edges.possible(parities)])
    }

    /// The corners, the edges, and the parities that they can share.
    fn placements(&self) -> Option<(Placements<3>, Placements<2>, [bool; 2])> {
        let corners = Placements::new(self, &CORNER_STICKERS, &CORNER_FACES);
        let edges = Placements::new(self, &EDGE_STICKERS, &EDGE_FACES);
        let parities = [0, 1].map(|parity| corners.allows(parity) && edges.allows(parity));
        (parities.contains(&true) && self.misplaced_centres().is_empty())
            .then_some((corners, edges, parities))
    }
}
