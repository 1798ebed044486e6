//! A solution for any odd board, without search. Each room is filled an [ear](super::ears) at a time, the latest first.

use super::ears::{Ear, Ears};
use super::theta::Theta;
use crate::tiles::rules::floor::{Floor, Room, walk};
use crate::tiles::rules::slide::push_step;
use crate::tiles::solvers::odd::targets::Targets;
use crate::tiles::{Direction, OddBoard};

/// Tiles with one label are as good as each other.
type Label = usize;
const BLANK: Label = usize::MAX;
const SPARE: Label = usize::MAX - 1;

/// `start` must reach `goal`.
pub fn construct(start: &OddBoard, goal: &OddBoard) -> Vec<Direction> {
    let (floor, Targets { home, way_home, cells, targets }) = (start.floor(), Targets::new(start, goal));
    let mut path = way_home;
    for room in floor.rooms(home) {
        // A lone spare keeps its number, since it may have to change places with a twin.
        let spare = match Vec::from_iter(room.cells.iter().filter(|&&cell| targets[cell].is_none()))[..] {
            [&cell] => cells[cell].tile().map_or(SPARE, Label::from),
            _ => SPARE,
        };
        let labels = |label: &dyn Fn(usize) -> Option<u8>| {
            let label = |cell| if cell == room.door { BLANK } else { label(cell).map_or(spare, Label::from) };
            Vec::from_iter((0..cells.len()).map(label))
        };
        let mut work = Work {
            floor: &floor,
            held: labels(&|cell| targets[cell].and(cells[cell].tile())),
            wanted: labels(&|cell| goal.cells()[cell].tile()),
            is_open: (0..cells.len()).map(|cell| cell == room.door || room.cells.contains(&cell)).collect(),
            path: vec![room.door],
        };
        work.solve(&room);
        let way_in = floor.path_between(home, room.door).expect("the room can be entered");
        path.extend(way_in[1..].iter().chain(&work.path[1..]).chain(way_in.iter().rev().skip(1)));
    }
    let mut steps = Vec::new();
    floor.ways(&path).into_iter().for_each(|way| push_step(&mut steps, way));
    steps
}

/// One room, as it is being solved.
struct Work<'a> {
    floor: &'a Floor,
    held: Vec<Label>,
    wanted: Vec<Label>,
    /// The cells whose tiles may still move.
    is_open: Vec<bool>,
    /// The blank's cells so far.
    path: Vec<usize>,
}

