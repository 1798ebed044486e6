//! Phase one: every way into the subgroup that has a given length and a given number of pre-moves.
//!
//! A pre-move is a last turn of the solution, made before the scramble: if `P · cube · A · B` is solved, so
//! is `cube · A · B · P`. Phase two's turns `B` can so lie anywhere in a solution, not only at its end.
//!
//! ```text
//! path       p3 p2 p1 | a1 a2 … a9           pre-moves, from the solution's end inwards, then turns
//! solution   a1 a2 … a9 | phase two | p1 p2 p3
//! ```
//!
//! The turns beside phase two, `a9` and `p1`, are outside the subgroup: any other would belong to phase two.
//! `p1` and its inverse differ by a half turn, which phase one cannot see, so these *twins* share one search.

use super::approaches::LONGEST_APPROACH;
use super::coordinates::CORNERS;
use super::coset::Coset;
use super::moves::Reduced;
use super::small::Small;
use super::turn_set::TurnSet;
use super::variant::Variant;
use super::{Meter, Progress, WIDEST_LIMIT};
use crate::cube::{Cube, Turn};

const PLIES: usize = WIDEST_LIMIT as usize;
/// Paths are dealt to lanes by this many first turns: some thousands of shares an iteration.
const DEALT_TURNS: usize = 3;
/// What a product of whole cubes and reading its coordinates cost, in nodes.
const CUBE_COST: u64 = 6;

/// One of several searches that share the work.
#[derive(Clone, Copy)]
pub struct Lane {
    pub number: u32,
    pub count: u32,
}

impl Lane {
    /// Goes by a hash of the path alone, so lanes agree whatever limits each has.
    fn owns(self, path: &[Turn], last: Turn) -> bool {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        let code = path.iter().chain([&last]).fold(0, |code, turn| code * Turn::ALL.len() + turn.index());
        let hash = (code as u32).wrapping_mul(GOLDEN_RATIO);
        (u64::from(hash) * u64::from(self.count)) >> u32::BITS == u64::from(self.number)
    }
}

#[derive(Clone, Default)]
struct Frame {
    untried: TurnSet,
    coset: Coset,
    /// The corners' order for each twin, which rules out most arrivals before their cube is worked out.
    corners: [Reduced; 2],
}

pub struct PhaseOne {
    lane: Lane,
    allowed: TurnSet,
    /// Pre-moves included.
    length: usize,
    premoves: usize,
    ply: usize,
    path: [Turn; PLIES],
    frames: [Frame; PLIES],
    /// The cube at each ply up to `cubes_known`; the rest are worked out when needed.
    cubes: [Cube; PLIES],
    cubes_known: usize,
    /// At the end of a path, how many twins have been considered.
    twins_seen: usize,
}

impl PhaseOne {
    /// A search with nothing to try.
    pub fn new(lane: Lane) -> Self {
        Self {
            lane,
            allowed: TurnSet::EMPTY,
            length: 1,
            premoves: 0,
            ply: 0,
            path: [Turn::ALL[0]; _],
            frames: std::array::from_fn(|_| Frame::default()),
            cubes: [Cube::SOLVED; _],
            cubes_known: 0,
            twins_seen: 0,
        }
    }

    pub fn begin(
        &mut self,
        variant: &Variant,
        length: usize,
        premoves: usize,
        small: Small,
        meter: &mut Meter,
    ) {
        (self.length, self.premoves, self.ply) = (length, premoves, 0);
        (self.cubes[0], self.cubes_known, self.allowed) = (variant.cube, 0, variant.allowed);
        self.enter_by_premove(small, meter);
    }

    /// Finds the next cube in the subgroup whose corners `spare` more turns could solve.
    pub fn advance(&mut self, spare: u8, small: Small, meter: &mut Meter) -> Progress<Cube> {
        loop {
            if self.ply == self.length
                && let Some(cube) = self.next_arrival(spare, small, meter)
            {
                return Progress::Found(cube);
            }
            if let Some(turn) = self.frames[self.ply].untried.next() {
                self.descend(turn, small, meter);
                if meter.is_spent() {
                    return Progress::Paused;
                }
            } else if self.ply == 0 {
                return Progress::Exhausted;
            } else {
                self.ply -= 1;
            }
        }
    }

    /// The turn before phase two, at the latest arrival.
    pub fn last_turn(&self) -> Option<Turn> {
        self.path[..self.length].last().copied()
    }

