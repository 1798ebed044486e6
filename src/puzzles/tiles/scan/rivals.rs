//! The goals that are nearly as good as the best: from some guesses, best first, by moving tiles and blocks.

use std::collections::{BTreeSet, BinaryHeap};

use super::layout::Tile;
use crate::tiles::Shape;

/// A goal this far behind the best neither raises doubt, nor leads to one that does.
const REACH: f32 = 14.0;
/// How many places of goals are scored, and how many goals kept. They bound the time and the memory.
const MOST_WORK: usize = 6_000_000;
const MOST_GOALS: usize = 20_000;
/// Looking a goal up among those known is as much work as scoring this many places.
const LOOKUP: usize = 40;

/// Each goal once, with its score.
pub fn around(
    shape: Shape,
    guesses: Vec<Vec<Tile>>,
    score: impl Fn(&[Tile]) -> f32,
) -> Vec<(Vec<Tile>, f32)> {
    let mut found = Found { best: f32::MIN, ..Found::default() };
    guesses.iter().for_each(|goal| found.offer(goal, score(goal)));
    let mut work = 0;
    while let Some((_, index)) = found.waiting.pop()
        && found.goals[index].1 > found.best - REACH
        && work < MOST_WORK
    {
        let goal = found.goals[index].0.clone();
        for_each_neighbour(shape, &goal, |other| {
            work += other.len() + LOOKUP;
            found.offer(other, score(other));
        });
    }
    found.goals.retain(|&(_, score)| score > found.best - REACH);
    found.goals
}

#[derive(Default)]
struct Found {
    goals: Vec<(Vec<Tile>, f32)>,
    known: BTreeSet<Vec<Tile>>,
    /// Indices of goals, by their scores in thousandths.
    waiting: BinaryHeap<(i32, usize)>,
    best: f32,
}

impl Found {
    fn offer(&mut self, goal: &[Tile], score: f32) {
        let reach = if self.goals.len() < MOST_GOALS { REACH } else { 0.0 };
        if score > self.best - reach && self.known.insert(goal.to_vec()) {
            self.waiting.push(((score * 1000.0) as i32, self.goals.len()));
            self.goals.push((goal.to_vec(), score));
            self.best = self.best.max(score);
        }
    }
}

/// Swaps any two tiles, and any two blocks that lie side by side or one on the other.
fn for_each_neighbour(shape: Shape, goal: &[Tile], mut visit: impl FnMut(&[Tile])) {
    let mut other = goal.to_vec();
    for (a, b) in spans(goal.len()).filter(|&(a, b)| goal[a] != goal[b]) {
        other.swap(a, b);
        visit(&other);
        other.swap(a, b);
    }
    let (rows, cols) = (shape.rows(), shape.cols());
    for (lines, line_step, length, step) in [(rows, cols, cols, 1), (cols, 1, rows, cols)] {
        for ((first, end), (from, to)) in
            spans(lines + 1).flat_map(|band| spans(length + 1).map(move |span| (band, span)))
        {
            for shift in 1..to - from {
                for (line, along) in (first..end).flat_map(|line| (from..to).map(move |along| (line, along)))
                {
                    let source = from + (along - from + shift) % (to - from);
                    other[line * line_step + along * step] = goal[line * line_step + source * step];
                }
                visit(&other);
            }
            other.copy_from_slice(goal);
        }
    }
}

/// Each two numbers below `end`, the lower first.
fn spans(end: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..end).flat_map(|high| (0..high).map(move |low| (low, high)))
}
