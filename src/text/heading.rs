//! What a label, a title or a comment says about the position that it goes with.

use super::words::{is_one_of, words};

const START: &str = "start starting initial init scramble scrambled setup shuffled source unsolved";
const GOAL: &str = "goal target desired destination";
const SOLUTION: &str = "solution solutions reconstruction recon";

// These have other uses, so they count only among words that add nothing.
const WEAK_START: &str = "from begin input current given before original problem";
const WEAK_GOAL: &str = "solved end ending final finish finished to after wanted expected dest";
const WEAK_SOLUTION: &str = "solve sol answer moves path alg algorithm optimal shortest best";

/// The stages of a written solve.
const STEPS: &str =
    "step steps inspection cross xcross pair block oll pll auf cmll lse zbll eo dr htr skeleton";
const NOUNS: &str =
    "state board cube position positions configuration config puzzle tiles grid facelets stickers face side";
const FILLERS: &str = "the my a is here this of int char let const var static string str list array return";

/// What a position, or a sequence of moves, is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
    Solution,
}

/// How far a heading is to be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It only says what kind of thing follows, as `board =` does.
    Noun,
    /// It needs the rest of the text to agree, as `Final` does.
    Hint,
    Sure,
}

pub fn role(heading: &str) -> Option<(Role, Weight)> {
    let names = names(heading);
    let first_of = |lists: [&'static str; 3]| {
        let roles = [Role::Start, Role::Goal, Role::Solution];
        names.iter().find_map(|name| roles.into_iter().zip(lists).find(|(_, list)| is_one_of(name, list)))
    };
    let has = |list: &str| names.iter().any(|name| is_one_of(name, list));
    let is_plain = !names.is_empty() && names.iter().all(|name| is_known(name));
    if let Some((role, _)) = first_of([START, GOAL, SOLUTION]) {
        let is_short = is_plain || names.len() <= 3;
        return (is_short || !(has(START) && has(GOAL)))
            .then_some((role, if is_short { Weight::Sure } else { Weight::Hint }));
    }
    if has(STEPS) || heading.to_ascii_lowercase().contains("f2l") {
        return Some((Role::Solution, Weight::Hint));
    }
    // `Solve 2` and `Board 2` number a list.
    if !is_plain || heading.contains(|c: char| c.is_ascii_digit()) && !heading.contains('[') {
        return None;
    }
    match first_of([WEAK_START, WEAK_GOAL, WEAK_SOLUTION]) {
        Some((role, _)) => Some((role, if has("solved") { Weight::Sure } else { Weight::Hint })),
        None => has(NOUNS).then_some((Role::Start, Weight::Noun)),
    }
}

/// Whether a heading has one of the words in `list`.
pub fn mentions(heading: &str, list: &str) -> bool {
    names(heading).iter().any(|name| is_one_of(name, list))
}

/// Whether a word can be a label with no colon after it, as in `Scramble R U F`.
pub(super) fn is_keyword(word: &str) -> bool {
    [START, GOAL, SOLUTION, NOUNS, "solve return"].iter().any(|list| is_one_of(word, list))
}

pub(super) fn is_noun(word: &str) -> bool {
    is_one_of(word, NOUNS)
}

fn is_known(word: &str) -> bool {
    [START, GOAL, SOLUTION, WEAK_START, WEAK_GOAL, WEAK_SOLUTION, NOUNS, FILLERS]
        .iter()
        .any(|list| is_one_of(word, list))
}

/// The first words, with `goalState` and `goalstate` as two.
fn names(heading: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for mut word in words(heading).take(30) {
        let hump = |word: &str| {
            word.as_bytes()
                .windows(2)
                .position(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
        };
        while let Some(at) = hump(word).filter(|_| names.len() < 60) {
            names.push(&word[..=at]);
            word = &word[at + 1..];
        }
        let stem = NOUNS.split(' ').find_map(|noun| {
            let (stem, ending) = word.split_at_checked(word.len().checked_sub(noun.len())?)?;
            (ending.eq_ignore_ascii_case(noun) && is_known(stem)).then_some(stem)
        });
        names.push(stem.unwrap_or(word));
    }
    names
}
