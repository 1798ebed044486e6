//! Turns a target and a cube into positions to go from and to.
//!
//! Each thing that some slot wishes for is a class, so a target's wishes are one position each. A piece may grant the
//! wishes of several classes, as the white-green edge does "white" and "green". Each way to choose which pieces are
//! to stand for which class is then a start of its own.

use super::position::{CLASS_SHIFT, Half, Lanes, TARGET_LANE};
use crate::cube::rules::shuffle::Shuffle;
use crate::cube::rules::target::{Marks, Target, grants};

/// Each way to mark the edges, with each way to mark the corners.
#[derive(Clone, PartialEq)]
pub struct Starts(pub [Vec<Lanes>; 2]);

impl Starts {
    pub fn count(&self) -> usize {
        self.0[0].len() * self.0[1].len()
    }

    pub fn nth(&self, number: usize) -> [Lanes; 2] {
        let [edges, corners] = &self.0;
        [edges[number % edges.len()], corners[number / edges.len()]]
    }
}

pub struct Posing<'a> {
    target: &'a Target,
    number: u8,
    halves: [Classes; 2],
}

struct Classes {
    slots: Vec<&'static [usize]>,
    /// The marks of each class, and how many slots wish for it.
    classes: Vec<(Vec<u8>, usize)>,
}

impl<'a> Posing<'a> {
    pub fn new(target: &'a Target, number: u8) -> Posing<'a> {
        Posing { target, number, halves: Half::BOTH.map(|half| Classes::new(half, &target.wishes[0])) }
    }

    pub fn goals(&self) -> impl Iterator<Item = [Lanes; 2]> {
        self.target.wishes.iter().map(|wishes| {
            let [mut edges, corners] = self.halves.each_ref().map(|half| half.goal(wishes));
            edges[TARGET_LANE] = self.number;
            [edges, corners]
        })
    }

    pub fn starts(&self, cube: &Shuffle) -> Starts {
        let shown = cube.apply(&self.target.marks);
        let [mut edges, corners] = self.halves.each_ref().map(|half| half.choices(&shown));
        edges.iter_mut().for_each(|lanes| lanes[TARGET_LANE] = self.number);
        Starts([edges, corners])
    }

    /// The positions that there are if the centres stay, but for the laws of the cube.
    pub fn arrangements(&self) -> f64 {
        let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        let of_kind = |half: &Classes, slots: usize, sides: usize| {
            let counts =
                half.classes.iter().filter(|(marks, _)| marks.len() == sides).map(|&(_, count)| count);
            let marked: usize = counts.clone().sum();
            let orders =
                factorial(slots) / factorial(slots - marked) / counts.map(factorial).product::<f64>();
            orders * (sides as f64).powi(marked as i32)
        };
        of_kind(&self.halves[0], 12, 2) * of_kind(&self.halves[1], 8, 3)
    }
}

/// The marks on a slot, read round from each of its sides in turn.
fn readings(slot: &[usize], marks: &Marks) -> impl Iterator<Item = (u8, Vec<u8>)> {
    let from = move |side: usize| (0..slot.len()).map(|nth| marks[slot[(side + nth) % slot.len()]]).collect();
    (0..slot.len()).map(move |side| (side as u8, from(side)))
}

fn lane(class: usize, side: u8) -> u8 {
    (class as u8 + 1) << CLASS_SHIFT | side
}

impl Classes {
    fn new(half: Half, wishes: &Marks) -> Classes {
        let (slots, mut classes) = (half.slots(), Vec::<(Vec<u8>, usize)>::new());
        for slot in slots.iter().filter(|slot| slot.iter().any(|&place| wishes[place] != 0)) {
            let marks = readings(slot, wishes).map(|(_, marks)| marks).max().expect("a slot has a side");
            match classes.iter_mut().find(|(known, _)| *known == marks) {
                Some((_, count)) => *count += 1,
                None => classes.push((marks, 1)),
            }
        }
        Classes { slots, classes }
    }

    fn goal(&self, wishes: &Marks) -> Lanes {
        let mut lanes = Lanes::default();
        for (slot, held) in self.slots.iter().zip(&mut lanes) {
            let class_of = |marks| self.classes.iter().position(|(known, _)| *known == marks);
            *held = readings(slot, wishes)
                .find_map(|(side, marks)| Some(lane(class_of(marks)?, side)))
                .unwrap_or(0);
        }
        lanes
    }

    /// Every way to give each class as many pieces as there are slots that wish for it.
    fn choices(&self, shown: &Marks) -> Vec<Lanes> {
        let uses = |slot: &&[usize]| {
            let mut uses = Vec::new();
            for (side, marks) in readings(slot, shown) {
                let is_granted = |wishes: &[u8]| wishes.len() == marks.len() && grants(&marks, wishes);
                let classes = (0..self.classes.len()).filter(|&class| is_granted(&self.classes[class].0));
                uses.extend(classes.map(|class| (class, side)));
            }
            uses
        };
        let uses: Vec<Vec<(usize, u8)>> = self.slots.iter().map(uses).collect();
        let mut suppliers = vec![0; self.classes.len()];
        for (slot, uses) in uses.iter().enumerate() {
            uses.iter().for_each(|&(class, _)| suppliers[class] |= 1 << slot);
        }
        let wanted = self.classes.iter().map(|&(_, count)| count).collect();
        let mut chooser = Chooser { uses, suppliers, wanted, choices: Vec::new() };
        chooser.choose(0, Lanes::default());
        chooser.choices
    }
}

/// Gives out one half's pieces to the classes, a slot at a time.
struct Chooser {
    /// The classes that each slot's piece could stand for, with the side of each.
    uses: Vec<Vec<(usize, u8)>>,
    /// For each class, a bit for each slot whose piece could stand for it.
    suppliers: Vec<u32>,
    /// The pieces that each class still lacks.
    wanted: Vec<usize>,
    choices: Vec<Lanes>,
}

impl Chooser {
    /// The slots before `slot` are chosen.
    fn choose(&mut self, slot: usize, mut lanes: Lanes) {
        let is_short =
            |(suppliers, &wanted): (&u32, &usize)| ((suppliers >> slot).count_ones() as usize) < wanted;
        let is_too_many = self.wanted.iter().sum::<usize>() > self.uses.len() - slot;
        if is_too_many || self.suppliers.iter().zip(&self.wanted).any(is_short) {
            return;
        }
        if slot == self.uses.len() {
            return self.choices.push(lanes);
        }
        self.choose(slot + 1, lanes);
        for nth in 0..self.uses[slot].len() {
            let (class, side) = self.uses[slot][nth];
            if self.wanted[class] > 0 {
                lanes[slot] = lane(class, side);
                self.wanted[class] -= 1;
                self.choose(slot + 1, lanes);
                self.wanted[class] += 1;
            }
        }
    }
}
