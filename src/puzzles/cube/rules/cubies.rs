//! The cube as a group: which piece sits in each slot, and how it is twisted or flipped.
//!
//! Slots and pieces are numbered as in [`CORNER_FACES`] and [`EDGE_FACES`]; a piece has the number of its
//! home slot. `a * b` is `a` followed by `b`.

use std::array;
use std::ops::Mul;
use std::sync::LazyLock;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::Turn;

/// The faces of each corner slot, clockwise from its U or D face.
pub const CORNER_FACES: [[Face; 3]; 8] =
    [[U, R, F], [U, F, L], [U, L, B], [U, B, R], [D, F, R], [D, L, F], [D, B, L], [D, R, B]];

/// The faces of each edge slot: U or D first if it has one, else F or B.
pub const EDGE_FACES: [[Face; 2]; 12] =
    [[U, R], [U, F], [U, L], [U, B], [D, R], [D, F], [D, L], [D, B], [F, R], [F, L], [B, L], [B, R]];

/// What a slot holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cubie {
    pub piece: u8,
    /// Which of the slot's faces shows the piece's first colour: the twist (0 to 2) or flip (0 or 1).
    pub orientation: u8,
}

/// A legal position: one that turns can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cube {
    pub(crate) corners: [Cubie; 8],
    pub(crate) edges: [Cubie; 12],
}

static TURNED: LazyLock<[Cube; 18]> = LazyLock::new(|| {
    Turn::ALL.map(|turn| {
        let face = turn.face();
        let quarter =
            Cube { corners: quarter_turn(&CORNER_FACES, face), edges: quarter_turn(&EDGE_FACES, face) };
        (0..turn.quarters()).fold(Cube::SOLVED, |cube, _| cube * quarter)
    })
});

impl Cube {
    pub const SOLVED: Cube = Cube { corners: at_home(), edges: at_home() };

    /// Each legal position is equally likely.
    pub(crate) fn random(rng: &mut impl Rng) -> Cube {
        let mut cube = Cube { corners: shuffled(3, rng), edges: shuffled(2, rng) };
        if is_odd(&cube.corners) != is_odd(&cube.edges) {
            cube.edges.swap(0, 1);
        }
        cube
    }

    /// The position that undoes this one. Both are equally far from solved.
    pub fn inverse(self) -> Cube {
        Cube { corners: invert(&self.corners, 3), edges: invert(&self.edges, 2) }
    }

    /// The position after `turns`.
    pub fn after(self, turns: &[Turn]) -> Cube {
        turns.iter().fold(self, |cube, &turn| cube * turn)
    }
}

impl From<Turn> for Cube {
    fn from(turn: Turn) -> Cube {
        TURNED[turn.index()]
    }
}

impl<T: Into<Cube>> Mul<T> for Cube {
    type Output = Cube;

    fn mul(self, next: T) -> Cube {
        let next = next.into();
        Cube {
            corners: compose(&self.corners, &next.corners, 3),
            edges: compose(&self.edges, &next.edges, 2),
        }
    }
}

const fn at_home<const N: usize>() -> [Cubie; N] {
    let mut cubies = [Cubie { piece: 0, orientation: 0 }; N];
    let mut slot = 0;
    while slot < N {
        cubies[slot].piece = slot as u8;
        slot += 1;
    }
    cubies
}

fn compose<const N: usize>(first: &[Cubie; N], next: &[Cubie; N], sides: u8) -> [Cubie; N] {
    next.map(|from| {
        let moved = first[from.piece as usize];
        Cubie { piece: moved.piece, orientation: (moved.orientation + from.orientation) % sides }
    })
}

fn invert<const N: usize>(cubies: &[Cubie; N], sides: u8) -> [Cubie; N] {
    let mut inverse = at_home();
    for (slot, cubie) in (0..).zip(cubies) {
        inverse[cubie.piece as usize] =
            Cubie { piece: slot, orientation: (sides - cubie.orientation) % sides };
    }
    inverse
}

