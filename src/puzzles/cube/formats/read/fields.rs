//! Cuts lines where a cube's forms part: between the columns of a sheet, round 54 stickers, and before a count.

use super::details::without_count;
use super::symbols::{Painting, census, letters, symbols, tokens};
use super::titles::is_sentence;
use super::{faces, orders, reid};
use crate::cube::Stickers;
use crate::cube::formats::scramble::Scramble;
use crate::text::outline::{Part, PartKind};
use crate::text::words::offset;

pub(crate) fn cut<'a>(outline: &[Part<'a>], skips_titles: bool) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    for &part in outline {
        if !part.is_data() {
            parts.push(part);
            continue;
        }
        let pieces: Vec<&str> =
            columns(part.text).into_iter().flat_map(round_stickers).flat_map(sequences).collect();
        let kind = if pieces.len() > 1 { PartKind::Field } else { part.kind };
        for piece in pieces {
            if skips_titles && is_sentence(piece) && !faces::is_name(piece) {
                parts.push(part.with(PartKind::Title, piece));
                continue;
            }
            let (main, count) = piece.split_at(without_count(piece).len());
            let pieces = [part.with(kind, main), part.with(PartKind::Field, count)];
            parts.extend(pieces.into_iter().filter(|piece| !piece.text.trim().is_empty()));
        }
    }
    parts
}

/// Splits at tabs, semicolons, bars and commas with no space after them, unless they only part single moves.
fn columns(text: &str) -> Vec<&str> {
    let (mut columns, mut from, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, sign) in text.match_indices(['\t', ';', '|', ',', '(', '[', '{', ')', ']', '}']) {
        match sign {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ if depth > 0 || (sign == "," && text[at + 1..].starts_with(' ')) => {}
            _ => columns.push(&text[std::mem::replace(&mut from, at + 1)..at]),
        }
    }
    columns.push(&text[from..]);
    let is_column = |column: &&str| {
        let column = without_count(column).trim();
        column.contains(' ') || column.len() > 6
    };
    if columns.iter().any(is_column) { columns } else { vec![text] }
}

/// Splits at a wide space or a comma that parts whole scrambles, or a scramble and its solve. Elsewhere they
/// only group moves.
fn sequences(text: &str) -> Vec<&str> {
    const WHOLE: usize = 15;
    let is_solved =
        || Scramble::parse(&[text]).is_ok_and(|all| all.applied_to(Stickers::SOLVED) == Stickers::SOLVED);
    let is_plain = text.len() < 1000 && !text.contains(['(', '[']);
    let split = |sign: &str| {
        let pieces: Vec<&str> = text.split(sign).filter(|piece| !piece.trim().is_empty()).collect();
        let are_whole = pieces.iter().all(|piece| piece.split_whitespace().count() >= WHOLE);
        Some(pieces).filter(|pieces| {
            is_plain && pieces.len() > 1 && (are_whole || (pieces.len() == 2 && is_solved()))
        })
    };
    split("   ").or_else(|| split(", ")).unwrap_or_else(|| vec![text])
}

/// Sets 54 stickers, or twenty pieces, apart from the other words on their line.
fn round_stickers(text: &str) -> Vec<&str> {
    if let Some(end) = reid::end_in(text) {
        return vec![&text[..end], &text[end..]];
    }
    let all = symbols(text);
    let starts_token = |&index: &usize| {
        all.get(index).is_none_or(|symbol| !text[..offset(text, symbol.at)].ends_with(char::is_alphanumeric))
    };
    let is_cube = |&first: &usize| {
        let Some(window) = all.get(first..first + 54).filter(|_| all.len() > 54) else { return false };
        let counts = census(letters(window));
        let is_stray = |index: usize| counts.iter().all(|&(letter, _)| letter != all[index].letter);
        let is_one_word =
            tokens(&text[offset(text, window[0].at)..]).next().is_some_and(|word| word.chars().count() == 54);
        let is_legal = || Painting::new(window).is_some_and(|painting| orders::is_legal(&painting));
        (is_one_word && counts.len() <= 7 && counts.iter().all(|&(_, count)| count <= 12))
            || (counts.iter().all(|&(_, count)| count == 9)
                && (starts_token(&(first + 54)) || is_stray(first + 54))
                && is_legal())
    };
    let Some(first) = (0..all.len()).filter(starts_token).find(is_cube) else { return vec![text] };
    let last = all[first + 53].at;
    let (start, end) = (offset(text, all[first].at), offset(text, last) + last.len());
    let mut pieces = vec![&text[..start], &text[start..end], &text[end..]];
    pieces.retain(|piece| piece.contains(|c: char| !c.is_ascii_punctuation() && !c.is_whitespace()));
    pieces
}
