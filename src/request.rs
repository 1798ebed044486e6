//! From a draft and its options to the problem that a session works on.

use crate::family::Options;
use crate::puzzle::Draft;
use crate::puzzles::solving::task;
use crate::solve::{Answer, Problem, say};

/// The error is the final answer: why there is nothing to search for.
pub fn problem(draft: &Draft, options: &Options) -> Result<Problem, Box<Answer>> {
    if let Some(misfit) = options.misfit(draft.kind()) {
        return Err(Answer::invalid(misfit).into());
    }
    let nearest = options.nearest.then(|| draft.nearest()).flatten();
    let task = task(nearest.as_ref().map_or(draft, |near| &near.draft), options).map_err(Answer::from)?;
    let problem = Problem::new(task, options);
    let is_depth_unused = options.max_depth.is_some() && !problem.approach.uses_korf(draft.usual_heuristic());
    let caveat = is_depth_unused.then(say::max_depth_unused);
    Ok(Problem { unsolvable: nearest.map(|_| draft.clone()), caveat, ..problem })
}
