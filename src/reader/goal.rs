//! A goal, by its name or as a position, and the joining of a start to it.

use super::question::{Parsed, Question, Refusal};
use super::{Candidate, say};
use crate::family::{Fault, Side, Size, in_goal};
use crate::puzzles::Kind;

#[derive(Clone)]
pub enum Goal {
    /// A name, and the puzzle that has it. That may not be the one being read.
    Named(String, Kind),
    /// The goal of any puzzle when none is given.
    Solved,
    /// The start of this.
    Position(Box<Candidate>),
    /// One of these, if its start shows which.
    Unclear(Question),
}

impl Goal {
    pub fn named(text: &str) -> Option<Goal> {
        // A few letters among so many dashes are a painting, even if they spell `dr`.
        if text.matches('-').count() >= 50 {
            return None;
        }
        let name =
            text.trim_matches(|c: char| !c.is_alphanumeric()).to_ascii_lowercase().replace([' ', '_'], "-");
        if name == "solved" {
            return Some(Goal::Solved);
        }
        Kind::find(|kind| kind.dialect().has_goal_named(&name)).map(|owner| Goal::Named(name, owner))
    }

    pub fn of(parsed: Parsed) -> Result<Goal, Fault> {
        match parsed {
            Ok(position) => Ok(Goal::Position(Box::new(position))),
            Err(Refusal::Fault(fault)) => Err(fault.on(Side::Goal)),
            Err(Refusal::Question(question)) => Ok(Goal::Unclear(question)),
        }
    }

    pub fn size(&self) -> Option<Size> {
        if let Goal::Position(position) = self { position.draft.size() } else { None }
    }
}

impl Candidate {
    pub(super) fn with_goal(mut self, goal: &Goal) -> Result<Candidate, Fault> {
        match goal {
            Goal::Named(name, owner) => {
                self.draft = self.draft.kind().dialect().aim_by_name(&self, name).ok_or_else(|| {
                    let advice = (self.draft.kind().profile().terms.goal_advice)();
                    Fault::invalid(match *owner == self.draft.kind().full_size() {
                        true => advice,
                        false => say::foreign_goal((owner.profile().terms.plural)()).then(advice),
                    })
                })?
            }
            Goal::Solved => self.draft = self.draft.with_usual_goal(),
            Goal::Position(other) => self.aim_at(other)?,
            Goal::Unclear(question) => {
                let goals: Vec<&Candidate> = question.choices.iter().map(|(_, goal)| goal).collect();
                let meant = self.draft.kind().dialect().likeliest_goal(&self, &goals);
                self.aim_at(meant.ok_or_else(|| Fault::invalid(question.sentence()).on(Side::Goal))?)?;
            }
        }
        Ok(Candidate { has_own_goal: true, ..self })
    }

    fn aim_at(&mut self, other: &Candidate) -> Result<(), Fault> {
        let sizes = self.draft.size().zip(other.draft.size());
        if let Some((start, goal)) = sizes.filter(|(start, goal)| start != goal) {
            return Err(Fault::invalid(say::sizes_differ(start, goal)));
        }
        if let Some(slip) = &other.slip {
            return Err(slip.clone().on(Side::Goal));
        }
        if other.has_own_goal && !other.is_link {
            return Err(Fault::invalid(say::goal_has_goal()));
        }
        self.remarks.extend(other.remarks.iter().cloned().map(in_goal));
        self.draft.kind().dialect().aim(self, other)?;
        self.solution = self.solution.take().or_else(|| other.solution.clone());
        Ok(())
    }
}
