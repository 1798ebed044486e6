//! Cubes among the lines of a batch.

use super::read::{count_stickers, count_with_dashes, has_repeats};
use crate::reader::{ReadOptions, Reading, read_text};

type Count = fn(&str) -> usize;

/// Dashes are stickers only where there is no cube without them.
const COUNTS: [Count; 2] = [count_stickers, count_with_dashes];

/// The columns after a cube's stickers are the user's own.
pub fn own_columns(line: &str) -> &str {
    let columns = line
        .split_once('\t')
        .filter(|(_, rest)| !["->", "=>", "→"].iter().any(|arrow| rest.trim_start().starts_with(arrow)));
    columns
        .map(|(first, _)| first)
        .filter(|first| COUNTS.iter().any(|count| count(first) == 54))
        .unwrap_or(line)
}

pub fn may_be_row(line: &str) -> bool {
    COUNTS.iter().any(|&count| matches!(stickers_in(line, count), 3 | 9 | 12))
}

pub fn read_net(rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)> {
    let [plain, dashed] = COUNTS.map(|count| move || net(rows, options, count));
    let is_real = |(_, reading): &(usize, Reading)| reading.has_real_pieces();
    let plain = plain();
    if plain.as_ref().is_some_and(is_real) || !rows.iter().any(|row| row.contains('-')) {
        return plain;
    }
    dashed().filter(|net| is_real(net) || plain.is_none()).or(plain)
}

fn net(rows: &[&str], options: &ReadOptions, count: Count) -> Option<(usize, Reading)> {
    let stickers = |rows: &[&str]| rows.iter().map(|row| stickers_in(row, count)).sum::<usize>();
    let first_cube = |rows: &[&str]| {
        let count = (1..rows.len()).find(|&count| stickers(&rows[..count]) >= 54).unwrap_or(rows.len());
        (count >= 6 && stickers(&rows[..count]) >= 36)
            .then(|| (count, read_text(&rows[..count].join("\n"), options)))
    };
    let (count, reading) = first_cube(rows)?;
    // Short scrambles with no primes look much like rows, but never turn a face twice running.
    let scrambles = rows.iter().take_while(|row| !has_repeats(row)).count();
    let is_above_net = || {
        (1..=scrambles)
            .any(|skip| first_cube(&rows[skip..]).is_some_and(|(_, below)| below.has_real_pieces()))
    };
    let is_faulty_net = || {
        rows[..count].iter().filter(|row| has_repeats(row) || row.contains("--")).count() >= 2
            && !is_above_net()
    };
    (reading.has_real_pieces() || is_faulty_net()).then_some((count, reading))
}

/// Not counting a face's label.
fn stickers_in(row: &str, count: Count) -> usize {
    count(row.rsplit(':').next().unwrap_or(row))
}
