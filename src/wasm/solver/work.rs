//! A web worker's side of a search or a build. Statics here lie in the pool's shared memory.

use std::sync::{Arc, Mutex};

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::table_named;
use crate::family::Tier;
use crate::request;
use crate::solve::{self, Job, Order, Problem};
use crate::table::{Build, BuildStep, Shelf, file};
use crate::wasm::{from_js, to_js};

pub(super) static SHELF: Shelf = Shelf::new();
static BUILDS: Mutex<Vec<(String, Arc<Build>)>> = Mutex::new(Vec::new());

/// A worker answers at least this often, so that it can be stopped or given other work.
const SLICE_MILLISECONDS: f64 = 40.0;

#[wasm_bindgen]
#[derive(Default)]
pub struct Worker {
    worker: solve::Worker,
    /// That of the latest order's job.
    problem: Option<(Job, Problem)>,
}

#[wasm_bindgen]
impl Worker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Worker {
        Worker::default()
    }

    /// The draft and the options are read only when the job changes.
    pub fn run(&mut self, order: JsValue, draft: JsValue, options: JsValue) -> Result<JsValue, JsError> {
        let (began, order) = (Date::now(), from_js::<Order>(order)?);
        let problem = match self.problem.take() {
            Some((job, problem)) if job == order.job => problem,
            _ => request::problem(&from_js(draft)?, &from_js(options)?)
                .expect("the session has checked the puzzle"),
        };
        let mut report =
            self.worker.run(&problem, &order, &SHELF, &mut || Date::now() - began < SLICE_MILLISECONDS);
        report.seconds = (Date::now() - began) / 1000.0;
        self.problem = Some((order.job, problem));
        to_js(&report)
    }
}

/// Grows the memory once, before other workers start: engines have bugs in growing it under running threads.
#[wasm_bindgen]
pub fn reserve(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(room);
    is_granted
}

/// The table that must be on the shelf before this one can be built.
#[wasm_bindgen(js_name = sourceOf)]
pub fn source_of(name: &str) -> Result<Option<String>, JsError> {
    Ok(table_named(name)?.source.as_ref().map(|source| source.name.clone()))
}

fn builds() -> std::sync::MutexGuard<'static, Vec<(String, Arc<Build>)>> {
    BUILDS.lock().expect("a worker panicked while starting a build")
}

fn build_of(name: &str) -> Option<Arc<Build>> {
    builds().iter().find(|(building, _)| building == name).map(|(_, build)| build.clone())
}

/// Starts a build, unless an earlier one was left unfinished; that one goes on.
/// A table that is built on the spot is found in the plan of the search that wants it.
#[wasm_bindgen(js_name = beginBuild)]
pub fn begin_build(name: &str, draft: JsValue, options: JsValue) -> Result<(), JsError> {
    let table = table_named(name).cloned().or_else(|unknown| {
        let problem = request::problem(&from_js(draft)?, &from_js(options)?).ok();
        let plan = problem.map(|problem| problem.task.plan(Tier::Starter));
        plan.and_then(|plan| plan.tables().find(|table| table.name == name).cloned()).ok_or(unknown)
    })?;
    if build_of(name).is_none() && SHELF.get(name).is_none() {
        let build = Arc::new(Build::new((table.recipe)(&SHELF)?));
        builds().push((table.name.clone(), build));
    }
    Ok(())
}

/// Builds for a slice of time and returns the share that is done, or nothing once the table is on the shelf.
#[wasm_bindgen(js_name = advanceBuild)]
pub fn advance_build(name: &str, checksum: Option<u64>) -> Result<Option<f32>, JsError> {
    let Some(build) = build_of(name) else { return Ok(None) };
    let began = Date::now();
    while Date::now() - began < SLICE_MILLISECONDS {
        match build.step() {
            BuildStep::Worked => {}
            BuildStep::Idle => break,
            BuildStep::Finished(built) => {
                let is_sound = checksum.is_none_or(|checksum| checksum == file::checksum(&built.words));
                if is_sound {
                    SHELF.put(name, built.words);
                }
                builds().retain(|(building, _)| building != name);
                return if is_sound { Ok(None) } else { Err(file::FileError::Checksum.into()) };
            }
        }
    }
    Ok(Some(build.progress()))
}
