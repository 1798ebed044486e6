//! Which cubes a few more moves might solve.
//!
//! The balls measure the way to G, which holds 663,552 cubes. A search that starts close to G meets those at every
//! turn, and only this filter tells them from the solved one.

use std::sync::OnceLock;

use super::effects::{Effects, MoveNumber, MoveSet, NO_MOVE};
use super::packed::Packed;
use crate::cube::Cube;
use crate::cube::rules::metric::TurnMetric;
use crate::table::Spot;

/// 0.8 MB: about ten bits for each canonical sequence of five face turns.
const WORDS: u32 = 100_000;

/// A Bloom filter of the pairs (cube, n) for which a canonical sequence of n moves makes the cube. Its
/// inverse, which solves the cube, is as long.
pub struct Endgame {
    pub moves: usize,
    filter: Vec<u64>,
}

impl Endgame {
    pub fn of(metric: TurnMetric) -> &'static Endgame {
        static ALL: [OnceLock<Endgame>; 3] = [const { OnceLock::new() }; 3];
        ALL[metric as usize].get_or_init(|| {
            let moves = match metric {
                TurnMetric::Face => 5,
                TurnMetric::Quarter => 6,
                TurnMetric::Slice => 4,
            };
            let (mut endgame, effects) =
                (Endgame { moves, filter: vec![0; WORDS as usize] }, Effects::of(metric));
            endgame.add_with_descendants(effects, Cube::SOLVED.into(), 0, NO_MOVE, effects.all());
            endgame
        })
    }

    #[inline(always)]
    pub fn admits(&self, cube: Packed, moves: usize) -> bool {
        spot(cube, moves).missing(&self.filter) == 0
    }

    fn add_with_descendants(
        &mut self,
        effects: &Effects,
        cube: Packed,
        made: usize,
        last: MoveNumber,
        next: MoveSet,
    ) {
        spot(cube, made).set(&mut self.filter);
        if made < self.moves {
            for number in next {
                let child = cube * effects[number].forward;
                self.add_with_descendants(effects, child, made + 1, number, effects.after(last, number));
            }
        }
    }
}

/// The corners and the first eight edges say enough.
#[inline(always)]
fn spot(cube: Packed, moves: usize) -> Spot {
    const ANY_LARGE_ODD: u64 = 0xd6e8_feb8_6659_fd93;
    let corners = (cube.corners.0.low_half() + moves as u64).wrapping_mul(ANY_LARGE_ODD);
    let mixed = corners ^ cube.edges.0.low_half();
    Spot::hashed(mixed ^ mixed >> 32, WORDS)
}
