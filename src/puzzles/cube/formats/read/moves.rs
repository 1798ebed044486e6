//! Lines of moves, among the numbers, times and dates that timers and sheets put round them.

use std::mem::replace;

use super::beside::{is_punctuation, is_separator};
use super::details::{is_detail, is_mark, is_place};
use super::events::{is_pocket, not_ours, other_puzzle};
use super::say;
use super::stickers::holds_stickers;
use super::symbols::symbols;
use super::titles::name_among_moves;
use super::{Claim, Entered, claim, doubts, fields, nets};
use crate::cube::Stickers;
use crate::cube::formats::notation::{from_colours, in_faces};
use crate::cube::formats::scramble::{Scramble, not_a_move};
use crate::family::{MAX_MOVES, too_many_moves};
use crate::text::arbiter::{Fit, Sense};
use crate::text::heading::{Role, Weight, role};
use crate::text::outline::{Part, PartKind, label_before};
use crate::text::words::{CLOSING, OPENING, is_number, is_one_of};
use crate::text::{Found, TextError, quoted, undecoded};

/// The most words on either side of a line's moves.
const MOST_BESIDE: usize = 8;

/// The moves read so far, which [`MAX_MOVES`] limits for a whole text.
#[derive(Default)]
pub(super) struct Budget(usize);

pub(super) fn recognise<'a>(parts: &[Part<'a>], at: usize, budget: &mut Budget) -> Option<Claim<'a>> {
    let (lines, end) = flowing(parts, at);
    if lines.iter().all(|line| is_punctuation(line)) || is_detail(parts, at) {
        return None;
    }
    let found = checked(&lines, budget);
    Some(match found.map(|found| doubts::question(label_before(parts, at), &lines, found)) {
        Ok(None) => Claim::new(at..end, Fit::Real, Sense::Moves(lines)),
        Ok(Some(question)) => claim(at..end, Err(question)),
        Err(error) => Claim::error(at..end, Fit::Stray, error),
    })
}

fn checked(lines: &[&str], budget: &mut Budget) -> Result<Found<Entered>, TextError> {
    let is_bracketed = lines[0].starts_with('(') && lines[lines.len() - 1].contains(')');
    for line in lines {
        if !is_bracketed && holds_stickers(line) {
            return Err(TextError::at(line, nets::miscount(symbols(line).len()).message));
        }
        if let Some(name) = other_puzzle(line).filter(|_| Scramble::parse(lines).is_err()) {
            return Err(not_ours(name));
        }
        if let Some(word) = name_among_moves(line).filter(|_| Scramble::parse(lines).is_ok()) {
            return Err(TextError::at(word, not_a_move(quoted(word))));
        }
    }
    if lines.concat().replace(' ', "").contains("\"],[\"") {
        return Err(TextError::at(lines[0], say::several_lists()));
    }
    if let Some(dots) = lines[lines.len() - 1].strip_suffix("...") {
        return Err(TextError::at(&dots[dots.len()..], say::cut_short()));
    }
    budget.0 += Scramble::parse(lines).map_or(0, |scramble| scramble.written_out);
    if budget.0 > MAX_MOVES { Err(too_many_moves(lines[0])) } else { scrambled(lines) }
}

/// The moves from `at` on, with the lines that an open bracket, a last comma or a column of single moves ties to them.
fn flowing<'a>(parts: &[Part<'a>], at: usize) -> (Vec<&'a str>, usize) {
    let depth = |line: &str| line.matches(OPENING).count() as isize - line.matches(CLOSING).count() as isize;
    let is_single =
        |line: &str| line.len() <= 4 && !line.contains(' ') && line.contains(|c| "URFDLBMESxyz".contains(c));
    let mut lines = vec![bare_moves(parts[at].text)];
    let (mut end, mut open) = (at + 1, depth(lines[0]));
    for (next, part) in parts.iter().enumerate().skip(at + 1).filter(|_| parts[at].kind == PartKind::Body) {
        let (last, line) = (lines[lines.len() - 1], part.text.trim());
        let is_tied = (last.ends_with(',') && !last.contains(' '))
            || (is_single(last) && is_single(line) && !is_number(line));
        match part.kind {
            // Whole sequences between brackets on lines of their own are a list.
            PartKind::Body if lines == ["["] && line.contains(' ') && !line.contains([',', ':']) => break,
            PartKind::Body if open > 0 || (is_tied && next == end) => lines.push(line),
            PartKind::Comment | PartKind::Gap if open > 0 => continue,
            _ => break,
        }
        (end, open) = (next + 1, open + depth(line));
    }
    // What a label opened, as in `{"moves": ["R"]}`, closes after the moves.
    if label_before(parts, at).is_some() {
        let last = lines.last_mut().expect("it starts with one");
        for _ in open..0 {
            *last = last.trim_end_matches([' ', ',', ';']).strip_suffix(CLOSING).unwrap_or(last);
        }
    }
    (lines, end)
}

