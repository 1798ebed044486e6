//! Which classes of tiles each pattern database follows, and how it is indexed.
//!
//! A pattern without the blank counts only its own tiles' slides, so such patterns add up. One with the blank counts
//! every move, which is better where many tiles are alike or do not matter; it stands alone. Twins are followed as one
//! set of cells, so a bound holds whichever goes where.

use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_128;

use super::recipe::Layers;
use crate::family::{Reader, Table, TableSpec};
use crate::tiles::Metric;
use crate::tiles::solvers::odd::classes::{BLANK, Classes};

/// A set of cells is one word.
const MOST_CELLS: usize = u64::BITS as usize;

/// `CHOOSE[n][k]` is the number of ways to choose k of n.
static CHOOSE: [[u64; MOST_CELLS + 1]; MOST_CELLS + 1] = {
    let mut choose = [[0; MOST_CELLS + 1]; MOST_CELLS + 1];
    let mut place = 0;
    while place < (MOST_CELLS + 1).pow(2) {
        let (n, k) = (place / (MOST_CELLS + 1), place % (MOST_CELLS + 1));
        choose[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => choose[n - 1][k - 1] + choose[n - 1][k],
        };
        place += 1;
    }
    choose
};

/// A set's place among the sets of its size, in the combinatorial number system.
#[inline(always)]
pub fn rank(mut cells: u64) -> usize {
    let (mut rank, mut count) = (0, 0);
    while cells != 0 {
        count += 1;
        rank += CHOOSE[cells.trailing_zeros() as usize][count];
        cells &= cells - 1;
    }
    rank as usize
}

pub fn unrank(rank: usize, count: usize) -> u64 {
    let (mut rank, mut cells) = (rank as u64, 0);
    for count in (2..=count).rev() {
        let cell = (count..MOST_CELLS).find(|&cell| CHOOSE[cell][count] > rank).unwrap_or(MOST_CELLS) - 1;
        (rank, cells) = (rank - CHOOSE[cell][count], cells | 1 << cell);
    }
    cells | 1 << rank
}

/// One class's digit in a pattern's index, which is its rank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Digit {
    pub class: usize,
    pub stride: usize,
}

#[derive(Debug, PartialEq)]
pub struct Pattern {
    /// The most significant first. The blank, if it has it, is last.
    pub digits: Vec<Digit>,
    /// Its bytes in the table. Each is a distance + 1, or 0 for one of 255 or more.
    pub start: usize,
    pub entries: usize,
}

impl Pattern {
    pub fn has_blank(&self) -> bool {
        self.digits.last().is_some_and(|digit| digit.class == BLANK)
    }
}

/// The patterns of one table.
pub struct Patterns {
    pub board: Arc<Classes>,
    pub metric: Metric,
    pub patterns: Vec<Pattern>,
    pub words: usize,
}

impl Patterns {
    /// The best patterns of at most so many entries each.
    pub fn new(board: Arc<Classes>, metric: Metric, most_entries: u64) -> Patterns {
        let (mut patterns, mut words) = (Vec::new(), 0);
        for group in
            if board.cells() > MOST_CELLS { Vec::new() } else { groups(&board, metric, most_entries) }
        {
            let digit = |place: usize| Digit {
                class: group[place],
                stride: entries(&board, &group[place + 1..]) as usize,
            };
            let entries = entries(&board, &group) as usize;
            patterns.push(Pattern {
                digits: (0..group.len()).map(digit).collect(),
                start: 8 * words,
                entries,
            });
            words += entries.div_ceil(8);
        }
        Patterns { board, metric, patterns, words }
    }

    pub fn table(self: &Arc<Patterns>) -> Table {
        let Classes { classes, wanted, neighbours, .. } = &*self.board;
        let counts = Vec::from_iter(classes.iter().map(|class| class.count));
        let contents = format!("{:?}", (counts, wanted, neighbours, self.metric, &self.patterns));
        let patterns = self.clone();
        Table::new(TableSpec {
            name: format!("tiles-odd-{:032x}", xxh3_128(contents.as_bytes())),
            words: self.words,
            reader: Reader::Prover,
            source: None,
            recipe: Box::new(move |_| Ok(Box::new(Layers::new(patterns.clone())?))),
            scratch_bytes: 0,
            build_seconds: self.words as f64 / 2e6,
            depth_cap: None,
            is_download: false,
        })
    }
}

fn entries(board: &Classes, group: &[usize]) -> u64 {
    group.iter().map(|&class| CHOOSE[board.cells()][board.classes[class].count]).fold(1, u64::saturating_mul)
}

fn groups(board: &Classes, metric: Metric, most_entries: u64) -> Vec<Vec<usize>> {
    let tiles = Vec::from_iter(1..board.classes.len());
    let named = Vec::from_iter(tiles.iter().copied().filter(|&class| !board.classes[class].homes.is_empty()));
    // One class is wherever the others are not. Without it, a pattern is still the whole puzzle.
    let can_go = |&&class: &&usize| board.classes[class].homes.is_empty() || named.len() == tiles.len();
    let left_out = tiles.iter().filter(can_go).max_by_key(|&&class| board.classes[class].count);
    let whole = Vec::from_iter(tiles.iter().filter(|&class| Some(class) != left_out).copied().chain([BLANK]));
    if entries(board, &whole) <= most_entries {
        return vec![whole];
    }
    let mut groups = Vec::new();
    if metric == Metric::Single {
        groups.extend(neighbourhoods(board, named.clone(), most_entries));
    }
    if metric == Metric::Multi || board.classes.iter().any(|class| class.count > 1) {
        let with_blank = |group: Vec<usize>| [group, vec![BLANK]].concat();
        groups.extend(
            neighbourhoods(board, named, most_entries / board.cells() as u64).into_iter().map(with_blank),
        );
    }
    groups
}

/// Divides classes into groups whose homes lie close together, since those get in each other's way the most.
fn neighbourhoods(board: &Classes, mut left: Vec<usize>, most_entries: u64) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    loop {
        let mut group: Vec<usize> = Vec::new();
        loop {
            let fits = |&class: &usize| entries(board, &[&group[..], &[class]].concat()) <= most_entries;
            let distance =
                |class: usize, other: &usize| board.classes[*other].distances[board.classes[class].homes[0]];
            let spread =
                |&class: &usize| group.iter().map(|other| u32::from(distance(class, other))).sum::<u32>();
            let Some(class) = left.iter().copied().filter(fits).min_by_key(spread) else { break };
            left.retain(|&it| it != class);
            group.push(class);
        }
        if group.is_empty() {
            return groups;
        }
        groups.push(group);
    }
}
