//! Asks the tables about many cubes at once.
//!
//! Nearly every lookup misses the cache, and a processor can wait for dozens of misses together only if
//! they lie close in the instruction stream with no unguessable branch between. So each step is a short loop
//! of its own over the whole batch, which is 30% faster than one loop that does everything.

use std::cmp::Reverse;
use std::sync::Arc;

use super::coordinate::{Class, Coordinate, ENCODER};
use super::layer::{Filter, Layer};
use super::near::{NEAR_DEPTH, NEAR_WORDS, Near};
use super::packed::Packed;
use super::simd;
use crate::cube::solvers::turn_set::TurnSet;
use crate::table::{Spot, Words};

/// The tables that a prover has.
pub struct Tables {
    near: Arc<Words>,
    /// The largest of each depth, shallowest first.
    layers: Vec<(Layer, Arc<Words>)>,
}

impl Tables {
    pub fn new(near: Arc<Words>, layers: &[(Layer, Arc<Words>)]) -> Tables {
        // A table read with the wrong shape would prune at random, and "prove" anything.
        assert_eq!(near.len(), NEAR_WORDS, "this is not the near table");
        assert!(layers.iter().all(|(layer, words)| words.len() == layer.words()), "a layer is mislabelled");
        let mut layers = layers.to_vec();
        layers.sort_unstable_by_key(|(layer, _)| (layer.depth, Reverse(layer.megabytes)));
        layers.dedup_by_key(|(layer, _)| layer.depth);
        Tables { near, layers }
    }

    /// With more moves left than this, the tables rule nothing out.
    pub fn depth(&self) -> u32 {
        self.layers.last().map_or(NEAR_DEPTH, |(layer, _)| layer.depth)
    }

    /// The fewest moves to H that the tables cannot rule out.
    pub fn lower_bound(&self, cube: Packed) -> u32 {
        let coordinate = ENCODER.coordinate(cube);
        match self.layers.iter().rfind(|(layer, words)| !Filter::new(*layer, words).admits(coordinate)) {
            Some((layer, _)) => layer.depth + 1,
            None => Near::new(&self.near).distance(coordinate),
        }
    }
}

/// Some children of one node in a batch.
#[derive(Clone, Copy)]
pub struct Branch {
    pub parent: u32,
    pub turns: TurnSet,
}

/// A cube to ask about, and the children that stand or fall with it.
pub type Question = (Packed, Branch);

/// Room for sifting a batch.
pub struct Sieve {
    classes: Vec<Class>,
    candidates: Vec<(Coordinate, Branch)>,
    spots: Vec<Spot>,
}

impl Sieve {
    pub fn with_capacity(capacity: usize) -> Sieve {
        Sieve {
            classes: Vec::with_capacity(capacity),
            candidates: Vec::with_capacity(capacity),
            spots: Vec::with_capacity(capacity),
        }
    }

    /// The branches, in order, whose cubes might be within `moves` of H.
    pub fn sift(
        &mut self,
        questions: &[Question],
        tables: &Tables,
        moves: u32,
    ) -> impl Iterator<Item = Branch> + use<'_> {
        self.encode(questions);
        if moves <= NEAR_DEPTH {
            self.keep_admitted(Near::new(&tables.near).filter, |coordinate| Near::spot(coordinate, moves));
        } else {
            // A deeper layer must admit the cube too, and its mistakes are different ones: 10% fewer nodes.
            for (layer, words) in tables.layers.iter().filter(|(layer, _)| layer.depth >= moves) {
                let filter = Filter::new(*layer, words);
                self.keep_admitted(words, |coordinate| filter.spot(coordinate));
            }
        }
        self.candidates.iter().map(|&(_, branch)| branch)
    }

    #[inline(never)]
    fn encode(&mut self, questions: &[Question]) {
        let encoder = &*ENCODER;
        self.classes.clear();
        self.classes.extend(questions.iter().map(|(cube, _)| encoder.class(cube.corners)));
        self.candidates.clear();
        let classified = questions.iter().zip(&self.classes);
        self.candidates
            .extend(classified.map(|(&(cube, branch), &class)| (encoder.in_class(cube, class), branch)));
    }

    #[inline(never)]
    fn keep_admitted(&mut self, table: &[u64], spot_of: impl Fn(Coordinate) -> Spot) {
        let candidates = self.candidates.as_mut_slice();
        self.spots.clear();
        self.spots.extend(candidates.iter().map(|&(coordinate, _)| {
            let spot = spot_of(coordinate);
            simd::prefetch(table.as_ptr().wrapping_add(spot.word).cast());
            spot
        }));
        for spot in &mut self.spots {
            spot.bits = spot.missing(table);
        }
        // `Vec::retain` would branch on each answer.
        let mut kept = 0;
        for (place, missing) in self.spots.iter().enumerate() {
            candidates[kept] = candidates[place];
            kept += usize::from(missing.bits == 0);
        }
        self.candidates.truncate(kept);
    }
}
