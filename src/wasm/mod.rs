//! The browser boundary: conversions and fetching, and no puzzle logic.
//!
//! The crate is compiled to four modules. The first screen loads only the rules. The reader, of texts and solves, is
//! built with the feature `wasm-reader`, the scanner, of pictures, with `wasm-scanner`, and the solver with atomics.

#[cfg(not(target_feature = "atomics"))]
mod argument;
#[cfg(not(target_feature = "atomics"))]
mod call;
#[cfg(not(any(target_feature = "atomics", feature = "wasm-reader", feature = "wasm-scanner")))]
mod page;
#[cfg(all(not(target_feature = "atomics"), feature = "wasm-reader"))]
mod reader;
#[cfg(all(not(target_feature = "atomics"), feature = "wasm-reader"))]
mod review;
#[cfg(not(any(target_feature = "atomics", feature = "wasm-reader", feature = "wasm-scanner")))]
mod rules;
#[cfg(all(not(target_feature = "atomics"), feature = "wasm-scanner"))]
mod scanner;
#[cfg(all(not(target_feature = "atomics"), feature = "wasm-reader"))]
mod scramble;
#[cfg(target_feature = "atomics")]
mod solver;

use serde::Serialize;
use wasm_bindgen::prelude::*;

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

#[cfg(any(target_feature = "atomics", feature = "wasm-scanner"))]
fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// A panic would otherwise reach JavaScript as a bare "unreachable". The other modules are built without the messages.
#[cfg(target_feature = "atomics")]
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
