//! Says in a sentence why stickers are not a real cube, or why a real cube cannot be solved.

use crate::cube::rules::assembly::{Defect, fitting};
use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS, centre, face_of, faces_at};
use crate::cube::{CORNER_FACES, EDGE_FACES, Face, Stickers};
use crate::text::{counted, listed};

/// What sentences call each face's colour, in URFDLB order.
pub(crate) type ColourNames<'a> = [&'a str; 6];

pub(crate) const FACE_LETTERS: ColourNames = ["U", "R", "F", "D", "L", "B"];

const FACE_NAMES: [&str; 6] = ["top", "right", "front", "bottom", "left", "back"];

/// A sentence, and the stickers that it is about.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub message: String,
    pub marks: Vec<usize>,
    /// Nothing is wrong, but some stickers are unpainted.
    pub incomplete: bool,
}

pub(crate) fn face_name(face: Face) -> &'static str {
    FACE_NAMES[face as usize]
}

/// The piece under `sticker`: `top-front edge`.
pub(crate) fn piece_name(sticker: usize) -> String {
    let mut faces = faces_at(sticker).to_vec();
    // Top or bottom, then front or back, then left or right.
    faces.sort_by_key(|face| (3 - face.axis()) % 3);
    let place: Vec<&str> = faces.iter().map(|&face| face_name(face)).collect();
    format!("{} {}", place.join("-"), ["centre", "edge", "corner"][faces.len() - 1])
}

impl Stickers {
    /// Why these stickers do not show the twenty real pieces around the six centres.
    pub(crate) fn flaw(&self, names: &ColourNames) -> Flaw {
        let flaw = |message, marks| Flaw { message, marks, incomplete: false };
        let centres = self.misplaced_centres();
        if let Some(&sticker) = centres.first() {
            let message = format!(
                "The centres are out of place: the {} should be {}, but it is {}.",
                piece_name(sticker),
                names[face_of(sticker) as usize],
                self.0[sticker].map_or("", |colour| names[colour as usize]),
            );
            return flaw(message, centres);
        }
        let (sentences, marks): (Vec<_>, Vec<_>) = self.bad_pieces(names).into_iter().unzip();
        let sentences: Vec<String> =
            self.miscount(names).into_iter().chain(sentences.into_iter().take(1)).collect();
        if !sentences.is_empty() {
            let mut marks = marks.concat();
            marks.sort_unstable();
            marks.dedup();
            return flaw(sentences.join(" "), marks);
        }
        if !self.can_be_finished() {
            let message =
                "No way to paint the rest gives a cube that can be solved. Check the stickers so far.";
            return flaw(message.to_owned(), Vec::new());
        }
        let left = self.0.iter().filter(|colour| colour.is_none()).count();
        let message = format!("The cube is not finished: {} left to paint.", counted(left, "sticker"));
        Flaw { message, marks: Vec::new(), incomplete: true }
    }

    pub(crate) fn misplaced_centres(&self) -> Vec<usize> {
        let is_misplaced = |&face: &Face| self.0[centre(face)].is_some_and(|colour| colour != face);
        Face::ALL.into_iter().filter(is_misplaced).map(centre).collect()
    }

    /// How many slots hold no real piece.
    pub(crate) fn unreal_pieces(&self) -> usize {
        let corners = CORNER_STICKERS.map(|slot| fitting(&CORNER_FACES, slot.map(|at| self.0[at])).next());
        let edges = EDGE_STICKERS.map(|slot| fitting(&EDGE_FACES, slot.map(|at| self.0[at])).next());
        corners.iter().chain(&edges).filter(|cubie| cubie.is_none()).count()
    }

    fn miscount(&self, names: &ColourNames) -> Option<String> {
        let counts = self.counts();
        let is_painted = !self.0.contains(&None);
        let wrong = counts.iter().zip(names).filter(|&(&count, _)| count > 9 || (is_painted && count < 9));
        let wrong: Vec<String> = wrong.map(|(count, name)| format!("{name} has {count}")).collect();
        (!wrong.is_empty()).then(|| format!("Each colour needs 9 stickers, but {}.", listed(&wrong, "and")))
    }

