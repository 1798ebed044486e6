//! A bound for each axis from a [`MultiTable`].
//!
//! A view lays the board onto the table's: turned so that the axis is vertical, flipped so that the goal's
//! blank is in the upper half, and mirrored or not. Mirroring leaves the blank's row alone but sorts the
//! tiles into other classes, so each axis gets two opinions from one table. A square board has views for
//! both axes; an oblong one only for its short axis.

use std::sync::Arc;

use super::pattern::{Pattern, State, code};
use super::sequence::Sequence;
use super::table::MultiTable;
use super::{affordable, alternating};
use crate::table::Words;
use crate::tiles::solvers::iteration::{Axis, Bound, Grid};
use crate::tiles::{Board, Metric};

const VIEWS_PER_AXIS: usize = 2;

pub struct Lookups {
    words: Arc<Words>,
    views: [Option<[View; VIEWS_PER_AXIS]>; 2],
}

struct View {
    pattern: Pattern,
    /// For each of the grid's cells, its row and its cell on the table's board, and its goal tile's class.
    rows: [u8; 256],
    cells: [u8; 256],
    classes: [u8; 256],
}

/// Each view's sequence and distance, by axis.
#[derive(Clone, Copy, Default)]
pub struct Readings {
    sequences: [[Sequence; VIEWS_PER_AXIS]; 2],
    distances: [[u8; VIEWS_PER_AXIS]; 2],
}

impl Readings {
    fn needs(&self) -> [u32; 2] {
        self.distances.map(|[a, b]| a.max(b).into())
    }
}

impl View {
    fn new(goal: &Grid, table: MultiTable, axis: Axis, mirrored: bool) -> View {
        let (rows, cols) = (table.rows() as u8, table.cols() as u8);
        let goal_line = axis.line(goal.goal_blank());
        let flipped = 2 * goal_line >= rows;
        let turn = |index: u8, count: u8, reversed: bool| if reversed { count - 1 - index } else { index };
        let goal_row = usize::from(turn(goal_line, rows, flipped));
        let mut view =
            View { pattern: table.pattern(goal_row), rows: [0; 256], cells: [0; 256], classes: [0; 256] };
        let mut classes = table.classes(goal_row);
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let cell = axis.cell(turn(row, rows, flipped), turn(col, cols, mirrored));
            view.rows[cell as usize] = row;
            view.cells[cell as usize] = row * cols + col;
            if cell != goal.goal_blank() {
                view.classes[cell as usize] = classes.next().expect("each tile has a class");
            }
        }
        view
    }

    fn state(&self, sequence: Sequence, blank: u8) -> State {
        State { sequence, row: self.rows[blank as usize].into() }
    }

    fn sequence(&self, grid: &Grid) -> Sequence {
        let mut classes = [None; 16];
        for (cell, home) in grid.tiles() {
            classes[self.cells[cell as usize] as usize] = Some(self.classes[home as usize]);
        }
        classes.into_iter().flatten().collect()
    }
}

impl Lookups {
    pub fn new(goal: &Board, table: MultiTable, words: Arc<Words>) -> Lookups {
        assert!(
            MultiTable::all_for(goal.shape()).any(|fitting| fitting == table),
            "the table fits the shape"
        );
        assert_eq!(words.len(), table.words(), "the words are this table's");
        let grid = Grid::new(goal, goal);
        let views = Axis::BOTH.map(|axis| {
            let upright = usize::from(axis.lines(goal.shape())) == table.rows();
            upright.then(|| [false, true].map(|mirrored| View::new(&grid, table, axis, mirrored)))
        });
        Lookups { words, views }
    }

    #[inline(always)]
    fn read(&self, pattern: &Pattern, state: State) -> u64 {
        let entry = pattern.entry(bytemuck::cast_slice(&self.words), state);
        entry.read(self.words[entry.word()])
    }

    /// Entries hold only remainders, so a whole distance is found by walking down to the goal.
    fn distance(&self, pattern: &Pattern, mut state: State) -> u8 {
        let mut distance = 0;
        while state != pattern.goal {
            // Codes are 1 + distance mod 3, and one less is two more.
            let nearer = code(self.read(pattern, state) as u32 + 1);
            let mut next = None;
            for col in 0..pattern.cols {
                pattern.neighbours(state, col, |neighbour| {
                    if self.read(pattern, neighbour) == nearer {
                        next = Some(neighbour);
                    }
                });
            }
            state = next.expect("each state but the goal has a nearer neighbour");
            distance += 1;
        }
        distance
    }
}

impl Bound for Lookups {
    const METRIC: Metric = Metric::Multi;

    type Memo = Readings;

    fn start(&self, grid: &Grid) -> (Readings, u32) {
        let mut readings = Readings::default();
        for (axis, views) in self.views.iter().enumerate() {
            for (index, view) in views.iter().flatten().enumerate() {
                let sequence = view.sequence(grid);
                readings.sequences[axis][index] = sequence;
                readings.distances[axis][index] =
                    self.distance(&view.pattern, view.state(sequence, grid.blank()));
            }
        }
        (readings, alternating(readings.needs()))
    }

    #[inline(always)]
    fn step(&self, readings: &mut Readings, _: &Grid, axis: Axis, from: u8, to: u8) {
        let Some(views) = &self.views[axis as usize] else { return };
        for (view, sequence) in views.iter().zip(&mut readings.sequences[axis as usize]) {
            *sequence = sequence.stepped(view.cells[from as usize].into(), view.cells[to as usize].into());
        }
    }

    #[inline(always)]
    fn allows(&self, readings: &mut Readings, axis: Axis, blank: u8, left: u32) -> bool {
        if let Some(views) = &self.views[axis as usize] {
            for (index, view) in views.iter().enumerate() {
                let code =
                    self.read(&view.pattern, view.state(readings.sequences[axis as usize][index], blank));
                let distance = &mut readings.distances[axis as usize][index];
                // Of one less, the same and one more, this picks the one with that code.
                *distance = *distance + (code as u8 + 3 - *distance % 3) % 3 - 1;
            }
        }
        affordable(readings.needs(), axis, left)
    }
}
