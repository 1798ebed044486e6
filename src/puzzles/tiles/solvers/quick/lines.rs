//! The order in which reduction finishes a board: outer lines first, closing in on the goal's blank.
//!
//! ```text
//! a a a a a     Line a is finished, then b, and so on, each taken from the longer side of what is
//! b c c c c     left and from the end further from the goal's blank. So no line holds that blank,
//! b d e e e     two more lines always lie behind a line, and a 2×2 square remains.
//! b d f . .
//! b d f . 0
//! ```

use std::ops::Range;

use crate::tiles::{Direction, Shape};

/// An outer row or column of the unfinished rectangle.
pub struct Line {
    /// Its cells, from the end further from the goal's blank.
    pub cells: Vec<usize>,
    /// The way into the rest of the rectangle.
    pub inward: Direction,
}

/// Lists the lines. `rows_first` says which to take when the rectangle is square.
pub fn lines(shape: Shape, goal_blank: usize, rows_first: bool) -> Vec<Line> {
    let (blank_row, blank_col) = shape.place(goal_blank);
    let (mut rows, mut cols) = (0..shape.rows(), 0..shape.cols());
    let mut lines = Vec::new();
    while rows.len() > 2 || cols.len() > 2 {
        lines.push(if rows.len() + usize::from(rows_first) > cols.len() {
            let (row, inward) = take_far_end(&mut rows, blank_row, Direction::Down);
            let cells = from_far_end(&cols, blank_col).map(|col| row * shape.cols() + col).collect();
            Line { cells, inward }
        } else {
            let (col, inward) = take_far_end(&mut cols, blank_col, Direction::Right);
            let cells = from_far_end(&rows, blank_row).map(|row| row * shape.cols() + col).collect();
            Line { cells, inward }
        });
    }
    lines
}

fn start_is_far(span: &Range<usize>, blank: usize) -> bool {
    blank - span.start >= span.end - 1 - blank
}

fn take_far_end(span: &mut Range<usize>, blank: usize, forward: Direction) -> (usize, Direction) {
    if start_is_far(span, blank) {
        span.start += 1;
        (span.start - 1, forward)
    } else {
        span.end -= 1;
        (span.end, forward.opposite())
    }
}

fn from_far_end(span: &Range<usize>, blank: usize) -> impl Iterator<Item = usize> {
    let forward = start_is_far(span, blank);
    span.clone().map(move |at| if forward { at } else { span.start + span.end - 1 - at })
}
