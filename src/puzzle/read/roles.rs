//! Decides which entry is the start and which the goal. Labels decide, not order, and where nothing does, it asks.

use super::candidate::{self, Candidate, Goal};
use super::entries::{Content, Entry, Listing};
use super::question::{self, Parsed, Refusal, ask};
use super::{Context, slides, solves};
use crate::cube::read::scrambled;
use crate::puzzle::{Fault, Kind, Side};
use crate::text::heading::{Role, Weight, role};
use crate::text::outline::{Part, PartKind};
use crate::text::words::has_language;
use crate::text::{counted, quoted};

const LIST_ADVICE: &str =
    "Give one at a time. The command line solves a list with --batch, one puzzle a line.";

/// `None` if the text has no position. Positions in errors are counted in `text`.
pub(super) fn assign(listing: Listing, text: &str, context: Context) -> Result<Option<Candidate>, Refusal> {
    let entries = match context.kind {
        Kind::Cube => solves::gather(listing.entries),
        Kind::Tiles => slides::gather(listing.entries, context),
    };
    let roles = roles(&entries);
    let with_role = |wanted: Role| {
        entries.iter().zip(&roles).filter(move |&(_, &role)| role == wanted).map(|(entry, _)| entry)
    };
    let (starts, goals): (Vec<&Entry>, Vec<&Entry>) =
        (with_role(Role::Start).collect(), with_role(Role::Goal).collect());
    let text = Text { text, kind: context.kind };
    if let Some((entry, role)) = entries.iter().zip(&roles).find(|(entry, _)| entry.fault().is_some()) {
        let is_goal = *role == Role::Goal && !starts.is_empty();
        return Err(if is_goal { text.goal(entry).err() } else { entry.fault().cloned() }
            .expect("it has a fault")
            .into());
    }
    let parsed = match (&starts[..], &goals[..]) {
        ([], _) => match entries.iter().find(|entry| !matches!(entry.content, Content::Name(_))) {
            None => return Ok(None),
            Some(only) if entries.len() == 1 && (context.is_goal || is_merely_titled(only)) => {
                text.position(only)
            }
            Some(_) => text.without_start(&entries),
        },
        ([start], []) => {
            // A solution may also be written above its puzzle.
            let above = with_role(Role::Solution).find_map(|entry| {
                if let Content::Moves(lines) = &entry.content { Some(lines.join("\n")) } else { None }
            });
            question::each(text.position(start), |start| {
                Ok(Candidate { solution: start.solution.or(above.clone()), ..start })
            })
        }
        ([start], [goal]) => text.pair(start, goal),
        ([first, second], [])
            if text.is_bare_pair(first, second)
                && text.position(first).ok().map(|board| board.draft)
                    != text.position(second).ok().map(|board| board.draft) =>
        {
            text.pair(first, second)
        }
        _ => text.several(&starts, &goals),
    };
    let remark = match listing.titles[..] {
        [] => None,
        [title] => Some(format!("Skipped the line {}.", quoted(title))),
        [title, ref more @ ..] => {
            Some(format!("Skipped {} and {}.", quoted(title), counted(more.len(), "other line")))
        }
    };
    let owning_up = |mut candidate: Candidate| {
        candidate.remarks.extend(remark.clone());
        Ok(candidate)
    };
    question::each(parsed, owning_up).map(Some)
}

fn roles(entries: &[Entry]) -> Vec<Role> {
    let said: Vec<Option<(Role, Weight)>> = entries.iter().map(Entry::role).collect();
    let has_sure_goal = entries
        .iter()
        .zip(&said)
        .any(|(entry, said)| *said == Some((Role::Goal, Weight::Sure)) || entry.before.arrow.is_some());
    let role = |at: usize| {
        let follows_arrow = at > 0 && entries[at].before.arrow.is_some();
        // A hint such as `Final` holds only where the other position is plainly the start.
        let is_plainly_start = |other: usize| match said[other] {
            Some((role, _)) => role == Role::Start,
            None => {
                other < at
                    && !entries[other].before.headings.iter().any(|heading| heading.kind == PartKind::Label)
            }
        };
        match said[at] {
            _ if matches!(entries[at].content, Content::Name(_)) => Role::Goal,
            Some((Role::Solution, Weight::Sure)) if matches!(entries[at].content, Content::Moves(_)) => {
                Role::Solution
            }
            Some((role @ (Role::Start | Role::Goal), Weight::Sure)) => role,
            _ if follows_arrow => Role::Goal,
            Some((Role::Goal, _)) if entries.len() == 2 && !has_sure_goal && is_plainly_start(1 - at) => {
                Role::Goal
            }
            _ => Role::Start,
        }
    };
    (0..entries.len()).map(role).collect()
}

