//! Builds the largest ball that fits a table.
//!
//! The first layers are listed exactly, by breadth-first search, which shows how fast the ball grows and so what
//! radius will fit. Workers then share out the last listed layer and search on from it, depth first.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::ball::{HEADER_WORDS, Layout};
use super::course::{Course, Turning};
use super::position::{EFFECTS, Effect, Key, Position};
use super::sequences::{FREE, Next};
use crate::cube::rules::twist::Twist;
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Spot, Words};

/// The bits for each entry. With these, a fifth of the outer filter's answers are false, and a fiftieth of the inner's.
const OUTER_BITS: f64 = 3.5;
const INNER_BITS: f64 = 12.0;
/// The most positions that are made for one exact layer.
const MOST_LISTED: usize = 120_000;
/// Those, and the layers before.
pub const SCRATCH_BYTES: u64 = 2 * (MOST_LISTED * size_of::<Key>()) as u64;
/// Depth-first search makes some positions many times. It may make this many for each that the table could hold.
const MOST_WORK: f64 = 2.0;
const WORK_A_PART: f64 = 200_000.0;
/// Writes whose words are fetched together, so that their cache misses overlap.
const BATCH: usize = 64;

/// The most positions that a ball of this many words can hold.
pub fn capacity(words: usize) -> f64 {
    words as f64 * 64.0 / OUTER_BITS
}

pub fn recipe(course: &Course, words: usize) -> Result<Box<dyn Recipe>, OutOfMemory> {
    let (turning, layers) = (course.turning.clone(), vec![course.goals.clone()]);
    let table = Words::zeroed(words)?.into();
    Ok(Box::new(Growth { turning, positions: course.positions, layers, table, filling: None }))
}

struct Growth {
    turning: Arc<Turning>,
    positions: f64,
    /// The positions at each distance, in order.
    layers: Vec<Vec<Key>>,
    table: SharedWords,
    filling: Option<Filling>,
}

#[derive(Clone, Copy)]
struct Filling {
    layout: Layout,
    parts: usize,
}

/// The positions one move on from these layers, which is the last.
pub(super) fn next_layer(turning: &Turning, layers: &[Vec<Key>]) -> Vec<Key> {
    let mut layer = Vec::with_capacity(children_of(turning, layers));
    for &Next { twist, cost, .. } in turning.sequences.after(FREE) {
        let (parents, effect) = (parents_at(layers, cost), &EFFECTS[twist.index()]);
        layer.extend(parents.iter().map(|&parent| Position::from_key(parent).after(effect).key()));
    }
    layer.sort_unstable();
    layer.dedup();
    // Every move can be taken back at the same cost, so no child is in an earlier layer than these.
    for earlier in layers.iter().rev().take(2 * turning.sequences.dearest() as usize) {
        let mut earlier = earlier.iter().peekable();
        layer.retain(|key| {
            while earlier.next_if(|&known| known < key).is_some() {}
            earlier.peek() != Some(&key)
        });
    }
    layer.shrink_to_fit();
    layer
}

fn parents_at(layers: &[Vec<Key>], cost: u8) -> &[Key] {
    layers.len().checked_sub(cost.into()).map_or(&[], |distance| &layers[distance])
}

fn children_of(turning: &Turning, layers: &[Vec<Key>]) -> usize {
    turning.sequences.after(FREE).iter().map(|next| parents_at(layers, next.cost).len()).sum()
}

impl Growth {
    fn listed_radius(&self) -> u32 {
        self.layers.len() as u32 - 1
    }

    /// Counted as far as the layers go, and from there guessed.
    fn within(&self, distance: u32) -> f64 {
        let last = self.listed_radius();
        let counted =
            |distance: u32| self.layers[..=distance as usize].iter().map(Vec::len).sum::<usize>() as f64;
        let growth = match last {
            ..2 => self.turning.sequences.count(1),
            _ => (counted(last) / counted(last - 2)).sqrt(),
        };
        counted(distance.min(last)) * growth.powi(distance.saturating_sub(last) as i32)
    }

    /// The bits that the outer and the inner filter need.
    fn bits(&self, radius: u32) -> [f64; 2] {
        [OUTER_BITS * self.within(radius), INNER_BITS * (0..radius).map(|it| self.within(it)).sum::<f64>()]
    }

    /// The positions that would be made to fill it.
    fn work(&self, radius: u32) -> f64 {
        let (last, sequences) = (self.listed_radius(), &self.turning.sequences);
        let edge =
            self.layers.iter().rev().take(sequences.dearest() as usize).map(Vec::len).max().unwrap_or(0);
        self.within(last) + edge as f64 * sequences.count(radius.saturating_sub(last))
    }

