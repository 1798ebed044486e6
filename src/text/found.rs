//! What a reader makes of a text, whatever kind of position `T` is.

use super::{TextError, counted, quoted};

/// A position, and a goal if the text had one.
#[derive(Clone, Debug)]
pub struct Found<T> {
    pub start: T,
    pub goal: Option<T>,
    pub read_as: String,
    pub remarks: Vec<String>,
}

/// Why a text gave no position.
#[derive(Debug)]
pub enum Unread<T> {
    Error(TextError),
    /// There are several readings, each with its label, and none is the obvious one.
    Ambiguous {
        cause: String,
        choices: Vec<(String, Found<T>)>,
        advice: &'static str,
    },
}

pub type Outcome<T> = Result<Found<T>, Unread<T>>;

/// The names of two positions that share their lines.
pub const SIDE_BY_SIDE: [&str; 2] = ["left", "right"];

impl<T> Found<T> {
    pub fn new(start: T, read_as: impl Into<String>) -> Found<T> {
        Found { start, goal: None, read_as: read_as.into(), remarks: Vec::new() }
    }

    fn skipping(mut self, titles: &[&str]) -> Found<T> {
        match titles {
            [] => {}
            [title] => self.remarks.push(format!("Skipped the line {}.", quoted(title))),
            [title, more @ ..] => {
                self.remarks.push(format!(
                    "Skipped {} and {}.",
                    quoted(title),
                    counted(more.len(), "other line")
                ));
            }
        }
        self
    }
}

impl<T: Clone> Unread<T> {
    /// Two positions, called by `names`, with nothing to tell the start from the goal.
    pub fn pair(cause: &str, names: [&str; 2], positions: [T; 2], read_as: &str) -> Unread<T> {
        let alone = |one: usize| Found::new(positions[one].clone(), read_as);
        let to_other = |one: usize| Found { goal: Some(positions[1 - one].clone()), ..alone(one) };
        let journeys = [0, 1].map(|one| (journey(names, one), to_other(one)));
        let singles = [0, 1].map(|one| (format!("the {} alone", names[one]), alone(one)));
        Unread::Ambiguous {
            cause: cause.to_owned(),
            choices: journeys.into_iter().chain(singles).collect(),
            advice: "Give one, or the start, then ->, then the goal.",
        }
    }

    /// Of a [pair](Unread::pair) [side by side](SIDE_BY_SIDE), the left one with the right one as its goal.
    pub fn left_to_right(self) -> Option<Found<T>> {
        let Unread::Ambiguous { choices, .. } = self else { return None };
        let (_, found) = choices.into_iter().find(|(label, _)| *label == journey(SIDE_BY_SIDE, 0))?;
        Some(Found { read_as: found.read_as + ", beside its goal", ..found })
    }
}

/// Owns up, in every reading, to the lines that were left out.
pub fn skipping<T>(outcome: Outcome<T>, titles: &[&str]) -> Outcome<T> {
    match outcome {
        Ok(found) => Ok(found.skipping(titles)),
        Err(Unread::Ambiguous { cause, choices, advice }) => {
            let choices = choices.into_iter().map(|(label, found)| (label, found.skipping(titles))).collect();
            Err(Unread::Ambiguous { cause, choices, advice })
        }
        error => error,
    }
}

fn journey(names: [&str; 2], start: usize) -> String {
    format!("the {} to the {}", names[start], names[1 - start])
}

impl<T> From<TextError> for Unread<T> {
    fn from(error: TextError) -> Unread<T> {
        Unread::Error(error)
    }
}