impl Work<'_> {
    fn solve(&mut self, room: &Room) {
        if room.is_ring && room.cells.len() > 3 {
            return self.rotate(&[&[room.door], &room.cells[..]].concat());
        }
        let Ears { mut base, ears } = Ears::new(self.floor, room, &|cell| self.wanted[cell] != SPARE);
        let is_square = base.len() == 4;
        if !is_square {
            let fork =
                base.iter().position(|&cell| cell == ears[0].0[0]).expect("the first ear is on the base");
            base.rotate_left(fork);
        }
        // The blank must end in the base, so the goal is taken from just before it goes back to the door.
        let mut way_out = self.path_to(room.door, &|cell| cell == base[0], None);
        walk(&mut self.wanted, &way_out);
        way_out.reverse();

        self.fill_all(&base, &ears);
        if self.name_by_targets(&base, &ears) {
            self.is_open =
                (0..self.held.len()).map(|cell| cell == room.door || room.cells.contains(&cell)).collect();
            self.fill_all(&base, &ears);
        }
        if is_square {
            self.rotate(&base);
        } else {
            let path = Theta::new(&base, &ears[0]).sort(&self.held);
            self.go(&path);
        }
        self.go(&way_out);
    }

    fn fill_all(&mut self, base: &[usize], ears: &[Ear]) {
        ears.iter().rev().for_each(|ear| self.fill(ear));
        self.blank_to(&|cell| cell == base[0], None);
    }

    /// Once the ears are filled, labels each tile with its target. If the base is then an odd number of swaps away, two
    /// tiles that were alike exchange targets, and this says so.
    fn name_by_targets(&mut self, base: &[usize], ears: &[Ear]) -> bool {
        let (mut targets, mut swaps) = (base[1..].to_vec(), 0);
        for (place, &cell) in base[1..].iter().enumerate() {
            let fitting = targets[place..].iter().position(|&it| self.wanted[it] == self.held[cell]);
            let further = fitting.expect("the tiles that are left are the base's");
            targets.swap(place, place + further);
            swaps += usize::from(further > 0);
        }
        let cells = Vec::from_iter(base[1..].iter().chain(ears.iter().flat_map(Ear::cells)).copied());
        targets.extend(&cells[targets.len()..]);
        if swaps % 2 == 1 {
            let pairs = (0..cells.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
            let (a, b) =
                { pairs }.find(|&(a, b)| self.held[cells[a]] == self.held[cells[b]]).expect("two are alike");
            targets.swap(a, b);
        }
        for (&cell, target) in cells.iter().zip(targets) {
            (self.held[cell], self.wanted[cell]) = (target, cell);
        }
        swaps % 2 == 1
    }

    fn fill(&mut self, ear: &Ear) {
        let (cells, [entry, exit]) = (ear.cells(), ear.ends());
        let is_done = cells.iter().all(|&cell| self.held[cell] == self.wanted[cell]);
        match cells {
            _ if is_done => {}
            &[cell] => self.bring(self.wanted[cell], cell),
            _ => self.blank_to(&|cell| !cells.contains(&cell), None),
        }
        cells.iter().for_each(|&cell| self.is_open[cell] = false);
        if is_done || cells.len() == 1 {
            return;
        }
        // Like a conveyor: each time the blank goes back through it, the ear takes in a tile and lets one out.
        let inwards = Vec::from_iter(ear.0.iter().rev().copied());
        for (taken_in, &cell) in cells.iter().rev().enumerate() {
            let label = self.wanted[cell];
            if !(0..self.held.len()).any(|cell| self.is_open[cell] && self.held[cell] == label) {
                let from_exit = cells[taken_in..].iter().rev().position(|&cell| self.held[cell] == label);
                self.take_out(ear, &inwards, 1 + from_exit.expect("the tile is in the ear"));
            }
            self.bring(label, entry);
            self.blank_to(&|cell| cell == exit, Some(entry));
            self.go(&inwards);
        }
    }

    /// Runs the conveyor until a tile comes out, puts that aside, and runs it back.
    fn take_out(&mut self, ear: &Ear, inwards: &[usize], runs: usize) {
        let [entry, exit] = ear.ends();
        for _ in 0..runs {
            self.blank_to(&|cell| cell == exit, None);
            self.go(inwards);
        }
        let aside =
            *self.path_to(exit, &|cell| cell != entry && cell != exit, None).last().expect("a path ends");
        self.bring(self.held[exit], aside);
        for _ in 0..runs {
            self.blank_to(&|cell| cell == entry, Some(aside));
            self.go(&ear.0);
        }
    }

    /// Moves the nearest tile with this label.
    fn bring(&mut self, label: Label, to: usize) {
        let distances = self.floor.distances(to, &|cell| self.is_open[cell]);
        let mut tile = *self.path_to(to, &|cell| self.held[cell] == label, None).last().expect("a path ends");
        while tile != to {
            let ahead =
                Vec::from_iter(self.floor.beside(tile).filter(|&cell| distances[cell] < distances[tile]));
            self.blank_to(&|cell| ahead.contains(&cell), Some(tile));
            let next = self.blank();
            self.go(&[next, tile]);
            tile = next;
        }
    }

    /// Turns a ring, with the blank in its first cell, the shorter way until it is right.
    fn rotate(&mut self, ring: &[usize]) {
        let (tiles, mut round) = (&ring[1..], [ring, &ring[..1]].concat());
        let fits = |turns| {
            tiles.iter().zip(tiles.iter().cycle().skip(turns)).all(|(&a, &b)| self.wanted[a] == self.held[b])
        };
        let rounds = |turns: usize| turns.min(tiles.len() - turns);
        let turns =
            (0..tiles.len()).filter(|&it| fits(it)).min_by_key(|&it| rounds(it)).expect("a rotation fits");
        if rounds(turns) < turns {
            round.reverse();
        }
        (0..rounds(turns)).for_each(|_| self.go(&round));
    }

    fn blank(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    fn path_to(&self, from: usize, is_end: &dyn Fn(usize) -> bool, round: Option<usize>) -> Vec<usize> {
        let path = self.floor.path(from, is_end, &|cell| self.is_open[cell] && Some(cell) != round);
        path.expect("no one cell cuts a room in two")
    }

    fn blank_to(&mut self, is_end: &dyn Fn(usize) -> bool, round: Option<usize>) {
        self.go(&self.path_to(self.blank(), is_end, round));
    }

    fn go(&mut self, path: &[usize]) {
        walk(&mut self.held, path);
        self.path.extend(&path[1..]);
    }
}
