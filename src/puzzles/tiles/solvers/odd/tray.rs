//! An ordinary board inside an odd one.
//!
//! A parking cell is a dead end: a blank that goes in can only come straight out, which changes nothing. So a shortest
//! solution leads the blank out into the rectangle, solves that, and parks the blank.

use super::targets::Targets;
use crate::tiles::rules::floor::walk;
use crate::tiles::{Board, Cell, Direction, Metric, OddBoard, Shape};

#[derive(Clone)]
pub struct Tray {
    pub start: Board,
    pub goal: Board,
    /// Whether the rectangle has no twins, so that its solutions are all that there are.
    pub is_exact: bool,
    before: Vec<Direction>,
    after: Vec<Direction>,
}

impl Tray {
    /// `None` unless every cell matters, and the only room is a rectangle that is not yet solved.
    pub fn new(start: &OddBoard, goal: &OddBoard) -> Option<Tray> {
        let (floor, whole) = (start.floor(), start.shape());
        let [room] = &floor.rooms(goal.blank().filter(|_| !goal.cells().contains(&Cell::Any))?)[..] else {
            return None;
        };
        let mut cells = [&room.cells[..], &[room.door]].concat();
        cells.sort_unstable();
        let ((top, left), (bottom, right)) = (whole.place(cells[0]), whole.place(cells[cells.len() - 1]));
        let shape = Shape::new(bottom - top + 1, right.checked_sub(left)? + 1).ok()?;
        let is_inside = |&cell: &usize| (left..=right).contains(&whole.place(cell).1);
        if shape.cells() != cells.len() || !cells.iter().all(is_inside) {
            return None;
        }

        let Targets { home, mut way_home, mut targets, .. } = Targets::new(start, goal);
        let way_in = floor.path(way_home[0], &|cell| cells.contains(&cell), &|_| true)?;
        way_home.reverse();
        walk(&mut targets, &way_home);
        walk(&mut targets, &way_in);
        // Tiles are numbered by their targets. The blank's is the only one outside the room.
        let number =
            |target| room.cells.iter().position(|&cell| Some(cell) == target).map_or(0, |it| it as u8 + 1);
        let board = |target: &dyn Fn(usize) -> Option<usize>| {
            Board::new(shape, cells.iter().map(|&cell| number(target(cell))).collect())
                .expect("each tile has a target")
        };
        let (mut inner_start, inner_goal) = (board(&|cell| targets[cell]), board(&Some));

        let pairs = room.cells.iter().flat_map(|&a| room.cells.iter().map(move |&b| [a, b]));
        let twins = Vec::from_iter(pairs.filter(|&[a, b]| a < b && goal.cells()[a] == goal.cells()[b]));
        if !inner_start.can_reach(&inner_goal) {
            let places = inner_start.cells();
            let detour = |&&[a, b]: &&[usize; 2]| {
                let distance =
                    |tile, to| whole.distance(cells[places[usize::from(number(Some(tile)))]], to) as isize;
                (distance(a, b) + distance(b, a) - distance(a, a) - distance(b, b), whole.distance(a, b))
            };
            let [a, b] = twins.iter().min_by_key(detour)?.map(|target| number(Some(target)));
            inner_start = inner_start.with_swapped(a, b);
        }
        let (before, after) = (floor.ways(&way_in), floor.ways(&floor.path_between(room.door, home)?));
        let tray = Tray { start: inner_start, goal: inner_goal, is_exact: twins.is_empty(), before, after };
        (tray.start != tray.goal).then_some(tray)
    }

    /// The whole board's solution, given the rectangle's.
    pub fn whole(&self, steps: &[Direction]) -> Vec<Direction> {
        [&self.before, steps, &self.after].concat()
    }

    /// The least and the most that a solution gains by that. A multi-tile move may go straight on into a dead end.
    pub fn added_moves(&self, metric: Metric) -> (u32, u32) {
        let ends = [&self.before, &self.after].map(|steps| metric.length(steps));
        let shared = u32::from(metric == Metric::Multi);
        (ends.iter().map(|moves| moves.saturating_sub(shared)).sum(), ends.iter().sum())
    }
}
