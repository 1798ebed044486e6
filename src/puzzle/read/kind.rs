//! Which puzzle a text is of.

use crate::puzzle::{Choice, Draft, Fault, FaultStatus, Kind, ReadOptions, Reading};
use crate::text::words::{numbers, words};

/// Reads `text` as each kind. Where the options settle the kind, the other one only explains an error.
pub(super) fn choose(
    text: &str,
    options: &ReadOptions,
    read_as: impl Fn(Kind) -> Reading,
) -> Result<Reading, Fault> {
    let first = options.kind.or(options.size.map(|_| Kind::Tiles));
    let is_required = options.kind.is_some();
    let kind = first.unwrap_or_else(|| likely(text));
    let reading = read_as(kind);
    if first.is_some() && is_real(&reading) {
        return Ok(reading);
    }
    let other = read_as(if kind == Kind::Cube { Kind::Tiles } else { Kind::Cube });
    match (is_real(&reading), is_real(&other)) {
        (true, true) if reading.draft.is_some() && other.draft.is_some() => Err(both(&reading, &other)),
        (true, _) => Ok(reading),
        (_, true) if is_required && kind == Kind::Cube => {
            Err(Fault::invalid("This is a board of tiles, not a cube."))
        }
        // Slides are moves of a cube too.
        (_, true) if is_required && options.size.is_none() && !is_slides(text) => {
            Err(Fault::invalid("This is a cube, not a board of tiles."))
        }
        _ if first.is_some() => Ok(reading),
        (_, true) => Ok(other),
        _ if reading.draft.is_none() && is_nearly_real(&other) => Ok(other),
        _ if text.trim().is_empty() => Err(Fault::invalid("There is no puzzle here.")),
        _ => Ok(reading),
    }
}

fn is_slides(text: &str) -> bool {
    !text.contains('\'') && crate::tiles::formats::notation::are_directions(text)
}

fn both(one: &Reading, other: &Reading) -> Fault {
    const CAUSE: &str = "There is a cube here, and also a board.";
    let label = |draft: &Draft| if draft.kind() == Kind::Cube { "the cube" } else { "the board" };
    let choices = [one, other]
        .into_iter()
        .filter_map(|reading| Choice::of(CAUSE, label(reading.draft.as_ref()?), reading));
    Fault { choices: choices.collect(), ..Fault::invalid(format!("{CAUSE} Give one of them.")) }
}

/// Which puzzle to try first, and so whose error to give if neither fits.
fn likely(text: &str) -> Kind {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let different_digits = ('0'..='9').filter(|&digit| text.contains(digit)).count();
    let is_numbered_stickers = digits >= 45 && different_digits <= 7;
    let numbers = numbers(text).count();
    let is_cube_word = |word: &&str| word.bytes().all(|letter| b"URFDLBOYGWurfdlboygw".contains(&letter));
    let cube_letters: usize = words(text).filter(is_cube_word).map(str::len).sum();
    let is_board = (numbers > (2 * cube_letters).max(2) || (numbers > 0 && words(text).count() == 0))
        && !is_numbered_stickers
        && !text.contains("#cube?");
    if is_board || text.contains("#slide?") { Kind::Tiles } else { Kind::Cube }
}

/// Whether the text is beyond doubt of the kind that it was read as.
fn is_real(reading: &Reading) -> bool {
    reading.fault.as_ref().is_none_or(|fault| {
        fault.status == FaultStatus::Unsolvable || fault.choices.iter().any(has_real_pieces)
    })
}

fn has_real_pieces(choice: &Choice) -> bool {
    choice.draft.check().err().is_none_or(|fault| fault.status == FaultStatus::Unsolvable)
}

fn is_nearly_real(reading: &Reading) -> bool {
    match (&reading.draft, &reading.fault) {
        (Some(Draft::Tiles { start, .. }), Some(fault)) => 3 * fault.marks.len() < start.len(),
        (draft, _) => draft.is_some(),
    }
}
