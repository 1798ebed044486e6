//! Boards as the textbook searches see them. The blank tries up, left, right and down, and never straight back.
//!
//! A state packs each cell's tile in as few bits as the highest tile needs, first cell lowest:
//!
//! ```text
//! up to 16 cells   4 bits × 16 at most                    = 1 word
//! 5×5              5 bits × (25 + the blank's cell)       = 3 words of 12 fields
//! 16×16            8 bits × (256 + the blank's cell)      = 33 words of 8 fields
//! ```

use crate::search::space::{Move, Moves, Ranking, Space, State};
use crate::search::{self, Settings, SettingsError, Textbook};
use crate::tiles::solvers::heuristics::{self, Estimate, PatternTables};
use crate::tiles::{Board, Direction, Shape};

/// Starts a textbook search from `start` to `goal`. Its moves are the blank's. Only
/// [`Heuristic::Patterns`](search::Heuristic::Patterns) needs `tables`.
///
/// ```
/// use fewest::search::{Algorithm, Heuristic, Settings, Step};
/// use fewest::tiles::{self, Board, Shape};
///
/// let goal = Board::blank_last(Shape::new(3, 3)?);
/// let start = Board::new(goal.shape(), vec![8, 6, 7, 2, 5, 4, 3, 0, 1])?;
/// let settings = Settings { heuristic: Heuristic::LinearConflict, ..Settings::new(Algorithm::Astar) };
/// let mut search = tiles::textbook(&start, &goal, &settings, None)?;
/// let moves = loop {
///     match search.advance(1000) {
///         Step::Paused => println!("at least {} moves", search.lower_bound()),
///         Step::Found(moves) => break moves,
///         Step::Exhausted => panic!("out of memory"),
///     }
/// };
/// assert_eq!(moves.len(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn textbook(
    start: &Board,
    goal: &Board,
    settings: &Settings,
    tables: Option<&PatternTables>,
) -> Result<Box<dyn Textbook<Move = Direction>>, SettingsError> {
    if !start.can_reach(goal) {
        return Err(SettingsError::Unreachable);
    }
    let informed = settings.algorithm.uses_heuristic();
    let heuristic = informed.then(|| heuristics::towards(goal, settings.heuristic, tables)).transpose()?;
    Ok(search::textbook(Box::new(TileSpace::new(start, goal, heuristic)), &Direction::ALL, settings))
}

/// Where each field of a state lies.
#[derive(Clone)]
struct Packing {
    cells: usize,
    bits: usize,
    /// The word and the lowest bit of each field.
    fields: Vec<(usize, usize)>,
}

/// The most cells that fit one word. They leave no room for the blank's cell, which is then searched for.
const ONE_WORD_CELLS: usize = 16;

impl Packing {
    fn new(shape: Shape) -> Packing {
        let cells = shape.cells();
        let bits = cells.max(ONE_WORD_CELLS).next_power_of_two().ilog2() as usize;
        let (count, per_word) = (cells + usize::from(cells > ONE_WORD_CELLS), u64::BITS as usize / bits);
        Packing { cells, bits, fields: (0..count).map(|n| (n / per_word, n % per_word * bits)).collect() }
    }

    fn pack(&self, board: &Board) -> Box<State> {
        let mut state = vec![0; self.fields[self.fields.len() - 1].0 + 1];
        let values = board.tiles().iter().copied().chain([board.blank() as u8]);
        (0..self.fields.len()).zip(values).for_each(|(field, value)| self.toggle(&mut state, field, value));
        state.into()
    }

    fn get(&self, state: &State, field: usize) -> u8 {
        let (word, shift) = self.fields[field];
        (state[word] >> shift & ((1 << self.bits) - 1)) as u8
    }

    /// Exclusive or: puts `value` into an empty field, or takes it out again.
    fn toggle(&self, state: &mut State, field: usize, value: u8) {
        let (word, shift) = self.fields[field];
        state[word] ^= u64::from(value) << shift;
    }

    fn blank(&self, state: &State) -> usize {
        const LOW_BITS: u64 = u64::MAX / 0xf;
        if self.cells > ONE_WORD_CELLS {
            return self.get(state, self.cells).into();
        }
        let pairs = state[0] | state[0] >> 2;
        let empty_fields = !(pairs | pairs >> 1) & LOW_BITS;
        empty_fields.trailing_zeros() as usize / 4
    }

