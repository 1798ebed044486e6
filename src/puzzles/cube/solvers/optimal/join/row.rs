//! Finds the keys that both sides have in one row.
//!
//! The smaller side is **kept**, in a filter. The other is **streamed** past it. The few keys that pass then make a
//! filter of their own, which picks out the kept keys that might match, and those are compared exactly.
//!
//! A symmetry that keeps the row's corners takes each pair to a pair of another conjugate, with the same solutions.
//! So only the least of such keys is a pair. That matters because the symmetric rows are the largest.

use super::sides::Side;
use crate::cube::solvers::optimal::coset::{Coset, ENCODER};
use crate::cube::solvers::optimal::keys::{Ahead, Filter, encode, unmixed};
use crate::cube::solvers::optimal::rows::Class;
use crate::cube::solvers::optimal::way::Source;

/// How many keys are held at once. It changes the speed and the memory, and never the pairs.
#[derive(Clone, Copy)]
pub struct Room {
    /// Keys are made this many at a time, so that they stay in the nearest cache.
    pub batch: u32,
    /// A larger side is kept in parts, and the other streamed past each.
    pub kept: usize,
    /// Passed keys are compared once there are this many.
    pub passed: usize,
}

impl Default for Room {
    /// About 6 MB.
    fn default() -> Room {
        Room { batch: 2048, kept: (1 << 19) - 4096, passed: 1 << 15 }
    }
}

/// A coset that is on both sides.
#[derive(Clone, Copy)]
pub struct Pair {
    pub coset: Coset,
    /// The number of the way that brought it to the near side, and to the far side.
    pub ways: [u32; 2],
}

/// One side's lists in a row, which are made into keys a batch at a time.
#[derive(Default)]
struct Reader {
    places: Vec<u32>,
    classes: Vec<Class>,
    /// Each with the number of its way. None is empty.
    lists: Vec<(Source, u32)>,
    /// The list that comes next, and how many of its keys have gone.
    place: (usize, u32),
    batch_keys: u32,
    /// The next batch, and the way of each of its lists.
    batch: Vec<Source>,
    batch_ways: Vec<u32>,
    ahead: Ahead,
    keys: Vec<u32>,
    /// Where each list ends among the keys, and its way.
    ends: Vec<(u32, u32)>,
}

impl Reader {
    /// Returns how many keys the side has in the row.
    fn open(&mut self, side: &Side, row: u16) -> u64 {
        let (representative, lists) =
            (ENCODER.rows.representatives[usize::from(row)], side.ball.lists(side.depth));
        self.classes.clear();
        ENCODER.rows.classify(
            side.ways.iter().map(|way| representative * way.there.corners),
            &mut self.places,
            &mut self.classes,
        );
        self.lists.clear();
        self.lists.extend(
            side.ways.iter().zip(&self.classes).map(|(way, &class)| way.source_in(class, &lists)).zip(0..),
        );
        self.lists.retain(|(source, _)| source.list.count > 0);
        self.lists.iter().map(|(source, _)| u64::from(source.list.count)).sum()
    }

    fn rewind(&mut self, batch_keys: u32) {
        (self.place, self.batch_keys) = ((0, 0), batch_keys);
        self.next_batch();
    }

    fn next_batch(&mut self) {
        self.batch.clear();
        self.batch_ways.clear();
        let mut room = self.batch_keys;
        while room > 0
            && let Some(&(mut source, way)) = self.lists.get(self.place.0)
        {
            source.list.take(self.place.1);
            let list = source.list.take(room);
            self.place = if source.list.count == 0 {
                (self.place.0 + 1, 0)
            } else {
                (self.place.0, self.place.1 + room)
            };
            room -= list.count;
            self.batch.push(Source { list, ..source });
            self.batch_ways.push(way);
        }
        self.ahead.list(&self.batch);
    }

    fn is_at_end(&self) -> bool {
        self.batch.is_empty()
    }

    fn forget_keys(&mut self) {
        self.keys.clear();
        self.ends.clear();
    }

    /// Adds a batch to the keys, and returns how many it had.
    fn read(&mut self, side: &Side) -> u64 {
        let before = self.keys.len();
        let mut end = before as u32;
        for (source, &way) in self.batch.iter().zip(&self.batch_ways) {
            end += source.list.count;
            self.ends.push((end, way));
        }
        self.ahead.load(side.ball.bytes());
        encode(side.ball.bytes(), &self.batch, &mut self.keys);
        self.next_batch();
        (self.keys.len() - before) as u64
    }

    /// Reads a batch, but adds only the keys that are wanted.
    fn read_only(&mut self, side: &Side, is_wanted: impl Fn(u32) -> bool) -> u64 {
        let (first_list, mut from) = (self.ends.len(), self.keys.len());
        let (visits, mut to) = (self.read(side), from);
        for (end, _) in &mut self.ends[first_list..] {
            for place in from..*end as usize {
                self.keys[to] = self.keys[place];
                to += usize::from(is_wanted(self.keys[place]));
            }
            (from, *end) = (*end as usize, to as u32);
        }
        self.keys.truncate(to);
        visits
    }

