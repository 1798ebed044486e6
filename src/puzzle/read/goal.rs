//! A goal, by its name or as a position, and the joining of a start to it.

use super::candidate::Candidate;
use super::question::{Parsed, Refusal};
use crate::cube::Stickers;
use crate::puzzle::{Draft, Fault, NamedGoal, Pattern, Side, gallery};
use crate::tiles::{Board, Shape};

pub(super) const TURNED: &str = "The goal was turned so that its centres match the start's.";

#[derive(Clone)]
pub(super) enum Goal {
    Board(NamedGoal),
    Pattern(Pattern),
    /// The goal of either puzzle when none is given.
    Solved,
    /// The start of this.
    Position(Box<Candidate>),
}

impl Goal {
    pub fn named(text: &str) -> Option<Goal> {
        let name =
            text.trim_matches(|c: char| !c.is_alphanumeric()).to_ascii_lowercase().replace([' ', '_'], "-");
        let others =
            || gallery::named(&name).map(Goal::Pattern).or((name == "solved").then_some(Goal::Solved));
        name.parse().ok().map(Goal::Board).or_else(others)
    }

    pub fn of(parsed: Parsed) -> Result<Goal, Fault> {
        let fault = match parsed {
            Ok(position) => return Ok(Goal::Position(Box::new(position))),
            Err(Refusal::Fault(fault)) => *fault,
            Err(Refusal::Question(question)) => Fault::invalid(question.sentence()),
        };
        Err(fault.on(Side::Goal))
    }

    pub fn shape(&self) -> Option<Shape> {
        if let Goal::Position(position) = self { position.shape() } else { None }
    }
}

impl Candidate {
    pub fn with_goal(mut self, goal: &Goal) -> Result<Candidate, Fault> {
        let shape = self.shape();
        match (&mut self.draft, goal, shape) {
            (Draft::Tiles { goal, .. }, Goal::Board(named), Some(shape)) => {
                *goal = named.board(shape).tiles().to_vec()
            }
            (Draft::Tiles { goal, .. }, Goal::Solved, Some(shape)) => {
                *goal = Board::blank_last(shape).tiles().to_vec()
            }
            (Draft::Cube { goal, .. }, Goal::Solved, _) => *goal = Stickers::SOLVED,
            (Draft::Cube { goal, .. }, Goal::Pattern(pattern), _) => *goal = pattern.stickers,
            (_, Goal::Position(other), _) => self.aim_at(other)?,
            (Draft::Cube { .. }, ..) => {
                return Err(Fault::invalid("That goal is for boards. A cube's goal is another cube."));
            }
            (Draft::Tiles { .. }, ..) => {
                return Err(Fault::invalid(
                    "That goal is for cubes. Give a board, blank-last, blank-first or snail.",
                ));
            }
        }
        Ok(Candidate { has_own_goal: true, ..self })
    }

    fn aim_at(&mut self, other: &Candidate) -> Result<(), Fault> {
        if let Some((start, goal)) = self.shape().zip(other.shape()).filter(|(start, goal)| start != goal) {
            return Err(Fault::invalid(format!("The start is {start}, but the goal is {goal}.")));
        }
        if let Some(slip) = &other.slip {
            return Err(slip.clone().on(Side::Goal));
        }
        if other.has_own_goal && !other.is_link {
            return Err(Fault::invalid("The goal should be one position, with no goal of its own."));
        }
        let turned =
            other.entered.as_ref().zip(self.entered.as_ref()).map(|(goal, start)| goal.held_like(start));
        self.remarks.extend(other.remarks.iter().map(|remark| format!("In the goal: {remark}")));
        match (&mut self.draft, &other.draft) {
            (Draft::Cube { goal, .. }, Draft::Cube { start, .. }) => {
                *goal = turned.unwrap_or(*start);
                self.remarks.extend((goal != start).then(|| TURNED.to_owned()));
            }
            (Draft::Tiles { goal, .. }, Draft::Tiles { start, .. }) => goal.clone_from(start),
            _ => unreachable!("both were read as one kind"),
        }
        self.solution = self.solution.take().or_else(|| other.solution.clone());
        Ok(())
    }
}
