//! Finds the forbidden strings of moves by breadth-first search, and compiles them to the automaton.
//!
//! A fingerprint only proposes an earlier string; both are replayed before one is forbidden. Forbidding fewer
//! strings is always safe, so the limits here trade size for speed and nothing else.

use std::collections::HashMap;
use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::automaton::{AUTOMATON_WORDS, FORBIDDEN, Row, State};
use crate::table::{Built, OutOfMemory, Recipe, Words};
use crate::tiles::Direction;

/// The length of the longest strings compared.
const DEPTH: u8 = 14;
/// The side of a board on which no string that is tried can reach an edge from the middle.
const SIDE: usize = 16;
const STRINGS_PER_STAGE: usize = 4096;
/// Roughly, for the progress bar.
const STRINGS_TO_EXTEND: f32 = 270_000.0;

pub fn automaton_recipe() -> Result<Box<dyn Recipe>, OutOfMemory> {
    let words = Words::zeroed(AUTOMATON_WORDS)?;
    let first_of_effect = HashMap::from([(Walk::new().fingerprint(), 0)]);
    let strings = vec![MoveString::default()];
    Ok(Box::new(AutomatonRecipe {
        strings,
        extended: 0,
        first_of_effect,
        words,
        forbidden_counts: Vec::new(),
    }))
}

/// What a string has done to a board that began with each cell's number in it.
#[derive(Clone)]
struct Walk {
    tiles: [u8; SIDE * SIDE],
    blank: usize,
    /// The rows and the columns that the blank has visited, one bit each.
    rows: u16,
    cols: u16,
}

impl Walk {
    fn new() -> Walk {
        let middle = SIDE / 2;
        let tiles = std::array::from_fn(|cell| cell as u8);
        Walk { tiles, blank: middle * SIDE + middle, rows: 1 << middle, cols: 1 << middle }
    }

    fn step(&mut self, direction: Direction) {
        let next = match direction {
            Direction::Up => self.blank - SIDE,
            Direction::Left => self.blank - 1,
            Direction::Right => self.blank + 1,
            Direction::Down => self.blank + SIDE,
        };
        self.tiles.swap(self.blank, next);
        self.blank = next;
        self.rows |= 1 << (next / SIDE);
        self.cols |= 1 << (next % SIDE);
    }

    /// Wide strings are seldom legal, so they prune little for the states that they add. Leaving out the wide
    /// ones of 13 and 14 moves costs 2% more nodes on the 4×4, and saves 56 of 134 KB.
    fn is_useful(&self, len: u8) -> bool {
        let (rows, cols) = (self.rows.count_ones(), self.cols.count_ones());
        rows.max(cols) <= 4 && (len <= 12 || rows * cols <= 12)
    }

    fn fingerprint(&self) -> u64 {
        xxh3_64(&self.tiles)
    }

    fn can_replace(&self, other: &Walk) -> bool {
        self.tiles == other.tiles && self.rows & !other.rows == 0 && self.cols & !other.cols == 0
    }
}

/// A string that holds no forbidden string. Others are named by their index in the recipe's list.
#[derive(Clone, Default)]
struct MoveString {
    /// Two bits a move, the first move lowest.
    moves: u32,
    len: u8,
    /// The string without its last move, and without its first.
    head: u32,
    tail: u32,
    /// The string with one more move, or 0 if that is not listed.
    longer: [u32; 4],
    /// The moves that complete a forbidden string.
    forbids: [bool; 4],
    /// The next string with the same fingerprint, or 0.
    twin: u32,
}

impl MoveString {
    fn walk(&self) -> Walk {
        let mut walk = Walk::new();
        (0..self.len).for_each(|index| walk.step(Direction::ALL[(self.moves >> (2 * index)) as usize % 4]));
        walk
    }
}

/// Each string depends on all earlier ones, so the work is done between stages that have no parts.
struct AutomatonRecipe {
    /// In order, from the empty string.
    strings: Vec<MoveString>,
    extended: usize,
    first_of_effect: HashMap<u64, u32>,
    /// The forbidden strings of each length.
    forbidden_counts: Vec<u64>,
    words: Words,
}

