//! One pattern of a table: its states, their moves, and their entries.
//!
//! An entry is two bits, at rank × rows + row. It holds 1 + distance mod 3, or 0 while unreached. A move
//! changes the distance by at most 1, so the remainder is enough to follow it.

use std::sync::atomic::{AtomicU64, Ordering};

use super::sequence::{Ranking, Sequence};

pub const ENTRIES_PER_WORD: usize = 32;
pub const UNREACHED: u64 = 0;
const ENTRY_BITS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub sequence: Sequence,
    pub row: u32,
}

/// Where one pattern's entries are, and how its states connect.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub ranking: Ranking,
    pub rows: u32,
    pub cols: u32,
    pub first_entry: usize,
    pub goal: State,
}

impl Pattern {
    #[inline(always)]
    pub fn entry(&self, index: &[u32], state: State) -> Entry {
        self.entry_at(self.ranking.rank(index, state.sequence), state.row)
    }

    #[inline(always)]
    pub fn entry_at(&self, rank: u32, row: u32) -> Entry {
        Entry(self.first_entry + (rank * self.rows + row) as usize)
    }

    /// Visits the states that one move along column `col` leads to.
    #[inline(always)]
    pub fn neighbours(&self, state: State, col: u32, mut visit: impl FnMut(State)) {
        let cell = |row| row * self.cols + col;
        let (mut up, mut down) = (state.sequence, state.sequence);
        for row in (0..state.row).rev() {
            up = up.stepped(cell(row + 1), cell(row));
            visit(State { sequence: up, row });
        }
        for row in state.row + 1..self.rows {
            down = down.stepped(cell(row - 1), cell(row));
            visit(State { sequence: down, row });
        }
    }
}

/// The place of two bits in a table.
#[derive(Clone, Copy)]
pub struct Entry(usize);

impl Entry {
    pub fn word(self) -> usize {
        self.0 / ENTRIES_PER_WORD
    }

    pub fn read(self, word: u64) -> u64 {
        word >> self.shift() & ((1 << ENTRY_BITS) - 1)
    }

    pub fn shift(self) -> usize {
        self.0 % ENTRIES_PER_WORD * ENTRY_BITS
    }

    /// Visits those of the `len` entries from this one on that hold `code`, with their offsets from it.
    /// It compares a word at a time, since at most depths few entries match.
    #[inline(always)]
    pub fn each_holding(
        self,
        code: u64,
        len: usize,
        words: &[AtomicU64],
        mut visit: impl FnMut(Entry, usize),
    ) {
        const LOW_BITS: u64 = 0x5555_5555_5555_5555;
        let range = self.0..self.0 + len;
        for (word, bits) in (self.word()..).zip(&words[self.word()..range.end.div_ceil(ENTRIES_PER_WORD)]) {
            let differences = bits.load(Ordering::Relaxed) ^ (code * LOW_BITS);
            let mut matches = !(differences | differences >> 1) & LOW_BITS;
            while matches != 0 {
                let entry = word * ENTRIES_PER_WORD + matches.trailing_zeros() as usize / ENTRY_BITS;
                matches &= matches - 1;
                if range.contains(&entry) {
                    visit(Entry(entry), entry - self.0);
                }
            }
        }
    }
}

/// What an entry holds for a distance.
pub fn code(distance: u32) -> u64 {
    u64::from(1 + distance % 3)
}
