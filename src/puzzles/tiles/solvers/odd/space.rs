//! Odd boards as the textbook searches see them. A state has a byte for each cell that is there: its tile's class.

use std::sync::Arc;

use super::classes::{BLANK, Classes, blank_in};
use crate::search::space::{Move, Moves, Space, State};
use crate::search::{self, Algorithm, Heuristic, Settings, SettingsError, Textbook};
use crate::tiles::Direction;

/// The heuristics that know of missing cells and twins.
pub const HEURISTICS: [Heuristic; 2] = [Heuristic::Misplaced, Heuristic::Manhattan];

pub fn suits(board: &Classes, settings: &Settings) -> Result<(), SettingsError> {
    // Tiles that the goal never names fill its other cells in only one way.
    let has_many_goals = board.classes.iter().filter(|class| class.has_spares()).count() > 1;
    match settings.algorithm {
        Algorithm::Bidirectional if has_many_goals => Err(SettingsError::ManyGoals),
        _ if HEURISTICS.contains(&settings.heuristic) => Ok(()),
        _ => Err(SettingsError::NotForOddBoard(settings.heuristic)),
    }
}

pub fn textbook(board: Arc<Classes>, settings: &Settings) -> Box<dyn Textbook<Move = Direction>> {
    let pack = |classes: &[u8]| {
        let mut state = vec![0; classes.len().div_ceil(8)];
        bytemuck::cast_slice_mut(&mut state)[..classes.len()].copy_from_slice(classes);
        state.into()
    };
    let spare = board.classes.iter().position(|class| class.has_spares()).unwrap_or(BLANK) as u8;
    let goal = pack(&Vec::from_iter(board.wanted.iter().map(|wanted| wanted.unwrap_or(spare))));
    let most_a_tile = match settings.heuristic {
        _ if !settings.algorithm.uses_heuristic() => 0,
        Heuristic::Misplaced => 1,
        _ => u32::MAX,
    };
    let space = OddSpace { start: pack(&board.start), goal, most_a_tile, board };
    search::textbook(Box::new(space), &Direction::ALL, settings)
}

struct OddSpace {
    board: Arc<Classes>,
    start: Box<State>,
    goal: Box<State>,
    /// What one tile can add to the estimate.
    most_a_tile: u32,
}

impl OddSpace {
    fn held<'a>(&self, state: &'a State) -> &'a [u8] {
        &bytemuck::cast_slice(state)[..self.board.cells()]
    }
}

impl Space for OddSpace {
    fn start(&self) -> &State {
        &self.start
    }

    fn goal(&self) -> &State {
        &self.goal
    }

    fn is_goal(&self, state: &State) -> bool {
        self.board.is_goal(self.held(state))
    }

    fn moves(&self, state: &State, last: Option<Move>) -> Moves {
        let blank = blank_in(self.held(state));
        let ways = Direction::ALL.into_iter().filter(|&way| self.board.neighbour(blank, way).is_some());
        ways.map(|way| way as Move).filter(|&way| Some(self.inverse(way)) != last).collect()
    }

    fn apply(&self, state: &mut State, next: Move) {
        let blank = blank_in(self.held(state));
        let cell = self.board.neighbour(blank, Direction::ALL[next as usize]).expect("the move is legal");
        bytemuck::cast_slice_mut::<u64, u8>(state).swap(blank, cell);
    }

    fn inverse(&self, of: Move) -> Move {
        Direction::ALL[of as usize].opposite() as Move
    }

    fn estimate(&mut self, state: &State) -> u32 {
        let needed =
            |(cell, &class): (usize, &u8)| self.board.slides_needed(class.into(), cell).min(self.most_a_tile);
        self.held(state).iter().enumerate().map(needed).sum()
    }
}
