//! How each board's tiles are split into groups. A move slides one tile, so the groups' distances add up.
//!
//! A set is drawn as its goal: rows joined by `/`, `0` for the blank, and a letter for each group. No drawing
//! is wider than it is tall; a wide board uses its transpose's set. A set's table is its groups' tables, one
//! after another in the order of their letters.

use std::sync::{Arc, OnceLock};

use super::build::PatternRecipe;
use super::layout::{Cells, Layout};
use super::pattern::Pattern;
use crate::family::Tier;
use crate::table::{OutOfMemory, Recipe};
use crate::tiles::Shape;

pub const MAX_GROUPS: usize = 4;

/// Every set, with its table's length in words; those of one shape run from the weakest to the strongest.
pub static ALL: [PatternSet; 17] = [
    PatternSet::new("tiles-2x2-3", Tier::Starter, "0a/aa", 4),
    PatternSet::new("tiles-3x2-5", Tier::Starter, "0a/aa/aa", 12),
    PatternSet::new("tiles-4x2-34", Tier::Starter, "0a/aa/bb/bb", 225),
    PatternSet::new("tiles-5x2-54", Tier::Starter, "0a/aa/aa/bb/bb", 1_522),
    PatternSet::new("tiles-6x2-56", Tier::Starter, "0a/aa/aa/bb/bb/bb", 31_472),
    PatternSet::new("tiles-7x2-346", Tier::Starter, "0a/aa/bb/bb/cc/cc/cc", 95_145),
    PatternSet::new("tiles-7x2-76", Tier::Large, "0a/aa/aa/aa/bb/bb/bb", 858_720),
    PatternSet::new("tiles-8x2-546", Tier::Starter, "0a/aa/aa/bb/bb/cc/cc/cc", 268_163),
    PatternSet::new("tiles-8x2-762", Tier::Large, "0a/aa/aa/aa/bb/bb/bb/cc", 2_852_924),
    PatternSet::new("tiles-3x3-53", Tier::Starter, "0aa/aaa/bbb", 636),
    PatternSet::new("tiles-4x3-56", Tier::Starter, "0aa/aaa/bbb/bbb", 28_896),
    PatternSet::new("tiles-5x3-563", Tier::Starter, "0aa/aaa/bbb/bbb/ccc", 143_542),
    PatternSet::new("tiles-5x3-77", Tier::Large, "0aa/aaa/aab/bbb/bbb", 2_586_618),
    PatternSet::new("tiles-4x4-663", Tier::Starter, "0abb/aabb/aabb/accc", 394_520),
    PatternSet::new("tiles-4x4-771", Tier::Standard, "0aaa/aaaa/bbbc/bbbb", 4_384_200),
    PatternSet::new("tiles-4x4-78", Tier::Huge, "0aaa/aaaa/bbbb/bbbb", 24_460_702),
    PatternSet::new("tiles-5x5-6666", Tier::Large, "0abbb/aabbb/aaacc/dddcc/dddcc", 12_067_200),
];

/// The sets that serve `shape` or its transpose, from the weakest to the strongest.
pub fn sets_for(shape: Shape) -> impl Iterator<Item = &'static PatternSet> {
    let upright = (shape.rows().max(shape.cols()), shape.rows().min(shape.cols()));
    ALL.iter().filter(move |set| (set.shape().rows(), set.shape().cols()) == upright)
}

/// Additive pattern databases that cover all the tiles of one board.
pub struct PatternSet {
    name: &'static str,
    tier: Tier,
    drawing: &'static str,
    words: usize,
    patterns: OnceLock<Vec<Pattern>>,
}

impl PatternSet {
    const fn new(name: &'static str, tier: Tier, drawing: &'static str, words: usize) -> PatternSet {
        PatternSet { name, tier, drawing, words, patterns: OnceLock::new() }
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn tier(&self) -> Tier {
        self.tier
    }

    /// The board, which is never wider than it is tall.
    pub fn shape(&self) -> Shape {
        let cols = self.drawing.bytes().take_while(|&mark| mark != b'/').count();
        Shape::new((self.drawing.len() + 1) / (cols + 1), cols).expect("a set is drawn as a board")
    }

    /// The length of the set's table.
    pub fn words(&self) -> usize {
        self.words
    }

    pub fn recipe(&'static self) -> Result<Box<dyn Recipe>, OutOfMemory> {
        Ok(Box::new(PatternRecipe::new(self)?))
    }

    /// Worked out on first use, and kept.
    pub(super) fn patterns(&self) -> &[Pattern] {
        self.patterns.get_or_init(|| {
            let mut patterns: Vec<Pattern> = Vec::new();
            let mut first_word = 0;
            for homes in self.homes() {
                let tiles = homes.count_ones();
                let layout = match patterns.iter().find(|other| other.homes.count_ones() == tiles) {
                    Some(same_size) => Arc::clone(&same_size.layout),
                    None => Arc::new(Layout::new(self.shape(), tiles as usize)),
                };
                first_word +=
                    patterns.push_mut(Pattern::new(self.shape(), homes, layout, first_word)).words();
            }
            patterns
        })
    }

    /// The home cells of each group.
    pub(super) fn homes(&self) -> impl Iterator<Item = Cells> {
        let marks = || self.drawing.bytes().filter(|&mark| mark != b'/').enumerate();
        let cells_of = move |letter| marks().map(|(cell, mark)| Cells::from(mark == letter) << cell).sum();
        (b'a'..).map(cells_of).take_while(|&cells| cells != 0)
    }
}
