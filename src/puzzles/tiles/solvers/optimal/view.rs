//! Fits any goal to the tables, whose own goal has the blank in the top left corner.
//!
//! A *view* mirrors or transposes the board to bring a corner there, and renames each tile by its home. If
//! the goal's blank is in no corner, the view aims at the goal with the blank slid to one; the real goal is
//! at most that *detour* nearer. A square board has two views of each corner, mirrored in the diagonal.

use std::sync::Arc;

use super::layout::{MAX_CELLS, border};
use super::pattern::Group;
use super::sets::{MAX_GROUPS, PatternSet};
use crate::table::Words;
use crate::tiles::{Board, Direction};

#[derive(Default)]
pub struct View {
    /// The tables' cell for each of the board's cells.
    cell: [u8; MAX_CELLS],
    /// The tables' border that the blank has just crossed, by its cell and the direction it took.
    pub border_behind: [[u8; 4]; MAX_CELLS],
    /// Which pattern each tile belongs to.
    pub pattern_of: [u8; MAX_CELLS],
    /// Each tile's home, among the tables' cells.
    home: [u8; MAX_CELLS],
    pub detour: u32,
}

impl View {
    /// The views of the corners nearest to the goal's blank, by every shortest route.
    fn all(goal: &Board, set: &PatternSet) -> Vec<View> {
        let (shape, upright) = (goal.shape(), set.shape());
        let mut views = Vec::new();
        for transpose in [false, true] {
            let turned = |(row, col)| if transpose { (col, row) } else { (row, col) };
            if turned((shape.rows(), shape.cols())) != (upright.rows(), upright.cols()) {
                continue;
            }
            for corner in [0, shape.cols() - 1, shape.cells() - shape.cols(), shape.cells() - 1] {
                let mut cell = [0; MAX_CELLS];
                for (real, image) in cell.iter_mut().enumerate().take(shape.cells()) {
                    let (place, origin) = (shape.place(real), shape.place(corner));
                    let (row, col) = turned((place.0.abs_diff(origin.0), place.1.abs_diff(origin.1)));
                    *image = (row * upright.cols() + col) as u8;
                }
                let detour = shape.distance(goal.blank(), corner) as u32;
                if detour as usize <= nearest_corner(goal) {
                    views.extend(slid_to(corner, goal).iter().map(|aim| View::new(aim, set, cell, detour)));
                }
            }
        }
        assert!(!views.is_empty(), "{} does not serve a {shape} board", set.name());
        views
    }

    /// The views with `start`'s groups, from the highest bound down: those are likely to prune the most.
    pub fn best(
        start: &Board,
        goal: &Board,
        set: &PatternSet,
        table: &[u64],
    ) -> impl Iterator<Item = (View, [Group; MAX_GROUPS])> + use<> {
        let mut rest: Vec<_> =
            View::all(goal, set).into_iter().map(|view| (view.groups(start, set, table), view)).collect();
        std::iter::from_fn(move || {
            let best = (0..rest.len()).min_by_key(|&index| -rest[index].1.bound(&rest[index].0))?;
            let (groups, view) = rest.remove(best);
            Some((view, groups))
        })
    }

    fn new(aim: &Board, set: &PatternSet, cell: [u8; MAX_CELLS], detour: u32) -> View {
        let upright = set.shape();
        let mut view = View { cell, detour, ..View::default() };
        for (real, (&tile, home)) in aim.tiles().iter().zip(cell).enumerate() {
            let pattern = set.patterns().iter().position(|pattern| pattern.homes >> home & 1 == 1);
            view.pattern_of[tile as usize] = pattern.unwrap_or(0) as u8;
            view.home[tile as usize] = home;
            view.border_behind[real] = Direction::ALL.map(|way| {
                let behind = aim.shape().neighbour(real, way.opposite());
                behind.map_or(0, |behind| border(upright, home as usize, cell[behind] as usize) as u8)
            });
        }
        view
    }

    /// Looks up each group of `board` from scratch.
    fn groups(&self, board: &Board, set: &PatternSet, table: &[u64]) -> [Group; MAX_GROUPS] {
        let mut homes = [0; MAX_CELLS];
        for (&tile, cell) in board.tiles().iter().zip(self.cell) {
            homes[cell as usize] = self.home[tile as usize];
        }
        let (homes, blank) = (&homes[..board.tiles().len()], self.cell[board.blank()] as usize);
        let mut groups = [Group::default(); MAX_GROUPS];
        for (index, pattern) in set.patterns().iter().enumerate() {
            groups[index] = pattern.locate(table, homes, blank);
        }
        groups
    }

    /// No board with these groups is nearer to the goal than this.
    pub fn bound(&self, groups: &[Group; MAX_GROUPS]) -> i32 {
        groups.iter().map(|group| i32::from(group.distance)).sum::<i32>() - self.detour as i32
    }
}

/// The number of steps from the blank to the nearest corner.
fn nearest_corner(board: &Board) -> usize {
    let (shape, (row, col)) = (board.shape(), board.shape().place(board.blank()));
    row.min(shape.rows() - 1 - row) + col.min(shape.cols() - 1 - col)
}

/// The boards that the blank's shortest routes to `corner` leave.
fn slid_to(corner: usize, board: &Board) -> Vec<Board> {
    let distance = |board: &Board| board.shape().distance(board.blank(), corner);
    if distance(board) == 0 {
        return vec![board.clone()];
    }
    let mut boards = Vec::new();
    for direction in Direction::ALL {
        let mut next = board.clone();
        next.step(direction);
        if distance(&next) < distance(board) {
            boards.append(&mut slid_to(corner, &next));
        }
    }
    boards
}

/// The tables as a plain heuristic, for searches that carry nothing from one board to the next.
pub struct Estimator {
    set: &'static PatternSet,
    table: Arc<Words>,
    views: Vec<View>,
}

impl Estimator {
    pub fn new(goal: &Board, set: &'static PatternSet, table: Arc<Words>) -> Estimator {
        assert_eq!(table.len(), set.words(), "this is not the table of {}", set.name());
        Estimator { set, table, views: View::all(goal, set) }
    }

    /// A consistent lower bound on the moves from `board`, which must be able to reach the goal.
    pub fn estimate(&self, board: &Board) -> u32 {
        let bounds = self.views.iter().map(|view| view.bound(&view.groups(board, self.set, &self.table)));
        bounds.fold(0, i32::max) as u32
    }
}
