//! What a recogniser makes of some text, whatever kind of position `T` is.

use super::TextError;

/// A position, and a goal if its form has one.
#[derive(Clone, Debug)]
pub struct Found<T> {
    pub start: T,
    pub goal: Option<T>,
    pub read_as: String,
    pub remarks: Vec<String>,
}

/// Why a text gave no position.
#[derive(Clone, Debug)]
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

impl<T> Found<T> {
    pub fn new(start: T, read_as: impl Into<String>) -> Found<T> {
        Found { start, goal: None, read_as: read_as.into(), remarks: Vec::new() }
    }
}

/// Two positions that share their lines. An arrow makes the right one the goal; without it they are a question.
pub fn side_by_side<T: Clone>(plural: &str, [left, right]: [Found<T>; 2], has_arrow: bool) -> Outcome<T> {
    let to = |start: &Found<T>, goal: &Found<T>| Found {
        goal: Some(goal.start.clone()),
        read_as: format!("{}, beside its goal", start.read_as),
        ..start.clone()
    };
    if has_arrow {
        return Ok(to(&left, &right));
    }
    let choices = [
        ("the left to the right", to(&left, &right)),
        ("the right to the left", to(&right, &left)),
        ("the left alone", left),
        ("the right alone", right),
    ];
    Err(Unread::Ambiguous {
        cause: format!("There are two {plural} side by side."),
        choices: choices.into_iter().map(|(label, found)| (label.to_owned(), found)).collect(),
        advice: "Give one, or the start, then ->, then the goal.",
    })
}

impl<T> From<TextError> for Unread<T> {
    fn from(error: TextError) -> Unread<T> {
        Unread::Error(error)
    }
}
