//! From stickers to a 2×2×2 that can be solved, or to why it cannot be.

use super::say;
use super::stickers::{Stickers, of_slot};
use crate::cube::rules::flaw::{ColourNames, Flaw, handwork};
use crate::cube::rules::say as cube_say;
use crate::family::{Fault, Nearest, Repair, Side};
use crate::message::List;
use crate::pocket::family::PocketDraft;

pub fn legal(draft: PocketDraft, colours: &ColourNames) -> Result<(), Fault> {
    let with_repairs = |fault: Fault, side| {
        let faulty = if side == Side::Start { draft.start } else { draft.goal };
        let repair = |(repaired, change): (Stickers, _)| {
            let (start, goal) =
                if side == Side::Start { (repaired, draft.goal) } else { (draft.start, repaired) };
            let marks = faulty.differences(&repaired);
            Repair::new(change, repaired.to_string(), PocketDraft { start, goal }.into(), marks)
        };
        let fault =
            Fault { repairs: faulty.repairs(colours).into_iter().map(repair).collect(), ..fault.on(side) };
        match fault.repairs.len() {
            count @ 2.. => fault.then(cube_say::several_repairs(count)),
            _ => fault,
        }
    };
    for (stickers, side) in [(draft.start, Side::Start), (draft.goal, Side::Goal)] {
        if stickers.corners().is_none() {
            let Flaw { message, marks, incomplete } = stickers.flaw(colours);
            return Err(with_repairs(Fault { marks, incomplete, ..Fault::invalid(message) }, side));
        }
    }
    let left = draft.start.relative_to(draft.goal);
    if !left.ok_or_else(|| Fault::invalid(say::other_pieces()).on(Side::Goal))?.is_twisted() {
        return Ok(());
    }
    let twisted = List::and([cube_say::twisted()]);
    let (cause, side) = match draft.start.is_legal() {
        true => (cube_say::defective_goal(twisted), Side::Goal),
        false => (cube_say::defective_start(twisted), Side::Start),
    };
    Err(with_repairs(Fault::unsolvable(cause.capitalised().then(cube_say::cause_of_defect())), side))
}

/// The goal with one corner twisted: the corner that makes it most like the start. What is left to do is told of the
/// cube as its solution leaves it in the hand, which is like `played`.
pub fn nearest(PocketDraft { start, goal }: PocketDraft, played: Stickers) -> Option<Nearest> {
    start.relative_to(goal).filter(|left| left.is_twisted())?;
    let goal = start.aimed_at(goal)?;
    let twisted = |number: usize| {
        let (mut end, slot) = (goal, of_slot(number / 2));
        (0..3).for_each(|side| end.0[slot[(side + 1 + number % 2) % 3]] = goal.0[slot[side]]);
        end
    };
    let is_in_reach = |end: &Stickers| start.relative_to(*end).is_some_and(|left| !left.is_twisted());
    let unlikeness = |end: &Stickers| end.held_every_way().map(|end| end.differences(&start).len()).min();
    let end = (0..16).map(twisted).filter(is_in_reach).min_by_key(unlikeness)?;
    let held = end.held_like(&played)?;
    let (_, goal) = end.held_every_way().zip(goal.held_every_way()).find(|&(end, _)| end == held)?;
    let left_to_do = handwork(&held.on_cube(), &goal.on_cube());
    Some(Nearest::new(PocketDraft { start, goal: end }.into(), left_to_do, held.differences(&goal)))
}
