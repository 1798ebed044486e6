//! Every cube that six faces can show at little cost.
//!
//! For each way to colour a cube, the faces are laid on it one by one, each way up. A slot whose faces are all laid
//! costs at least its cheapest piece, which ends most layouts early. The rest are filled with pieces, each used once.

use std::array;

use super::Model;
use super::grid::{CENTRE, turned};
use super::holding::{MIRRORED, Strip, canonical, shows};
use super::lighting::{Colours, Costs};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::rules::assembly::fitting;
use crate::cube::rules::cubies::is_odd;
use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS, Scheme, colours_of, face_of, schemes};
use crate::cube::{CORNER_FACES, Cubie, EDGE_FACES, Stickers};

/// A reading that costs this much more than another is ruled out by it.
pub(super) const CLEAR: f32 = 4.0;
/// Cubes within this of the best are kept, since each is then judged in the lighting that suits it.
const WINDOW: f32 = 9.0;
/// What counts against colours that are not arranged as usual, against a cube that turns cannot solve, and against
/// one that lacks two faces which were seen side by side.
const UNUSUAL: f32 = 7.0;
const MISASSEMBLED: f32 = 7.0;
const DISJOINED: f32 = 14.0;
/// Pictures that need more steps than this are too vague to tell anything.
const MOST_STEPS: usize = 400_000;
/// Judging a whole cube takes as long as this many steps.
const STEPS_A_CUBE: usize = 50;

/// Each touches the one before, so that slots are completed early.
const ORDER: [Face; 6] = [U, F, R, B, L, D];

/// Two of the six faces that were seen to meet, each with the quarter turns that make a [`Strip`] of them.
pub(super) type Join = [(usize, usize); 2];

/// What is known of six faces besides their colours.
#[derive(Default)]
pub(super) struct Clues {
    pub joins: Vec<Join>,
    /// Nothing then counts against mirrored colours.
    pub may_be_mirrored: bool,
}

#[derive(Clone)]
pub(super) struct Fit {
    /// In its own colours, and [`canonical`].
    pub cube: Stickers,
    pub scheme: Scheme,
    pub is_legal: bool,
    /// The colours that this gives the stickers as they were seen.
    pub colours: Colours,
    /// The cube as it was laid out, and for each of its stickers, which one that is of the 6 × 9 seen.
    pub laid: (Stickers, [usize; 54]),
    /// What counts against it apart from its colours, and with them.
    pub penalty: f32,
    pub cost: f32,
}

/// The fits within a window of the best, if that costs at most `most` more than each sticker's likeliest colour.
/// `None` if the colours are too vague to tell.
pub(super) fn fits(model: &Model, costs: &Costs, clues: &Clues, most: f32) -> Option<Vec<Fit>> {
    let mut search = Search::new(model, costs, clues);
    let mut limit = WINDOW + 1.0;
    loop {
        search.limit = limit;
        search.found.clear();
        search.run();
        let best = search.found.iter().map(|fit| fit.cost).fold(f32::INFINITY, f32::min);
        if search.steps > MOST_STEPS {
            return None;
        }
        if limit >= most && best > most {
            return Some(Vec::new());
        }
        if best + WINDOW <= limit {
            return Some(search.found.into_iter().filter(|fit| fit.cost <= best + WINDOW).collect());
        }
        limit = if best.is_finite() { best + WINDOW } else { (limit + WINDOW).min(most) };
    }
}

/// A corner's or an edge's place, and the 24 ways to fill it.
struct Slot {
    stickers: &'static [usize],
    /// An edge's third face is not used.
    pieces: Vec<(Cubie, [Face; 3])>,
    /// How many faces are laid before the last of its own.
    completed_at: usize,
}

