//! A batch has one puzzle a line. These are the lines that are something else.

use super::{Draft, FaultStatus, Kind, ReadOptions, Reading, read};
use crate::cube::read::{count_stickers, has_repeats};
use crate::text::{Source, tidy};
use crate::tiles::Shape;

/// The most lines that one position is spread over.
pub const MOST_ROWS: usize = 24;

/// `None` for a blank line, a comment, or a spreadsheet's empty row.
pub fn read_line(line: &str, options: &ReadOptions) -> Option<Reading> {
    // The columns after a cube's stickers are the user's own.
    let columns = line
        .split_once('\t')
        .filter(|(_, rest)| !["->", "=>", "→"].iter().any(|arrow| rest.trim_start().starts_with(arrow)));
    let stickers = columns
        .map(|(first, _)| first)
        .filter(|first| options.kind == Some(Kind::Cube) && count_stickers(first) == 54);
    let reading = read(stickers.unwrap_or(line), options);
    let is_empty = || {
        let text = Source::of(&tidy(line)).text;
        text.trim().trim_start_matches("sep=").chars().all(|c| " \t,;\"".contains(c))
    };
    // `# 1 2/3 4 5` is a board.
    Some(reading).filter(|reading| reading.draft.is_some() || !is_empty())
}

/// Whether a line could be one row of a net or of a board.
pub fn may_be_row(line: &str, options: &ReadOptions) -> bool {
    match options.kind {
        Some(Kind::Cube) => matches!(count_stickers(line.rsplit(':').next().unwrap_or(line)), 3 | 9 | 12),
        _ => {
            let is_board = |draft| matches!(draft, Draft::Tiles { start, .. } if start.len() > 4 && start.iter().all(|&tile| (tile as usize) < start.len()));
            (1..=Shape::MAX_SIDE).contains(&numbers(line)) && !read(line, options).draft.is_some_and(is_board)
        }
    }
}

/// The one position that the first of these rows make together, and how many it takes.
pub fn read_rows(rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)> {
    let joined = |count: usize| (count, read(rows[..count].join("\n"), options));
    if options.kind == Some(Kind::Cube) {
        let stickers = |count: usize| {
            rows[..count]
                .iter()
                .map(|row| count_stickers(row.rsplit(':').next().unwrap_or(row)))
                .sum::<usize>()
        };
        let count = (1..rows.len()).find(|&count| stickers(count) >= 54).unwrap_or(rows.len());
        // Short scrambles with no primes look much like rows, but never turn a face twice running.
        let is_net =
            stickers(count) >= 36 && rows[..count].iter().filter(|row| has_repeats(row)).count() >= 2;
        return (count >= 6).then(|| joined(count)).filter(|(_, reading)| is_net || is_real(reading));
    }
    let is_one_board = |(count, reading): &(usize, Reading)| match &reading.draft {
        Some(Draft::Tiles { rows: height, start, .. }) => {
            let is_faulty_square = *height == *count
                && *height > 2
                && height.pow(2) == start.len()
                && !rows[..*count].iter().all(|row| is_real(&read(row, options)));
            numbers(&rows[..*count].join("\n")) <= start.len() + 2 && (is_real(reading) || is_faulty_square)
        }
        _ => false,
    };
    (2..=rows.len()).rev().map(joined).find(is_one_board)
}

fn is_real(reading: &Reading) -> bool {
    reading.fault.as_ref().is_none_or(|fault| fault.status == FaultStatus::Unsolvable)
}

fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count()
}
