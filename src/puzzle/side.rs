//! From what a puzzle's reader found to a [`Reading`], and the joining of a start to its goal.

use super::{Choice, Draft, Fault, Kind, NamedGoal, Notation, Reading, Repair, Side};
use crate::cube::read::{Entered, colour_word};
use crate::cube::{self, Stickers};
use crate::text::{Found, Outcome, Unread, listed};
use crate::tiles::read::Grid;
use crate::tiles::{self, Board, Shape};

const GOAL_TURNED: &str = "The goal was turned so that its centres match the start's.";

/// A reading that is not checked yet.
pub(super) struct Parsed {
    reading: Reading,
    /// A cube's start, with the symbols that the text used.
    entered: Option<Entered>,
    pub has_own_goal: bool,
}

impl Parsed {
    pub fn of_link(reading: Reading, kind: Kind) -> Parsed {
        let reading = match &reading.draft {
            Some(draft) if draft.kind() != kind => {
                Reading::failed(kind, Fault::invalid("The link is to the other kind of puzzle."))
            }
            _ => reading,
        };
        let has_own_goal = reading.draft.as_ref().is_some_and(|draft| !draft.has_usual_goal());
        Parsed { reading, entered: None, has_own_goal }
    }

    /// Reads `part`. Positions are counted in `whole`, of which it is a slice.
    pub fn of_text(part: &str, whole: &str, kind: Kind, size: Option<Shape>) -> Parsed {
        match kind {
            Kind::Tiles => Parsed::of_outcome(tiles::read::read(part, size), tiles_draft, kind, whole),
            Kind::Cube => Parsed::of_cube(cube::read::read(part), whole),
        }
    }

    /// A start with its goal on its right, if `text` is two grids side by side.
    pub fn of_side_by_side(text: &str, kind: Kind, size: Option<Shape>) -> Option<Parsed> {
        Some(match kind {
            Kind::Tiles => {
                let found = tiles::read::read(text, size).err()?.left_to_right()?;
                Parsed::of_outcome(Ok(found), tiles_draft, kind, text)
            }
            Kind::Cube => {
                let mut found = cube::read::read(text).err()?.left_to_right()?;
                if found.goal.as_ref().is_some_and(|goal| goal.held_like(&found.start) != goal.stickers) {
                    found.remarks.push(GOAL_TURNED.to_owned());
                }
                Parsed::of_cube(Ok(found), text)
            }
        })
    }

    fn of_cube(outcome: Outcome<Entered>, whole: &str) -> Parsed {
        let entered = outcome.as_ref().ok().map(|found| found.start.clone());
        let mut parsed = Parsed::of_outcome(outcome, cube_draft, Kind::Cube, whole);
        if let Some(entered) = &entered {
            let words = entered.symbols.and_then(|symbols| {
                symbols
                    .iter()
                    .map(|&letter| colour_word(letter).map(String::from))
                    .collect::<Option<Vec<_>>>()
            });
            parsed.reading.colours = words.and_then(|words| words.try_into().ok());
            parsed.reading.notation = if entered.is_colour_net { Notation::Colours } else { Notation::Faces };
            parsed.reading.fault =
                entered.slip.clone().map(|slip| slip_fault(Fault::in_text(slip, whole), entered.stickers));
        }
        Parsed { entered, ..parsed }
    }

    fn of_outcome<T>(outcome: Outcome<T>, draft: fn(&Found<T>) -> Draft, kind: Kind, whole: &str) -> Parsed {
        let has_own_goal = outcome.as_ref().is_ok_and(|found| found.goal.is_some());
        let reading = match outcome {
            Ok(found) => {
                Reading { remarks: found.remarks.clone(), ..Reading::of(draft(&found), found.read_as) }
            }
            Err(Unread::Error(error)) => Reading::failed(kind, Fault::in_text(error, whole)),
            Err(Unread::Ambiguous { cause, choices, advice }) => {
                let labels: Vec<&String> = choices.iter().map(|(label, _)| label).collect();
                let fault =
                    Fault::invalid(format!("{cause} It could mean {}. {advice}", listed(&labels, "or")));
                let choices =
                    choices.into_iter().map(|(label, found)| Choice { label, draft: draft(&found) });
                Reading::failed(kind, Fault { choices: choices.collect(), ..fault })
            }
        };
        Parsed { reading, entered: None, has_own_goal }
    }

    pub fn shape(&self) -> Option<Shape> {
        shape_of(self.reading.draft.as_ref()?)
    }

    pub fn has_odd_goal(&self) -> bool {
        self.reading.draft.as_ref().is_some_and(|draft| !draft.has_usual_goal())
    }

    pub fn has_one_blank(&self) -> bool {
        let has_one = |tiles: &[u8]| tiles.iter().filter(|&&tile| tile == 0).count() == 1;
        matches!(&self.reading.draft, Some(Draft::Tiles { start, goal, .. }) if has_one(start) && has_one(goal))
    }

    pub fn is_ambiguous(&self) -> bool {
        self.reading.fault.as_ref().is_some_and(|fault| !fault.choices.is_empty())
    }

