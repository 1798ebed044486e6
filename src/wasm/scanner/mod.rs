//! Finds puzzles in pictures, in a worker. `www/src/engine/scanner/worker.ts` gives the calls their types.

mod cube;
mod tiles;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use super::from_js;
use crate::picture::{Picture, Quad};

#[wasm_bindgen]
extern "C" {
    /// A canvas's pixels.
    #[wasm_bindgen(typescript_type = "ImageData")]
    pub type Pixels;

    #[wasm_bindgen(method, getter)]
    fn width(this: &Pixels) -> usize;

    #[wasm_bindgen(method, getter)]
    fn height(this: &Pixels) -> usize;

    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Clamped<Vec<u8>>;
}

impl Pixels {
    fn picture(&self) -> Result<Picture, JsError> {
        Picture::from_rgba(self.width(), self.height(), &self.data())
            .ok_or_else(|| JsError::new("the pixels do not fill the picture"))
    }
}

/// What lies inside the outline, seen straight on, as four bytes a pixel.
#[wasm_bindgen]
pub fn flatten(
    pixels: &Pixels,
    outline: JsValue,
    width: usize,
    height: usize,
) -> Result<Clamped<Vec<u8>>, JsError> {
    let outline: Quad = from_js(outline)?;
    if !outline.is_convex() || width == 0 || height == 0 {
        return Err(JsError::new("the outline is no rectangle"));
    }
    let flat = pixels.picture()?.flattened(outline, width, height);
    Ok(Clamped(flat.pixels().iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect()))
}
