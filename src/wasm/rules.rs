//! The rules, for the page to call synchronously. `www/src/engine/rules.ts` gives them their types.

use wasm_bindgen::prelude::*;

use super::argument::from_js;
use super::call::{Returned, draft_of, moves_of, or_throw, to_js};
use crate::cube::rules::effort::effort;
use crate::cube::rules::goal_view::GoalView;
use crate::cube::rules::wander::scramble_within;
use crate::family::Rules;
use crate::puzzle::{self, Draft};
use crate::puzzles::move_set;
use crate::tiles::rules::check;

#[wasm_bindgen]
pub fn rules_check(draft: JsValue, colours: JsValue) -> Returned {
    let draft = draft_of(draft)?;
    let checked = match from_js::<Option<[String; 6]>>(colours)? {
        Some(names) => draft.check_named(&names.each_ref().map(String::as_str)),
        None => draft.check(),
    };
    to_js(&checked.err())
}

#[wasm_bindgen]
pub fn rules_after(draft: JsValue, moves: JsValue) -> Returned {
    or_throw(draft_of(draft)?.after(&moves_of(moves)?))
}

#[wasm_bindgen]
pub fn rules_after_scramble(draft: JsValue, text: &str) -> Returned {
    or_throw(draft_of(draft)?.after_scramble(text))
}

#[wasm_bindgen]
pub fn rules_filled(draft: JsValue) -> Returned {
    to_js(&draft_of(draft)?.filled())
}

#[wasm_bindgen]
pub fn rules_nearest(draft: JsValue, moves: JsValue) -> Returned {
    to_js(&draft_of(draft)?.nearest_after(&moves_of(moves)?))
}

#[wasm_bindgen]
pub fn rules_scramble(draft: JsValue, seed: u64) -> Returned {
    or_throw(puzzle::scramble(&draft_of(draft)?, seed))
}

#[wasm_bindgen]
pub fn rules_solved_cube() -> Returned {
    to_js(&Draft::solved_cube())
}

#[wasm_bindgen]
pub fn rules_solved_pocket() -> Returned {
    to_js(&Draft::solved_pocket())
}

#[wasm_bindgen]
pub fn rules_solved_tiles(rows: usize, cols: usize, goal: &str) -> Returned {
    or_throw(check::shape(rows, cols).and_then(|shape| Ok(Draft::solved_tiles(shape, goal.parse()?))))
}

#[wasm_bindgen]
pub fn rules_with_named_goal(draft: JsValue, name: &str) -> Returned {
    to_js(&draft_of(draft)?.with_named_goal(name))
}

#[wasm_bindgen]
pub fn rules_patterns() -> Returned {
    to_js(&puzzle::patterns())
}

#[wasm_bindgen]
pub fn rules_write(draft: JsValue, form: &str) -> Returned {
    let draft = draft_of(draft)?;
    or_throw(form.parse().and_then(|form| puzzle::write(&draft, form)))
}

#[wasm_bindgen]
pub fn rules_write_moves(draft: JsValue, moves: JsValue, notation: &str) -> Returned {
    let (draft, moves) = (draft_of(draft)?, moves_of(moves)?);
    or_throw(notation.parse().and_then(|notation| puzzle::write_moves(&draft, &moves, notation)))
}

#[wasm_bindgen]
pub fn rules_read_moves(draft: JsValue, text: &str, notation: &str) -> Returned {
    let draft = draft_of(draft)?;
    or_throw(notation.parse().and_then(|notation| puzzle::read_moves(&draft, text, notation)))
}

#[wasm_bindgen]
pub fn rules_twizzle_link(draft: JsValue, moves: JsValue) -> Returned {
    or_throw(puzzle::twizzle_link(&draft_of(draft)?, &moves_of(moves)?))
}

#[wasm_bindgen]
pub fn rules_to_link(draft: JsValue, moves: JsValue) -> Result<String, JsValue> {
    Ok(puzzle::to_link(&draft_of(draft)?, &moves_of(moves)?))
}

#[wasm_bindgen]
pub fn rules_with_rules(link: &str, rules: JsValue) -> Returned {
    or_throw(from_js::<Rules>(rules)?.added_to(link))
}

#[wasm_bindgen]
pub fn rules_move_set(text: &str) -> Returned {
    or_throw(move_set(text))
}

#[wasm_bindgen]
pub fn rules_scramble_within(draft: JsValue, moves: &str, seed: u64) -> Returned {
    or_throw(scramble_within(&draft_of(draft)?, moves, seed))
}

#[wasm_bindgen]
pub fn rules_goal_view(draft: JsValue) -> Returned {
    to_js(&GoalView::of(&draft_of(draft)?))
}

#[wasm_bindgen]
pub fn rules_effort(moves: JsValue) -> Returned {
    to_js(&effort(&moves_of(moves)?))
}

#[wasm_bindgen]
pub fn rules_from_link(link: &str) -> Returned {
    to_js(&puzzle::from_link(link))
}
