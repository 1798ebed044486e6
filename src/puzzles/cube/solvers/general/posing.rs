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
        let mut wanted: Vec<usize> = self.classes.iter().map(|&(_, count)| count).collect();
        let mut choices = Vec::new();
        choose(&uses, 0, &mut wanted, Lanes::default(), &mut choices);
        choices
    }
}

/// `uses` has the classes that each slot's piece could stand for, with the side of each. Slots before `slot` are chosen.
fn choose(
    uses: &[Vec<(usize, u8)>],
    slot: usize,
    wanted: &mut [usize],
    lanes: Lanes,
    choices: &mut Vec<Lanes>,
) {
    let left = &uses[slot..];
    let supply = |class| left.iter().filter(|uses| uses.iter().any(|&(used, _)| used == class)).count();
    let is_short = |class: usize| supply(class) < wanted[class];
    if wanted.iter().sum::<usize>() > left.len() || (0..wanted.len()).any(is_short) {
        return;
    }
    let Some(own) = left.first() else { return choices.push(lanes) };
    choose(uses, slot + 1, wanted, lanes, choices);
    for &(class, side) in own {
        if wanted[class] > 0 {
            let mut lanes = lanes;
            lanes[slot] = lane(class, side);
            wanted[class] -= 1;
            choose(uses, slot + 1, wanted, lanes, choices);
            wanted[class] += 1;
        }
    }
}
