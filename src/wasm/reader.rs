//! Reads puzzles from text.

use wasm_bindgen::prelude::*;

use super::argument::from_js;
use super::call::{Returned, to_js};
use crate::reader::read_text;

#[wasm_bindgen]
pub fn reader_read(text: &str, options: JsValue) -> Returned {
    to_js(&read_text(text, &from_js(options)?))
}
