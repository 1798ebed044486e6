//! The cube piece by piece: where each one is, not what each slot holds.
//!
//! A *place* is slot × sides + orientation. A corner has 8 × 3 of them and an edge 12 × 2, so 24 either way, and a
//! turn moves a piece from place to place whatever the others do.

use std::array;
use std::sync::LazyLock;

use crate::cube::{Cube, Cubie, Turn};

pub const PLACES: usize = 24;

pub static CORNERS: LazyLock<Kind> = LazyLock::new(|| Kind::new(3, |cube| &cube.corners));
pub static EDGES: LazyLock<Kind> = LazyLock::new(|| Kind::new(2, |cube| &cube.edges));

/// The place of each piece.
#[derive(Clone, Copy)]
pub struct Places {
    pub corners: [u8; 8],
    pub edges: [u8; 12],
}

impl Places {
    pub fn of(cube: &Cube) -> Places {
        Places { corners: locate(&cube.corners, 3), edges: locate(&cube.edges, 2) }
    }

    /// 3D Manhattan distance. A turn moves four corners and four edges, so it takes at most 4 from the sum of
    /// either kind's distances from home. The bound is the larger sum divided by 4, rounded up.
    pub fn manhattan(&self) -> u32 {
        CORNERS.total_distance(&self.corners).max(EDGES.total_distance(&self.edges)).div_ceil(4)
    }
}

fn locate<const N: usize>(cubies: &[Cubie; N], sides: u8) -> [u8; N] {
    let mut places = [0; N];
    for (slot, cubie) in (0..).zip(cubies) {
        places[cubie.piece as usize] = slot * sides + cubie.orientation;
    }
    places
}

/// How corners, or edges, move.
pub struct Kind {
    /// For each turn, where it takes each place.
    turned: [[u8; PLACES]; 18],
    /// For each piece, the turns that would bring it home from each place if no other piece mattered.
    distances: Vec<[u8; PLACES]>,
}

impl Kind {
    fn new(sides: u8, cubies: fn(&Cube) -> &[Cubie]) -> Kind {
        let turned = Turn::ALL.map(|turn| {
            let cube = Cube::from(turn);
            array::from_fn(|place| {
                let (from, orientation) = (place as u8 / sides, place as u8 % sides);
                let (to, moved) =
                    (0..).zip(cubies(&cube)).find(|(_, moved)| moved.piece == from).expect("a slot");
                to * sides + (orientation + moved.orientation) % sides
            })
        });
        let distances = (0..PLACES).step_by(sides.into()).map(|home| distances_from(home, &turned)).collect();
        Kind { turned, distances }
    }

    pub fn turned(&self, place: u8, turn: Turn) -> u8 {
        self.turned[turn.index()][place as usize]
    }

    fn total_distance(&self, places: &[u8]) -> u32 {
        places
            .iter()
            .zip(&self.distances)
            .map(|(&place, distances)| u32::from(distances[place as usize]))
            .sum()
    }
}

fn distances_from(home: usize, turned: &[[u8; PLACES]; 18]) -> [u8; PLACES] {
    const UNREACHED: u8 = u8::MAX;
    let mut distances = [UNREACHED; PLACES];
    distances[home] = 0;
    let mut depth = 0;
    while distances.contains(&UNREACHED) {
        for place in 0..PLACES {
            if distances[place] == UNREACHED && turned.iter().any(|to| distances[to[place] as usize] == depth)
            {
                distances[place] = depth + 1;
            }
        }
        depth += 1;
    }
    distances
}
