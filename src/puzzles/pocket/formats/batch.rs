//! 2×2×2s among the lines of a batch.

use super::dialect::{NO_EVIDENCE, stickers_evidence};
use crate::cube::formats::read::count_stickers;
use crate::pocket::rules::stickers::COUNT;
use crate::reader::{ReadOptions, Reading, read_text};
use crate::text::tidy;

/// The columns after a cube's stickers are the user's own.
pub fn own_columns(line: &str) -> &str {
    let (first, rest) = line.split_once('\t').unwrap_or((line, ""));
    let has_goal = ["->", "=>", "→"].iter().any(|arrow| rest.trim_start().starts_with(arrow));
    if count_stickers(first) == COUNT && !has_goal { first } else { line }
}

pub fn may_be_row(line: &str) -> bool {
    matches!(stickers_in(line), 2 | 4 | 6 | 8)
}

pub fn read_net(rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)> {
    let stickers = |count: usize| rows[..count].iter().map(|row| stickers_in(row)).sum::<usize>();
    let count = (6..=rows.len()).find(|&count| stickers(count) == COUNT)?;
    let text = rows[..count].join("\n");
    // Short scrambles with no primes look much like rows, but make no cube.
    (stickers_evidence(&tidy(&text)) > NO_EVIDENCE).then(|| (count, read_text(&text, options)))
}

/// Not counting a face's label.
fn stickers_in(row: &str) -> usize {
    count_stickers(row.rsplit(':').next().unwrap_or(row))
}
