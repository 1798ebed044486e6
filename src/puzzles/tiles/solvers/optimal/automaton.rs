//! The duplicate-path automaton (Taylor and Korf, 1993): which moves are pointless after the moves so far.
//!
//! Strings of the blank's moves are ordered by length, then as in a dictionary. A string is *forbidden* if
//! an earlier one has the same effect and stays inside its bounding box, and so is legal wherever it is.
//! The earliest shortest solution holds no forbidden string, or swapping that out would give an earlier
//! one. That is true on every rectangle, as long as the automaton reads the real board's directions.
//!
//! The table has a word for each state, with the next state for each direction. State 0 is the start;
//! no move leads back to it, so 0 marks a forbidden move.
//!
//! ```text
//! bit 63    48 47    32 31    16 15     0
//!     | Down  | Right  |  Left  |   Up  |
//! ```

/// The number of states.
pub const AUTOMATON_WORDS: usize = 15_294;

pub type State = u16;
pub const START: State = 0;
pub const FORBIDDEN: State = 0;

/// The next state for each direction.
pub type Row = [State; 4];

/// The automaton that only forbids undoing the last move; it keeps every shortest solution.
pub const NO_UNDOING: [Row; 5] = [[1, 2, 3, 4], [1, 2, 3, 0], [1, 2, 0, 4], [1, 0, 3, 4], [0, 2, 3, 4]];
