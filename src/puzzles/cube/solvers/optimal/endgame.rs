//! Which cubes a few more moves might solve.
//!
//! The tables measure the way to H, which holds four million cubes. A search that starts close to H meets
//! those at every turn, and only this filter tells them from the solved one.

use std::sync::LazyLock;

use super::effects::EFFECTS;
use super::packed::Packed;
use crate::cube::Cube;
use crate::cube::solvers::turn_set::TurnSet;
use crate::table::Spot;

pub const ENDGAME_MOVES: usize = 5;
/// 0.8 MB: ten bits for each of the 624,124 canonical sequences.
const WORDS: u32 = 100_000;

/// A Bloom filter of the pairs (cube, n) for which a canonical sequence of n moves makes the cube. Its
/// inverse, which solves the cube, is as long.
pub struct Endgame(Vec<u64>);

pub static ENDGAME: LazyLock<Endgame> = LazyLock::new(|| {
    let mut endgame = Endgame(vec![0; WORDS as usize]);
    endgame.add_with_descendants(Cube::SOLVED.into(), 0, TurnSet::ALL);
    endgame
});

impl Endgame {
    #[inline(always)]
    pub fn admits(&self, cube: Packed, moves: usize) -> bool {
        spot(cube, moves).missing(&self.0) == 0
    }

    fn add_with_descendants(&mut self, cube: Packed, moves: usize, turns: TurnSet) {
        spot(cube, moves).set(&mut self.0);
        if moves < ENDGAME_MOVES {
            for effect in turns.map(|turn| &EFFECTS[turn]) {
                self.add_with_descendants(cube * effect.forward, moves + 1, effect.followers);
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
