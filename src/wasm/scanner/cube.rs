//! Scans a cube of either size. The page keeps the session, so that a lost worker loses no face.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::Pixels;
use crate::cube::Face;
use crate::cube::scan::find::{SeenFace, faces, stickers};
use crate::cube::scan::session::FaceInView;
use crate::cube::scan::{CUBE, Model, NAMES, Session, Wishes};
use crate::picture::Quad;
use crate::pocket::scan::POCKET;
use crate::wasm::{from_js, to_js};

type Returned = Result<JsValue, JsError>;

fn model(layers: usize) -> &'static Model {
    if layers == POCKET.layers { &POCKET } else { &CUBE }
}

/// A scan begins with none.
fn session_of(value: JsValue) -> Result<Session, JsError> {
    Ok(from_js::<Option<Session>>(value)?.unwrap_or_default())
}

/// How sure it is that the picture shows a cube of this many layers, from 0 to 1.
#[wasm_bindgen]
pub fn cube_likelihood(pixels: &Pixels, layers: usize) -> Result<f32, JsError> {
    Ok(faces(&pixels.picture()?, layers).first().map_or(0.0, |face| face.confidence))
}

/// The colours in a frame.
#[wasm_bindgen]
pub fn cube_frame(pixels: &Pixels, layers: usize, outline: JsValue) -> Returned {
    to_js(&stickers(&pixels.picture()?, from_js(outline)?, layers))
}

#[derive(Serialize)]
struct Watched {
    session: Session,
    in_view: Vec<FaceInView>,
    has_changed: bool,
}

#[wasm_bindgen]
pub fn cube_watch(session: JsValue, pixels: &Pixels, layers: usize, doubted: Option<usize>) -> Returned {
    let mut session = session_of(session)?;
    let (in_view, has_changed) = session.watch(&faces(&pixels.picture()?, layers), doubted);
    to_js(&Watched { session, in_view, has_changed })
}

#[derive(Serialize)]
struct Took {
    session: Session,
    found: usize,
    is_new: bool,
}

/// Takes what is in the outline, or without one, every face that is found.
#[wasm_bindgen]
pub fn cube_take(
    session: JsValue,
    pixels: &Pixels,
    layers: usize,
    outline: JsValue,
    photo: Option<usize>,
) -> Returned {
    let (mut session, picture) = (session_of(session)?, pixels.picture()?);
    let framed =
        |outline| SeenFace { outline, stickers: stickers(&picture, outline, layers), confidence: 1.0 };
    let seen = from_js::<Option<Quad>>(outline)?
        .map_or_else(|| faces(&picture, layers), |outline| vec![framed(outline)]);
    let is_new = session.take(&seen, photo);
    to_js(&Took { session, found: seen.len(), is_new })
}

#[wasm_bindgen]
pub fn cube_forget(session: JsValue, face: usize) -> Returned {
    let mut session = session_of(session)?;
    session.forget(face);
    to_js(&session)
}

#[wasm_bindgen]
pub fn cube_answer(session: JsValue, option: String) -> Returned {
    let mut session = session_of(session)?;
    session.answer(option);
    to_js(&session)
}

/// `colours` are the names of those that the page has on U, R, F, D, L and B.
#[wasm_bindgen]
pub fn cube_progress(session: JsValue, layers: usize, colours: JsValue) -> Returned {
    let colour = |name: String| Face::ALL[NAMES.iter().position(|&known| known == name).unwrap_or(0)];
    let wishes = Wishes { colours: from_js::<[String; 6]>(colours)?.map(colour), asks_of_mirror: true };
    to_js(&session_of(session)?.progress(model(layers), &wishes))
}
