//! A stage of a solve as people name it: `X-Cross`, `white cross`, `cross on U`, `colour neutral cross`.

use strum::VariantArray;

use crate::cube::rules::stage::Stage;
use crate::cube::{Face, PartialGoal};
use crate::text::words::is_one_of;

/// Of U, R, F, D, L and B, on most cubes and in competitions.
pub(crate) const USUAL_COLOURS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

/// Its goal is the solved cube.
pub(super) const LAST_STAGE: &str = "pll";

/// An axis is named by either of its faces.
const FACES: [&str; 6] = ["u up top", "r right rl lr", "f front fb", "d down bottom ud", "l left", "b back"];
const ANY_FACE: &str = "any neutral cn best";
const FILLERS: &str = "a the on in of face side axis colour color";
const LONG_NAMES: [(&str, Stage); 8] = [
    ("extendedcross", Stage::Xcross),
    ("firsttwolayers", Stage::F2l),
    ("first2layers", Stage::F2l),
    ("edgeorientation", Stage::Eo),
    ("domino", Stage::Dr),
    ("dominoreduction", Stage::Dr),
    ("halfturnreduction", Stage::Htr),
    ("1stblock", Stage::FirstBlock),
];

pub(super) struct StageName {
    stage: Stage,
    place: Option<Place>,
    /// What follows a `/`, with it.
    drift: String,
}

enum Place {
    Face(Face),
    Colour(&'static str),
    Any,
}

impl StageName {
    pub fn read(text: &str) -> Option<StageName> {
        let (name, drift) = text.split_at(text.find('/').unwrap_or(text.len()));
        let (mut letters, mut found) = (String::new(), None);
        for word in name.split([' ', '-', '_', ':', ',', '(', ')']).filter(|word| !is_one_of(word, FILLERS)) {
            match place(word) {
                Some(_) if found.is_some() => return None,
                Some(place) => found = Some(place),
                None => letters += &word.to_ascii_lowercase(),
            }
        }
        let names = Stage::VARIANTS.iter().map(|&stage| (stage.into(), stage)).chain(LONG_NAMES);
        let (_, stage) = { names }.find(|(name, _)| name.replace('-', "") == letters)?;
        let name = StageName { stage, place: found, drift: drift.to_ascii_uppercase() };
        name.goal(USUAL_COLOURS).map(|_| name)
    }

    /// On a cube whose U, R, F, D, L and B have these colours.
    pub fn goal(&self, colours: [&str; 6]) -> Option<PartialGoal> {
        let face = match self.place {
            None => self.stage.usual_face().letter().to_string(),
            Some(Place::Any) => "any".to_owned(),
            Some(Place::Face(face)) => face.letter().to_string(),
            Some(Place::Colour(colour)) => {
                Face::ALL[colours.iter().position(|&own| own == colour)?].letter().to_string()
            }
        };
        format!("{}:{face}{}", <&str>::from(self.stage), self.drift).parse().ok()
    }
}

fn place(word: &str) -> Option<Place> {
    let face = Face::ALL.into_iter().find(|&face| is_one_of(word, FACES[face as usize]));
    let colour = || USUAL_COLOURS.into_iter().find(|colour| colour.eq_ignore_ascii_case(word));
    let any = || is_one_of(word, ANY_FACE).then_some(Place::Any);
    face.map(Place::Face).or_else(|| colour().map(Place::Colour)).or_else(any)
}
