//! A task, with what its caller has asked of the search.

use std::sync::Arc;

use crate::family::{Approach, Method, Options, Standing, Task, Tier};
use crate::message::Message;
use crate::puzzle::Draft;
use crate::search::Bounds;

/// An answer that is short enough needs no proof, so at least this share of the nodes goes to finding one.
const SHARE_FOR_ENOUGH: f64 = 0.5;

#[derive(Clone)]
pub struct Problem {
    pub task: Arc<dyn Task>,
    pub approach: Approach,
    /// Without one, the session chooses.
    pub tier: Option<Tier>,
    /// In seconds; it may be infinite.
    pub time_limit: f64,
    /// Whether the search takes up a saved proof, and is saved itself. Other methods are run to be watched.
    pub is_resumable: bool,
    /// With `nearest`, the puzzle that the task stands in for.
    pub unsolvable: Option<Draft>,
    /// That an option has no effect, if one has none.
    pub caveat: Option<Message>,
}

impl Problem {
    pub fn new(task: Arc<dyn Task>, options: &Options) -> Problem {
        let (_, approach) = options.divided();
        let usual_limit = if approach.method == Method::Quick { 1.0 } else { task.usual_time_limit() };
        Problem {
            task,
            approach,
            tier: options.tables,
            time_limit: options.time_limit.unwrap_or(usual_limit),
            is_resumable: approach.method == Method::Auto && !options.afresh,
            unsolvable: None,
            caveat: None,
        }
    }

    pub fn improving_share(&self, standing: &Standing) -> f64 {
        let share = self.task.improving_share(standing);
        if self.may_find_enough(standing.bounds) { share.max(SHARE_FOR_ENOUGH) } else { share }
    }

    /// The share of the time limit by which an improver paces itself. An answer that is enough should come when it
    /// can, and not at the limit.
    pub fn time_gone(&self, seconds: f64, bounds: Bounds) -> f32 {
        if self.may_find_enough(bounds) { 0.0 } else { (seconds / self.time_limit).min(1.0) as f32 }
    }

    fn may_find_enough(&self, bounds: Bounds) -> bool {
        self.approach.enough.is_some_and(|enough| enough > bounds.lower)
    }
}
