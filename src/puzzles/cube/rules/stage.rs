//! The named partial goals: the stages of the common ways to solve a cube.

use std::array;

use strum::{IntoStaticStr, VariantArray};

use super::shuffle::Shuffle;
use super::stickers::{EDGE_STICKERS, Rotation, face_of, faces_at};
use super::target::{Marks, Target, colour_marks};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Cross,
    /// The cross, and any one of its four corner-and-edge pairs.
    Xcross,
    #[strum(serialize = "f2l")]
    F2l,
    /// Two layers, and the last face in one colour.
    Oll,
    /// No edge needs a quarter turn of F or B.
    Eo,
    /// That, and the DF and DB edges.
    Eoline,
    /// Only U and D need quarter turns.
    Dr,
    /// No face does.
    Htr,
    /// The 1×2×3 block at the bottom of L.
    FirstBlock,
}

/// Marks beyond the six colours.
const AXIS: u8 = 7;
const ORIENTED: u8 = 10;

impl Stage {
    /// The face that it is built on unless another is chosen, or the one whose axis it is about.
    pub fn usual_face(self) -> Face {
        if self == Stage::Eo { F } else { D }
    }

    /// The one name of all the faces that give the same goal as `face`.
    pub fn standing_for(self, face: Face) -> Face {
        match self {
            Stage::Htr => D,
            Stage::Eo | Stage::Dr => [D, R, F][face.axis()],
            _ => face,
        }
    }

    pub fn targets(self, face: Face) -> Vec<Target> {
        let mut target = Target::restoring(self.marks());
        let mut done = 0;
        // No pattern of stickers tells the 96 orders of the corners that half turns reach, so each is a wish.
        while self == Stage::Htr && done < target.wishes.len() {
            for face in Face::ALL {
                target.admit(Shuffle::of_twist(Turn::new(face, 2).into()).apply(&target.wishes[done]));
            }
            done += 1;
        }
        let rotation = Shuffle::of_rotation(taking(self.usual_face(), face));
        let slots = if self == Stage::Xcross { 0..4 } else { 0..1 };
        slots.map(|slot| target.rotated(&Shuffle::of_rotation(about(U, slot)).then(&rotation))).collect()
    }

    /// Stickers with one mark may take each other's places.
    fn marks(self) -> Marks {
        let colours = colour_marks();
        array::from_fn(|sticker| {
            let (faces, face) = (faces_at(sticker), face_of(sticker));
            let touches = |face| faces.contains(&face);
            let (is_centre, is_edge) = (faces.len() == 1, faces.len() == 2);
            let is_in_cross = is_centre || is_edge && touches(D);
            let shows_orientation = EDGE_STICKERS.iter().any(|slot| slot[0] == sticker);
            let (colour, axis) = (colours[sticker], AXIS + face.axis() as u8);
            match self {
                Stage::Cross if is_in_cross => colour,
                Stage::Xcross if is_in_cross || touches(F) && touches(R) && !touches(U) => colour,
                Stage::F2l | Stage::Oll if is_centre || !touches(U) => colour,
                Stage::Oll if face == U => colour,
                Stage::Eoline if is_in_cross && (is_centre || touches(F) || touches(B)) => colour,
                Stage::Eo | Stage::Eoline if shows_orientation => ORIENTED,
                Stage::Eo if is_centre => axis,
                Stage::Dr if is_centre || shows_orientation || face.axis() == U.axis() => axis,
                Stage::Htr if is_centre || is_edge => axis,
                Stage::Htr => colour,
                Stage::FirstBlock if touches(L) && !touches(U) => colour,
                _ => 0,
            }
        })
    }
}

fn about(pivot: Face, quarters: u8) -> Rotation {
    Face::ALL.map(|face| (0..quarters).fold(face, |face, _| face.turned_about(pivot)))
}

/// The turn of the whole cube about one axis that takes `from` to `to`. Of two half turns, the one that a cuber
/// makes: z2.
fn taking(from: Face, to: Face) -> Rotation {
    let mut rotations = [F, R, U].into_iter().flat_map(|pivot| (0..4).map(move |turns| about(pivot, turns)));
    rotations.find(|rotation| rotation[from as usize] == to).expect("one axis is at right angles to both")
}