fn slots<const SIDES: usize>(slots: &'static [[usize; SIDES]], pieces: &[[Face; SIDES]]) -> Vec<Slot> {
    let filled = |cubie| (cubie, array::from_fn(|side| colours_of(pieces, cubie)[side % SIDES]));
    let slot = |stickers: &'static [usize; SIDES]| Slot {
        stickers,
        pieces: fitting(pieces, [None; SIDES]).map(filled).collect(),
        completed_at: ORDER.iter().rposition(|face| stickers.map(face_of).contains(face)).unwrap_or(0),
    };
    slots.iter().map(slot).collect()
}

struct Search<'a> {
    has_centres: bool,
    /// What each colour costs more than the likeliest one, for each sticker seen. While a scheme is tried,
    /// it goes by the face that has the colour.
    excess: [[f32; 6]; 54],
    /// How many ways up each face looks different.
    ways_up: [usize; 6],
    /// A face's places after each number of quarter turns.
    turnings: [[usize; 9]; 4],
    clues: &'a Clues,
    /// The corners, then any edges.
    slots: Vec<Slot>,
    scheme: Scheme,
    /// Which sticker seen lies on each of the cube's, and which piece in each slot.
    sources: [usize; 54],
    cubies: [Cubie; 20],
    limit: f32,
    steps: usize,
    found: Vec<Fit>,
}

