//! How promising a board looks beside the others of its layer: lower is better. It is a guess, never a bound.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::features::{BELONGING, HERE, blank_terms, finishing_order, look, tile_terms, wanted_terms};
use super::frame::{Frame, Spot};
use super::weights::{PARTS, Staged, Weights};
use super::windows::{Cell, Windows};

/// What the windows' sum is divided by, besides [`PARTS`]. It gives their small output weights more digits.
pub const WINDOW_DIVISOR: i32 = 4;
/// What a term is multiplied by, to be in the units of the windows' sum.
const SCALE: i32 = PARTS * WINDOW_DIVISOR;

/// What the beam knows of a board besides its cells.
#[derive(Clone, Copy)]
pub struct Summary {
    pub hash: u64,
    /// The windows and the tiles' terms, less the start's: scores are only ever compared.
    sum: Staged,
    pub manhattan: u16,
    pub blank: u16,
    /// The first tile in the finishing order that is not home, and its place.
    pub wanted: u8,
    pub wanted_place: u16,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    home: Spot,
    home_place: u16,
    /// Its turn in the finishing order.
    rank: u8,
    name: u64,
}

struct Place {
    spot: Spot,
    /// A hash is the sum, over a board, of each place's key times its tile's name. Both are random.
    key: u64,
    blank: Staged,
}

/// A tile in a place.
#[derive(Clone, Copy, Default)]
struct Stay {
    price: Staged,
    distance: u8,
    look: u8,
}

pub struct Scorer {
    pub frame: Frame,
    blank: u8,
    tiles: Box<[Tile; 256]>,
    places: Vec<Place>,
    /// The tiles in the finishing order, with their homes' places.
    order: Vec<(u8, u16)>,
    /// By tile and place.
    stays: Vec<Stay>,
    terms: Vec<Staged<i16>>,
    windows: Windows,
}

impl Scorer {
    pub fn new(frame: Frame, weights: &Weights) -> Scorer {
        let terms = weights.terms().to_vec();
        let mut rng = Pcg64Mcg::seed_from_u64(0);
        let order = finishing_order(&frame);
        let mut tiles = Box::new([Tile::default(); 256]);
        for (rank, &home) in order.iter().enumerate() {
            let home_place = frame.place(home) as u16;
            tiles[frame.tile(home) as usize] =
                Tile { home, home_place, rank: rank as u8, name: rng.next_u64() };
        }
        let blank =
            |spot| blank_terms(&frame, spot).iter().fold([0; 2], |sum, &it| plus(sum, terms[it], SCALE));
        let place = |spot| Place {
            spot,
            key: rng.next_u64(),
            blank: if frame.holds(spot) { blank(spot) } else { [0; 2] },
        };
        let places: Vec<Place> = frame.spots().map(place).collect();
        let mut stays = vec![Stay::default(); order.len() * places.len()];
        let homes = order.iter().filter(|&&home| home != frame.goal_blank);
        for (&home, &at) in homes.flat_map(|home| order.iter().map(move |at| (home, at))) {
            let add =
                |sum, (term, amount): (usize, f32)| plus(sum, terms[term], (amount * SCALE as f32) as i32);
            stays[frame.tile(home) as usize * places.len() + frame.place(at)] = Stay {
                price: tile_terms(&frame, home, at).into_iter().fold([0; 2], add),
                distance: home.distance(at) as u8,
                look: look(home, at) as u8,
            };
        }
        Scorer {
            blank: frame.tile(frame.goal_blank),
            order: order.iter().map(|&home| (frame.tile(home), frame.place(home) as u16)).collect(),
            windows: Windows::new(&frame, weights),
            frame,
            tiles,
            places,
            stays,
            terms,
        }
    }

    pub fn start(&self, tiles: &[u8]) -> (Summary, Vec<Cell>) {
        let mut board: Vec<Cell> = tiles.iter().map(|&tile| Cell { tile, looks: [0; 2] }).collect();
        tiles.iter().enumerate().for_each(|(place, &tile)| self.put(&mut board, tile, place));
        let distance = |(place, &tile)| u16::from(self.stay(tile, place).distance);
        let manhattan = tiles.iter().enumerate().map(distance).sum();
        let (wanted, wanted_place) = self.first_away(&board, 0);
        let blank = self.place_of(&board, self.blank);
        (Summary { hash: 0, sum: [0; 2], manhattan, blank, wanted, wanted_place }, board)
    }

