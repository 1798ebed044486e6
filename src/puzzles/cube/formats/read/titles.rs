//! Tells words from moves and stickers, with which they share most of their letters.
//!
//! Any moves make a legal cube, so a mistyped line of them must be an error and never be skipped. A title therefore
//! needs positive signs.

use super::beside::is_separator;
use super::stickers::holds_stickers;
use super::symbols::{census, is_colour_word, letters, symbols};
use crate::text::outline::{Part, PartKind, is_beside_link, label_before};
use crate::text::words::{has_language, is_capitalised, is_one_of, words};

const MOVE_LETTERS: &str = "URFDLBMESXYZurfdlbmesxyzWwiv";

/// Whether a line is words beyond doubt, so that a net may go on past it.
pub(super) fn is_sentence(line: &str) -> bool {
    let is_spoken = |word: &str| is_capitalised(word) && !is_colour_word(word);
    let is_varied = || census(letters(&symbols(line))).len() > 7;
    words(line).any(is_prose)
        && has_language(line)
        && (words(line).any(is_spoken) || is_varied())
        && !is_puzzle_like(line)
}

/// Whether a part may be skipped, if nothing else has a use for it.
pub(super) fn is_title(parts: &[Part], at: usize) -> bool {
    let text = parts[at].text;
    let is_foreign = |c: char| !c.is_ascii() || (c.is_alphabetic() && !MOVE_LETTERS.contains(c));
    let is_note =
        (parts[at].kind == PartKind::Field || is_beside_link(parts, at) || label_before(parts, at).is_some())
            && text.contains(is_foreign)
            && !text.contains(['(', '[', '\'']);
    let has_no_move =
        text.contains(is_foreign) && !text.contains(|c: char| MOVE_LETTERS.contains(c) || c.is_ascii_digit());
    let is_row = words(text).all(|word| is_colour_word(word) || word.chars().all(|c| "WYROGB".contains(c)))
        && symbols(text).iter().filter(|it| "WYROGB".contains(it.letter) || is_colour_word(it.at)).count()
            >= 3;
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
    let is_hex = |token: &str| {
        token.len() > 2
            && token.contains('0')
            && token.chars().all(|c| c.is_ascii_hexdigit())
            && token.ends_with(char::is_alphabetic)
    };
    let is_spelled = |word: &str| {
        let has_slice = word.starts_with(['m', 'e', 's', 'M', 'E', 'S']) || word.ends_with(['m', 'e', 's']);
        word.chars().skip(1).all(char::is_lowercase) && has_language(word) && (word.len() > 2 || has_slice)
    };
    let mut tokens = line.split(is_separator).filter(|token| !token.contains('\''));
    tokens.find(|token| {
        is_hex(token)
            || is_shouted(token)
            || token.starts_with("3BLD")
            || *token == "E1."
            || words(token).any(is_spelled)
    })
}
