//! A goal that ignores part of the cube.

use std::str::FromStr;
use std::{array, fmt};

use serde::{Serialize, Serializer};
use strum::VariantArray;

use super::shuffle::Shuffle;
use super::stage::Stage;
use super::stickers::{Rotation, rotations};
use super::target::{Target, colour_marks};
use crate::cube::{Cube, Face, Stickers};
use crate::family::Fault;
use crate::message::{Message, messages};

messages! { "cube.partial":
    unreadable() = "A partial goal is a name such as cross, or 54 of the letters U, R, F, D, L and B, with - for a \
        sticker that does not matter.";
    stage(name: &str) = "{name, select, cross {cross} xcross {x-cross} f2l {first two layers} oll {OLL} \
        eo {edge orientation} eoline {EOLine} dr {domino reduction} htr {half-turn reduction} other {first block}}";
    on_face(stage: Message, face: &str) = "{stage} on {face}";
    on_any_face(stage: Message) = "{stage} in any colour";
}

const IGNORED: char = '-';

/// A goal in which some stickers do not matter. It stays where it is in space when a turn carries the centres.
///
/// | Text | Goal |
/// |---|---|
/// | `cross`, `xcross`, `f2l`, `oll`, `eo`, `eoline`, `dr`, `htr`, `first-block` | That stage of a solve |
/// | `cross:U`, `cross:any` | The same on another face, or on whichever is nearest |
/// | 54 of `URFDLB` and `-` | Every sticker but the `-` shows its colour |
///
/// Once turns have carried the centres, `/FD` follows: where the centres that were on U and F now are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PartialGoal {
    shape: Shape,
    /// Where each centre has gone since the goal was set. The shape names colours as they were named then.
    drift: Rotation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// With no face, on any.
    Named(Stage, Option<Face>),
    /// A sticker that is neither coloured nor ignored has yet to be painted.
    Painted { colours: Stickers, ignored: [bool; 54] },
}

impl PartialGoal {
    /// `None` for a name that is not a stage's. Case and hyphens do not matter.
    pub(crate) fn named(text: &str) -> Option<PartialGoal> {
        let letters = |name: &str| name.replace('-', "").to_ascii_lowercase();
        let (name, face) = text.split_once(':').map_or((text, None), |(name, face)| (name, Some(face)));
        let stage = *Stage::VARIANTS.iter().find(|&&stage| letters(stage.into()) == letters(name))?;
        let face = match face.map(|face| letters(face).to_ascii_uppercase()).as_deref() {
            None => Some(stage.usual_face()),
            Some("ANY") => (stage == Stage::Htr).then_some(stage.usual_face()),
            Some(face) => Some(Face::from_letter(face.parse().ok()?)?),
        };
        let shape = Shape::Named(stage, face.map(|face| stage.standing_for(face)));
        Some(PartialGoal { shape, drift: Face::ALL })
    }

    /// What is painted on it, unless it is a named one. Ignored stickers are left unpainted.
    pub(crate) fn painted(&self) -> Option<Stickers> {
        if let Shape::Painted { colours, .. } = self.shape { Some(colours) } else { None }
    }

    /// Its stage and the face that it was set on, if it is a named one.
    pub(super) fn stage(&self) -> Option<(Stage, Option<Face>)> {
        if let Shape::Named(stage, face) = self.shape { Some((stage, face)) } else { None }
    }

    /// Where each centre has gone since it was set.
    pub(super) fn drift(&self) -> Rotation {
        self.drift
    }

    pub(crate) fn unpainted(&self) -> usize {
        let Shape::Painted { colours, ignored } = self.shape else { return 0 };
        (0..54).filter(|&sticker| colours.0[sticker].is_none() && !ignored[sticker]).count()
    }

    pub(crate) fn name(&self) -> Option<Message> {
        let Shape::Named(named, face) = self.shape else { return None };
        let name = stage(named.into());
        Some(match face {
            Some(face) if face == named.usual_face() => name,
            Some(face) => on_face(name, &face.letter().to_string()),
            None => on_any_face(name),
        })
    }

