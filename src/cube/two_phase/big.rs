//! The big table: the exact distance of every coset from the subgroup, up to 9.
//!
//! ```text
//! 64,430 flip-slice classes × 2,187 twists × 2 bits = 35.2 MB, and 35.6 MB with rows of whole words
//! ```
//!
//! A turn changes the distance by at most one, so the distance mod 3 tells a child's from its parent's. Cosets
//! beyond 9 all count as 10: only 3% are further, and the build need not expand the 37% that lie at 9.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::coordinates::{FLIP, SLICE, TWIST};
use super::moves::{Moves, Reduced, Turned, classify};
use super::pattern::{Columns, Filling, Pattern, Plan, head_of, head_of_mut, head_words};
use super::small::{Coset, Small};
use super::turn_set::TurnSet;
use crate::cube::Turn;
use crate::table::{OutOfMemory, Recipe, Words};

const SLICE_CLASSES: usize = 45;
const COSETS: Pattern =
    Pattern { start: head_words::<Classes>(), rows: 64_430, columns: TWIST.size, bits: 2, deepest: 9 };
const FAR: u8 = COSETS.deepest + 1;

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
    #[inline]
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

/// `CHILD_DISTANCE[d][entry]` is the distance of the child with that entry when its parent's is `d`.
const CHILD_DISTANCE: [[u8; 4]; FAR as usize + 1] = {
    let mut table = [[FAR; 4]; FAR as usize + 1];
    let mut child = 0;
    while child < FAR {
        let entry = COSETS.encode(child) as usize;
        table[child.saturating_sub(1) as usize][entry] = child;
        table[child as usize][entry] = child;
        table[child as usize + 1][entry] = child;
        child += 1;
    }
    table
};

/// The finished big table.
#[derive(Clone, Copy)]
pub struct Big<'a> {
    small: Small<'a>,
    classes: &'a Classes,
    words: &'a [u64],
}

impl<'a> Big<'a> {
    pub fn new(small: Small<'a>, words: &'a Words) -> Self {
        Self { small, classes: head_of(words), words }
    }

    /// The distance of a coset whose neighbours' distances are unknown.
    pub fn distance(self, coset: Coset) -> u8 {
        let entry = self.entry(coset);
        if entry == 0 {
            return FAR;
        }
        // The small bound mostly leaves one distance that fits the entry; else walk downhill until it does.
        let mut fitting = (self.small.phase_one_bound(coset)..FAR).filter(|&it| COSETS.encode(it) == entry);
        let least = fitting.next().expect("the small table bounds the big one");
        if least == 0 || fitting.next().is_none() {
            return least;
        }
        let mut children = TurnSet::ALL.map(|turn| coset.after(turn, self.small.moves));
        let nearer = children.find(|&child| self.entry(child) == COSETS.encode(least - 1));
        1 + self.distance(nearer.expect("some turn leads nearer"))
    }

    /// Keeps those of `turns` that leave `coset`, which lies at `distance`, nearer than `limit`, and notes the
    /// children's distances.
    #[inline]
    pub fn children(
        self,
        coset: Coset,
        distance: u8,
        turns: TurnSet,
        limit: u8,
        noted: &mut Turned<u8>,
    ) -> TurnSet {
        // With all addresses known beforehand, the loads that miss the cache wait together.
        let mut addresses: Turned<usize> = [0; _];
        for turn in turns.clone() {
            addresses[turn.index()] = self.address(coset.after(turn, self.small.moves));
        }
        let distances = CHILD_DISTANCE[usize::from(distance)];
        *noted = addresses.map(|address| distances[usize::from(COSETS.entry(self.words, address))]);
        let mut near = TurnSet::EMPTY;
        Turn::ALL.into_iter().for_each(|turn| near.insert_if(noted[turn.index()] < limit, turn));
        near & turns
    }

    fn entry(self, coset: Coset) -> u8 {
        COSETS.entry(self.words, self.address(coset))
    }

    #[inline]
    fn address(self, coset: Coset) -> usize {
        let Reduced { class, symmetry } = self.classes.reduce(coset, self.small.moves);
        COSETS.address(class, self.small.moves.twist_images[usize::from(coset.twist)][usize::from(symmetry)])
    }
}
