//! Sorts the base of a room that has no square of cells, with the help of one ear. Together they look like a θ.
//!
//! As on a cube, a commutator moves few tiles, and one that cycles three, with moves to set it up, does the rest.

use std::collections::VecDeque;

use super::ears::Ear;
use crate::tiles::rules::floor::walk;

/// A walk of the blank that ends where it began, in cell 0.
#[derive(Clone)]
struct Tour {
    path: Vec<usize>,
    /// Where the tile in each cell goes.
    sends: Vec<usize>,
}

impl Tour {
    fn new(cells: usize, path: Vec<usize>) -> Tour {
        let mut sends = Vec::from_iter(0..cells);
        walk(&mut sends, &Vec::from_iter(path.iter().rev().copied()));
        Tour { path, sends }
    }

    fn back(&self) -> Tour {
        Tour::new(self.sends.len(), self.path.iter().rev().copied().collect())
    }

    fn then(&self, next: &Tour) -> Tour {
        let sends = self.sends.iter().map(|&cell| next.sends[cell]).collect();
        Tour { path: [&self.path, &next.path[1..]].concat(), sends }
    }

    /// The cells whose tiles it cycles, if they are just three.
    fn three(&self) -> Option<[usize; 3]> {
        let moved = Vec::from_iter((0..self.sends.len()).filter(|&cell| self.sends[cell] != cell));
        (moved.len() == 3).then(|| [moved[0], self.sends[moved[0]], self.sends[self.sends[moved[0]]]])
    }
}

pub struct Theta {
    /// The board's number for each of its cells.
    cells: Vec<usize>,
    /// Round the base and round the ear, and then each of them backwards.
    rounds: [Tour; 4],
    cycle: Tour,
    /// For each three cells, the last of the fewest rounds that take the cycle's own three tiles there.
    last_rounds: Vec<Option<u8>>,
}

impl Theta {
    /// The ear begins in the base's first cell.
    pub fn new(base: &[usize], ear: &Ear) -> Theta {
        let cells = [base, ear.cells()].concat();
        let fork = base.iter().position(|&cell| cell == ear.ends()[1]).expect("the first ear is on the base");
        let round_base = Tour::new(cells.len(), (0..base.len()).chain([0]).collect());
        let round_ear = [0].into_iter().chain(base.len()..cells.len()).chain((0..=fork).rev());
        let round_ear = Tour::new(cells.len(), round_ear.collect());
        let rounds = [round_base.clone(), round_ear.clone(), round_base.back(), round_ear.back()];
        let (cycle, own) = three_cycle(&rounds);
        let mut theta = Theta { last_rounds: vec![None; cells.len().pow(3)], cells, rounds, cycle };
        let mut queue = VecDeque::from([own.map(|cell| cell as u8)]);
        while let Some(three) = queue.pop_front() {
            for (number, round) in (0..).zip(&theta.rounds) {
                let next = three.map(|cell| round.sends[usize::from(cell)]);
                let index = theta.index(next);
                if next != own && theta.last_rounds[index].is_none() {
                    theta.last_rounds[index] = Some(number);
                    queue.push_back(next.map(|cell| cell as u8));
                }
            }
        }
        theta
    }

    fn index(&self, three: [usize; 3]) -> usize {
        three.iter().fold(0, |index, cell| index * self.cells.len() + cell)
    }

    /// Sends the tile in each of three cells to the next.
    fn cycling(&self, mut three: [usize; 3]) -> Tour {
        let mut set_up = Tour::new(self.cells.len(), vec![0]);
        while let Some(round) = self.last_rounds[self.index(three)] {
            let back = &self.rounds[usize::from(round ^ 2)];
            (three, set_up) = (three.map(|cell| back.sends[cell]), set_up.then(back));
        }
        set_up.then(&self.cycle).then(&set_up.back())
    }

    /// The blank's path. `targets` has the target of the tile in each cell of the board, an even number of swaps away.
    pub fn sort(&self, targets: &[usize]) -> Vec<usize> {
        let own = |&cell: &usize| self.cells.iter().position(|&it| it == targets[cell]).unwrap_or(0);
        let (mut targets, mut path) = (Vec::from_iter(self.cells.iter().map(own)), vec![self.cells[0]]);
        loop {
            let misplaced = || (0..targets.len()).filter(|&cell| targets[cell] != cell);
            let Some(first) = misplaced().next() else { return path };
            let second = targets[first];
            let third =
                [targets[second]].into_iter().chain(misplaced()).find(|&it| it != first && it != second);
            let tour = self.cycling([first, second, third.expect("no even order is one swap away")]);
            walk(&mut targets, &tour.path);
            path.extend(tour.path[1..].iter().map(|&cell| self.cells[cell]));
        }
    }
}

/// The commutator of the two rounds cycles three tiles, or swaps two pairs. Two such tours, set up to share one tile,
/// cycle three tiles and swap pairs; done twice, they only cycle.
fn three_cycle(rounds: &[Tour; 4]) -> (Tour, [usize; 3]) {
    let commutator = rounds[1..].iter().fold(rounds[0].clone(), |tour, round| tour.then(round));
    let mut set_ups = VecDeque::from(rounds.clone());
    loop {
        let set_up = set_ups.pop_front().expect("each leads to four more");
        let both = commutator.then(&set_up).then(&commutator).then(&set_up.back());
        for tour in [&commutator, &both, &both.then(&both)] {
            if let Some(three) = tour.three() {
                return (tour.clone(), three);
            }
        }
        set_ups.extend(rounds.iter().map(|round| set_up.then(round)));
    }
}
