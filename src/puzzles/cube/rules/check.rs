//! From stickers to a cube that can be solved, or to why it cannot be.

use super::assembly::Assembly;
use super::flaw::{ColourNames, Flaw, handwork};
use super::goal::Goal;
use super::partial::PartialGoal;
use super::stickers::Rotation;
use super::{say, unentered};
use crate::cube::family::CubeDraft;
use crate::cube::{Cube, Stickers};
use crate::family::{Fault, FaultStatus, Nearest, Repair, Side};

pub fn legal(draft: CubeDraft, colours: &ColourNames) -> Result<(Cube, Goal<Cube>), Fault> {
    let checker = Checker { draft, colours };
    match draft.goal {
        Goal::Whole(goal) => checker.whole(goal).map(|[start, goal]| (start, Goal::Whole(goal))),
        Goal::Partial(goal) => Ok((checker.partial(goal)?, goal.into())),
    }
}

struct Checker<'a> {
    draft: CubeDraft,
    colours: &'a ColourNames<'a>,
}

impl Checker<'_> {
    fn whole(&self, goal: Stickers) -> Result<[Cube; 2], Fault> {
        let start = self.draft.start;
        let (from, to) = (self.assembled(start, Side::Start)?, self.assembled(goal, Side::Goal)?);
        if let (Some(start), Some(goal)) = (from.legal(), to.legal()) {
            return Ok([start, goal]);
        }
        // Two cubes that are misassembled alike can reach each other, by the turns that solve a legal one.
        if let Some(start) = from.relative_to(to).legal() {
            return Ok([start, Cube::SOLVED]);
        }
        Err(match from.legal() {
            None => self.defective(start, from, Side::Start),
            Some(_) => self.defective(goal, to, Side::Goal),
        })
    }

    /// Pieces that the goal ignores may be unpainted. They are then filled in.
    fn partial(&self, goal: PartialGoal) -> Result<Cube, Fault> {
        let start = self.draft.start;
        let cube = match Assembly::of(&start) {
            // The goal may be in reach all the same, but a sticker that it needs may be the one that is wrong.
            Some(from) => from.legal().ok_or_else(|| Fault {
                status: FaultStatus::Invalid,
                ..self.defective(start, from, Side::Start).then(say::leave_the_rest())
            }),
            None => start.completed().ok_or_else(|| self.flawed(start, Side::Start)),
        }?;
        if let Some(painted) = goal.painted().filter(|painted| !painted.can_be_finished()) {
            let Flaw { message, marks, .. } = painted.flaw(self.colours);
            return Err(Fault { marks, ..Fault::invalid(message) }.on(Side::Goal));
        }
        if let left @ 1.. = goal.unpainted() {
            return Err(Fault { incomplete: true, ..Fault::invalid(say::unfinished(left)) }.on(Side::Goal));
        }
        let needed = start.0.contains(&None).then(|| unentered::needed(&start, &goal.targets())).flatten();
        match needed.filter(|needed| !needed.is_empty()) {
            Some(marks) => Err(Fault { marks, incomplete: true, ..Fault::invalid(say::goal_needs_more()) }),
            None => Ok(cube),
        }
    }

    fn assembled(&self, stickers: Stickers, side: Side) -> Result<Assembly, Fault> {
        Assembly::of(&stickers).ok_or_else(|| self.flawed(stickers, side))
    }

    fn flawed(&self, stickers: Stickers, side: Side) -> Fault {
        let Flaw { message, marks, incomplete } = stickers.flaw(self.colours);
        self.with_repairs(Fault { marks, incomplete, ..Fault::invalid(message) }, stickers, side)
    }

    fn defective(&self, stickers: Stickers, assembly: Assembly, side: Side) -> Fault {
        let sentence = if side == Side::Start { say::defective_start } else { say::defective_goal };
        let defects = sentence(assembly.defect().describe()).capitalised();
        self.with_repairs(Fault::unsolvable(defects.then(say::cause_of_defect())), stickers, side)
    }

    fn with_repairs(&self, fault: Fault, faulty: Stickers, side: Side) -> Fault {
        let repair = |(repaired, change): (Stickers, _)| {
            let draft = match side {
                Side::Start => CubeDraft { start: repaired, ..self.draft },
                Side::Goal => CubeDraft { goal: repaired.into(), ..self.draft },
            };
            Repair::new(change, repaired.to_string(), draft.into(), faulty.differences(&repaired))
        };
        let repairs = faulty.repairs(self.colours).into_iter().map(repair).collect();
        let fault = Fault { repairs, ..fault.on(side) };
        match fault.repairs.len() {
            0 | 1 => fault,
            count => fault.then(say::several_repairs(count)),
        }
    }
}

/// What is left to do is told of the cube as `rotation` leaves it in the hand.
pub fn nearest(CubeDraft { start, goal }: CubeDraft, rotation: Rotation) -> Option<Nearest> {
    let goal = goal.whole()?;
    let (from, to) = (Assembly::of(&start)?, Assembly::of(&goal)?);
    // The turns that take the mended cube to the goal take the real one to `end`.
    let solution = to.relative_to(Assembly::of(&from.mended(to))?).legal()?;
    let end = start.moved(solution);
    let draft = CubeDraft { start, goal: end.into() };
    let [end, goal] = [end, goal].map(|side| side.held(rotation));
    (end != goal).then(|| Nearest::new(draft.into(), handwork(&end, &goal), end.differences(&goal)))
}
