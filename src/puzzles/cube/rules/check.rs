//! From stickers to a cube that can be solved, or to why it cannot be.

use super::assembly::Assembly;
use super::flaw::{ColourNames, Flaw, handwork};
use super::say;
use super::stickers::Rotation;
use crate::cube::family::CubeDraft;
use crate::cube::{Cube, Stickers};
use crate::family::{Fault, Nearest, Repair, Side};

pub fn legal(CubeDraft { start, goal }: CubeDraft, colours: &ColourNames) -> Result<[Cube; 2], Fault> {
    let with_repairs = |fault: Fault, side: Side| {
        let faulty = if side == Side::Start { start } else { goal };
        let repair = |(repaired, change): (Stickers, _)| {
            let draft = match side {
                Side::Start => CubeDraft { start: repaired, goal },
                Side::Goal => CubeDraft { start, goal: repaired },
            };
            Repair::new(change, repaired.to_string(), draft.into(), faulty.differences(&repaired))
        };
        let fault =
            Fault { repairs: faulty.repairs(colours).into_iter().map(repair).collect(), ..fault.on(side) };
        match fault.repairs.len() {
            0 | 1 => fault,
            count => fault.then(say::several_repairs(count)),
        }
    };
    let assembled = |stickers: &Stickers, side| {
        Assembly::of(stickers).ok_or_else(|| {
            let Flaw { message, marks, incomplete } = stickers.flaw(colours);
            with_repairs(Fault { marks, incomplete, ..Fault::invalid(message) }, side)
        })
    };
    let (from, to) = (assembled(&start, Side::Start)?, assembled(&goal, Side::Goal)?);
    if let (Some(start), Some(goal)) = (from.legal(), to.legal()) {
        return Ok([start, goal]);
    }
    // Two cubes that are misassembled alike can reach each other, by the turns that solve a legal one.
    if let Some(start) = from.relative_to(to).legal() {
        return Ok([start, Cube::SOLVED]);
    }
    let (side, defects) = match from.legal() {
        None => (Side::Start, say::defective_start(from.defect().describe())),
        Some(_) => (Side::Goal, say::defective_goal(to.defect().describe())),
    };
    Err(with_repairs(Fault::unsolvable(defects.capitalised().then(say::cause_of_defect())), side))
}

/// What is left to do is told of the cube as `rotation` leaves it in the hand.
pub fn nearest(CubeDraft { start, goal }: CubeDraft, rotation: Rotation) -> Option<Nearest> {
    let (from, to) = (Assembly::of(&start)?, Assembly::of(&goal)?);
    // The turns that take the mended cube to the goal take the real one to `end`.
    let solution = to.relative_to(Assembly::of(&from.mended(to))?).legal()?;
    let end = start.moved(solution);
    let draft = CubeDraft { start, goal: end };
    let [end, goal] = [end, goal].map(|side| side.held(rotation));
    (end != goal).then(|| Nearest::new(draft.into(), handwork(&end, &goal), end.differences(&goal)))
}
