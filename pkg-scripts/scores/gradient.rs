//! How each weight bears on what a move adds to the score. This mirrors `Scorer::step` and `Scorer::score`.

use std::array::from_fn;

use crate::quick::features::*;
use crate::quick::frame::Spot;
use crate::quick::score::{Scorer, Summary, WINDOW_DIVISOR};
use crate::quick::weights::{LANES, Lanes, Staged, Weights};
use crate::tiles::Direction;

pub struct Gradient<'a> {
    weights: &'a Weights<f32>,
    scorer: &'a Scorer,
    spots: Vec<Spot>,
    offsets: [isize; 4],
    terms: Vec<Staged<f32>>,
    rows: Vec<Lanes<f32>>,
    /// The lanes of an empty window in each place, and their gradient, which its rows share.
    empty: Vec<Lanes<f32>>,
    windows: Vec<Lanes<f32>>,
}

impl<'a> Gradient<'a> {
    pub fn new(weights: &'a Weights<f32>, scorer: &'a Scorer) -> Gradient<'a> {
        let frame = &scorer.frame;
        let empty = |at| {
            let mut lanes = [0.0; LANES];
            window_rows(frame, at).iter().for_each(|&row| add(&mut lanes, &weights.rows()[row], 1.0));
            lanes
        };
        let empty: Vec<_> = frame.spots().take_while(|at| at.row < frame.rows).map(empty).collect();
        Gradient {
            weights,
            scorer,
            spots: frame.spots().collect(),
            offsets: Direction::ALL.map(|way| frame.offset(way)),
            terms: vec![[0.0; 2]; TERMS],
            rows: vec![[0.0; LANES]; ROWS],
            windows: vec![[0.0; LANES]; empty.len()],
            empty,
        }
    }

    /// In the order of [`Weights::numbers`].
    pub fn sums(mut self) -> Vec<f32> {
        for (lanes, &at) in self.windows.iter().zip(&self.spots) {
            window_rows(&self.scorer.frame, at).iter().for_each(|&row| add(&mut self.rows[row], lanes, 1.0));
        }
        [self.terms.as_flattened(), self.rows.as_flattened()].concat()
    }

    pub fn add_move(
        &mut self,
        mut summary: Summary,
        tiles: &[u8],
        way: Direction,
        steps: usize,
        blame: Staged<f32>,
    ) {
        let (mut tiles, offset) = (tiles.to_vec(), self.offsets[way as usize]);
        for _ in 0..steps {
            let (to, from) = (summary.blank as usize, (summary.blank as usize).wrapping_add_signed(offset));
            self.add_board(&summary, &tiles, from, blame.map(|it| -it));
            self.scorer.step(&mut summary, &mut tiles, offset);
            self.add_board(&summary, &tiles, to, blame);
        }
    }

    /// Adds the parts of a board's score that depend on whether the tile in `place` changes places with the blank.
    fn add_board(&mut self, summary: &Summary, tiles: &[u8], place: usize, blame: Staged<f32>) {
        let (scorer, frame) = (self.scorer, &self.scorer.frame);
        let [at, blank, wanted] =
            [place, summary.blank.into(), summary.wanted_place.into()].map(|it| self.spots[it]);
        let home = scorer.home(tiles[place]);
        let mut count = |term: usize, amount: f32| add(&mut self.terms[term], &blame, amount);
        tile_terms(frame, home, at).into_iter().for_each(|(term, amount)| count(term, amount));
        blank_terms(frame, blank).into_iter().for_each(|term| count(term, 1.0));
        wanted_terms(frame, blank, scorer.home(summary.wanted), wanted)
            .into_iter()
            .for_each(|term| count(term, 1.0));
        let in_row = at.row != blank.row;
        if if in_row { home.row == at.row } else { home.col == at.col } {
            count(conflict_term(frame, at, in_row), scorer.conflicts(tiles, tiles[place], at, in_row) as f32);
        }

        let blame = blame.map(|it| it / WINDOW_DIVISOR as f32);
        let outputs = &self.weights.rows()[OUTPUT..];
        let slopes = from_fn(|lane| blame[0] * outputs[0][lane] + blame[1] * outputs[1][lane]);
        let mut active = [0.0; LANES];
        for row in at.row.min(blank.row) - 1..=at.row.max(blank.row) {
            for col in at.col.min(blank.col) - 1..=at.col.max(blank.col) {
                add(&mut active, &self.add_window(tiles, frame.place(Spot::new(row, col)), &slopes), 1.0);
            }
        }
        add(&mut self.rows[OUTPUT], &active, blame[0]);
        add(&mut self.rows[STAGED_OUTPUT], &active, blame[1]);
    }

    /// Returns the window's lanes, with the negative ones zero.
    fn add_window(&mut self, tiles: &[u8], top_left: usize, slopes: &Lanes<f32>) -> Lanes<f32> {
        let frame = &self.scorer.frame;
        let rows: [Option<usize>; CORNERS] = from_fn(|corner| {
            let place = top_left + corner / 2 * frame.stride() + corner % 2;
            look_row(corner, look(frame, self.scorer.home(tiles[place]), self.spots[place]))
        });
        let mut lanes = self.empty[top_left];
        rows.iter().flatten().for_each(|&row| add(&mut lanes, &self.weights.rows()[row], 1.0));
        let slopes = from_fn(|lane| if lanes[lane] > 0.0 { slopes[lane] } else { 0.0 });
        rows.iter().flatten().for_each(|&row| add(&mut self.rows[row], &slopes, 1.0));
        add(&mut self.windows[top_left], &slopes, 1.0);
        lanes.map(|it| if it > 0.0 { it } else { 0.0 })
    }
}

fn add<const N: usize>(sums: &mut [f32; N], numbers: &[f32; N], times: f32) {
    *sums = from_fn(|it| sums[it] + numbers[it] * times);
}
