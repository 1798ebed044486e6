//! How promising a board looks beside the others of its layer: lower is better. It is a guess, never a bound.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::features::{blank_terms, conflict_term, finishing_order, tile_terms, wanted_terms};
use super::frame::{Frame, Spot};
use super::weights::{PARTS, Staged, Weights};
use super::windows::Windows;

/// What the windows' sum is divided by, besides [`PARTS`]. It gives their small output weights more digits.
pub const WINDOW_DIVISOR: i32 = 4;

/// What the beam knows of a board besides its tiles.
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
    /// Its turn in the finishing order.
    rank: u8,
    name: u64,
}

struct Place {
    spot: Spot,
    /// A hash is the sum, over a board, of each place's key times its tile's name. Both are random.
    key: u64,
    blank: Staged,
    /// A conflict in its column, and in its row.
    conflict: [Staged; 2],
}

pub struct Scorer {
    pub frame: Frame,
    blank: u8,
    tiles: Box<[Tile; 256]>,
    places: Vec<Place>,
    /// The tiles in the finishing order, with their homes' places.
    order: Vec<(u8, u16)>,
    /// By tile and place.
    prices: Vec<Staged>,
    terms: Vec<Staged>,
    windows: Windows,
}

impl Scorer {
    pub fn new(frame: Frame, weights: &Weights) -> Scorer {
        let scale = PARTS * WINDOW_DIVISOR;
        let terms: Vec<Staged> =
            weights.terms().iter().map(|it| it.map(|it| i32::from(it) * scale)).collect();
        let mut rng = Pcg64Mcg::seed_from_u64(0);
        let order = finishing_order(&frame);
        let mut tiles = Box::new([Tile::default(); 256]);
        for (rank, &home) in order.iter().enumerate() {
            tiles[frame.tile(home) as usize] = Tile { home, rank: rank as u8, name: rng.next_u64() };
        }
        let place = |spot| match frame.holds(spot) {
            true => Place {
                spot,
                key: rng.next_u64(),
                blank: blank_terms(&frame, spot).iter().fold([0; 2], |sum, &it| plus(sum, terms[it], 1)),
                conflict: [false, true].map(|in_row| terms[conflict_term(&frame, spot, in_row)]),
            },
            false => Place { spot, key: 0, blank: [0; 2], conflict: [[0; 2]; 2] },
        };
        let places: Vec<Place> = frame.spots().map(place).collect();
        let mut prices = vec![[0; 2]; order.len() * places.len()];
        for (&home, &at) in order.iter().flat_map(|home| order.iter().map(move |at| (home, at))) {
            let price = &mut prices[frame.tile(home) as usize * places.len() + frame.place(at)];
            for (term, amount) in tile_terms(&frame, home, at) {
                *price = plus(*price, weights.terms()[term].map(i32::from), (amount * scale as f32) as i32);
            }
        }
        Scorer {
            blank: frame.tile(frame.goal_blank),
            order: order.iter().map(|&home| (frame.tile(home), frame.place(home) as u16)).collect(),
            windows: Windows::new(&frame, weights),
            frame,
            tiles,
            places,
            prices,
            terms,
        }
    }

    pub fn start(&self, tiles: &[u8]) -> Summary {
        let away = |(place, &tile): (&Place, &u8)| {
            if tile == self.blank { 0 } else { place.spot.distance(self.home(tile)) as u16 }
        };
        let manhattan = self.places.iter().zip(tiles).map(away).sum();
        let (wanted, wanted_place) = self.first_away(tiles, 0);
        Summary {
            hash: 0,
            sum: [0; 2],
            manhattan,
            blank: self.place_of(tiles, self.blank),
            wanted,
            wanted_place,
        }
    }

    pub fn home(&self, tile: u8) -> Spot {
        self.tiles[tile as usize].home
    }

