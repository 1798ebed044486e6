//! Builds a ball from the one that is a move shallower, a row at a time.
//!
//! A row's place in the table is known only once the rows before it have been counted. So each stage gathers some
//! rows, and the next writes them out while it gathers more.

use std::mem;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use super::ball::{Ball, COLUMNS, Extent, spot};
use super::coset::{Coset, ENCODER, labels};
use super::effects::Effects;
use super::keys::{encode, unmixed};
use super::rows::ROWS;
use super::way::Way;
use crate::cube::Cube;
use crate::table::{Built, OutOfMemory, Recipe, SharedWords, Words};

const PARTS_A_STAGE: usize = 32;
/// A stage gathers from this many words of the shallower ball, which bounds what waits to be written.
const SOURCE_WORDS_A_STAGE: usize = 32_000;
const POISONED: &str = "a worker panicked while building a ball";

/// Deepens `from`, or without one G itself, a move at a time.
pub fn recipe(from: Option<Ball>, extent: Extent) -> Result<Box<dyn Recipe>, OutOfMemory> {
    let from = from.map_or_else(|| centre(extent), Ok)?;
    assert!(from.extent.metric == extent.metric && from.extent.depth < extent.depth, "that is not deeper");
    // Every step's memory is reserved now.
    let steps = (from.extent.depth + 1..=extent.depth).rev().map(|depth| {
        let extent = if depth == extent.depth { extent } else { unfiltered(extent, depth) };
        Ok((extent, Words::zeroed(extent.words())?))
    });
    let mut later: Vec<_> = steps.collect::<Result<_, _>>()?;
    let (extent, words) = later.pop().expect("there is a step");
    Ok(Box::new(Deepening { step: Some(Step::new(from, extent, words)), later }))
}

fn unfiltered(extent: Extent, depth: u32) -> Extent {
    Extent { depth, first_filter: depth + 1, ..extent }
}

/// The ball of depth 0.
fn centre(extent: Extent) -> Result<Ball, OutOfMemory> {
    let extent = unfiltered(extent, 0);
    let mut words = Words::zeroed(extent.words())?;
    let mut rows = Gathered::default();
    rows.push(&[ENCODER.coset(Cube::SOLVED.into()).key]);
    (1..ROWS).for_each(|_| rows.push(&[]));
    words[extent.index().end..][..rows.words.len()].copy_from_slice(&rows.words);
    write_index(&mut words, extent, &[&rows.counts]);
    Ok(Ball::new(extent, Arc::new(words)))
}

/// `counts` has those of each row, for each number of moves.
fn write_index(words: &mut Words, extent: Extent, counts: &[&[u32]]) {
    let index: &mut [u32] = bytemuck::cast_slice_mut(&mut words[extent.index()]);
    for (row, &count) in counts[counts.len() - 1].iter().enumerate() {
        index[row + 1] = index[row] + words_for(count as usize) as u32;
    }
    index[ROWS + 1..][..ROWS * counts.len()].copy_from_slice(&counts.concat());
}

fn words_for(keys: usize) -> usize {
    (keys * COLUMNS).div_ceil(8)
}

/// Neighbouring rows, as the table has them.
#[derive(Default)]
struct Gathered {
    counts: Vec<u32>,
    words: Vec<u64>,
    /// The word among the lists at which they start, once that is known.
    start: usize,
}

impl Gathered {
    fn push(&mut self, keys: &[u32]) {
        let start = self.words.len();
        self.words.resize(start + words_for(keys.len()), 0);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut self.words[start..]);
        for (place, &key) in keys.iter().enumerate() {
            for (column, &[low, high]) in labels(key).as_chunks().0[..COLUMNS].iter().enumerate() {
                bytes[column * keys.len() + place] = low | high << 4;
            }
        }
        self.counts.push(keys.len() as u32);
    }
}

struct Deepening {
    step: Option<Step>,
    /// The extent and the memory of each step to come, the last first.
    later: Vec<(Extent, Words)>,
}

/// One move deeper.
struct Step {
    from: Ball,
    extent: Extent,
    words: SharedWords,
    ways: Vec<Way>,
    /// How many stages gather rows, and how many have begun.
    stages: usize,
    begun: usize,
    /// What each part of the last stage gathered.
    gathered: Vec<Mutex<Gathered>>,
    counts: Vec<u32>,
    used_words: usize,
}

impl Step {
    fn new(from: Ball, extent: Extent, words: Words) -> Step {
        let effects = Effects::of(extent.metric);
        Step {
            stages: (from.starts()[ROWS] as usize).div_ceil(SOURCE_WORDS_A_STAGE),
            from,
            extent,
            words: words.into(),
            ways: effects.all().map(|number| Way::new(effects.cube(&[number]))).collect(),
            begun: 0,
            gathered: (0..PARTS_A_STAGE).map(|_| Mutex::default()).collect(),
            counts: Vec::with_capacity(ROWS),
            used_words: 0,
        }
    }

    /// Gives what has been gathered its place, and returns whether there is a stage to come.
    fn advance(&mut self) -> bool {
        for rows in &mut self.gathered {
            let rows = rows.get_mut().expect(POISONED);
            self.counts.append(&mut rows.counts);
            rows.start = self.used_words;
            self.used_words += rows.words.len();
        }
        self.begun += 1;
        self.begun <= self.stages + 1
    }

