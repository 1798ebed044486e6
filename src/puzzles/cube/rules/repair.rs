//! The legal cubes nearest to an illegal one: what its owner most likely meant to enter.
//!
//! Of the 6⁴⁸ colourings, one in 5 × 10¹⁷ is legal, so a small change that gives a legal cube is rarely chance. Kinds of
//! mistake are tried from the likeliest down, and the first kind that explains the stickers is the answer.

use super::say;
use crate::cube::rules::flaw::{ColourNames, face_name, piece_name};
use crate::cube::rules::stickers::{centre, face_of, rotations, turn_clockwise};
use crate::cube::{Face, Stickers};
use crate::message::{List, Message};

/// A legal cube, and the change that makes it.
pub(crate) type Mend = (Stickers, Message);

/// Faces, and the clockwise quarter turns of their stickers.
type Way = Vec<(Face, usize)>;

impl Stickers {
    /// Best first.
    pub(crate) fn repairs(&self, names: &ColourNames) -> Vec<Mend> {
        if self.0.contains(&None) {
            return Vec::new();
        }
        let tiers: [&dyn Fn() -> Vec<Mend>; 3] =
            [&|| self.by_centres().into_iter().collect(), &|| self.with_repainted(1, names), &|| {
                let (faces, turned) = self.with_fewest_faces_turned();
                let others = [self.with_faces_swapped(), self.with_repainted(2, names)].concat();
                if faces == 1 || others.is_empty() { [turned, others].concat() } else { others }
            }];
        let mut repairs: Vec<Mend> = Vec::new();
        for mend in tiers.iter().map(|tier| tier()).find(|mends| !mends.is_empty()).unwrap_or_default() {
            if repairs.iter().all(|earlier| earlier.0 != mend.0) {
                repairs.push(mend);
            }
        }
        repairs
    }

    /// The colours renamed after the centres that have them. `None` unless those are six.
    fn named_by_centres(&self) -> Option<Stickers> {
        let mut faces = Face::ALL;
        for colour in Face::ALL {
            faces[colour as usize] =
                Face::ALL.into_iter().find(|&face| self.0[centre(face)] == Some(colour))?;
        }
        Some(self.recoloured(faces))
    }

    /// For a legal cube whose centres are not where the form fixes them.
    fn by_centres(&self) -> Option<Mend> {
        let renamed = self.named_by_centres().filter(|renamed| renamed.cube().is_some())?;
        let turned =
            rotations().map(|rotation| self.rotated(rotation)).find(|turned| turned.cube().is_some());
        Some(match turned {
            Some(turned) => (turned, say::turn_whole_cube()),
            None => (renamed, say::rename_colours()),
        })
    }

    /// Of equal changes, those that leave more stickers solved come first.
    fn with_repainted(&self, count: usize, names: &ColourNames) -> Vec<Mend> {
        let mut found = Vec::new();
        self.repaint(count, 0, self.counts(), &mut found);
        found.sort_by_key(|repaired| repaired.differences(&Stickers::SOLVED).len());
        let describe = |repaired: &Stickers| {
            let name = |colour: Option<Face>| say::colour(names[colour.expect("all are painted") as usize]);
            let change = |sticker: usize| {
                let (from, to) = (name(self.0[sticker]), name(repaired.0[sticker]));
                say::repainted(face_name(face_of(sticker)), piece_name(sticker), from, to)
            };
            match self.differences(repaired)[..] {
                [sticker] => say::change_one(change(sticker)),
                [first, second] => say::change_two(change(first), change(second)),
                _ => unreachable!("one or two stickers are repainted"),
            }
        };
        found.iter().map(|repaired| (*repaired, describe(repaired))).collect()
    }

