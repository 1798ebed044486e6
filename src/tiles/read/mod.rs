//! Reads a board, and perhaps its goal, from tidied text in any form.
//!
//! A board has each tile once, which a wrong reading almost never gives. So wherever a line might be a title,
//! a size or a row, each way is tried, and the one that gives a real board is taken.

mod cells;
mod grid;
mod size_line;
mod titles;
mod values;

use cells::{Block, Row};
pub(crate) use grid::Grid;
use size_line::SizeLine;
use titles::{Line, is_heading, is_prose, is_title};
use values::number;

use super::Shape;
use crate::text::outline::split_label;
use crate::text::{Found, Outcome, SIDE_BY_SIDE, TextError, Unread, skipping};

/// Room for two of the largest boards and pages of titles. It bounds the cost of trying each way.
const MOST_WORDS: usize = 5000;

/// `size` shapes a flat list, and nothing else.
pub(crate) fn read(text: &str, size: Option<Shape>) -> Outcome<Grid> {
    let reader = Reader { text, size };
    if cells::words(text).nth(MOST_WORDS).is_some() {
        return Err(TextError::new(
            "This is far more than one board and its goal. The limit is 16×16 tiles.",
        )
        .into());
    }
    let mut lines: Vec<&str> = text.lines().collect();
    lines.dedup_by(|line, above| cells::is_padding(line) && cells::is_padding(above));
    let lines: Vec<Line> = lines.into_iter().map(|line| (line, split_label(line).1)).collect();
    let without = |is_title: &dyn Fn(&[Line], usize) -> bool| {
        let (mut kept, mut titles) = (Vec::new(), Vec::new());
        for (index, &(line, rest)) in lines.iter().enumerate() {
            let is_title = !rest.trim().is_empty() && is_title(&lines, index);
            titles.extend(is_title.then_some(line));
            kept.push(if is_title { "" } else { rest });
        }
        skipping(reader.with_size_line(&cells::blocks(&kept)), &titles)
    };
    let whole = without(&|_, _| false);
    if is_real(&whole) {
        return whole;
    }
    let without_titles = without(&is_title);
    let others =
        [without(&is_heading), without(&|lines, index| is_heading(lines, index) || is_title(lines, index))];
    let has_numbers = lines
        .iter()
        .any(|(_, rest)| !is_prose(rest) && cells::words(rest).any(|word| number(word).is_some()));
    match others.into_iter().find(is_real) {
        Some(real) if !is_real(&without_titles) => real,
        _ if has_numbers || is_real(&without_titles) => without_titles,
        _ => whole,
    }
}