impl<'a> Search<'a> {
    fn new(model: &Model, costs: &Costs, clues: &'a Clues) -> Search<'a> {
        let excess = costs.map(|face| face.map(less_least));
        let ways_up = excess.map(|face| {
            let possible = face.map(|sticker| sticker.map(|excess| excess < CLEAR));
            (1..4).find(|&quarters| turned(possible, quarters) == possible).unwrap_or(4)
        });
        let edges = if model.has_centres() { slots(&EDGE_STICKERS, &EDGE_FACES) } else { Vec::new() };
        Search {
            has_centres: model.has_centres(),
            excess: array::from_fn(|sticker| excess[sticker / 9][sticker % 9]),
            ways_up,
            turnings: array::from_fn(|quarters| turned(array::from_fn(|at| at), quarters)),
            clues,
            slots: slots(&CORNER_STICKERS, &CORNER_FACES).into_iter().chain(edges).collect(),
            scheme: Face::ALL,
            sources: [0; 54],
            cubies: [Cubie::default(); 20],
            limit: 0.0,
            steps: 0,
            found: Vec::new(),
        }
    }

    fn run(&mut self) {
        let by_colour = self.excess;
        for scheme in schemes() {
            self.scheme = scheme;
            self.excess = by_colour.map(|sticker| scheme.map(|colour| sticker[colour as usize]));
            self.lay(0, 0, self.unusualness());
        }
        self.excess = by_colour;
    }

    fn unusualness(&self) -> f32 {
        let is_likely = self.scheme == Face::ALL || (self.scheme == MIRRORED && self.clues.may_be_mirrored);
        if is_likely { 0.0 } else { UNUSUAL }
    }

    fn is_worth(&mut self, bound: f32) -> bool {
        self.steps += usize::from(bound <= self.limit);
        bound <= self.limit && self.steps <= MOST_STEPS
    }

    fn prices(&self, slot: &Slot) -> [f32; 24] {
        let side = |side: usize| {
            slot.stickers.get(side).map_or([0.0; 6], |&sticker| self.excess[self.sources[sticker]])
        };
        let (first, second, third) = (side(0), side(1), side(2));
        array::from_fn(|piece| {
            let [a, b, c] = slot.pieces[piece].1.map(|face| face as usize);
            first[a] + second[b] + third[c]
        })
    }

    /// Lays the next face, in every way. `used` has a bit for each that is laid.
    fn lay(&mut self, laid: usize, used: u8, bound: f32) {
        let Some(&side) = ORDER.get(laid) else {
            let extras = self.slots.iter().map(|slot| less_least(self.prices(slot))).collect::<Vec<_>>();
            return self.fill(&extras, 0, 0, bound);
        };
        // With no centres, the cube may as well be held with the first face on top, as it was seen.
        let is_free = self.has_centres || laid > 0;
        for face in (0..if is_free { 6 } else { 1 }).filter(|face| used >> face & 1 == 0) {
            for quarters in 0..if is_free { self.ways_up[face] } else { 1 } {
                let first = 9 * side as usize;
                self.sources[first..first + 9]
                    .copy_from_slice(&self.turnings[quarters].map(|at| 9 * face + at));
                let mut bound = bound + self.excess[9 * face + CENTRE][side as usize];
                for slot in self.slots.iter().filter(|slot| slot.completed_at == laid) {
                    if bound <= self.limit {
                        self.steps += 1;
                        bound += least(self.prices(slot));
                    }
                }
                if self.is_worth(bound) {
                    self.lay(laid + 1, used | 1 << face, bound);
                }
            }
        }
    }

    /// Fills the next slot, in every way. `extras` are what each piece costs more than its slot's cheapest.
    fn fill(&mut self, extras: &[[f32; 24]], slot: usize, used: u32, bound: f32) {
        let Some(options) = extras.get(slot) else { return self.judge(bound) };
        for (option, extra) in options.iter().enumerate() {
            let cubie = self.slots[slot].pieces[option].0;
            let bit = 1 << (usize::from(cubie.piece) + if slot < 8 { 0 } else { 8 });
            if used & bit == 0 && self.is_worth(bound + extra) {
                self.cubies[slot] = cubie;
                self.fill(extras, slot + 1, used | bit, bound + extra);
            }
        }
    }

    /// A 2×2×2's corners can be in any order, since it has no edges to swap too.
    fn is_legal(&self) -> bool {
        let (corners, edges) = self.cubies.split_at(8);
        let total = |cubies: &[Cubie]| cubies.iter().map(|cubie| cubie.orientation).sum::<u8>();
        total(corners) % 3 == 0
            && (!self.has_centres || (total(edges) % 2 == 0 && is_odd(corners) == is_odd(edges)))
    }

    fn judge(&mut self, bound: f32) {
        let is_legal = self.is_legal();
        let mut faults = if is_legal { 0.0 } else { MISASSEMBLED };
        if bound + faults > self.limit {
            return;
        }
        self.steps += STEPS_A_CUBE;
        let mut cube = Stickers(array::from_fn(|sticker| self.has_centres.then_some(face_of(sticker))));
        for (slot, cubie) in self.slots.iter().zip(self.cubies) {
            let faces = slot.pieces.iter().filter(|(piece, _)| *piece == cubie).flat_map(|(_, faces)| faces);
            slot.stickers.iter().zip(faces).for_each(|(&sticker, &face)| cube.0[sticker] = Some(face));
        }
        let (cube, mut colours) = (cube.recoloured(self.scheme), [[None; 9]; 6]);
        self.sources.iter().zip(cube.0).for_each(|(&seen, colour)| colours[seen / 9][seen % 9] = colour);
        let strip = |join: &Join| -> Strip { join.map(|(face, quarters)| turned(colours[face], quarters)) };
        faults +=
            DISJOINED * self.clues.joins.iter().filter(|join| !shows(cube, &strip(join))).count() as f32;
        let (penalty, cost, laid) = (faults + self.unusualness(), bound + faults, (cube, self.sources));
        if cost <= self.limit {
            self.limit = self.limit.min(cost + WINDOW);
            self.found.push(Fit {
                cube: canonical(cube),
                scheme: self.scheme,
                is_legal,
                colours,
                laid,
                penalty,
                cost,
            });
        }
    }
}

fn less_least<const N: usize>(prices: [f32; N]) -> [f32; N] {
    let least = least(prices);
    prices.map(|price| price - least)
}

fn least<const N: usize>(prices: [f32; N]) -> f32 {
    prices.into_iter().fold(f32::INFINITY, f32::min)
}
