//! From a draft and its options to the problem that a session works on.

use crate::family::Options;
use crate::puzzle::Draft;
use crate::puzzles::solving::task;
use crate::solve::{Answer, Problem};

/// The error is the final answer: why there is nothing to search for.
pub fn problem(draft: &Draft, options: &Options) -> Result<Problem, Box<Answer>> {
    if let Some(misfit) = options.misfit(draft.kind()) {
        return Err(Answer::invalid(misfit).into());
    }
    let nearest = options.nearest.then(|| draft.nearest()).flatten();
    let task = task(nearest.as_ref().map_or(draft, |near| &near.draft), options).map_err(Answer::from)?;
    Ok(Problem { unsolvable: nearest.map(|_| draft.clone()), ..Problem::new(task, options) })
}
