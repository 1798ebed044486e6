//! One position or move sequence of a text, with what its headings say of it.

use std::cell::OnceCell;
use std::ops::Range;

use super::goal::Goal;
use super::question::{self, Parsed, Refusal, ask};
use super::{Candidate, Context, say};
use crate::family::Fault;
use crate::message::Message;
use crate::text::heading::{Role, Weight, mentions, role};
use crate::text::outline::{Part, PartKind};
use crate::text::quoted_up_to;
use crate::text::words::{line_before, offset};

#[allow(clippy::large_enum_variant, reason = "nearly every entry is a position")]
pub enum Content<'a> {
    Position(Parsed),
    Moves(Vec<&'a str>),
    /// A goal's name.
    Name(Goal),
}

pub struct Entry<'a> {
    pub content: Content<'a>,
    /// The whole text, in which errors are placed.
    pub source: &'a str,
    pub context: Context<'a>,
    pub first: Part<'a>,
    pub last_line: usize,
    pub before: Before<'a>,
    /// The comments on its own lines, and any caption.
    pub notes: Vec<Part<'a>>,
    /// Whether a time or a count ends it.
    pub is_closed: bool,
    pub solution: Vec<&'a str>,
    role: OnceCell<Option<(Role, Weight)>>,
}

/// What comes between one entry and the next.
#[derive(Default)]
pub struct Before<'a> {
    /// Labels, titles, comments and numbers.
    pub headings: Vec<Part<'a>>,
    pub has_gap: bool,
    pub arrow: Option<Part<'a>>,
}

impl<'a> Entry<'a> {
    pub fn new(
        content: Content<'a>,
        source: &'a str,
        context: Context<'a>,
        parts: &[Part<'a>],
        before: Before<'a>,
    ) -> Entry<'a> {
        let (first, last_line) = (parts[0], parts[parts.len() - 1].line);
        let notes = parts.iter().copied().filter(|part| part.kind == PartKind::Comment).collect();
        let (solution, role) = (Vec::new(), OnceCell::new());
        Entry { content, source, context, first, last_line, before, notes, is_closed: false, solution, role }
    }

    /// The weightiest thing that its headings and notes say, and of equals the nearest.
    pub fn role(&self) -> Option<(Role, Weight)> {
        *self.role.get_or_init(|| weightiest(self.before.headings.iter().chain(&self.notes)))
    }

    pub fn has_role(&self, wanted: Role) -> bool {
        self.role().is_some_and(|(role, _)| role == wanted)
    }

    /// Whether a heading has one of these words.
    pub fn is_headed(&self, words: &str) -> bool {
        self.before.headings.iter().any(|heading| mentions(heading.text, words))
    }

    pub fn is_labelled(&self) -> bool {
        self.before.headings.iter().any(|heading| heading.kind == PartKind::Label)
    }

    /// Whether a heading numbers it, as one of a list. `3x3`, `b[3]` and `8-puzzle` do not.
    pub fn is_numbered(&self) -> bool {
        let is_number = |heading: &Part| {
            heading.text.contains(|c: char| c.is_ascii_digit())
                && !heading.text.contains(['x', '×', '[', '-'])
        };
        self.before.headings.iter().filter(|heading| heading.kind != PartKind::Call).any(is_number)
    }

    pub fn moves(&self) -> Option<&[&'a str]> {
        if let Content::Moves(lines) = &self.content { Some(lines) } else { None }
    }

    pub fn fault(&self) -> Option<&Fault> {
        if let Content::Position(Err(Refusal::Fault(fault))) = &self.content { Some(fault) } else { None }
    }

    pub fn position(&self) -> Parsed {
        let parsed = match &self.content {
            Content::Position(parsed) => parsed.clone(),
            Content::Moves(lines) => self.context.dialect().scrambled(lines, self.source, self.context),
            Content::Name(_) => unreachable!("a name is always a goal"),
        };
        let solution = Some(self.solution.join("\n")).filter(|solution| !solution.is_empty());
        question::each(parsed, |position| {
            Ok(Candidate { solution: solution.clone(), solution_span: self.solution_span(), ..position })
        })
    }

    /// With a label that starts its first line, and the comment on its last.
    fn solution_span(&self) -> Option<Range<usize>> {
        let (text, first, last) = (self.source, self.solution.first()?, self.solution.last()?);
        let (start, end) = (offset(text, first), offset(text, last) + last.len());
        let label = line_before(text, first);
        let is_label = label.trim_end().ends_with(':') && label.split_whitespace().count() <= 3;
        let is_apart = offset(text, label) > offset(text, self.first.text);
        let rest = text[end..].split(['\n', '"']).next()?;
        Some(start - if is_label && is_apart { label.len() } else { 0 }..end + rest.len())
    }

    pub fn goal(&self) -> Result<Goal, Fault> {
        if let Content::Name(name) = &self.content { Ok(name.clone()) } else { Goal::of(self.position()) }
    }

    pub fn with_goal(&self, goal: &Entry) -> Parsed {
        let (start, goal) = (self.position(), goal.goal()?);
        match (start.clone(), question::each(start, |start| start.with_goal(&goal))) {
            (Ok(own), Ok(aimed)) if own.has_own_goal && own.draft != aimed.draft => ask(
                say::two_goals(),
                vec![(say::first_goal(), own), (say::second_goal(), aimed)],
                say::give_one_goal(),
            ),
            (_, aimed) => aimed,
        }
    }

    /// Its heading, its time if it has one, and how it begins, in quotes.
    pub fn name(&self) -> Message {
        const LONGEST: usize = 44;
        let is_short = |heading: &&Part| {
            heading.text.trim().len() <= LONGEST / 2
                && !matches!(heading.kind, PartKind::Comment | PartKind::Call)
        };
        let nearest = self.before.headings.last().map_or(0, |heading| heading.line);
        let headings =
            self.before.headings.iter().filter(|heading| heading.line == nearest).filter(is_short).take(2);
        let position = match &self.content {
            Content::Position(Ok(position))
                if self.context.dialect().has_short_text() || position.is_link =>
            {
                &position.draft.to_string()
            }
            _ => self.first.text,
        };
        let words = headings
            .map(|heading| heading.text)
            .chain([position])
            .flat_map(|text| text.split([' ', '\t', '"']));
        quoted_up_to(
            &words.filter(|word| !word.is_empty()).take(LONGEST).collect::<Vec<_>>().join(" "),
            LONGEST,
        )
    }
}

pub(super) fn weightiest<'a>(headings: impl Iterator<Item = &'a Part<'a>>) -> Option<(Role, Weight)> {
    headings.filter_map(role_of).max_by_key(|&(_, weight)| weight)
}

pub(super) fn role_of(heading: &Part) -> Option<(Role, Weight)> {
    let (role, weight) = role(heading.text)?;
    match heading.kind {
        // `solve(…)` is given a start.
        PartKind::Call => (role != Role::Solution && weight == Weight::Sure).then_some((role, weight)),
        PartKind::Field => None,
        PartKind::Comment => Some((role, weight.min(Weight::Hint))),
        _ => Some((role, weight)),
    }
}
