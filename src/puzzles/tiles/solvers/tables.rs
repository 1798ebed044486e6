//! The tables of a board's solvers.

use super::multi::MultiTable;
use super::optimal::{self, PatternSet};
use crate::family::{Reader, Table, TableSpec, Tier};

pub const AUTOMATON: &str = "tiles-automaton";

pub fn all() -> Vec<Table> {
    let multi_tile = MultiTable::ALL.iter().copied().map(multi);
    [automaton()].into_iter().chain(optimal::ALL.iter().map(patterns)).chain(multi_tile).collect()
}

pub fn automaton() -> Table {
    Table::new(TableSpec {
        name: AUTOMATON.to_owned(),
        words: optimal::AUTOMATON_WORDS,
        reader: Reader::Prover,
        source: None,
        recipe: Box::new(|_| optimal::automaton_recipe()),
        scratch_bytes: 64_000_000,
        build_seconds: 0.01,
        depth_cap: None,
        is_download: true,
    })
}

pub fn patterns(set: &'static PatternSet) -> Table {
    let (shape, bytes) = (set.shape(), set.words() as u64 * 8);
    Table::new(TableSpec {
        name: set.name().to_owned(),
        words: set.words(),
        reader: Reader::Prover,
        source: None,
        recipe: Box::new(|_| set.recipe()),
        scratch_bytes: if shape.cells() > 16 { bytes + 32_000_000 } else { 2 * bytes + 16_000_000 },
        build_seconds: bytes as f64 / 12e6,
        depth_cap: None,
        is_download: (shape.rows(), shape.cols()) == (4, 4) && set.tier() <= Tier::Standard,
    })
}

pub fn multi(table: MultiTable) -> Table {
    let words = table.words();
    Table::new(TableSpec {
        name: table.name().to_owned(),
        words,
        reader: Reader::Prover,
        source: None,
        recipe: Box::new(move |_| table.recipe()),
        scratch_bytes: 16 * words as u64 + 16_000_000,
        build_seconds: words as f64 / 250e3,
        depth_cap: None,
        is_download: false,
    })
}
