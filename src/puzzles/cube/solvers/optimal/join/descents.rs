//! For each coset close to G, the moves that lead on towards it.
//!
//! Most of a walk is spent here, where one lookup then does for a dozen.

use std::sync::OnceLock;

use crate::cube::Cube;
use crate::cube::solvers::optimal::ball::{Ball, Extent, spot};
use crate::cube::solvers::optimal::coset::{Coset, ENCODER};
use crate::cube::solvers::optimal::effects::{Effects, MoveSet};
use crate::cube::solvers::optimal::keys::{encode, unmixed};
use crate::cube::solvers::optimal::packed::Packed;
use crate::cube::solvers::optimal::rows::ROWS;
use crate::cube::solvers::optimal::stacks::MOST_MOVES;
use crate::cube::solvers::optimal::way::Way;
use crate::table::BloomHash;

/// No coset's row.
const VACANT: u16 = u16::MAX;

/// For each number of moves left from 1, a hash table of the cosets within so many.
pub struct Descents(Vec<Vec<(Coset, MoveSet)>>);

impl Descents {
    pub fn of(small: &Ball) -> &'static Descents {
        static ALL: [[OnceLock<Descents>; MOST_MOVES]; 3] =
            [const { [const { OnceLock::new() }; MOST_MOVES] }; 3];
        let Extent { metric, depth, .. } = small.extent;
        let make = || Descents((1..depth - 1).map(|left| table(small, left)).collect());
        ALL[metric as usize][depth as usize].get_or_init(make)
    }

    /// It knows the cosets within this many moves.
    pub fn depth(&self) -> usize {
        self.0.len()
    }

    /// Every move after which `cube` is within `left - 1` of G, and perhaps a few more.
    #[inline(always)]
    pub fn moves(&self, effects: &Effects, cube: Packed, left: usize) -> MoveSet {
        let (table, class) = (&self.0[left - 1], ENCODER.class(cube.corners));
        effects.image(table[place(table, ENCODER.in_class(cube, class))].1, class.inverse_symmetry)
    }
}

/// Where the coset is, or else a vacant place.
#[inline(always)]
fn place(table: &[(Coset, MoveSet)], coset: Coset) -> usize {
    let mut place = BloomHash::of(coset.number()).word_by_bits(table.len().ilog2());
    while table[place].0 != coset && table[place].0.row != VACANT {
        place = (place + 1) & (table.len() - 1);
    }
    place
}

fn table(small: &Ball, left: u32) -> Vec<(Coset, MoveSet)> {
    let (effects, counts, nearer) =
        (Effects::of(small.extent.metric), small.counts(left), small.filter(left - 1));
    let places = (3 * counts.iter().sum::<u32>()).next_power_of_two();
    let mut table = vec![(Coset { row: VACANT, key: 0 }, MoveSet::NONE); places as usize];
    let (in_place, mut keys) = (Way::new(Cube::SOLVED), Vec::new());
    for row in (0..ROWS).filter(|&row| counts[row] > 0) {
        encode(
            small.bytes(),
            &[in_place.source(ENCODER.rows.representatives[row], small.lists(left))],
            &mut keys,
        );
        for coset in keys.drain(..).map(|key| Coset { row: row as u16, key: unmixed(key) }) {
            let child = |number| ENCODER.coset(ENCODER.member(coset) * effects[number].forward);
            let leads_on = |&number: &u8| spot(child(number), nearer.len()).missing(nearer) == 0;
            let place = place(&table, coset);
            table[place] = (coset, effects.all().filter(leads_on).collect());
        }
    }
    table
}
