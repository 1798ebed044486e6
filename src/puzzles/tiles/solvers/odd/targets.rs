//! One way to meet the goal: a cell for the blank, and for each tile that is needed.
//!
//! Which twin goes where is a guess, so this serves answers and never a bound.

use crate::picture::assignment::cheapest;
use crate::tiles::rules::floor::{Floor, Room, walk};
use crate::tiles::rules::reach::reachable_homes;
use crate::tiles::{Cell, OddBoard};

pub struct Targets {
    pub home: usize,
    /// The blank's path from its cell to its home.
    pub way_home: Vec<usize>,
    /// The start once the blank has gone that way.
    pub cells: Vec<Cell>,
    /// Where the tile in each of those cells is to end, if that matters.
    pub targets: Vec<Option<usize>>,
}

impl Targets {
    /// `start` must reach `goal`.
    pub fn new(start: &OddBoard, goal: &OddBoard) -> Targets {
        let (floor, wanted) = (start.floor(), goal.cells());
        let is_needed = |cell: usize| wanted[cell].tile().is_some();
        // Tiles are placed from the far end towards the blank's home, so those that do not matter come last.
        let clearance = |&home: &usize| floor.path(home, &is_needed, &|_| true).map(|path| path.len());
        let homes = reachable_homes(start, goal).expect("the goal can be reached");
        let home = homes.into_iter().max_by_key(clearance).expect("there is at least one");
        let way_home =
            start.blank().and_then(|blank| floor.path_between(blank, home)).expect("it is reachable");
        let mut cells = start.cells().to_vec();
        walk(&mut cells, &way_home);

        let mut targets = Vec::from_iter((0..cells.len()).map(|cell| is_needed(cell).then_some(cell)));
        for room in floor.rooms(home) {
            room.cells.iter().for_each(|&cell| targets[cell] = None);
            let pairs = if room.is_ring && room.cells.len() > 3 { rotated } else { matched };
            for (cell, target) in pairs(&floor, &room, &cells, wanted) {
                targets[cell] = is_needed(target).then_some(target);
            }
        }
        Targets { home, way_home, cells, targets }
    }
}

/// The least rotation of a ring that meets the goal.
fn rotated(_: &Floor, room: &Room, cells: &[Cell], wanted: &[Cell]) -> Vec<(usize, usize)> {
    let ring = &room.cells;
    let pairs = |turn| ring.iter().copied().zip(ring.iter().copied().cycle().skip(turn));
    let fits = |&turn: &usize| pairs(turn).all(|(cell, target)| wanted[target].accepts(cells[cell]));
    let turn = (0..ring.len()).filter(fits).min_by_key(|&turn| turn.min(ring.len() - turn));
    pairs(turn.expect("the goal can be reached")).collect()
}

/// Gives each needed cell a tile of its number, so that the squares of their distances add up to the least.
fn matched(floor: &Floor, room: &Room, cells: &[Cell], wanted: &[Cell]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for tile in (1..=u8::MAX).map(Cell::Tile) {
        let [twins, targets] = [cells, wanted]
            .map(|side| Vec::from_iter(room.cells.iter().copied().filter(|&it| side[it] == tile)));
        let costs = |&target: &usize| {
            let distances = floor.distances(target, &|_| true);
            twins.iter().map(|&twin| distances[twin].map_or(f32::INFINITY, f32::from).powi(2)).collect()
        };
        let chosen = cheapest(&Vec::from_iter(targets.iter().map(costs)));
        pairs.extend(chosen.into_iter().map(|twin| twins[twin]).zip(targets));
    }
    pairs
}