    /// The key at a place, and its way.
    fn key_at(&self, place: u32) -> (u32, u32) {
        (self.keys[place as usize], self.ends[self.ends.partition_point(|&(end, _)| end <= place)].1)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Done,
    Keeping,
    Streaming,
}

#[derive(Default)]
pub struct RowJoin {
    room: Room,
    row: u16,
    phase: Phase,
    /// Which side is kept: 0 for the near one, 1 for the far.
    kept_side: usize,
    /// Asking every kept key whether it is the least is dear, but less so than keeping the side in parts.
    keeps_least: bool,
    readers: [Reader; 2],
    kept_filter: Filter,
    /// Streamed keys that the kept side may hold, each with its way.
    passed: Vec<(u32, u32)>,
    passed_keys: Vec<u32>,
    passed_filter: Filter,
    places: Vec<u32>,
}

impl RowJoin {
    pub fn new(room: Room) -> RowJoin {
        RowJoin { room, ..RowJoin::default() }
    }

    /// Returns how many lists it looked up.
    pub fn begin(&mut self, sides: &[Side; 2], row: u16) -> usize {
        self.abandon();
        let near = self.readers[0].open(&sides[0], row);
        if near == 0 {
            return sides[0].ways.len();
        }
        let sizes = [near, self.readers[1].open(&sides[1], row)];
        let kept_side = usize::from(sizes[1] < sizes[0]);
        if kept_side != self.kept_side {
            // Only one of the two ever grows large.
            let [near, far] = &mut self.readers;
            std::mem::swap(&mut near.keys, &mut far.keys);
        }
        (self.row, self.kept_side) = (row, kept_side);
        self.keeps_least = sizes[kept_side] > self.room.kept as u64;
        if sizes[self.kept_side] > 0 {
            self.readers[self.kept_side].forget_keys();
            self.readers[self.kept_side].rewind(self.room.batch);
            self.phase = Phase::Keeping;
        }
        sides[0].ways.len() + sides[1].ways.len()
    }

    pub fn abandon(&mut self) {
        self.phase = Phase::Done;
        self.passed.clear();
    }

    pub fn is_done(&self) -> bool {
        self.phase == Phase::Done
    }

    /// Does a millisecond's work at most, adds to `pairs`, and returns how many keys it visited.
    pub fn step(&mut self, sides: &[Side; 2], pairs: &mut Vec<Pair>) -> u64 {
        let (kept_side, streamed_side) = (&sides[self.kept_side], &sides[1 - self.kept_side]);
        let [kept, streamed] =
            self.readers.get_disjoint_mut([self.kept_side, 1 - self.kept_side]).expect("two sides");
        if self.phase == Phase::Keeping {
            let is_least = |key| ENCODER.is_least(Coset { row: self.row, key: unmixed(key) });
            let visits =
                if self.keeps_least { kept.read_only(kept_side, is_least) } else { kept.read(kept_side) };
            if kept.is_at_end() || kept.keys.len() >= self.room.kept {
                streamed.rewind(self.room.batch);
                self.kept_filter.fill(&kept.keys, kept.keys.len());
                self.phase = Phase::Streaming;
            }
            return visits;
        }
        streamed.forget_keys();
        let visits = streamed.read(streamed_side);
        self.places.clear();
        self.kept_filter.probe_fetching(
            &streamed.keys,
            &mut self.places,
            streamed_side.ball.bytes(),
            &mut streamed.ahead,
        );
        self.passed.extend(self.places.iter().map(|&place| streamed.key_at(place)));
        if streamed.is_at_end() {
            self.phase = if kept.is_at_end() { Phase::Done } else { Phase::Keeping };
        }
        if self.phase != Phase::Streaming || self.passed.len() >= self.room.passed {
            self.compare(pairs);
        }
        if self.phase == Phase::Keeping {
            self.readers[self.kept_side].forget_keys();
        }
        visits
    }

    fn compare(&mut self, pairs: &mut Vec<Pair>) {
        if self.passed.is_empty() {
            return;
        }
        let kept = &self.readers[self.kept_side];
        self.passed.sort_unstable();
        self.passed_keys.clear();
        self.passed_keys.extend(self.passed.iter().map(|&(key, _)| key));
        self.passed_filter.fill(&self.passed_keys, 8 * self.passed.len());
        self.places.clear();
        self.passed_filter.probe(&kept.keys, &mut self.places);
        for &place in &self.places {
            let (key, kept_way) = kept.key_at(place);
            let coset = Coset { row: self.row, key: unmixed(key) };
            if !ENCODER.is_least(coset) {
                continue;
            }
            let alike = &self.passed[self.passed_keys.partition_point(|&other| other < key)..];
            for &(_, streamed_way) in alike.iter().take_while(|&&(other, _)| other == key) {
                let ways =
                    if self.kept_side == 0 { [kept_way, streamed_way] } else { [streamed_way, kept_way] };
                pairs.push(Pair { coset, ways });
            }
        }
        self.passed.clear();
    }
}
