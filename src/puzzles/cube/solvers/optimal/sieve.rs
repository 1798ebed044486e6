//! Asks a filter about many cubes at once.
//!
//! Nearly every lookup misses the cache, and a processor can wait for dozens of misses together only if
//! they lie close in the instruction stream with no unguessable branch between. So each step is a short loop
//! of its own over the whole batch, which is 30% faster than one loop that does everything.

use super::ball::spot;
use super::coset::ENCODER;
use super::effects::MoveSet;
use super::packed::Packed;
use super::rows::Class;
use crate::cube::solvers::simd;
use crate::table::Spot;

/// Some children of one node in a batch.
#[derive(Clone, Copy)]
pub struct Branch {
    pub parent: u32,
    pub moves: MoveSet,
}

#[derive(Default)]
pub struct Sieve {
    /// Cubes to ask about, each with the children that stand or fall with it.
    pub questions: Vec<(Packed, Branch)>,
    places: Vec<u32>,
    classes: Vec<Class>,
    spots: Vec<Spot>,
}

impl Sieve {
    /// Replaces `survivors` by the branches, in order, whose cosets `filter` may hold, and forgets the questions.
    #[inline(never)]
    pub fn sift(&mut self, filter: &[u64], survivors: &mut Vec<Branch>) {
        let (encoder, Sieve { questions, places, classes, spots }) = (&*ENCODER, self);
        classes.clear();
        encoder.rows.classify(questions.iter().map(|(cube, _)| cube.corners), places, classes);
        spots.clear();
        spots.extend(questions.iter().zip(&*classes).map(|(&(cube, _), &class)| {
            let spot = spot(encoder.in_class(cube, class), filter.len());
            simd::prefetch(filter.as_ptr().wrapping_add(spot.word).cast());
            spot
        }));
        for spot in &mut *spots {
            spot.bits = spot.missing(filter);
        }
        // `Vec::retain` would branch on each answer.
        let mut kept = 0;
        for (place, missing) in spots.iter().enumerate() {
            questions[kept].1 = questions[place].1;
            kept += usize::from(missing.bits == 0);
        }
        survivors.clear();
        survivors.extend(questions[..kept].iter().map(|&(_, branch)| branch));
        questions.clear();
    }
}
