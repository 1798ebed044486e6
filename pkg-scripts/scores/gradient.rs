//! How each weight bears on what a move adds to the score. This mirrors `Scorer::after` and `Scorer::score`.

use std::array::from_fn;

use crate::quick::features::*;
use crate::quick::frame::{Frame, Spot};
use crate::quick::score::{Scorer, Summary, WINDOW_DIVISOR};
use crate::quick::weights::{LANES, Lanes, Staged, Weights};
use crate::quick::windows::Cell;
use crate::tiles::Direction;

pub struct Gradient<'a> {
    scorer: &'a Scorer,
    spots: Vec<Spot>,
    terms: Vec<Staged<f32>>,
    networks: [Network<'a>; 2],
}

/// The gradient of one network's rows.
struct Network<'a> {
    weights: &'a [Lanes<f32>],
    rows: Vec<Lanes<f32>>,
    /// The lanes of an empty window in each place, and their gradient, which its rows share.
    empty: Vec<Lanes<f32>>,
    windows: Vec<Lanes<f32>>,
}

impl<'a> Gradient<'a> {
    pub fn new(weights: &'a Weights<f32>, scorer: &'a Scorer) -> Gradient<'a> {
        Gradient {
            scorer,
            spots: scorer.frame.spots().collect(),
            terms: vec![[0.0; 2]; TERMS],
            networks: [HERE, BELONGING].map(|network| Network::new(&scorer.frame, weights.rows(network))),
        }
    }

    /// In the order of [`Weights::numbers`].
    pub fn sums(self) -> Vec<f32> {
        let [here, belonging] = self.networks.map(|network| network.sums(&self.scorer.frame));
        [self.terms.as_flattened(), here.as_flattened(), belonging.as_flattened()].concat()
    }

    pub fn add_move(
        &mut self,
        mut summary: Summary,
        board: &[Cell],
        way: Direction,
        steps: usize,
        blame: Staged<f32>,
    ) {
        let (mut board, offset) = (board.to_vec(), self.scorer.frame.offset(way));
        for _ in 0..steps {
            let after = self.scorer.after(summary, &board, offset);
            self.add_board(&summary, &board, after.blank.into(), blame.map(|it| -it));
            self.scorer.slide(&mut board, summary.blank, offset, 1);
            self.add_board(&after, &board, summary.blank.into(), blame);
            summary = after;
        }
    }

    /// Adds the parts of a board's score that depend on whether the tile in `place` changes places with the blank.
    fn add_board(&mut self, summary: &Summary, board: &[Cell], place: usize, blame: Staged<f32>) {
        let (scorer, frame) = (self.scorer, &self.scorer.frame);
        let [at, blank, wanted] =
            [place, summary.blank.into(), summary.wanted_place.into()].map(|it| self.spots[it]);
        let home = scorer.home(board[place].tile);
        let mut count = |term: usize, amount: f32| add(&mut self.terms[term], &blame, amount);
        tile_terms(frame, home, at).into_iter().for_each(|(term, amount)| count(term, amount));
        blank_terms(frame, blank).into_iter().for_each(|term| count(term, 1.0));
        wanted_terms(frame, blank, scorer.home(summary.wanted), wanted)
            .into_iter()
            .for_each(|term| count(term, 1.0));

        let blame = blame.map(|it| it / WINDOW_DIVISOR as f32);
        for (network, cells) in [(HERE, [at, blank]), (BELONGING, [home; 2])] {
            self.networks[network].add_windows(frame, cells, |place| board[place].looks[network], blame);
        }
    }
}

impl<'a> Network<'a> {
    fn new(frame: &Frame, weights: &'a [Lanes<f32>]) -> Network<'a> {
        let empty = |at| {
            let mut lanes = [0.0; LANES];
            window_rows(frame, at).iter().for_each(|&row| add(&mut lanes, &weights[row], 1.0));
            lanes
        };
        let empty: Vec<_> = frame.spots().take_while(|at| at.row < frame.rows).map(empty).collect();
        Network { weights, rows: vec![[0.0; LANES]; ROWS], windows: vec![[0.0; LANES]; empty.len()], empty }
    }

    fn sums(mut self, frame: &Frame) -> Vec<Lanes<f32>> {
        for (lanes, at) in self.windows.iter().zip(frame.spots()) {
            window_rows(frame, at).iter().for_each(|&row| add(&mut self.rows[row], lanes, 1.0));
        }
        self.rows
    }

    /// Adds the windows that cover either of two cells.
    fn add_windows(
        &mut self,
        frame: &Frame,
        [a, b]: [Spot; 2],
        look: impl Fn(usize) -> u8,
        blame: Staged<f32>,
    ) {
        let mut slopes = [0.0; LANES];
        add(&mut slopes, &self.weights[OUTPUT], blame[0]);
        add(&mut slopes, &self.weights[STAGED_OUTPUT], blame[1]);
        let mut active = [0.0; LANES];
        for row in a.row.min(b.row) - 1..=a.row.max(b.row) {
            for col in a.col.min(b.col) - 1..=a.col.max(b.col) {
                let top_left = frame.place(Spot::new(row, col));
                let rows =
                    from_fn(|it| look_row(it, look(top_left + it / 2 * frame.stride() + it % 2).into()));
                add(&mut active, &self.add_window(top_left, rows, &slopes), 1.0);
            }
        }
        add(&mut self.rows[OUTPUT], &active, blame[0]);
        add(&mut self.rows[STAGED_OUTPUT], &active, blame[1]);
    }

    /// Returns the window's lanes, with the negative ones zero.
    fn add_window(
        &mut self,
        top_left: usize,
        rows: [Option<usize>; CORNERS],
        slopes: &Lanes<f32>,
    ) -> Lanes<f32> {
        let (mut lanes, mut slopes) = (self.empty[top_left], *slopes);
        rows.iter().flatten().for_each(|&row| add(&mut lanes, &self.weights[row], 1.0));
        for (lane, slope) in lanes.iter_mut().zip(&mut slopes) {
            (*lane, *slope) = if *lane > 0.0 { (*lane, *slope) } else { (0.0, 0.0) };
        }
        rows.iter().flatten().for_each(|&row| add(&mut self.rows[row], &slopes, 1.0));
        add(&mut self.windows[top_left], &slopes, 1.0);
        lanes
    }
}

fn add<const N: usize>(sums: &mut [f32; N], numbers: &[f32; N], times: f32) {
    *sums = from_fn(|it| sums[it] + numbers[it] * times);
}
