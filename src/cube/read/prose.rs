//! Tells titles from moves, and moves from stickers. The three share most of their letters.
//!
//! A mistyped line of the puzzle must give an error and never be skipped, so a title needs positive signs.

use super::nets::{NETS, Row};
use super::symbols::{census, symbols, tokens};
use crate::text::outline::{is_one_of, split_label, words};

const MOVE_LETTERS: &str = "URFDLBMESXYZurfdlbmesxyzWwiv";

/// Stickers never fill more lines, so no more are looked at to find them.
pub(super) const MOST_STICKER_LINES: usize = 200;

/// The lines of a text that belong to the cube.
#[derive(Default)]
pub(super) struct Body<'a> {
    /// Without their labels.
    pub lines: Vec<&'a str>,
    /// The places in `lines` of those that had a label or a number.
    pub labelled: Vec<usize>,
    pub titles: Vec<&'a str>,
}

impl<'a> Body<'a> {
    pub fn of(text: &'a str) -> Body<'a> {
        let unlabelled = |line: &'a str| match split_label(line) {
            (Some(label), rest)
                if is_prose(label) || words(label).count() == 0 || line[label.len()..].starts_with('=') =>
            {
                (line, rest)
            }
            _ => (line, after_heading(line).unwrap_or(line)),
        };
        let lines: Vec<(&str, &str)> =
            text.lines().filter(|line| !line.trim().is_empty()).map(unlabelled).collect();
        let palette = palette(&lines[..lines.len().min(MOST_STICKER_LINES)]);
        let mut body = Body::default();
        for (line, rest) in lines {
            let has_label = rest.len() < line.len();
            let goes_on = palette.len() == 1 && !body.lines.is_empty() && begins_with_move(rest);
            if !goes_on && is_title(rest, &palette) {
                body.titles.push(line);
            } else if !is_rule(rest) {
                body.labelled.extend(has_label.then_some(body.lines.len()));
                body.lines.push(rest);
            }
        }
        if body.is_net_under_title() {
            body.titles.push(body.lines.remove(0));
            body.labelled.clear();
        }
        // With nothing under it, a line is no title, and its error is worth having.
        if body.lines.is_empty() {
            body.lines = std::mem::take(&mut body.titles);
        }
        body
    }

    /// A short title such as `Bob` or `1` may be all stickers, but it leaves a whole net under it.
    fn is_net_under_title(&self) -> bool {
        let Some((title, rest)) = self.lines.split_first() else { return false };
        let widths = || rest.iter().map(|line| symbols(line).len());
        let has = |case: fn(char) -> bool| title.contains(case);
        let is_like_row = symbols(title).len() == 3 && has(char::is_lowercase) != has(char::is_uppercase);
        !is_like_row && NETS.iter().any(|net| rest.len() == net.widths().len() && widths().eq(net.widths()))
    }
}

/// The moves in `Scramble R U F`, where the label has no colon.
fn after_heading(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start().split_once([' ', '\t'])?;
    (is_one_of(word, &["scramble", "setup"]) && is_face_turn(rest.split_whitespace().next()?)).then_some(rest)
}

/// The symbols of the stickers, if the text has most of a cube's worth.
fn palette(lines: &[(&str, &str)]) -> Vec<char> {
    let letters = |line: &str| symbols(line).iter().map(|symbol| symbol.letter).collect::<Vec<_>>();
    let rows = lines.iter().filter(|(_, rest)| !has_primes(rest)).map(|(_, rest)| letters(rest));
    let mut census = census(rows.filter(|row| census(row.iter().copied()).len() <= 7).flatten());
    census.truncate(6);
    let is_cube = census.iter().map(|&(_, count)| count).sum::<usize>() >= 36;
    census.into_iter().filter(|_| is_cube).map(|(letter, _)| letter).chain(['?']).collect()
}

fn is_title(line: &str, palette: &[char]) -> bool {
    let symbols = symbols(line);
    let stickers = symbols.iter().filter(|symbol| palette.contains(&symbol.letter)).count();
    if is_one_of(line.trim(), &["3x3", "3x3x3", "3×3", "3×3×3"]) {
        return true;
    }
    if 3 * stickers >= 2 * symbols.len() {
        return false;
    }
    let is_date =
        words(line).count() == 0 && line.contains(['-', '/', ':', '.']) && !line.contains([')', ']']);
    let is_foreign =
        palette.len() > 1 && !line.chars().all(|c| MOVE_LETTERS.contains(c) || !c.is_alphabetic());
    let turns = line.split_whitespace().filter(|word| is_face_turn(word)).count();
    turns < 2 && (is_prose(line) || is_date || is_foreign)
}

/// `------`, `======`, or nothing after a label.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| " \t-=_*+|~".contains(c))
}

fn begins_with_move(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| is_face_turn(&word.to_ascii_uppercase()))
}

fn is_face_turn(word: &str) -> bool {
    word.strip_prefix(|c| "URFDLB".contains(c))
        .is_some_and(|amount| amount.chars().all(|c| "w123'".contains(c)))
}

/// Whether some word is language and not moves run together.
pub(super) fn is_prose(line: &str) -> bool {
    words(line).any(|word| {
        let foreign = word.chars().filter(|&c| !MOVE_LETTERS.contains(c)).count();
        // “Medium” and “Rules” are all move letters, but slices are hardly ever written small.
        let is_small = word.chars().filter(|c| c.is_lowercase()).count() >= 2;
        let is_unlike_moves = foreign > 0 || word.contains(['e', 's', 'm']) || word.ends_with("ix");
        word.len() >= 3 && (4 * foreign >= word.len() || (is_small && is_unlike_moves))
    })
}

/// Whether an apostrophe is a prime and not one of a pair of quotes.
pub(super) fn has_primes(text: &str) -> bool {
    let is_primed =
        |chunk: &str| chunk.find('\'').is_some_and(|at| chunk[..at].ends_with(char::is_alphanumeric));
    !text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '\'').starts_with('\'')
        && text.split(|c: char| c.is_whitespace() || c == ',').any(is_primed)
}

/// Whether to read stickers, though 54 face letters, or 53, would also be a scramble with no primes.
pub(super) fn are_stickers(lines: &[&str], rows: &[Row], are_moves: bool) -> bool {
    let letters = || rows.iter().flatten().map(|symbol| symbol.letter);
    let (count, census) = (letters().count(), census(letters()));
    let strays: usize = census.iter().skip(6).map(|&(_, count)| count).sum();
    if count < 18 || 8 * strays > count || (are_moves && lines.iter().any(|line| line.contains('('))) {
        return false;
    }
    let digits = letters().filter(char::is_ascii_digit).count();
    let has_amounts = digits >= 3 && digits < count;
    let is_balanced = count == 54 && census.iter().all(|&(_, count)| count <= 10);
    if lines.iter().any(|line| has_primes(line)) || (has_amounts && (are_moves || !is_balanced)) {
        return false;
    }
    let is_run_together = lines.iter().flat_map(|line| tokens(line)).any(|token| token.len() >= 9);
    let is_in_rows =
        rows.len() >= 6 && rows.iter().filter(|row| row.len() % 3 == 0).count() + 2 >= rows.len();
    let is_cube_sized = census.len() >= 5 && ((45..=63).contains(&count) || count == 2 * 54);
    is_run_together || is_in_rows || is_cube_sized
}
