//! Stickers among which `-` is one that does not matter.
//!
//! A dash also parts stickers, rules off lines and marks a prime. It is a sticker only where the text is no cube
//! without it, is no scramble, and has the even groups and lines that stickers have.

use std::ops::Range;

use super::nets::{self, Row};
use super::stickers::{self, primes};
use super::symbols::{IGNORED, Symbol, census, letters, symbols};
use super::{Claim, Entered, claim, faces, orders, say};
use crate::cube::formats::scramble::Scramble;
use crate::cube::rules::partial::drift_named;
use crate::cube::rules::stickers::Rotation;
use crate::text::arbiter::Sense;
use crate::text::heading::{Role, role};
use crate::text::outline::{Part, PartKind};
use crate::text::{Outcome, TextError, Unread, quoted};

/// Two nets side by side never fill more parts.
const MOST_PARTS: usize = 150;
/// A line of nothing but dashes is a rule, unless they are in groups of such a size.
const GROUPS: [usize; 6] = [1, 3, 9, 12, 18, 54];

/// The stickers of one part.
struct Piece<'a> {
    at: usize,
    part: Part<'a>,
    groups: Vec<Row<'a>>,
    follows_arrow: bool,
}

impl<'a> Piece<'a> {
    fn symbols(&self) -> impl Iterator<Item = Symbol<'a>> + '_ {
        self.groups.iter().flatten().copied()
    }

    fn is_all_dashes(&self) -> bool {
        self.symbols().all(|symbol| symbol.letter == IGNORED)
    }

    fn has_dash(&self) -> bool {
        self.symbols().any(|symbol| symbol.letter == IGNORED)
    }
}

/// Whatever this claims is nothing else.
pub(super) fn recognise<'a>(text: &str, parts: &[Part<'a>], at: usize) -> Option<Claim<'a>> {
    if let Some(sign) = other_sign(parts[at].text).filter(|_| parts[at].is_data()) {
        return Some(claim(at..at + 1, Err(TextError::at(sign, say::use_dashes(quoted(sign))).into())));
    }
    if !parts[at..].iter().take(MOST_PARTS).any(|part| part.is_data() && part.text.contains('-')) {
        return None;
    }
    let mut claim = labelled(parts, at).or_else(|| {
        // A title or a scramble above a whole cube is no part of it.
        let below = (at + 1..parts.len()).find(|&next| parts[next].is_data());
        let is_above = || below.and_then(|next| unlabelled(text, parts, next)).is_some_and(|it| is_cube(&it));
        unlabelled(text, parts, at).filter(|_| parts[at].text.contains('-') || !is_above())
    })?;
    let drift = parts[claim.parts.clone()].iter().find_map(|part| without_drift(part.text).1);
    if let (Sense::Position(Ok(found)), Some(drift)) = (&mut claim.sense, drift) {
        found.start.painted.iter_mut().for_each(|painted| painted.drift = drift);
    }
    Some(claim)
}

/// Whether some of the parts are 54 stickers with dashes among them, however many letters those have.
pub(crate) fn holds_dashed_cube(text: &str, parts: &[Part]) -> bool {
    (0..parts.len()).any(|at| recognise(text, parts, at).is_some_and(|claim| is_cube(&claim)))
}

/// The first sign, if a line is 54 stickers with dots or the like for dashes. Its letters would be taken for moves.
fn other_sign(line: &str) -> Option<&str> {
    let sign = &line[line.find("..").or(line.find("__")).or(line.find("***"))?..][..1];
    let signs = || line.chars().filter(|c| !c.is_whitespace());
    let is_colour = |c: char| "URFDLBWYOG".contains(c.to_ascii_uppercase());
    let is_painting = signs().take(55).count() == 54 && signs().all(|c| is_colour(c) || sign.contains(c));
    (is_painting && (10..54).contains(&line.matches(sign).count())).then_some(sign)
}

/// Whether there are 54 stickers, right or wrong.
fn is_cube(claim: &Claim) -> bool {
    matches!(claim.sense, Sense::Position(Ok(_) | Err(Unread::Ambiguous { .. })))
}

fn labelled<'a>(parts: &[Part<'a>], at: usize) -> Option<Claim<'a>> {
    let dashed = faces::recognise(parts, at, with_dashes)?;
    match faces::recognise(parts, at, symbols) {
        Some(plain) => (!is_cube(&plain) && is_cube(&dashed)).then_some(dashed),
        None => Some(dashed),
    }
}

