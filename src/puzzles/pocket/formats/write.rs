//! A 2×2×2's stickers written out.

use crate::cube::formats::layout::LABELS;
use crate::family::Form;
use crate::pocket::Stickers;

/// `None` for a form that it does not have.
pub fn in_form(stickers: Stickers, form: Form) -> Option<String> {
    let letters = stickers.to_string();
    let row = |face: usize, row: usize| &letters[4 * face + 2 * row..][..2];
    let lines: Vec<String> = match form {
        Form::Canonical => return Some(letters),
        Form::LabelledFaces => {
            (0..6).map(|face| format!("{}: {}{}", LABELS[face], row(face, 0), row(face, 1))).collect()
        }
        Form::CrossNet => {
            let alone = |face| [0, 1].map(|at| format!("  {}", row(face, at)));
            [alone(0), [0, 1].map(|at| [4, 2, 1, 5].map(|face| row(face, at)).concat()), alone(3)].concat()
        }
        _ => return None,
    };
    Some(lines.join("\n"))
}
