//! The cells that a board has, as a graph, and its rooms.
//!
//! A room is a part in which any two cells lie on a loop (a *biconnected component*). Rooms are joined by single
//! cells or by corridors. A tile that crosses such a joint leaves the blank behind it, which can only fetch it back.
//! So whenever the blank is home, every tile is in the room where it began.

use std::collections::VecDeque;

use super::cell::Cell;
use crate::tiles::{Direction, Shape};

#[derive(Clone)]
pub struct Floor {
    /// By cell and direction. A missing cell has none, and is none.
    neighbours: Vec<[Option<usize>; 4]>,
}

pub struct Room {
    /// Where the blank comes in. Its tile belongs to another room, or to none.
    pub door: usize,
    /// The other cells. Those of a ring are in order round it.
    pub cells: Vec<usize>,
    /// Whether it is a single loop, in which no tile can pass another.
    pub is_ring: bool,
}

impl Floor {
    pub fn new(shape: Shape, cells: &[Cell]) -> Floor {
        let is_there = |&cell: &usize| cells[cell] != Cell::Missing;
        let around = |cell| {
            Direction::ALL.map(|way| shape.neighbour(cell, way).filter(is_there).filter(|_| is_there(&cell)))
        };
        Floor { neighbours: (0..shape.cells()).map(around).collect() }
    }

    pub fn neighbour(&self, cell: usize, way: Direction) -> Option<usize> {
        self.neighbours[cell][way as usize]
    }

    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.neighbours[cell].into_iter().flatten()
    }

    /// The direction of each step of a path.
    pub fn ways(&self, path: &[usize]) -> Vec<Direction> {
        let way = |step: &[usize]| {
            Direction::ALL.into_iter().find(|&way| self.neighbour(step[0], way) == Some(step[1]))
        };
        path.windows(2).map(|step| way(step).expect("the cells touch")).collect()
    }

    /// A shortest path over open cells to the nearest end, from `from` itself on.
    pub fn path(
        &self,
        from: usize,
        is_end: &dyn Fn(usize) -> bool,
        is_open: &dyn Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let mut came_from = vec![None; self.neighbours.len()];
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            if is_end(cell) {
                let mut path = Vec::from_iter(std::iter::successors(Some(cell), |&cell| came_from[cell]));
                path.reverse();
                return Some(path);
            }
            for next in self.beside(cell).filter(|&next| next != from && is_open(next)) {
                if came_from[next].is_none() {
                    came_from[next] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    pub fn path_between(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.path(from, &|cell| cell == to, &|_| true)
    }

    /// The steps from a cell to each of the others that open cells join it to.
    pub fn distances(&self, from: usize, is_open: &dyn Fn(usize) -> bool) -> Vec<Option<u8>> {
        let mut distances = vec![None; self.neighbours.len()];
        let mut queue = VecDeque::from([(from, 0_u8)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if distances[cell].is_none() {
                distances[cell] = Some(distance);
                queue
                    .extend(self.beside(cell).filter(|&next| is_open(next)).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    /// The rooms that a blank in `home` can enter, by Hopcroft and Tarjan's depth-first search.
    pub fn rooms(&self, home: usize) -> Vec<Room> {
        let mut rooms = Vec::new();
        self.explore(home, 1, &mut vec![0; self.neighbours.len()], &mut Vec::new(), &mut rooms);
        rooms
    }

    /// Gives the least depth that can be reached from `cell` or from below it. A cell not yet seen has depth 0.
    fn explore(
        &self,
        cell: usize,
        depth: usize,
        depths: &mut [usize],
        unhoused: &mut Vec<usize>,
        rooms: &mut Vec<Room>,
    ) -> usize {
        depths[cell] = depth;
        unhoused.push(cell);
        let mut least = depth;
        for next in self.beside(cell) {
            if depths[next] != 0 {
                least = least.min(depths[next]);
                continue;
            }
            let first = unhoused.len();
            let reached = self.explore(next, depth + 1, depths, unhoused, rooms);
            least = least.min(reached);
            if reached >= depth {
                let cells = unhoused.split_off(first);
                let exits = |&inside: &usize| {
                    self.beside(inside).filter(|it| *it == cell || cells.contains(it)).count()
                };
                let is_ring = cells.iter().all(|inside| exits(inside) == 2);
                // A single cell is a step of a corridor.
                rooms.extend((cells.len() > 1).then_some(Room { door: cell, cells, is_ring }));
            }
        }
        least
    }
}

/// Takes whatever is in the first cell of a path, usually the blank, to its last.
pub fn walk<T>(cells: &mut [T], path: &[usize]) {
    path.windows(2).for_each(|step| cells.swap(step[0], step[1]));
}
