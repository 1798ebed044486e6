//! Opens a link to Twizzle, alg.cubing.net, CubeDB or Ruwix.

use super::scramble::Scramble;
use super::spelling;
use crate::cube::Stickers;
use crate::cube::family::CubeDraft;
use crate::family::Fault;
use crate::message::{Message, messages};
use crate::puzzles::{Draft, Move};
use crate::reader::say::{broken, moves_left_out};
use crate::reader::{Candidate, ReadOptions, Reading, read_text};
use crate::text::query::parameter;
use crate::text::words::is_one_of;
use crate::text::{Source, quoted};

messages! { "cube.viewer":
    link(site: &str) = "{site} link";
    not_stickers() = "It should hold the 54 stickers of a 3×3×3 cube.";
    other_puzzle(name: Message) = "The link is for the puzzle {name}, not the 3×3×3 cube.";
    unknown_type(name: Message) = "{name} is not a type of link.";
    cut_short() = "The link seems to be cut short.";
    no_moves() = "The link holds no moves.";
    before_moves() = "The cube is the one that the link starts from, before its moves are played.";
}

/// A site that plays moves, and whether it writes `_` for a space and `-` for a prime.
struct Viewer {
    name: &'static str,
    host: &'static str,
    has_own_spelling: bool,
}

const VIEWERS: [Viewer; 3] = [
    Viewer { name: "Twizzle", host: "twizzle.net/", has_own_spelling: false },
    Viewer { name: "alg.cubing.net", host: "alg.cubing.net/", has_own_spelling: true },
    Viewer { name: "CubeDB", host: "cubedb.net/", has_own_spelling: true },
];
const RUWIX_HOSTS: [&str; 2] = ["rubiks-cube-solver.com/", "ruwix.com/"];

/// `None` for a link to anywhere else.
pub(super) fn open(address: &str) -> Option<Result<Candidate, Fault>> {
    let (page, query) = address.split_once('?')?;
    let (page, query) = (format!("{page}/"), query.split('#').next()?);
    if let Some(viewer) = VIEWERS.iter().find(|viewer| page.contains(viewer.host)) {
        return Some(played(query, viewer));
    }
    let digits = parameter(query, "cube").filter(|_| RUWIX_HOSTS.iter().any(|host| page.contains(host)))?;
    Some(painted(&digits).map(|draft| Candidate::new(draft, link("Ruwix"))))
}

/// A digit for the language, then one for each sticker, in the faces' order ULFRBD.
fn painted(digits: &str) -> Result<Draft, Fault> {
    let stickers = digits
        .get(1..)
        .filter(|stickers| stickers.len() == 54 && stickers.bytes().all(|digit| digit.is_ascii_digit()));
    let stickers = stickers.ok_or_else(|| Fault::invalid(broken(not_stickers())))?;
    let faces: String = "ULFRBD"
        .chars()
        .zip((0..54).step_by(9))
        .map(|(face, at)| format!("{face}: {}\n", &stickers[at..at + 9]))
        .collect();
    let Reading { draft, fault, .. } =
        read_text(&faces, &ReadOptions { kind: Some(Draft::solved_cube().kind()), ..ReadOptions::default() });
    draft.ok_or_else(|| fault.expect("a reading has a draft or a fault"))
}

fn played(query: &str, viewer: &Viewer) -> Result<Candidate, Fault> {
    let first_of = |names: &[&str]| names.iter().find_map(|name| parameter(query, name));
    let puzzle = first_of(&["puzzle", "rank"]).filter(|puzzle| !is_one_of(puzzle, "3 3x3 3x3x3"));
    let description = first_of(&["puzzle-description", "experimental-puzzle-description", "puzzlegeometry"]);
    if let Some(puzzle) = puzzle.or(description) {
        return Err(Fault::invalid(other_puzzle(quoted(&puzzle))));
    }
    let is_known = |kind: &String| is_one_of(kind, "moves reconstruction alg reconstruction-end-with-setup");
    if let Some(kind) =
        parameter(query, "type").filter(|kind| viewer.name == "alg.cubing.net" && !is_known(kind))
    {
        return Err(Fault::invalid(broken(unknown_type(quoted(&kind)))));
    }
    if query.ends_with("...") {
        return Err(Fault::invalid(cut_short()));
    }
    let written = |names: &[&str]| {
        let mut text = first_of(names)?;
        if viewer.has_own_spelling {
            text = text.replace('_', " ").replace('-', "'").replace("&#45;", "-").replace("&#95;", "_");
        }
        Some(text)
    };
    let moves =
        |names: &[&str]| Some(Source::of(&written(names)?).text).filter(|text| !text.trim().is_empty());
    let parse =
        |lines: &[&str]| Scramble::parse(lines).map_err(|error| Fault::invalid(broken(error.message)));
    let ends_solved = first_of(&["setup-anchor", "experimental-setup-anchor"])
        .is_some_and(|anchor| anchor == "end")
        || parameter(query, "type")
            .is_some_and(|kind| kind == "alg" || kind == "reconstruction-end-with-setup");
    let (setup, alg) =
        (moves(&["setup-alg", "setup", "experimental-setup-alg", "scramble"]), moves(&["alg"]));
    let (scramble, solution) = match (setup.as_deref(), alg.as_deref()) {
        (None, None) => return Err(Fault::invalid(no_moves())),
        (setup, Some(alg)) if ends_solved => (parse(&[setup.unwrap_or_default(), "(", alg, ")'"])?, alg),
        (None, Some(alg)) => (parse(&[alg])?, ""),
        (Some(setup), alg) => (parse(&[setup])?, alg.unwrap_or_default()),
    };
    let draft = CubeDraft::from_start(scramble.applied_to(Stickers::SOLVED)).into();
    let (moves, remark) = match Scramble::parse(&[solution]) {
        Ok(solution) if solution.turns.is_empty() => (Vec::new(), None),
        Ok(solution) => (solution.turns.into_iter().map(Move::from).collect(), Some(before_moves())),
        Err(error) => (Vec::new(), Some(moves_left_out(error.message))),
    };
    let written = written(&["alg"]).filter(|_| remark.is_some());
    Ok(Candidate {
        moves,
        written,
        spelling: Some(spelling::of_scramble(&scramble)),
        remarks: Vec::from_iter(remark),
        ..Candidate::new(draft, link(viewer.name))
    })
}
