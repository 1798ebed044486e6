//! Finds the lines that hold stickers, and tells them from moves, with which they share their letters.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use super::languages::row_in_squares;
use super::nets::{self, Row};
use super::symbols::{Symbol, bare_symbols, census, letters, symbols, tokens};
use super::{Claim, Entered, claim};
use crate::cube::formats::scramble::Scramble;
use crate::text::Outcome;
use crate::text::arbiter::Fit;
use crate::text::outline::{Part, PartKind, is_passable};

/// Two cubes never fill more parts, so no more are looked at to find them.
const MOST_PARTS: usize = 400;

/// The stickers of one part.
struct Piece<'a> {
    at: usize,
    symbols: Vec<Symbol<'a>>,
    follows_arrow: bool,
}

/// Claims the first 54 stickers from `at` on if they are a cube, and else all of them, as two nets or an error.
pub(super) fn recognise<'a>(text: &str, parts: &[Part<'a>], at: usize) -> Vec<Claim<'a>> {
    let pieces = pieces(parts, at);
    let count = |pieces: &[Piece]| pieces.iter().map(|piece| piece.symbols.len()).sum::<usize>();
    let rows = |pieces: &[Piece<'a>]| -> Vec<Row<'a>> {
        let lines = pieces.chunk_by(|a, b| parts[a.at].line == parts[b.at].line);
        lines.map(|line| line.iter().flat_map(|piece| piece.symbols.clone()).collect()).collect()
    };
    let span = |pieces: &[Piece]| at..pieces.last().map_or(at, |last| last.at) + 1;
    let has_arrow = pieces.iter().any(|piece| piece.follows_arrow);
    if let Some(pair) = nets::side_by_side(text, &rows(&pieces), has_arrow) {
        return vec![claim(span(&pieces), pair)];
    }
    let pieces = pieces.split(|piece| piece.follows_arrow).next().unwrap_or_default();
    let one_cube = (1..=pieces.len()).map(|length| &pieces[..length]).find(|first| count(first) == 54);
    let read = |pieces: &[Piece<'a>]| {
        let rows = rows(pieces);
        let texts: Vec<&str> = pieces.iter().map(|piece| parts[piece.at].text).collect();
        are_stickers(&texts, &rows).then(|| claim(span(pieces), nets::read(text, &rows)))
    };
    match one_cube.and_then(read) {
        Some(first) if first.fit == Fit::Real || count(pieces) == 54 || count(pieces) >= 2 * 54 => {
            vec![first]
        }
        _ => Vec::from_iter(read(pieces)),
    }
}

/// The parts from `at` on that are mostly in the six commonest symbols.
fn pieces<'a>(parts: &[Part<'a>], at: usize) -> Vec<Piece<'a>> {
    let (mut pieces, mut count, mut follows_arrow) = (Vec::<Piece>::new(), 0, false);
    for (at, part) in parts.iter().enumerate().skip(at).take(MOST_PARTS) {
        if part.is_data() {
            let symbols = symbols(part.text);
            // One prime may be a stray mark after the last sticker.
            let most_primes = usize::from(count + symbols.len() == 54);
            if primes(part.text) > most_primes || count > 2 * 54 || (pieces.is_empty() && symbols.is_empty())
            {
                break;
            }
            count += symbols.len();
            if !symbols.is_empty() {
                pieces.push(Piece { at, symbols, follows_arrow: std::mem::take(&mut follows_arrow) });
            }
        } else if part.kind == PartKind::Arrow && count < 2 * 54 {
            follows_arrow = true;
        } else if !is_passable(part) || (part.kind != PartKind::Comment && count == 54) {
            break;
        }
    }
    let mut palette = census(pieces.iter().flat_map(|piece| letters(&piece.symbols)).take(54));
    palette.truncate(6);
    let is_painted = |piece: &&Piece| {
        let is_colour = |letter: &char| *letter == '?' || palette.iter().any(|(colour, _)| colour == letter);
        3 * letters(&piece.symbols).filter(is_colour).count() >= 2 * piece.symbols.len()
    };
    pieces.truncate(pieces.iter().take_while(is_painted).count());
    pieces
}

