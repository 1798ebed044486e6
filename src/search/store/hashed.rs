//! Marks for states too many to rank: a hash table with linear probing, whose slots hold a state and a byte.
//!
//! It is split into shards that double on their own, so no step moves more than a small part of it.

use std::mem;

use super::visited::{Mark, UNVISITED};
use super::{Full, Memory, bytes_of};
use crate::search::space::State;

const SHARDS: usize = 128;
const FIRST_SLOTS: usize = 4;

pub(super) struct Hashed {
    shards: Box<[Shard]>,
}

/// The number of slots is 0 or a power of two, and at most three quarters of them are taken.
#[derive(Default)]
struct Shard {
    states: Box<[u64]>,
    marks: Box<[Mark]>,
    taken: usize,
}

/// The low bits choose the shard, and those above them the slot.
fn hash(state: &State) -> usize {
    xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(state)) as u32 as usize
}

impl Hashed {
    pub fn new(memory: &mut Memory) -> Result<Hashed, Full> {
        Ok(Hashed { shards: memory.allocate(SHARDS)? })
    }

    pub fn get(&self, state: &State) -> Mark {
        let hash = hash(state);
        let shard = &self.shards[hash % SHARDS];
        if shard.taken == 0 { UNVISITED } else { shard.marks[shard.slot(state, hash)] }
    }

    pub fn insert(&mut self, state: &State, mark: Mark, memory: &mut Memory) -> Result<bool, Full> {
        let hash = hash(state);
        let shard = &mut self.shards[hash % SHARDS];
        if shard.taken == shard.marks.len() / 4 * 3 {
            shard.double(state.len(), memory)?;
        }
        Ok(shard.insert(state, hash, mark))
    }

    pub fn bytes(&self) -> u64 {
        let slots = |shard: &Shard| bytes_of::<u64>(shard.states.len()) + bytes_of::<Mark>(shard.marks.len());
        bytes_of::<Shard>(SHARDS) + self.shards.iter().map(slots).sum::<u64>()
    }
}

impl Shard {
    /// The slot that holds `state`, or else the free one where it belongs.
    fn slot(&self, state: &State, hash: usize) -> usize {
        let wrap = |slot: usize| slot & (self.marks.len() - 1);
        let holds_state = |slot: usize| self.states[slot * state.len()..][..state.len()].iter().eq(state);
        let mut slot = wrap(hash / SHARDS);
        while self.marks[slot] != UNVISITED && !holds_state(slot) {
            slot = wrap(slot + 1);
        }
        slot
    }

    fn insert(&mut self, state: &State, hash: usize, mark: Mark) -> bool {
        let slot = self.slot(state, hash);
        let is_new = self.marks[slot] == UNVISITED;
        if is_new {
            self.states[slot * state.len()..][..state.len()].copy_from_slice(state);
            self.marks[slot] = mark;
            self.taken += 1;
        }
        is_new
    }

    fn double(&mut self, width: usize, memory: &mut Memory) -> Result<(), Full> {
        let slots = FIRST_SLOTS.max(2 * self.marks.len());
        let larger =
            Shard { states: memory.allocate(slots * width)?, marks: memory.allocate(slots)?, taken: 0 };
        let old = mem::replace(self, larger);
        for (state, &mark) in old.states.chunks(width).zip(&old.marks).filter(|&(_, &mark)| mark != UNVISITED)
        {
            self.insert(state, hash(state), mark);
        }
        memory.free(old.states);
        memory.free(old.marks);
        Ok(())
    }
}
