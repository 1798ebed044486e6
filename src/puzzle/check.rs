//! The one conversion from a draft to a puzzle.

use super::{Draft, Fault, NamedGoal, Puzzle, Repair, Side};
use crate::cube::rules::assembly::Assembly;
use crate::cube::rules::flaw::{ColourNames, FACE_LETTERS, Flaw};
use crate::cube::{Cube, Stickers};
use crate::text::listed;
use crate::tiles::{Board, BoardError, Shape};

impl Draft {
    /// The puzzle, if both positions are real and the start can reach the goal.
    pub fn check(&self) -> Result<Puzzle, Fault> {
        self.check_named(&FACE_LETTERS)
    }

    /// As [`Draft::check`], calling the colours of the faces U, R, F, D, L and B by these names.
    pub fn check_named(&self, colours: &[&str; 6]) -> Result<Puzzle, Fault> {
        match self {
            Draft::Cube { start, goal } => check_cube(*start, *goal, colours),
            Draft::Tiles { rows, cols, start, goal } => check_tiles(shape(*rows, *cols)?, start, goal),
        }
    }
}

pub(super) fn shape(rows: usize, cols: usize) -> Result<Shape, Fault> {
    Shape::new(rows, cols).map_err(|error| Fault::invalid(error.to_string()))
}

fn check_cube(start: Stickers, goal: Stickers, colours: &ColourNames) -> Result<Puzzle, Fault> {
    let with_repairs = |fault: Fault, side: Side| {
        let faulty = if side == Side::Start { start } else { goal };
        let repair = |(repaired, message): (Stickers, String)| Repair {
            state: repaired.to_string(),
            message,
            marks: faulty.differences(&repaired),
            draft: match side {
                Side::Start => Draft::Cube { start: repaired, goal },
                Side::Goal => Draft::Cube { start, goal: repaired },
            },
        };
        let mut fault =
            Fault { repairs: faulty.repairs(colours).into_iter().map(repair).collect(), ..fault.on(side) };
        if fault.repairs.len() > 1 {
            fault.message += &format!(
                " {} small changes would each make it legal, so compare it with the real cube.",
                fault.repairs.len()
            );
        }
        fault
    };
    let assembled = |stickers: &Stickers, side| {
        Assembly::of(stickers).ok_or_else(|| {
            let Flaw { message, marks, incomplete } = stickers.flaw(colours);
            with_repairs(Fault { marks, incomplete, ..Fault::invalid(message) }, side)
        })
    };
    let (from, to) = (assembled(&start, Side::Start)?, assembled(&goal, Side::Goal)?);
    if let (Some(start), Some(goal)) = (from.legal(), to.legal()) {
        return Ok(Puzzle::Cube { start, goal });
    }
    // Two cubes that are misassembled alike can reach each other, by the turns that solve a legal one.
    if let Some(start) = from.relative_to(to).legal() {
        return Ok(Puzzle::Cube { start, goal: Cube::SOLVED });
    }
    let (side, faulty) = if from.legal().is_none() { (Side::Start, from) } else { (Side::Goal, to) };
    let message = format!(
        "{}, which no turns can {}. Either some stickers were entered wrongly, or the cube was put together wrongly.",
        capitalised(&faulty.defect().describe()),
        if side == Side::Start { "undo" } else { "do" },
    );
    Err(with_repairs(Fault::unsolvable(message), side))
}

fn capitalised(words: &str) -> String {
    words[..1].to_ascii_uppercase() + &words[1..]
}

fn check_tiles(shape: Shape, start: &[u8], goal: &[u8]) -> Result<Puzzle, Fault> {
    let board = |tiles: &[u8], side| {
        Board::new(shape, tiles.to_vec()).map_err(|error| unreal_board(&error, shape, [start, goal], side))
    };
    let (start, goal) = (board(start, Side::Start)?, board(goal, Side::Goal)?);
    if start.can_reach(&goal) { Ok(Puzzle::Tiles { start, goal }) } else { Err(out_of_reach(&start)) }
}

/// Marks the wrong cells, and offers the missing tile in each one where that makes the puzzle solvable.
fn unreal_board(error: &BoardError, shape: Shape, sides: [&[u8]; 2], side: Side) -> Fault {
    let tiles = sides[side as usize];
    let mut fault = Fault::invalid(error.to_string());
    let missing = (0..shape.cells()).map(|tile| tile as u8).find(|tile| !tiles.contains(tile));
    let Some(missing) = missing.filter(|_| tiles.len() == shape.cells()) else { return fault.on(side) };
    let name = if missing == 0 { "the blank".to_owned() } else { format!("tile {missing}") };
    if matches!(error, BoardError::TooHigh { .. }) {
        fault.message += &format!(" {} is missing.", capitalised(&name));
    }
    let is_wrong =
        |tile: u8| tile as usize >= tiles.len() || tiles.iter().filter(|&&t| t == tile).count() > 1;
    fault.marks = (0..tiles.len()).filter(|&cell| is_wrong(tiles[cell])).collect();
    let other = Board::new(shape, sides[1 - side as usize].to_vec());
    for &cell in &fault.marks {
        let mut repaired = tiles.to_vec();
        repaired[cell] = missing;
        let Ok(board) = Board::new(shape, repaired) else { break };
        if other.as_ref().is_ok_and(|other| !board.can_reach(other)) {
            continue;
        }
        let mut sides = sides;
        sides[side as usize] = board.tiles();
        let draft = Draft::of_tiles(shape, sides[0], sides[1]);
        let (row, col) = shape.place(cell);
        let message = format!("Put {name} in row {}, column {}.", row + 1, col + 1);
        fault.repairs.push(Repair { state: draft.to_string(), message, draft, marks: vec![cell] });
    }
    fault.on(side)
}

fn out_of_reach(start: &Board) -> Fault {
    let mut fault = Fault::unsolvable(
        "No slides reach the goal: the board is one swap of two tiles away from those that do, \
         and sliding can never swap just two.",
    );
    let mut names = Vec::new();
    for named in NamedGoal::ALL {
        let goal = named.board(start.shape());
        let draft = Draft::of_tiles(start.shape(), start.tiles(), goal.tiles());
        if start.can_reach(&goal) {
            let name = named.name();
            let look = match named {
                NamedGoal::BlankLast => "the tiles in order, then the blank",
                NamedGoal::BlankFirst => "the blank, then the tiles in order",
                NamedGoal::Snail => "the tiles in a clockwise spiral",
            };
            names.push(name);
            let message = format!("Use the {name} goal: {look}.");
            fault.repairs.push(Repair { state: draft.to_string(), message, draft, marks: Vec::new() });
        }
    }
    if !names.is_empty() {
        fault.message += &format!(" It can reach the {} goal.", listed(&names, "or"));
    }
    fault
}
