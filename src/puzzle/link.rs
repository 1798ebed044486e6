//! Links. Every form here opens for ever, so forms may be added but never changed.
//!
//! ```text
//! #cube?pieces=20 letters     or state=54 letters (X unpainted)     or scramble=moves
//!      &goal_pieces=…         or goal=54 letters or moves           &moves=R1U3F2
//! #slide?start=2,8,3/1,0,4/7,6,5&goal=rows or a name&moves=8,2,1
//! ```
//!
//! A written link ends in a letter or digit, because chat programs cut off a last apostrophe.

use super::moves::turns;
use super::{Draft, Fault, Kind, Move, NamedGoal, Notation, Reading, Side, check, read_moves};
use crate::cube::formats::notation::in_quarters;
use crate::cube::formats::scramble::Scramble;
use crate::cube::rules::assembly::Assembly;
use crate::cube::{Face, Stickers};
use crate::text::address::unwrapped;
use crate::text::query::parameter;
use crate::text::{Source, admit, quoted};
use crate::tiles::Shape;
use crate::tiles::formats::notation::{read_tiles, rows};

/// The fragment, from its `#` on, that opens `draft` with `moves` ready to play.
pub fn to_link(draft: &Draft, moves: &[Move]) -> String {
    let (mut link, goal, moves) = match draft {
        Draft::Cube { start, goal } => {
            let side = |stickers: &Stickers, short, long| match Assembly::of(stickers) {
                Some(assembly) => format!("{short}={}", assembly.code()),
                None => format!("{long}={}", stickers.to_string().replace('?', "X")),
            };
            let moves = in_quarters(&turns(moves).unwrap_or_default(), Face::ALL.map(Face::letter));
            (side(start, "#cube?pieces", "#cube?state"), side(goal, "&goal_pieces", "&goal"), moves)
        }
        Draft::Tiles { cols, start, goal, .. } => {
            let side = |tiles, name| format!("{name}={}", rows(tiles, *cols, 1, ",", "/"));
            let moves = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(",");
            (side(start, "#slide?start"), side(goal, "&goal"), moves)
        }
    };
    if !draft.has_usual_goal() {
        link += &goal;
    }
    if !moves.is_empty() {
        link = link + "&moves=" + &moves;
    }
    link
}

/// Reads a link, whole or from its `#` on.
pub fn from_link(link: &str) -> Reading {
    // A chat may take the bracket or the full stop after a link for part of it.
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let reading = open(link);
    let is_whole = reading.fault.is_none() && reading.remarks.is_empty();
    let unwrapped =
        Some(unwrapped(fragment)).filter(|inner| !is_whole && inner.len() < fragment.len()).map(open);
    unwrapped.filter(|inner| inner.fault.is_none()).unwrap_or(reading).naming_goal().checked(None)
}

/// As [`from_link`], but the draft is not checked yet.
pub(super) fn open(link: &str) -> Reading {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment).trim();
    let (page, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let query = if query.contains("scramble=") { query } else { query.trim_end_matches('.') };
    let broken = |fault: Fault| Fault {
        message: format!("The link is broken. {}", fault.message),
        position: None,
        ..fault
    };
    let draft = admit(link).map_err(Fault::from).and_then(|()| match page {
        _ if query.contains("scramble=") && query.ends_with("...") => {
            Err(Fault::invalid("It seems to be cut short."))
        }
        "cube" => cube(query),
        "slide" => tiles(query),
        _ => Err(Fault::invalid(format!("It should start with #cube? or #slide?, not {}.", quoted(page)))),
    });
    let draft = match draft {
        Ok(draft) => draft,
        Err(fault) => {
            let kind = if page == "slide" { Kind::Tiles } else { Kind::Cube };
            return Reading { read_as: "link".to_owned(), ..Reading::failed(kind, broken(fault)) };
        }
    };
    let moves = parameter(query, "moves").unwrap_or_default();
    match read_moves(&draft, &moves, Notation::usual(draft.kind())) {
        Ok(moves) => Reading { moves, ..Reading::of(draft, "link") },
        Err(fault) => {
            let remarks = vec![format!("The link's moves were left out. {}", fault.message)];
            Reading { remarks, ..Reading::of(draft, "link") }
        }
    }
}

fn cube(query: &str) -> Result<Draft, Fault> {
    let pieces = |code: String| {
        Assembly::decode(&code).ok_or_else(|| Fault::invalid("Its pieces should be 20 letters from A to X."))
    };
    let stickers = |letters: &str| {
        let parsed = letters.trim().to_ascii_uppercase().replace('X', "?").parse::<Stickers>();
        parsed.map_err(|_| Fault::invalid("Its stickers should be 54 of the letters U, R, F, D, L and B."))
    };
    let scrambled = |moves: &str| match Scramble::parse(&[&Source::of(moves).text]) {
        Ok(scramble) => Ok(scramble.applied_to(Stickers::SOLVED)),
        Err(error) => Err(Fault::invalid(error.message)),
    };
    let start = (parameter(query, "pieces").map(pieces))
        .or_else(|| parameter(query, "state").map(|letters| stickers(&letters)))
        .or_else(|| parameter(query, "scramble").map(|moves| scrambled(&moves)))
        .ok_or_else(|| Fault::invalid("It holds no cube."))??;
    // Stickers cut short are also valid moves, so only a short or spaced goal is taken as moves.
    let is_moves = |goal: &str| goal.len() < 9 || !goal.chars().all(|c| c.is_ascii_alphabetic() || c == '?');
    let goal = (parameter(query, "goal_pieces").map(pieces))
        .or_else(|| {
            parameter(query, "goal")
                .map(|goal| if is_moves(&goal) { scrambled(&goal) } else { stickers(&goal) })
        })
        .unwrap_or(Ok(Stickers::SOLVED));
    Ok(Draft::Cube { start, goal: goal.map_err(|fault| fault.on(Side::Goal))? })
}

fn tiles(query: &str) -> Result<Draft, Fault> {
    let (shape, start) =
        board(&parameter(query, "start").ok_or_else(|| Fault::invalid("It holds no board."))?)?;
    let goal = match parameter(query, "goal").map(|goal| goal.parse::<NamedGoal>().map_err(|_| goal)) {
        None => NamedGoal::BlankLast.board(shape).tiles().to_vec(),
        Some(Ok(named)) => named.board(shape).tiles().to_vec(),
        Some(Err(rows)) => match board(&rows).map_err(|fault| fault.on(Side::Goal))? {
            (other, goal) if other == shape => goal,
            (other, _) => {
                return Err(Fault::invalid(format!("Its start is {shape}, but its goal is {other}.")));
            }
        },
    };
    Ok(Draft::of_tiles(shape, &start, &goal))
}

fn board(text: &str) -> Result<(Shape, Vec<u8>), Fault> {
    let rows: Result<Vec<Vec<u8>>, _> = text.split('/').map(read_tiles).collect();
    let rows = rows.map_err(|error| Fault::invalid(error.message))?;
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(Fault::invalid("Its rows are not all the same length."));
    }
    Ok((check::shape(rows.len(), rows[0].len())?, rows.concat()))
}