    /// A picture of it: 54 of `URFDLB`, `-` and `?`, in the colours' present names. Of a goal that can be met in
    /// several ways, it shows one.
    pub fn picture(&self) -> String {
        let PartialGoal { shape, drift } = *self;
        let (colours, ignored) = match shape {
            Shape::Painted { colours, ignored } => (colours, ignored),
            Shape::Named(..) => (Stickers::SOLVED, self.targets()[0].wishes[0].map(|wish| wish == 0)),
        };
        painting(colours.recoloured(drift), ignored)
    }

    /// After turns that leave the cube so in the hand.
    pub(crate) fn held(self, rotation: Rotation) -> PartialGoal {
        PartialGoal { drift: self.drift.map(|place| rotation[place as usize]), ..self }
    }

    /// As it was when it was set.
    pub(crate) fn afresh(self) -> PartialGoal {
        PartialGoal { drift: Face::ALL, ..self }
    }

    /// Some cube that meets it as it was set.
    pub(crate) fn example(&self) -> Option<Cube> {
        self.painted().map_or(Some(Cube::SOLVED), |painted| painted.completed())
    }

    /// It is met when any of them is.
    pub(crate) fn targets(&self) -> Vec<Target> {
        let targets = match self.shape {
            Shape::Named(stage, Some(face)) => stage.targets(face),
            Shape::Named(stage, None) => {
                let faces = Face::ALL.into_iter().filter(|&face| stage.standing_for(face) == face);
                faces.flat_map(|face| stage.targets(face)).collect()
            }
            Shape::Painted { colours, .. } => {
                let wishes = colours.0.map(|colour| colour.map_or(0, |colour| 1 + colour as u8));
                vec![Target { marks: colour_marks(), wishes: vec![wishes] }]
            }
        };
        let renaming = Shuffle::of_rotation(self.drift);
        targets.into_iter().map(|target| Target { marks: renaming.apply(&target.marks), ..target }).collect()
    }

    pub(crate) fn is_met_by(&self, cube: &Cube) -> bool {
        self.targets().iter().any(|target| target.is_met(&Shuffle::of_cube(cube)))
    }
}

fn painting(colours: Stickers, ignored: [bool; 54]) -> String {
    let letters = colours.to_string();
    letters
        .chars()
        .zip(ignored)
        .map(|(letter, is_ignored)| if is_ignored { IGNORED } else { letter })
        .collect()
}

impl FromStr for PartialGoal {
    type Err = Fault;

    fn from_str(text: &str) -> Result<PartialGoal, Fault> {
        let (shape, places) = text.split_once('/').unwrap_or((text, "UF"));
        let painted = || {
            let colours = shape.replace(IGNORED, "?").parse().ok().filter(|_| shape.contains(IGNORED))?;
            let ignored = array::from_fn(|sticker| shape.as_bytes()[sticker] == IGNORED as u8);
            Some(PartialGoal { shape: Shape::Painted { colours, ignored }, drift: Face::ALL })
        };
        // A painting of one D and one R is not `dr`.
        let goal = painted().or_else(|| PartialGoal::named(shape)).zip(drift_named(places));
        goal.map(|(goal, drift)| goal.held(drift)).ok_or_else(|| Fault::invalid(unreadable()))
    }
}

pub(crate) fn drift_named(places: &str) -> Option<Rotation> {
    rotations().find(|rotation| places_of(rotation) == places)
}

fn places_of(drift: &Rotation) -> String {
    [Face::U, Face::F].map(|centre| drift[centre as usize].letter()).iter().collect()
}

impl fmt::Display for PartialGoal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.shape {
            Shape::Named(stage, Some(face)) if face == stage.usual_face() => f.write_str(stage.into()),
            Shape::Named(stage, Some(face)) => write!(f, "{}:{}", <&str>::from(stage), face.letter()),
            Shape::Named(stage, None) => write!(f, "{}:any", <&str>::from(stage)),
            Shape::Painted { colours, ignored } => f.write_str(&painting(colours, ignored)),
        }?;
        if self.drift == Face::ALL { Ok(()) } else { write!(f, "/{}", places_of(&self.drift)) }
    }
}

impl fmt::Debug for PartialGoal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for PartialGoal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
