//! The rules that only the page asks for.

use wasm_bindgen::prelude::*;

use super::argument::from_js;
use super::call::{Returned, draft_of, moves_of, or_throw, to_js};
use crate::page::extras::LinkExtras;
use crate::page::methods::methods;

#[wasm_bindgen]
pub fn rules_is_at_goal(draft: JsValue) -> Result<bool, JsValue> {
    Ok(draft_of(draft)?.is_at_goal())
}

#[wasm_bindgen]
pub fn rules_at_goal(draft: JsValue) -> Returned {
    to_js(&draft_of(draft)?.at_goal())
}

#[wasm_bindgen]
pub fn rules_inverse(draft: JsValue, moves: JsValue) -> Returned {
    to_js(&draft_of(draft)?.inverse(&moves_of(moves)?))
}

#[wasm_bindgen]
pub fn rules_with_move(draft: JsValue, moves: JsValue, next: JsValue) -> Returned {
    to_js(&draft_of(draft)?.with_move(moves_of(moves)?, from_js(next)?))
}

#[wasm_bindgen]
pub fn rules_walk(draft: JsValue, length: usize, seed: u32) -> Returned {
    to_js(&draft_of(draft)?.walk(length, seed.into()))
}

#[wasm_bindgen]
pub fn rules_step_sizes(draft: JsValue, moves: JsValue) -> Returned {
    or_throw(draft_of(draft)?.step_sizes(&moves_of(moves)?))
}

#[wasm_bindgen]
pub fn rules_length(draft: JsValue, moves: JsValue, rules: JsValue) -> Returned {
    or_throw(draft_of(draft)?.length(&moves_of(moves)?, &from_js(rules)?))
}

#[wasm_bindgen]
pub fn rules_counted(draft: JsValue, moves: JsValue, rules: JsValue) -> Returned {
    let counted = draft_of(draft)?.counted(&moves_of(moves)?, &from_js(rules)?);
    to_js(&counted.map(|range| [range.start, range.end]))
}

#[wasm_bindgen]
pub fn rules_move_words(draft: JsValue, moves: JsValue, notation: &str) -> Returned {
    let (draft, moves) = (draft_of(draft)?, moves_of(moves)?);
    or_throw(notation.parse().and_then(|notation| draft.move_words(&moves, notation)))
}

#[wasm_bindgen]
pub fn rules_colours_after(draft: JsValue, moves: JsValue, colours: JsValue) -> Returned {
    or_throw(draft_of(draft)?.colours_after(&moves_of(moves)?, from_js(colours)?))
}

#[wasm_bindgen]
pub fn rules_methods(draft: JsValue) -> Returned {
    to_js(&methods(&draft_of(draft)?))
}

#[wasm_bindgen]
pub fn rules_with_extras(link: &str, extras: JsValue) -> Result<String, JsValue> {
    Ok(from_js::<LinkExtras>(extras)?.added_to(link))
}

#[wasm_bindgen]
pub fn rules_extras_in(text: &str) -> Returned {
    to_js(&LinkExtras::read(text))
}
