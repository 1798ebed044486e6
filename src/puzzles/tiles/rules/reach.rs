//! Whether an odd board can reach its goal, without a search.
//!
//! With the blank at home, each [room](super::floor) is a puzzle of its own. A ring can only be rotated. By Wilson's
//! theorem (1974), any other room of a grid can be put in exactly the orders that take an even number of swaps.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::cell::Cell;
use super::floor::{Room, walk};
use super::odd::{OddBoard, laid_out};

/// Why no slides reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The tile, or the blank, that is wanted here cannot come.
    Walled(usize),
    /// A ring's tiles are in another order.
    Ring,
    /// This room is an odd number of swaps away.
    Swap(Vec<usize>),
}

/// The cells in which the blank can end with the goal met. There is at least one.
pub fn reachable_homes(start: &OddBoard, goal: &OddBoard) -> Result<Vec<usize>, Obstacle> {
    let (mut homes, mut obstacle) = (Vec::new(), None);
    for home in goal.homes_of_blank() {
        match reach(start, goal.cells(), home) {
            Ok(()) => homes.push(home),
            Err(found) => _ = obstacle.get_or_insert(found),
        }
    }
    obstacle.filter(|_| homes.is_empty()).map_or(Ok(homes), Err)
}

fn reach(start: &OddBoard, goal: &[Cell], home: usize) -> Result<(), Obstacle> {
    let (floor, mut cells) = (start.floor(), start.cells().to_vec());
    let path = start.blank().and_then(|blank| floor.path_between(blank, home));
    walk(&mut cells, &path.ok_or(Obstacle::Walled(home))?);
    let rooms = floor.rooms(home);
    let is_stranded = |&cell: &usize| {
        !goal[cell].accepts(cells[cell]) && rooms.iter().all(|room| !room.cells.contains(&cell))
    };
    if let Some(cell) = (0..cells.len()).find(is_stranded) {
        return Err(Obstacle::Walled(cell));
    }
    rooms.iter().try_for_each(|room| reach_in(room, &cells, goal))
}

fn reach_in(room: &Room, cells: &[Cell], goal: &[Cell]) -> Result<(), Obstacle> {
    let [mut held, wanted] =
        [cells, goal].map(|side| Vec::from_iter(room.cells.iter().map(|&cell| side[cell])));
    let is_short = |&tile: &Cell| tile != Cell::Any && tile.count_in(&wanted) > tile.count_in(&held);
    if let Some(place) = wanted.iter().position(is_short) {
        return Err(Obstacle::Walled(room.cells[place]));
    }
    // A ring of three tiles has no other even orders, and is better explained as a swap.
    if room.is_ring && held.len() > 3 {
        let fits =
            |turn| wanted.iter().zip(held.iter().cycle().skip(turn)).all(|(it, &tile)| it.accepts(tile));
        return if (0..held.len()).any(fits) { Ok(()) } else { Err(Obstacle::Ring) };
    }
    // Swapping twins, or two tiles that do not matter, makes an odd number even.
    if Cell::Any.count_in(&wanted) > 1 || held.iter().any(|tile| tile.count_in(&held) > 1) {
        return Ok(());
    }
    let mut swaps = 0;
    for (place, tile) in wanted.iter().enumerate() {
        if let Some(other) = held.iter().position(|it| it == tile).filter(|&other| other != place) {
            held.swap(place, other);
            swaps += 1;
        }
    }
    if swaps % 2 == 0 { Ok(()) } else { Err(Obstacle::Swap(room.cells.clone())) }
}

/// The tiles of `start` in a random order that can reach `goal`.
pub fn random(start: &OddBoard, goal: &OddBoard, rng: &mut impl Rng) -> Vec<Cell> {
    let (floor, mut cells) = (start.floor(), laid_out(start.cells(), goal.cells()));
    let places =
        |is_kept: &dyn Fn(usize) -> bool| Vec::from_iter((0..goal.cells().len()).filter(|&it| is_kept(it)));
    let free = places(&|cell| goal.cells()[cell] == Cell::Any);
    let mut spares = Vec::from_iter(free.iter().map(|&cell| cells[cell]));
    spares.shuffle(rng);
    free.iter().zip(spares).for_each(|(&cell, tile)| cells[cell] = tile);

    let home = cells.iter().position(|&cell| cell == Cell::BLANK).expect("a start has a blank");
    for Room { cells: room, is_ring, .. } in floor.rooms(home) {
        if is_ring {
            (0..rng.random_range(0..room.len())).for_each(|_| walk(&mut cells, &room));
            continue;
        }
        let mut swaps = 0;
        for place in 1..room.len() {
            let other = rng.random_range(0..=place);
            cells.swap(room[place], room[other]);
            swaps += usize::from(other != place);
        }
        cells.swap(room[0], room[swaps % 2]);
    }
    let distances = floor.distances(home, &|_| true);
    let blank = places(&|cell| distances[cell].is_some()).choose(rng).copied();
    walk(
        &mut cells,
        &blank.and_then(|blank| floor.path_between(home, blank)).expect("home is joined to itself"),
    );
    cells
}