fn unlabelled<'a>(text: &str, parts: &[Part<'a>], at: usize) -> Option<Claim<'a>> {
    let pieces = pieces(parts, at);
    let span = |pieces: &[Piece]| at..pieces.last().map_or(at, |last| last.at) + 1;
    let has_arrow = pieces.iter().any(|piece| piece.follows_arrow);
    if pieces.iter().any(Piece::has_dash)
        && let Some(pair) = nets::side_by_side(text, &rows(&pieces), has_arrow)
    {
        return Some(claim(span(&pieces), pair));
    }
    let pieces = pieces.split(|piece| piece.follows_arrow).next()?;
    let cubes: Vec<Range<usize>> = cubes(pieces).collect();
    if cubes.is_empty() && !is_nearly_cube(pieces) {
        return None;
    }
    let end = cubes.iter().map(|cube| cube.end).max().unwrap_or(pieces.len());
    let used = &pieces[cubes.first().map_or(0, |cube| cube.start)..end];
    let is_painting = match used.iter().find(|piece| !piece.is_all_dashes()) {
        Some(first) => is_painting(used) && !stickers::recognise(text, parts, first.at).iter().any(is_cube),
        None => !cubes.is_empty() && is_last_goal(parts, span(&pieces[..end])),
    };
    if !is_painting {
        return None;
    }
    let read = |pieces: &[Piece<'a>]| nets::read(text, &rows(pieces));
    let outcome = match &cubes[..] {
        [] => read(pieces),
        [cube] => read(&pieces[cube.clone()]),
        _ => one_of(cubes.iter().map(|cube| read(&pieces[cube.clone()]))),
    };
    Some(claim(span(&pieces[..end]), outcome))
}

/// A line of dashes at either end may be a rule or a row, and the readings that differ in that are a question.
fn one_of(readings: impl Iterator<Item = Outcome<Entered>>) -> Outcome<Entered> {
    let mut readings: Vec<_> = readings.collect::<Result<_, _>>()?;
    if readings.iter().any(|found| found.start.stickers.can_be_finished()) {
        readings.retain(|found| found.start.stickers.can_be_finished());
    }
    orders::one_of(readings, say::rule_or_row(), say::drop_rule()).expect("there are some")
}

/// The parts from `at` on that could be stickers, without the rules between them.
fn pieces<'a>(parts: &[Part<'a>], at: usize) -> Vec<Piece<'a>> {
    let (mut pieces, mut all, mut follows_arrow) = (Vec::<Piece>::new(), Vec::new(), false);
    for (at, &part) in parts.iter().enumerate().skip(at).take(MOST_PARTS) {
        match part.kind {
            PartKind::Body | PartKind::Field => {
                let piece = Piece { at, part, groups: groups(part.text), follows_arrow };
                all.extend(piece.symbols().map(|symbol| symbol.letter));
                // A seventh symbol is a slip, and is named as one.
                if all.is_empty() || primes(part.text) > 0 || census(all.iter().copied()).len() > 7 {
                    break;
                }
                if !piece.groups.is_empty() {
                    pieces.push(piece);
                    follows_arrow = false;
                }
            }
            PartKind::Arrow if !all.is_empty() => follows_arrow = true,
            PartKind::Comment | PartKind::Gap if (1..54).contains(&all.len()) => {}
            PartKind::Comment if !all.is_empty() => {}
            _ => break,
        }
        if all.len() > 2 * 54 {
            break;
        }
    }
    pieces
}

fn rows<'a>(pieces: &[Piece<'a>]) -> Vec<Row<'a>> {
    let lines = pieces.chunk_by(|a, b| a.part.line == b.part.line);
    lines.map(|line| line.iter().flat_map(Piece::symbols).collect()).collect()
}

/// Each run of pieces with 54 stickers in even lines, and nothing but rules before it.
fn cubes(pieces: &[Piece]) -> impl Iterator<Item = Range<usize>> {
    let rules = pieces.iter().take_while(|piece| piece.is_all_dashes()).count();
    (0..=rules).filter_map(move |start| {
        let mut count = 0;
        let last = pieces[start..].iter().position(|piece| {
            count += piece.symbols().count();
            count >= 54
        })?;
        let (cube, rest) = pieces[start..].split_at(last + 1);
        let widths: Vec<usize> = rows(cube).iter().map(Vec::len).collect();
        let is_list = widths.iter().all(|&width| width == widths[0]);
        // Only its count says where a list of several lines ends.
        let is_closed = widths.len() == 1 || rest.iter().all(Piece::is_all_dashes);
        let has_shape = if is_list { is_closed } else { nets::is_known(&widths) };
        (count == 54 && has_shape && cube.iter().all(|piece| spread(piece) == 0))
            .then_some(start..start + last + 1)
    })
}

