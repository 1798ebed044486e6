//! Which size a text is of, for a puzzle whose smaller size has the same moves.

use super::{Evidence, ReadOptions, Reading, say};
use crate::family::{Fault, Size};
use crate::puzzles::Kind;

/// Reads `text` as `kind`, or as its smaller size where the options or the text say so.
pub(super) fn read(
    kind: Kind,
    text: &str,
    options: &ReadOptions,
    read_as: impl Fn(Kind) -> Reading,
) -> Reading {
    let Some(smaller) = kind.smaller() else { return read_as(kind) };
    match (options.kind, options.size) {
        (Some(required), _) if required == smaller => return read_as(smaller),
        (Some(required), Some((rows, cols))) if required == kind => {
            let unknown = || Reading::failed(kind, Fault::invalid(say::no_such_size(Size { rows, cols })));
            return kind.with_layers(rows).filter(|_| rows == cols).map_or_else(unknown, read_as);
        }
        _ => {}
    }
    let (large, evidence) = (read_as(kind), smaller.dialect().evidence(text));
    let is_in_hand = options.in_hand == Some(smaller);
    if evidence < Evidence::NothingElse && !is_in_hand {
        return large;
    }
    let small = read_as(smaller);
    match (&large.draft, &small.draft) {
        (Some(_), None) => large,
        (None, None) if !has_choices(&small) && (evidence < Evidence::NothingElse || has_choices(&large)) => {
            large
        }
        (Some(_), Some(_)) if evidence == Evidence::NothingElse && !is_in_hand => {
            let cause = say::stickers_or_moves();
            let labelled = [(small, say::as_stickers()), (large, say::as_moves())];
            let choices =
                labelled.into_iter().filter_map(|(it, label)| it.into_choice(cause.clone(), label)).collect();
            Reading::failed(kind, Fault { choices, ..Fault::invalid(cause.then(say::give_size())) })
        }
        _ => small,
    }
}

fn has_choices(reading: &Reading) -> bool {
    reading.fault.as_ref().is_some_and(|fault| !fault.choices.is_empty())
}
