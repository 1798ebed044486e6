//! Lists a text's positions and move sequences, each with what its headings say of it.

use std::mem::take;

use super::candidate::{self, Goal};
use super::question::{Parsed, Refusal};
use crate::cube::read::other_puzzle;
use crate::puzzle::{Fault, Kind, viewers};
use crate::text::arbiter::{Claim, Sense};
use crate::text::heading::{Role, Weight, mentions, role};
use crate::text::outline::{Part, PartKind, too_long};
use crate::text::words::{offset, words};
use crate::text::{Outcome, TextError, quoted};

/// The longest list that is offered as a question.
const MOST_ENTRIES: usize = 2000;

pub(super) enum Content<'a> {
    Position(Parsed),
    Moves(Vec<&'a str>),
    /// A goal's name.
    Name(Goal),
}

pub(super) struct Entry<'a> {
    pub content: Content<'a>,
    pub first: Part<'a>,
    last_line: usize,
    pub before: Before<'a>,
    /// The comments on its own lines.
    pub comments: Vec<Part<'a>>,
    /// Whether a time or a count ends it.
    pub is_closed: bool,
    pub solution: Vec<&'a str>,
}

/// What comes between one entry and the next.
#[derive(Default)]
pub(super) struct Before<'a> {
    /// Labels, titles, comments and numbers.
    pub headings: Vec<Part<'a>>,
    pub has_gap: bool,
    pub arrow: Option<Part<'a>>,
}

#[derive(Default)]
pub(super) struct Listing<'a> {
    pub entries: Vec<Entry<'a>>,
    /// The lines that were skipped.
    pub titles: Vec<&'a str>,
    pending: Before<'a>,
}

impl Entry<'_> {
    /// The weightiest thing that its headings say, and of equals the nearest.
    pub fn role(&self) -> Option<(Role, Weight)> {
        self.before
            .headings
            .iter()
            .chain(&self.comments)
            .filter_map(role_of)
            .max_by_key(|&(_, weight)| weight)
    }

    /// Whether a heading numbers it, as one of a list.
    pub fn is_numbered(&self) -> bool {
        let is_number = |heading: &Part| {
            heading.text.contains(|c: char| c.is_ascii_digit())
                && !heading.text.contains(['x', '×', '[', '-'])
        };
        self.before.headings.iter().filter(|heading| heading.kind != PartKind::Call).any(is_number)
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Content::Position(Err(Refusal::Fault(fault))) = &self.content { Some(fault) } else { None }
    }
}

fn role_of(heading: &Part) -> Option<(Role, Weight)> {
    let (role, weight) = role(heading.text)?;
    match heading.kind {
        // `solve(…)` is given a start.
        PartKind::Call => (role != Role::Solution && weight == Weight::Sure).then_some((role, weight)),
        PartKind::Comment => Some((role, weight.min(Weight::Hint))),
        _ => Some((role, weight)),
    }
}

/// `convert` makes a puzzle of a position. Positions in errors are counted in `text`.
pub(super) fn list<'a, T>(
    parts: &[Part<'a>],
    cover: Vec<Claim<'a, T>>,
    text: &str,
    kind: Kind,
    convert: fn(Outcome<T>, &str) -> Parsed,
) -> Result<Listing<'a>, Refusal> {
    let mut listing = Listing::default();
    let fault = |error| Fault::in_text(error, text);
    for Claim { parts: range, sense, .. } in cover {
        let (part, covered) = (parts[range.start], &parts[range]);
        let content = match (sense, part.kind) {
            (Sense::Position(outcome), _) => Content::Position(convert(outcome, text)),
            (Sense::Moves(lines), _) => Content::Moves(lines),
            (Sense::Unexamined, _) => {
                Content::Position(Err(fault(TextError::at(part.text, "The rest cannot be read.")).into()))
            }
            (_, PartKind::Link) if let Some(reading) = viewers::open(part.text) => {
                Content::Position(candidate::of_link(reading, kind))
            }
            (Sense::Title, _) | (_, PartKind::Title) if let Some(goal) = listing.goal_named(part) => {
                Content::Name(goal)
            }
            (sense, _) => {
                listing.pass(part, &sense);
                continue;
            }
        };
        listing.add(content, covered, kind).map_err(fault)?;
    }
    match listing.pending.awaited_goal().filter(|_| !listing.entries.is_empty()) {
        Some(error) => Err(fault(listing.no_goal(error, kind)).into()),
        None => Ok(listing),
    }
}

impl<'a> Before<'a> {
    /// The arrow or heading that promises a goal.
    fn awaited_goal(&self) -> Option<Part<'a>> {
        let promises = |heading: &&Part| {
            role_of(heading) == Some((Role::Goal, Weight::Sure))
                && mentions(heading.text, "goal target desired destination")
        };
        self.arrow.or(self.headings.iter().find(promises).copied())
    }
}

