//! The big table: whether a coset lies within 8 turns of the subgroup, at 9, or beyond.
//!
//! ```text
//! 64,430 flip-slice classes × 2,187 twists × 2 bits = 35.2 MB, and 35.6 MB with rows of whole words
//! ```
//!
//! 6% of the cosets are within 8 and 37% at 9. Nearer ones are left to the small table's approaches, and only
//! 3% are beyond 10, so telling those apart would not repay its build.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::coordinates::{FLIP, SLICE, TWIST};
use super::coset::Coset;
use super::moves::{Moves, Reduced, Turned, classify};
use super::pattern::{Columns, Filling, Pattern, Plan, head_of, head_of_mut, head_words};
use crate::cube::Turn;
use crate::cube::solvers::turn_set::TurnSet;
use crate::table::{OutOfMemory, Recipe, Words};

const SLICE_CLASSES: usize = 45;
const COSETS: Pattern =
    Pattern { start: head_words::<Classes>(), rows: 64_430, columns: TWIST.size, bits: 2, deepest: 9 };
/// The distance of the furthest cosets that the table tells from the rest.
pub const REACH: usize = COSETS.deepest as usize;
/// The least distance that each entry stands for, leaving aside what the approaches know.
const DISTANCES: [usize; 4] = [REACH + 1, 0, 0, REACH];

/// The length of the big table.
pub const BIG_WORDS: usize = COSETS.end();

/// Builds the table that speeds up phase one, from the finished small table.
pub fn big_recipe(small: Arc<Words>) -> Result<Box<dyn Recipe>, OutOfMemory> {
    let head = Words::zeroed(head_words::<Classes>())?;
    Ok(Box::new(Filling::new(BigPlan { small, head, representatives: Vec::new() })?))
}

/// Reduces the slice, then the flip by the symmetries that fix that slice: 0.4 MB where one step takes 4 MB.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Classes {
    slices: [Reduced; SLICE.size],
    flips: [Reduced; SLICE_CLASSES * FLIP.size],
}

impl Classes {
    #[inline(always)]
    fn reduce(&self, Coset { flip, slice, .. }: Coset, moves: &Moves) -> Reduced {
        let Reduced { class, symmetry } = self.slices[usize::from(slice)];
        let flip = moves.flip_image(flip, slice, symmetry.into());
        moves.through(symmetry, self.flips[usize::from(class) * FLIP.size + usize::from(flip)])
    }
}

struct BigPlan {
    small: Arc<Words>,
    head: Words,
    /// The flip and slice of each row.
    representatives: Vec<Coset>,
}

impl Plan for BigPlan {
    const PATTERNS: &[Pattern] = &[COSETS];
    const GROWTH: i32 = 5;

    fn prepare(&mut self) -> bool {
        if !self.representatives.is_empty() {
            return false;
        }
        let (moves, classes): (&Moves, &mut Classes) = (head_of(&self.small), head_of_mut(&mut self.head));
        let slices = classify(&mut classes.slices, &moves.inverses, |slice| {
            move |symmetry| Some(moves.slice_images[slice][symmetry].into())
        });
        let coset = |index: usize| Coset {
            twist: 0,
            flip: (index % FLIP.size) as u16,
            slice: slices[index / FLIP.size] as u16,
        };
        let rows = classify(&mut classes.flips, &moves.inverses, |index| {
            let Coset { flip, slice, .. } = coset(index);
            move |symmetry| {
                (moves.slice_images[usize::from(slice)][symmetry] == slice)
                    .then(|| index - usize::from(flip) + usize::from(moves.flip_image(flip, slice, symmetry)))
            }
        });
        assert_eq!(rows.len(), COSETS.rows, "the table has a row for each class");
        self.representatives = rows.into_iter().map(coset).collect();
        true
    }

    fn head(&self) -> &Words {
        &self.head
    }

    fn moves(&self) -> &Moves {
        head_of(&self.small)
    }

    fn columns(&self, _: &Pattern) -> Columns<'_> {
        Columns {
            turns: TurnSet::ALL,
            turned: &self.moves().twist_turned,
            images: &self.moves().twist_images,
        }
    }

    fn neighbour(&self, _: &Pattern, row: usize, turn: Turn) -> Reduced {
        head_of::<Classes>(&self.head)
            .reduce(self.representatives[row].after(turn, self.moves()), self.moves())
    }
}

/// The finished big table.
#[derive(Clone, Copy)]
pub struct Big<'a> {
    moves: &'a Moves,
    classes: &'a Classes,
    words: &'a [u64],
}

impl<'a> Big<'a> {
    pub fn new(moves: &'a Moves, words: &'a Words) -> Self {
        Self { moves, classes: head_of(words), words }
    }

    /// At least this many turns lead into the subgroup: 0, 9 or 10.
    pub fn bound(self, coset: Coset) -> usize {
        self.bound_at(self.address(coset))
    }

    /// Keeps those of `turns` after which `length` more may lead into the subgroup.
    pub fn keep(self, coset: Coset, turns: TurnSet, length: usize) -> TurnSet {
        // With all addresses known beforehand, the loads that miss the cache wait together.
        let mut addresses: Turned<usize> = [0; _];
        for turn in turns {
            addresses[turn.index()] = self.address(coset.after(turn, self.moves));
        }
        turns & TurnSet::those(|turn| self.bound_at(addresses[turn.index()]) <= length)
    }

    #[inline]
    fn bound_at(self, address: usize) -> usize {
        DISTANCES[usize::from(COSETS.entry(self.words, address))]
    }

    #[inline(always)]
    fn address(self, coset: Coset) -> usize {
        let Reduced { class, symmetry } = self.classes.reduce(coset, self.moves);
        COSETS.address(class, self.moves.twist_images[usize::from(coset.twist)][usize::from(symmetry)])
    }
}