/// `Goal state` over the only position may be a file's name. A label, or a start's heading, shows that more was meant.
fn is_merely_titled(entry: &Entry) -> bool {
    let says_nothing = |heading: &Part| match role(heading.text) {
        Some((Role::Start, weight)) => weight != Weight::Sure,
        Some(_) => heading.kind != PartKind::Label,
        None => true,
    };
    let has_goal = matches!(&entry.content, Content::Position(Ok(position)) if position.has_own_goal);
    !has_goal && entry.before.headings.iter().all(says_nothing)
}

/// A text that was all goal, or why it is none.
pub(super) fn goal(parsed: Parsed, text: &str, kind: Kind) -> Result<Goal, Fault> {
    let is_name = text.trim().chars().all(|c| c.is_alphabetic() || c == '-') && has_language(text);
    match parsed {
        Ok(position) => Ok(Goal::Position(Box::new(position))),
        Err(_) if kind == Kind::Tiles && is_name => Err(Fault::invalid(format!(
            "{} is not a goal. Give a board, blank-last, blank-first or snail.",
            quoted(text)
        ))),
        Err(refusal) => {
            let fault = question::reading(Err(refusal), kind, None).fault.expect("it was refused");
            Err(Fault { choices: Vec::new(), ..fault }.on(Side::Goal))
        }
    }
}

#[derive(Clone, Copy)]
struct Text<'a> {
    text: &'a str,
    kind: Kind,
}