fn shuffled<const N: usize>(sides: u8, rng: &mut impl Rng) -> [Cubie; N] {
    let mut cubies =
        array::from_fn(|piece| Cubie { piece: piece as u8, orientation: rng.random_range(0..sides) });
    let others: u8 = cubies[1..].iter().map(|cubie| cubie.orientation).sum();
    cubies[0].orientation = (sides - others % sides) % sides;
    cubies.shuffle(rng);
    cubies
}

/// Whether the pieces are an odd number of swaps from home.
pub(crate) fn is_odd(cubies: &[Cubie]) -> bool {
    let inversions = |(slot, a): (usize, &Cubie)| cubies[..slot].iter().filter(|b| b.piece > a.piece).count();
    cubies.iter().enumerate().map(inversions).sum::<usize>() % 2 == 1
}

/// The slot that has exactly these faces, and the place among its faces of `faces[0]`.
pub(crate) fn slot_of<const SIDES: usize>(
    slots: &[[Face; SIDES]],
    faces: [Face; SIDES],
) -> Option<(usize, u8)> {
    let slot = slots.iter().position(|slot| slot.iter().all(|face| faces.contains(face)))?;
    Some((slot, slots[slot].iter().position(|&face| face == faces[0])? as u8))
}

/// Turns come from the geometry, so there is no table of them to mistype.
fn quarter_turn<const N: usize, const SIDES: usize>(slots: &[[Face; SIDES]; N], pivot: Face) -> [Cubie; N] {
    let mut cubies = at_home();
    for (piece, faces) in (0..).zip(slots).filter(|(_, faces)| faces.contains(&pivot)) {
        let (slot, orientation) =
            slot_of(slots, faces.map(|face| face.turned_about(pivot))).expect("a turn takes slots to slots");
        cubies[slot] = Cubie { piece, orientation };
    }
    cubies
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn cubes_form_a_group() {
        let mut rng = Pcg64::seed_from_u64(1);
        for _ in 0..200 {
            let [a, b, c] = array::from_fn(|_| Cube::random(&mut rng));
            assert_eq!((a * b) * c, a * (b * c));
            assert_eq!((a * Cube::SOLVED, Cube::SOLVED * a), (a, a));
            assert_eq!((a * a.inverse(), a.inverse() * a), (Cube::SOLVED, Cube::SOLVED));
        }
    }

    #[test]
    fn turns_are_clockwise() {
        let (urf, ubr, dfr) = (0, 3, 4);
        assert_eq!(Cube::from(Turn::new(U, 1)).corners[urf], Cubie { piece: ubr, orientation: 0 });
        assert_eq!(Cube::from(Turn::new(R, 1)).corners[urf], Cubie { piece: dfr, orientation: 2 });
    }

    #[test]
    fn sequences_have_their_published_orders() {
        let order = |turns: &[Turn]| {
            std::iter::successors(Some(Cube::SOLVED.after(turns)), |cube| Some(cube.after(turns)))
                .position(|cube| cube == Cube::SOLVED)
                .map(|steps| steps + 1)
        };
        let t = Turn::new;
        assert_eq!(order(&[t(R, 1), t(U, 1)]), Some(105));
        assert_eq!(order(&[t(R, 1), t(U, 2), t(D, 3), t(B, 1), t(D, 3)]), Some(1260));
    }

    #[test]
    fn positions_by_depth_match_the_published_counts() {
        let mut seen = HashSet::from([Cube::SOLVED]);
        let mut frontier = vec![Cube::SOLVED];
        for count in [18, 243, 3240, 43239] {
            let children = frontier.iter().flat_map(|&cube| Turn::ALL.map(|turn| cube * turn));
            frontier = children.filter(|&child| seen.insert(child)).collect();
            assert_eq!(frontier.len(), count);
        }
    }
}