    /// Parts have about equal shares of the shallower ball, with a word for each row on top.
    fn first_row(&self, part: usize) -> usize {
        let (starts, parts) = (self.from.starts(), self.stages * PARTS_A_STAGE);
        let share = (u64::from(starts[ROWS]) + ROWS as u64) * part as u64 / parts as u64;
        (0..ROWS).take_while(|&row| u64::from(starts[row]) + (row as u64) < share).count()
    }

    fn fill(&self, part: usize) {
        let mut rows = self.gathered[part].lock().expect(POISONED);
        let lists = &self.words[self.extent.index().end + rows.start..];
        rows.words.drain(..).enumerate().for_each(|(place, word)| lists[place].store(word, Relaxed));
        let part = (self.begun - 1) * PARTS_A_STAGE + part;
        let (mut keys, mut seen) = (Vec::new(), Vec::new());
        for row in self.first_row(part)..self.first_row(part + 1) {
            self.gather(row, &mut keys, &mut seen);
            self.add_to_filters(row, &keys);
            rows.push(&keys);
        }
    }

    /// The row's own keys, and then those that one move takes to the edge of the shallower ball.
    fn gather(&self, row: usize, keys: &mut Vec<u32>, seen: &mut Vec<u32>) {
        let (depth, representative) = (self.from.extent.depth, ENCODER.rows.representatives[row]);
        let (within, inside) =
            (self.from.lists(depth), depth.checked_sub(1).map(|moves| self.from.counts(moves)));
        let edge = |row: u16| {
            let mut list = within(row);
            list.take(inside.map_or(0, |counts| counts[usize::from(row)]));
            list
        };
        let mut sources = vec![Way::new(Cube::SOLVED).source(representative, &within)];
        sources.extend(self.ways.iter().map(|way| way.source(representative, edge)));
        sources.retain(|source| source.list.count > 0);
        keys.clear();
        encode(self.from.bytes(), &sources, keys);
        keep_first_of_each(keys, seen);
        keys.iter_mut().for_each(|key| *key = unmixed(*key));
    }

    fn add_to_filters(&self, row: usize, keys: &[u32]) {
        for moves in self.extent.first_filter..=self.extent.depth {
            let count =
                if moves < self.extent.depth { self.from.counts(moves)[row] as usize } else { keys.len() };
            let filter = &self.words[self.extent.filter(moves)];
            for &key in &keys[..count] {
                let spot = spot(Coset { row: row as u16, key }, filter.len());
                filter[spot.word].fetch_or(spot.bits, Relaxed);
            }
        }
    }

    fn finish(self) -> Words {
        let mut words = Words::from(self.words);
        let shallower = (0..self.extent.depth).map(|moves| self.from.counts(moves));
        write_index(&mut words, self.extent, &Vec::from_iter(shallower.chain([&self.counts[..]])));
        words
    }
}

/// `seen` is room for a hash set of the mixed keys, none of which is 0.
fn keep_first_of_each(keys: &mut Vec<u32>, seen: &mut Vec<u32>) {
    let bits = (4 * keys.len() + 2).next_power_of_two().ilog2();
    seen.clear();
    seen.resize(1 << bits, 0);
    keys.retain(|&key| {
        let mut place = (key >> (u32::BITS - bits)) as usize;
        while seen[place] != 0 && seen[place] != key {
            place = (place + 1) % seen.len();
        }
        mem::replace(&mut seen[place], key) == 0
    });
}

impl Recipe for Deepening {
    fn next_stage(&mut self) -> Option<u32> {
        while !self.step.as_mut()?.advance() {
            let (extent, words) = self.later.pop()?;
            let done = self.step.take()?;
            self.step = Some(Step::new(Ball::new(done.extent, Arc::new(done.finish())), extent, words));
        }
        Some(PARTS_A_STAGE as u32)
    }

    fn fill(&self, part: u32) {
        self.step.iter().for_each(|step| step.fill(part as usize));
    }

    fn stage_span(&self) -> Range<f32> {
        // Each step takes some times longer than the one before.
        let end = 3f32.powi(-(self.later.len() as i32));
        let start = if self.step.as_ref().is_some_and(|step| step.from.extent.first_filter == 0) {
            0.0
        } else {
            end / 3.0
        };
        let at = |stage| {
            self.step
                .as_ref()
                .map_or(end, |step| start + (end - start) * stage as f32 / (step.stages + 1) as f32)
        };
        let begun = self.step.as_ref().map_or(1, |step| step.begun);
        at(begun - 1)..at(begun)
    }

    fn finish(self: Box<Self>) -> Built {
        let step = self.step.expect("a step is in hand");
        let within = |moves| step.from.counts(moves).iter().map(|&count| u64::from(count)).sum();
        let mut within: Vec<u64> = (0..step.extent.depth).map(within).collect();
        within.push(step.counts.iter().map(|&count| u64::from(count)).sum());
        let at_each_depth = within.iter().scan(0, |nearer, &count| Some(count - mem::replace(nearer, count)));
        Built { depth_counts: vec![at_each_depth.collect()], words: step.finish() }
    }
}
