//! What may stand beside a cube: titles, times, dates and counts.
//!
//! Any moves make a legal cube, so a mistyped line of them must be an error and never be skipped. A title therefore
//! needs positive signs.

use super::Claim;
use super::stickers::holds_stickers;
use super::symbols::{census, is_colour_word, letters, symbols};
use crate::text::arbiter::{Fit, Sense};
use crate::text::outline::{Part, PartKind, is_beside_link, label_before};
use crate::text::words::{has_language, is_capitalised, is_date, is_number, is_one_of, words};
use crate::text::{TextError, quoted};

const MOVE_LETTERS: &str = "URFDLBMESXYZurfdlbmesxyzWwiv";
/// Names of the 3×3×3's events, some of which spell moves.
const EVENTS: &str = "3x3 3x3x3 3×3 3×3×3 3BLD BLD MBLD 3MBLD 3BF FM 3FM FMC OH 3OH";
const STAGES: &str = "F2L LL ZBLL ZBLS LSLL";
const OTHER_PUZZLES: &str =
    "222 444 555 666 777 4BLD 5BLD pyraminx pyra megaminx minx skewb sq1 sq-1 square-1 fto";
const UNITS: &str = "f q h s htm qtm stm etm ftm moves move turns";

pub(super) fn recognise<'a>(parts: &[Part<'a>], at: usize, skips_titles: bool) -> Option<Claim<'a>> {
    let text = parts[at].text;
    let (fit, sense) = if is_punctuation(text) {
        (Fit::Beside, Sense::Punctuation)
    } else if is_detail(parts, at) {
        (Fit::Beside, Sense::Detail)
    } else if skips_titles && is_title(parts, at) {
        (Fit::Skipped, Sense::Title)
    } else {
        return None;
    };
    Some(Claim::new(at..at + 1, fit, sense))
}

pub(super) fn is_punctuation(text: &str) -> bool {
    // More signs than a rule or emphasis has may be stickers.
    let signs =
        census(text.chars().filter(|&c| !c.is_whitespace() && !"()[]{},;:.\"|".contains(c)).take(100));
    signs.len() <= 2
        && text.chars().all(|c| {
            c.is_whitespace()
                || (c.is_ascii_punctuation() && c != '\'' && (text.len() == 1 || !"@$%&".contains(c)))
        })
}

/// A time, a date, a count or a row's number.
pub(super) fn is_detail(parts: &[Part], at: usize) -> bool {
    let is_bare_number = |at: usize| {
        parts.get(at).is_some_and(|part| part.kind == PartKind::Body && is_number(part.text.trim()))
    };
    let Part { text, kind, .. } = parts[at];
    let is_set_off = kind == PartKind::Field || label_before(parts, at).is_some();
    let numbers = || text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    if is_bare_number(at) && !is_set_off {
        // Several in a row, or a long one, may be a board.
        return text.trim().len() < 6 && !is_bare_number(at + 1) && !is_bare_number(at.wrapping_sub(1));
    }
    let is_figure = numbers()
        .map(str::len)
        .max()
        .is_some_and(|longest| longest < 18 && numbers().count() < if longest > 2 { 5 } else { 3 });
    let name = text.trim();
    // A sheet's group or extra scramble, or the prefix of a string.
    let is_group = (name.len() == 1 && name.contains(char::is_alphabetic))
        || is_place(name)
        || is_one_of(name, "u8 rb br fr rf ur")
        || name == "E2";
    let mut marks = text.split(is_separator).filter(|word| !is_punctuation(word));
    without_count(text).trim().is_empty()
        || (kind == PartKind::Field && is_group)
        || (is_set_off && words(text).count() == 0 && is_figure)
        || (marks.clone().any(|word| !is_number(word)) && marks.all(|word| is_number(word) || is_mark(word)))
}

/// `A`, `A3`, `E1`, `Extra` or `[3]`, which place a scramble on a sheet.
pub(super) fn is_place(word: &str) -> bool {
    let number = word.strip_prefix('A').or(word.strip_prefix('[').and_then(|word| word.strip_suffix(']')));
    number.is_some_and(|number| number.is_empty() || is_number(number))
        || word == "E1"
        || is_one_of(word, "extra")
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"".contains(c)
}

