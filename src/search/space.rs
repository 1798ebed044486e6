//! All that a textbook search knows about a puzzle.
//!
//! States are words and moves are numbers, so each algorithm is written, and compiled, once for every puzzle.

/// A position, packed. All states of one space have the same number of words.
pub(crate) type State = [u64];

/// A move's place in its puzzle's list of moves, which is the order that they are tried in.
pub(crate) type Move = u8;

/// A set of moves, one bit each. It yields the lowest first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moves(u32);

impl Moves {
    pub fn without(self, unwanted: Move) -> Moves {
        Moves(self.0 & !(1 << unwanted))
    }

    /// Those that come after `tried`.
    pub fn after(self, tried: Move) -> Moves {
        Moves(self.0 & (u32::MAX << (tried + 1)))
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Moves {
        Moves(moves.into_iter().fold(0, |set, next| set | 1 << next))
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as Move)?;
        *self = self.without(lowest);
        Some(lowest)
    }
}

/// A puzzle as a graph in which every move costs 1 and can be undone, and the start can reach the goal.
pub(crate) trait Space: Send {
    fn start(&self) -> &State;

    /// Where a search from both ends begins.
    fn goal(&self) -> &State;

    /// A space may have more goals than that one, but then it is not searched from both ends.
    fn is_goal(&self, state: &State) -> bool {
        state.iter().eq(self.goal())
    }

    /// The moves worth trying from `state` when `last` led to it; with `None`, every legal move.
    fn moves(&self, state: &State, last: Option<Move>) -> Moves;

    fn apply(&self, state: &mut State, next: Move);

    fn inverse(&self, of: Move) -> Move;

    /// The heuristic, h. It is 0 at the goal and a move changes it by at most 1 (it is *consistent*), so it
    /// never exceeds the true distance (it is *admissible*).
    fn estimate(&mut self, state: &State) -> u32;

    /// The same, for heuristics that can profit from knowing the estimate `before` the `last` move.
    fn estimate_after(&mut self, state: &State, _last: Move, _before: u32) -> u32 {
        self.estimate(state)
    }

    /// A numbering of the states, if they are few enough to give each its own bits.
    fn ranking(&self) -> Option<Box<dyn Ranking>> {
        None
    }
}

/// Gives each reachable state its own number below [`Ranking::count`].
pub(crate) trait Ranking: Send {
    fn count(&self) -> usize;

    fn rank(&self, state: &State) -> usize;
}
