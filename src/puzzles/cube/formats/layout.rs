//! The orders in which texts list the 54 stickers, and the main forms written out.
//!
//! ```text
//! twelve-line net    U       cross net    U
//!                  L F R                L F R B
//!                    D                    D
//!                    B  (upside down: it hangs under D)
//! ```

use std::array;

use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::Stickers;

use crate::cube::rules::stickers::{CORNER_STICKERS, EDGE_STICKERS, face_of, turn_clockwise};

/// An order of the stickers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Face after face, each as in the cross net.
    Faces([Face; 6]),
    TwelveLineNet,
    CrossNet,
    /// A cross net in which the front face, the top and the bottom are in these columns of the band, from 0.
    Band {
        front: usize,
        top: usize,
        bottom: usize,
    },
}

/// The slots of Reid's notation. A piece is written as the colours that it shows on these faces.
pub(super) const REID_SLOTS: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

/// As labelled faces are written.
pub(crate) const LABELS: [&str; 6] = ["top", "right", "front", "bottom", "left", "back"];

impl Layout {
    /// The faces side by side in each band of three lines. A list of faces has one line a face.
    fn bands(self) -> &'static [&'static [Face]] {
        match self {
            Layout::Faces(_) => &[],
            Layout::TwelveLineNet => &[&[U], &[L, F, R], &[D], &[B]],
            Layout::CrossNet | Layout::Band { .. } => &[&[U], &[L, F, R, B], &[D]],
        }
    }

    /// The number of stickers in each line of a net.
    pub(super) fn widths(self) -> Vec<usize> {
        self.bands().iter().flat_map(|band| [3 * band.len(); 3]).collect()
    }

    /// The sticker that comes at each place in the text.
    pub(crate) fn stickers(self) -> [usize; 54] {
        if let Layout::Faces(order) = self {
            return array::from_fn(|place| 9 * order[place / 9] as usize + place % 9);
        }
        let mut stickers = Vec::with_capacity(54);
        for (band, row) in self.bands().iter().flat_map(|band| [0, 1, 2].map(|row| (band, row))) {
            stickers
                .extend(band.iter().flat_map(|&face| [0, 1, 2].map(|col| 9 * face as usize + 3 * row + col)));
        }
        match self {
            Layout::TwelveLineNet => stickers[45..].reverse(),
            Layout::Band { front, top, bottom } => {
                stickers[9..45].chunks_mut(12).for_each(|line| line.rotate_left(3 * ((5 - front) % 4)));
                // Each column further right shows the top turned a quarter clockwise, and the bottom anticlockwise.
                (0..(4 + top - front) % 4).for_each(|_| turn_clockwise(&mut stickers[..9]));
                (0..(4 + front - bottom) % 4).for_each(|_| turn_clockwise(&mut stickers[45..]));
            }
            _ => {}
        }
        array::from_fn(|place| stickers[place])
    }
}

/// The stickers of each slot, in the order that Reid's notation writes them.
pub(super) fn reid_stickers() -> impl Iterator<Item = Vec<usize>> {
    REID_SLOTS.split(' ').filter_map(|name| {
        let slots =
            CORNER_STICKERS.iter().map(|slot| &slot[..]).chain(EDGE_STICKERS.iter().map(|slot| &slot[..]));
        slots.filter(|slot| slot.len() == name.len()).find_map(|slot| {
            name.chars().map(|face| slot.iter().copied().find(|&at| face_of(at).letter() == face)).collect()
        })
    })
}

/// 54 face letters and other signs in URFDLB order, as a net with `symbols` for the letters.
pub(crate) fn as_net(letters: &str, net: Layout, symbols: [char; 6]) -> String {
    let symbol = |sticker: usize| {
        let letter = char::from(letters.as_bytes()[sticker]);
        Face::from_letter(letter).map_or(letter, |face| symbols[face as usize])
    };
    let mut stickers = net.stickers().into_iter().map(symbol);
    let line = |width| {
        let indent = if width == 3 { "   " } else { "" };
        indent.chars().chain(stickers.by_ref().take(width)).collect::<String>()
    };
    net.widths().into_iter().map(line).collect::<Vec<_>>().join("\n")
}

pub(crate) fn as_labelled_faces(letters: &str) -> String {
    Face::ALL
        .map(|face| format!("{}: {}", LABELS[face as usize], &letters[9 * face as usize..][..9]))
        .join("\n")
}

impl Stickers {
    pub(crate) fn to_reid(self) -> String {
        let pieces = reid_stickers()
            .map(|slot| String::from_iter(slot.iter().map(|&at| self.0[at].map_or('?', Face::letter))));
        pieces.collect::<Vec<_>>().join(" ")
    }
}
