//! Runs the examples in `docs/formats.md` and `docs/links.md`, and the further ones in `tests/cases/forms.md`.

use fewest::puzzle::{Draft, read_moves, write_moves};

use crate::{all_mean, draft, fault, reading};

const PAGES: &str = concat!(
    include_str!("../../docs/formats.md"),
    "\n",
    include_str!("../../docs/links.md"),
    "\n",
    include_str!("../cases/forms.md"),
);

/// The rows of every table with this header, without their backquotes.
fn rows(header: &str) -> Vec<Vec<&'static str>> {
    let tables = PAGES.split("\n\n").filter(|paragraph| paragraph.starts_with(header));
    let cells = |row: &'static str| {
        row.trim_matches('|').split('|').map(|cell| cell.trim().trim_matches('`')).collect()
    };
    let rows: Vec<_> = tables.flat_map(|table| table.lines().skip(2)).map(cells).collect();
    assert!(!rows.is_empty(), "no table starts with {header}");
    rows
}

#[test]
fn one_line_examples_mean_what_the_tables_say() {
    for row in rows("| Form | Example | Means |") {
        all_mean(row[2], &[row[1]]);
    }
}

#[test]
fn blocks_mean_what_follows_them() {
    let blocks: Vec<&str> = PAGES.split("```text\n").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks {
        let (text, after) = block.split_once("```\n\nMeans `").unwrap();
        all_mean(after.split('`').next().unwrap(), &[text]);
    }
}

#[test]
fn faults_say_what_the_tables_say() {
    for row in rows("| Example | Says |") {
        assert_eq!(fault(row[0]).message, row[1]);
    }
}

#[test]
fn second_readings_get_a_remark() {
    for row in rows("| Text | Taken as |") {
        let reading = reading(row[0]);
        assert_eq!(reading.read_as == "colour moves", row[1] == "Colour moves", "{}", row[0]);
        assert_eq!(reading.remarks.len(), 1, "{}", row[0]);
    }
}

#[test]
fn solutions_in_each_notation_solve_their_puzzles() {
    for row in rows("| Notation | Puzzle | Solution |") {
        let (notation, puzzle) = (row[0].parse().unwrap(), draft(row[1]));
        let moves = read_moves(&puzzle, row[2], notation).unwrap();
        match puzzle.after(&moves).unwrap() {
            Draft::Cube { start, goal } => assert_eq!(start, goal),
            Draft::Tiles { start, goal, .. } => assert_eq!(start, goal),
            other => unreachable!("no test covers {other}"),
        }
        assert_eq!(write_moves(&puzzle, &moves, notation).unwrap(), row[2]);
    }
}
