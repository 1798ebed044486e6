//! A cube as it looks: 54 stickers, unchecked, some perhaps unpainted.
//!
//! A colour is named by the face whose centre has it. Stickers are numbered in Kociemba's URFDLB order:
//!
//! ```text
//!             0  1  2
//!             3  U  5
//!             6  7  8
//! 36 37 38   18 19 20    9 10 11   45 46 47
//! 39  L 41   21  F 23   12  R 14   48  B 50
//! 42 43 44   24 25 26   15 16 17   51 52 53
//!            27 28 29
//!            30  D 32
//!            33 34 35
//! ```

use std::array;

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::{CORNER_FACES, Cube, Cubie, EDGE_FACES, Turn};

/// The faces above, right of, below and left of each face, as the net draws it.
const BORDERS: [[Face; 4]; 6] =
    [[B, R, F, L], [U, B, D, F], [U, R, D, L], [F, R, B, L], [U, F, D, B], [U, L, D, R]];

/// The stickers of each corner slot, in the order of [`CORNER_FACES`].
pub(crate) const CORNER_STICKERS: [[usize; 3]; 8] = stickers_of(&CORNER_FACES);

/// The stickers of each edge slot, in the order of [`EDGE_FACES`].
pub(crate) const EDGE_STICKERS: [[usize; 2]; 12] = stickers_of(&EDGE_FACES);

/// The colour of each sticker, or `None` where it is unpainted. As text, 54 of `URFDLB` and `?`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stickers(pub [Option<Face>; 54]);

/// A text that is not 54 of `URFDLB` and `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A cube's stickers are 54 of the letters U, R, F, D, L and B, with ? for an unpainted one.")]
#[non_exhaustive]
pub struct StickersError;

/// One of the 24 ways to hold a cube, as the place that it gives each face.
pub(crate) type Rotation = [Face; 6];

pub(crate) fn rotations() -> impl Iterator<Item = Rotation> {
    Face::ALL.into_iter().flat_map(|up| {
        BORDERS[up as usize].map(|front| {
            let right = front.turned_about(up).opposite();
            [up, right, front, up.opposite(), right.opposite(), front.opposite()]
        })
    })
}

/// The colours of U, R, F, D, L and B.
pub(crate) type Scheme = [Face; 6];

/// The 30 that differ however the cube is held, the usual one first.
pub(crate) fn schemes() -> impl Iterator<Item = Scheme> {
    const ORDERS: [[usize; 3]; 6] = [[1, 2, 3], [3, 2, 1], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2]];
    [Face::D, Face::B, Face::L, Face::F, Face::R].into_iter().flat_map(|down| {
        let sides: Vec<Face> = Face::ALL[1..].iter().copied().filter(|&side| side != down).collect();
        ORDERS.map(|[front, left, back]| [Face::U, sides[0], sides[front], down, sides[left], sides[back]])
    })
}

/// For each colour, the face that has it.
pub(crate) fn faces_of(colours: Scheme) -> [Face; 6] {
    let mut faces = Face::ALL;
    Face::ALL.into_iter().for_each(|face| faces[colours[face as usize] as usize] = face);
    faces
}

pub(crate) const fn centre(face: Face) -> usize {
    9 * face as usize + 4
}

pub(crate) const fn face_of(sticker: usize) -> Face {
    Face::ALL[sticker / 9]
}

/// Gives one face's own nine stickers a quarter turn.
pub(crate) fn turn_clockwise<T: Copy>(face: &mut [T]) {
    let turned = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| face[from]);
    face.copy_from_slice(&turned);
}

/// The sticker on `face` of the piece that touches `faces`.
const fn sticker_at(face: Face, faces: &[Face]) -> usize {
    const STEPS: [isize; 4] = [-3, 1, 3, -1];
    let mut sticker = centre(face);
    let mut pair = 0;
    while pair < 4 * faces.len() {
        if BORDERS[face as usize][pair % 4] as u8 == faces[pair / 4] as u8 {
            sticker = sticker.wrapping_add_signed(STEPS[pair % 4]);
        }
        pair += 1;
    }
    sticker
}

const fn stickers_of<const N: usize, const SIDES: usize>(slots: &[[Face; SIDES]; N]) -> [[usize; SIDES]; N] {
    let mut stickers = [[0; SIDES]; N];
    let mut index = 0;
    while index < N * SIDES {
        let (slot, side) = (index / SIDES, index % SIDES);
        stickers[slot][side] = sticker_at(slots[slot][side], &slots[slot]);
        index += 1;
    }
    stickers
}

/// The faces that the piece under `sticker` touches.
pub(crate) fn faces_at(sticker: usize) -> &'static [Face] {
    let corner = CORNER_STICKERS.iter().position(|slot| slot.contains(&sticker));
    let edge = EDGE_STICKERS.iter().position(|slot| slot.contains(&sticker));
    match (corner, edge) {
        (Some(slot), _) => &CORNER_FACES[slot],
        (_, Some(slot)) => &EDGE_FACES[slot],
        _ => &Face::ALL[sticker / 9..][..1],
    }
}

