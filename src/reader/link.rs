//! Opens links. Every form of Fewest's own opens for ever, so forms may be added but never changed.
//!
//! ```text
//! #page?the puzzle's own parameters&moves=in its usual notation&metric=its name&only=R,U,F2&auf=1&review=a solve
//! ```
//!
//! A written link ends in a letter or digit, because chat programs cut off a last apostrophe.

use super::{Candidate, Parsed, Reading, say};
use crate::family::{Fault, Metric, Options, from_name};
use crate::message::List;
use crate::puzzles::{Kind, move_set, read_moves};
use crate::text::address::unwrapped;
use crate::text::query::{parameter, values};
use crate::text::{admit, quoted};

/// Reads a link, whole or from its `#` on.
pub fn from_link(link: &str) -> Reading {
    // A chat may take the bracket or the full stop after a link for part of it.
    let (fragment, opened) = (fragment(link), open(link));
    let is_whole = opened.as_ref().is_ok_and(|puzzle| puzzle.remarks.is_empty());
    let unwrapped =
        Some(unwrapped(fragment)).filter(|inner| !is_whole && inner.len() < fragment.len()).map(open);
    match unwrapped.filter(Result::is_ok).unwrap_or(opened) {
        Ok(puzzle) => puzzle.checked(None),
        Err(fault) => {
            let kind = kind_at(page_and_query(link).0).unwrap_or(Kind::USUAL);
            Reading::failed_as(kind, Some(say::link()), fault)
        }
    }
}

/// A link that was found in a text about `kind`: Fewest's own, or one to a viewer. `None` for any other.
pub(super) fn found(address: &str, kind: Kind) -> Option<Parsed> {
    // Markdown escapes `_`, `&` and `#`, and HTML has several ways to write `&`.
    let address = address.replace('\\', "").replace("&#38;", "&").replace("&#x26;", "&");
    let query = address.split_once('?')?.1;
    // Mail and chat programs wrap a link in one of their own.
    let opened =
        open_any(&address).or_else(|| values(query).find_map(|inner| open_any(&inner.replace(' ', "+"))))?;
    Some(match opened {
        Ok(puzzle) if puzzle.draft.kind() == kind => {
            Ok(Candidate { has_own_goal: !puzzle.draft.has_usual_goal(), is_link: true, ..puzzle })
        }
        Ok(_) => Err(Fault::invalid(say::link_to_other_kind()).into()),
        Err(fault) => Err(fault.into()),
    })
}

fn open_any(address: &str) -> Option<Result<Candidate, Fault>> {
    match Kind::ALL.iter().find_map(|kind| address.find(&kind.profile().link_opening())) {
        Some(start) => Some(open(&address[start..])),
        // The cube refuses a link to any other puzzle, so it is asked last.
        None => Kind::ALL.iter().rev().find_map(|kind| kind.dialect().open_viewer(address)),
    }
}

fn open(link: &str) -> Result<Candidate, Fault> {
    let (page, query) = page_and_query(link);
    let query = if query.contains("scramble=") { query } else { query.trim_end_matches('.') };
    let draft = admit(link).map_err(Fault::from).and_then(|()| match kind_at(page) {
        _ if query.contains("scramble=") && query.ends_with("...") => Err(Fault::invalid(say::cut_short())),
        Some(kind) => kind.open_link(query),
        None => {
            let openings: Vec<String> = Kind::ALL.iter().map(|kind| kind.profile().link_opening()).collect();
            Err(Fault::invalid(say::unknown_page(
                List::or(openings.iter().map(String::as_str)),
                quoted(page),
            )))
        }
    });
    let mut puzzle = Candidate::new(draft.map_err(|fault| fault.reworded(say::broken))?, say::link());
    let kind = puzzle.draft.kind();
    puzzle.spelling = kind.spelling_in_link(query);
    if let Some(name) = parameter(query, "metric") {
        let suits = |&metric: &Metric| Options { metric, ..Options::default() }.misfit(kind).is_none();
        puzzle.metric = from_name(&name).ok().filter(suits);
        puzzle.remarks.extend(puzzle.metric.is_none().then(|| say::metric_left_out(quoted(&name))));
    }
    // Without one of these it is another puzzle, so they are never left out.
    (puzzle.only, puzzle.auf) = turn_rules(query, kind).map_err(|fault| fault.reworded(say::broken))?;
    let text = parameter(query, "moves").unwrap_or_default();
    let in_metric = || {
        let moves = read_moves(&puzzle.draft, &text, kind.profile().usual_notation())?;
        puzzle.draft.in_metric(&moves, puzzle.metric.unwrap_or_default())
    };
    match puzzle.as_made(&text).unwrap_or_else(in_metric) {
        Ok(moves) => puzzle.moves = moves,
        Err(fault) => puzzle.remarks.push(say::moves_left_out(fault.coded)),
    }
    puzzle.written = parameter(query, "review");
    Ok(puzzle)
}

/// The allowed turns, and whether U turns are free.
fn turn_rules(query: &str, kind: Kind) -> Result<(Option<String>, bool), Fault> {
    let is_bare = |name| query.split('&').any(|pair| pair.trim_start_matches("amp;") == name);
    let value = |name, bare: &str| parameter(query, name).or_else(|| is_bare(name).then(|| bare.to_owned()));
    let moves = value("only", "").map(|text| move_set(&text)).transpose()?;
    let auf = match value("auf", "1").as_deref() {
        Some("1" | "true") => true,
        None | Some("0" | "false") => false,
        Some(other) => return Err(Fault::invalid(say::not_on_or_off("auf", quoted(other)))),
    };
    let options = Options { moves, auf, ..Options::default() };
    options.misfit(kind).map_or(Ok((options.moves, auf)), |misfit| Err(Fault::invalid(misfit)))
}

fn fragment(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment)
}

fn page_and_query(link: &str) -> (&str, &str) {
    let fragment = fragment(link).trim();
    fragment.split_once('?').unwrap_or((fragment, ""))
}

fn kind_at(page: &str) -> Option<Kind> {
    Kind::find(|kind| kind.profile().link_page == page)
}
