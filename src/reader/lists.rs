//! The questions that are asked of a text with more puzzles than one, or with no start.

use super::entry::{Content, Entry};
use super::question::{self, Parsed, ask};
use super::{Candidate, say};
use crate::family::Fault;
use crate::message::Message;
use crate::puzzles::Kind;
use crate::text::heading::Role;

/// More lines than this are no one scramble.
const MOST_IN_TURN: usize = 20;

pub(super) fn without_start(entries: &[Entry]) -> Parsed {
    let mut choices = Vec::new();
    for entry in entries.iter().filter(|entry| !matches!(entry.content, Content::Name(_))) {
        choices.extend(question::choices(entry.position(), say::as_start(entry.name()))?);
    }
    ask(say::no_start(), choices, say::give_start())
}

/// The same puzzle written again is one puzzle.
pub(super) fn several(starts: &[&Entry], goals: &[&Entry], kind: Kind) -> Parsed {
    let mut choices: Vec<(Message, Candidate)> = Vec::new();
    let mut is_sure = true;
    for (label, parsed) in puzzles(starts, goals)? {
        is_sure &= parsed.is_ok();
        for (label, choice) in question::choices(parsed, label)? {
            match choices.iter_mut().find(|(_, other)| other.draft == choice.draft) {
                Some((_, same)) => same.solution = same.solution.take().or(choice.solution),
                None => choices.push((label, choice)),
            }
        }
    }
    // Bare lines of moves that are alike may be one sequence with a repeat in it.
    let may_repeat = starts.len() > 1
        && starts.iter().all(|start| {
            start.moves().is_some() && start.before.headings.is_empty() && !start.before.has_gap
        });
    if choices.len() == 1 && is_sure && !may_repeat {
        return Ok(choices.remove(0).1);
    }
    for (label, parsed) in combinations(starts, goals) {
        let other = parsed.ok().filter(|other| choices.iter().all(|(_, choice)| choice.draft != other.draft));
        choices.extend(other.map(|other| (label, other)));
    }
    let cause = match starts {
        [_] => say::several_goals(goals.len()),
        _ if starts.iter().all(|start| start.moves().is_some()) => say::several_sequences(starts.len()),
        _ => say::several_puzzles(starts.len(), (kind.profile().terms.plural)()),
    };
    ask(cause, choices, say::one_at_a_time())
}

/// Each start with its own goal, or with the one that all share.
fn puzzles(starts: &[&Entry], goals: &[&Entry]) -> Result<Vec<(Message, Parsed)>, Fault> {
    let journey =
        |start: &Entry, goal: &Entry| (say::journey(start.name(), goal.name()), start.with_goal(goal));
    Ok(match (starts, goals) {
        (_, []) => starts.iter().map(|start| (start.name(), start.position())).collect(),
        (_, [goal]) => starts.iter().map(|start| (start.name(), start.with_goal(goal))).collect(),
        ([start], _) => goals.iter().map(|goal| journey(start, goal)).collect(),
        _ if starts.len() == goals.len() => {
            starts.iter().zip(goals).map(|(start, goal)| journey(start, goal)).collect()
        }
        _ => {
            return Err(Fault::invalid(say::unpaired(starts.len(), goals.len()).then(say::one_at_a_time())));
        }
    })
}

/// The ways in which the entries may be one puzzle after all.
fn combinations(starts: &[&Entry], goals: &[&Entry]) -> Vec<(Message, Parsed)> {
    let sequences: Option<Vec<&[&str]>> = starts.iter().map(|start| start.moves()).collect();
    match (sequences, starts, goals) {
        (Some(sequences), [first, _, ..], [] | [_]) if starts.len() <= MOST_IN_TURN => {
            let joined = first.context.dialect().scrambled(&sequences.concat(), first.source, first.context);
            let aimed =
                |start: Candidate| goals.iter().try_fold(start, |start, goal| start.with_goal(&goal.goal()?));
            let goal = starts[1].role().filter(|&(role, _)| role == Role::Goal && starts.len() == 2);
            let pair = goal.map(|_| (say::first_to_second(), first.with_goal(starts[1])));
            [(say::all_in_turn(), question::each(joined, aimed))].into_iter().chain(pair).collect()
        }
        (None, [first, second], []) => {
            vec![
                (say::first_to_second(), first.with_goal(second)),
                (say::second_to_first(), second.with_goal(first)),
            ]
        }
        _ => Vec::new(),
    }
}