fn is_real(outcome: &Outcome<Grid>) -> bool {
    match outcome {
        Ok(found) => found.start.is_board(),
        Err(unread) => matches!(unread, Unread::Ambiguous { .. }),
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    size: Option<Shape>,
}

impl Reader<'_> {
    fn with_size_line(self, blocks: &[Block]) -> Outcome<Grid> {
        let Some(first) = blocks.first() else {
            return Err(
                TextError::new("There is no board here. Give its rows, such as 2 8 3/1 0 4/7 6 5.").into()
            );
        };
        let plain = self.boards(blocks);
        let head: Block = blocks.iter().flatten().take(2).cloned().collect();
        let lines = size_line::readings(&head);
        if is_real(&plain) || lines.is_empty() || head.len() < 2 {
            return plain;
        }
        let mut sized: Vec<Outcome<Grid>> =
            lines.into_iter().map(|line| self.after_size_line(line, blocks)).collect();
        let width = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
        match sized.iter().position(is_real) {
            Some(real) => sized.swap_remove(real),
            None if first.len() > 1 && width(&head[0]) == width(&head[1]) => plain,
            None => sized.swap_remove(sized.iter().position(Result::is_ok).unwrap_or(0)),
        }
    }

    fn after_size_line(self, line: SizeLine, blocks: &[Block]) -> Outcome<Grid> {
        let mut rest = blocks.to_vec();
        for _ in 0..line.rows_used {
            rest[0].remove(0);
            rest.retain(|block| !block.is_empty());
        }
        let mut found = Reader { size: Some(line.shape), ..self }.boards(&rest)?;
        if found.start.shape != line.shape {
            let message =
                format!("The size line says {}, but the board is {}.", line.shape, found.start.shape);
            return Err(TextError::at(blocks[0][0][0], message).into());
        }
        found.goal = found.goal.or(line.goal);
        found.read_as += ", after a size line";
        found.remarks.extend(line.remark);
        Ok(found)
    }

    /// One board, or a start and its goal.
    fn boards(self, blocks: &[Block]) -> Outcome<Grid> {
        if let [first, second] = blocks
            && (first.len() > 1 || is_real(&self.one(first)))
        {
            // A stray blank line may also split one board.
            let joined = self.one(&blocks.concat());
            return if is_real(&joined) { joined } else { self.start_and_goal(first, second) };
        }
        let rows = blocks.concat();
        let whole = self.one(&rows);
        if is_real(&whole) {
            return whole;
        }
        let is_list =
            |boards: &[Block]| boards.len() > 2 && boards[..3].iter().all(|board| is_real(&self.one(board)));
        let one_a_line: Vec<Block> = rows.iter().map(|row| vec![row.clone()]).collect();
        if let Some(list) = [blocks, &one_a_line].into_iter().find(|boards| is_list(boards)) {
            let message = format!("There are {} boards here. Give one, or a start and a goal.", list.len());
            return Err(TextError::new(message).into());
        }
        self.halves(&rows).unwrap_or(whole)
    }

    fn one(self, block: &[Row]) -> Outcome<Grid> {
        grid::read(block, self.size, self.text)
    }

    fn start_and_goal(self, first: &[Row], second: &[Row]) -> Outcome<Grid> {
        let start = self.one(first)?;

        let goal = Reader { size: Some(start.start.shape), ..self }.goal(second)?;
        if goal.shape != start.start.shape {
            let message = format!("The start is {}, but the goal is {}.", start.start.shape, goal.shape);
            return Err(TextError::at(second[0][0], message).into());
        }
        Ok(Found { goal: Some(goal), read_as: start.read_as + ", then its goal", ..start })
    }

    /// A second board, which may repeat the size line.
    fn goal(self, block: &[Row]) -> Result<Grid, Unread<Grid>> {
        let is_size_line = block.len() > 2
            && block[0].len() < block[1].len()
            && size_line::readings(block).iter().any(|line| Some(line.shape) == self.size);
        Ok(self.one(&block[usize::from(is_size_line)..])?.start)
    }

    /// Two boards with no blank line between them: one above the other, or side by side.
    fn halves(self, rows: &[Row]) -> Option<Outcome<Grid>> {
        let (top, bottom) = rows.split_at(rows.len() / 2);
        let is_real_goal =
            || self.goal(bottom).is_ok_and(|goal| goal.is_board() && goal.shape.rows() == top.len());
        if !top.is_empty()
            && is_real(&self.one(top))
            && (is_real_goal() || (top.len() == bottom.len() && is_real(&self.one(bottom))))
        {
            return Some(self.start_and_goal(top, bottom));
        }
        let [left, right] = [0, 1].map(|side| {
            let half = |row: &Row<'_>| row.len() / 2;
            let halves: Block =
                rows.iter().map(|row| row[side * (row.len() - half(row))..][..half(row)].to_vec()).collect();
            self.one(&halves).ok().filter(|found| found.start.is_board())
        });
        let (left, right) = (left?, right?);
        let is_even = rows.iter().all(|row| row.len() % 2 == 0 || row[row.len() / 2].is_empty());
        let boards = [left.start, right.start];
        is_even.then(|| {
            Err(Unread::pair("There are two boards side by side.", SIDE_BY_SIDE, boards, &left.read_as))
        })
    }
}