/// Where a sticker goes when the whole cube is turned in the hand.
pub(crate) fn rotated_place(sticker: usize, rotation: Rotation) -> usize {
    let mut faces = [Face::U; 3];
    let touched = faces_at(sticker);
    faces.iter_mut().zip(touched).for_each(|(face, &touched)| *face = rotation[touched as usize]);
    sticker_at(rotation[face_of(sticker) as usize], &faces[..touched.len()])
}

/// Whatever is on the stickers, after the pieces in these slots have made `moves`.
pub(crate) fn carried<T: Copy, const SIDES: usize>(
    before: [T; 54],
    slots: &[[usize; SIDES]],
    moves: &[Cubie],
) -> [T; 54] {
    let mut after = before;
    for (slot, from) in slots.iter().zip(moves) {
        for (side, &source) in slots[from.piece as usize].iter().enumerate() {
            after[slot[(side + from.orientation as usize) % SIDES]] = before[source];
        }
    }
    after
}

/// The colours that `cubie` shows on the faces of its slot.
pub(crate) fn colours_of<const SIDES: usize>(pieces: &[[Face; SIDES]], cubie: Cubie) -> [Face; SIDES] {
    array::from_fn(|side| pieces[cubie.piece as usize][(side + SIDES - cubie.orientation as usize) % SIDES])
}

impl Stickers {
    pub const SOLVED: Stickers = {
        let mut stickers = [None; 54];
        let mut sticker = 0;
        while sticker < 54 {
            stickers[sticker] = Some(face_of(sticker));
            sticker += 1;
        }
        Stickers(stickers)
    };

    /// The stickers after `turns`, whether or not they make a real cube.
    pub fn after(self, turns: &[Turn]) -> Stickers {
        self.moved(Cube::SOLVED.after(turns))
    }

    /// The stickers after any turns that take a solved cube to `moves`.
    pub(crate) fn moved(self, moves: Cube) -> Stickers {
        Stickers(carried(carried(self.0, &CORNER_STICKERS, &moves.corners), &EDGE_STICKERS, &moves.edges))
    }

    /// The whole cube turned in the hand, centres and all.
    pub(crate) fn rotated(self, rotation: Rotation) -> Stickers {
        let mut rotated = self;
        for (sticker, colour) in self.0.into_iter().enumerate() {
            rotated.0[rotated_place(sticker, rotation)] = colour;
        }
        rotated
    }

    /// Each colour replaced by its entry in `colours`.
    pub(crate) fn recoloured(self, colours: [Face; 6]) -> Stickers {
        Stickers(self.0.map(|colour| colour.map(|colour| colours[colour as usize])))
    }

    /// The same cube held another way, its colours renamed after where their centres now are.
    pub(crate) fn held(self, rotation: Rotation) -> Stickers {
        if rotation == Face::ALL { self } else { self.rotated(rotation).recoloured(rotation) }
    }

    pub(crate) fn centres(&self) -> [Option<Face>; 6] {
        Face::ALL.map(|face| self.0[centre(face)])
    }

    /// How many stickers have each colour.
    pub(crate) fn counts(&self) -> [usize; 6] {
        let mut counts = [0; 6];
        self.0.iter().flatten().for_each(|&colour| counts[colour as usize] += 1);
        counts
    }

    /// The stickers in which the two differ.
    pub(crate) fn differences(&self, other: &Stickers) -> Vec<usize> {
        (0..54).filter(|&sticker| self.0[sticker] != other.0[sticker]).collect()
    }
}

impl From<Cube> for Stickers {
    fn from(cube: Cube) -> Stickers {
        Stickers::SOLVED.moved(cube)
    }
}

/// Stickers of either size are read, written, debugged and put in JSON as face letters, with `?` for an unpainted one.
macro_rules! as_text {
    ($stickers:ty, $error:ident) => {
        impl std::str::FromStr for $stickers {
            type Err = $error;

            fn from_str(text: &str) -> Result<$stickers, $error> {
                let colour =
                    |letter| if letter == '?' { Some(None) } else { Face::from_letter(letter).map(Some) };
                let colours: Option<Vec<_>> = text.chars().map(colour).collect();
                colours.and_then(|colours| colours.try_into().ok()).map(Self).ok_or($error)
            }
        }

        impl std::fmt::Display for $stickers {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&String::from_iter(self.0.iter().map(|colour| colour.map_or('?', Face::letter))))
            }
        }

        impl std::fmt::Debug for $stickers {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }

        impl serde::Serialize for $stickers {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $stickers {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<$stickers, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?
                    .parse()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use as_text;

as_text!(Stickers, StickersError);
