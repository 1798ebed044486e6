//! Tests many coordinates against the tables at once.
//!
//! Nearly every lookup in a layer misses the cache. A loop that only loads, and never branches on what it
//! loaded, lets the processor wait for dozens of them together.

use std::cmp::Reverse;
use std::sync::Arc;

use super::coordinate::Coordinate;
use super::layer::Layer;
use super::near::{NEAR_DEPTH, NEAR_WORDS, Near};
use crate::table::Words;

/// The tables that a prover has.
pub struct Tables {
    near: Arc<Words>,
    /// Shallowest first, and of one depth the widest first.
    layers: Vec<(Layer, Arc<Words>)>,
}

impl Tables {
    pub fn new(near: Arc<Words>, layers: &[(Layer, Arc<Words>)]) -> Tables {
        // A table read with the wrong shape would prune at random, and "prove" anything.
        assert_eq!(near.len(), NEAR_WORDS, "this is not the near table");
        assert!(layers.iter().all(|(layer, words)| words.len() == layer.words()), "a layer is mislabelled");
        let mut layers = layers.to_vec();
        layers.sort_unstable_by_key(|(layer, _)| (layer.depth, Reverse(layer.buckets)));
        Tables { near, layers }
    }

    /// The best test for being within `moves` of H, if the tables reach that far.
    pub fn sieve(&self, moves: u32) -> Option<Sieve<'_>> {
        if moves <= NEAR_DEPTH {
            return Some(Sieve::Near(Near::new(&self.near), moves));
        }
        let (layer, words) = self.layers.iter().find(|(layer, _)| layer.depth >= moves)?;
        Some(Sieve::Layer(*layer, words.bytes()))
    }

    /// The fewest moves to H that the tables cannot rule out.
    pub fn lower_bound(&self, coordinate: Coordinate) -> u32 {
        let rules_out = |layer: &&(Layer, Arc<Words>)| !layer.0.admits(layer.1.bytes(), coordinate);
        let deepest = self.layers.iter().rfind(rules_out);
        deepest.map_or_else(|| Near::new(&self.near).distance(coordinate), |(layer, _)| layer.depth + 1)
    }
}

/// A coordinate to test, and whatever depends on the answer.
#[derive(Clone, Copy)]
pub struct Probe<T> {
    coordinate: Coordinate,
    admitted: bool,
    pub subject: T,
}

/// Rejects only coordinates that are certainly more than some number of moves from H.
#[derive(Clone, Copy)]
pub enum Sieve<'a> {
    Near(Near<'a>, u32),
    Layer(Layer, &'a [u8]),
}

impl Sieve<'_> {
    #[inline(always)]
    pub fn probe<T>(self, coordinate: Coordinate, subject: T) -> Probe<T> {
        if let Sieve::Layer(layer, table) = self {
            layer.prefetch(table, coordinate);
        }
        Probe { coordinate, admitted: false, subject }
    }

    /// Drops the probes that fail, and keeps the order of the rest.
    pub fn sift<T: Copy>(self, probes: &mut Vec<Probe<T>>) {
        match self {
            Sieve::Near(near, moves) => {
                probes.iter_mut().for_each(|probe| probe.admitted = near.distance(probe.coordinate) <= moves);
            }
            Sieve::Layer(layer, table) => {
                probes.iter_mut().for_each(|probe| probe.admitted = layer.admits(table, probe.coordinate));
            }
        }
        // `Vec::retain` would branch on each answer, and no processor can guess them.
        let mut kept = 0;
        let all = probes.as_mut_slice();
        for place in 0..all.len() {
            let probe = all[place];
            all[kept] = probe;
            kept += usize::from(probe.admitted);
        }
        probes.truncate(kept);
    }
}
