//! Tables of the vertical moves that a board needs when horizontal moves are free.
//!
//! Tiles are merged into classes, and a board is stood so that it has no more rows than columns. As the
//! blank's column does not matter, a state is a sequence of classes and the blank's row. The goal's row does
//! matter, so there is one pattern for each row of the upper half; lower ones are mirror images.
//!
//! ```text
//! words    | index of the ranking | pattern for goal row 0 | pattern for goal row 1 |
//! ```
//!
//! The large 4×4 table has
//! 15!/(4!·4!·4!·3!) = 15,765,750 sequences × 4 rows × 2 patterns ÷ 4 to a byte = 32 MB.

use super::pattern::{ENTRIES_PER_WORD, Pattern, State};
use super::recipe::MultiRecipe;
use super::sequence::Ranking;
use crate::table::{OutOfMemory, Recipe};
use crate::tiles::Shape;

/// One table's description.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MultiTable {
    name: &'static str,
    /// For each pattern, the classes of the goal's tiles in reading order. Some class has two tiles,
    /// so that parity rules out no state.
    goals: &'static [&'static str],
    large: bool,
}

const fn starter(name: &'static str, goals: &'static [&'static str]) -> MultiTable {
    MultiTable { name, goals, large: false }
}

const fn large(name: &'static str, goals: &'static [&'static str]) -> MultiTable {
    MultiTable { name, goals, large: true }
}

impl MultiTable {
    /// Every table, with the weaker of a shape's first. Classes are compact and lopsided, so that the
    /// mirrored view says something new: on the 3×5, three upright bands cost nine times the nodes.
    pub const ALL: &[MultiTable] = &[
        starter("multi-2x2", &["a/ab"]),
        starter("multi-2x3", &["aa/bcd"]),
        starter("multi-2x4", &["aab/cdef"]),
        starter("multi-2x5", &["aabc/defgh"]),
        starter("multi-2x6", &["abcde/aabcde"]),
        starter("multi-2x7", &["aaaabb/ccddddb"]),
        starter("multi-2x8", &["aacaabb/accccbbb"]),
        starter("multi-3x3", &["aa/bcd/efg", "bcd/aa/efg"]),
        starter("multi-3x4", &["aab/ccbd/ceed", "aabb/ccd/ceed"]),
        starter("multi-3x5", &["aaab/aabcc/bbbcc", "aaaab/abcc/bbbcc"]),
        starter("multi-4x4", &["aaa/aabb/cbbb/cccc", "aaaa/abb/cbbb/cccc"]),
        large("multi-2x7-large", &["aaeebb/ccddffb"]),
        large("multi-2x8-large", &["aacddbb/accdeeeb"]),
        large("multi-3x5-large", &["ddab/aabcc/ebbcc", "ddaab/abcc/ebbcc"]),
        large("multi-4x4-large", &["aab/aabb/cddb/cccd", "aabb/aab/cddb/cccd"]),
    ];

    /// The tables for a shape in either orientation, weakest first. There are some up to 16 cells.
    pub fn all_for(shape: Shape) -> impl Iterator<Item = MultiTable> {
        let upright = (shape.rows().min(shape.cols()), shape.rows().max(shape.cols()));
        Self::ALL.iter().copied().filter(move |table| (table.rows(), table.cols()) == upright)
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether it belongs to the `large` tier. The others are small enough to build on the spot.
    pub fn is_large(self) -> bool {
        self.large
    }

    pub fn words(self) -> usize {
        self.pattern_start(self.patterns())
    }

    pub fn recipe(self) -> Result<Box<dyn Recipe>, OutOfMemory> {
        Ok(Box::new(MultiRecipe::new(self)?))
    }

    pub(super) fn rows(self) -> usize {
        self.goals[0].split('/').count()
    }

    pub(super) fn cols(self) -> usize {
        (self.classes(0).count() + 1) / self.rows()
    }

    pub(super) fn patterns(self) -> usize {
        self.goals.len()
    }

    /// The class of each tile of a pattern's goal.
    pub(super) fn classes(self, pattern: usize) -> impl Iterator<Item = u8> {
        self.goals[pattern].bytes().filter(|&letter| letter != b'/').map(|letter| letter - b'a')
    }

    /// How many tiles each class has.
    pub(super) fn counts(self) -> Vec<u8> {
        let count = |class| self.classes(0).filter(|&other| other == class).count() as u8;
        (0..).map(count).take_while(|&count| count > 0).collect()
    }

    /// The number of states in one pattern.
    pub(super) fn states(self) -> usize {
        let factorial = |n: u8| (1..=u64::from(n)).product::<u64>();
        let counts = self.counts();
        let sequences = factorial(counts.iter().sum()) / counts.into_iter().map(factorial).product::<u64>();
        sequences as usize * self.rows()
    }

    /// The word at which a pattern begins.
    pub(super) fn pattern_start(self, pattern: usize) -> usize {
        Ranking::new(&self.counts()).index_len().div_ceil(2)
            + pattern * self.states().div_ceil(ENTRIES_PER_WORD)
    }

    pub(super) fn pattern(self, pattern: usize) -> Pattern {
        Pattern {
            ranking: Ranking::new(&self.counts()),
            rows: self.rows() as u32,
            cols: self.cols() as u32,
            first_entry: self.pattern_start(pattern) * ENTRIES_PER_WORD,
            goal: State { sequence: self.classes(pattern).collect(), row: pattern as u32 },
        }
    }
}
