//! An odd board as a search needs it: only the cells that are there, and tiles only as far as the goal tells them apart.

use crate::tiles::{Cell, Direction, OddBoard};

/// The blank is a class too.
pub const BLANK: usize = 0;

pub fn blank_in(held: &[u8]) -> usize {
    held.iter().position(|&class| usize::from(class) == BLANK).expect("a board has a blank")
}

/// Tiles that are as good as each other.
pub struct Class {
    pub count: usize,
    /// The cells that must hold one. Any more of them end in cells that do not matter.
    pub homes: Vec<usize>,
    /// From each cell to the nearest of those.
    pub distances: Vec<u8>,
}

impl Class {
    pub fn has_spares(&self) -> bool {
        self.count > self.homes.len()
    }
}

pub struct Classes {
    /// The blank, each tile that the goal names, and then any others as one.
    pub classes: Vec<Class>,
    /// The class in each cell.
    pub start: Vec<u8>,
    pub wanted: Vec<Option<u8>>,
    /// By cell and direction.
    pub neighbours: Vec<[Option<u8>; 4]>,
}

impl Classes {
    pub fn new(start: &OddBoard, goal: &OddBoard) -> Classes {
        let floor = start.floor();
        let cells =
            Vec::from_iter((0..start.cells().len()).filter(|&cell| start.cells()[cell] != Cell::Missing));
        let mut named = vec![Cell::BLANK];
        for &tile in goal.cells() {
            named.extend(Some(tile).filter(|it| it.tile().is_some() && !named.contains(it)));
        }
        let class_of = |tile: Cell| named.iter().position(|&it| it == tile).map(|class| class as u8);
        let held = Vec::from_iter(
            cells.iter().map(|&cell| class_of(start.cells()[cell]).unwrap_or(named.len() as u8)),
        );
        let wanted = Vec::from_iter(cells.iter().map(|&cell| class_of(goal.cells()[cell])));
        let class = |class: u8| {
            let homes = Vec::from_iter((0..cells.len()).filter(|&cell| wanted[cell] == Some(class)));
            let from_homes =
                Vec::from_iter(homes.iter().map(|&home| floor.distances(cells[home], &|_| true)));
            let distance =
                |&cell: &usize| from_homes.iter().filter_map(|distances| distances[cell]).min().unwrap_or(0);
            let count = held.iter().filter(|&&it| it == class).count();
            Class { count, homes, distances: cells.iter().map(distance).collect() }
        };
        let neighbour = |cell, way| cells.binary_search(&floor.neighbour(cell, way)?).ok().map(|it| it as u8);
        Classes {
            classes: (0..=held.iter().copied().max().unwrap_or(0)).map(class).collect(),
            neighbours: cells.iter().map(|&cell| Direction::ALL.map(|way| neighbour(cell, way))).collect(),
            start: held,
            wanted,
        }
    }

    pub fn cells(&self) -> usize {
        self.start.len()
    }

    pub fn neighbour(&self, cell: usize, way: Direction) -> Option<usize> {
        self.neighbours[cell][way as usize].map(usize::from)
    }

    /// The board after the blank goes one way, if it can.
    pub fn after(&self, held: &[u8], way: Direction) -> Option<Vec<u8>> {
        let (blank, mut after) = (blank_in(held), held.to_vec());
        after.swap(blank, self.neighbour(blank, way)?);
        Some(after)
    }

    pub fn is_goal(&self, held: &[u8]) -> bool {
        self.wanted.iter().zip(held).all(|(wanted, &held)| wanted.is_none_or(|it| it == held))
    }

    /// The slides that a tile of this class needs at least. One of a class with spares may need none.
    pub fn slides_needed(&self, class: usize, cell: usize) -> u32 {
        let tiles = &self.classes[class];
        if class == BLANK || tiles.has_spares() { 0 } else { tiles.distances[cell].into() }
    }

    /// The orders of the classes, whether or not slides reach them.
    pub fn positions(&self) -> f64 {
        let twins = self.classes.iter().flat_map(|class| 1..=class.count);
        (1..=self.cells()).zip(twins).map(|(cells, twins)| cells as f64 / twins as f64).product()
    }
}
