//! A written solve, read and played: its moves, what each costs, and the positions between them.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::distances::Subject;
use super::lines::{Line, lines};
use super::own_puzzle::solve_in;
use crate::family::{Fault, Motion, Notation, Rules, Script};
use crate::message::{Message, messages};
use crate::puzzles::Draft;
use crate::text::heading::mentions;
use crate::text::{Source, tidied};

const MOST_MOVES: usize = 1000;
/// Room for a time and a comment on every move.
const MOST_BYTES: usize = 100 * MOST_MOVES;
/// Only fewest-moves solvers write these.
const SIGNS_OF_INVERSE: &str = "niss inverse inv dr htr rzp skeleton";

messages! { "review":
    too_many(count: usize, most: usize) = "That is {count} moves. At most {most} can be graded.";
    too_long() = "That text is too long for one solve.";
    no_moves() = "There are no moves here to review.";
    as_inverse() = "Moves in parentheses were read as made on the inverse (NISS).";
    as_groups() = "Parentheses were read as only grouping moves.";
    no_free_turns() = "U turns count like any other here: none is free.";
    joined_turns() = "Two like quarter turns that a smart cube timed apart count as a half turn.";
}

/// What parentheses mean in a cube's solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Parentheses {
    /// They only group moves.
    Groups,
    /// Their moves are made on the inverse (NISS). The solution is the other moves, and then these undone.
    Inverse,
}

/// How a solve is to be read and counted.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
pub struct AttemptOptions {
    pub rules: Rules,
    /// The one to try first.
    pub notation: Option<Notation>,
    /// Without it, whichever reaches the goal.
    pub parentheses: Option<Parentheses>,
}

/// What is known of a motion before any search.
pub(super) struct Terms {
    /// Where it is written. Two written moves may count as one.
    pub spans: Vec<Range<usize>>,
    pub cost: u32,
    pub is_allowed: bool,
}

pub struct Attempt {
    pub(super) motions: Vec<Motion>,
    /// One for each motion.
    pub(super) terms: Vec<Terms>,
    /// The start, and the position after each motion. Moves on the inverse go before the scramble.
    pub(super) positions: Vec<Subject>,
    pub(super) notation: Notation,
    /// `None` if the text has none that could mean either.
    pub(super) parentheses: Option<Parentheses>,
    /// Whether reaching the goal fails to show that this is what they mean.
    pub(super) is_in_doubt: bool,
    pub(super) remarks: Vec<Message>,
    /// The solve alone, without any scramble or link that it came in.
    pub text: String,
    pub lines: Vec<Line>,
}

/// One way to take a text.
struct Version {
    script: Script,
    notation: Notation,
    parentheses: Option<Parentheses>,
    is_in_doubt: bool,
    solves: bool,
}

impl Attempt {
    /// Fails if the text cannot be read or played, or holds another puzzle than `start`.
    pub fn read(start: &Draft, text: &str, options: &AttemptOptions) -> Result<Attempt, Fault> {
        start.check()?;
        if text.len() > MOST_BYTES {
            return Err(Fault::invalid(too_long()));
        }
        let first = Subject::new(start.clone(), &options.rules);
        let solves = |text: &str| Version::best(&first, &Source::of(text), options).is_ok_and(|it| it.solves);
        let text = solve_in(start, tidied(text)?, solves)?;
        let source = Source::of(&text);
        let Version { script, notation, parentheses, is_in_doubt, .. } =
            Version::best(&first, &source, options)?;
        match script.motions.len() {
            0 => return Err(Fault::invalid(no_moves())),
            count if count > MOST_MOVES => return Err(Fault::invalid(too_many(count, MOST_MOVES))),
            _ => {}
        }

        let mut remarks = script.remarks;
        remarks.extend(
            parentheses.map(|it| if it == Parentheses::Inverse { as_inverse() } else { as_groups() }),
        );
        remarks.extend(options.rules.auf.then(no_free_turns));
        let mut attempt = Attempt {
            motions: Vec::new(),
            terms: Vec::new(),
            positions: vec![first],
            notation,
            parentheses,
            is_in_doubt,
            remarks,
            text,
            lines: Vec::new(),
        };
        script.motions.into_iter().try_for_each(|motion| attempt.push(motion))?;
        attempt.lines = lines(&attempt.text, &source, &attempt.terms);
        Ok(attempt)
    }

