//! Splits an iteration by its first three moves, leaving out what the position's own symmetry repeats.

use crate::cube::rules::symmetry::{Symmetry, own_symmetries};
use crate::cube::{Cube, Turn};

const PREFIX_MOVES: u32 = 3;

/// The prefixes to search, for iterations of at least three moves. Between them they begin every canonical
/// solution or, unless `every_solution` is wanted, at least one image of each under the cube's symmetries.
pub fn shards(cube: Cube, every_solution: bool) -> Vec<Vec<Turn>> {
    let mut prefixes = canonical_sequences(PREFIX_MOVES);
    if !every_solution {
        let own: Vec<_> = own_symmetries(cube).collect();
        // Comparing from the last move prefers a prefix that ends on U, R or F. The opposite face may still
        // follow that one, so it stands for its images whichever of the two faces they turn first.
        prefixes.retain(|prefix| {
            own.iter().all(|symmetry| prefix.iter().rev().le(image(prefix, symmetry).iter().rev()))
        });
    }
    prefixes
}

/// A canonical sequence as seen through a symmetry, put back into canonical order.
fn image(turns: &[Turn], symmetry: &Symmetry) -> Vec<Turn> {
    let mut seen: Vec<Turn> = turns.iter().map(|&turn| symmetry.turn(turn)).collect();
    for later in 1..seen.len() {
        if !seen[later].may_follow(seen[later - 1]) {
            seen.swap(later - 1, later);
        }
    }
    seen
}

/// All sequences of `moves` turns in which each [may follow](Turn::may_follow) the one before.
pub(super) fn canonical_sequences(moves: u32) -> Vec<Vec<Turn>> {
    let mut sequences = vec![Vec::new()];
    for _ in 0..moves {
        let mut longer = Vec::new();
        for sequence in &sequences {
            let follows = |turn: &Turn| sequence.last().is_none_or(|&last| turn.may_follow(last));
            longer.extend(Turn::ALL.into_iter().filter(follows).map(|turn| [sequence, &[turn][..]].concat()));
        }
        sequences = longer;
    }
    sequences
}
