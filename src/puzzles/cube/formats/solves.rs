//! Sets a written solution apart from the scramble above it, and joins a scramble that was wrapped.
//!
//! Lines of moves may be a list, one scramble, or a scramble and its solve, and all three are legal cubes. So they
//! are put together only on evidence. The rest stay apart, and become a question.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::cube::family::CubeDraft;
use crate::cube::formats::read::played;
use crate::cube::formats::scramble::{LayerTurn, Scramble};
use crate::cube::{Face, Stickers};
use crate::message::messages;
use crate::puzzles::Registered;
use crate::reader::{Candidate, Content, Entry, Parsed, ask};
use crate::text::heading::{Role, Weight};
use crate::text::outline::{Part, PartKind};

messages! { "cube.solve":
    solved_after_arrow() = "The moves after the arrow solve the cube.";
    its_solution() = "its solution";
    its_goal() = "its goal";
    label_moves() = "Label them Solution: or Goal:.";
}

/// The most lines of one solve.
const MOST_STEPS: usize = 40;
/// The number of moves in a whole scramble from a timer or a sheet.
const WHOLE: RangeInclusive<usize> = 17..=30;
/// No window is so narrow that it wraps a line sooner.
const FEWEST_IN_LINE: usize = 8;

pub(super) fn gather<'a>(entries: Vec<Entry<'a>>) -> Vec<Entry<'a>> {
    let (mut rest, mut gathered) = (VecDeque::from(without_values(entries)), Vec::new());
    while let Some(mut entry) = rest.pop_front() {
        let below: Vec<&Entry> =
            rest.iter().take(MOST_STEPS).take_while(|next| may_follow(&entry, next)).collect();
        let (wrapped, steps) = split(&entry, &below);
        for (index, next) in rest.drain(..wrapped + steps).enumerate() {
            let lines = match next.content {
                Content::Moves(lines) => lines,
                _ => vec![next.first.text],
            };
            match &mut entry.content {
                Content::Moves(scramble) if index < wrapped => scramble.extend(lines),
                _ => entry.solution.extend(lines),
            }
        }
        // A fewest-moves solver ends by writing the steps out as one solution.
        let is_summary = |next: &mut Entry| {
            next.role() == Some((Role::Solution, Weight::Sure)) && is_solved_by(&entry, next)
        };
        rest.pop_front_if(|next| steps > 0 && is_summary(next));
        gathered.push(entry);
    }
    gathered
}

/// Beside a labelled start, `"id": "R2"` is a value and no second scramble.
fn without_values(mut entries: Vec<Entry>) -> Vec<Entry> {
    let is_key = |heading: &Part| heading.kind == PartKind::Label && heading.text.starts_with('"');
    let is_one_word = |entry: &Entry| matches!(entry.moves(), Some([word]) if word.len() < 9 && !word.trim().contains([' ', '[']));
    if entries.iter().any(|entry| entry.has_role(Role::Start)) {
        entries.retain(|entry| {
            !(entry.role().is_none()
                && entry.before.headings.last().is_some_and(is_key)
                && is_one_word(entry))
        });
    }
    entries
}

/// Whether `next` could be more of `entry`, or part of its solve.
fn may_follow(entry: &Entry, next: &Entry) -> bool {
    let is_step = next.has_role(Role::Solution);
    // `Solved:` heads a goal, unless the moves under it solve the cube.
    let is_announced =
        next.role().is_some_and(|(role, weight)| role != Role::Solution && weight == Weight::Sure)
            && !next.is_headed("solved");
    let is_listed = entry.is_numbered() && next.is_numbered();
    // A mistake in a solve does not spoil its puzzle.
    let is_moves = next.moves().is_some() || (is_step && next.fault().is_some());
    is_moves
        && entry.fault().is_none()
        && !is_announced
        && (is_step || !(is_listed || next.before.arrow.is_some()))
}

