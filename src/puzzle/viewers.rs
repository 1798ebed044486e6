//! Opens a link that was found in a text: Fewest's own, or one to Twizzle, alg.cubing.net, CubeDB or Ruwix.

use super::{Draft, Fault, Kind, Move, ReadOptions, Reading, link};
use crate::cube::Stickers;
use crate::cube::formats::scramble::Scramble;
use crate::text::query::{parameter, values};
use crate::text::words::is_one_of;
use crate::text::{Source, quoted};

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

/// `None` for a link to anywhere else. The draft is not checked yet.
pub(super) fn open(address: &str) -> Option<Reading> {
    // Markdown escapes `_`, `&` and `#`, and HTML has several ways to write `&`.
    let address = address.replace('\\', "").replace("&#38;", "&").replace("&#x26;", "&");
    let query = address.split_once('?')?.1;
    // Mail and chat programs wrap a link in one of their own.
    open_direct(&address).or_else(|| values(query).find_map(|inner| open_direct(&inner.replace(' ', "+"))))
}

fn open_direct(address: &str) -> Option<Reading> {
    if let Some(start) = address.find("#cube?").or_else(|| address.find("#slide?")) {
        return Some(link::open(&address[start..]));
    }
    let (page, query) = address.split_once('?')?;
    let (page, query) = (format!("{page}/"), query.split('#').next()?);
    let (name, reading) = match VIEWERS.iter().find(|viewer| page.contains(viewer.host)) {
        Some(viewer) => (viewer.name, played(query, viewer)),
        None => (
            "Ruwix",
            painted(
                &parameter(query, "cube").filter(|_| RUWIX_HOSTS.iter().any(|host| page.contains(host)))?,
            ),
        ),
    };
    let reading = reading.unwrap_or_else(|fault| Reading::failed(Kind::Cube, fault));
    Some(Reading { read_as: format!("{name} link"), ..reading })
}

/// A digit for the language, then one for each sticker, in the faces' order ULFRBD.
fn painted(digits: &str) -> Result<Reading, Fault> {
    let stickers = digits
        .get(1..)
        .filter(|stickers| stickers.len() == 54 && stickers.bytes().all(|digit| digit.is_ascii_digit()));
    let stickers = stickers.ok_or_else(|| {
        Fault::invalid("The link is broken. It should hold the 54 stickers of a 3×3×3 cube.")
    })?;
    let faces: String = "ULFRBD"
        .chars()
        .zip((0..54).step_by(9))
        .map(|(face, at)| format!("{face}: {}\n", &stickers[at..at + 9]))
        .collect();
    let Reading { draft, fault, .. } =
        super::read::read_text(&faces, &ReadOptions { kind: Some(Kind::Cube), ..ReadOptions::default() });
    draft.map(|draft| Reading::of(draft, "")).ok_or_else(|| fault.expect("a reading has a draft or a fault"))
}

fn played(query: &str, viewer: &Viewer) -> Result<Reading, Fault> {
    let first_of = |names: &[&str]| names.iter().find_map(|name| parameter(query, name));
    let puzzle = first_of(&["puzzle", "rank"]).filter(|puzzle| !is_one_of(puzzle, "3 3x3 3x3x3"));
    let description = first_of(&["puzzle-description", "experimental-puzzle-description", "puzzlegeometry"]);
    if let Some(puzzle) = puzzle.or(description) {
        return Err(Fault::invalid(format!(
            "The link is for the puzzle {}, not the 3×3×3 cube.",
            quoted(&puzzle)
        )));
    }
    let is_known = |kind: &String| is_one_of(kind, "moves reconstruction alg reconstruction-end-with-setup");
    if let Some(kind) =
        parameter(query, "type").filter(|kind| viewer.name == "alg.cubing.net" && !is_known(kind))
    {
        return Err(Fault::invalid(format!("The link is broken. {} is not a type of link.", quoted(&kind))));
    }
    if query.ends_with("...") {
        return Err(Fault::invalid("The link seems to be cut short."));
    }
    let moves = |names: &[&str]| {
        let mut text = first_of(names)?;
        if viewer.has_own_spelling {
            text = text.replace('_', " ").replace('-', "'").replace("&#45;", "-");
        }
        Some(Source::of(&text).text).filter(|text| !text.trim().is_empty())
    };
    let parse = |lines: &[&str]| {
        Scramble::parse(lines)
            .map_err(|error| Fault::invalid(format!("The link is broken. {}", error.message)))
    };
    let ends_solved = first_of(&["setup-anchor", "experimental-setup-anchor"])
        .is_some_and(|anchor| anchor == "end")
        || parameter(query, "type")
            .is_some_and(|kind| kind == "alg" || kind == "reconstruction-end-with-setup");
    let (setup, alg) =
        (moves(&["setup-alg", "setup", "experimental-setup-alg", "scramble"]), moves(&["alg"]));
    let (scramble, solution) = match (setup.as_deref(), alg.as_deref()) {
        (None, None) => return Err(Fault::invalid("The link holds no moves.")),
        (setup, Some(alg)) if ends_solved => (parse(&[setup.unwrap_or_default(), "(", alg, ")'"])?, alg),
        (None, Some(alg)) => (parse(&[alg])?, ""),
        (Some(setup), alg) => (parse(&[setup])?, alg.unwrap_or_default()),
    };
    let draft = Draft::Cube { start: scramble.applied_to(Stickers::SOLVED), goal: Stickers::SOLVED };
    let (moves, remark) = match Scramble::parse(&[solution]) {
        Ok(solution) if solution.turns.is_empty() => (Vec::new(), None),
        Ok(solution) => {
            let remark = "The cube is the one that the link starts from, before its moves are played.";
            (solution.turns.into_iter().map(Move::Turn).collect(), Some(remark.to_owned()))
        }
        Err(error) => (Vec::new(), Some(format!("The link's moves were left out. {}", error.message))),
    };
    Ok(Reading { moves, remarks: Vec::from_iter(remark), ..Reading::of(draft, "") })
}
