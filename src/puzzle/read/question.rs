//! A text gives one puzzle, a question or a fault.

use super::candidate::Candidate;
use crate::puzzle::{Choice, Fault, Kind, Reading};
use crate::text::listed;

/// A sentence names no more. The page shows them all.
const MOST_NAMED: usize = 5;

pub(super) type Parsed = Result<Candidate, Refusal>;

#[derive(Clone)]
pub(super) enum Refusal {
    Fault(Box<Fault>),
    Question(Question),
}

/// Readings that a person could have meant, each with its label.
#[derive(Clone)]
pub(super) struct Question {
    pub cause: String,
    pub choices: Vec<(String, Candidate)>,
    pub advice: &'static str,
}

impl Question {
    pub fn sentence(&self) -> String {
        let Question { cause, choices, advice } = self;
        let named = if choices.len() > MOST_NAMED { MOST_NAMED - 2 } else { choices.len() };
        let mut labels: Vec<String> = choices[..named].iter().map(|(label, _)| label.clone()).collect();
        labels.extend((named < choices.len()).then(|| "another".to_owned()));
        format!("{cause} It could mean {}. {advice}", listed(&labels, "or"))
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::Fault(Box::new(fault))
    }
}

pub(super) fn ask(
    cause: impl Into<String>,
    choices: Vec<(String, Candidate)>,
    advice: &'static str,
) -> Parsed {
    Err(Refusal::Question(Question { cause: cause.into(), choices, advice }))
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
pub(super) fn choices(parsed: Parsed, label: &str) -> Result<Vec<(String, Candidate)>, Fault> {
    match parsed {
        Ok(candidate) => Ok(vec![(label.to_owned(), candidate)]),
        Err(Refusal::Fault(fault)) => Err(*fault),
        Err(Refusal::Question(Question { choices, .. })) => {
            Ok(choices.into_iter().map(|(own, choice)| (format!("{label} as {own}"), choice)).collect())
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
        return Some(ask("This can be read in more than one way.", choices, "Give the puzzle alone."));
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
            let choices = question
                .choices
                .iter()
                .filter_map(|(label, choice)| Choice::of(&question.cause, label, &choice.reading()));
            Reading::failed(kind, Fault { choices: choices.collect(), ..Fault::invalid(question.sentence()) })
        }
    }
}
