//! The questions that are asked of a text with more puzzles than one, or with no start.

use super::candidate::{self, Candidate};
use super::entry::{Content, Entry};
use super::question::{self, Parsed, ask};
use crate::cube::formats::read::scrambled;
use crate::puzzle::{Fault, Kind};
use crate::text::heading::Role;

/// More lines than this are no one scramble.
const MOST_IN_TURN: usize = 20;

const ADVICE: &str = "Give one at a time. The command line solves a list with --batch, one puzzle a line.";

pub(super) fn without_start(entries: &[Entry]) -> Parsed {
    let mut choices = Vec::new();
    for entry in entries.iter().filter(|entry| !matches!(entry.content, Content::Name(_))) {
        choices.extend(question::choices(entry.position(), &format!("{} as the start", entry.name()))?);
    }
    ask(
        "The labels name a goal or a solution, but no start.",
        choices,
        "Give the start too, or take the label away.",
    )
}

pub(super) fn doubled(alone: Candidate, as_own_goal: Candidate) -> Parsed {
    let choices =
        vec![("that board".to_owned(), alone), ("a board that is at its goal".to_owned(), as_own_goal)];
    ask("The same board is here twice.", choices, "Give it once, or put -> before the goal.")
}

pub(super) fn goal_or_solution(start: &Entry, moves: &Entry) -> Parsed {
    let solved = Candidate { solution: moves.moves().map(|lines| lines.join("\n")), ..start.position()? };
    let choices = vec![("its solution".to_owned(), solved), ("its goal".to_owned(), start.with_goal(moves)?)];
    ask("The moves after the arrow solve the cube.", choices, "Label them Solution: or Goal:.")
}

/// The same puzzle written again is one puzzle.
pub(super) fn several(starts: &[&Entry], goals: &[&Entry], kind: Kind) -> Parsed {
    let mut choices: Vec<(String, Candidate)> = Vec::new();
    let mut is_sure = true;
    for (label, parsed) in puzzles(starts, goals)? {
        is_sure &= parsed.is_ok();
        for (label, choice) in question::choices(parsed, &label)? {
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
        choices.extend(other.map(|other| (label.to_owned(), other)));
    }
    let (count, noun) = match kind {
        _ if starts.len() == 1 => (goals.len(), "goals"),
        _ if starts.iter().all(|start| start.moves().is_some()) => (starts.len(), "move sequences"),
        Kind::Cube => (starts.len(), "cubes"),
        Kind::Tiles => (starts.len(), "boards"),
    };
    ask(format!("There are {count} {noun} here."), choices, ADVICE)
}

/// Each start with its own goal, or with the one that all share.
fn puzzles(starts: &[&Entry], goals: &[&Entry]) -> Result<Vec<(String, Parsed)>, Fault> {
    let journey =
        |start: &Entry, goal: &Entry| (format!("{} to {}", start.name(), goal.name()), start.with_goal(goal));
    Ok(match (starts, goals) {
        (_, []) => starts.iter().map(|start| (start.name(), start.position())).collect(),
        (_, [goal]) => starts.iter().map(|start| (start.name(), start.with_goal(goal))).collect(),
        ([start], _) => goals.iter().map(|goal| journey(start, goal)).collect(),
        _ if starts.len() == goals.len() => {
            starts.iter().zip(goals).map(|(start, goal)| journey(start, goal)).collect()
        }
        _ => {
            return Err(Fault::invalid(format!(
                "There are {} starts and {} goals. {ADVICE}",
                starts.len(),
                goals.len()
            )));
        }
    })
}

/// The ways in which the entries may be one puzzle after all.
fn combinations(starts: &[&Entry], goals: &[&Entry]) -> Vec<(&'static str, Parsed)> {
    let sequences: Option<Vec<&[&str]>> = starts.iter().map(|start| start.moves()).collect();
    match (sequences, starts, goals) {
        (Some(sequences), [first, _, ..], [] | [_]) if starts.len() <= MOST_IN_TURN => {
            let joined = candidate::of_cube(scrambled(&sequences.concat()).map_err(Into::into), first.source);
            let aimed =
                |start: Candidate| goals.iter().try_fold(start, |start, goal| start.with_goal(&goal.goal()?));
            let goal = starts[1].role().filter(|&(role, _)| role == Role::Goal && starts.len() == 2);
            let pair = goal.map(|_| ("the first to the second", first.with_goal(starts[1])));
            [("all of them in turn", question::each(joined, aimed))].into_iter().chain(pair).collect()
        }
        (None, [first, second], []) => {
            vec![
                ("the first to the second", first.with_goal(second)),
                ("the second to the first", second.with_goal(first)),
            ]
        }
        _ => Vec::new(),
    }
}
