//! A puzzle that a text may mean, not yet checked.

use std::any::Any;
use std::ops::Range;
use std::rc::Rc;

use super::{Reading, say};
use crate::family::{Fault, Form, Metric, Notation, Size};
use crate::message::Message;
use crate::puzzles::{Draft, Move, read_moves, turns_as_made};

#[derive(Clone)]
pub struct Candidate {
    pub draft: Draft,
    pub read_as: Message,
    pub remarks: Vec<Message>,
    /// The moves that a link carried.
    pub moves: Vec<Move>,
    /// The rules that a link named, as in a [`Reading`].
    pub metric: Option<Metric>,
    pub only: Option<String>,
    pub auf: bool,
    /// Moves that were written beside it.
    pub solution: Option<String>,
    /// Where those are in the source's text.
    pub solution_span: Option<Range<usize>>,
    /// The solution as it was written, with its comments.
    pub written: Option<String>,
    pub spelling: Option<Rc<dyn Spelling>>,
    /// A symbol that stands for no piece. Its place in the start is left empty.
    pub slip: Option<Box<Fault>>,
    pub has_own_goal: bool,
    pub is_link: bool,
    /// Whether its form is a list's, so that a position under it is not its goal.
    pub is_listed: bool,
}

/// The symbols that a text chose for its start, where a puzzle leaves that open.
pub trait Spelling: Any {
    /// The notation that goes with them.
    fn notation(&self) -> Notation;

    /// As in a [`Reading`].
    fn colours(&self) -> Option<[String; 6]>;

    /// Whether those are only the usual colours, as a scramble has turned them.
    fn is_turned(&self) -> bool {
        false
    }

    /// What sentences call the colours.
    fn names(&self) -> Option<[String; 6]>;

    /// The slip, with its marks and repairs.
    fn explain(&self, slip: Fault, draft: &Draft) -> Fault;
}

impl Candidate {
    pub fn new(draft: Draft, read_as: Message) -> Candidate {
        Candidate {
            draft,
            read_as,
            remarks: Vec::new(),
            moves: Vec::new(),
            metric: None,
            only: None,
            auf: false,
            solution: None,
            solution_span: None,
            written: None,
            spelling: None,
            slip: None,
            has_own_goal: false,
            is_link: false,
            is_listed: false,
        }
    }

    /// `None` unless its rules tell slice and wide turns from the face turns that they come to.
    pub(super) fn as_made(&self, moves: &str) -> Option<Result<Vec<Move>, Fault>> {
        let playable = |moves: Vec<Move>| self.draft.after(&moves).map(|_| moves);
        (self.only.is_some() || self.auf).then(|| turns_as_made(moves).and_then(playable))
    }

    /// Refuses a puzzle that is not of the size asked for.
    pub(super) fn of_size(self, given: Option<Size>) -> Result<Candidate, Fault> {
        let Some((given, size)) = given.zip(self.draft.size()).filter(|(given, size)| given != size) else {
            return Ok(self);
        };
        Err(Fault::invalid(say::wrong_size(given, (self.draft.kind().profile().terms.definite)(), size)))
    }

    pub(super) fn reading(&self) -> Reading {
        let Candidate { draft, spelling, slip, .. } = self;
        let usual = draft.kind().profile().usual_notation();
        let notation = spelling.as_ref().map_or(usual, |spelling| spelling.notation());
        let (mut moves, mut remarks) = (self.moves.clone(), self.remarks.clone());
        if let Some(solution) = &self.solution {
            let kept =
                self.as_made(solution).and_then(Result::ok).or_else(|| kept(draft, solution, notation));
            remarks.push(if kept.is_some() { say::solution_kept() } else { say::solution_left_out() });
            moves = kept.unwrap_or_default();
        }
        if let Some(written) = self.written.as_ref().filter(|_| !draft.is_solved_by(&moves)) {
            moves = draft.solution_with_inverse(written).unwrap_or(moves);
        }
        let slip = spelling.as_ref().zip(slip.clone());
        let mut reading = Reading {
            draft: Some(draft.clone()),
            moves,
            solution: self.written.clone(),
            metric: self.metric,
            only: self.only.clone(),
            auf: self.auf,
            colours: spelling.as_ref().and_then(|spelling| spelling.colours()),
            fault: slip.map(|(spelling, slip)| spelling.explain(*slip, draft)),
            ..Reading::new(notation, Some(self.form_and_goal()), remarks)
        };
        reading.coded.is_turned = spelling.as_ref().is_some_and(|spelling| spelling.is_turned());
        reading
    }

    /// Sentences call colours by `colours`, or else as the text did.
    pub(super) fn checked(&self, colours: Option<&[String; 6]>) -> Reading {
        let mut reading = self.reading();
        if reading.fault.is_none() {
            let own = self.spelling.as_ref().and_then(|spelling| spelling.names());
            let names = colours.or(own.as_ref()).map(|names| names.each_ref().map(String::as_str));
            reading.fault = self.draft.check_in(names.as_ref()).err();
        }
        reading
    }

    fn form_and_goal(&self) -> Message {
        let (draft, form) = (&self.draft, self.read_as.clone());
        if draft.has_usual_goal() {
            return form;
        }
        if let Some(name) = draft.goal_name() {
            return say::with_named_goal(form, name);
        }
        let [_, goal] = draft.sides(Form::Canonical).expect("every puzzle has a canonical text");
        say::with_written_goal(form, &goal)
    }
}

/// The moves of a solution, in whichever notation reaches the goal, or else in `usual`.
fn kept(draft: &Draft, solution: &str, usual: Notation) -> Option<Vec<Move>> {
    let notations = [&usual].into_iter().chain(draft.kind().profile().notations);
    let solves = |moves: &Vec<Move>| draft.is_solved_by(moves);
    let solving = notations.flat_map(|&notation| read_moves(draft, solution, notation)).find(solves);
    solving.or_else(|| read_moves(draft, solution, usual).ok())
}
