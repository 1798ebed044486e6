//! The fewest moves under any rules: a partial goal, a move set, free U turns. `docs/cube-search.md` has an outline.
//!
//! Each part stands on those before it:
//!
//! | File | Job |
//! |---|---|
//! | `position` | the cube as a goal sees it, in two vector registers |
//! | `sequences` | the one spelling of each run of turns about an axis |
//! | `chain` | the group of the allowed moves, as a stabiliser chain |
//! | `posing` | turns a target and a cube into positions to go from and to |
//! | `reach` | whether the moves join any two of them, and if not, why |
//! | `course` | all that a search needs, for one cube under one set of rules |
//! | `ball`, `grow` | the positions near the goal: their table, and building it |
//! | `search` | IDA* from the starts into the ball |
//! | `phrases`, `answers` | a long first answer in any moves, or a short one from two-phase |

mod answers;
mod ball;
mod chain;
mod course;
mod grow;
mod phrases;
mod posing;
mod position;
mod reach;
mod search;
mod sequences;
#[cfg(test)]
mod tests;

pub use answers::FirstAnswers;
pub use ball::Ball;
pub use course::Course;
pub use grow::{SCRATCH_BYTES, capacity, recipe};
pub use search::GeneralProver;
