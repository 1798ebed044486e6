//! The cube as the textbook searches see it. They try `U U2 U' R R2 R' F … D … L … B …`, in canonical sequences.
//!
//! ```text
//! word 0    8 corners × 5 bits: each one's place, first corner lowest
//! word 1   12 edges   × 5 bits
//! ```
//!
//! Keeping to canonical sequences is safe beside a visited set, though that keeps only one route to a state. If
//! the route ends in D, U is skipped; but U and D commute, so the same child comes from a state no deeper whose
//! route cannot end in D without making that child shallower.

use std::array;

use crate::cube::rules::places::{CORNERS, EDGES, PLACES, Places};
use crate::cube::solvers::korf::KorfTables;
use crate::cube::{Cube, Turn};
use crate::search::space::{Move, Moves, Space, State};
use crate::search::{self, Heuristic, Settings, SettingsError, Textbook};

/// Starts a textbook search from `cube` to the solved cube. Only [`Heuristic::Korf`] needs `tables`.
///
/// ```
/// use fewest::cube::{self, Cube, Face, Turn};
/// use fewest::search::{Algorithm, Settings, Step};
///
/// let (r, u) = (Turn::new(Face::R, 1), Turn::new(Face::U, 2));
/// let mut search = cube::textbook(&Cube::SOLVED.after(&[r, u]), &Settings::new(Algorithm::Ida), None)?;
/// assert_eq!(search.advance(u64::MAX), Step::Found(vec![u, r.inverse()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn textbook(
    cube: &Cube,
    settings: &Settings,
    tables: Option<&KorfTables>,
) -> Result<Box<dyn Textbook<Move = Turn>>, SettingsError> {
    let informed = settings.algorithm.uses_heuristic();
    let followers = |last| {
        Turn::ALL.into_iter().filter(|next| next.may_follow(last)).map(|next| next.index() as Move).collect()
    };
    let space = CubeSpace {
        start: pack(&Places::of(cube)),
        goal: pack(&Places::of(&Cube::SOLVED)),
        followers: Turn::ALL.map(followers),
        guide: informed.then(|| Guide::new(settings.heuristic, tables)).transpose()?,
    };
    Ok(search::textbook(Box::new(space), &Turn::ALL, settings))
}

/// One heuristic's lower bound on the turns that solve `cube`. Only [`Heuristic::Korf`] needs `tables`.
pub fn estimate(
    cube: &Cube,
    heuristic: Heuristic,
    tables: Option<&KorfTables>,
) -> Result<u32, SettingsError> {
    Ok(Guide::new(heuristic, tables)?.estimate(&Places::of(cube)))
}

enum Guide {
    Manhattan,
    Korf(KorfTables),
}

impl Guide {
    fn new(heuristic: Heuristic, tables: Option<&KorfTables>) -> Result<Guide, SettingsError> {
        match heuristic {
            Heuristic::Manhattan => Ok(Guide::Manhattan),
            Heuristic::Korf => tables.cloned().map(Guide::Korf).ok_or(SettingsError::NoTables(heuristic)),
            _ => Err(SettingsError::NotForCube(heuristic)),
        }
    }

    fn estimate(&self, places: &Places) -> u32 {
        match self {
            Guide::Manhattan => places.manhattan(),
            Guide::Korf(tables) => tables.estimate(places),
        }
    }
}

const PLACE_BITS: usize = PLACES.next_power_of_two().ilog2() as usize;

fn pack(places: &Places) -> [u64; 2] {
    let word = |places: &[u8]| places.iter().rfold(0, |word, &place| word << PLACE_BITS | u64::from(place));
    [word(&places.corners), word(&places.edges)]
}

fn unpack(state: &State) -> Places {
    let place = |word: u64, piece: usize| (word >> (piece * PLACE_BITS)) as u8 % (1 << PLACE_BITS);
    Places {
        corners: array::from_fn(|piece| place(state[0], piece)),
        edges: array::from_fn(|piece| place(state[1], piece)),
    }
}

struct CubeSpace {
    start: [u64; 2],
    goal: [u64; 2],
    /// The turns that may follow each turn.
    followers: [Moves; 18],
    guide: Option<Guide>,
}

impl Space for CubeSpace {
    fn start(&self) -> &State {
        &self.start
    }

    fn goal(&self) -> &State {
        &self.goal
    }

    fn moves(&self, _: &State, last: Option<Move>) -> Moves {
        last.map_or_else(|| (0..Turn::ALL.len() as Move).collect(), |last| self.followers[last as usize])
    }

    fn apply(&self, state: &mut State, next: Move) {
        let (places, turn, corners, edges) = (unpack(state), Turn::ALL[next as usize], &*CORNERS, &*EDGES);
        state.copy_from_slice(&pack(&Places {
            corners: places.corners.map(|place| corners.turned(place, turn)),
            edges: places.edges.map(|place| edges.turned(place, turn)),
        }));
    }

    fn inverse(&self, of: Move) -> Move {
        Turn::ALL[of as usize].inverse().index() as Move
    }

    fn estimate(&mut self, state: &State) -> u32 {
        self.guide.as_ref().map_or(0, |guide| guide.estimate(&unpack(state)))
    }
}

#[cfg(test)]
mod tests;
