//! Scrambles at a given distance, for the npm package.

use wasm_bindgen::prelude::*;

use super::argument::from_js;
use super::call::{Returned, draft_of, to_js};
use crate::puzzles;

#[wasm_bindgen]
pub struct Scrambler(puzzles::Scrambler);

#[wasm_bindgen]
impl Scrambler {
    #[wasm_bindgen(constructor)]
    pub fn new(draft: JsValue, distance: u32, metric: JsValue, seed: u64) -> Result<Scrambler, JsValue> {
        match puzzles::Scrambler::new(&draft_of(draft)?, distance, from_js(metric)?) {
            Ok(mut scrambler) => {
                scrambler.begin(seed);
                Ok(Scrambler(scrambler))
            }
            Err(fault) => Err(to_js(&fault)?),
        }
    }

    pub fn propose(&mut self) -> Returned {
        to_js(&self.0.propose())
    }

    pub fn accepts(&mut self, length: u32) -> bool {
        self.0.accepts(length)
    }
}
