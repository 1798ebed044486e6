//! Recognises 24 stickers: as labelled faces, a net or a list.

use super::painting::painted;
use super::say;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::formats::layout::Layout;
use crate::cube::formats::read::symbols::{Symbol, census, letters, symbols, tokens};
use crate::cube::formats::read::{
    self as cube, Claim, Entered, column, labelled_faces, one_of, order_name, primes,
};
use crate::cube::formats::scramble::Scramble;
use crate::cube::rules::flaw::FACE_LETTERS;
use crate::pocket::Stickers;
use crate::pocket::rules::stickers::COUNT;
use crate::reader::Evidence;
use crate::text::arbiter::{Fit, Sense};
use crate::text::outline::{Part, PartKind, is_passable};
use crate::text::{Found, Outcome, TextError, Unread};

const URFDLB: Layout = Layout::Faces(Face::ALL);
/// Tried where URFDLB gives no real cube.
const OTHER_ORDERS: [Layout; 3] =
    [Layout::Faces([U, L, F, R, B, D]), Layout::CrossNet, Layout::TwelveLineNet];
const CROSS: [usize; 6] = [2, 2, 8, 8, 2, 2];
/// With the back under the bottom.
const UPRIGHT: [usize; 8] = [2, 2, 6, 6, 2, 2, 2, 2];
/// A cube never fills more parts.
const MOST_PARTS: usize = 100;

/// Stickers that start at `at`, and how plainly they are no moves.
pub fn recognise<'a>(text: &str, parts: &[Part<'a>], at: usize) -> Option<(Claim<'a>, Evidence)> {
    if let Some((span, faces)) = labelled_faces(parts, at, symbols, 4, say::face_miscount) {
        let found = faces.map(|symbols| Found::new(painted(&symbols, URFDLB), cube::say::labelled_faces()));
        return Some((claim(span, found.map_err(Unread::from)), Evidence::Form));
    }
    let pieces = pieces(parts, at);
    let span = at..pieces.last()?.0 + 1;
    let lines = pieces.chunk_by(|a, b| parts[a.0].line == parts[b.0].line);
    let rows: Vec<Vec<Symbol>> =
        lines.map(|line| line.iter().flat_map(|piece| piece.1.clone()).collect()).collect();
    let texts: Vec<&str> = pieces.iter().map(|piece| parts[piece.0].text).collect();
    let (all, widths) = (rows.concat(), Vec::from_iter(rows.iter().map(Vec::len)));
    let colours = census(letters(&all));
    let strays: usize = colours.iter().skip(6).map(|&(_, count)| count).sum();
    let has_blanks = letters(&all).any(|letter| letter == '?');
    if all.len().abs_diff(COUNT) > 2 || strays > 2 || (colours.len() < 5 && !has_blanks) {
        return None;
    }
    // The other 30 stickers of a 3×3×3's partial goal.
    if texts.iter().any(|text| text.contains("--")) && texts.concat().matches('-').count() == 30 {
        return None;
    }
    let words = || texts.iter().flat_map(|text| tokens(text));
    let is_net = widths == CROSS || widths == UPRIGHT;
    let is_run_together = words().any(|word| word.len() >= 9);
    let is_bracketed = texts[0].trim_start().starts_with('(');
    let are_moves = (is_bracketed || !is_run_together) && Scramble::parse(&texts).is_ok();
    let has_digits = letters(&all).any(|letter| letter.is_ascii_digit());
    if all.len() != COUNT {
        let is_nearly = |shape: [usize; 6]| {
            rows.len() == 6
                && shape.iter().zip(&widths).filter(|(wanted, width)| wanted != width).count() == 1
        };
        let is_miscounted =
            !are_moves && !has_digits && (rows.len() == 1 || is_nearly(CROSS) || is_nearly([4; 6]));
        let error = || Err(TextError::new(say::miscount(all.len())).into());
        return is_miscounted.then(|| (claim(span, error()), Evidence::Form));
    }
    // Rows of a 3×3×3 come in threes, and part of a longer list is no cube.
    let is_row =
        |at: usize| parts.get(at).is_some_and(|it| it.is_data() && symbols(it.text).len() == widths[0]);
    let is_even = widths.iter().all(|&width| width == widths[0] && width % 3 != 0);
    let is_list = rows.len() == 1 || (is_even && !is_row(at.wrapping_sub(1)) && !is_row(span.end));
    if !(is_net || is_list) || (is_bracketed && are_moves) {
        return None;
    }
    let outcome = if is_net { net(text, &rows) } else { list(&all) };
    let start = outcome.as_ref().ok().map(|found| Stickers::corners_of(found.start.stickers));
    let is_real = start.is_none_or(|start| start.corners().is_some());
    let is_near =
        || is_real || has_blanks || start.is_some_and(|start| !start.repairs(&FACE_LETTERS).is_empty());
    // Digits may be a board's tiles, and face letters a scramble with no primes.
    if (has_digits || (are_moves && !is_net)) && !is_near() {
        return None;
    }
    let is_by_faces = is_net || widths == [4; 6] || words().all(|word| word.len() == 4);
    let is_plain = !are_moves || (is_by_faces && is_real);
    Some((claim(span, outcome), if is_plain { Evidence::Form } else { Evidence::NothingElse }))
}

