//! The 2×2×2 as the textbook searches see it: one word, with a byte for each corner's place.

use super::TURNS;
use crate::cube::rules::places::{CORNERS, Places};
use crate::cube::{Cube, Turn};
use crate::pocket::rules::corners::Corners;
use crate::search::space::{Move, Moves, Space, State};
use crate::search::{self, Settings, Textbook};

pub fn textbook(Corners(cube): Corners, settings: &Settings) -> Box<dyn Textbook<Move = Turn>> {
    let [start, goal] = [cube, Cube::SOLVED].map(|cube| [u64::from_le_bytes(Places::of(&cube).corners)]);
    search::textbook(
        Box::new(PocketSpace { start, goal, solved: Places::of(&Cube::SOLVED) }),
        TURNS,
        settings,
    )
}

struct PocketSpace {
    start: [u64; 1],
    goal: [u64; 1],
    solved: Places,
}

impl Space for PocketSpace {
    fn start(&self) -> &State {
        &self.start
    }

    fn goal(&self) -> &State {
        &self.goal
    }

    fn moves(&self, _: &State, last: Option<Move>) -> Moves {
        (0..TURNS.len() as Move).filter(|next| last.is_none_or(|last| last / 3 != next / 3)).collect()
    }

    fn apply(&self, state: &mut State, next: Move) {
        let places = state[0].to_le_bytes().map(|place| CORNERS.turned(place, TURNS[next as usize]));
        state[0] = u64::from_le_bytes(places);
    }

    fn inverse(&self, of: Move) -> Move {
        TURNS[of as usize].inverse().index() as Move
    }

    fn estimate(&mut self, state: &State) -> u32 {
        Places { corners: state[0].to_le_bytes(), ..self.solved }.manhattan()
    }
}
