//! Which of a text's two readings is meant: as ordinary boards, or as odd ones.
//!
//! `=`, `?` and a repeated number all have other meanings, as a rule, a blank and a slip. They keep those unless the
//! odd reading gives a whole puzzle, or only its fault can explain the text.

use super::dialect::tiles;
use super::read::{has_signs, may_be_side};
use crate::family::FaultStatus;
use crate::message::messages;
use crate::reader::{Candidate, Context, Parsed, Refusal, ask};
use crate::tiles::Cell;

messages! { "tiles.rivals":
    two_meanings() = "The ? has two meanings.";
    blank_among_tiles_from_zero() = "the blank, among tiles that count from 0";
    any_tile() = "any tile";
    write_the_cell() = "Write the tile that belongs there, with 0 for the blank.";
}

pub(super) fn choose(
    text: &str,
    context: Context,
    plain: Parsed,
    read_odd: impl FnOnce() -> Parsed,
) -> Parsed {
    let is_real = |board: &Candidate| is_real(board, context);
    // Among slashes or arrays, `2 2` is a row. On a line of its own it is a size.
    let has_rows_in_line = text.contains('/') || text.contains("[[");
    let is_settled = plain.as_ref().is_ok_and(|board| is_real(board) && !(context.is_goal && is_odd(board)));
    if is_settled && !has_rows_in_line && !text.contains('?') {
        return plain;
    }
    match (plain, read_odd()) {
        (Ok(plain), Ok(odd)) if is_settled && is_real(&odd) && is_odd(&odd) => {
            let goal = goal_of(&odd, context);
            match (Cell::Any.count_in(&goal), goal.contains(&Cell::BLANK)) {
                // With no start to show how tiles are counted, nothing tells these apart.
                (1, true) if context.is_goal => {
                    let choices = vec![(blank_among_tiles_from_zero(), plain), (any_tile(), odd)];
                    ask(two_meanings(), choices, write_the_cell())
                }
                // Only the blank is left to go there.
                (1, false) => Ok(plain),
                (0, _) if !has_rows_in_line => Ok(plain),
                _ => Ok(odd),
            }
        }
        (plain, _) if is_settled => plain,
        // An ordinary board that is pasted twice, with its size.
        (plain, Ok(odd)) if !has_rows_in_line && odd.draft.is_at_goal() && boards(&plain).any(is_real) => {
            plain
        }
        (_, odd) if boards(&odd).any(|board| is_real(board) && is_odd(board)) => odd,
        (plain, _) if boards(&plain).any(is_real) || !has_signs(text) => plain,
        (_, odd) => odd,
    }
}

/// The puzzle, or each choice.
fn boards(parsed: &Parsed) -> impl Iterator<Item = &Candidate> {
    let choices = if let Err(Refusal::Question(question)) = parsed { &question.choices[..] } else { &[] };
    parsed.iter().chain(choices.iter().map(|(_, board)| board))
}

/// A text that is a goal is read as a start.
fn goal_of(board: &Candidate, context: Context) -> Vec<Cell> {
    let draft = tiles(&board.draft);
    if context.is_goal { draft.start } else { draft.goal }
}

/// Whether it has real pieces, with any goal that was given apart from the text.
fn is_real(board: &Candidate, context: Context) -> bool {
    if context.is_goal {
        return may_be_side(&tiles(&board.draft).start);
    }
    let fault = context.aimed(board.clone()).map(|aimed| aimed.draft.check().err());
    fault.is_ok_and(|fault| fault.is_none_or(|fault| fault.status == FaultStatus::Unsolvable))
}

fn is_odd(board: &Candidate) -> bool {
    let draft = tiles(&board.draft);
    draft.as_plain().is_none() || Cell::has_twins(&draft.start)
}
