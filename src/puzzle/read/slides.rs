//! Slides in a text about a board: its solution, or, with a size and no board, the way that it was scrambled.

use super::Context;
use super::candidate::Candidate;
use super::entry::{Content, Entry};
use super::question::{Parsed, ask};
use crate::puzzle::{Draft, Fault, NamedGoal, Notation, read_moves};
use crate::text::heading::Role;

/// Gives each board the slides that are written by it.
pub(super) fn gather<'a>(entries: Vec<Entry<'a>>, context: Context) -> Vec<Entry<'a>> {
    let has_board = entries.iter().any(|entry| matches!(entry.content, Content::Position(_)));
    let mut gathered: Vec<Entry> = Vec::new();
    for mut entry in entries {
        let is_solution = entry.role().is_some_and(|(role, _)| role == Role::Solution);
        match (&entry.content, gathered.last_mut()) {
            (Content::Moves(lines), above) if !(has_board || is_solution && above.is_some()) => {
                entry.content = Content::Position(scrambled(&lines.join(" "), context))
            }
            (Content::Moves(lines), Some(board)) => {
                board.solution.extend(lines);
                continue;
            }
            // Above a board, they are how it was scrambled.
            (Content::Moves(_), None) => continue,
            (_, Some(board)) if is_solution && entry.fault().is_some() => {
                board.solution.push(entry.first.text);
                continue;
            }
            _ => {}
        }
        gathered.push(entry);
    }
    gathered
}

/// The goal after these slides. From a corner only one of the two meanings of a direction can be played.
fn scrambled(slides: &str, context: Context) -> Parsed {
    let shape = context.size.ok_or_else(|| {
        Fault::invalid("Slides make a board only with its size. Give that, or the board's rows.")
    })?;
    let solved = Candidate::new(Draft::solved_tiles(shape, NamedGoal::BlankLast), String::new());
    let goal = context.goal.map_or(Ok(solved.clone()), |goal| solved.with_goal(goal))?.draft.at_goal();
    let played = [(Notation::TileMoves, "tile"), (Notation::BlankMoves, "blank")].map(|(notation, mover)| {
        let draft = goal.after(&read_moves(&goal, slides, notation)?)?;
        Ok::<_, Fault>((
            format!("the way that the {mover} goes"),
            Candidate {
                is_listed: true,
                ..Candidate::new(
                    draft,
                    format!("{shape} board as slides, each the way that the {mover} goes"),
                )
            },
        ))
    });
    match played {
        [Ok(tile), Ok(blank)] => {
            ask("These slides can be played in two ways.", vec![tile, blank], "Give the board's rows.")
        }
        [Ok((_, board)), _] | [_, Ok((_, board))] => Ok(board),
        [Err(fault), _] => Err(fault.into()),
    }
}
