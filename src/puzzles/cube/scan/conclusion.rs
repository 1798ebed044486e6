//! From the cubes that fit to the one in the user's hand, held as they wish.

use super::colour::NAMES;
use super::holding::{MIRRORED, Strip, canonical, every_way, landmarks, mirrored, shows, strips};
use super::progress::{Next, Six};
use super::question::options;
use super::search::Fit;
use super::session::{Session, Taken};
use super::{Model, Scan, Wishes};
use crate::cube::Face::{self, F, U};
use crate::cube::Stickers;

/// The cubes that six faces make, and the stickers of those faces that are in doubt.
pub(super) type Reading = (Vec<Fit>, [[bool; 9]; 6]);

impl Session {
    /// The one cube that agrees with the user's answers, or the next question. `None` if there is neither.
    pub(super) fn conclude(
        &self,
        model: &Model,
        wishes: &Wishes,
        six: &Six,
        readings: &[Reading],
    ) -> Option<Next> {
        let asks_of_mirror = asks_of_mirror(wishes, six);
        let mut cubes = Vec::new();
        for (fit, (fits, doubtful)) in readings.iter().flat_map(|it| it.0.iter().map(move |fit| (fit, it))) {
            // Marks are painted on a second cube, so that they turn with the first.
            let marks = Stickers(fit.laid.1.map(|seen| doubtful[seen / 9][seen % 9].then_some(U)));
            cubes.push((fit.laid.0, marks, fit));
            let reflection = mirrored(fit.laid.0);
            if asks_of_mirror
                && fit.scheme == MIRRORED
                && fits.iter().all(|it| it.cube != canonical(reflection))
            {
                cubes.push((reflection, mirrored(marks), fit));
            }
        }
        for answer in &self.answers {
            // An answer that no cube agrees with was given before a retake.
            if let Some(strip) =
                cubes.iter().flat_map(|&(cube, ..)| strips(cube)).find(|strip| letters(strip) == *answer)
            {
                cubes.retain(|&(cube, ..)| shows(cube, &strip));
            }
        }
        if cubes.len() > 1 {
            let options = options(&cubes.iter().map(|&(cube, ..)| cube).collect::<Vec<_>>());
            if !options.is_empty() {
                return Some(Next::Choose { options: options.iter().map(letters).collect() });
            }
            // Only their handedness differs, as with a solved cube.
            cubes.retain(|(.., fit)| fit.scheme == Face::ALL);
        }
        let [(cube, marks, fit)] = cubes[..] else { return None };
        let unlike_wished = |(held, _): &(Stickers, Stickers)| {
            let [top, _, front] = landmarks(held);
            (top != wishes.colours[U as usize], front != wishes.colours[F as usize], front)
        };
        let (held, marks) = every_way(cube).zip(every_way(marks)).min_by_key(unlike_wished)?;
        let (stickers, colours) = (model.write)(held, wishes.colours);
        let painted = (0..54).filter(|&sticker| held.0[sticker].is_some());
        let scan = Scan {
            stickers,
            colours: colours.map(|colour| NAMES[colour as usize]),
            doubtful: (0..)
                .zip(painted)
                .filter(|&(_, at)| marks.0[at].is_some())
                .map(|(number, _)| number)
                .collect(),
            hold: landmarks(&held).map(|colour| NAMES[colour as usize]),
            is_legal: fit.is_legal,
            is_mirrored: fit.scheme == MIRRORED && cube == fit.laid.0,
        };
        Some(Next::Done { scan })
    }
}

/// A phone's front camera mirrors its photos, which is likelier than a cube with mirrored colours.
pub(super) fn asks_of_mirror(wishes: &Wishes, faces: &[&Taken]) -> bool {
    wishes.asks_of_mirror && faces.iter().all(|face| face.photo.is_some())
}

fn letters(strip: &Strip) -> String {
    strip.as_flattened().iter().flatten().map(|colour| colour.letter()).collect()
}
