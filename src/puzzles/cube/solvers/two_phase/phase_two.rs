//! Phase two: IDA* for the fewest of the subgroup's turns that solve a cube in the subgroup.

use super::small::{Arrangement, Small};
use super::turn_set::TurnSet;
use super::{Meter, Progress, WIDEST_LIMIT};
use crate::cube::{Cube, Turn};

const PLIES: usize = WIDEST_LIMIT as usize;

#[derive(Clone, Default)]
struct Frame {
    arrangement: Arrangement,
    untried: TurnSet,
}

pub struct PhaseTwo {
    turns: TurnSet,
    first_turns: TurnSet,
    /// By the meter's nodes.
    give_up_at: u64,
    /// Of the current iteration; `None` when there is nothing to try.
    length: Option<usize>,
    ply: usize,
    path: [Turn; PLIES],
    frames: [Frame; PLIES],
}

impl PhaseTwo {
    /// A search with nothing to try.
    pub fn new() -> Self {
        Self {
            turns: TurnSet::EMPTY,
            first_turns: TurnSet::EMPTY,
            give_up_at: 0,
            length: None,
            ply: 0,
            path: [Turn::ALL[0]; _],
            frames: std::array::from_fn(|_| Frame::default()),
        }
    }

    /// Starts on `cube`, which phase one reached by the turn `previous`.
    pub fn begin(
        &mut self,
        cube: &Cube,
        allowed: TurnSet,
        previous: Option<Turn>,
        give_up_at: u64,
        small: Small,
    ) {
        (self.turns, self.give_up_at) = (allowed & TurnSet::SUBGROUP, give_up_at);
        // Phase one also arrives by the inverse of `previous`, which is `previous` and a half turn.
        self.first_turns = self.turns - previous.map_or(TurnSet::EMPTY, |it| TurnSet::of_face(it.face()));
        let arrangement = Arrangement::of(cube, small.moves);
        self.frames[0] = Frame { arrangement, untried: self.first_turns };
        (self.length, self.ply) = (Some(small.phase_two_bound(arrangement).into()), 0);
    }

    /// Finds one shortest solution, if it has at most `spare` turns and comes before it gives up.
    pub fn advance(&mut self, spare: u8, small: Small, meter: &mut Meter) -> Progress<&[Turn]> {
        while let Some(length) = self.length.filter(|&length| length <= spare.into()) {
            if self.ply == length {
                self.length = None;
                return Progress::Found(&self.path[..length]);
            }
            let frame = &mut self.frames[self.ply];
            if let Some(turn) = frame.untried.next() {
                let arrangement = frame.arrangement.after(turn, small.moves);
                if usize::from(small.phase_two_bound(arrangement)) < length - self.ply {
                    self.path[self.ply] = turn;
                    self.ply += 1;
                    self.frames[self.ply] = Frame { arrangement, untried: TurnSet::after(turn) & self.turns };
                }
                meter.nodes += 1;
                if meter.is_spent() {
                    return Progress::Paused;
                }
            } else if meter.nodes >= self.give_up_at {
                break;
            } else if self.ply == 0 {
                frame.untried = self.first_turns;
                self.length = Some(length + 1);
            } else {
                self.ply -= 1;
            }
        }
        self.length = None;
        Progress::Exhausted
    }
}
