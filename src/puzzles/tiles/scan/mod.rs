//! From a picture of a board to its start and its goal.
//!
//! The [`grid`] gives the cells. Printed [`numbers`] settle a board. Otherwise each tile's [face](faces) is compared with
//! the [`finished`] picture or with the others' [`edges`], and a [`verdict`] is reached on that evidence.

#[cfg(test)]
mod drawn;
mod edges;
mod faces;
mod finished;
pub(crate) mod grid;
mod layout;
mod light;
mod numbered;
mod numbers;
mod patch;
mod rivals;
mod say;
#[cfg(test)]
mod tests;
mod twins;
mod verdict;

use serde::{Deserialize, Serialize};

use super::Shape;
use super::rules::check;
use crate::family::{Fault, Side};
use crate::picture::{Picture, Quad};
use grid::Grid;
use verdict::{Blank, Verdict};

/// How many cells are tried as the blank, and how far behind the likeliest one may be, as a logarithm of odds.
const MOST_BLANKS: usize = 3;
const BLANK_REACH: f32 = 6.0;

/// What the user has said about the pictures. The scan finds whatever is left out.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub struct Hints {
    /// Rows and columns.
    pub size: Option<(usize, usize)>,
    /// The corners of the tiles, without the frame.
    pub outline: Option<Quad>,
    /// The empty cell of the start.
    pub blank: Option<usize>,
    /// The same corners in the finished picture.
    pub finished_outline: Option<Quad>,
}

/// A board as a picture shows it. 0 is the blank, and tiles that look alike share a number.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardScan {
    pub outline: Quad,
    /// Where the board is in the finished picture, if there is one.
    pub finished_outline: Option<Quad>,
    pub rows: usize,
    pub cols: usize,
    pub start: Vec<u8>,
    pub goal: Vec<u8>,
    /// The cells of the start whose tiles may belong elsewhere, or be other tiles.
    pub doubtful: Vec<usize>,
    pub basis: Basis,
}

/// What told the tiles' places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// The numbers printed on them.
    Numbers,
    /// The finished picture.
    Finished,
    /// How their edges fit each other.
    Edges,
}

/// A fault on the goal's side is in the finished picture. A board that cannot be solved is no fault here.
pub fn scan(picture: &Picture, finished: Option<&Picture>, hints: &Hints) -> Result<BoardScan, Fault> {
    let grid = locate(picture, hints.outline, hints.size)?;
    let shape = check::shape(grid.rows, grid.cols)?;
    let numbered = numbered::read(picture, grid, finished, hints);
    if let Some(board) = numbered.as_ref().filter(|board| board.doubtful.is_empty()) {
        return Ok(board.clone());
    }
    // Numbers that are in doubt may be part of a picture, or printed over one.
    match (by_picture(picture, grid, shape, finished, hints), numbered) {
        (Ok(board), _) if board.doubtful.is_empty() => Ok(board),
        (_, Some(numbered)) => Ok(numbered),
        (other, None) => other,
    }
}

fn locate(picture: &Picture, outline: Option<Quad>, size: Option<(usize, usize)>) -> Result<Grid, Fault> {
    size.map(|(rows, cols)| check::shape(rows, cols)).transpose()?;
    let Some(outline) = outline else {
        return grid::find(picture, size).ok_or_else(|| Fault::invalid(say::no_board()));
    };
    if !outline.is_convex() {
        return Err(Fault::invalid(say::crossed_corners()));
    }
    let size = size.or_else(|| grid::within(picture, outline));
    let (rows, cols) = size.ok_or_else(|| Fault::invalid(say::no_size()))?;
    Ok(Grid { outline, rows, cols })
}

fn by_picture(
    picture: &Picture,
    grid: Grid,
    shape: Shape,
    finished: Option<&Picture>,
    hints: &Hints,
) -> Result<BoardScan, Fault> {
    // Corners that were placed by hand stay where they are, but are too rough to cut by.
    let outline = grid.outline;
    let grid = if hints.outline.is_some() { grid::snapped(picture, grid) } else { grid };
    let faces = faces::cut(picture, &grid);
    let blanks = match hints.blank.filter(|&cell| cell < shape.cells()) {
        Some(cell) => vec![(cell, 0.0)],
        None => likely_blanks(picture, grid),
    };
    let board = |Verdict { start, goal, mut doubtful, .. }, finished_outline, basis| {
        if hints.blank != Some(start.blank)
            && faces.shows_picture(start.blank)
            && !doubtful.contains(&start.blank)
        {
            doubtful.push(start.blank);
            doubtful.sort_unstable();
        }
        let [start, goal] = start.numbered(&goal);
        let Grid { rows, cols, .. } = grid;
        BoardScan { outline, finished_outline, rows, cols, start, goal, doubtful, basis }
    };
    let Some(finished) = finished else {
        return Ok(board(edges::assemble(shape, &faces, &blanks), None, Basis::Edges));
    };
    let refusal = |cause| Fault { side: Side::Goal, ..Fault::invalid(cause) };
    if hints.finished_outline.is_some_and(|outline| !outline.is_convex()) {
        return Err(refusal(say::crossed_corners()));
    }
    let matched = finished::matched(grid, &faces, &blanks, finished, hints.finished_outline);
    let matched = matched.ok_or_else(|| refusal(say::other_picture()))?;
    Ok(board(matched.verdict, Some(matched.outline), Basis::Finished))
}

fn likely_blanks(picture: &Picture, grid: Grid) -> Vec<Blank> {
    let likelihoods = grid::blank_likelihoods(&grid.tiles(picture, faces::SIDE));
    let mut blanks: Vec<Blank> = likelihoods.into_iter().map(f32::ln).enumerate().collect();
    blanks.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = blanks[0].1;
    blanks.retain(|&(_, odds)| odds >= best - BLANK_REACH);
    blanks.truncate(MOST_BLANKS);
    blanks
}
