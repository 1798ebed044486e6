//! What the page's synchronous calls take and return.
//!
//! A call that fails throws a [`Fault`], or an `Error` if an argument has the wrong type.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::argument::{Argument, from_js};
use crate::puzzle::{Draft, Fault, Kind, Move};

pub(super) type Returned = Result<JsValue, JsValue>;

pub(super) fn to_js(value: &impl Serialize) -> Returned {
    Ok(super::to_js(value)?)
}

pub(super) fn or_throw(result: Result<impl Serialize, Fault>) -> Returned {
    match result {
        Ok(value) => to_js(&value),
        Err(fault) => Err(to_js(&fault)?),
    }
}

/// An object can be read twice, which spares the code with which serde holds fields back until it has seen the tag.
pub(super) fn draft_of(value: JsValue) -> Result<Draft, JsValue> {
    #[derive(Deserialize)]
    struct Tagged {
        kind: Kind,
    }
    let Tagged { kind } = from_js(value.clone())?;
    Ok(Draft::with_fields(kind, Argument(value)).map_err(JsError::from)?)
}

pub(super) fn moves_of(value: JsValue) -> Result<Vec<Move>, JsValue> {
    Ok(from_js(value)?)
}
