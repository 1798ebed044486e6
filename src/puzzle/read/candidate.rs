//! A puzzle that a text may mean, not yet checked.

use super::goal;
use super::question::{Parsed, ask};
use crate::cube::Stickers;
use crate::cube::formats::read::{Entered, colour_word};
use crate::puzzle::{Draft, Fault, Kind, Move, Notation, Reading, Repair, read_moves};
use crate::text::{Found, Outcome, Unread};
use crate::tiles::formats::read::Grid;
use crate::tiles::{Board, Shape};

#[derive(Clone)]
pub(super) struct Candidate {
    pub draft: Draft,
    pub read_as: String,
    pub remarks: Vec<String>,
    /// The moves that a link carried.
    pub moves: Vec<Move>,
    /// Moves that were written beside it.
    pub solution: Option<String>,
    /// A cube's start, with the symbols that the text used.
    pub entered: Option<Box<Entered>>,
    /// A symbol that is no colour.
    pub slip: Option<Box<Fault>>,
    pub has_own_goal: bool,
    pub is_link: bool,
    /// Whether its form is a list's, so that a board under it is not its goal.
    pub is_listed: bool,
}

/// Positions in errors are counted in `text`.
pub(super) fn of_cube(outcome: Outcome<Entered>, text: &str) -> Parsed {
    of_outcome(outcome, text, |Found { start, goal, read_as, mut remarks }| {
        let turned = goal.as_ref().map(|goal| goal.held_like(&start));
        remarks.extend((turned != goal.map(|goal| goal.stickers)).then(|| goal::TURNED.to_owned()));
        let draft = Draft::Cube { start: start.stickers, goal: turned.unwrap_or(Stickers::SOLVED) };
        let slip = start.slip.clone().map(|slip| Box::new(Fault::in_text(slip, text)));
        let has_own_goal = turned.is_some();
        Candidate {
            remarks,
            slip,
            entered: Some(Box::new(start)),
            has_own_goal,
            ..Candidate::new(draft, read_as)
        }
    })
}

pub(super) fn of_tiles(outcome: Outcome<Grid>, text: &str) -> Parsed {
    of_outcome(outcome, text, |Found { start, goal, read_as, remarks }| {
        let usual = Board::blank_last(start.shape);
        let draft = Draft::of_tiles(
            start.shape,
            &start.tiles,
            goal.as_ref().map_or(usual.tiles(), |goal| &goal.tiles),
        );
        Candidate {
            remarks,
            has_own_goal: goal.is_some(),
            is_listed: start.is_numbered,
            ..Candidate::new(draft, read_as)
        }
    })
}

fn of_outcome<T>(outcome: Outcome<T>, text: &str, candidate: impl Fn(Found<T>) -> Candidate) -> Parsed {
    match outcome {
        Ok(found) => Ok(candidate(found)),
        Err(Unread::Error(error)) => Err(Fault::in_text(error, text).into()),
        Err(Unread::Ambiguous { cause, choices, advice }) => {
            ask(cause, choices.into_iter().map(|(label, found)| (label, candidate(found))).collect(), advice)
        }
    }
}

pub(super) fn of_link(Reading { draft, read_as, remarks, moves, fault, .. }: Reading, kind: Kind) -> Parsed {
    match (draft, fault) {
        (_, Some(fault)) => Err(fault.into()),
        (Some(draft), _) if draft.kind() == kind => {
            let has_own_goal = !draft.has_usual_goal();
            Ok(Candidate { remarks, moves, has_own_goal, is_link: true, ..Candidate::new(draft, read_as) })
        }
        _ => Err(Fault::invalid("The link is to the other kind of puzzle.").into()),
    }
}

impl Candidate {
    pub fn new(draft: Draft, read_as: String) -> Candidate {
        let (remarks, moves) = (Vec::new(), Vec::new());
        Candidate {
            draft,
            read_as,
            remarks,
            moves,
            solution: None,
            entered: None,
            slip: None,
            has_own_goal: false,
            is_link: false,
            is_listed: false,
        }
    }

