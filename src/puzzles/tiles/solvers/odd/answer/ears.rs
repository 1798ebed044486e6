//! A room as one loop, and ears that are added to it one by one (Whitney, 1932).
//!
//! ```text
//! o o 1 3      o  the loop
//! o o 1 3      1, 2, 3  ears: paths of new cells between two older ones
//! 2 2 4 5
//! ```
//!
//! Without its latest ears a room is still a room, so tiles that are put into them can be left alone.

use crate::tiles::rules::floor::{Floor, Room};

pub struct Ears {
    /// In order round it. It is a square if the room has one.
    pub base: Vec<usize>,
    pub ears: Vec<Ear>,
}

/// A path whose first and last cells are older, and differ.
pub struct Ear(pub Vec<usize>);

impl Ear {
    pub fn ends(&self) -> [usize; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    pub fn cells(&self) -> &[usize] {
        &self.0[1..self.0.len() - 1]
    }
}

impl Ears {
    /// Grows outwards from the door, and through the cells that do not matter first.
    pub fn new(floor: &Floor, room: &Room, matters: &dyn Fn(usize) -> bool) -> Ears {
        let distances = floor.distances(room.door, &|cell| room.cells.contains(&cell));
        let cells = || room.cells.iter().copied().chain([room.door]);
        let mut is_new = Vec::from_iter(distances.iter().map(Option::is_some));
        let steps = |from: usize| floor.beside(from).map(move |next| (from, next));

        let loop_through = |(from, next): (usize, usize)| {
            let closes = |cell| cell != next && floor.beside(from).any(|it| it == cell);
            let path =
                floor.path(Some(next).filter(|&it| is_new[it])?, &closes, &|it| it != from && is_new[it])?;
            Some([&[from], &path[..]].concat())
        };
        let base =
            cells().flat_map(steps).filter_map(loop_through).min_by_key(|it| (it.len(), distances[it[0]]));
        let base = base.expect("a room has a loop");
        base.iter().for_each(|&cell| is_new[cell] = false);

        let mut ears = Vec::new();
        loop {
            let is_old = |cell: usize| distances[cell].is_some() && !is_new[cell];
            let ear_through = |(from, next): (usize, usize)| {
                let end_beside = |cell| floor.beside(cell).find(|&it| it != from && is_old(it));
                let next = Some(next).filter(|&it| is_new[it])?;
                let path = floor.path(next, &|it| end_beside(it).is_some(), &|it| is_new[it])?;
                Some(Ear([&[from], &path[..], &[end_beside(*path.last()?)?]].concat()))
            };
            let rank =
                |ear: &Ear| (ear.cells().iter().any(|&it| matters(it)), ear.0.len(), distances[ear.0[1]]);
            let next =
                cells().filter(|&it| is_old(it)).flat_map(steps).filter_map(ear_through).min_by_key(rank);
            let Some(ear) = next else { return Ears { base, ears } };
            ear.cells().iter().for_each(|&cell| is_new[cell] = false);
            ears.push(ear);
        }
    }
}
