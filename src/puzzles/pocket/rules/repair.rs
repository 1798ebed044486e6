//! The legal 2×2×2s nearest to an illegal one. Of the ways to place four stickers of each colour, one in a million is
//! legal, so only small changes are offered: the first kind of mistake that explains the stickers.

use super::stickers::{COUNT, Stickers, on_cube};
use crate::cube::Face;
use crate::cube::rules::flaw::{ColourNames, face_name, piece_name};
use crate::cube::rules::repair::describe_turns;
use crate::cube::rules::say;
use crate::message::Message;

/// A legal cube, and the change that makes it.
type Mend = (Stickers, Message);

impl Stickers {
    /// Best first.
    pub(crate) fn repairs(&self, names: &ColourNames) -> Vec<Mend> {
        let surplus: usize = self.counts().iter().map(|count| count.saturating_sub(4)).sum();
        if self.0.contains(&None) || surplus > 2 {
            return Vec::new();
        }
        let repainted = |cube: Stickers| (cube, self.describe_repainting(&cube, names));
        let mut found: Vec<Mend> = self.repainted(0).filter(Stickers::is_legal).map(repainted).collect();
        if found.is_empty() {
            let first = |once: &Stickers| self.differences(once)[0];
            let twice = self.repainted(0).flat_map(|once| once.repainted(first(&once) + 1));
            found.extend(self.with_faces_turned(1));
            found.extend(twice.filter(Stickers::is_legal).map(repainted));
            found.extend(self.with_faces_swapped());
        }
        for faces in 2..=6 {
            if found.is_empty() && surplus == 0 {
                found = self.with_faces_turned(faces);
            }
        }
        let is_new = |&(at, mend): &(usize, &Mend)| found[..at].iter().all(|earlier| earlier.0 != mend.0);
        found.iter().enumerate().filter(is_new).map(|(_, mend)| mend.clone()).collect()
    }

    /// Each way to change one sticker, from `first` on.
    fn repainted(self, first: usize) -> impl Iterator<Item = Stickers> {
        let changes = (first..COUNT).flat_map(|sticker| Face::ALL.map(|colour| (sticker, Some(colour))));
        changes.filter(move |&(sticker, colour)| self.0[sticker] != colour).map(move |(sticker, colour)| {
            let mut changed = self;
            changed.0[sticker] = colour;
            changed
        })
    }

    fn describe_repainting(&self, repaired: &Stickers, names: &ColourNames) -> Message {
        let change = |sticker: usize| {
            let [from, to] =
                [self, repaired].map(|cube| cube.0[sticker].map_or("", |colour| names[colour as usize]));
            let (face, piece) = (face_name(Face::ALL[sticker / 4]), piece_name(on_cube(sticker)));
            say::repainted(face, piece, say::colour(from), say::colour(to))
        };
        let changes = self.differences(repaired);
        match changes.get(1) {
            Some(&second) => say::change_two(change(changes[0]), change(second)),
            None => say::change_one(change(changes[0])),
        }
    }

    /// As when that many faces were looked at sideways.
    fn with_faces_turned(&self, faces: usize) -> Vec<Mend> {
        let ways =
            (0..1 << 12).map(|number: usize| Face::ALL.map(|face| (face, number >> (2 * face as usize) & 3)));
        let turned = |way: [(Face, usize); 6]| {
            let mut cube = *self;
            for (face, (_, quarters)) in cube.0.as_chunks_mut::<4>().0.iter_mut().zip(way) {
                (0..quarters).for_each(|_| *face = [face[2], face[0], face[3], face[1]]);
            }
            cube.is_legal().then(|| (cube, say::turn_faces(describe_turns(&way))))
        };
        ways.filter(|way| way.iter().filter(|turn| turn.1 > 0).count() == faces).filter_map(turned).collect()
    }

    fn with_faces_swapped(self) -> impl Iterator<Item = Mend> {
        (0..6).flat_map(|b| (0..b).map(move |a| [a, b])).filter_map(move |[a, b]| {
            let mut cube = self;
            cube.0.as_chunks_mut::<4>().0.swap(a, b);
            let faces = || say::two_faces(face_name(Face::ALL[a]), face_name(Face::ALL[b]));
            cube.is_legal().then(|| (cube, say::exchange(faces())))
        })
    }
}
