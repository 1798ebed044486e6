//! Which unpainted stickers can have only one colour.
//!
//! The answer is exact. Slots are filled in order, and all that matters of the slots so far is a *state*:
//! the set of pieces used, their total orientation, and their parity. That is 2¹² × 2 × 2 states for the edges
//! and 2⁸ × 3 × 2 for the corners. A pass forward finds the states that the painted stickers allow; a pass
//! back keeps those that lead to a legal cube.

use super::assembly::fitting;
use super::stickers::{CORNER_STICKERS, EDGE_STICKERS, colours_of};
use super::{CORNER_FACES, Cubie, EDGE_FACES, Face, Stickers};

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
        for (parity, total) in (0..2).flat_map(|parity| (0..SIDES).map(move |total| (parity, total))) {
            if !states[parity][total] {
                continue;
            }
            for &cubie in &self.options[used.count_ones() as usize] {
                let piece = 1 << cubie.piece;
                if used & piece == 0 {
                    let inversions = (used >> cubie.piece).count_ones() as usize;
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

    fn paint_determined(&self, parities: [bool; 2], stickers: &mut Stickers) {
        let all = self.reached.len() - 1;
        let mut useful = vec![States::default(); all + 1];
        useful[all] = parities.map(|allowed| [allowed, false, false]);
        let mut possible = vec![Vec::new(); self.slots.len()];
        for used in (0..all).rev() {
            let possible = &mut possible[used.count_ones() as usize];
            let mut seen = [[false; 3]; 12];
            self.each_step(used, self.reached[used], |cubie, before, (next, parity, total)| {
                if useful[next][parity][total] {
                    useful[used][before.0][before.1] = true;
                    let seen = &mut seen[cubie.piece as usize][cubie.orientation as usize];
                    if !std::mem::replace(seen, true) && !possible.contains(&cubie) {
                        possible.push(cubie);
                    }
                }
            });
        }
        for (slot, cubies) in self.slots.iter().zip(possible) {
            for (side, &sticker) in slot.iter().enumerate() {
                let mut colours = cubies.iter().map(|&cubie| colours_of(self.pieces, cubie)[side]);
                stickers.0[sticker] = colours.next().filter(|&first| colours.all(|colour| colour == first));
            }
        }
    }
}

impl Stickers {
    /// Paints each sticker that is the same on every legal cube with these stickers. `None` if there is none.
    pub(crate) fn filled(&self) -> Option<Stickers> {
        let corners = Placements::new(self, &CORNER_STICKERS, &CORNER_FACES);
        let edges = Placements::new(self, &EDGE_STICKERS, &EDGE_FACES);
        let parities = [0, 1].map(|parity| corners.allows(parity) && edges.allows(parity));
        if parities == [false; 2] || !self.misplaced_centres().is_empty() {
            return None;
        }
        let mut filled = Stickers::SOLVED;
        corners.paint_determined(parities, &mut filled);
        edges.paint_determined(parities, &mut filled);
        Some(filled)
    }
}