impl AutomatonRecipe {
    /// Tries each move after a string, and either forbids or lists the result.
    fn extend(&mut self, head: usize) {
        let string = self.strings[head].clone();
        let walk = string.walk();
        self.forbidden_counts.resize(string.len as usize + 2, 0);
        for (way, direction) in Direction::ALL.into_iter().enumerate() {
            let tail = if head == 0 { 0 } else { self.strings[string.tail as usize].longer[way] };
            if head != 0 && tail == 0 {
                continue;
            }
            let mut walk = walk.clone();
            walk.step(direction);
            if !walk.is_useful(string.len + 1) {
                continue;
            }
            let index = self.strings.len() as u32;
            if self.is_duplicate(&walk, index) {
                self.strings[head].forbids[way] = true;
                self.forbidden_counts[string.len as usize + 1] += 1;
            } else {
                let (moves, len) = (string.moves | (way as u32) << (2 * string.len), string.len + 1);
                self.strings[head].longer[way] = index;
                self.strings.push(MoveString { moves, len, head: head as u32, tail, ..Default::default() });
            }
        }
    }

    /// Whether a listed string can replace `walk`. If none can, `walk` is filed as string `index`.
    fn is_duplicate(&mut self, walk: &Walk, index: u32) -> bool {
        let mut earlier = *self.first_of_effect.entry(walk.fingerprint()).or_insert(index);
        while earlier != index {
            let string = &mut self.strings[earlier as usize];
            if string.walk().can_replace(walk) {
                return true;
            }
            if string.twin == 0 {
                string.twin = index;
            }
            earlier = string.twin;
        }
        false
    }

    /// The Aho–Corasick automaton: a state is the longest recent string that begins a forbidden one.
    fn rows(&self) -> Vec<[u32; 4]> {
        let mut is_state = vec![false; self.strings.len()];
        for (index, string) in self.strings.iter().enumerate().rev() {
            is_state[index] |= string.forbids.contains(&true);
            is_state[string.head as usize] |= is_state[index];
        }
        let states: Vec<usize> = (0..self.strings.len()).filter(|&index| is_state[index]).collect();
        let next = |mut suffix: usize, way: usize| loop {
            let string = &self.strings[suffix];
            if string.forbids[way] {
                return u32::from(FORBIDDEN);
            }
            // Each single move begins a forbidden string, its undoing, so this ends at the empty suffix.
            if let Ok(state @ 1..) = states.binary_search(&(string.longer[way] as usize)) {
                return state as u32;
            }
            suffix = string.tail as usize;
        };
        states.iter().map(|&state| std::array::from_fn(|way| next(state, way))).collect()
    }
}

/// Merges states with equal rows until none are left.
fn merged(mut rows: Vec<[u32; 4]>) -> Vec<[u32; 4]> {
    loop {
        let (mut distinct, mut numbers) = (Vec::new(), HashMap::new());
        let mut number = |row: &[u32; 4]| {
            *numbers.entry(*row).or_insert_with(|| {
                distinct.push(*row);
                distinct.len() as u32 - 1
            })
        };
        let renamed: Vec<u32> = rows.iter().map(&mut number).collect();
        if distinct.len() == rows.len() {
            return rows;
        }
        rows = distinct.iter().map(|row| row.map(|state| renamed[state as usize])).collect();
    }
}

impl Recipe for AutomatonRecipe {
    fn next_stage(&mut self) -> Option<u32> {
        for _ in 0..STRINGS_PER_STAGE {
            if self.strings[self.extended].len == DEPTH {
                return None;
            }
            self.extend(self.extended);
            self.extended += 1;
        }
        Some(0)
    }

    fn fill(&self, _: u32) {}

    fn stage_span(&self) -> Range<f32> {
        let done = (self.extended as f32 / STRINGS_TO_EXTEND).min(1.0);
        done..done
    }

    fn finish(mut self: Box<Self>) -> Built {
        let rows = merged(self.rows());
        assert_eq!(rows.len(), AUTOMATON_WORDS);
        for (slot, row) in bytemuck::cast_slice_mut::<u64, Row>(&mut self.words).iter_mut().zip(rows) {
            *slot = row.map(|state| state as State);
        }
        Built { words: self.words, depth_counts: vec![self.forbidden_counts] }
    }
}
