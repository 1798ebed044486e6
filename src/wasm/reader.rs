//! Reads puzzles from text.

use std::io;
use std::str::Lines;

use wasm_bindgen::prelude::*;

use super::argument::from_js;
use super::call::{Returned, to_js};
use crate::puzzles::Kind;
use crate::reader::batch::{Batch, LineSource};
use crate::reader::{ReadOptions, read_text};

#[wasm_bindgen]
pub fn reader_read(text: &str, options: JsValue) -> Returned {
    to_js(&read_text(text, &from_js(options)?))
}

impl LineSource for Lines<'_> {
    fn next(&mut self) -> io::Result<Option<String>> {
        Ok(Iterator::next(self).map(str::to_owned))
    }
}

/// The first `most` puzzles of a batch, each with its first line. A comment that is never closed ends it.
#[wasm_bindgen]
pub fn reader_read_batch(text: &str, in_hand: JsValue, most: usize) -> Returned {
    let in_hand: Kind = from_js(in_hand)?;
    let kind = in_hand.full_size();
    let options = ReadOptions { kind: Some(kind), in_hand: Some(in_hand), ..ReadOptions::default() };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut batch = Batch::new(text.lines(), kind, &options);
    to_js(&std::iter::from_fn(|| batch.next().ok()?).take(most).collect::<Vec<_>>())
}