    pub fn shape(&self) -> Option<Shape> {
        match self.draft {
            Draft::Tiles { rows, cols, .. } => Shape::new(rows, cols).ok(),
            Draft::Cube { .. } => None,
        }
    }

    pub fn has_one_blank(&self) -> bool {
        let has_one = |tiles: &[u8]| tiles.iter().filter(|&&tile| tile == 0).count() == 1;
        matches!(&self.draft, Draft::Tiles { start, goal, .. } if has_one(start) && has_one(goal))
    }

    /// Refuses a board that is not of the size asked for.
    pub fn of_size(self, size: Option<Shape>) -> Result<Candidate, Fault> {
        match self.shape().zip(size).filter(|(shape, size)| shape != size) {
            Some((shape, size)) => {
                Err(Fault::invalid(format!("The size given is {size}, but the board is {shape}.")))
            }
            None => Ok(self),
        }
    }

    pub fn reading(&self) -> Reading {
        let mut reading = Reading {
            remarks: self.remarks.clone(),
            moves: self.moves.clone(),
            ..Reading::of(self.draft.clone(), &self.read_as)
        };
        if let Some(entered) = &self.entered {
            let words = |symbols: [char; 6]| {
                symbols
                    .iter()
                    .map(|&letter| colour_word(letter).map(String::from))
                    .collect::<Option<Vec<_>>>()
            };
            reading.colours = entered.symbols.and_then(words).and_then(|words| words.try_into().ok());
            reading.notation = if entered.is_colour_net { Notation::Colours } else { Notation::Faces };
        }
        reading.fault = self.slip.as_ref().map(|slip| slip_fault(slip, &self.draft));
        if let Some(solution) = &self.solution {
            let (moves, remark) = match kept(&self.draft, solution, reading.notation) {
                Ok(moves) => (
                    moves,
                    "The moves beside the puzzle were taken as a solution, not as part of it.".to_owned(),
                ),
                Err(_) => (
                    Vec::new(),
                    "The moves beside the puzzle cannot be played on it, and were left out.".to_owned(),
                ),
            };
            reading.moves = moves;
            reading.remarks.push(remark);
        }
        reading.naming_goal()
    }

    /// Sentences call colours by `colours`, or else as the text did.
    pub fn checked(&self, colours: Option<&[String; 6]>) -> Reading {
        let name = |symbol: char| {
            if symbol.is_alphabetic() { symbol.to_string() } else { format!("“{symbol}”") }
        };
        let reading = self.reading();
        let own = reading.colours.clone().or_else(|| Some(self.entered.as_ref()?.symbols?.map(name)));
        reading.checked(colours.or(own.as_ref()))
    }
}

/// The moves of a solution, in whichever notation reaches the goal, or else in `usual`.
fn kept(draft: &Draft, solution: &str, usual: Notation) -> Result<Vec<Move>, Fault> {
    let notations = [usual, Notation::Faces, Notation::Colours, Notation::TileMoves, Notation::BlankMoves];
    let solves = |moves: &Vec<Move>| draft.after(moves).is_ok_and(|after| after == after.at_goal());
    let solving =
        notations.into_iter().flat_map(|notation| read_moves(draft, solution, notation)).find(solves);
    solving.map_or_else(|| read_moves(draft, solution, usual), Ok)
}

/// Marks the stickers whose symbols are no colour, and offers the colours that they must have.
fn slip_fault(fault: &Fault, draft: &Draft) -> Fault {
    let &Draft::Cube { start: stickers, goal } = draft else { return fault.clone() };
    let marks: Vec<usize> = (0..54).filter(|&sticker| stickers.0[sticker].is_none()).collect();
    let repair = stickers.filled().filter(|filled| filled.cube().is_some()).map(|start| Repair {
        state: start.to_string(),
        message: "Use the only colour that fits there.".to_owned(),
        draft: Draft::Cube { start, goal },
        marks: marks.clone(),
    });
    Fault { marks, repairs: repair.into_iter().collect(), ..fault.clone() }
}