    /// A sentence and the stickers of each piece that cannot exist, and then of each that is there twice.
    fn bad_pieces(&self, names: &ColourNames) -> Vec<(String, Vec<usize>)> {
        let (mut unreal, mut repeated) = (Vec::new(), Vec::new());
        self.inspect(&CORNER_STICKERS, &CORNER_FACES, names, &mut unreal, &mut repeated);
        self.inspect(&EDGE_STICKERS, &EDGE_FACES, names, &mut unreal, &mut repeated);
        unreal.append(&mut repeated);
        unreal
    }

    fn inspect<const SIDES: usize>(
        &self,
        slots: &[[usize; SIDES]],
        pieces: &[[Face; SIDES]],
        names: &ColourNames,
        unreal: &mut Vec<(String, Vec<usize>)>,
        repeated: &mut Vec<(String, Vec<usize>)>,
    ) {
        let named = |colours: &[Face]| {
            listed(&colours.iter().map(|&colour| names[colour as usize]).collect::<Vec<_>>(), "and")
        };
        let mut slot_of_piece: [Option<&[usize]>; 12] = [None; 12];
        for slot in slots {
            let painted = slot.map(|sticker| self.0[sticker]);
            let mut options = fitting(pieces, painted);
            match (options.next(), options.next()) {
                (None, _) => {
                    let colours: Vec<Face> = painted.into_iter().flatten().collect();
                    let (place, why) = (piece_name(slot[0]), why_unreal(&colours));
                    unreal.push((format!("The {place} shows {}, {why}.", named(&colours)), slot.to_vec()));
                }
                (Some(cubie), None) => {
                    if let Some(first) = slot_of_piece[cubie.piece as usize].replace(slot) {
                        let (one, other) = (piece_name(first[0]), piece_name(slot[0]));
                        let colours = named(&pieces[cubie.piece as usize]);
                        let message = format!("The {one} and the {other} are both the {colours} piece.");
                        repeated.push((message, [first, slot].concat()));
                    }
                }
                _ => {}
            }
        }
    }
}

fn why_unreal(colours: &[Face]) -> &'static str {
    let has_pair = |related: fn(Face) -> Face| {
        (1..colours.len()).any(|second| colours[..second].contains(&related(colours[second])))
    };
    if has_pair(|colour| colour) {
        "but no piece has one colour twice"
    } else if has_pair(Face::opposite) {
        "but no piece has the colours of opposite faces"
    } else {
        "but in mirror order: two of its stickers are exchanged"
    }
}

impl Defect {
    /// `one corner is twisted and one edge is flipped`
    pub(crate) fn describe(self) -> String {
        let causes = [
            (self.twist != 0, "one corner is twisted"),
            (self.flip, "one edge is flipped"),
            (self.swap, "two pieces are swapped"),
        ];
        listed(&causes.iter().filter(|cause| cause.0).map(|cause| cause.1).collect::<Vec<_>>(), "and")
    }
}

/// What to do by hand to make `end` into `goal`, which differ by one [`Defect`] at most.
pub(crate) fn handwork(end: &Stickers, goal: &Stickers) -> String {
    let mut steps = Vec::new();
    handwork_on(&CORNER_STICKERS, end, goal, &mut steps);
    handwork_on(&EDGE_STICKERS, end, goal, &mut steps);
    listed(&steps, "and")
}

fn handwork_on<const SIDES: usize>(
    slots: &[[usize; SIDES]],
    end: &Stickers,
    goal: &Stickers,
    steps: &mut Vec<String>,
) {
    let mut swapped = Vec::new();
    for slot in slots {
        let (has, wants) = (slot.map(|at| end.0[at]), slot.map(|at| goal.0[at]));
        let place = piece_name(slot[0]);
        let is_same_piece = has.iter().all(|colour| wants.contains(colour));
        match has.iter().position(|&colour| colour == wants[0]) {
            _ if !is_same_piece => swapped.push(format!("the {place}")),
            Some(1) if SIDES == 2 => steps.push(format!("flip the {place}")),
            Some(1) => steps.push(format!("twist the {place} anticlockwise")),
            Some(2) => steps.push(format!("twist the {place} clockwise")),
            _ => {}
        }
    }
    if !swapped.is_empty() {
        steps.push(format!("swap {}", swapped.join(" with ")));
    }
}
