//! Splits an iteration by its first three turns.

use crate::cube::Turn;

/// Between them they begin every canonical solution of three turns or more.
pub fn shards() -> Vec<Vec<Turn>> {
    let longer = |turns: Vec<Turn>| {
        let last = turns.last().copied();
        let followers =
            Turn::ALL.into_iter().filter(move |turn| last.is_none_or(|last| turn.may_follow(last)));
        followers.map(move |turn| [&turns[..], &[turn]].concat())
    };
    (0..3).fold(vec![Vec::new()], |prefixes, _| prefixes.into_iter().flat_map(longer).collect())
}
