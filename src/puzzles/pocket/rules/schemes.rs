//! Stickers that are unfinished or wrong do not tell how their cube is coloured, so every way is tried.

use std::array;

use super::stickers::{Stickers, of_slot};
use crate::cube::rules::assembly::fitting;
use crate::cube::rules::stickers::{Scheme, colours_of, faces_of, schemes};
use crate::cube::{CORNER_FACES, Cubie, Face};

/// For each set of pieces, one bit for each total twist that they can have in the first so many of `slots`.
fn totals<'a>(slots: impl Iterator<Item = &'a Vec<Cubie>>) -> [u8; 256] {
    let mut totals = [0; 256];
    totals[0] = 1;
    for (filled, options) in (0..).zip(slots) {
        for pieces in (0..256_usize).filter(|pieces| pieces.count_ones() == filled) {
            for cubie in options.iter().filter(|cubie| pieces >> cubie.piece & 1 == 0) {
                totals[pieces | 1 << cubie.piece] |= twisted(totals[pieces], cubie.orientation);
            }
        }
    }
    totals
}

fn twisted(totals: u8, by: u8) -> u8 {
    (totals << by | totals >> (3 - by)) & 0b111
}

impl Stickers {
    /// What each slot could hold, going by its own stickers.
    pub(super) fn options(&self, scheme: Scheme) -> [Vec<Cubie>; 8] {
        let named = self.recoloured(faces_of(scheme));
        array::from_fn(|slot| fitting(&CORNER_FACES, named.corner(slot)).collect())
    }

    /// For each sticker, a bit for each colour that it has on some legal cube that agrees with these stickers.
    fn possible_colours(&self) -> [u8; 24] {
        let mut possible = [0; 24];
        for scheme in schemes() {
            let options = self.options(scheme);
            if options.iter().any(Vec::is_empty) {
                continue;
            }
            let (before, after) = (totals(options.iter()), totals(options.iter().rev()));
            for pieces in (0..255_usize).filter(|&pieces| before[pieces] != 0) {
                let slot = pieces.count_ones() as usize;
                for &cubie in options[slot].iter().filter(|cubie| pieces >> cubie.piece & 1 == 0) {
                    let (so_far, rest) =
                        (twisted(before[pieces], cubie.orientation), after[255 ^ pieces ^ 1 << cubie.piece]);
                    if (0..3).any(|total| rest >> total & 1 == 1 && twisted(so_far, total) & 1 == 1) {
                        for (sticker, face) in of_slot(slot).into_iter().zip(colours_of(&CORNER_FACES, cubie))
                        {
                            possible[sticker] |= 1 << scheme[face as usize] as u8;
                        }
                    }
                }
            }
        }
        possible
    }

    /// With each unpainted sticker that can have only one colour painted. `None` if no legal cube agrees with them.
    pub(crate) fn filled(&self) -> Option<Stickers> {
        let possible = self.possible_colours();
        let only = |colours: u8| colours.is_power_of_two().then(|| Face::ALL[colours.ilog2() as usize]);
        (possible[0] != 0).then(|| Stickers(possible.map(only)))
    }
}