fn claim<'a>(span: std::ops::Range<usize>, outcome: Outcome<Entered>) -> Claim<'a> {
    let fit = match &outcome {
        Ok(found) if has_real_corners(&found.start) => Fit::Real,
        Ok(found) => Fit::Flawed(Stickers::corners_of(found.start.stickers).fewest_misfits().len() as u32),
        Err(Unread::Ambiguous { .. }) => Fit::Real,
        Err(Unread::Error(_)) => Fit::Broken,
    };
    Claim::new(span, fit, Sense::Position(outcome))
}

fn has_real_corners(entered: &Entered) -> bool {
    Stickers::corners_of(entered.stickers).corners().is_some()
}

/// Each part from `at` on that has symbols, until they are enough for a cube.
fn pieces<'a>(parts: &[Part<'a>], at: usize) -> Vec<(usize, Vec<Symbol<'a>>)> {
    let (mut pieces, mut count) = (Vec::new(), 0);
    for (next, part) in parts.iter().enumerate().skip(at).take(MOST_PARTS) {
        let own = if part.is_data() { symbols(part.text) } else { Vec::new() };
        let is_passed = if part.is_data() { primes(part.text) == 0 } else { is_passable(part) };
        let has_ended = count >= COUNT - 2 && !part.is_data() && part.kind != PartKind::Comment;
        if count >= COUNT || !is_passed || has_ended || (next == at && own.is_empty()) {
            break;
        }
        count += own.len();
        pieces.extend((!own.is_empty()).then_some((next, own)));
    }
    pieces
}

/// The top and the bottom may be over any face of the band. Indentation is often lost, so it only suggests.
fn net(text: &str, rows: &[Vec<Symbol>]) -> Outcome<Entered> {
    let found = |layout, name| Found::new(painted(&rows.concat(), layout), name);
    if rows.len() == UPRIGHT.len() {
        return Ok(found(Layout::TwelveLineNet, say::upright_net()));
    }
    let usual = found(Layout::CrossNet, cube::say::cross_net());
    let [top, bottom] = [0, 5].map(|row| column(text, &rows[row], &rows[2]).unwrap_or(1));
    let drawn = found(Layout::Band { front: 1, top, bottom }, cube::say::net_with_top_over(top + 1));
    let real = [usual.clone(), drawn].into_iter().filter(|found| has_real_corners(&found.start)).collect();
    one_of(real, cube::say::unindented_net(), cube::say::indent_or_label()).unwrap_or(Ok(usual))
}

fn list(symbols: &[Symbol]) -> Outcome<Entered> {
    let found = |layout| Found::new(painted(symbols, layout), order_name(layout));
    let usual = found(URFDLB);
    let is_legal = |found: &Found<Entered>| Stickers::corners_of(found.start.stickers).is_legal();
    let others = OTHER_ORDERS.into_iter().filter(|_| !has_real_corners(&usual.start)).map(found);
    one_of(others.filter(is_legal).collect(), cube::say::several_orders(), cube::say::label_faces())
        .unwrap_or(Ok(usual))
}
