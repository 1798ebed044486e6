//! Tests many coordinates against the tables at once.
//!
//! Nearly every lookup in a layer misses the cache. A loop that only loads, and never branches on what it
//! loaded, lets the processor wait for dozens of them together.

use std::cmp::Reverse;
use std::sync::Arc;

use super::coordinate::Coordinate;
use super::layer::{Filter, Layer, Spot};
use super::near::{NEAR_DEPTH, NEAR_WORDS, Near};
use super::simd;
use crate::table::Words;

/// The tables that a prover has.
pub struct Tables {
    near: Arc<Words>,
    /// Shallowest first, and of one depth the largest first.
    layers: Vec<(Layer, Arc<Words>)>,
}

impl Tables {
    pub fn new(near: Arc<Words>, layers: &[(Layer, Arc<Words>)]) -> Tables {
        // A table read with the wrong shape would prune at random, and "prove" anything.
        assert_eq!(near.len(), NEAR_WORDS, "this is not the near table");
        assert!(layers.iter().all(|(layer, words)| words.len() == layer.words()), "a layer is mislabelled");
        let mut layers = layers.to_vec();
        layers.sort_unstable_by_key(|(layer, _)| (layer.depth, Reverse(layer.megabytes)));
        Tables { near, layers }
    }

    /// The best test for being within `moves` of H, if the tables reach that far.
    pub fn sieve(&self, moves: u32) -> Option<Sieve<'_>> {
        if moves <= NEAR_DEPTH {
            return Some(Sieve::Near(Near::new(&self.near), moves));
        }
        let (layer, words) = self.layers.iter().find(|(layer, _)| layer.depth >= moves)?;
        Some(Sieve::Layer(Filter::new(*layer, words)))
    }

    /// The fewest moves to H that the tables cannot rule out.
    pub fn lower_bound(&self, coordinate: Coordinate) -> u32 {
        let deepest =
            self.layers.iter().rfind(|(layer, words)| !Filter::new(*layer, words).admits(coordinate));
        deepest.map_or_else(|| Near::new(&self.near).distance(coordinate), |(layer, _)| layer.depth + 1)
    }
}

/// Rejects only coordinates that are certainly more than some number of moves from H.
#[derive(Clone, Copy)]
pub enum Sieve<'a> {
    Near(Near<'a>, u32),
    Layer(Filter<'a>),
}

/// The most coordinates that can be sifted together.
pub const CAPACITY: usize = 1024;

/// Room for coordinates that await a sieve, each with the subject that stands or falls with it.
pub struct Batch<T> {
    spots: Box<[Spot; CAPACITY]>,
    subjects: Box<[T; CAPACITY]>,
}

impl<T: Copy> Batch<T> {
    pub fn new(filler: T) -> Batch<T> {
        Batch { spots: Box::new([Spot::default(); CAPACITY]), subjects: Box::new([filler; CAPACITY]) }
    }

    #[inline(always)]
    pub fn open<'a>(&'a mut self, sieve: Sieve<'a>) -> Sifting<'a, T> {
        Sifting { sieve, spots: &mut self.spots, subjects: &mut self.subjects, len: 0 }
    }
}

/// A batch that is being filled for one sieve.
pub struct Sifting<'a, T> {
    sieve: Sieve<'a>,
    spots: &'a mut [Spot; CAPACITY],
    subjects: &'a mut [T; CAPACITY],
    len: usize,
}

impl<'a, T: Copy> Sifting<'a, T> {
    #[inline(always)]
    pub fn offer(&mut self, coordinate: Coordinate, subject: T) {
        match self.sieve {
            // Few nodes get as far as the near table, so it is asked at once.
            Sieve::Near(near, moves) if near.distance(coordinate) > moves => return,
            Sieve::Near(..) => {}
            Sieve::Layer(filter) => {
                let spot = filter.spot(coordinate);
                simd::prefetch(filter.words.as_ptr().wrapping_add(spot.word).cast());
                self.spots[self.len] = spot;
            }
        }
        self.subjects[self.len] = subject;
        self.len += 1;
    }

    /// The subjects whose coordinates pass, in the order offered.
    #[inline(always)]
    pub fn sift(self) -> &'a [T] {
        let subjects = &mut self.subjects[..self.len];
        let Sieve::Layer(filter) = self.sieve else { return subjects };
        let spots = &mut self.spots[..self.len];
        clear_bits_found(spots, filter.words);
        // No branch here either: no processor can guess the answers.
        let mut kept = 0;
        for (place, spot) in spots.iter().enumerate() {
            subjects[kept] = subjects[place];
            kept += usize::from(spot.bits == 0);
        }
        &subjects[..kept]
    }
}

#[inline(never)]
fn clear_bits_found(spots: &mut [Spot], words: &[u64]) {
    for spot in spots {
        spot.bits &= !words[spot.word];
    }
}
