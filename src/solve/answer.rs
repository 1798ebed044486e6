//! What a search returns. As JSON, this is what the CLI prints and the page receives.

use serde::Serialize;

use super::{Halt, Outlook, Stop};
use crate::message::Message;
use crate::puzzle::{Fault, FaultStatus, Move, Repair};
use crate::search::{Statistics, TraceNode};

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The moves are proven shortest: the lower bound equals their length.
    Optimal,
    /// The moves reach the goal, but shorter ones may exist.
    Unproven,
    /// The pieces are real, but no moves reach the goal.
    Unsolvable,
    /// The input is unreadable or not a real puzzle, or the options do not suit it.
    Invalid,
    /// There is no solution yet, though the lower bound holds.
    Stopped,
}

/// The best solution so far, and how much shorter one could still be.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Answer {
    pub status: Status,
    /// Moves in the chosen metric, or -1 when unsolvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<i64>,
    /// No solution is shorter than this.
    pub lower_bound: u32,
    /// A cube's turns, with any free U turns; or the tile of each single slide.
    pub moves: Vec<Move>,
    /// Nodes generated, by all solvers together.
    pub nodes: u64,
    /// The keys that a cube's joins have visited. Eight of them count as a node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visits: Option<u64>,
    pub seconds: f64,
    /// With `all` or `within`, the solutions, shortest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Vec<Move>>>,
    /// Whether that list is complete.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub has_every_solution: Option<bool>,
    /// With `nearest`, the two tiles that stay exchanged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub swapped: Option<[u8; 2]>,
    /// With `nearest`, what the moves leave wrong, as a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_to_do: Option<String>,
    /// From a textbook search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statistics: Option<Statistics>,
    /// With `trace_nodes`, the top of its tree. The first node's `h` is the heuristic's value for the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Vec<TraceNode<Move>>>,
    /// What cut the search short, if anything did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_by: Option<Stop>,
    /// Why the puzzle has no solution, or why the search was cut short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The same, for the page to translate.
    #[serde(skip_serializing_if = "is_left_out")]
    pub(crate) coded: Option<Message>,
    /// Likely corrections of an impossible puzzle, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repairs: Option<Vec<Repair>>,
    /// Only while the search goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub activity: Option<Activity>,
}

fn is_left_out(message: &Option<Message>) -> bool {
    message.is_none() || Message::is_for_page_only(message)
}

/// What is being done to improve an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Activity {
    /// Looking for a shorter solution, or the first.
    Improving,
    /// Trying every solution of one length.
    Checking {
        length: u32,
        fraction: f32,
        outlook: Option<Outlook>,
    },
    /// Running a textbook search.
    Searching,
    /// Reading a table from storage.
    Loading {
        table: String,
        fraction: f32,
    },
    Downloading {
        table: String,
        fraction: f32,
    },
    Building {
        table: String,
        fraction: f32,
    },
}

impl Answer {
    pub(crate) fn new(status: Status) -> Answer {
        Answer {
            status,
            length: (status == Status::Unsolvable).then_some(-1),
            lower_bound: 0,
            moves: Vec::new(),
            nodes: 0,
            visits: None,
            seconds: 0.0,
            solutions: None,
            has_every_solution: None,
            swapped: None,
            left_to_do: None,
            statistics: None,
            trace: None,
            stopped_by: None,
            message: None,
            coded: None,
            repairs: None,
            activity: None,
        }
    }

    pub(crate) fn invalid(message: Message) -> Answer {
        Answer::new(Status::Invalid).saying(message)
    }

    fn saying(self, message: Message) -> Answer {
        Answer { message: Some(message.to_string()), coded: Some(message), ..self }
    }

    pub(super) fn halted(self, halt: Option<Halt>) -> Answer {
        match halt {
            Some(Halt { stop, message }) => Answer { stopped_by: Some(stop), ..self }.saying(message),
            None => self,
        }
    }
}

impl From<Fault> for Answer {
    fn from(fault: Fault) -> Answer {
        let status = match fault.status {
            FaultStatus::Invalid => Status::Invalid,
            FaultStatus::Unsolvable => Status::Unsolvable,
        };
        Answer { repairs: Some(fault.repairs), ..Answer::new(status) }.saying(fault.coded)
    }
}
