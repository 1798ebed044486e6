//! Which readings of a slipped text are right, which are tolerable and which are wrong.

use fewest::cube::{Stickers, Turn};
use fewest::puzzle::{Draft, Reading};

use super::forms::{Sample, Tokens};
use super::marks::{GOAL_SIGN, plain, rows};
use super::odd_boards::in_bytes;

/// What a slip does to a text's meaning. A number is the least percentage of such texts that must be
/// understood, so that a reader cannot pass by refusing them all.
#[derive(Clone, Copy)]
pub enum Effect {
    /// The text must give the puzzle.
    Nothing,
    /// It should give the puzzle, and may be refused.
    Harmless(usize),
    /// It may give the puzzle, or the one that the text now cleanly shows, or be refused.
    Damaging,
    /// It should give a question that offers both puzzles, and may be refused.
    Several(usize),
}

impl Effect {
    pub fn floor(self) -> usize {
        match self {
            Effect::Harmless(floor) | Effect::Several(floor) => floor,
            Effect::Nothing | Effect::Damaging => 0,
        }
    }
}

#[derive(PartialEq)]
pub enum Verdict {
    Understood,
    Refused,
    Wrong(String),
}

pub fn judge(reading: &Reading, effect: Effect, marked: &str, first: &Sample, second: &Sample) -> Verdict {
    if let Some(fault) = &reading.fault {
        let offers = |sample: &Sample| fault.choices.iter().any(|choice| choice.draft == sample.means);
        return match effect {
            Effect::Nothing => Verdict::Wrong(format!("refused: {fault}")),
            Effect::Several(_) if offers(first) && offers(second) => Verdict::Understood,
            Effect::Several(_) if !fault.choices.is_empty() => {
                Verdict::Wrong(format!("the choices lack a puzzle: {fault}"))
            }
            _ => Verdict::Refused,
        };
    }
    let draft = reading.draft.as_ref().expect("a reading has a fault or a draft");
    let is_right = match effect {
        Effect::Nothing | Effect::Harmless(_) => *draft == first.means,
        Effect::Damaging => *draft == first.means || still_shows(marked, first, draft),
        Effect::Several(_) => false,
    };
    if !is_right {
        Verdict::Wrong(format!("read {draft} ({})", reading.read_as))
    } else if !has_usual_goal(draft) && !reading.read_as.contains("goal") {
        Verdict::Wrong(format!("the goal is not named in “{}”", reading.read_as))
    } else {
        Verdict::Understood
    }
}

fn has_usual_goal(draft: &Draft) -> bool {
    match draft {
        Draft::Cube { goal, .. } => *goal == Stickers::SOLVED,
        Draft::PartialCube { .. } | Draft::OddTiles { .. } => false,
        Draft::Tiles { goal, .. } => goal.iter().copied().eq((1..goal.len() as u8).chain([0])),
        other => unreachable!("no test covers {other}"),
    }
}

/// Whether what is left of `sample` in `marked` is a clean text of `draft`.
fn still_shows(marked: &str, sample: &Sample, draft: &Draft) -> bool {
    let (start_rows, goal_rows) = (rows(marked, "start"), rows(marked, "goal"));
    // A goal's label with nothing after it shows that something is lost.
    let is_alone = !marked.contains(GOAL_SIGN) && has_usual_goal(draft);
    let lost_its_goal = is_alone && goal_rows.is_empty();
    // Any moves are a scramble, but only all of the stickers are a cube.
    let shows = |rows: &[Vec<u8>], cube: &Stickers| {
        let turns: Vec<Turn> = rows.concat().into_iter().map(|turn| Turn::ALL[turn as usize]).collect();
        sample.tokens == Tokens::Turns && !turns.is_empty() && Stickers::SOLVED.after(&turns) == *cube
    };
    match (&in_bytes(draft), &in_bytes(&sample.means)) {
        (Draft::Cube { start, goal }, Draft::Cube { start: meant_start, goal: meant_goal }) => {
            (start == meant_start || shows(&start_rows, start))
                && (goal == meant_goal || lost_its_goal || shows(&goal_rows, goal))
        }
        (Draft::Cube { start, .. }, Draft::PartialCube { start: meant, .. }) => {
            start == meant && lost_its_goal
        }
        (Draft::PartialCube { start, goal }, Draft::PartialCube { goal: meant_goal, .. }) => {
            shows(&start_rows, start) && goal == meant_goal
        }
        (Draft::Tiles { cols, start, goal, .. }, Draft::Tiles { goal: meant_goal, .. }) => {
            let shows = |rows: &[Vec<u8>], tiles: &[u8]| {
                shows_board(rows, *cols, tiles)
                    || (is_aligned(&plain(marked)) && shows_board(&with_gaps(rows, *cols), *cols, tiles))
            };
            let has_its_goal = goal == meant_goal || lost_its_goal || shows(&goal_rows, goal);
            (shows(&start_rows, start) && has_its_goal)
                // Of two bare boards, the first is lost.
                || (is_alone && start_rows.is_empty() && shows(&goal_rows, start))
                // A size or a list's number may happen to stand in for what is lost.
                || (is_alone && shows(&numbers_by_line(&plain(marked)), start))
        }
        _ => false,
    }
}

/// Whether `rows` are exactly `tiles`: as a list that fills a square, or as rows, of which the last may lack a
/// final blank. The blank may be the highest number. A 0 is never a tile beside a mere hole.
fn shows_board(rows: &[Vec<u8>], cols: usize, tiles: &[u8]) -> bool {
    let (mut cells, highest) = (rows.concat(), tiles.len() as u8);
    let has_shape = match rows {
        [] => false,
        [list] => list.len() == cols * cols,
        [full @ .., last] => {
            cells.extend((last.len() + 1 == cols).then_some(0));
            full.iter().all(|row| row.len() == cols)
        }
    };
    has_shape
        && (cells == tiles
            || cells.iter().map(|&cell| if cell == highest { 0 } else { cell }).eq(tiles.iter().copied()))
}

/// Whether rows of numbers keep to columns, so that a short one shows a gap at its end.
fn is_aligned(text: &str) -> bool {
    let ends = |line: &str| -> Vec<usize> {
        (1..=line.len())
            .filter(|&end| line[..end].ends_with(|c| c != ' ') && !line[end..].starts_with(|c| c != ' '))
            .collect()
    };
    let rows: Vec<Vec<usize>> =
        text.lines().filter(|line| line.bytes().all(|c| c == b' ' || c.is_ascii_digit())).map(ends).collect();
    let widest = rows.iter().max_by_key(|row| row.len());
    widest.is_some_and(|widest| {
        rows.iter().filter(|row| row.len() + 1 >= widest.len()).all(|row| widest.starts_with(row))
    })
}

fn with_gaps(rows: &[Vec<u8>], cols: usize) -> Vec<Vec<u8>> {
    rows.iter().map(|row| row.iter().copied().chain((row.len() + 1 == cols).then_some(0)).collect()).collect()
}

fn numbers_by_line(text: &str) -> Vec<Vec<u8>> {
    let numbers =
        |line: &str| line.split([' ', '\t', ',', ';']).filter_map(|word| word.parse().ok()).collect();
    text.lines().map(numbers).filter(|row: &Vec<u8>| !row.is_empty()).collect()
}
