//! Which puzzle a text is of.

use super::{Reading, say};
use crate::family::{Choice, Fault, FaultStatus, Size};
use crate::puzzles::Kind;

/// The puzzle that comes in sizes, if this is one of them.
pub(super) fn of_size(size: Size) -> Result<Option<Kind>, Fault> {
    Kind::ALL.iter().find_map(|&kind| Some(kind.dialect().check_size(size)?.map(|()| kind))).transpose()
}

/// Reads `text` as each kind. Where the options settle the kind, the others only explain an error.
///
/// `sized` is the kind that `size` suggests.
pub(super) fn choose(
    text: &str,
    required: Option<Kind>,
    sized: Option<Kind>,
    size: Option<Size>,
    read_as: impl Fn(Kind) -> Reading,
) -> Result<Reading, Fault> {
    let first = required.or(sized);
    let kind = first.unwrap_or_else(|| likely(text));
    let reading = read_as(kind);
    if first.is_some() && is_real(&reading) {
        return Ok(reading);
    }
    let others = full_sizes().filter(|&other| other != kind).map(|other| (other, read_as(other)));
    let Some((other_kind, other)) = others.min_by_key(|(_, other)| (!is_real(other), !is_nearly_real(other)))
    else {
        return Ok(reading);
    };
    match (is_real(&reading), is_real(&other)) {
        (true, true) if reading.draft.is_some() && other.draft.is_some() => {
            Err(both([(kind, reading), (other_kind, other)]))
        }
        (true, _) => Ok(reading),
        (_, true) if required.is_some() && !kind.dialect().may_be_mistaken(text, size) => {
            let [found, wanted] = [other_kind, kind].map(|kind| (kind.profile().terms.in_full)());
            Err(Fault::invalid(say::other_kind(found, wanted)))
        }
        _ if first.is_some() => Ok(reading),
        (_, true) => Ok(other),
        _ if reading.draft.is_none() && is_nearly_real(&other) => Ok(other),
        _ if text.trim().is_empty() => Err(Fault::invalid(say::empty())),
        _ => Ok(reading),
    }
}

fn both(readings: [(Kind, Reading); 2]) -> Fault {
    let [one, other] = readings.each_ref().map(|&(kind, _)| kind);
    let in_order = if (one as u8) < (other as u8) { [one, other] } else { [other, one] };
    let [first, second] = in_order.map(|kind| (kind.profile().terms.indefinite)());
    let cause = say::two_kinds(first, second);
    let choice = |(kind, reading): (Kind, Reading)| {
        reading.into_choice(cause.clone(), (kind.profile().terms.definite)())
    };
    let choices = readings.into_iter().filter_map(choice).collect();
    Fault { choices, ..Fault::invalid(cause.then(say::give_one_kind())) }
}

/// Which puzzle to try first, and so whose error to give if none fits.
fn likely(text: &str) -> Kind {
    let linked = Kind::ALL.iter().rev().find(|kind| text.contains(&kind.profile().link_opening()));
    let evident = || full_sizes().rev().max_by_key(|kind| kind.dialect().evidence(text));
    linked.map(|kind| kind.full_size()).or_else(evident).unwrap_or(Kind::USUAL)
}

/// A smaller size is read with its full one.
fn full_sizes() -> impl DoubleEndedIterator<Item = Kind> {
    Kind::ALL.iter().copied().filter(|&kind| kind.full_size() == kind)
}

/// Whether the text is beyond doubt of the kind that it was read as.
fn is_real(reading: &Reading) -> bool {
    reading.has_real_pieces() || reading.fault.iter().flat_map(|fault| &fault.choices).any(has_real_pieces)
}

fn has_real_pieces(choice: &Choice) -> bool {
    choice.draft.check().err().is_none_or(|fault| fault.status == FaultStatus::Unsolvable)
}

fn is_nearly_real(reading: &Reading) -> bool {
    reading.draft.as_ref().is_some_and(|draft| {
        reading.fault.as_ref().is_none_or(|fault| draft.kind().dialect().is_nearly_real(draft, fault))
    })
}
