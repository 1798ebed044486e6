//! What a form is, and what the forms of both puzzles share.

use fewest::puzzle::Draft;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::marks::as_goal;
use super::{boards, cubes, odd_boards};

/// What a form's tokens are.
#[derive(Clone, Copy, PartialEq)]
pub enum Tokens {
    Stickers,
    Turns,
    Tiles,
}

/// A puzzle, cleanly written.
pub struct Sample {
    pub marked: String,
    pub tokens: Tokens,
    pub means: Draft,
    pub solution: Vec<String>,
}

pub struct Form {
    pub name: &'static str,
    /// Takes one generator for the puzzle, then one for its style: size, symbols, separators and so on.
    pub write: fn(&mut Pcg64, &mut Pcg64) -> Sample,
}

impl Form {
    /// Two puzzles in the same style, as one person would write them.
    pub fn samples(&self, rng: &mut Pcg64) -> [Sample; 2] {
        let style = Pcg64::from_rng(rng);
        [(); 2].map(|()| (self.write)(rng, &mut style.clone()))
    }
}

pub fn all() -> impl Iterator<Item = &'static Form> {
    cubes::FORMS.iter().chain(boards::FORMS).chain(odd_boards::FORMS)
}

pub fn pick<T: Copy>(rng: &mut Pcg64, items: &[T]) -> T {
    items[rng.random_range(..items.len())]
}

/// Puts `text` for the `@@` of one of `frames`.
pub fn framed(rng: &mut Pcg64, frames: &[&str], text: &str) -> String {
    pick(rng, frames).replace("@@", text)
}

/// A label goes above several lines, where it cannot shift their columns.
pub fn labelled(label: &str, text: &str) -> String {
    format!("{label}{}{text}", if text.contains('\n') { "\n" } else { " " })
}

pub fn with_arrow(start: &str, goal: &str, style: &mut Pcg64) -> String {
    let space = if start.contains('\n') { "\n" } else { " " };
    format!("{start}{space}{}¤{space}{}", pick(style, &["->", "→", "=>"]), as_goal(goal))
}

pub fn with_labels(start: &str, goal: &str, goal_first: bool, style: &mut Pcg64) -> String {
    let labels = [
        ("Start:", "Goal:¤"),
        ("Initial state:", "Goal state:¤"),
        ("Scrambled:", "Solved:¤"),
        ("start =", "target =¤"),
        ("startState =", "goalState =¤"),
    ];
    let (start_label, goal_label) = pick(style, &labels);
    let mut parts = [labelled(start_label, start), labelled(goal_label, &as_goal(goal))];
    parts.rotate_left(usize::from(goal_first));
    parts.join(pick(style, &["\n", "\n\n"]))
}