/// How much wider a part's widest group is than its narrowest.
fn spread(piece: &Piece) -> usize {
    let widths = || piece.groups.iter().map(Vec::len);
    widths().max().unwrap_or(0) - widths().min().unwrap_or(0)
}

/// Whether a count of stickers that takes in the dashes is the error to give.
fn is_nearly_cube(pieces: &[Piece]) -> bool {
    let rows = rows(pieces);
    let count = rows.concat().len();
    let dashes = letters(&rows.concat()).filter(|&letter| letter == IGNORED).count();
    let uneven = rows.iter().filter(|row| row.len() % 3 != 0).count();
    count.abs_diff(54) <= if rows.len() == 1 { 9 } else { 12 }
        && count.abs_diff(54) < (count - dashes).abs_diff(54)
        && (rows.len() == 1 || (rows.len() >= 5 && uneven <= 2))
        && pieces.iter().all(|piece| spread(piece) <= 1)
}

/// Whether these are no scrambles, and no title between two rules.
fn is_painting(pieces: &[Piece]) -> bool {
    let all = rows(pieces).concat();
    let colours = census(letters(&all));
    let is_in = |alphabet: &str| colours.iter().all(|&(letter, _)| alphabet.contains(letter));
    let stretches = all.split(|symbol| symbol.letter == IGNORED).filter(|run| !run.is_empty()).count();
    let is_mostly_painted = 2 * colours.iter().map(|&(_, count)| count).sum::<usize>() > all.len();
    pieces.iter().any(Piece::has_dash)
        && (is_in("URFDLB") || is_in("WYROGB") || stretches >= 4 || is_mostly_painted)
        && !pieces.iter().all(|piece| piece.is_all_dashes() || is_scramble(piece.part.text))
}

/// With dashes for primes, spaces or a bullet. A scramble never turns a face twice running.
fn is_scramble(line: &str) -> bool {
    let moves = line.trim().strip_prefix("- ").unwrap_or(line.trim()).replace(" - ", " ");
    let faces: Vec<char> = moves.chars().filter(|c| c.is_alphanumeric()).collect();
    !moves.contains("--")
        && !moves.split(' ').any(|word| word.starts_with('-'))
        && !faces.windows(2).any(|pair| pair[0] == pair[1])
        && Scramble::parse(&[&moves.replace('-', " ")]).is_ok()
}

/// Where nothing else could be the goal, even dashes alone are one.
fn is_last_goal(parts: &[Part], span: Range<usize>) -> bool {
    let announces = |part: &Part| {
        part.kind == PartKind::Arrow || role(part.text).is_some_and(|(role, _)| role == Role::Goal)
    };
    parts[..span.start].last().is_none_or(announces)
        && parts[span.end..].iter().all(|part| matches!(part.kind, PartKind::Gap | PartKind::Comment))
}

/// As [`symbols`], with each dash a sticker, unless the text is a rule.
pub(super) fn with_dashes(text: &str) -> Row<'_> {
    groups(text).concat()
}

fn groups(text: &str) -> Vec<Row<'_>> {
    let is_separator = |c: char| c.is_whitespace() || (c.is_ascii_punctuation() && !"-?".contains(c));
    let words = without_drift(text).0.split(is_separator).filter(|word| !word.is_empty());
    let mut groups: Vec<Row> = words.take(2 * 54 + 1).map(group).collect();
    // Between groups, or before one, a lone dash is punctuation.
    if groups.iter().any(|group| group.len() > 2) {
        groups.retain(|group| !letters(group).eq([IGNORED]));
    }
    let is_rule = groups.iter().flatten().all(|symbol| symbol.letter == IGNORED)
        && (text.contains(['+', '=']) || groups.iter().any(|group| !GROUPS.contains(&group.len())));
    if is_rule { Vec::new() } else { groups }
}

fn group(word: &str) -> Row<'_> {
    let mut group = Row::new();
    for stretch in word.split_inclusive('-').take(2 * 54 + 1) {
        group.extend(symbols(stretch));
        let dash = stretch.strip_suffix('-').map(|before| &stretch[before.len()..]);
        group.extend(dash.map(|at| Symbol { letter: IGNORED, at }));
    }
    group
}

/// The text before a last `/FD`, which says where turns have carried the centres.
fn without_drift(text: &str) -> (&str, Option<Rotation>) {
    let ending = text.trim_end().rsplit_once('/');
    let drift = ending.and_then(|(stickers, places)| Some((stickers, Some(drift_named(places)?))));
    drift.unwrap_or((text, None))
}
