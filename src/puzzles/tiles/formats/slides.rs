//! Slides in a text about a board: its solution, or, with a size and no board, the way that it was scrambled.

use crate::family::{Fault, Notation};
use crate::message::{Message, messages};
use crate::puzzles::{Draft, read_moves};
use crate::reader::{Candidate, Content, Context, Entry, Parsed, ask};
use crate::text::heading::Role;
use crate::tiles::Shape;
use crate::tiles::rules::check;
use crate::tiles::rules::goal::NamedGoal;

messages! { "tiles.slides":
    no_size() = "Slides make a board only with its size. Give that, or the board's rows.";
    as_slides(shape: Shape, way: Message) = "{shape} board as slides, each {way}";
    way_of_tile() = "the way that the tile goes";
    way_of_blank() = "the way that the blank goes";
    two_ways() = "These slides can be played in two ways.";
    give_rows() = "Give the board's rows.";
}

/// Gives each board the slides that are written by it.
pub(super) fn gather<'a>(entries: Vec<Entry<'a>>) -> Vec<Entry<'a>> {
    let has_board = entries.iter().any(|entry| matches!(entry.content, Content::Position(_)));
    let mut gathered: Vec<Entry> = Vec::new();
    for mut entry in entries {
        let is_solution = entry.has_role(Role::Solution);
        match (&entry.content, gathered.last_mut()) {
            (Content::Moves(lines), above) if !(has_board || is_solution && above.is_some()) => {
                entry.content = Content::Position(scrambled(lines, entry.context))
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
pub(super) fn scrambled(lines: &[&str], context: Context) -> Parsed {
    let size = context.size.ok_or_else(|| Fault::invalid(no_size()))?;
    let (shape, slides) = (check::shape(size.rows, size.cols)?, lines.join(" "));
    let played = [(Notation::TileMoves, way_of_tile()), (Notation::BlankMoves, way_of_blank())].map(
        |(notation, way)| {
            let solved = Draft::solved_tiles(shape, NamedGoal::BlankLast);
            let read_as = as_slides(shape, way.clone());
            let goal = context.aimed(Candidate::new(solved, read_as.clone()))?.draft.at_goal();
            let draft = goal.after(&read_moves(&goal, &slides, notation)?)?;
            Ok::<_, Fault>((way, Candidate { is_listed: true, ..Candidate::new(draft, read_as) }))
        },
    );
    match played {
        [Ok(tile), Ok(blank)] => ask(two_ways(), vec![tile, blank], give_rows()),
        [Ok((_, board)), _] | [_, Ok((_, board))] => Ok(board),
        [Err(fault), _] => Err(fault.into()),
    }
}
