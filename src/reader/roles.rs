//! Decides which entry is the start and which the goal. Labels decide, not order, and where nothing does, it asks.

use super::candidate::Candidate;
use super::entry::{Content, Entry};
use super::listing::Listing;
use super::question::{self, Parsed, Refusal};
use super::{Context, lists, say};
use crate::text::heading::{Role, Weight, role};
use crate::text::outline::{Part, PartKind};

use crate::text::quoted;

/// `None` if the text has no position.
pub(super) fn assign(listing: Listing, context: Context) -> Result<Option<Candidate>, Refusal> {
    let entries = context.dialect().gather(listing.entries);
    if entries.iter().all(|entry| matches!(entry.content, Content::Name(_))) {
        return Ok(None);
    }
    let skipped = match listing.skipped[..] {
        [] => None,
        [title] => Some(say::skipped_line(quoted(title))),
        [title, ref more @ ..] => Some(say::skipped_lines(quoted(title), more.len())),
    };
    let owning_up = |mut candidate: Candidate| {
        candidate.remarks.extend(skipped.clone());
        Ok(candidate)
    };
    question::each(puzzle(&entries, context), owning_up).map(Some)
}

fn puzzle(entries: &[Entry], context: Context) -> Parsed {
    let roles: Vec<Role> = (0..entries.len()).map(|at| role_among(entries, at)).collect();
    let with_role = |wanted: Role| -> Vec<&Entry> {
        entries.iter().zip(&roles).filter(|&(_, &role)| role == wanted).map(|(entry, _)| entry).collect()
    };
    let (starts, goals) = (with_role(Role::Start), with_role(Role::Goal));
    for (entry, &role) in entries.iter().zip(&roles).filter(|(entry, _)| entry.fault().is_some()) {
        if role == Role::Goal && !starts.is_empty() {
            entry.goal()?;
        }
        entry.position()?;
    }
    match (&starts[..], &goals[..], entries) {
        ([], _, [only]) if context.is_goal || is_merely_titled(only) => only.position(),
        ([], ..) => lists::without_start(entries),
        ([start], [], _) => {
            // A solution may also be written above its puzzle.
            let above =
                with_role(Role::Solution).into_iter().find_map(Entry::moves).map(|lines| lines.join("\n"));
            question::each(start.position(), |start| {
                Ok(Candidate { solution: start.solution.or(above.clone()), ..start })
            })
        }
        _ if let Some(paired) = context.dialect().pair(&starts, &goals) => paired,
        ([start], [goal], _) => start.with_goal(goal),
        _ => lists::several(&starts, &goals, context.kind),
    }
}

fn role_among(entries: &[Entry], at: usize) -> Role {
    let entry = &entries[at];
    let is_called_start = |other: &Entry| other.has_role(Role::Start);
    let is_sure_goal =
        |other: &Entry| other.role() == Some((Role::Goal, Weight::Sure)) || other.before.arrow.is_some();
    // A hint such as `Final` holds only where the other position is plainly the start.
    let is_hint_borne_out = || match entries {
        [first, second]
            if !is_sure_goal(first) && !is_sure_goal(second) && !entries[1 - at].is_numbered() =>
        {
            is_called_start(&entries[1 - at])
                || (at == 1 && first.before.headings.iter().all(|heading| heading.kind == PartKind::Comment))
        }
        _ => false,
    };
    // Under `Start:`, `Solved:` and `Final:` name a state. Under any other moves they may head an attempt.
    let is_attempt = at > 0
        && entry.moves().is_some()
        && entry.is_headed("solved final")
        && !entry.is_headed("state goal")
        && !entries[at - 1].is_headed("scrambled initial start");
    // Bare moves under a solution may be more of it, and no scramble.
    let has_its_puzzle = || entries.iter().all(|other| other.moves().is_none() || other.role().is_some());
    match entry.role() {
        _ if matches!(entry.content, Content::Name(_)) => Role::Goal,
        Some((Role::Solution, Weight::Sure)) if entry.moves().is_some() && has_its_puzzle() => Role::Solution,
        Some((Role::Solution, Weight::Sure)) if at == 1 && entry.moves().is_none() && is_hint_borne_out() => {
            Role::Goal
        }
        _ if is_attempt => Role::Start,
        Some((role @ (Role::Start | Role::Goal), Weight::Sure)) => role,
        _ if entry.before.arrow.is_some() => Role::Goal,
        Some((Role::Goal, _)) if is_hint_borne_out() => Role::Goal,
        _ => Role::Start,
    }
}

/// `Goal state` over the only position may be a file's name. A label, or a start's heading, shows that more was meant.
fn is_merely_titled(entry: &Entry) -> bool {
    let says_nothing = |heading: &Part| match role(heading.text) {
        Some((Role::Start, weight)) => weight != Weight::Sure,
        Some(_) => heading.kind != PartKind::Label,
        None => true,
    };
    let has_goal = entry.position().is_ok_and(|position| position.has_own_goal);
    !has_goal && entry.before.arrow.is_none() && entry.before.headings.iter().all(says_nothing)
}
