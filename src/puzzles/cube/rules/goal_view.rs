//! A partial goal as the page shows it.

use serde::Serialize;

use super::partial::PartialGoal;
use super::shuffle::Shuffle;
use super::stage::Stage;
use super::stickers::{EDGE_STICKERS, face_of};
use super::target::Target;
use crate::cube::family::CubeDraft;
use crate::cube::{Cube, Face, Stickers, Turn};
use crate::puzzles::{Draft, Registered};

/// A colour is the letter of the face that now has its centre.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GoalView {
    /// 54 of `URFDLB`, `-` and `?`: one way to meet it.
    pub picture: String,
    /// Its name, such as `cross`. A painted one has none.
    pub stage: Option<String>,
    /// The colour that the stage is built on, or one of the two on its axis. Absent if any will do.
    pub colour: Option<char>,
    /// Each way in which the start meets the stage: that colour, and then the two of an x-cross's slot.
    pub met: Vec<String>,
}

impl GoalView {
    /// `None` for a whole goal.
    pub fn of(draft: &Draft) -> Option<GoalView> {
        let goal = draft.partial_goal()?;
        let Some((stage, face)) = goal.stage() else {
            return Some(GoalView { picture: goal.picture(), stage: None, colour: None, met: Vec::new() });
        };
        let start = CubeDraft::of(draft)?.start.completed();
        Some(GoalView {
            picture: if stage == Stage::Htr { after_half_turns() } else { goal.picture() },
            stage: Some(<&str>::from(stage).to_owned()),
            colour: face.map(|face| goal.drift()[face as usize].letter()),
            met: start.map(|start| ways_met(goal, stage, face, &start)).unwrap_or_default(),
        })
    }
}

/// For a stage that can be met in several ways, the face that the start has it on, and any slot: `xcross:D, in the FR slot`.
#[cfg(feature = "cli")]
pub fn way_met(draft: &Draft) -> Option<String> {
    let (view, goal) = (GoalView::of(draft)?, draft.partial_goal()?);
    let (stage, chosen) = goal.stage()?;
    if stage == Stage::Htr || (chosen.is_some() && stage != Stage::Xcross) {
        return None;
    }
    // The goal has stayed in place, wherever the centres of its colours have gone.
    let place = |colour| Face::ALL.into_iter().find(|&face| goal.drift()[face as usize].letter() == colour);
    let places: String = view.met.first()?.chars().filter_map(place).map(Face::letter).collect();
    let (face, slot) = places.split_at(1);
    let slot: String = "UDFBRL".chars().filter(|&side| slot.contains(side)).collect();
    let name = format!("{}:{face}", view.stage?);
    Some(if slot.is_empty() { name } else { format!("{name}, in the {slot} slot") })
}

/// The solved cube meets this stage too, but does not show what it allows.
fn after_half_turns() -> String {
    Stickers::SOLVED.after(&[Face::R, Face::U, Face::F, Face::L].map(|face| Turn::new(face, 2))).to_string()
}

fn ways_met(goal: PartialGoal, stage: Stage, chosen: Option<Face>, start: &Cube) -> Vec<String> {
    let (position, renaming) = (Shuffle::of_cube(start), Shuffle::of_rotation(goal.drift()));
    let mut ways = Vec::new();
    for face in Face::ALL.into_iter().filter(|&face| chosen.unwrap_or(stage.standing_for(face)) == face) {
        for target in stage.targets(face) {
            let target = Target { marks: renaming.apply(&target.marks), ..target };
            let edges =
                EDGE_STICKERS.iter().filter(|edge| stage == Stage::Xcross && target.wishes[0][edge[0]] != 0);
            let slot = edges.map(|edge| edge.map(face_of)).find(|faces| !faces.contains(&face));
            let colours = [face].into_iter().chain(slot.into_iter().flatten());
            if target.is_met(&position) {
                ways.push(colours.map(|colour| goal.drift()[colour as usize].letter()).collect());
            }
        }
    }
    ways
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::turns_as_made;

    fn view(goal: &str, moves: &str) -> GoalView {
        let solved = Draft::solved_cube().with_named_goal(goal).unwrap();
        GoalView::of(&solved.after(&turns_as_made(moves).unwrap()).unwrap()).unwrap()
    }

    #[test]
    fn it_names_the_colour_and_the_slot_that_are_built() {
        assert_eq!(view("cross:any", "R").met, ["L"]);
        assert_eq!(view("cross:any", "R U F").met, [""; 0]);
        // Each of these takes one pair out.
        assert_eq!(view("xcross:any", "R U R' L' U L L U L'").met, ["DBR"]);
        assert_eq!(view("first-block", "M").met, ["B"]);
        assert_eq!(view("cross:U", "M").colour, Some('F'));
    }
}