    fn push(&mut self, mut motion: Motion) -> Result<(), Fault> {
        let mut spans = vec![motion.span.clone()];
        if let Some(joined) = self.joined(&motion) {
            motion = joined;
            self.motions.pop();
            self.positions.pop();
            spans.splice(..0, self.terms.pop().expect("there is a move to join").spans);
        }
        let before = self.positions.last().expect("there is a start");
        let Subject { position, rules, .. } = before;
        let after = match motion.is_inverse {
            true => inverted(&inverted(position).after(&motion.made)?),
            false => position.after(&motion.made)?,
        };
        let is_allowed = position.admitted(&motion.made, rules).is_some();
        self.terms.push(Terms { spans, cost: before.length(&motion.made), is_allowed });
        self.positions.push(Subject::new(after, rules));
        self.motions.push(motion);
        Ok(())
    }

    /// The last motion and `next` as one, if the metric counts them so, or a sensor only timed them apart.
    fn joined(&mut self, next: &Motion) -> Option<Motion> {
        let last = self.motions.last().filter(|last| last.is_inverse == next.is_inverse)?;
        let before = &self.positions[self.motions.len() - 1];
        let mut made = [&last.made[..], &next.made].concat();
        if last.made.is_empty() || next.made.is_empty() {
            return None;
        }
        if before.length(&made) > before.length(&last.made) {
            let [turn] = *next.made else { return None };
            made = before.position.with_move(last.made.clone(), turn);
            if !(last.is_timed && made.len() == 1) {
                return None;
            }
            if !self.remarks.contains(&joined_turns()) {
                self.remarks.push(joined_turns());
            }
        }
        let in_hand = [&last.in_hand[..], &next.in_hand].concat();
        Some(Motion { span: last.span.clone(), made, in_hand, ..*next })
    }
}

pub(super) fn inverted(position: &Draft) -> Draft {
    position.inverted().expect("only a puzzle with an inverse has moves on it")
}

impl Version {
    /// In whichever notation reaches the goal, or else in the one chosen, or else in the usual one.
    fn best(start: &Subject, source: &Source, options: &AttemptOptions) -> Result<Version, Fault> {
        let profile = start.position.kind().profile();
        let read = |notation| Version::read(start, source, notation, options.parentheses);
        let chosen = read(options.notation.unwrap_or(profile.usual_notation()));
        if chosen.as_ref().is_ok_and(|version| version.solves) {
            return chosen;
        }
        let solving = profile.notations.iter().flat_map(|&notation| read(notation)).find(|it| it.solves);
        solving.map_or_else(|| chosen.or_else(|fault| read(profile.usual_notation()).or(Err(fault))), Ok)
    }

    fn read(
        start: &Subject,
        source: &Source,
        notation: Notation,
        chosen: Option<Parentheses>,
    ) -> Result<Version, Fault> {
        let read = |meaning: Parentheses| {
            let Subject { position, rules, .. } = start;
            let script = position.script(source, notation, rules, meaning == Parentheses::Inverse)?;
            let solves = position.is_solved_by(&position.around(&script.motions, &[]));
            let parentheses = script.has_parentheses.then_some(meaning);
            Ok::<_, Fault>(Version { script, notation, parentheses, is_in_doubt: false, solves })
        };
        let groups = read(Parentheses::Groups)?;
        if groups.parentheses.is_none() {
            return Ok(groups);
        }
        let inverse = read(Parentheses::Inverse)?;
        let is_named = || source.comments.iter().any(|(_, comment)| mentions(comment, SIGNS_OF_INVERSE));
        let is_inverse = match chosen {
            Some(meaning) => meaning == Parentheses::Inverse,
            None if groups.solves != inverse.solves => inverse.solves,
            None => is_named(),
        };
        let (taken, other) = if is_inverse { (inverse, groups) } else { (groups, inverse) };
        Ok(Version { is_in_doubt: other.solves || !taken.solves, ..taken })
    }
}
