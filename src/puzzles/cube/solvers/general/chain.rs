//! The group of the allowed moves as a stabiliser chain, built by Knuth's form of the Schreier–Sims algorithm.
//!
//! Places are taken in a fixed order. Each level holds, for every sticker that can come to its place while the earlier
//! places keep theirs, one shuffle that brings it. Every member of the group is one choice from each level, in turn.

use std::array;
use std::collections::HashSet;

use crate::cube::rules::shuffle::Shuffle;
use crate::cube::rules::target::Marks;

pub struct Chain {
    levels: Vec<Level>,
}

struct Level {
    place: usize,
    generators: Vec<Shuffle>,
    /// Each with its inverse. The first does nothing.
    bringers: Vec<[Shuffle; 2]>,
    /// For each place, the lowest that this level's group can exchange stickers with.
    orbits: [u8; 54],
}

impl Level {
    fn undoer(&self, shuffle: &Shuffle) -> Option<&Shuffle> {
        let brings_the_same = |[bringer, _]: &&[Shuffle; 2]| bringer.0[self.place] == shuffle.0[self.place];
        self.bringers.iter().find(brings_the_same).map(|[_, inverse]| inverse)
    }

    /// Equal for two markings with the same marks in each orbit, and seldom otherwise.
    fn census(&self, marks: &Marks) -> u64 {
        let term = |(&orbit, &mark): (&u8, &u8)| {
            let mixed = (u64::from(orbit) << 8 | u64::from(mark)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 32).wrapping_mul(mixed)
        };
        self.orbits.iter().zip(marks).map(term).fold(0, u64::wrapping_add)
    }
}

impl Chain {
    /// `places` has one sticker of every piece.
    pub fn new(generators: &[Shuffle], places: impl Iterator<Item = usize>) -> Chain {
        let level = |place| Level {
            place,
            generators: Vec::new(),
            bringers: vec![[Shuffle::none(); 2]],
            orbits: Shuffle::none().0,
        };
        let mut chain = Chain { levels: places.map(level).collect() };
        generators.iter().for_each(|&generator| chain.add_generator(0, generator));
        chain.levels.iter_mut().for_each(|level| level.orbits = orbits(&level.generators));
        chain
    }

    /// `shuffle` leaves the places before `depth` alone, here and below.
    fn add_generator(&mut self, depth: usize, shuffle: Shuffle) {
        let sift = |rest: Shuffle, level: &Level| match usize::from(rest.0[level.place]) == level.place {
            true => Some(rest),
            false => Some(level.undoer(&rest)?.then(&rest)),
        };
        if self.levels[depth..].iter().try_fold(shuffle, sift).is_some() {
            return;
        }
        self.levels[depth].generators.push(shuffle);
        for [bringer, _] in self.levels[depth].bringers.clone() {
            self.add_member(depth, shuffle.then(&bringer));
        }
    }

    fn add_member(&mut self, depth: usize, shuffle: Shuffle) {
        if let Some(undoer) = self.levels[depth].undoer(&shuffle) {
            return self.add_generator(depth + 1, undoer.then(&shuffle));
        }
        self.levels[depth].bringers.push([shuffle, shuffle.inverse()]);
        for generator in self.levels[depth].generators.clone() {
            self.add_member(depth, generator.then(&shuffle));
        }
    }

    pub fn order(&self) -> f64 {
        self.levels.iter().map(|level| level.bringers.len() as f64).product()
    }

    pub fn never_moves(&self, place: usize) -> bool {
        self.levels[0].generators.iter().all(|generator| usize::from(generator.0[place]) == place)
    }

    /// Whether each mark could get to a place that wants it, if no other mark mattered.
    pub fn may_join(&self, start: &Marks, goal: &Marks) -> bool {
        self.levels[0].census(start) == self.levels[0].census(goal)
    }

    /// A member of the group that takes `start` to `goal`, if there is one.
    pub fn way(&self, start: &Marks, goal: &Marks) -> Option<Shuffle> {
        self.way_from(0, start, goal, &mut HashSet::new())
    }

    /// Where several stickers have the wanted mark, each is tried. `tried` keeps that from repeating itself.
    fn way_from(
        &self,
        depth: usize,
        marks: &Marks,
        goal: &Marks,
        tried: &mut HashSet<(usize, Marks)>,
    ) -> Option<Shuffle> {
        if marks == goal {
            return Some(Shuffle::none());
        }
        let level = self.levels.get(depth)?;
        if level.census(marks) != level.census(goal) || !tried.insert((depth, *marks)) {
            return None;
        }
        let bringers = level.bringers.iter().map(|[bringer, _]| bringer);
        let mut fitting =
            bringers.filter(|bringer| marks[bringer.0[level.place] as usize] == goal[level.place]);
        fitting.find_map(|bringer| {
            Some(bringer.then(&self.way_from(depth + 1, &bringer.apply(marks), goal, tried)?))
        })
    }
}

fn orbits(generators: &[Shuffle]) -> [u8; 54] {
    let mut lowest = Shuffle::none().0;
    loop {
        let from_sources = |place: usize| generators.iter().map(move |it| lowest[it.0[place] as usize]);
        let lower = array::from_fn(|place| from_sources(place).fold(lowest[place], u8::min));
        if std::mem::replace(&mut lowest, lower) == lower {
            return lowest;
        }
    }
}
