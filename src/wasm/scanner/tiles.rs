//! Reads a board from its pictures.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::Pixels;
use crate::puzzle::Fault;
use crate::tiles::scan::{BoardScan, grid, scan};
use crate::wasm::{from_js, to_js};

/// A fault is returned and not thrown, since only an error's text leaves the worker.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Scan(BoardScan),
    Fault(Fault),
}

#[wasm_bindgen]
pub fn scan_board(pixels: &Pixels, finished: Option<Pixels>, hints: JsValue) -> Result<JsValue, JsError> {
    let finished = finished.as_ref().map(Pixels::picture).transpose()?;
    let scanned = scan(&pixels.picture()?, finished.as_ref(), &from_js(hints)?);
    to_js(&scanned.map_or_else(Outcome::Fault, Outcome::Scan))
}

/// The rows and columns of the grid in a picture, if there is one. It is much quicker than a scan.
#[wasm_bindgen]
pub fn board_size(pixels: &Pixels) -> Result<JsValue, JsError> {
    to_js(&grid::find(&pixels.picture()?, None).map(|grid| (grid.rows, grid.cols)))
}