/// Counts `R'` and `Ri`.
pub(crate) fn primes(text: &str) -> usize {
    let is_prime = |&(at, sign): &(usize, &str)| match sign {
        "i" => {
            text[..at].ends_with(|c| "URFDLB".contains(c)) && !text[at + 1..].starts_with(char::is_lowercase)
        }
        _ => text[..at].ends_with(char::is_alphanumeric),
    };
    text.match_indices(['\'', 'i']).filter(is_prime).count()
}

/// Whether to read stickers, though 54 face letters, or 53, would also be a scramble with no primes.
fn are_stickers(texts: &[&str], rows: &[Row]) -> bool {
    let all = rows.concat();
    let (count, census) = (all.len(), census(letters(&all)));
    let strays: usize = census.iter().skip(6).map(|&(_, count)| count).sum();
    let are_moves = || Scramble::parse(texts).is_ok();
    let is_bracketed =
        texts.first().is_some_and(|first| first.trim_start().starts_with('(') && !first.contains([',', '[']));
    if count < 18 || 8 * strays > count || (is_bracketed && are_moves()) {
        return false;
    }
    let digits = letters(&all).filter(char::is_ascii_digit).count();
    let is_balanced = count == 54 && census.iter().all(|&(_, count)| count <= 10);
    // A few times and dates in a row are digits too.
    if digits == count && count < 36 {
        return false;
    }
    if digits >= 3 && digits < count && (!is_balanced || are_moves()) {
        return false;
    }
    let is_run_together = texts.iter().flat_map(|text| tokens(text)).any(|token| token.len() >= 9);
    let is_in_rows =
        rows.len() >= 6 && rows.iter().filter(|row| row.len() % 3 == 0).count() + 2 >= rows.len();
    let is_cube_sized = census.len() >= 5 && (45..=63).contains(&count);
    is_run_together || is_in_rows || is_cube_sized
}

/// Whether a line has too long a stretch without primes or amounts to be moves, whatever else is on it.
pub(super) fn holds_stickers(line: &str) -> bool {
    let signs: Vec<char> = line
        .chars()
        .filter(|&c| c.is_alphanumeric() || c == '\'')
        .map(|c| if c == 'i' { '\'' } else { c })
        .take(300)
        .collect();
    let is_unmarked = |window: &[char]| {
        let letters = || window.iter().copied().filter(|c| c.is_alphabetic());
        letters().count() + 3 >= window.len()
            && (5..=8).contains(&census(letters().map(|c| c.to_ascii_uppercase())).len())
    };
    let is_long = |token: &str| {
        token.len() >= 18
            && primes(token) == 0
            && census(token.chars().take(54)).len() <= 7
            && token.chars().all(char::is_alphabetic)
    };
    tokens(line).any(is_long) || signs.windows(42).any(is_unmarked)
}

/// Whether `text` is nine each of six symbols that would otherwise be taken for punctuation or folded in case.
pub(crate) fn has_odd_symbols(text: &str) -> bool {
    let census = census(bare_symbols(text).take(55).map(|symbol| symbol.letter));
    census.iter().map(|&(_, count)| count).eq([9; 6])
        && bare_symbols(text).count() == 54
        && self::census(letters(&symbols(text))).len() < 6
        && Scramble::parse(&[text]).is_err()
}

/// Reads a text in which every character is a sticker.
pub(crate) fn bare(text: &str) -> Outcome<Entered> {
    let rows = text.lines().map(|line| bare_symbols(line).collect::<Vec<_>>());
    nets::read(text, &rows.filter(|row| !row.is_empty()).collect::<Vec<_>>())
}

/// How many stickers a line would hold: none, if it has primes or amounts.
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
pub(crate) fn count_stickers(line: &str) -> usize {
    let line = &row_in_squares(line);
    let all = symbols(line);
    let digits = letters(&all).filter(char::is_ascii_digit).count();
    if primes(line) > 0 || (digits > 0 && digits < all.len()) { 0 } else { all.len() }
}

/// The same, if its dashes are stickers.
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
pub(crate) fn count_with_dashes(line: &str) -> usize {
    let line = &row_in_squares(line);
    let dashes = super::dashes::with_dashes(line).len().saturating_sub(symbols(line).len());
    if count_stickers(line) == symbols(line).len() { count_stickers(line) + dashes } else { 0 }
}

/// Whether a symbol comes twice running.
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
pub(crate) fn has_repeats(line: &str) -> bool {
    symbols(&row_in_squares(line)).windows(2).any(|pair| pair[0].letter == pair[1].letter)
}
