//! The cube in space, as a permutation of its stickers. Unlike a [`Cube`], it lets the centres move.

use std::array;
use std::sync::LazyLock;

use super::stickers::{CORNER_STICKERS, EDGE_STICKERS, Rotation, carried, face_of, faces_at, rotated_place};
use super::twist::Twist;
use crate::cube::{Cube, Face};

/// For each place, the place that its sticker has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shuffle(pub [u8; 54]);

static TWISTED: LazyLock<Vec<Shuffle>> = LazyLock::new(|| Twist::all().map(Shuffle::from_geometry).collect());

impl Shuffle {
    pub fn none() -> Shuffle {
        Shuffle(array::from_fn(|place| place as u8))
    }

    pub fn of_twist(twist: Twist) -> &'static Shuffle {
        &TWISTED[twist.index()]
    }

    pub fn of_rotation(rotation: Rotation) -> Shuffle {
        Shuffle(array::from_fn(|place| rotated_place(place, rotation) as u8)).inverse()
    }

    pub fn of_cube(cube: &Cube) -> Shuffle {
        let corners_moved = carried(Shuffle::none().0, &CORNER_STICKERS, &cube.corners);
        Shuffle(carried(corners_moved, &EDGE_STICKERS, &cube.edges))
    }

    fn from_geometry(twist: Twist) -> Shuffle {
        let pivot = twist.followed().face();
        let turned = |face: Face| (0..twist.quarters()).fold(face, |face, _| face.turned_about(pivot));
        let destination = |place: usize| {
            let touches = |face| faces_at(place).contains(&face);
            let layer = 1 + usize::from(touches(pivot.opposite())) - usize::from(touches(pivot));
            (if twist.layers()[layer] { rotated_place(place, Face::ALL.map(turned)) } else { place }) as u8
        };
        Shuffle(array::from_fn(destination)).inverse()
    }

    /// Whatever is written on the stickers, after this has moved them.
    pub fn apply<T: Copy>(&self, before: &[T; 54]) -> [T; 54] {
        array::from_fn(|place| before[self.0[place] as usize])
    }

    pub fn then(&self, next: &Shuffle) -> Shuffle {
        Shuffle(next.apply(&self.0))
    }

    pub fn after(&self, twists: &[Twist]) -> Shuffle {
        twists.iter().fold(*self, |shuffle, &twist| shuffle.then(Shuffle::of_twist(twist)))
    }

    pub fn inverse(&self) -> Shuffle {
        let mut inverse = [0; 54];
        (0..).zip(self.0).for_each(|(place, source)| inverse[source as usize] = place);
        Shuffle(inverse)
    }

    /// The colour at each place, if the cube was solved before.
    pub fn colours(&self) -> [Face; 54] {
        self.0.map(|source| face_of(source.into()))
    }
}