/// A line without the bullet, number or time before its moves, and the time or date after them.
fn bare_moves(line: &str) -> &str {
    let mut moves = line.trim();
    let is_emphasis = |c: char| "*_".contains(c);
    if moves.starts_with(is_emphasis) && moves.ends_with(is_emphasis) {
        moves = moves.trim_matches(is_emphasis);
    }
    // More numbers than one on each side would be a row of something else.
    let (mut has_number, mut has_count) = (false, false);
    for _ in 0..MOST_BESIDE {
        let Some((first, rest)) = moves.split_once(is_separator) else { break };
        // `3 (R U)` may be a repeat, and `3 x` a board's row.
        let is_numbered = is_number(first)
            && !rest.trim_start().starts_with(OPENING)
            && !is_one_of(rest.trim(), "x")
            && !replace(&mut has_number, true);
        // Where other moves have such amounts, `E1` is a slice.
        let is_named = is_place(first) && !(first == "E1" && rest.contains(['1', '3']));
        // An event's name is left for the text to be refused by, but for a 2×2×2's where it will be seen.
        let is_seen = |name| is_pocket(name) && other_puzzle(line) == Some(name);
        let is_ours = is_mark(first) && other_puzzle(first).is_none_or(is_seen);
        if !(is_numbered || is_named || is_ours || ["-", "*", "+"].contains(&first)) {
            break;
        }
        // A timer's note on a solve: `14.20[easy cross]`.
        let note = moves.split_once(']').filter(|_| first.contains('[') && !first.contains(']'));
        moves = note.map_or(rest, |(_, rest)| rest).trim_start_matches(is_separator);
    }
    for _ in 0..MOST_BESIDE {
        let Some((rest, last)) = moves.rsplit_once(is_separator) else { break };
        // In `R U 2` the number may be an amount.
        let is_count = is_number(last)
            && (rest.ends_with(' ') || moves[rest.len()..].starts_with('\t'))
            && !replace(&mut has_count, true);
        let is_dash = ["-", "@", "="].contains(&last) && !line.trim_end().ends_with(moves);
        if !(is_count || (is_mark(last) && other_puzzle(last).is_none()) || is_dash) {
            break;
        }
        moves = rest.trim_end();
    }
    moves.trim_end_matches(['!', '?'])
}

/// Reads a text that is known to be moves. Where it has a scramble and a labelled solution, that is the solution.
pub(crate) fn sequence(outline: &[Part]) -> Result<Scramble, TextError> {
    Scramble::parse(&lines_of_moves(outline)?)
}

pub(crate) fn lines_of_moves<'a>(outline: &[Part<'a>]) -> Result<Vec<&'a str>, TextError> {
    let parts = fields::cut(outline, true);
    let is_solution =
        |part: &Part| part.kind == PartKind::Label && role(part.text) == Some((Role::Solution, Weight::Sure));
    let first = parts.iter().position(is_solution).unwrap_or(0);
    let is_moves =
        |&at: &usize| parts[at].kind == PartKind::Arrow || (parts[at].is_data() && !is_detail(&parts, at));
    let mut lines: Vec<&str> =
        (first..parts.len()).filter(is_moves).map(|at| bare_moves(parts[at].text)).collect();
    // With nothing under it, a line is no title, and its error is worth having.
    if lines.is_empty() {
        lines.extend(
            parts
                .iter()
                .filter(|part| matches!(part.kind, PartKind::Title | PartKind::Link))
                .map(|part| part.text),
        );
    }
    lines.iter().find_map(|line| undecoded(line)).map_or(Ok(lines), Err)
}

/// `stickers` after lines of face moves, or else of colour moves.
pub(crate) fn played(lines: &[&str], stickers: Stickers) -> Option<Stickers> {
    let as_faces = Scramble::parse(lines).ok().filter(|_| !lines.iter().any(|line| line.contains('Y')));
    as_faces
        .map(|scramble| scramble.applied_to(stickers))
        .or_else(|| Some(stickers.after(&from_colours(&lines.join(" "))?)))
}

/// Face moves, or colour moves. `R` and `B` are in both, and a small `y` is a rotation.
pub(crate) fn scrambled(lines: &[&str]) -> Result<Found<Entered>, TextError> {
    let as_faces = Scramble::parse(lines).map(|scramble| {
        let remarks = Vec::from_iter(scramble.remark.clone());
        Found { remarks, ..Found::new(Entered::scrambled(&scramble), say::scramble()) }
    });
    let text = lines.join(" ");
    let Some(turns) = from_colours(&text) else {
        return as_faces.map(|found| with_doubts(found, &text));
    };
    if turns.len() > MAX_MOVES {
        return Err(too_many_moves(lines[0]));
    }
    let entered = Entered { is_colour_net: true, ..Stickers::SOLVED.after(&turns).into() };
    let mut as_colours = Found::new(entered, say::colour_moves());
    match as_faces {
        Ok(mut as_faces) if !text.contains(['Y', 'W', 'w']) => {
            if as_faces.start.stickers != as_colours.start.stickers {
                let faces = quoted(&in_faces(&turns));
                as_faces.remarks.push(say::read_as_faces(faces));
            }
            Ok(as_faces)
        }
        as_faces => {
            as_colours.remarks.extend(as_faces.ok().map(|_| say::y_is_yellow()));
            Ok(as_colours)
        }
    }
}

fn with_doubts(mut found: Found<Entered>, text: &str) -> Found<Entered> {
    if text.contains(|c| "urfdlb".contains(c)) && !text.contains(|c: char| c.is_ascii_uppercase()) {
        found.remarks.push(say::small_is_wide());
    }
    let last_amount =
        text.split_whitespace().next_back().and_then(|word| word.strip_prefix('x')?.parse::<u32>().ok());
    if last_amount.is_some_and(|amount| amount > 2) {
        found.remarks.push(say::x_is_rotation());
    }
    found
}
