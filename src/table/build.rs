//! Building a table a small part at a time, on any number of workers.

use std::ops::Range;
use std::sync::{Mutex, RwLock};

use super::Words;

/// How to compute one table: stages that run in order, each made of parts that run in any order and at
/// once. The result must not depend on that order.
///
/// A recipe reserves all its large memory when it is made, and keeps each call to some milliseconds, so
/// that a build can be stopped at any time.
pub trait Recipe: Send + Sync {
    /// Closes the stage before, if any, and returns the number of parts in the next; `None` at the end.
    fn next_stage(&mut self) -> Option<u32>;

    /// Computes one part of the current stage.
    fn fill(&self, part: u32);

    /// The estimated share of the whole build, within 0 to 1, that the current stage covers.
    fn stage_span(&self) -> Range<f32>;

    fn finish(self: Box<Self>) -> Built;
}

/// A finished table.
pub struct Built {
    pub words: Words,
    /// How many entries hold each distance, from 0 up; one list for each pattern in the table.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only the manifest reads it"))]
    pub depth_counts: Vec<Vec<u64>>,
}

/// What one call of [`Build::step`] did.
pub enum BuildStep {
    Worked,
    /// Other workers hold all the work there is just now.
    Idle,
    /// Exactly one caller receives the table.
    Finished(Built),
}

/// A recipe in progress, which hands its parts to whichever workers call.
pub struct Build {
    recipe: RwLock<Option<Box<dyn Recipe>>>,
    stage: Mutex<Stage>,
}

#[derive(Default)]
struct Stage {
    parts: u32,
    taken: u32,
    done: u32,
    closing: bool,
    span: Range<f32>,
}

const POISONED: &str = "a worker panicked while building a table";

impl Build {
    pub fn new(recipe: Box<dyn Recipe>) -> Self {
        Self { recipe: RwLock::new(Some(recipe)), stage: Mutex::default() }
    }

    /// Computes one part, or moves on to the next stage.
    pub fn step(&self) -> BuildStep {
        let mut stage = self.stage.lock().expect(POISONED);
        if stage.taken < stage.parts {
            let part = stage.taken;
            stage.taken += 1;
            drop(stage);
            self.recipe.read().expect(POISONED).as_ref().expect("a stage is open").fill(part);
            self.stage.lock().expect(POISONED).done += 1;
            BuildStep::Worked
        } else if stage.done < stage.parts || stage.closing {
            BuildStep::Idle
        } else {
            stage.closing = true;
            drop(stage);
            self.close_stage()
        }
    }

    fn close_stage(&self) -> BuildStep {
        let mut slot = self.recipe.write().expect(POISONED);
        let mut recipe = slot.take().expect("only one worker closes a stage");
        let Some(parts) = recipe.next_stage() else { return BuildStep::Finished(recipe.finish()) };
        let span = recipe.stage_span();
        *slot = Some(recipe);
        *self.stage.lock().expect(POISONED) = Stage { parts, span, ..Stage::default() };
        BuildStep::Worked
    }

    /// The estimated share of the build that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let Stage { parts, done, ref span, .. } = *self.stage.lock().expect(POISONED);
        span.start + (span.end - span.start) * done as f32 / parts.max(1) as f32
    }
}

/// Runs a whole recipe on the calling thread.
pub fn build_alone(mut recipe: Box<dyn Recipe>) -> Built {
    while let Some(parts) = recipe.next_stage() {
        (0..parts).for_each(|part| recipe.fill(part));
    }
    recipe.finish()
}