    /// The whole solution, given phase two's turns from the latest arrival.
    pub fn solution(&self, phase_two: &[Turn]) -> Vec<Turn> {
        let (premoves, turns) = self.path[..self.length].split_at(self.premoves);
        let mut solution = [turns, phase_two].concat();
        solution.extend(premoves.iter().rev());
        if self.twins_seen == 2 {
            let twin = &mut solution[turns.len() + phase_two.len()];
            *twin = twin.inverse();
        }
        solution
    }

    fn descend(&mut self, turn: Turn, small: Small, meter: &mut Meter) {
        let parent = self.ply;
        self.ply += 1;
        self.path[parent] = turn;
        if parent < self.premoves {
            (self.cubes[self.ply], self.cubes_known) = (Cube::from(turn) * self.cubes[parent], self.ply);
            return self.enter_by_premove(small, meter);
        }
        self.cubes_known = self.cubes_known.min(parent);
        let moves = small.moves;
        let Frame { coset, corners, .. } = &self.frames[parent];
        let corners = corners.map(|twin| moves.turn_reduced(&moves.corner_class_turned, twin, turn));
        self.enter(coset.after(turn, moves), corners, small, meter);
    }

    /// Opens the frame of a cube that has had pre-moves only.
    fn enter_by_premove(&mut self, small: Small, meter: &mut Meter) {
        meter.nodes += CUBE_COST;
        if self.ply < self.premoves {
            let turns = self.candidates(&self.path[..self.ply], self.premoves - self.ply);
            let is_last = self.ply + 1 == self.premoves;
            self.frames[self.ply].untried = if is_last { turns & TurnSet::CLOCKWISE } else { turns };
            return;
        }
        let cube = self.cubes[self.ply];
        let coset = Coset::of(&cube);
        let left = self.length - self.ply;
        if left <= LONGEST_APPROACH && small.approaches().bound(coset) > left {
            (self.frames[self.ply].untried, self.twins_seen) = (TurnSet::EMPTY, 2);
            return;
        }
        let corners = |cube| small.moves.corners_reduced[usize::from((CORNERS.read)(&cube))];
        self.enter(coset, [cube, self.twin_of(cube)].map(corners), small, meter);
    }

    /// Opens the frame of a coset that the tables have not ruled out.
    #[inline]
    fn enter(&mut self, coset: Coset, corners: [Reduced; 2], small: Small, meter: &mut Meter) {
        let left = self.length - self.ply;
        let untried = if left == 0 {
            self.twins_seen = 0;
            TurnSet::EMPTY
        } else {
            let turns = self.candidates(&self.path[self.premoves..self.ply], left);
            meter.nodes += turns.size();
            if left - 1 <= LONGEST_APPROACH { small.approaches().keep(coset, turns, left - 1) } else { turns }
        };
        self.frames[self.ply] = Frame { untried, coset, corners };
    }

    /// The turns with which this lane continues `run`, which meets phase two after `left` more.
    #[inline]
    fn candidates(&self, run: &[Turn], left: usize) -> TurnSet {
        let mut turns = run.last().map_or(TurnSet::ALL, |&previous| TurnSet::after(previous)) & self.allowed;
        if left == 1 {
            turns = turns - TurnSet::SUBGROUP;
            // `R2 L` is `L`, with `R2` left to phase two.
            if let Some(half) = run.last().filter(|previous| previous.quarters() == 2) {
                turns = turns - TurnSet::of_face(half.face().opposite());
            }
        }
        if self.ply + 1 == DEALT_TURNS {
            turns = turns.keep(|turn| self.lane.owns(&self.path[..self.ply], turn));
        }
        turns
    }

    fn next_arrival(&mut self, spare: u8, small: Small, meter: &mut Meter) -> Option<Cube> {
        let twins = if self.premoves == 0 { 1 } else { 2 };
        let corners = &self.frames[self.length].corners;
        let twin = (self.twins_seen..twins).find(|&twin| small.corner_distance(corners[twin]) <= spare)?;
        self.twins_seen = twin + 1;
        for ply in self.cubes_known..self.length {
            self.cubes[ply + 1] = self.cubes[ply] * self.path[ply];
            meter.nodes += CUBE_COST;
        }
        self.cubes_known = self.length;
        let cube = self.cubes[self.length];
        Some(if twin == 0 { cube } else { self.twin_of(cube) })
    }

    /// What `cube` would be had the innermost pre-move gone the other way.
    fn twin_of(&self, cube: Cube) -> Cube {
        self.path[..self.premoves].last().map_or(cube, |turn| Cube::from(Turn::new(turn.face(), 2)) * cube)
    }
}