impl Text<'_> {
    fn position(self, entry: &Entry) -> Parsed {
        let parsed = match &entry.content {
            Content::Position(parsed) => parsed.clone(),
            Content::Moves(lines) => self.scramble(lines),
            Content::Name(_) => unreachable!("a name is always a goal"),
        };
        let solution = Some(entry.solution.join("\n")).filter(|solution| !solution.is_empty());
        question::each(parsed, |position| Ok(Candidate { solution: solution.clone(), ..position }))
    }

    fn scramble(self, lines: &[&str]) -> Parsed {
        candidate::of_cube(scrambled(lines).map_err(Into::into), self.text)
    }

    fn goal(self, entry: &Entry) -> Result<Goal, Fault> {
        match &entry.content {
            Content::Name(name) => Ok(name.clone()),
            _ => goal(self.position(entry), "", self.kind),
        }
    }

    fn pair(self, start: &Entry, goal: &Entry) -> Parsed {
        let goal = self.goal(goal)?;
        let aimed = question::each(self.position(start), |start| start.with_goal(&goal));
        match (self.position(start), aimed) {
            (Ok(own), Ok(aimed)) if own.has_own_goal && own.draft != aimed.draft => {
                let choices = vec![("the first goal".to_owned(), own), ("the second goal".to_owned(), aimed)];
                ask("There are two goals here.", choices, "Give one.")
            }
            (_, aimed) => aimed,
        }
    }

    /// Two boards with no heading to tell them apart are a start and its goal.
    fn is_bare_pair(self, first: &Entry, second: &Entry) -> bool {
        let is_named = |entry: &Entry| {
            entry.before.headings.iter().any(|heading| heading.kind == PartKind::Label)
                && entry.role().is_none()
        };
        let is_bare = second.before.headings.is_empty() && second.role().is_none();
        let is_ended = first.is_closed || !first.solution.is_empty();
        let (Ok(start), Ok(goal)) = (self.position(first), self.position(second)) else { return false };
        let is_listed = |board: &Candidate| board.is_link || board.is_numbered;
        is_bare
            && !(is_named(first) || first.is_numbered() || is_ended || is_listed(&start) || is_listed(&goal))
            && first.role().is_none_or(|(role, _)| role == Role::Start)
            && self.kind == Kind::Tiles
    }

    fn without_start(self, entries: &[Entry]) -> Parsed {
        let mut choices = Vec::new();
        for entry in entries.iter().filter(|entry| !matches!(entry.content, Content::Name(_))) {
            choices.extend(question::choices(
                self.position(entry),
                &format!("{} as the start", self.name(entry)),
            )?);
        }
        ask(
            "The labels name a goal or a solution, but no start.",
            choices,
            "Give the start too, or take the label away.",
        )
    }

    /// A list. The same puzzle written twice is one puzzle.
    fn several(self, starts: &[&Entry], goals: &[&Entry]) -> Parsed {
        let pairs: Vec<(&Entry, Option<&Entry>)> = match (starts, goals) {
            (_, [] | [_]) => starts.iter().map(|&start| (start, goals.first().copied())).collect(),
            ([start], _) => goals.iter().map(|&goal| (*start, Some(goal))).collect(),
            _ if starts.len() == goals.len() => {
                starts.iter().zip(goals).map(|(&start, &goal)| (start, Some(goal))).collect()
            }
            _ => {
                return Err(Fault::invalid(format!(
                    "There are {} starts and {} goals. {LIST_ADVICE}",
                    starts.len(),
                    goals.len()
                ))
                .into());
            }
        };
        let mut choices: Vec<(String, Candidate)> = Vec::new();
        let mut are_all_sure = true;
        for (start, goal) in pairs {
            let parsed = goal.map_or_else(|| self.position(start), |goal| self.pair(start, goal));
            let label = match goal.filter(|_| goals.len() > 1) {
                Some(goal) => format!("{} to {}", self.name(start), self.name(goal)),
                None => self.name(start),
            };
            are_all_sure &= parsed.is_ok();
            for choice in question::choices(parsed, &label)? {
                match choices.iter_mut().find(|(_, other)| other.draft == choice.1.draft) {
                    Some((_, same)) => same.solution = same.solution.take().or(choice.1.solution),
                    None => choices.push(choice),
                }
            }
        }
        // Two bare boards that are alike may also be a start that is its goal.
        let may_be_pair =
            matches!((starts, goals), ([first, second], []) if self.is_bare_pair(first, second));
        if choices.len() == 1
            && are_all_sure
            && !(may_be_pair && choices[0].1.draft != choices[0].1.draft.at_goal())
        {
            return Ok(choices.remove(0).1);
        }
        let sequences: Option<Vec<&[&str]>> = starts
            .iter()
            .map(|start| if let Content::Moves(lines) = &start.content { Some(&lines[..]) } else { None })
            .collect();
        let noun = match (&sequences, self.kind) {
            (Some(_), _) => "move sequences",
            (None, Kind::Cube) => "cubes",
            (None, Kind::Tiles) => "boards",
        };
        let cause = match starts {
            [_] => format!("There are {} goals here.", goals.len()),
            _ => format!("There are {} {noun} here.", starts.len()),
        };
        let others = match (sequences, starts, goals) {
            (Some(sequences), [_, _, ..], [] | [_]) => {
                let goal = goals.first().map(|goal| self.goal(goal)).transpose()?;
                let aimed =
                    |start: Candidate| goal.iter().try_fold(start, |start, goal| start.with_goal(goal));
                vec![("all of them in turn", question::each(self.scramble(&sequences.concat()), aimed))]
            }
            (None, [first, second], []) => vec![
                ("the first to the second", self.pair(first, second)),
                ("the second to the first", self.pair(second, first)),
            ],
            _ => Vec::new(),
        };
        for (label, other) in others {
            let other =
                other.ok().filter(|other| choices.iter().all(|(_, choice)| choice.draft != other.draft));
            choices.extend(other.map(|other| (label.to_owned(), other)));
        }
        ask(cause, choices, LIST_ADVICE)
    }

    /// Its heading and how it begins.
    fn name(self, entry: &Entry) -> String {
        let heading = entry
            .before
            .headings
            .iter()
            .rfind(|heading| matches!(heading.kind, PartKind::Label | PartKind::Title));
        let heading = heading
            .map(|heading| heading.text.trim().replace('"', ""))
            .filter(|heading| heading.len() <= 12)
            .unwrap_or_default();
        let beginning = match &entry.content {
            Content::Position(Ok(position)) if self.kind == Kind::Tiles || position.is_link => {
                position.draft.to_string()
            }
            Content::Moves(lines) => lines[0].to_owned(),
            _ => entry.first.text.trim().to_owned(),
        };
        quoted(&format!("{heading} {beginning}"))
    }
}
