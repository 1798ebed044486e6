//! Two boards with nothing to say what they are.

use super::dialect::tiles;
use crate::message::messages;
use crate::reader::{Entry, Parsed, ask};
use crate::text::heading::Role;
use crate::text::outline::PartKind;
use crate::text::words::{has_language, line_before};

messages! { "tiles.pair":
    doubled() = "The same board is here twice.";
    that_board() = "that board";
    board_at_goal() = "a board that is at its goal";
    give_once() = "Give it once, or put -> before the goal.";
}

/// A start and its goal. `None` if they are a list.
pub(super) fn start_and_goal(first: &Entry, second: &Entry) -> Option<Parsed> {
    is_bare_pair(first, second).then(|| {
        // The same board twice may be a start that is its goal, or one board that was pasted again.
        let (alone, pair) = (first.position()?, first.with_goal(second)?);
        let is_plain = tiles(&pair.draft).as_plain().is_some();
        if is_plain && pair.draft.is_at_goal() && alone.draft != pair.draft {
            return ask(doubled(), vec![(that_board(), alone), (board_at_goal(), pair)], give_once());
        }
        Ok(pair)
    })
}

/// Two boards are a start and its goal unless a number, a name or anything after the first makes them a list.
fn is_bare_pair(first: &Entry, second: &Entry) -> bool {
    let is_plain = |entry: &Entry| entry.position().is_ok_and(|board| !board.is_link && !board.is_listed);
    let is_start = first
        .role()
        .map_or(!first.is_labelled() && !first.is_headed("goal"), |(role, _)| role == Role::Start);
    let is_ended = first.is_closed || !first.solution.is_empty();
    let is_plural = first.is_headed("puzzles boards cases examples tests");
    let is_bare =
        second.before.headings.is_empty() && !second.notes.iter().any(|note| has_language(note.text));
    let are_strings = [first, second].iter().all(|entry| {
        entry.first.kind == PartKind::Field && line_before(entry.source, entry.first.text).ends_with('"')
    });
    is_start
        && is_bare
        && !are_strings
        && !is_plural
        && !is_ended
        && !first.is_numbered()
        && is_plain(first)
        && is_plain(second)
}
