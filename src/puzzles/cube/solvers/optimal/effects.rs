//! The moves of each metric, and what the search needs to know about them.

use std::ops::{BitAnd, Index};
use std::sync::OnceLock;

use super::packed::Packed;
use crate::cube::rules::metric::{TurnMetric, canonical, is_slice};
use crate::cube::rules::symmetry::SYMMETRIES;
use crate::cube::{Cube, Turn};

/// A move's place among its metric's.
pub type MoveNumber = u8;

/// What one move does to a node.
pub struct Effect {
    /// One, or for a slice turn two.
    pub turns: Vec<Turn>,
    pub forward: Packed,
    pub backward: Packed,
    /// The moves that may come next in a canonical sequence.
    followers: MoveSet,
}

pub struct Effects {
    list: Vec<Effect>,
    /// The moves that differ only by half turns, which no coset can tell apart when they come first.
    pub alike: Vec<MoveSet>,
    /// For each symmetry, what each move becomes.
    images: [[MoveNumber; 32]; 48],
}

impl Effects {
    pub fn of(metric: TurnMetric) -> &'static Effects {
        static ALL: [OnceLock<Effects>; 3] = [const { OnceLock::new() }; 3];
        ALL[metric as usize].get_or_init(|| Effects::new(metric))
    }

    fn new(metric: TurnMetric) -> Effects {
        let pairs = Turn::ALL.into_iter().flat_map(|turn| Turn::ALL.map(|next| vec![turn, next]));
        let sequences =
            Turn::ALL.map(|turn| vec![turn]).into_iter().chain(pairs.filter(|it| it[1].may_follow(it[0])));
        let moves: Vec<Vec<Turn>> = sequences.filter(|turns| metric.length(turns) == 1).collect();
        let effect = |turns: &Vec<Turn>| {
            let cube = Cube::SOLVED.after(turns);
            let followers = MoveSet::of(&moves, |next| may_follow(metric, next, turns));
            Effect { turns: turns.clone(), forward: cube.into(), backward: cube.inverse().into(), followers }
        };
        let odd_faces =
            |turns: &[Turn]| turns.iter().map(|turn| (turn.quarters() % 2) << turn.face() as u8).sum::<u8>();
        let mut alike: Vec<MoveSet> = moves
            .iter()
            .map(|turns| MoveSet::of(&moves, |other| odd_faces(other) == odd_faces(turns)))
            .collect();
        alike.sort_unstable_by_key(|set| set.0);
        alike.dedup();
        let images = SYMMETRIES.each_ref().map(|symmetry| {
            let mut images = [NO_MOVE; 32];
            for (image, turns) in images.iter_mut().zip(&moves) {
                let seen = canonical(turns.iter().map(|&turn| symmetry.turn(turn)));
                *image = moves.iter().position(|other| *other == seen).expect("a metric is symmetric")
                    as MoveNumber;
            }
            images
        });
        Effects { list: moves.iter().map(effect).collect(), alike, images }
    }

    pub fn all(&self) -> MoveSet {
        MoveSet((1 << self.list.len()) - 1)
    }

    /// The moves that may follow `last`, which came after `before`. No move is made three times running.
    #[inline(always)]
    pub fn after(&self, before: MoveNumber, last: MoveNumber) -> MoveSet {
        MoveSet(self[last].followers.0 & !(u32::from(before == last) << last))
    }

    #[inline(always)]
    pub fn image(&self, moves: MoveSet, symmetry: u8) -> MoveSet {
        moves.map(|number| self.images[usize::from(symmetry)][usize::from(number)]).collect()
    }

    /// The moves that may come next.
    pub fn following(&self, moves: &[MoveNumber]) -> MoveSet {
        match *moves {
            [] => self.all(),
            [last] => self.after(NO_MOVE, last),
            [.., before, last] => self.after(before, last),
        }
    }

    /// Every canonical sequence of `length` moves. Each position that is so many moves away has one.
    pub fn sequences(&self, length: u32) -> Vec<Vec<MoveNumber>> {
        let longer =
            |moves: Vec<MoveNumber>| self.following(&moves).map(move |next| [&moves[..], &[next]].concat());
        (0..length).fold(vec![Vec::new()], |sequences, _| sequences.into_iter().flat_map(longer).collect())
    }

    pub fn turns<'a>(&'a self, moves: &'a [MoveNumber]) -> impl DoubleEndedIterator<Item = Turn> + 'a {
        moves.iter().flat_map(|&number| self[number].turns.iter().copied())
    }

    pub fn cube(&self, moves: &[MoveNumber]) -> Cube {
        self.turns(moves).fold(Cube::SOLVED, |cube, turn| cube * turn)
    }
}

/// Stands before the first move of a sequence.
pub const NO_MOVE: MoveNumber = 31;

/// Of the ways to turn the layers of one axis in the fewest moves, a canonical sequence has just one.
fn may_follow(metric: TurnMetric, next: &[Turn], previous: &[Turn]) -> bool {
    match (previous, next) {
        _ if previous[0].face().axis() != next[0].face().axis() => true,
        // A half turn is two clockwise quarters.
        (&[turn], &[next]) if turn == next => metric == TurnMetric::Quarter && turn.quarters() == 1,
        (&[turn], &[next]) => next.may_follow(turn) && !(metric == TurnMetric::Slice && is_slice(turn, next)),
        _ => false,
    }
}

impl Index<MoveNumber> for Effects {
    type Output = Effect;

    #[inline(always)]
    fn index(&self, number: MoveNumber) -> &Effect {
        &self.list[usize::from(number)]
    }
}

/// A bit for each move. Iterating takes them out, lowest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MoveSet(u32);

impl MoveSet {
    pub const NONE: MoveSet = MoveSet(0);

    fn of(moves: &[Vec<Turn>], is_wanted: impl Fn(&[Turn]) -> bool) -> MoveSet {
        MoveSet((0..).zip(moves).map(|(number, turns)| u32::from(is_wanted(turns)) << number).sum())
    }

    pub fn only(number: MoveNumber) -> MoveSet {
        MoveSet(1 << number)
    }

    pub fn size(self) -> u64 {
        self.0.count_ones().into()
    }
}

impl Iterator for MoveSet {
    type Item = MoveNumber;

    #[inline(always)]
    fn next(&mut self) -> Option<MoveNumber> {
        let number = (self.0 != 0).then(|| self.0.trailing_zeros() as MoveNumber)?;
        self.0 &= self.0 - 1;
        Some(number)
    }
}

impl FromIterator<MoveNumber> for MoveSet {
    #[inline(always)]
    fn from_iter<Numbers: IntoIterator<Item = MoveNumber>>(numbers: Numbers) -> MoveSet {
        MoveSet(numbers.into_iter().fold(0, |set, number| set | 1 << number))
    }
}

impl BitAnd for MoveSet {
    type Output = MoveSet;

    fn bitand(self, other: MoveSet) -> MoveSet {
        MoveSet(self.0 & other.0)
    }
}
