//! The tables of the cube's solvers.

use super::korf::KorfTable;
use super::optimal::{self, Layer};
use super::two_phase;
use crate::family::{Reader, Table, TableSpec};

pub const TWO_PHASE: &str = "cube-two-phase";
pub const PHASE_ONE: &str = "cube-phase-one";
pub const NEAR: &str = "cube-near";

/// Korf's tables at this depth are the set that the page downloads.
pub const KORF_DOWNLOAD_DEPTH: u8 = 6;
/// No entry of Korf's tables is deeper.
const KORF_FULL_DEPTH: u8 = 11;
const SCRATCH_BYTES: u64 = 4_000_000;

pub fn all() -> Vec<Table> {
    let korf_depths = (0..=KORF_FULL_DEPTH).flat_map(|depth| korf(Some(depth)));
    [two_phase(), phase_one(), near()]
        .into_iter()
        .chain(optimal::LAYERS.map(layer))
        .chain(korf_depths)
        .collect()
}

pub fn two_phase() -> Table {
    Table::new(TableSpec {
        name: TWO_PHASE.to_owned(),
        words: two_phase::SMALL_WORDS,
        reader: Reader::Improver,
        source: None,
        recipe: Box::new(|_| two_phase::small_recipe()),
        scratch_bytes: SCRATCH_BYTES,
        build_seconds: 0.3,
        depth_cap: None,
        is_download: false,
    })
}

pub fn phase_one() -> Table {
    Table::new(TableSpec {
        name: PHASE_ONE.to_owned(),
        words: two_phase::BIG_WORDS,
        reader: Reader::Improver,
        source: Some(two_phase()),
        recipe: Box::new(|shelf| two_phase::big_recipe(shelf.expect(TWO_PHASE))),
        scratch_bytes: SCRATCH_BYTES,
        build_seconds: 3.0,
        depth_cap: None,
        is_download: false,
    })
}

pub fn near() -> Table {
    Table::new(TableSpec {
        name: NEAR.to_owned(),
        words: optimal::NEAR_WORDS,
        reader: Reader::Prover,
        source: None,
        recipe: Box::new(|_| optimal::near_recipe()),
        scratch_bytes: SCRATCH_BYTES,
        build_seconds: 0.3,
        depth_cap: Some(7),
        is_download: true,
    })
}

pub fn layer(layer: Layer) -> Table {
    Table::new(TableSpec {
        name: format!("cube-layer{}-{}mb", layer.depth, layer.megabytes),
        words: layer.words(),
        reader: Reader::Prover,
        source: Some(near()),
        recipe: Box::new(move |shelf| optimal::layer_recipe(shelf.expect(NEAR), layer)),
        scratch_bytes: SCRATCH_BYTES,
        build_seconds: if layer.depth >= 10 { 50.0 } else { 3.0 },
        depth_cap: Some(layer.depth),
        is_download: false,
    })
}

/// Korf's three, filled to `max_depth` or else in full.
pub fn korf(max_depth: Option<u8>) -> [Table; 3] {
    let max_depth = max_depth.filter(|&depth| depth < KORF_FULL_DEPTH);
    let suffix = max_depth.map(|depth| format!("-depth-{depth}")).unwrap_or_default();
    KorfTable::ALL.map(|table| {
        Table::new(TableSpec {
            name: format!("{}{suffix}", table.name()),
            words: table.words(),
            reader: Reader::Prover,
            source: None,
            recipe: Box::new(move |_| table.recipe(max_depth)),
            scratch_bytes: 32_000_000,
            build_seconds: table.words() as f64 / 1.5e6,
            depth_cap: max_depth.map(u32::from),
            is_download: max_depth == Some(KORF_DOWNLOAD_DEPTH),
        })
    })
}