    /// Moves the blank by `offset`, and brings the summary up to date.
    #[inline(always)]
    pub fn step(&self, summary: &mut Summary, tiles: &mut [u8], offset: isize) {
        let (to, from) = (summary.blank as usize, (summary.blank as usize).wrapping_add_signed(offset));
        let tile = tiles[from];
        let mut sum = plus(summary.sum, self.windows.change(tiles, to, offset), 1);
        (tiles[to], tiles[from], summary.blank) = (tile, self.blank, from as u16);

        let (&Tile { home, rank, name }, old, new) =
            (&self.tiles[tile as usize], &self.places[from], &self.places[to]);
        let prices = &self.prices[tile as usize * self.places.len()..];
        sum = plus(plus(sum, prices[to], 1), prices[from], -1);
        summary.hash = summary.hash.wrapping_add(new.key.wrapping_sub(old.key).wrapping_mul(name));
        let changes_row = offset.abs() != 1;
        let line = |spot: Spot| if changes_row { spot.row } else { spot.col };
        let [was, is] = [old, new].map(|place| line(place.spot).abs_diff(line(home)) as u16);
        summary.manhattan = summary.manhattan + is - was;
        if was == 0 || is == 0 {
            let (place, sign) = if is == 0 { (new, 1) } else { (old, -1) };
            let conflicts = self.conflicts(tiles, tile, place.spot, changes_row);
            sum = plus(sum, place.conflict[usize::from(changes_row)], sign * conflicts);
        }
        summary.sum = sum;

        if rank <= self.tiles[summary.wanted as usize].rank {
            (summary.wanted, summary.wanted_place) =
                if new.spot == home { self.first_away(tiles, rank) } else { (tile, to as u16) };
        }
    }

    /// In parts of [`PARTS`] × [`PARTS`] × [`WINDOW_DIVISOR`]. A board that scores 1 more is e times less likely to lead
    /// to the beam's answer.
    #[inline(always)]
    pub fn score(&self, summary: &Summary, stage: i32) -> i32 {
        let [blank, wanted] = [summary.blank, summary.wanted_place].map(|it| &self.places[it as usize]);
        let terms = wanted_terms(&self.frame, blank.spot, self.home(summary.wanted), wanted.spot);
        let sum =
            terms.iter().fold(plus(summary.sum, blank.blank, 1), |sum, &it| plus(sum, self.terms[it], 1));
        sum[0] + sum[1] / PARTS * stage
    }

    /// How many tiles `tile`, `at` a cell of its home row or column, would have to pass there.
    #[inline(always)]
    pub fn conflicts(&self, tiles: &[u8], tile: u8, at: Spot, in_row: bool) -> i32 {
        let (first, stride, len, line, along) = match in_row {
            true => (Spot::new(at.row, 0), 1, self.frame.cols, at.row, at.col),
            false => (Spot::new(0, at.col), self.frame.stride(), self.frame.rows, at.col, at.row),
        };
        let first = self.frame.place(first);
        let mut conflicts = 0;
        for index in 0..len {
            let other = tiles[first + index as usize * stride];
            let home = self.home(other);
            let belongs = line == if in_row { home.row } else { home.col };
            let is_crossed = (index < along) != (other < tile);
            conflicts += i32::from(belongs & is_crossed & (index != along) & (other != self.blank));
        }
        conflicts
    }

    fn first_away(&self, tiles: &[u8], rank: u8) -> (u8, u16) {
        let away = self.order[rank as usize..].iter().find(|&&(tile, home)| tiles[home as usize] != tile);
        let tile = away.map_or(self.blank, |&(tile, _)| tile);
        (tile, self.place_of(tiles, tile))
    }

    fn place_of(&self, tiles: &[u8], tile: u8) -> u16 {
        let mut places = self.order.iter().rev().map(|&(_, place)| place);
        places.find(|&place| tiles[place as usize] == tile).expect("a board has every tile")
    }
}

#[inline(always)]
fn plus(sum: Staged, term: Staged, times: i32) -> Staged {
    [sum[0] + term[0] * times, sum[1] + term[1] * times]
}
