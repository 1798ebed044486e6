//! The visited set, which also stands in for parent pointers.
//!
//! A state's mark is 0 until it is visited, and then 1 + its depth mod 3: two bits. That is enough to find the
//! way back, because a neighbour of a state at depth d lies at d − 1, d or d + 1, and these differ mod 3.
//! Where states have ranks, the marks are all that is stored: 9!/2 × 2 bits = 45,360 bytes for the 8-puzzle.

use super::hashed::Hashed;
use super::{Full, Memory, bytes_of};
use crate::search::space::{Move, Ranking, Space, State};
use crate::search::tree::Tree;

pub(super) type Mark = u8;
pub(super) const UNVISITED: Mark = 0;

fn mark_at(depth: u32) -> Mark {
    1 + (depth % 3) as Mark
}

pub struct Visited(Marks);

enum Marks {
    Ranked(Ranked),
    Hashed(Hashed),
}

impl Visited {
    pub fn new(tree: &mut Tree) -> Result<Visited, Full> {
        Ok(Visited(match tree.space.ranking() {
            Some(ranking) => Marks::Ranked(Ranked::new(ranking, &mut tree.memory)?),
            None => Marks::Hashed(Hashed::new(&mut tree.memory)?),
        }))
    }

    fn mark(&self, state: &State) -> Mark {
        match &self.0 {
            Marks::Ranked(marks) => marks.get(state),
            Marks::Hashed(marks) => marks.get(state),
        }
    }

    pub fn contains(&self, state: &State) -> bool {
        self.mark(state) != UNVISITED
    }

    /// Whether `state` is new. One that is not keeps its first depth.
    pub fn insert(&mut self, state: &State, depth: u32, memory: &mut Memory) -> Result<bool, Full> {
        match &mut self.0 {
            Marks::Ranked(marks) => marks.insert(state, mark_at(depth), memory),
            Marks::Hashed(marks) => marks.insert(state, mark_at(depth), memory),
        }
    }

    pub fn bytes(&self) -> u64 {
        match &self.0 {
            Marks::Ranked(marks) => marks.bytes(),
            Marks::Hashed(marks) => marks.bytes(),
        }
    }

    /// The moves from the root to `end`, which is `depth` moves from it. Every depth must be a true distance.
    pub fn path_to(&self, end: &State, depth: u32, space: &dyn Space) -> Vec<Move> {
        let mut state = end.to_vec();
        let mut path = vec![0; depth as usize];
        for nearer in (0..depth).rev() {
            let back = space.moves(&state, None).find(|&back| {
                let mut neighbour = state.clone();
                space.apply(&mut neighbour, back);
                self.mark(&neighbour) == mark_at(nearer)
            });
            let back = back.expect("a visited state has a visited parent");
            space.apply(&mut state, back);
            path[nearer as usize] = space.inverse(back);
        }
        path
    }
}

/// Marks by rank. A page is allocated when it is first marked, so an easy 3×4 board does not pay for 60 MB.
struct Ranked {
    ranking: Box<dyn Ranking>,
    pages: Box<[Box<[u8]>]>,
}

const MARK_BITS: usize = 2;
const MARKS_A_BYTE: usize = 8 / MARK_BITS;
const MARKS_A_PAGE: usize = 4096 * MARKS_A_BYTE;

impl Ranked {
    fn new(ranking: Box<dyn Ranking>, memory: &mut Memory) -> Result<Ranked, Full> {
        Ok(Ranked { pages: memory.allocate(ranking.count().div_ceil(MARKS_A_PAGE))?, ranking })
    }

    /// The page, the byte and the lowest bit of a state's mark.
    fn locate(&self, state: &State) -> (usize, usize, usize) {
        let rank = self.ranking.rank(state);
        (rank / MARKS_A_PAGE, rank % MARKS_A_PAGE / MARKS_A_BYTE, rank % MARKS_A_BYTE * MARK_BITS)
    }

    fn mark_in(byte: u8, shift: usize) -> Mark {
        (byte >> shift) % (1 << MARK_BITS)
    }

    fn get(&self, state: &State) -> Mark {
        let (page, byte, shift) = self.locate(state);
        self.pages[page].get(byte).map_or(UNVISITED, |&byte| Self::mark_in(byte, shift))
    }

    fn insert(&mut self, state: &State, mark: Mark, memory: &mut Memory) -> Result<bool, Full> {
        let (page, byte, shift) = self.locate(state);
        if self.pages[page].is_empty() {
            let marks = MARKS_A_PAGE.min(self.ranking.count() - page * MARKS_A_PAGE);
            self.pages[page] = memory.allocate(marks.div_ceil(MARKS_A_BYTE))?;
        }
        let byte = &mut self.pages[page][byte];
        let is_new = Self::mark_in(*byte, shift) == UNVISITED;
        if is_new {
            *byte |= mark << shift;
        }
        Ok(is_new)
    }

    fn bytes(&self) -> u64 {
        bytes_of::<Box<[u8]>>(self.pages.len()) + self.pages.iter().map(|page| page.len() as u64).sum::<u64>()
    }
}
