//! Known distances and reviews.

use wasm_bindgen::prelude::*;

use super::argument::from_js;
use super::call::{Returned, draft_of, moves_of, or_throw, to_js};
use crate::review::attempt::Attempt;
use crate::review::distances::{Distances, Subject};

fn subject(position: JsValue, rules: JsValue) -> Result<Subject, JsValue> {
    Ok(Subject::new(draft_of(position)?, &from_js(rules)?))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct KnownDistances(Distances);

#[wasm_bindgen]
impl KnownDistances {
    #[wasm_bindgen(constructor)]
    pub fn new() -> KnownDistances {
        KnownDistances::default()
    }

    pub fn of(&self, position: JsValue, rules: JsValue) -> Returned {
        to_js(&self.0.of(&subject(position, rules)?))
    }

    pub fn learn(
        &mut self,
        position: JsValue,
        rules: JsValue,
        lower: u32,
        moves: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.learn(&subject(position, rules)?, lower, &moves_of(moves)?))
    }

    #[wasm_bindgen(js_name = learnAfter)]
    pub fn learn_after(&mut self, position: JsValue, rules: JsValue, step: JsValue) -> Result<bool, JsValue> {
        Ok(self.0.learn_after(&subject(position, rules)?, from_js(step)?))
    }

    pub fn searched(
        &mut self,
        position: JsValue,
        rules: JsValue,
        seconds: f64,
        is_out_of_reach: bool,
    ) -> Result<(), JsValue> {
        self.0.searched(&subject(position, rules)?, seconds, is_out_of_reach);
        Ok(())
    }

    pub fn clear(&mut self) {
        self.0 = Distances::default();
    }
}

#[wasm_bindgen]
pub struct WrittenSolve(Attempt);

#[wasm_bindgen]
impl WrittenSolve {
    #[wasm_bindgen(constructor)]
    pub fn new(start: JsValue, text: &str, options: JsValue) -> Result<WrittenSolve, JsValue> {
        match Attempt::read(&draft_of(start)?, text, &from_js(options)?) {
            Ok(attempt) => Ok(WrittenSolve(attempt)),
            Err(fault) => Err(to_js(&fault)?),
        }
    }

    pub fn text(&self) -> String {
        self.0.text.clone()
    }

    pub fn lines(&self) -> Returned {
        to_js(&self.0.lines)
    }

    pub fn grade(&self, known: &KnownDistances, with_finishes: bool) -> Returned {
        or_throw(if with_finishes { self.0.grade_with_finishes(&known.0) } else { self.0.grade(&known.0) })
    }

    pub fn probe(&self, known: &KnownDistances, limit: f64, index: Option<usize>) -> Returned {
        to_js(
            &index.map_or_else(
                || self.0.probe(&known.0, limit),
                |index| self.0.probe_at(&known.0, limit, index),
            ),
        )
    }

    pub fn finish(&self, known: &KnownDistances, index: usize) -> Returned {
        or_throw(self.0.finish(&known.0, index))
    }
}
