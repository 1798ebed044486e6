//! Korf's method (1997): IDA* on the largest of three pattern databases.
//!
//! Each table holds, for every way that some of the pieces can lie, the turns needed to solve those pieces alone.
//! One turn moves pieces of all three tables, so their values cannot be added.
//!
//! | File | Job |
//! |---|---|
//! | `coordinates` | numbers the entries, and turns those numbers |
//! | `build` | fills a table by breadth-first search |
//! | `prover`, `shards` | IDA*, and its division among workers |

mod build;
mod coordinates;
mod prover;
mod shards;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use build::KorfRecipe;
use coordinates::{COORDINATES, CORNER_ENTRIES, EDGE_ENTRIES, Position};
pub(crate) use prover::KorfProver;
pub(crate) use shards::shards;

use crate::cube::rules::places::Places;
use crate::search::SettingsError;
use crate::table::{OutOfMemory, Recipe, Words, build_alone};

/// Entry n is bits 4 × (n mod 16) and up of word n ÷ 16; in a file, the even entry is a byte's low half.
const ENTRY_BITS: usize = 4;
const ENTRIES_A_WORD: usize = u64::BITS as usize / ENTRY_BITS;
const LARGEST_ENTRY: u8 = (1 << ENTRY_BITS) - 1;

fn shift_of(index: usize) -> usize {
    index % ENTRIES_A_WORD * ENTRY_BITS
}

/// Entry `index`, from the word that holds it.
fn entry_in(word: u64, index: usize) -> u8 {
    (word >> shift_of(index)) as u8 & LARGEST_ENTRY
}

fn entry(table: &[u64], index: usize) -> u8 {
    entry_in(table[index / ENTRIES_A_WORD], index)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KorfTable {
    /// All eight corners.
    Corners,
    /// UR, UF, UL, UB, DR and DF.
    FirstEdges,
    /// DL, DB, FR, FL, BL and BR.
    SecondEdges,
}

impl KorfTable {
    pub const ALL: [KorfTable; 3] = [Self::Corners, Self::FirstEdges, Self::SecondEdges];

    pub const fn name(self) -> &'static str {
        ["korf-corners", "korf-edges-1", "korf-edges-2"][self as usize]
    }

    pub const fn entries(self) -> usize {
        if matches!(self, Self::Corners) { CORNER_ENTRIES } else { EDGE_ENTRIES }
    }

    pub const fn words(self) -> usize {
        self.entries() / ENTRIES_A_WORD
    }

    /// With a `max_depth` of d, every entry beyond d holds d + 1: a weaker bound, but one that compresses well.
    pub fn recipe(self, max_depth: Option<u8>) -> Result<Box<dyn Recipe>, OutOfMemory> {
        Ok(Box::new(KorfRecipe::new(self, max_depth)?))
    }
}

/// Korf's three tables: 87 MB. Cloning shares them.
#[derive(Clone)]
pub struct KorfTables([Arc<Words>; 3]);

impl KorfTables {
    /// The tables, in the order of [`KorfTable::ALL`]. Their depths may differ.
    pub(crate) fn new(tables: [Arc<Words>; 3]) -> KorfTables {
        for (table, words) in KorfTable::ALL.into_iter().zip(&tables) {
            assert_eq!(words.len(), table.words(), "this is not {}", table.name());
        }
        KorfTables(tables)
    }

    /// Computes the tables on the calling thread, exact up to `max_depth` or else in full.
    pub fn build(max_depth: Option<u8>) -> Result<KorfTables, SettingsError> {
        let [corners, first, second] = KorfTable::ALL.map(|table| match table.recipe(max_depth) {
            Ok(recipe) => Ok(Arc::new(build_alone(recipe).words)),
            Err(OutOfMemory { bytes }) => Err(SettingsError::OutOfMemory { bytes }),
        });
        Ok(KorfTables([corners?, first?, second?]))
    }

    pub(super) fn estimate(&self, places: &Places) -> u32 {
        self.bound(&COORDINATES.position(places))
    }

    fn bound(&self, position: &Position) -> u32 {
        let value = |table: KorfTable| entry(&self.0[table as usize], COORDINATES.index(position, table));
        KorfTable::ALL.map(value).into_iter().fold(0, u8::max).into()
    }
}
