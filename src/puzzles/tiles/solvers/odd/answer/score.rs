//! How promising an odd board is, for the beam. Its few terms are set by hand, since [the ordinary board's](crate::tiles::solvers::quick)
//! fitted ones need a full rectangle.
//!
//! A board here is a target for the tile in each cell. Tiles that are not needed share one whose cell does not matter.

use xxhash_rust::xxh3::xxh3_64;

use crate::tiles::rules::floor::{Floor, walk};
use crate::tiles::solvers::odd::targets::Targets;
use crate::tiles::{Cell, Direction, OddBoard};

/// What a step costs. The rest are in the same unit.
const STEP: f32 = 100.0;
const SQUARED: f32 = 40.0;
/// A rebate on a tile's last step, so that tiles already home are not afraid to make way.
const LAST_STEP: f32 = 78.0;
/// Each cell from the first unfinished one on.
const BACKLOG: u32 = 70;
/// The blank's distance from that cell's tile, and from the cell.
const FETCH: u32 = 120;
const DELIVER: u32 = 60;

/// What is kept up to date step by step.
#[derive(Clone, Copy)]
pub struct Tally {
    cost: u32,
    /// The cells that do not hold what the goal wants.
    pub unmet: u16,
    blank: u8,
    pub hash: u64,
}

pub struct Scorer {
    floor: Floor,
    wanted: Vec<Cell>,
    has_twin: Vec<bool>,
    /// The cells that want a tile, those furthest from the blank's home first.
    order: Vec<usize>,
    /// By target and cell.
    distances: Vec<u8>,
    costs: Vec<u32>,
    hashes: Vec<u64>,
}

impl Scorer {
    /// With the start's tally and board.
    pub fn new(start: &OddBoard, goal: &OddBoard) -> (Scorer, Tally, Vec<u8>) {
        let Targets { home, mut way_home, mut targets, .. } = Targets::new(start, goal);
        way_home.reverse();
        walk(&mut targets, &way_home);
        let scorer = Scorer::towards(goal, home);
        let anywhere = goal.cells().iter().position(|&cell| cell == Cell::Any).unwrap_or(home);
        let board = Vec::from_iter(targets.iter().map(|target| target.unwrap_or(anywhere) as u8));
        let held = |cell: usize| match start.cells()[cell] {
            Cell::Tile(1..) => scorer.tile(board[cell]),
            other => other,
        };
        let tally = Tally {
            cost: board.iter().enumerate().map(|(cell, &target)| scorer.cost(target, cell)).sum(),
            unmet: (0..board.len()).filter(|&cell| !scorer.wanted[cell].accepts(held(cell))).count() as u16,
            blank: way_home[way_home.len() - 1] as u8,
            hash: 1,
        };
        (scorer, tally, board)
    }

    fn towards(goal: &OddBoard, home: usize) -> Scorer {
        let (floor, wanted) = (goal.floor(), goal.cells().to_vec());
        let from = |cell| floor.distances(cell, &|_| true).into_iter().map(|distance| distance.unwrap_or(0));
        let (distances, from_home) =
            (Vec::from_iter((0..wanted.len()).flat_map(from)), Vec::from_iter(from(home)));
        let needed = |cell: usize| wanted[cell].tile().filter(|&tile| tile != 0);
        let mut order = Vec::from_iter((0..wanted.len()).filter(|&cell| needed(cell).is_some()));
        order.sort_by_key(|&cell| std::cmp::Reverse(from_home[cell]));

        // The blank should not have to come back for a far tile, so those count for more.
        let furthest = f32::from(order.first().map_or(0, |&cell| from_home[cell]));
        let weight = |target: usize| {
            ((f32::from(from_home[target]) - furthest / 2.0) / furthest.clamp(1.0, 18.0)).exp()
        };
        let (mut costs, mut hashes) = (Vec::new(), Vec::new());
        for (target, distances) in distances.chunks(wanted.len()).enumerate() {
            let cost = |distance: f32| {
                (weight(target) * (distance * (STEP + distance * SQUARED) - LAST_STEP)) as u32
            };
            costs.extend(
                distances.iter().map(|&distance| needed(target).map_or(0, |_| cost(distance.into()))),
            );
            hashes.extend((0..wanted.len()).map(|cell| xxh3_64(&[needed(target).unwrap_or(0), cell as u8])));
        }
        let has_twin =
            (0..wanted.len()).map(|it| needed(it).is_some() && wanted[it].count_in(&wanted) > 1).collect();
        Scorer { floor, wanted, has_twin, order, distances, costs, hashes }
    }

    fn tile(&self, target: u8) -> Cell {
        self.wanted[usize::from(target)]
    }

    fn cost(&self, target: u8, cell: usize) -> u32 {
        self.costs[usize::from(target) * self.wanted.len() + cell]
    }

    /// Lower is better.
    pub fn score(&self, tally: &Tally, board: &[u8]) -> u32 {
        let Some(place) = self.order.iter().position(|&cell| self.tile(board[cell]) != self.wanted[cell])
        else {
            return tally.cost;
        };
        let cell = self.order[place];
        let tile =
            board.iter().position(|&target| usize::from(target) == cell).expect("each cell has its tile");
        let distance = |to: usize| u32::from(self.distances[usize::from(tally.blank) * board.len() + to]);
        tally.cost
            + BACKLOG * (self.order.len() - place) as u32
            + FETCH * distance(tile)
            + DELIVER * distance(cell)
    }

    /// Moves the blank one cell, if there is one.
    pub fn step(&self, tally: &mut Tally, board: &mut [u8], way: Direction) -> Option<()> {
        let to = usize::from(tally.blank);
        let from = self.floor.neighbour(to, way)?;
        let target = board[from];
        let (tile, row) = (self.tile(target), usize::from(target) * board.len());
        let unmet = |cell: usize, held| u16::from(!self.wanted[cell].accepts(held));
        tally.unmet = tally.unmet + unmet(to, tile) + unmet(from, Cell::BLANK)
            - unmet(from, tile)
            - unmet(to, Cell::BLANK);
        tally.cost = tally.cost + self.cost(target, to) - self.cost(target, from);
        tally.hash ^= self.hashes[row + from] ^ self.hashes[row + to];
        tally.blank = from as u8;
        board.swap(from, to);
        if self.has_twin[usize::from(target)] {
            // It may now be better placed for a twin's target.
            let twins = (0..board.len()).filter(|&cell| self.tile(board[cell]) == tile);
            let saving = |cell: usize| {
                let both = |here, there| self.cost(here, to) + self.cost(there, cell);
                (both(target, board[cell]).saturating_sub(both(board[cell], target)), cell)
            };
            if let Some((saved @ 1.., cell)) = twins.map(saving).max() {
                board.swap(to, cell);
                tally.cost -= saved;
            }
        }
        Some(())
    }
}
