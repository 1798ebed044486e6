//! Walks a cover, and lists its entries and the lines that were skipped.

use std::mem::take;

use super::entry::{Before, Content, Entry, role_of};
use super::goal::Goal;
use super::question::Parsed;
use super::{Context, headings, link, say};
use crate::family::Fault;
use crate::text::arbiter::{Claim, Sense};
use crate::text::heading::{Role, Weight, mentions};
use crate::text::outline::{Part, PartKind, is_beside_link, too_long};
use crate::text::words::{offset, words};
use crate::text::{Outcome, TextError};

#[derive(Default)]
pub(super) struct Listing<'a> {
    pub entries: Vec<Entry<'a>>,
    /// The lines that said nothing of use.
    pub skipped: Vec<&'a str>,
    /// What has come since the last entry.
    pending: Before<'a>,
}

/// `convert` makes a puzzle of a position. Errors are placed in `text`.
pub(super) fn list<'a, T>(
    parts: &[Part<'a>],
    cover: Vec<Claim<'a, T>>,
    text: &'a str,
    context: Context<'a>,
    convert: fn(Outcome<T>, &str) -> Parsed,
) -> Result<Listing<'a>, Fault> {
    let mut listing = Listing::default();
    let fault = |error| Fault::in_text(error, text);
    for Claim { parts: range, sense, .. } in cover {
        let (at, part, covered) = (range.start, parts[range.start], &parts[range]);
        let is_title = matches!(sense, Sense::Title) || part.kind == PartKind::Title;
        let content = match sense {
            _ if is_end_of_link(parts, at) => {
                return Err(fault(TextError::at(part.text, say::link_wrapped())));
            }
            Sense::Position(outcome) => Content::Position(convert(outcome, text)),
            Sense::Moves(lines) => Content::Moves(lines),
            Sense::TooMany => return Err(fault(too_long())),
            Sense::Unexamined => {
                Content::Position(Err(fault(TextError::at(part.text, say::unexamined())).into()))
            }
            _ if part.kind == PartKind::Link
                && let Some(opened) = link::found(part.text, context.kind) =>
            {
                Content::Position(opened)
            }
            _ if is_title && let Some(goal) = listing.goal_named(part) => Content::Name(goal),
            _ => {
                let is_skipped = (is_title || part.kind == PartKind::Link) && !says_something(&part);
                let is_chat = is_title && is_beside_link(parts, at);
                listing.skipped.extend(((is_skipped && !is_chat) || hides_goal(&part)).then_some(part.text));
                listing.pass(if is_title { part.with(PartKind::Title, part.text) } else { part }, &sense);
                continue;
            }
        };
        listing
            .skipped
            .extend(covered[1..].iter().filter(|part| part.kind == PartKind::Title).map(|title| title.text));
        listing.entries.push(Entry::new(content, text, context, covered, take(&mut listing.pending)));
    }
    context.dialect().check_entries(&listing.entries, parts, text).map_err(fault)?;
    headings::check(&mut listing.entries, take(&mut listing.pending), context.kind).map_err(fault)?;
    Ok(listing)
}

/// Whether `parts[at]` is a lone amount or prime under a link, which a narrow window may have wrapped.
fn is_end_of_link(parts: &[Part], at: usize) -> bool {
    let is_under_link = at > 0 && parts[at - 1].kind == PartKind::Link && parts[at - 1].line < parts[at].line;
    is_under_link
        && parts[at].is_data()
        && ["2", "3", "-", "2-"].contains(&parts[at].text.trim_end_matches([' ', '.', ',', ')']))
}

fn says_something(title: &Part) -> bool {
    role_of(title).is_some_and(|(_, weight)| weight == Weight::Sure)
}

/// `# goal: snail` is a comment, but whoever wrote it should hear that.
fn hides_goal(part: &Part) -> bool {
    let has_value = part.text.split_once([':', '=']).is_some_and(|(_, value)| !value.trim().is_empty());
    part.kind == PartKind::Comment && has_value && mentions(part.text, "goal")
}

impl<'a> Listing<'a> {
    /// Notes a part that is beside the positions.
    fn pass<T>(&mut self, part: Part<'a>, sense: &Sense<T>) {
        let headings = &mut self.pending.headings;
        let follows_heading = headings.last().is_some_and(|heading| heading.line == part.line);
        let is_its_label = |heading: &Part| follows_heading && heading.kind == PartKind::Label;
        let is_next_to = |entry: &&mut Entry| {
            entry.last_line == part.line && headings.is_empty() && self.pending.arrow.is_none()
        };
        match (sense, part.kind, self.entries.last_mut().filter(is_next_to)) {
            (Sense::Punctuation, ..) => {}
            (_, PartKind::Gap, _) => self.pending.has_gap = true,
            (_, PartKind::Comment, Some(entry)) => entry.notes.push(part),
            (_, PartKind::Title, Some(entry))
                if part.text.trim().split(' ').count() <= 2 && says_something(&part) =>
            {
                entry.notes.push(part)
            }
            (Sense::Detail, _, Some(entry)) => entry.is_closed = true,
            // In `start => …` the arrow is a label's.
            (_, PartKind::Arrow, _) if follows_heading => {}
            (_, PartKind::Arrow, _) => self.pending.arrow = Some(part),
            (Sense::Detail, ..) => {
                // `Moves: 17` says nothing of what comes next.
                headings.pop_if(|label| is_its_label(label) && !mentions(label.text, "goal"));
                headings.push(part);
            }
            (_, PartKind::Title, _) => {
                let is_answered = |label: &Part| {
                    role_of(label).is_none_or(|(role, _)| role == Role::Solution)
                        || mentions(part.text, "true false")
                };
                let is_value = headings.pop_if(|label| is_its_label(label) && is_answered(label)).is_some();
                // A value may say what the puzzle is, but not what it is for.
                headings.push(if is_value { part.with(PartKind::Field, part.text) } else { part });
            }
            (_, PartKind::Link, _) => {}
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
}
