//! Cubes among the lines of a batch.

use super::read::{count_stickers, has_repeats};
use crate::reader::{ReadOptions, Reading, read};

/// The columns after a cube's stickers are the user's own.
pub fn own_columns(line: &str) -> &str {
    let columns = line
        .split_once('\t')
        .filter(|(_, rest)| !["->", "=>", "→"].iter().any(|arrow| rest.trim_start().starts_with(arrow)));
    columns.map(|(first, _)| first).filter(|first| count_stickers(first) == 54).unwrap_or(line)
}

pub fn may_be_row(line: &str) -> bool {
    matches!(stickers_in(line), 3 | 9 | 12)
}

pub fn read_net(rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)> {
    let stickers = |rows: &[&str]| rows.iter().map(|row| stickers_in(row)).sum::<usize>();
    let first_cube = |rows: &[&str]| {
        let count = (1..rows.len()).find(|&count| stickers(&rows[..count]) >= 54).unwrap_or(rows.len());
        (count >= 6 && stickers(&rows[..count]) >= 36)
            .then(|| (count, read(rows[..count].join("\n"), options)))
    };
    let (count, reading) = first_cube(rows)?;
    // Short scrambles with no primes look much like rows, but never turn a face twice running.
    let scrambles = rows.iter().take_while(|row| !has_repeats(row)).count();
    let is_above_net = || {
        (1..=scrambles)
            .any(|skip| first_cube(&rows[skip..]).is_some_and(|(_, below)| below.has_real_pieces()))
    };
    let is_faulty_net =
        || rows[..count].iter().filter(|row| has_repeats(row)).count() >= 2 && !is_above_net();
    (reading.has_real_pieces() || is_faulty_net()).then_some((count, reading))
}

/// Not counting a face's label.
fn stickers_in(row: &str) -> usize {
    count_stickers(row.rsplit(':').next().unwrap_or(row))
}
