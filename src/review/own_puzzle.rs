//! Finds the solve in a text or a link that has a scramble too, and refuses one whose scramble is another puzzle's.

use super::attempt::no_moves;
use crate::family::Fault;
use crate::message::messages;
use crate::puzzles::{Draft, Move, write_moves};
use crate::reader::{ReadOptions, read_text};
use crate::text::Source;
use crate::text::heading::{Role, Weight, mentions, role};
use crate::text::outline::{Part, PartKind, outline};
use crate::text::words::words;

messages! { "review":
    other_puzzle() = "This has a puzzle of its own, which is not the one under review.";
    several_puzzles() = "This holds more than one puzzle.";
}

/// `solves` tells whether a text, as it stands, takes `start` to its goal.
pub(super) fn solve_in(start: &Draft, text: String, solves: impl Fn(&str) -> bool) -> Result<String, Fault> {
    let source = Source::of(&text);
    let parts = outline(&source)?;
    let is_announced = announces_puzzle(&parts);
    if !is_announced && solves(&text) {
        return Ok(text);
    }
    // A link says which puzzle it is. Moves alone may suit several.
    let kind = parts.iter().all(|part| part.kind != PartKind::Link).then(|| start.kind());
    let read = |text: &str| read_text(text, &ReadOptions { kind, ..ReadOptions::default() });
    let is_ours = |draft: &Draft| draft == start || *draft == start.with_usual_goal();

    let reading = read(&text);
    let choices = reading.fault.iter().flat_map(|fault| &fault.choices);
    let found = choices.map(|choice| (&choice.draft, &choice.solution, &choice.moves));
    let found: Vec<_> =
        found.chain(reading.draft.iter().map(|it| (it, &reading.solution, &reading.moves))).collect();
    let has_solve = |written: &Option<String>, moves: &[Move]| written.is_some() || !moves.is_empty();
    if let Some((draft, written, moves)) = found.iter().find(|it| is_ours(it.0) && has_solve(it.1, it.2)) {
        let notation = start.kind().profile().usual_notation();
        return (*written).clone().map_or_else(|| write_moves(draft, moves, notation), Ok);
    }
    // An unfinished solve under a bare scramble is only two sequences to the reader.
    let first_line = parts.iter().find(|part| part.is_data()).map_or(0, |part| part.line);
    let end = text.split_inclusive('\n').take(first_line + 1).map(str::len).sum();
    if read(&text[..end]).draft.is_some_and(|draft| is_ours(&draft)) {
        return Ok(text[end..].to_owned());
    }
    // Two moves may undo those above them by chance.
    let is_evident = is_announced || found.iter().any(|(.., moves)| moves.len() > 2);
    match *found {
        _ if !is_evident => Ok(text),
        [] => Err(reading.fault.expect("a reading has a draft or a fault")),
        [(draft, ..)] => Err(Fault::invalid(if is_ours(draft) { no_moves() } else { other_puzzle() })),
        _ => Err(Fault::invalid(several_puzzles())),
    }
}

/// Among the steps of a solve, `Setup:` and `// on the inverse scramble` announce nothing.
fn announces_puzzle(parts: &[Part]) -> bool {
    let announces = |(index, part): (usize, &Part)| match part.kind {
        PartKind::Link => parts.len() == 1 || read_text(part.text, &ReadOptions::default()).draft.is_some(),
        PartKind::Comment => words(part.text).count() == 1 && mentions(part.text, "scramble"),
        _ if index == 0 && role(part.text) == Some((Role::Start, Weight::Sure)) => true,
        _ => mentions(part.text, "scramble timer") && !mentions(part.text, "inverse normal"),
    };
    parts.iter().enumerate().any(announces)
}
