//! A cube in a link.
//!
//! ```text
//! #cube?pieces=20 letters     or state=54 letters (X unpainted)     or scramble=moves
//!      &goal_pieces=…         or goal=54 letters or moves           or partial=a name, or 54 letters (N ignored)
//!      &moves=R1U3M2Rw1
//! ```

use std::rc::Rc;

use super::scramble::Scramble;
use super::spelling::of_scramble;
use crate::cube::family::CubeDraft;
use crate::cube::rules::assembly::Assembly;
use crate::cube::rules::goal::Goal;
use crate::cube::rules::twist::Twist;
use crate::cube::{PartialGoal, Stickers, WideTurn};
use crate::family::{Fault, Link, Side};
use crate::message::messages;
use crate::puzzles::Move;
use crate::reader::Spelling;
use crate::text::Source;
use crate::text::query::parameter;

messages! { "cube.link":
    bad_pieces() = "Its pieces should be 20 letters from A to X.";
    bad_stickers() = "Its stickers should be 54 of the letters U, R, F, D, L and B.";
    no_cube() = "It holds no cube.";
}

pub fn write(CubeDraft { start, goal }: &CubeDraft, moves: &[Move]) -> Link {
    let side = |stickers: &Stickers, short, long| match Assembly::of(stickers) {
        Some(assembly) => format!("{short}={}", assembly.code()),
        None => format!("{long}={}", stickers.to_string().replace('?', "X")),
    };
    Link {
        start: side(start, "pieces", "state"),
        goal: match goal {
            Goal::Whole(goal) => side(goal, "goal_pieces", "goal"),
            Goal::Partial(goal) => format!("partial={}", in_link(goal)),
        },
        moves: moves.iter().map(word).collect::<Option<_>>().unwrap_or_default(),
    }
}

/// The layers and clockwise quarters. `None` for another puzzle's move.
fn word(step: &Move) -> Option<String> {
    let twist = Twist::of(*step)?;
    Some(format!("{}{}", twist.by(1).named(step.wide().is_some_and(WideTurn::is_short)), twist.quarters()))
}

/// A link must end in a letter, so a painted goal's signs are written as letters.
fn in_link(goal: &PartialGoal) -> String {
    let text = goal.to_string();
    if goal.painted().is_some() { text.replace('-', "N").replace('?', "X") } else { text }
}

/// The usual colours as the link's scramble turns them, unless it names those of the cube as then held.
pub fn spelling(query: &str) -> Option<Rc<dyn Spelling>> {
    let is_outranked =
        ["pieces", "state", "c", "colours"].iter().any(|name| parameter(query, name).is_some());
    let moves = parameter(query, "scramble").filter(|_| !is_outranked)?;
    Some(of_scramble(&Scramble::parse(&[&Source::of(&moves).text]).ok()?))
}

pub fn read(query: &str) -> Result<CubeDraft, Fault> {
    let pieces = |code: String| Assembly::decode(&code).ok_or_else(|| Fault::invalid(bad_pieces()));
    let stickers = |letters: &str| {
        let parsed = letters.trim().to_ascii_uppercase().replace('X', "?").parse::<Stickers>();
        parsed.map_err(|_| Fault::invalid(bad_stickers()))
    };
    let scrambled =
        |moves: &str| Ok(Scramble::parse(&[&Source::of(moves).text])?.applied_to(Stickers::SOLVED));
    let start = (parameter(query, "pieces").map(pieces))
        .or_else(|| parameter(query, "state").map(|letters| stickers(&letters)))
        .or_else(|| parameter(query, "scramble").map(|moves| scrambled(&moves)))
        .ok_or_else(|| Fault::invalid(no_cube()))??;
    // Stickers cut short are also valid moves, so only a short or spaced goal is taken as moves.
    let is_moves = |goal: &str| goal.len() < 9 || !goal.chars().all(|c| c.is_ascii_alphabetic() || c == '?');
    let goal = (parameter(query, "goal_pieces").map(pieces))
        .or_else(|| {
            parameter(query, "goal")
                .map(|goal| if is_moves(&goal) { scrambled(&goal) } else { stickers(&goal) })
        })
        .unwrap_or(Ok(Stickers::SOLVED));
    let partial = |text: String| text.parse().or_else(|_| text.replace('N', "-").replace('X', "?").parse());
    let goal =
        parameter(query, "partial").map_or(goal.map(Goal::Whole), |text| partial(text).map(Goal::Partial));
    Ok(CubeDraft { start, goal: goal.map_err(|fault| fault.on(Side::Goal))? })
}
