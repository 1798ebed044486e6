//! Links to and from the cubers' viewers, Twizzle and alg.cubing.net. They hold moves, never stickers.

use super::moves::turns;
use super::{Draft, Fault, Kind, Move, Reading};
use crate::cube::notation::in_faces;
use crate::cube::scramble::Scramble;
use crate::cube::{Stickers, Turn};
use crate::text::query::parameter;
use crate::text::{quoted, without_comments};

/// A link that plays `moves` in Twizzle, on the cube that they solve. Fails unless they take the start of
/// `draft` to a solved cube.
pub fn twizzle_link(draft: &Draft, moves: &[Move]) -> Result<String, Fault> {
    if !matches!(draft.after(moves)?, Draft::Cube { start: Stickers::SOLVED, .. }) {
        return Err(Fault::invalid("Twizzle can show only moves that end in a solved cube."));
    }
    let solution = turns(moves)?;
    let setup: Vec<Turn> = solution.iter().rev().map(|turn| turn.inverse()).collect();
    let [setup, solution] =
        [setup, solution].map(|turns| in_faces(&turns).replace(' ', "+").replace('\'', "%27"));
    Ok(format!("https://alpha.twizzle.net/edit/?setup-alg={setup}&alg={solution}"))
}

/// Reads the first such link in `text`, if there is one. The draft is not checked yet.
pub(super) fn open(text: &str) -> Option<Reading> {
    let (viewer, link) = [("Twizzle", "twizzle.net/"), ("alg.cubing.net", "alg.cubing.net/")]
        .into_iter()
        .find_map(|(viewer, host)| Some((viewer, &text[text.find(host)?..])))?;
    let link = link.split(|c: char| c.is_whitespace() || "\"<>#".contains(c)).next()?;
    let reading = read_query(link.split_once('?')?.1, viewer)
        .unwrap_or_else(|fault| Reading::failed(Kind::Cube, fault));
    Some(Reading { read_as: format!("{viewer} link"), ..reading })
}

fn read_query(query: &str, viewer: &str) -> Result<Reading, Fault> {
    if let Some(puzzle) = parameter(query, "puzzle").filter(|puzzle| puzzle != "3x3x3") {
        return Err(Fault::invalid(format!("The link is for {}, not the 3×3×3 cube.", quoted(&puzzle))));
    }
    let moves = |names: &[&str]| {
        let mut text = names.iter().find_map(|name| parameter(query, name))?;
        if viewer != "Twizzle" {
            text = text.replace('_', " ").replace('-', "'").replace("&#45;", "-");
        }
        Some(without_comments(&text)).filter(|text| !text.trim().is_empty())
    };
    let parse = |lines: &[&str]| {
        Scramble::parse(lines)
            .map_err(|error| Fault::invalid(format!("The link is broken. {}", error.message)))
    };
    let ends_solved = parameter(query, "setup-anchor").is_some_and(|anchor| anchor == "end")
        || parameter(query, "type")
            .is_some_and(|kind| kind == "alg" || kind == "reconstruction-end-with-setup");
    let (setup, alg) = (moves(&["setup-alg", "setup", "experimental-setup-alg"]), moves(&["alg"]));
    let (scramble, solution) = match (setup.as_deref(), alg.as_deref()) {
        (None, None) => return Err(Fault::invalid("The link holds no moves.")),
        (setup, Some(alg)) if ends_solved => (parse(&[setup.unwrap_or_default(), "(", alg, ")'"])?, alg),
        (None, Some(alg)) => (parse(&[alg])?, ""),
        (Some(setup), alg) => (parse(&[setup])?, alg.unwrap_or_default()),
    };
    let draft = Draft::Cube { start: scramble.applied_to(Stickers::SOLVED), goal: Stickers::SOLVED };
    let moves: Vec<Move> = parse(&[solution])?.turns.into_iter().map(Move::Turn).collect();
    let remark = "The cube is the one that the link starts from, before its moves are played.";
    let remarks = if moves.is_empty() { Vec::new() } else { vec![remark.to_owned()] };
    Ok(Reading { moves, remarks, ..Reading::of(draft, "") })
}