/// How many of the entries `below` go on with the scramble, and how many after those are its solve.
fn split(entry: &Entry, below: &[&Entry]) -> (usize, usize) {
    let lines: Vec<&Entry> = [entry].into_iter().chain(below.iter().copied()).collect();
    let seamless = lines.windows(2).take_while(|pair| is_seamless(pair[0], pair[1])).count();
    let is_scramble = entry.role() == Some((Role::Start, Weight::Sure));
    let length = |entry: &&Entry| scramble(entry).map_or(0, |scramble| scramble.turns.len());
    let is_bare_scramble =
        entry.role().is_none() && entry.notes.is_empty() && WHOLE.contains(&length(&entry));
    let is_labelled = |next: &&Entry| match next.role() {
        Some((Role::Solution, Weight::Sure)) => true,
        Some((Role::Solution, _)) => {
            is_scramble || entry.moves().is_none() || (is_bare_scramble && length(next) < *WHOLE.start())
        }
        _ => false,
    };
    if let Some(solving) = solving(entry, below) {
        let ends_wrap = |next: &&Entry| is_labelled(next) || (is_scramble && next.before.has_gap);
        if seamless < solving
            && below.get(seamless).is_some_and(ends_wrap)
            && !WHOLE.contains(&length(&entry))
        {
            return (seamless, solving - seamless);
        }
        if seamless == 0 || solving == 1 || length(&entry) >= *WHOLE.start() {
            return (0, solving);
        }
    }
    let is_headed =
        is_scramble || entry.is_numbered() || entry.before.arrow.is_some() || entry.has_role(Role::Goal);
    let is_hanging = entry.before.headings.last().is_some_and(|label| label.line == entry.first.line)
        && lines[1..=seamless].iter().all(|next| next.first.text.starts_with("   "));
    let is_whole = (FEWEST_IN_LINE..*WHOLE.start()).contains(&length(&entry))
        && WHOLE.contains(&lines[..=seamless].iter().map(length).sum());
    let is_wrapped = is_headed && (is_whole || (is_hanging && length(&entry) < *WHOLE.start()));
    let wrapped = if is_wrapped { seamless } else { 0 };
    let goes_on =
        |next: &&&Entry| is_labelled(next) || (!next.before.has_gap && next.before.headings.is_empty());
    let has_solution = below.get(wrapped).is_some_and(is_labelled) && !entry.has_role(Role::Solution);
    (wrapped, if has_solution { below[wrapped..].iter().take_while(goes_on).count() } else { 0 })
}

/// The question, if the moves after an arrow solve the cube before it.
pub(super) fn goal_or_solution(start: &Entry, moves: &Entry) -> Option<Parsed> {
    (moves.before.arrow.is_some() && is_solved_by(start, moves)).then(|| {
        let solved = Candidate { solution: moves.moves().map(|lines| lines.join("\n")), ..start.position()? };
        let choices = vec![(its_solution(), solved), (its_goal(), start.with_goal(moves)?)];
        ask(solved_after_arrow(), choices, label_moves())
    })
}

/// Whether `next` solves the cube, in too many moves for that to be chance.
fn is_solved_by(entry: &Entry, next: &Entry) -> bool {
    scramble(next).is_some_and(|moves| moves.turns.len() > 2) && solving(entry, &[next]).is_some()
}

/// How many of the entries `below` solve the cube, if some do.
fn solving(entry: &Entry, below: &[&Entry]) -> Option<usize> {
    let start = match &entry.content {
        Content::Moves(lines) if !below.is_empty() => played(lines, Stickers::SOLVED)?,
        Content::Position(Ok(position)) => CubeDraft::of(&position.draft)?.start,
        _ => return None,
    };
    let mut stickers = start;
    let states = below.iter().map_while(|next| {
        stickers = played(next.moves()?, stickers)?;
        Some(stickers == Stickers::SOLVED)
    });
    let states: Vec<bool> = states.collect();
    let Some(first) = states.iter().position(|&is_solved| is_solved) else {
        return solving_with_inverse(start, below);
    };
    Some(first + states[first..].iter().take_while(|&&is_solved| is_solved).count())
}

/// The same, with the moves in parentheses made on the inverse.
fn solving_with_inverse(start: Stickers, below: &[&Entry]) -> Option<usize> {
    let lines = || below.iter().map_while(|next| next.moves());
    lines().flatten().find(|line| line.contains('('))?;
    let mut sides = [Vec::new(), Vec::new()];
    let last = lines().map_while(|lines| LayerTurn::parse(lines).ok()).position(|turns| {
        turns.into_iter().for_each(|turn| sides[usize::from(turn.is_in_parentheses)].extend(turn.moves()));
        let [Ok(normal), Ok(inverse)] = sides.each_ref().map(|moves| Scramble::of(moves)) else {
            return false;
        };
        start.after(&normal.turns) == Stickers::SOLVED.after(&inverse.turns)
    });
    Some(last? + 1)
}

fn scramble(entry: &Entry) -> Option<Scramble> {
    Scramble::parse(entry.moves()?).ok()
}

/// Whether nothing shows that `next` is not more of the same sequence.
fn is_seamless(entry: &Entry, next: &Entry) -> bool {
    let is_bare = |entry: &Entry| entry.notes.is_empty() && entry.first.kind == PartKind::Body;
    let is_adjacent = !entry.is_closed
        && !next.before.has_gap
        && next.before.headings.is_empty()
        && next.before.arrow.is_none();
    let is_whole_line =
        matches!(&next.content, Content::Moves(lines) if next.first.text.trim_start().starts_with(lines[0]));
    if !(is_bare(entry)
        && is_bare(next)
        && is_adjacent
        && is_whole_line
        && entry.first.line < next.first.line)
    {
        return false;
    }
    // No scramble turns a face twice running, or begins with a rotation as a solve does.
    scramble(entry).zip(scramble(next)).is_some_and(|(above, below)| {
        let faces = [above.turns.last(), below.turns.first()].map(|turn| turn.map(|turn| turn.face()));
        faces[0] != faces[1]
            && above.rotation == Face::ALL
            && !next.first.text.trim_start().starts_with(['x', 'y', 'z'])
    })
}