    fn choose_radius(&self) -> Filling {
        let (words, last) = (self.table.len(), self.listed_radius());
        let fits = |&radius: &u32| {
            let is_of_use = radius <= last
                || self.within(radius - 1) < self.positions / 2.0
                    && self.within(radius) > self.within(radius - 1);
            let has_room = self.bits(radius).iter().sum::<f64>() <= words as f64 * 64.0;
            is_of_use && has_room && self.work(radius) <= MOST_WORK * capacity(words)
        };
        let radius = (1..).take_while(fits).last().unwrap_or(0);
        let [outer, inner] = self.bits(radius);
        let outer_words = ((words - HEADER_WORDS - 2) as f64 * outer / (outer + inner)) as usize + 1;
        let layout = Layout { radius, inner_start: HEADER_WORDS + outer_words, words };
        Filling { layout, parts: (self.work(radius) / WORK_A_PART) as usize + 1 }
    }
}

impl Recipe for Growth {
    /// A stage with no parts lists a layer.
    fn next_stage(&mut self) -> Option<u32> {
        if self.filling.is_some() {
            return None;
        }
        let listed = self.within(self.listed_radius()) as usize;
        let children = children_of(&self.turning, &self.layers);
        let is_whole = self.layers.len() > 2 && self.layers.iter().rev().take(2).all(Vec::is_empty);
        if !is_whole && children.max(listed) <= MOST_LISTED.min(self.table.len() / 3) {
            self.layers.push(next_layer(&self.turning, &self.layers));
            return Some(0);
        }
        Some(self.filling.insert(self.choose_radius()).parts as u32)
    }

    fn fill(&self, part: u32) {
        let Filling { layout, parts } = self.filling.expect("only the last stage has parts");
        let mut filler =
            Filler { growth: self, layout, effects: &EFFECTS, spots: Vec::with_capacity(2 * BATCH) };
        for (distance, layer) in (0..=layout.radius).zip(&self.layers) {
            for &key in layer.iter().skip(part as usize).step_by(parts) {
                let position = Position::from_key(key);
                filler.enter(position, distance);
                // Only a move that goes beyond the listed layers can find anything new.
                let leaves = |next: &&Next| distance + u32::from(next.cost) > self.listed_radius();
                for next in self.turning.sequences.after(FREE).iter().filter(leaves) {
                    filler.make(position, distance, next);
                }
            }
        }
        filler.write();
    }

    fn stage_span(&self) -> Range<f32> {
        0.0..if self.filling.is_some() { 1.0 } else { 0.0 }
    }

    fn finish(self: Box<Self>) -> Built {
        let Filling { layout, .. } = self.filling.expect("a ball is filled before it is finished");
        let mut words = Words::from(self.table);
        words[..HEADER_WORDS].copy_from_slice(&[layout.radius.into(), layout.inner_start as u64]);
        Built { words, depth_counts: Vec::new() }
    }
}

struct Filler<'a> {
    growth: &'a Growth,
    layout: Layout,
    effects: &'a [Effect; Twist::COUNT],
    spots: Vec<Spot>,
}

impl Filler<'_> {
    /// Enters what a move makes of `parent`, and all that lies beyond that within the radius.
    #[inline(always)]
    fn make(&mut self, parent: Position, distance: u32, next: &Next) {
        let (child, distance) =
            (parent.after(&self.effects[next.twist.index()]), distance + u32::from(next.cost));
        if distance == self.layout.radius {
            self.enter(child, distance);
        } else if distance < self.layout.radius && child.key() != parent.key() {
            self.make_beyond(child, distance, next);
        }
    }

    fn make_beyond(&mut self, position: Position, distance: u32, last: &Next) {
        self.enter(position, distance);
        for next in self.growth.turning.sequences.after(last.state) {
            self.make(position, distance, next);
        }
    }

    #[inline(always)]
    fn enter(&mut self, position: Position, distance: u32) {
        let (layout, hash) = (self.layout, position.hash());
        self.spots.push(layout.spot(hash, layout.radius));
        let inner = (distance..layout.radius).map(|within| layout.spot(hash, within));
        self.spots.extend(inner.reduce(|all, spot| Spot { bits: all.bits | spot.bits, ..all }));
        if self.spots.len() >= BATCH {
            self.write();
        }
    }

    fn write(&mut self) {
        let table = &self.growth.table;
        // An atomic write waits for its word alone, while these reads all wait together.
        self.spots.iter_mut().for_each(|spot| spot.bits &= !table[spot.word].load(Relaxed));
        for Spot { word, bits } in self.spots.drain(..).filter(|spot| spot.bits != 0) {
            table[word].fetch_or(bits, Relaxed);
        }
    }
}
