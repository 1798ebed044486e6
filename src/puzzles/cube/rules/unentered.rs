//! Whether a partial goal can do without the stickers that were left unpainted.

use super::stickers::{CORNER_STICKERS, EDGE_STICKERS, centre};
use super::target::{Target, grants};
use crate::cube::{Cubie, Face, Stickers};

/// The unpainted stickers of every slot that could hold pieces which the targets tell apart. If there are none, each
/// way to paint the rest has the same solutions. `None` if there is no legal way.
pub fn needed(start: &Stickers, targets: &[Target]) -> Option<Vec<usize>> {
    let [corners, edges] = start.possible_cubies()?;
    let mut needed = in_doubt(&CORNER_STICKERS, &corners, targets);
    needed.extend(in_doubt(&EDGE_STICKERS, &edges, targets));
    needed.extend(Face::ALL.map(centre));
    needed.retain(|&sticker| start.0[sticker].is_none());
    needed.sort_unstable();
    Some(needed)
}

fn in_doubt<const SIDES: usize>(
    slots: &[[usize; SIDES]],
    possible: &[Vec<Cubie>],
    targets: &[Target],
) -> Vec<usize> {
    let mut wished: Vec<(&Target, [u8; SIDES])> = Vec::new();
    for target in targets {
        // A target's other wishes only rearrange these.
        wished.extend(slots.iter().map(|slot| (target, slot.map(|place| target.wishes[0][place]))));
    }
    // All that a search needs to know of a piece: which wishes it grants, turned which way.
    let uses = |Cubie { piece, orientation }: Cubie| {
        let mut uses = Vec::new();
        for (target, wishes) in &wished {
            let mut marks = slots[piece as usize].map(|sticker| target.marks[sticker]);
            marks.rotate_right(orientation.into());
            for _ in 0..SIDES {
                uses.push(grants(&marks, wishes));
                marks.rotate_right(1);
            }
        }
        uses
    };
    let is_in_doubt = |cubies: &[Cubie]| cubies.windows(2).any(|pair| uses(pair[0]) != uses(pair[1]));
    slots.iter().zip(possible).filter(|(_, cubies)| is_in_doubt(cubies)).flat_map(|(slot, _)| *slot).collect()
}
