//! The tables of the cube's solvers.

use std::sync::Arc;

use super::general::{self, Course};
use super::korf::KorfTable;
use super::optimal::{self, Ball, Balls, Extent};
use super::two_phase;
use crate::cube::rules::metric::TurnMetric;
use crate::family::{Reader, Table, TableSpec};
use crate::table::Shelf;

pub const TWO_PHASE: &str = "cube-two-phase";

/// Korf's tables at this depth are the set that the page downloads.
pub const KORF_DOWNLOAD_DEPTH: u8 = 6;
/// No entry of Korf's tables is deeper.
const KORF_FULL_DEPTH: u8 = 11;
/// The rows that wait to be written, and the tables behind cosets.
const BALL_SCRATCH_BYTES: u64 = 16_000_000;

pub fn all() -> Vec<Table> {
    let korf_depths = (0..=KORF_FULL_DEPTH).flat_map(|depth| korf(Some(depth)));
    let balls = TurnMetric::ALL.into_iter().flat_map(|metric| [small_ball(metric), deep_ball(metric)]);
    [two_phase()].into_iter().chain(balls).chain(korf_depths).collect()
}

pub fn two_phase() -> Table {
    Table::new(TableSpec {
        name: TWO_PHASE.to_owned(),
        words: two_phase::SMALL_WORDS,
        reader: Reader::Improver,
        source: None,
        recipe: Box::new(|_| two_phase::small_recipe()),
        scratch_bytes: 4_000_000,
        build_seconds: 0.3,
        depth_cap: None,
        is_download: false,
    })
}

/// What the page downloads, and the prover begins with.
pub fn small_ball(metric: TurnMetric) -> Table {
    let extent = Extent::small(metric);
    Table::new(TableSpec {
        name: ball_name(extent),
        words: extent.words(),
        reader: Reader::Prover,
        source: None,
        recipe: Box::new(move |_| optimal::recipe(None, extent)),
        scratch_bytes: BALL_SCRATCH_BYTES,
        build_seconds: 0.2,
        depth_cap: Some(extent.depth),
        is_download: true,
    })
}

pub fn deep_ball(metric: TurnMetric) -> Table {
    let extent = Extent::deep(metric);
    Table::new(TableSpec {
        name: ball_name(extent),
        words: extent.words(),
        reader: Reader::Prover,
        source: Some(small_ball(metric)),
        recipe: Box::new(move |shelf| optimal::recipe(Some(balls(metric, shelf).small), extent)),
        scratch_bytes: BALL_SCRATCH_BYTES,
        build_seconds: 0.5,
        depth_cap: Some(extent.depth),
        is_download: false,
    })
}

/// The small ball, which must be on the shelf, and the deep one if it is.
pub fn balls(metric: TurnMetric, shelf: &Shelf) -> Balls {
    let (small, deep) = (Extent::small(metric), Extent::deep(metric));
    Balls {
        small: Ball::new(small, shelf.expect(&ball_name(small))),
        deep: shelf.get(&ball_name(deep)).map(|words| Ball::new(deep, words)),
    }
}

fn ball_name(Extent { metric, depth, .. }: Extent) -> String {
    let metric = match metric {
        TurnMetric::Face => "face",
        TurnMetric::Quarter => "quarter",
        TurnMetric::Slice => "slice",
    };
    format!("cube-{metric}-{depth}")
}

/// The positions near a course's goal. It is built on the spot, so it is in no manifest.
pub fn rules_ball(course: &Arc<Course>, words: usize) -> Table {
    let (name, course) = (format!("cube-rules-{}-{words}", &course.ball_name()), course.clone());
    Table::new(TableSpec {
        name,
        words,
        reader: Reader::Prover,
        source: None,
        recipe: Box::new(move |_| general::recipe(&course, words)),
        scratch_bytes: general::SCRATCH_BYTES,
        build_seconds: general::capacity(words) / 5e7,
        depth_cap: None,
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
