//! Drafts as text. Every form reads back as the same draft.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Draft, Fault, from_name};
use crate::cube::formats::layout::Layout;
use crate::cube::formats::notation::NET_COLOURS;
use crate::cube::{Face, Stickers};
use crate::tiles::formats::notation::rows;

/// A way to write a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// One line: a cube's 54 letters in URFDLB order, or a board's rows joined by `/`.
    Canonical,
    /// A cube as the twelve-line net of R, O, Y, G, B and W.
    ColourNet,
    /// A cube unfolded into a cross, in face letters.
    CrossNet,
    /// A cube with one named face a line.
    LabelledFaces,
    /// A cube's twenty pieces in Reid's notation.
    Reid,
    /// A board with one row a line.
    Grid,
    /// A board as nested arrays.
    Arrays,
}

impl FromStr for Form {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Form, Fault> {
        from_name(name)
    }
}

/// Writes the start, and then `->` and the goal unless it is the usual one. Fails if `form` is the other
/// puzzle's.
pub fn write(draft: &Draft, form: Form) -> Result<String, Fault> {
    let sides = match draft {
        Draft::Cube { start, goal } => write_cube(*start, form).zip(write_cube(*goal, form)),
        Draft::Tiles { cols, start, goal, .. } => {
            write_tiles(start, *cols, form).zip(write_tiles(goal, *cols, form))
        }
    };
    let (start, goal) = sides.ok_or_else(|| Fault::invalid("That form is for the other kind of puzzle."))?;
    let arrow = if start.contains('\n') { "\n->\n" } else { " -> " };
    Ok(if draft.has_usual_goal() { start } else { start + arrow + &goal })
}

impl Draft {
    pub(super) fn has_usual_goal(&self) -> bool {
        match self {
            Draft::Cube { goal, .. } => *goal == Stickers::SOLVED,
            Draft::Tiles { start, goal, .. } => {
                goal.iter().map(|&tile| tile as usize).eq((1..start.len()).chain([0]))
            }
        }
    }
}

fn write_cube(stickers: Stickers, form: Form) -> Option<String> {
    Some(match form {
        Form::Canonical => stickers.to_string(),
        Form::ColourNet => stickers.to_net(Layout::TwelveLineNet, NET_COLOURS),
        Form::CrossNet => stickers.to_net(Layout::CrossNet, Face::ALL.map(Face::letter)),
        Form::LabelledFaces => stickers.to_labelled_faces(),
        Form::Reid => stickers.to_reid(),
        Form::Grid | Form::Arrays => return None,
    })
}

fn write_tiles(tiles: &[u8], cols: usize, form: Form) -> Option<String> {
    match form {
        Form::Canonical => Some(rows(tiles, cols, 1, " ", "/")),
        Form::Grid => Some(rows(tiles, cols, tiles.iter().max()?.to_string().len(), " ", "\n")),
        Form::Arrays => Some(format!("[[{}]]", rows(tiles, cols, 1, ",", "],["))),
        _ => None,
    }
}