    /// Refuses a board that is not of the size asked for.
    pub fn of_size(self, size: Option<Shape>) -> Parsed {
        match self.shape().zip(size).filter(|(shape, size)| shape != size) {
            Some((shape, size)) => {
                self.failing(Fault::invalid(format!("The size given is {size}, but the board is {shape}.")))
            }
            None => self,
        }
    }

    pub fn with_named_goal(mut self, named: NamedGoal, is_option: bool) -> Parsed {
        if self.reading.notation.kind() == Kind::Cube {
            return self.failing(Fault::invalid("That goal is for boards. A cube's goal is another cube."));
        }
        self.set_goal(is_option, |draft| {
            if let (Some(shape), Draft::Tiles { goal, .. }) = (shape_of(draft), draft) {
                *goal = named.board(shape).tiles().to_vec();
            }
        });
        self
    }

    /// Takes the start of `other` as the goal.
    pub fn with_goal(mut self, other: Parsed, is_option: bool) -> Parsed {
        if self.reading.draft.is_none() && !self.is_ambiguous() {
            return self;
        }
        if let Some((start, goal)) = self.shape().zip(other.shape()).filter(|(start, goal)| start != goal) {
            return self.failing(Fault::invalid(format!("The start is {start}, but the goal is {goal}.")));
        }
        let (Some(target), None) = (&other.reading.draft, &other.reading.fault) else {
            let fault = other.reading.puzzle().expect_err("it has no draft, or a fault");
            return self.failing(
                Fault { repairs: Vec::new(), choices: Vec::new(), marks: Vec::new(), ..fault }.on(Side::Goal),
            );
        };
        if other.has_own_goal && other.reading.read_as != "link" {
            return self.failing(Fault::invalid("The goal should be one board, with no goal of its own."));
        }
        let turned =
            other.entered.as_ref().zip(self.entered.as_ref()).map(|(goal, start)| goal.held_like(start));
        self.set_goal(is_option, |draft| match (draft, target) {
            (Draft::Cube { goal, .. }, Draft::Cube { start, .. }) => *goal = turned.unwrap_or(*start),
            (Draft::Tiles { goal, .. }, Draft::Tiles { start, .. }) => goal.clone_from(start),
            _ => {}
        });
        if other.reading.read_as != self.reading.read_as && !self.is_ambiguous() {
            self.reading.read_as += &format!("; goal: {}", other.reading.read_as);
        }
        self.reading
            .remarks
            .extend(other.reading.remarks.iter().map(|remark| format!("In the goal: {remark}")));
        if other.entered.zip(turned).is_some_and(|(entered, turned)| turned != entered.stickers) {
            self.reading.remarks.push(GOAL_TURNED.to_owned());
        }
        self
    }

    /// Changes the draft, and every draft that its fault offers.
    fn set_goal(&mut self, is_option: bool, set: impl Fn(&mut Draft)) {
        let Reading { draft, fault, remarks, .. } = &mut self.reading;
        draft.iter_mut().for_each(&set);
        if let Some(Fault { choices, repairs, .. }) = fault {
            choices.iter_mut().for_each(|choice| set(&mut choice.draft));
            repairs.iter_mut().for_each(|repair| set(&mut repair.draft));
        }
        if self.has_own_goal {
            let by = if is_option { "the one given with it" } else { "the last one" };
            remarks.push(format!("The text's own goal was replaced by {by}."));
        }
    }

    pub fn failing(self, fault: Fault) -> Parsed {
        Parsed { reading: Reading { draft: None, fault: Some(fault), ..self.reading }, ..self }
    }

    /// Sentences call colours by `colours`, or else as the text did.
    pub fn checked(self, colours: Option<&[String; 6]>) -> Reading {
        let name = |symbol: char| {
            if symbol.is_alphabetic() { symbol.to_string() } else { format!("“{symbol}”") }
        };
        let own = self.reading.colours.clone().or_else(|| Some(self.entered?.symbols?.map(name)));
        self.reading.checked(colours.or(own.as_ref()))
    }
}

fn shape_of(draft: &Draft) -> Option<Shape> {
    match *draft {
        Draft::Tiles { rows, cols, .. } => Shape::new(rows, cols).ok(),
        Draft::Cube { .. } => None,
    }
}

fn cube_draft(Found { start, goal, .. }: &Found<Entered>) -> Draft {
    let goal = goal.as_ref().map_or(Stickers::SOLVED, |goal| goal.held_like(start));
    Draft::Cube { start: start.stickers, goal }
}

fn tiles_draft(Found { start, goal, .. }: &Found<Grid>) -> Draft {
    let usual = Board::blank_last(start.shape);
    Draft::of_tiles(start.shape, &start.tiles, goal.as_ref().map_or(usual.tiles(), |goal| &goal.tiles))
}

/// Marks the stickers whose symbols are no colour, and offers the colours that they must have.
fn slip_fault(fault: Fault, stickers: Stickers) -> Fault {
    let marks: Vec<usize> = (0..54).filter(|&sticker| stickers.0[sticker].is_none()).collect();
    let repair = stickers.filled().filter(|filled| filled.cube().is_some()).map(|start| Repair {
        state: start.to_string(),
        message: "Use the only colour that fits there.".to_owned(),
        draft: Draft::Cube { start, goal: Stickers::SOLVED },
        marks: marks.clone(),
    });
    Fault { marks, repairs: repair.into_iter().collect(), ..fault }
}
