//! Reads puzzles from text and from the camera.

use wasm_bindgen::prelude::*;

use super::argument::from_js;
use super::call::{Returned, or_throw, to_js};
use crate::cube::scan::scan_bytes;
use crate::reader::read_text;

#[wasm_bindgen]
pub fn reader_read(text: &str, options: JsValue) -> Returned {
    to_js(&read_text(text, &from_js(options)?))
}

#[wasm_bindgen]
pub fn reader_scan(rgb: &[u8]) -> Returned {
    or_throw(scan_bytes(rgb))
}