    /// Tries each way to change `left` more stickers, from `first` on, that can end with nine of each colour.
    fn repaint(mut self, left: usize, first: usize, mut counts: [usize; 6], found: &mut Vec<Stickers>) {
        let surplus: usize = counts.iter().map(|count| count.saturating_sub(9)).sum();
        if left == 0 && surplus == 0 && self.cube().is_some() {
            found.push(self);
        }
        if left == 0 || surplus > left {
            return;
        }
        // With no change to spare, each must take from a colour that has too many to one that has too few.
        let has_spare = surplus < left;
        for sticker in first..54 {
            let Some(old) = self.0[sticker].filter(|&old| has_spare || counts[old as usize] > 9) else {
                continue;
            };
            counts[old as usize] -= 1;
            for new in Face::ALL {
                if new != old && (has_spare || counts[new as usize] < 9) {
                    self.0[sticker] = Some(new);
                    counts[new as usize] += 1;
                    self.repaint(left - 1, sticker + 1, counts, found);
                    counts[new as usize] -= 1;
                }
            }
            counts[old as usize] += 1;
            self.0[sticker] = Some(old);
        }
    }

    /// One face's own nine stickers turned clockwise, as when it was looked at sideways.
    fn with_face_turned(mut self, face: Face, quarters: usize) -> Stickers {
        let stickers = &mut self.0.as_chunks_mut::<9>().0[face as usize];
        for _ in 0..quarters {
            turn_clockwise(stickers);
        }
        self
    }

    /// The ways to turn faces that give a legal cube and turn the fewest, and how many faces that is.
    fn with_fewest_faces_turned(&self) -> (usize, Vec<Mend>) {
        let mut found = Vec::new();
        if self.counts() == [9; 6] {
            self.turn_faces(&Face::ALL, &mut Vec::new(), &mut found);
        }
        let fewest = found.iter().map(|(_, way)| way.len()).min().unwrap_or(0);
        let best = found.iter().filter(|(_, way)| way.len() == fewest);
        (fewest, best.map(|(turned, way)| (*turned, say::turn_faces(describe_turns(way)))).collect())
    }

    /// Tries all four turns of each of `faces`: 4⁶ ways for all six.
    fn turn_faces(mut self, faces: &[Face], way: &mut Way, found: &mut Vec<(Stickers, Way)>) {
        let [face, others @ ..] = faces else {
            if self.cube().is_some() {
                found.push((self, way.clone()));
            }
            return;
        };
        self.turn_faces(others, way, found);
        for quarters in 1..4 {
            self = self.with_face_turned(*face, 1);
            way.push((*face, quarters));
            self.turn_faces(others, way, found);
            way.pop();
        }
    }

    /// Two faces in each other's place, with or without their centres, and perhaps turned as well.
    fn with_faces_swapped(&self) -> Vec<Mend> {
        let mut found = Vec::new();
        for (a, b) in (0..6).flat_map(|b| (0..b).map(move |a| (Face::ALL[a], Face::ALL[b]))) {
            let mut whole = *self;
            whole.0.as_chunks_mut::<9>().0.swap(a as usize, b as usize);
            let mut rims = whole;
            rims.0.swap(centre(a), centre(b));
            let names: [fn(Message, Message) -> Message; 2] = [say::two_faces, say::two_rims];
            for (swapped, name) in [whole.named_by_centres(), Some(rims)].into_iter().zip(names) {
                let Some(swapped) = swapped else { continue };
                let mut ways = (0..16).map(|number| [(a, number / 4), (b, number % 4)]);
                found.extend(ways.find_map(|way| {
                    let turned = swapped.with_face_turned(a, way[0].1).with_face_turned(b, way[1].1);
                    turned.cube()?;
                    let faces = name(face_name(a), face_name(b));
                    Some(match way {
                        [(_, 0), (_, 0)] => (turned, say::exchange(faces)),
                        _ => (turned, say::exchange_and_turn(faces, describe_turns(&way))),
                    })
                }));
            }
        }
        found
    }
}

pub(crate) fn describe_turns(way: &[(Face, usize)]) -> List {
    let amounts = [say::turned_clockwise, say::turned_half, say::turned_anticlockwise];
    let turned = way.iter().filter(|&&(_, quarters)| quarters > 0);
    List::and(turned.map(|&(face, quarters)| amounts[quarters - 1](face_name(face))))
}