    pub fn home(&self, tile: u8) -> Spot {
        self.tiles[tile as usize].home
    }

    /// The summary once the blank has moved by `offset`. Most boards are dropped, so none is made for this.
    #[inline(always)]
    pub fn after(&self, mut summary: Summary, board: &[Cell], offset: isize) -> Summary {
        let (to, from) = (summary.blank as usize, (summary.blank as usize).wrapping_add_signed(offset));
        let tile = board[from].tile;
        let Tile { home_place, rank, name, .. } = self.tiles[tile as usize];
        let (old, new) = (self.stay(tile, from), self.stay(tile, to));
        let here = self.windows.change_of_place(board, to, offset, [old.look, new.look]);
        let belonging = self.windows.change_of_look(board, home_place.into(), new.look);
        summary.sum = plus(plus(plus(plus(summary.sum, here, 1), belonging, 1), new.price, 1), old.price, -1);

        let key = self.places[to].key.wrapping_sub(self.places[from].key);
        summary.hash = summary.hash.wrapping_add(key.wrapping_mul(name));
        summary.manhattan = summary.manhattan + u16::from(new.distance) - u16::from(old.distance);
        summary.blank = from as u16;
        if rank <= self.tiles[summary.wanted as usize].rank {
            (summary.wanted, summary.wanted_place) =
                if new.distance == 0 { self.first_away(board, rank + 1) } else { (tile, to as u16) };
        }
        summary
    }

    /// Moves the blank, which is in the place `blank`, by `offset` so many times.
    #[inline(always)]
    pub fn slide(&self, board: &mut [Cell], blank: u16, offset: isize, steps: usize) {
        let mut to = blank as usize;
        for _ in 0..steps {
            let from = to.wrapping_add_signed(offset);
            self.put(board, board[from].tile, to);
            (board[from].tile, board[from].looks[HERE]) = (self.blank, 0);
            to = from;
        }
    }

    /// In parts of [`PARTS`] × [`PARTS`] × [`WINDOW_DIVISOR`]. A board that scores 1 more is e times less likely to lead
    /// to the beam's answer.
    #[inline(always)]
    pub fn score(&self, summary: &Summary, stage: i32) -> i32 {
        let [blank, wanted] = [summary.blank, summary.wanted_place].map(|it| &self.places[it as usize]);
        let terms = wanted_terms(&self.frame, blank.spot, self.home(summary.wanted), wanted.spot);
        let sum =
            terms.iter().fold(plus(summary.sum, blank.blank, 1), |sum, &it| plus(sum, self.terms[it], SCALE));
        sum[0] + sum[1] / PARTS * stage
    }

    #[inline(always)]
    fn stay(&self, tile: u8, place: usize) -> &Stay {
        &self.stays[tile as usize * self.places.len() + place]
    }

    #[inline(always)]
    fn put(&self, board: &mut [Cell], tile: u8, place: usize) {
        let look = self.stay(tile, place).look;
        (board[place].tile, board[place].looks[HERE]) = (tile, look);
        board[self.tiles[tile as usize].home_place as usize].looks[BELONGING] = look;
    }

    fn first_away(&self, board: &[Cell], rank: u8) -> (u8, u16) {
        let away =
            self.order[rank as usize..].iter().find(|&&(tile, home)| board[home as usize].tile != tile);
        let tile = away.map_or(self.blank, |&(tile, _)| tile);
        (tile, self.place_of(board, tile))
    }

    fn place_of(&self, board: &[Cell], tile: u8) -> u16 {
        let mut places = self.order.iter().rev().map(|&(_, place)| place);
        places.find(|&place| board[place as usize].tile == tile).expect("a board has every tile")
    }
}

#[inline(always)]
fn plus(sum: Staged, term: Staged<impl Into<i32> + Copy>, times: i32) -> Staged {
    [sum[0] + term[0].into() * times, sum[1] + term[1].into() * times]
}