/// `14.20`, `(1:02.34+)`, `DNF(9.81)`, `@2026-03-04`, or an event's name.
pub(super) fn is_mark(word: &str) -> bool {
    let word = word.split_once('[').filter(|(time, _)| !time.is_empty()).map_or(word, |(time, _)| time);
    let inside = word.trim_start_matches('(');
    let time = inside.strip_prefix("DNF").or(inside.strip_prefix("DNS"));
    let number = time.unwrap_or(inside.trim_end_matches([')', 's']));
    let is_time = number.contains(['.', ':', '+']) && number.contains(|c: char| c.is_ascii_digit());
    let is_numeric = number.chars().all(|c| c.is_ascii_digit() || ".:+=()".contains(c));
    let name = word.trim_matches(['(', ')']);
    let is_name = is_one_of(name, EVENTS)
        || STAGES.split(' ').any(|stage| stage == name)
        || other_puzzle(name).is_some_and(|other| other == name && !is_number(name));
    (is_numeric && (is_time || time.is_some())) || is_date(word) || is_name
}

/// The text before a last `(6f*)`, `[18 HTM]` or `18 moves`.
pub(super) fn without_count(text: &str) -> &str {
    let trimmed = text.trim_end().trim_end_matches(['.', ',']);
    let is_count = |count: &str| {
        let unit = count.trim_start_matches(|c: char| c.is_ascii_digit());
        let name = unit.split(',').next().unwrap_or(unit).trim_matches([' ', '*']);
        // `(2F)` is a slice.
        unit.len() < count.len()
            && (unit.trim_matches([' ', '*']).is_empty() || is_one_of(name, UNITS))
            && !unit.starts_with('F')
    };
    let bracketed = trimmed.strip_suffix([')', ']']).and_then(|inside| inside.rsplit_once(['(', '[']));
    let bare = || {
        let unit = trimmed.rsplit(|c: char| !c.is_alphabetic()).next().filter(|unit| unit.len() > 2)?;
        let before =
            trimmed[..trimmed.len() - unit.len()].trim_end().trim_end_matches(|c: char| c.is_ascii_digit());
        (before.is_empty() || before.ends_with(char::is_whitespace)).then(|| trimmed.split_at(before.len()))
    };
    bracketed.or_else(bare).filter(|(_, count)| is_count(count)).map_or(text, |(moves, _)| moves)
}

/// Whether a line is words beyond doubt, so that a net may go on past it.
pub(super) fn is_sentence(line: &str) -> bool {
    let is_spoken = |word: &str| is_capitalised(word) && !is_colour_word(word);
    let is_varied = || census(letters(&symbols(line))).len() > 7;
    words(line).any(is_prose)
        && has_language(line)
        && (words(line).any(is_spoken) || is_varied())
        && !is_puzzle_like(line)
}

fn is_title(parts: &[Part], at: usize) -> bool {
    let text = parts[at].text;
    let is_foreign = |c: char| !c.is_ascii() || (c.is_alphabetic() && !MOVE_LETTERS.contains(c));
    let is_note =
        (parts[at].kind == PartKind::Field || is_beside_link(parts, at) || label_before(parts, at).is_some())
            && text.contains(is_foreign)
            && !text.contains(['(', '[', '\'']);
    let has_no_move =
        text.contains(is_foreign) && !text.contains(|c: char| MOVE_LETTERS.contains(c) || c.is_ascii_digit());
    let is_row = words(text).all(|word| is_colour_word(word) || word.chars().all(|c| "WYROGB".contains(c)))
        && !symbols(text).is_empty()
        && symbols(text).iter().filter(|symbol| "WYROGB".contains(symbol.letter)).count() >= 3;
    (words(text).any(is_word) || is_note || has_no_move) && !is_row && !is_puzzle_like(text)
}

