//! Says in a sentence why stickers are not a real cube, or why a real cube cannot be solved.

use super::say;
use crate::cube::rules::assembly::{Defect, fitting};
use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS, centre, face_of, faces_at};
use crate::cube::{CORNER_FACES, EDGE_FACES, Face, Stickers};
use crate::message::{List, Message};

/// What sentences call each face's colour, in URFDLB order.
pub(crate) type ColourNames<'a> = [&'a str; 6];

pub(crate) const FACE_LETTERS: ColourNames = ["U", "R", "F", "D", "L", "B"];

/// A sentence, and the stickers that it is about.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub message: Message,
    pub marks: Vec<usize>,
    /// Nothing is wrong, but some stickers are unpainted.
    pub incomplete: bool,
}

pub(crate) fn face_name(face: Face) -> Message {
    say::face(face.letter())
}

/// The piece under `sticker`: `top-front edge`.
pub(crate) fn piece_name(sticker: usize) -> Message {
    let mut faces = faces_at(sticker).to_vec();
    // Top or bottom, then front or back, then left or right.
    faces.sort_by_key(|face| (3 - face.axis()) % 3);
    let name = |at: usize| face_name(faces[at]);
    match faces.len() {
        1 => say::centre(name(0)),
        2 => say::edge(name(0), name(1)),
        _ => say::corner(name(0), name(1), name(2)),
    }
}

impl Stickers {
    /// Why these stickers do not show the twenty real pieces around the six centres.
    pub(crate) fn flaw(&self, names: &ColourNames) -> Flaw {
        let flaw = |message, marks| Flaw { message, marks, incomplete: false };
        let centres = self.misplaced_centres();
        if let Some(&sticker) = centres.first()
            && let Some(found) = self.0[sticker]
        {
            let [wanted, found] = [face_of(sticker), found].map(|colour| say::colour(names[colour as usize]));
            return flaw(say::misplaced_centre(piece_name(sticker), wanted, found), centres);
        }
        let (sentences, marks): (Vec<_>, Vec<_>) = self.bad_pieces(names).into_iter().unzip();
        let sentences = self.miscount(names).into_iter().chain(sentences.into_iter().take(1));
        if let Some(message) = sentences.reduce(Message::then) {
            let mut marks = marks.concat();
            marks.sort_unstable();
            marks.dedup();
            return flaw(message, marks);
        }
        if !self.can_be_finished() {
            return flaw(say::cannot_be_finished(), Vec::new());
        }
        let left = self.0.iter().filter(|colour| colour.is_none()).count();
        Flaw { message: say::unfinished(left), marks: Vec::new(), incomplete: true }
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

    fn miscount(&self, names: &ColourNames) -> Option<Message> {
        let counts = self.counts();
        let is_painted = !self.0.contains(&None);
        let wrong = counts.iter().zip(names).filter(|&(&count, _)| count > 9 || (is_painted && count < 9));
        let wrong: Vec<Message> =
            wrong.map(|(&count, name)| say::colour_count(say::colour(name), count)).collect();
        (!wrong.is_empty()).then(|| say::miscount(List::and(wrong)))
    }

    /// A sentence and the stickers of each piece that cannot exist, and then of each that is there twice.
    fn bad_pieces(&self, names: &ColourNames) -> Vec<(Message, Vec<usize>)> {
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
        unreal: &mut Vec<(Message, Vec<usize>)>,
        repeated: &mut Vec<(Message, Vec<usize>)>,
    ) {
        let named =
            |colours: &[Face]| List::and(colours.iter().map(|&colour| say::colour(names[colour as usize])));
        let mut slot_of_piece: [Option<&[usize]>; 12] = [None; 12];
        for slot in slots {
            let painted = slot.map(|sticker| self.0[sticker]);
            let mut options = fitting(pieces, painted);
            match (options.next(), options.next()) {
                (None, _) => {
                    let colours: Vec<Face> = painted.into_iter().flatten().collect();
                    unreal.push((why_unreal(&colours)(piece_name(slot[0]), named(&colours)), slot.to_vec()));
                }
                (Some(cubie), None) => {
                    if let Some(first) = slot_of_piece[cubie.piece as usize].replace(slot) {
                        let (one, other) = (piece_name(first[0]), piece_name(slot[0]));
                        let colours = named(&pieces[cubie.piece as usize]);
                        repeated.push((say::repeated_piece(one, other, colours), [first, slot].concat()));
                    }
                }
                _ => {}
            }
        }
    }
}

fn why_unreal(colours: &[Face]) -> fn(Message, List) -> Message {
    let has_pair = |related: fn(Face) -> Face| {
        (1..colours.len()).any(|second| colours[..second].contains(&related(colours[second])))
    };
    if has_pair(|colour| colour) {
        say::colour_twice
    } else if has_pair(Face::opposite) {
        say::opposite_colours
    } else {
        say::mirrored_piece
    }
}

impl Defect {
    /// `one corner is twisted and one edge is flipped`
    pub(crate) fn describe(self) -> List {
        let causes = [
            (self.twist != 0).then(say::twisted),
            self.flip.then(say::flipped),
            self.swap.then(say::swapped),
        ];
        List::and(causes.into_iter().flatten())
    }
}

/// What to do by hand to make `end` into `goal`, which differ by one [`Defect`] at most.
pub(crate) fn handwork(end: &Stickers, goal: &Stickers) -> Message {
    let mut steps = Vec::new();
    handwork_on(&CORNER_STICKERS, end, goal, &mut steps);
    handwork_on(&EDGE_STICKERS, end, goal, &mut steps);
    say::by_hand(List::and(steps))
}

fn handwork_on<const SIDES: usize>(
    slots: &[[usize; SIDES]],
    end: &Stickers,
    goal: &Stickers,
    steps: &mut Vec<Message>,
) {
    let mut swapped = Vec::new();
    for slot in slots {
        let (has, wants) = (slot.map(|at| end.0[at]), slot.map(|at| goal.0[at]));
        let place = piece_name(slot[0]);
        let is_same_piece = has.iter().all(|colour| wants.contains(colour));
        match has.iter().position(|&colour| colour == wants[0]) {
            _ if !is_same_piece => swapped.push(place),
            Some(1) if SIDES == 2 => steps.push(say::flip(place)),
            Some(1) => steps.push(say::twist_anticlockwise(place)),
            Some(2) => steps.push(say::twist_clockwise(place)),
            _ => {}
        }
    }
    if let Ok([first, second]) = <[Message; 2]>::try_from(swapped) {
        steps.push(say::swap(first, second));
    }
}