    fn slide(&self, state: &mut State, from: usize, blank: usize) {
        let tile = self.get(state, from);
        self.toggle(state, from, tile);
        self.toggle(state, blank, tile);
        if self.cells > ONE_WORD_CELLS {
            self.toggle(state, self.cells, (from ^ blank) as u8);
        }
    }
}

/// 12!/2 boards at 2 bits each are 60 MB; the next size, 14 cells, would need 11 GB.
const MOST_RANKED_CELLS: usize = 12;

/// The rank is (the blank's cell, the lexicographic rank of the other tiles' order ÷ 2). Orders 2k and 2k + 1
/// differ by a swap of the last two tiles, so with the blank in one place exactly one of them is reachable.
impl Ranking for Packing {
    fn count(&self) -> usize {
        (3..=self.cells).product()
    }

    fn rank(&self, state: &State) -> usize {
        let tiles = (0..self.cells).map(|cell| self.get(state, cell)).filter(|&tile| tile != 0);
        let (mut rank, mut unseen) = (self.blank(state), !1u32);
        for (choices, tile) in (2..self.cells).rev().zip(tiles) {
            rank = rank * choices + (unseen % (1 << tile)).count_ones() as usize;
            unseen ^= 1 << tile;
        }
        rank / 2
    }
}

struct TileSpace {
    packing: Packing,
    start: Box<State>,
    goal: Box<State>,
    /// The legal moves for each cell of the blank.
    moves: Vec<Moves>,
    /// What each move adds to the blank's cell.
    offsets: [isize; 4],
    heuristic: Option<Box<dyn Estimate>>,
    unpacked: Board,
}

impl TileSpace {
    fn new(start: &Board, goal: &Board, heuristic: Option<Box<dyn Estimate>>) -> TileSpace {
        let (shape, cols) = (goal.shape(), goal.shape().cols() as isize);
        let packing = Packing::new(shape);
        let legal = |cell| {
            let ways = Direction::ALL.into_iter().filter(|&way| shape.neighbour(cell, way).is_some());
            ways.map(|way| way as Move).collect()
        };
        TileSpace {
            start: packing.pack(start),
            goal: packing.pack(goal),
            packing,
            moves: (0..shape.cells()).map(legal).collect(),
            offsets: [-cols, -1, 1, cols],
            heuristic,
            unpacked: start.clone(),
        }
    }
}

impl Space for TileSpace {
    fn start(&self) -> &State {
        &self.start
    }

    fn goal(&self) -> &State {
        &self.goal
    }

    fn moves(&self, state: &State, last: Option<Move>) -> Moves {
        let legal = self.moves[self.packing.blank(state)];
        last.map_or(legal, |last| legal.without(self.inverse(last)))
    }

    fn apply(&self, state: &mut State, next: Move) {
        let blank = self.packing.blank(state);
        self.packing.slide(state, blank.wrapping_add_signed(self.offsets[next as usize]), blank);
    }

    fn inverse(&self, of: Move) -> Move {
        Direction::ALL[of as usize].opposite() as Move
    }

    fn estimate(&mut self, state: &State) -> u32 {
        let Some(heuristic) = &self.heuristic else { return 0 };
        self.unpacked.refill(|cell| self.packing.get(state, cell));
        heuristic.of(&self.unpacked)
    }

    fn estimate_after(&mut self, state: &State, last: Move, before: u32) -> u32 {
        let Some(heuristic) = &self.heuristic else { return 0 };
        let from = self.packing.blank(state);
        let to = from.wrapping_add_signed(-self.offsets[last as usize]);
        match heuristic.change(self.packing.get(state, to), from, to) {
            Some(change) => before.wrapping_add_signed(change),
            None => self.estimate(state),
        }
    }

    fn ranking(&self) -> Option<Box<dyn Ranking>> {
        (self.packing.cells <= MOST_RANKED_CELLS).then(|| Box::new(self.packing.clone()) as _)
    }
}

#[cfg(test)]
mod tests;
