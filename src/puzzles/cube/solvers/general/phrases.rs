//! A first answer in any moves at all, by Minkwitz's method: a stabiliser chain in which each member has a *phrase*,
//! the moves that make it. A solution is one phrase from each level.
//!
//! Sifting random members through the chain fills it, and keeps replacing phrases by shorter ones. Answers start at
//! some hundred moves, so this serves only until something better is found.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::course::Course;
use super::position::Half;
use super::sequences::axis;
use crate::cube::rules::shuffle::Shuffle;
use crate::cube::rules::twist::Twist;
use crate::search::{Improver, Search, Step};

/// A round takes about as long as this many of a prover's nodes.
const NODES_A_ROUND: u64 = 1000;
/// Phrases are at first kept to this many moves, and one more is allowed after every so many rounds without an answer.
const FIRST_LIMIT: usize = 16;
const ROUNDS_A_MOVE: usize = 100;
const LONGEST_WALK: usize = 10;

#[derive(Clone)]
struct Phrase {
    shuffle: Shuffle,
    twists: Vec<Twist>,
}

impl Phrase {
    fn of(twists: &[Twist]) -> Phrase {
        Phrase { shuffle: Shuffle::none().after(twists), twists: joined(&[], twists) }
    }

    fn inverse(&self) -> Phrase {
        let twists = self.twists.iter().rev().map(|twist| twist.inverse()).collect();
        Phrase { shuffle: self.shuffle.inverse(), twists }
    }

    fn then(&self, next: &Phrase) -> Phrase {
        Phrase { shuffle: self.shuffle.then(&next.shuffle), twists: joined(&self.twists, &next.twists) }
    }
}

/// Turns of the same layers are merged where they meet. A move set that has both has their sum.
fn joined(first: &[Twist], second: &[Twist]) -> Vec<Twist> {
    let mut twists = Vec::with_capacity(first.len() + second.len());
    twists.extend(first);
    for &twist in second {
        let mut run = (0..twists.len()).rev().take_while(|&at| axis(twists[at]) == axis(twist));
        match run.find(|&at| Twist::by(twists[at], 1) == twist.by(1)) {
            Some(at) if twists[at] == twist.inverse() => _ = twists.remove(at),
            Some(at) => twists[at] = twist.by((twists[at].quarters() + twist.quarters()) % 4),
            None => twists.push(twist),
        }
    }
    twists
}

struct Level {
    place: usize,
    /// Each brings another sticker to the place, and comes with its inverse.
    phrases: Vec<[Phrase; 2]>,
}

impl Level {
    fn bringing(&self, shuffle: &Shuffle) -> Option<usize> {
        self.phrases.iter().position(|[phrase, _]| phrase.shuffle.0[self.place] == shuffle.0[self.place])
    }

    /// Keeps the phrase if it is the first or the shortest to bring its sticker, and gives back any that it beats.
    fn offer(&mut self, phrase: &Phrase) -> Option<Phrase> {
        let pair = || [phrase.clone(), phrase.inverse()];
        let Some(known) = self.bringing(&phrase.shuffle) else {
            self.phrases.push(pair());
            return None;
        };
        let is_shorter = phrase.twists.len() < self.phrases[known][0].twists.len();
        is_shorter.then(|| std::mem::replace(&mut self.phrases[known], pair())).map(|[beaten, _]| beaten)
    }
}

pub struct Phrasebook {
    course: Arc<Course>,
    allowed: Vec<Twist>,
    levels: Vec<Level>,
    rng: Pcg64,
    /// Rounds that gave no solution at all, for want of a phrase.
    failures: usize,
    best: u32,
    nodes: u64,
}

impl Phrasebook {
    pub fn new(course: Arc<Course>, lane: u32) -> Phrasebook {
        let mut slots = [Half::Corners, Half::Edges].map(Half::slots).concat();
        // Centres first. The last levels have the longest phrases, and edges have shorter ones than corners.
        slots.sort_by_key(|slot| slot.len() > 1);
        let level =
            |slot: &&[usize]| Level { place: slot[0], phrases: vec![[Phrase::of(&[]), Phrase::of(&[])]] };
        let (allowed, levels) =
            (course.turning.counting.allowed.twists().collect(), slots.iter().map(level).collect());
        Phrasebook {
            course,
            allowed,
            levels,
            rng: Pcg64::seed_from_u64(lane.into()),
            failures: 0,
            best: u32::MAX,
            nodes: 0,
        }
    }

    fn walk(&mut self) -> Phrase {
        let length = self.rng.random_range(1..=LONGEST_WALK);
        let twist = |_| *self.allowed.choose(&mut self.rng).expect("a move set is not empty");
        Phrase::of(&Vec::from_iter((0..length).map(twist)))
    }

    /// `phrase` leaves the places before `depth` alone.
    fn sift(&mut self, depth: usize, mut phrase: Phrase) {
        let limit = FIRST_LIMIT + self.failures / ROUNDS_A_MOVE;
        for level in &mut self.levels[depth..] {
            if phrase.twists.len() > limit || phrase.twists.is_empty() {
                return;
            }
            if phrase.shuffle.0[level.place] != level.place as u8 {
                level.offer(&phrase.inverse());
                phrase = level.offer(&phrase).unwrap_or(phrase);
                let known = level.bringing(&phrase.shuffle).expect("it has just been offered");
                phrase = level.phrases[known][1].then(&phrase);
            }
        }
    }

    /// Sifts a short walk, and the product of two phrases, which reaches the deep levels sooner.
    fn study(&mut self) {
        let walk = self.walk();
        self.sift(0, walk);
        let depth = self.rng.random_range(0..self.levels.len());
        let deeper = self.rng.random_range(depth..self.levels.len());
        let [one, other] = [depth, deeper].map(|depth| {
            let pair =
                self.levels[depth].phrases.choose(&mut self.rng).expect("a level has its empty phrase");
            &pair[self.rng.random_range(0..2)]
        });
        let product = if self.rng.random() { one.then(other) } else { other.then(one) };
        self.sift(depth, product);
    }

    /// A solution that begins with a random walk. Of many such, some happen to need only short phrases.
    fn attempt(&mut self) -> Option<Vec<Twist>> {
        let Phrase { shuffle, mut twists } = self.walk();
        let mut rest = shuffle.inverse().then(&self.course.way);
        for level in &self.levels {
            let [phrase, inverse] = &level.phrases[level.bringing(&rest)?];
            (twists, rest) = (joined(&twists, &phrase.twists), inverse.shuffle.then(&rest));
        }
        Some(twists)
    }
}

impl Search for Phrasebook {
    type Move = Twist;

    fn advance(&mut self, budget: u64) -> Step<Twist> {
        for _ in 0..budget.div_ceil(NODES_A_ROUND).max(1) {
            self.nodes += NODES_A_ROUND;
            self.study();
            let Some(twists) = self.attempt() else {
                self.failures += 1;
                continue;
            };
            let counting = self.course.turning.counting;
            if counting.length(&twists) < self.best {
                self.best = counting.length(&twists);
                return Step::Found(self.course.dressed(counting.counted(&twists)).unwrap_or(twists));
            }
        }
        Step::Paused
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl Improver for Phrasebook {
    fn shorter_than(&mut self, length: u32) {
        self.best = self.best.min(length);
    }
}
