//! The solver's module, which runs on the main thread and in each worker.

mod search;
mod transfer;
mod work;

use wasm_bindgen::JsError;

use crate::family::Table;

fn table_named(name: &str) -> Result<&'static Table, JsError> {
    crate::puzzles::solving::table_named(name).ok_or_else(|| JsError::new("no such table"))
}
