//! A web worker's side of a search or a build. Statics here lie in the pool's shared memory.

use std::sync::{Arc, Mutex};

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::table_named;
use crate::solve::{Shelf, Table, Worker};
use crate::table::{Build, BuildStep, file};
use crate::wasm::{from_js, to_js};

pub(super) static SHELF: Shelf = Shelf::new();
static BUILDS: Mutex<Vec<(Table, Arc<Build>)>> = Mutex::new(Vec::new());

/// A worker answers at least this often, so that it can be stopped or given other work.
const SLICE_MILLISECONDS: f64 = 40.0;

#[wasm_bindgen]
#[derive(Default)]
pub struct Hand(Worker);

#[wasm_bindgen]
impl Hand {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Hand {
        Hand::default()
    }

    pub fn run(&mut self, order: JsValue) -> Result<JsValue, JsError> {
        let began = Date::now();
        let mut report =
            self.0.run(&from_js(order)?, &SHELF, &mut || Date::now() - began < SLICE_MILLISECONDS);
        report.seconds = (Date::now() - began) / 1000.0;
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
    Ok(table_named(name)?.source().map(|source| source.to_string()))
}

fn builds() -> std::sync::MutexGuard<'static, Vec<(Table, Arc<Build>)>> {
    BUILDS.lock().expect("a worker panicked while starting a build")
}

fn build_of(table: Table) -> Option<Arc<Build>> {
    builds().iter().find(|(building, _)| *building == table).map(|(_, build)| build.clone())
}

/// Starts a build, unless an earlier one was left unfinished; that one goes on.
#[wasm_bindgen(js_name = beginBuild)]
pub fn begin_build(name: &str) -> Result<(), JsError> {
    let table = table_named(name)?;
    if build_of(table).is_none() && SHELF.get(table).is_none() {
        let build = Arc::new(Build::new(table.recipe(&SHELF)?));
        builds().push((table, build));
    }
    Ok(())
}

/// Builds for a slice of time and returns the share that is done, or nothing once the table is on the shelf.
#[wasm_bindgen(js_name = advanceBuild)]
pub fn advance_build(name: &str, checksum: Option<u64>) -> Result<Option<f32>, JsError> {
    let table = table_named(name)?;
    let Some(build) = build_of(table) else { return Ok(None) };
    let began = Date::now();
    while Date::now() - began < SLICE_MILLISECONDS {
        match build.step() {
            BuildStep::Worked => {}
            BuildStep::Idle => break,
            BuildStep::Finished(built) => {
                let is_sound = checksum.is_none_or(|checksum| checksum == file::checksum(&built.words));
                if is_sound {
                    SHELF.put(table, built.words);
                }
                builds().retain(|(building, _)| *building != table);
                return if is_sound { Ok(None) } else { Err(file::FileError::Checksum.into()) };
            }
        }
    }
    Ok(Some(build.progress()))
}