impl<'a> Listing<'a> {
    fn add(&mut self, content: Content<'a>, covered: &[Part<'a>], kind: Kind) -> Result<(), TextError> {
        let of_kind = |kind: PartKind| covered.iter().copied().filter(move |part| part.kind == kind);
        let (first, last_line) = (covered[0], covered[covered.len() - 1].line);
        let (before, comments) = (take(&mut self.pending), of_kind(PartKind::Comment).collect());
        let entry =
            Entry { content, first, last_line, before, comments, is_closed: false, solution: Vec::new() };
        let is_start = entry.role() == Some((Role::Start, Weight::Sure));
        if let Some(promise) =
            entry.before.awaited_goal().filter(|promise| is_start && promise.kind == PartKind::Label)
        {
            self.pending = entry.before;
            return Err(self.no_goal(promise, kind));
        }
        let mut headings = entry.before.headings.iter().filter(|heading| heading.kind != PartKind::Comment);
        if let (Kind::Cube, Content::Moves(_), Some(name)) =
            (kind, &entry.content, headings.find_map(|heading| other_puzzle(heading.text)))
        {
            return Err(TextError::at(
                name,
                format!("This scramble is for {}, not the 3×3×3 cube.", quoted(name)),
            ));
        }
        if !matches!(entry.content, Content::Name(_)) {
            self.titles.extend(of_kind(PartKind::Title).map(|title| title.text));
        }
        self.entries.push(entry);
        if self.entries.len() > MOST_ENTRIES { Err(too_long()) } else { Ok(()) }
    }

    /// Notes a part that is beside the positions.
    fn pass<T>(&mut self, part: Part<'a>, sense: &Sense<T>) {
        let headings = &mut self.pending.headings;
        let is_labelled = headings.last().is_some_and(|label| label.line == part.line);
        let on_line =
            self.entries.last_mut().filter(|entry| entry.last_line == part.line && headings.is_empty());
        match (sense, part.kind, on_line) {
            (Sense::Punctuation, ..) => {}
            (_, PartKind::Gap, _) => self.pending.has_gap = true,
            (_, PartKind::Comment, Some(entry)) => entry.comments.push(part),
            (Sense::Detail, _, Some(entry)) => entry.is_closed = true,
            // In `start => …` the arrow is a label's.
            (_, PartKind::Arrow, _) if is_labelled => {}
            (_, PartKind::Arrow, _) => self.pending.arrow = Some(part),
            (Sense::Detail, ..) => {
                // `Moves: 17` says nothing of what comes next.
                headings.pop_if(|label| {
                    is_labelled && label.kind == PartKind::Label && !mentions(label.text, "goal")
                });
                headings.push(part);
            }
            (Sense::Title, ..) | (_, PartKind::Title | PartKind::Link, _) => {
                self.titles.push(part.text);
                let is_answered = |label: &mut Part| {
                    role_of(label).is_none_or(|(role, _)| role == Role::Solution)
                        || mentions(part.text, "true false")
                };
                if let Some(label) = headings
                    .pop_if(|label| is_labelled && label.kind == PartKind::Label && is_answered(label))
                {
                    // A value says what its puzzle is, but not what it is for.
                    headings.push(label.with(PartKind::Call, part.text));
                } else {
                    headings.push(part.with(
                        if part.kind == PartKind::Link { PartKind::Comment } else { PartKind::Title },
                        part.text,
                    ));
                }
            }
            _ => headings.push(part),
        }
    }

    /// The goal that a line of words names, after an arrow, a label or its own `Goal`.
    fn goal_named(&mut self, title: Part<'a>) -> Option<Goal> {
        let is_goal = |heading: &Part| role_of(heading).is_some_and(|(role, _)| role == Role::Goal);
        if self.pending.arrow.is_some() || self.pending.headings.last().is_some_and(is_goal) {
            return Goal::named(title.text);
        }
        let mut endings =
            words(title.text).skip(1).take(5).map(|word| &title.text[offset(title.text, word)..]);
        let goal =
            endings.find_map(Goal::named).filter(|goal| is_goal(&title) && !matches!(goal, Goal::Solved))?;
        self.pending.headings.push(title);
        Some(goal)
    }

    fn no_goal(&self, promise: Part, kind: Kind) -> TextError {
        let goals = if kind == Kind::Cube {
            "a cube or a pattern's name"
        } else {
            "a board, blank-last, blank-first or snail"
        };
        let is_after =
            |title: &&Part| title.kind == PartKind::Title && title.text.as_ptr() > promise.text.as_ptr();
        match self.pending.headings.iter().find(is_after) {
            Some(title) => TextError::at(
                title.text.trim_start(),
                format!("{} is not a goal. Give {goals}.", quoted(title.text)),
            ),
            None => TextError::at(
                promise.text,
                format!("No goal follows {}. Give {goals}.", quoted(promise.text)),
            ),
        }
    }
}