/// Whether a line has moves or stickers in it, however it is mistyped.
fn is_puzzle_like(line: &str) -> bool {
    let is_turn = |word: &&str| {
        word.strip_prefix(|c| "URFDLB".contains(c))
            .is_some_and(|amount| amount.chars().all(|c| "w123'".contains(c)))
    };
    let tokens = || {
        line.split(|c: char| is_separator(c) || c == char::REPLACEMENT_CHARACTER)
            .filter(|word| !word.is_empty())
    };
    let is_perm = tokens().nth(1).is_some_and(|second| is_one_of(second, "perm perms"));
    tokens().next().is_some_and(|first| is_turn(&first.to_ascii_uppercase().as_str()) && !is_perm)
        || tokens().filter(is_turn).count() > 1
        || tokens().filter(is_turn).any(|turn| turn.ends_with(['2', '\'']))
        || holds_stickers(line)
}

/// Whether letters are language, and not moves run together with a slip among them.
fn is_prose(word: &str) -> bool {
    let foreign = word.chars().filter(|&c| !MOVE_LETTERS.contains(c)).count();
    // “Medium” and “Rules” are all move letters, but slices are hardly ever written small.
    let is_small = word.chars().filter(|c| c.is_lowercase()).count() >= 2;
    let is_unlike_moves = foreign > 0 || word.contains(['e', 's', 'm']) || word.ends_with("ix");
    word.len() >= 3 && (4 * foreign >= word.len() || (is_small && is_unlike_moves))
}

/// Also `Hi`, `Ruby` and `RED`.
fn is_word(word: &str) -> bool {
    let is_short = word.len() == 2
        && word.ends_with(char::is_lowercase)
        && !word.chars().all(|c| MOVE_LETTERS.contains(c));
    is_prose(word) || is_short || (is_capitalised(word) && has_language(word)) || is_shouted(word)
}

fn is_shouted(word: &str) -> bool {
    word.len() >= 3 && word.contains('E') && word.chars().all(|c| c.is_ascii_uppercase())
}

/// The first word that spells moves, but is far likelier to be a name: `myfile`, `rubix`, `ex1`, `RULES`, `DE0F`.
pub(super) fn name_among_moves(line: &str) -> Option<&str> {
    line.split(is_separator).filter(|token| !token.contains('\'')).find(|token| {
        let is_hex = token.len() > 2
            && token.contains('0')
            && token.chars().all(|c| c.is_ascii_hexdigit())
            && token.ends_with(char::is_alphabetic);
        is_hex
            || words(token).any(|word| {
                let is_small =
                    word.len() > 1 && word.chars().skip(1).all(char::is_lowercase) && has_language(word);
                let is_spelled = word.len() > 2
                    || word.starts_with(['m', 'e', 's', 'M', 'E', 'S'])
                    || word.ends_with(['m', 'e', 's']);
                (is_small && is_spelled) || (is_shouted(word) && word == *token)
            })
    })
}

/// The word by which a heading says that its scramble is not for the 3×3×3.
pub(crate) fn other_puzzle(heading: &str) -> Option<&str> {
    let is_other_cube = |word: &str| {
        let mut sides = word.split(['x', 'X', '×']);
        let first = sides.next().filter(|first| is_number(first) && *first != "3");
        sides.clone().count() > 0 && sides.all(|side| Some(side) == first)
    };
    let mut words = heading.split(|c: char| !c.is_alphanumeric() && !"-×".contains(c));
    let is_for_ours = words.clone().any(|word| is_one_of(word, EVENTS));
    // A number names an event only in a column of its own.
    let is_named = |word: &str| {
        is_one_of(word, OTHER_PUZZLES)
            && (!is_number(word) || word == heading.trim_matches(|c: char| !c.is_alphanumeric()))
    };
    words.find(|word| !is_for_ours && (is_other_cube(word) || is_named(word)))
}

pub(crate) fn not_ours(name: &str) -> TextError {
    TextError::at(name, format!("This scramble is for {}, not the 3×3×3 cube.", quoted(name)))
}
