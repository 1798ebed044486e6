//! What a recogniser makes of some text, whatever kind of position `T` is.

use super::{TextError, say};
use crate::message::Message;

/// A position, and a goal if its form has one.
#[derive(Clone, Debug)]
pub struct Found<T> {
    pub start: T,
    pub goal: Option<T>,
    pub read_as: Message,
    pub remarks: Vec<Message>,
}

/// Why a text gave no position.
#[derive(Clone, Debug)]
pub enum Unread<T> {
    Error(TextError),
    /// There are several readings, each with its label, and none is the obvious one.
    Ambiguous {
        cause: Message,
        choices: Vec<(Message, Found<T>)>,
        advice: Message,
    },
}

pub type Outcome<T> = Result<Found<T>, Unread<T>>;

impl<T> Found<T> {
    pub fn new(start: T, read_as: Message) -> Found<T> {
        Found { start, goal: None, read_as, remarks: Vec::new() }
    }
}

/// Two positions that share their lines. An arrow makes the right one the goal; without it they are a question.
pub fn side_by_side<T: Clone>(cause: Message, [left, right]: [Found<T>; 2], has_arrow: bool) -> Outcome<T> {
    let to = |start: &Found<T>, goal: &Found<T>| Found {
        goal: Some(goal.start.clone()),
        read_as: say::beside_goal(start.read_as.clone()),
        ..start.clone()
    };
    if has_arrow {
        return Ok(to(&left, &right));
    }
    let choices = vec![
        (say::left_to_right(), to(&left, &right)),
        (say::right_to_left(), to(&right, &left)),
        (say::left_alone(), left),
        (say::right_alone(), right),
    ];
    Err(Unread::Ambiguous { cause, choices, advice: say::give_one_or_arrow() })
}

impl<T> From<TextError> for Unread<T> {
    fn from(error: TextError) -> Unread<T> {
        Unread::Error(error)
    }
}
