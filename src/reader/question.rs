//! A text gives one puzzle, a question or a fault.

use super::{Candidate, Reading, say};
use crate::family::Fault;
use crate::message::{List, Message};
use crate::puzzles::Kind;
use crate::text::{Found, Outcome, Unread};

/// A sentence names no more. The page shows them all.
const MOST_NAMED: usize = 5;

pub type Parsed = Result<Candidate, Refusal>;

#[derive(Clone)]
pub enum Refusal {
    Fault(Box<Fault>),
    Question(Question),
}

/// Readings that a person could have meant, each with its label.
#[derive(Clone)]
pub struct Question {
    pub cause: Message,
    pub choices: Vec<(Message, Candidate)>,
    pub advice: Message,
}

impl Question {
    pub fn sentence(&self) -> Message {
        let Question { cause, choices, advice } = self;
        let named = if choices.len() > MOST_NAMED { MOST_NAMED - 2 } else { choices.len() };
        let labels = choices[..named].iter().map(|(label, _)| label.clone());
        let labels = labels.chain((named < choices.len()).then(say::another));
        cause.clone().then(say::could_mean(List::or(labels))).then(advice.clone())
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::Fault(Box::new(fault))
    }
}

pub fn ask(cause: Message, choices: Vec<(Message, Candidate)>, advice: Message) -> Parsed {
    Err(Refusal::Question(Question { cause, choices, advice }))
}

/// What a recogniser found, with its errors placed in `text`.
pub fn of_outcome<T>(outcome: Outcome<T>, text: &str, candidate: impl Fn(Found<T>) -> Candidate) -> Parsed {
    match outcome {
        Ok(found) => Ok(candidate(found)),
        Err(Unread::Error(error)) => Err(Fault::in_text(error, text).into()),
        Err(Unread::Ambiguous { cause, choices, advice }) => {
            ask(cause, choices.into_iter().map(|(label, found)| (label, candidate(found))).collect(), advice)
        }
    }
}

/// Changes the puzzle, or each choice. Choices that cannot be changed are dropped.
pub(super) fn each(parsed: Parsed, change: impl Fn(Candidate) -> Result<Candidate, Fault>) -> Parsed {
    let Err(Refusal::Question(Question { cause, choices, advice })) = parsed else {
        return Ok(change(parsed?)?);
    };
    let changed: Vec<_> =
        choices.into_iter().map(|(label, choice)| change(choice).map(|choice| (label, choice))).collect();
    match changed.iter().find_map(|choice| choice.as_ref().err()) {
        Some(fault) if changed.iter().all(Result::is_err) => Err(fault.clone().into()),
        _ => ask(cause, changed.into_iter().flatten().collect(), advice),
    }
}

/// The puzzle under this label, or each choice under it and its own.
pub(super) fn choices(parsed: Parsed, label: Message) -> Result<Vec<(Message, Candidate)>, Fault> {
    match parsed {
        Ok(candidate) => Ok(vec![(label, candidate)]),
        Err(Refusal::Fault(fault)) => Err(*fault),
        Err(Refusal::Question(Question { choices, .. })) => {
            Ok(choices.into_iter().map(|(own, choice)| (say::label_as(label.clone(), own), choice)).collect())
        }
    }
}

/// What equally good readings of one text come to.
pub(super) fn among(mut readings: Vec<Parsed>) -> Option<Parsed> {
    let mut puzzles: Vec<Candidate> = Vec::new();
    for candidate in readings.iter().flatten() {
        if puzzles.iter().all(|other| other.draft != candidate.draft) {
            puzzles.push(candidate.clone());
        }
    }
    if puzzles.len() > 1 {
        let choices = puzzles.into_iter().map(|puzzle| (puzzle.read_as.clone(), puzzle)).collect();
        return Some(ask(say::several_readings(), choices, say::give_puzzle_alone()));
    }
    let question = readings.iter().position(|reading| matches!(reading, Err(Refusal::Question(_))));
    let best = question.or(readings.iter().position(Result::is_ok)).unwrap_or(0);
    (best < readings.len()).then(|| readings.swap_remove(best))
}

/// Sentences call colours by `colours`, or else as the text did.
pub(super) fn reading(parsed: Parsed, kind: Kind, colours: Option<&[String; 6]>) -> Reading {
    match parsed {
        Ok(candidate) => candidate.checked(colours),
        Err(Refusal::Fault(fault)) => Reading::failed(kind, *fault),
        Err(Refusal::Question(question)) => {
            let choices = question.choices.iter().filter_map(|(label, choice)| {
                choice.reading().into_choice(question.cause.clone(), label.clone())
            });
            Reading::failed(kind, Fault { choices: choices.collect(), ..Fault::invalid(question.sentence()) })
        }
    }
}
