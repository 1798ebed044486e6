//! Lines of moves that a person could have meant in two ways.

use super::say;
use super::{Entered, scrambled};
use crate::message::Message;
use crate::text::words::is_number;
use crate::text::{Found, Unread, quoted};

/// What is doubtful, the name of its plain reading, and the name and the lines of the other.
type Doubt<'a> = (&'a str, Message, Message, Vec<&'a str>);

/// The question, if `lines` after `label` may mean something other than `plain`.
pub(super) fn question(
    label: Option<&str>,
    lines: &[&str],
    plain: Found<Entered>,
) -> Option<Unread<Entered>> {
    let line = lines[0];
    let doubt = label.and_then(|label| move_as_label(label, lines));
    let (mark, plain_name, other_name, other) =
        doubt.or_else(|| string(line)).or_else(|| extra(line)).or_else(|| hyphens(line))?;
    Some(Unread::Ambiguous {
        cause: say::two_meanings(quoted(mark)),
        choices: vec![(plain_name, plain), (other_name, scrambled(&other).ok()?)],
        advice: say::give_moves_alone(),
    })
}

/// `B. R U` and `F: R U`.
fn move_as_label<'a>(label: &'a str, lines: &[&'a str]) -> Option<Doubt<'a>> {
    let amount = label.strip_prefix(|c| "URFDLB".contains(c))?.strip_suffix(['.', ':'])?;
    amount.chars().all(|c| "w123".contains(c)).then(|| match label.ends_with(':') {
        true => (label, say::a_label(), say::a_conjugate(), [&["[", label], lines, &["]"]].concat()),
        false => (label, say::a_label(), say::a_move(), [&[label], lines].concat()),
    })
}

/// `r'U R'`
fn string(line: &str) -> Option<Doubt<'_>> {
    let inside = line.strip_prefix(['u', 'r', 'b', 'f'])?.strip_prefix('\'')?.strip_suffix('\'')?;
    let is_string = inside.starts_with(char::is_alphabetic)
        && (inside.contains(' ') || (inside.len() > 1 && !inside.contains('\'')));
    is_string.then(|| (&line[..2], say::a_move(), say::a_string(), vec![inside]))
}

/// `E2` numbers a sheet's extra scramble, which has no slices.
fn extra(line: &str) -> Option<Doubt<'_>> {
    let (first, rest) = line.split_once(' ')?;
    let is_label = first
        .trim_matches(['(', ')', '[', ']'])
        .strip_prefix('E')
        .is_some_and(|number| is_number(number) && number != "1");
    let is_scramble = rest.split(' ').count() > 2 && rest.chars().all(|c| "URFDLB2' ".contains(c));
    (is_label && is_scramble).then(|| (first, say::a_move(), say::a_label(), vec![rest]))
}

/// `R-U-F`
fn hyphens(line: &str) -> Option<Doubt<'_>> {
    let moves: Vec<&str> = line.split('-').collect();
    let is_one = |name: &&str| {
        name.len() <= 3 && name.matches(char::is_alphabetic).count() == 1 && !name.contains(' ')
    };
    (moves.len() > 2 && moves.iter().all(is_one)).then(|| ("-", say::a_prime(), say::a_space(), moves))
}
