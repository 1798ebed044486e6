//! From lists of tiles to boards that can be solved, or to why they cannot be.

use strum::VariantArray;

use super::goal::NamedGoal;
use super::say;
use crate::family::{Fault, Nearest, Repair, Side};
use crate::message::{List, Message};
use crate::puzzles::Draft;
use crate::tiles::family::TilesDraft;
use crate::tiles::{Board, BoardError, Shape};

pub fn shape(rows: usize, cols: usize) -> Result<Shape, Fault> {
    Shape::new(rows, cols).map_err(|error| Fault::invalid(error.message()))
}

pub fn legal(draft: &TilesDraft) -> Result<[Board; 2], Fault> {
    let (shape, sides) = (draft.shape()?, [&draft.start[..], &draft.goal]);
    let board = |side| {
        Board::new(shape, sides[side as usize].to_vec())
            .map_err(|error| unreal(&error, shape, sides, side).on(side))
    };
    let (start, goal) = (board(Side::Start)?, board(Side::Goal)?);
    if start.can_reach(&goal) { Ok([start, goal]) } else { Err(out_of_reach(&start)) }
}

/// Marks the wrong cells, and offers the missing tile in each one where that makes the puzzle solvable.
fn unreal(error: &BoardError, shape: Shape, sides: [&[u8]; 2], side: Side) -> Fault {
    let tiles = sides[side as usize];
    let mut fault = Fault::invalid(error.message());
    let missing = (0..shape.cells()).map(|tile| tile as u8).find(|tile| !tiles.contains(tile));
    let Some(missing) = missing.filter(|_| tiles.len() == shape.cells()) else { return fault };
    if matches!(error, BoardError::TooHigh { .. }) {
        fault = fault.then(if missing == 0 { say::blank_missing() } else { say::tile_missing(missing) });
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
        let (row, col) = shape.place(cell);
        let change = if missing == 0 {
            say::put_blank(row + 1, col + 1)
        } else {
            say::put_tile(missing, row + 1, col + 1)
        };
        fault.repairs.push(repair(change, TilesDraft::new(shape, sides[0], sides[1]), vec![cell]));
    }
    fault
}

fn out_of_reach(start: &Board) -> Fault {
    let shape = start.shape();
    let within_reach = || NamedGoal::VARIANTS.iter().filter(|goal| start.can_reach(&goal.board(shape)));
    let use_goal = |goal: &NamedGoal| {
        let draft = TilesDraft::new(shape, start.tiles(), goal.board(shape).tiles());
        repair(say::use_goal(goal.name(), goal.look()), draft, Vec::new())
    };
    let fault =
        Fault { repairs: within_reach().map(use_goal).collect(), ..Fault::unsolvable(say::out_of_reach()) };
    if fault.repairs.is_empty() {
        return fault;
    }
    fault.then(say::can_reach(List::or(within_reach().map(|goal| goal.name()))))
}

fn repair(change: Message, draft: TilesDraft, marks: Vec<usize>) -> Repair {
    let draft = Draft::from(draft);
    Repair::new(change, draft.to_string(), draft, marks)
}

pub fn nearest(draft: &TilesDraft) -> Option<Nearest> {
    let board = |tiles: &[u8]| Board::new(draft.shape().ok()?, tiles.to_vec()).ok();
    let (start, goal) = (board(&draft.start)?, board(&draft.goal)?);
    let (near_goal, [a, b]) = start.near_goal(&goal)?;
    let (draft, cells) = (draft.with_goal(&near_goal), goal.cells());
    let marks = vec![cells[a as usize], cells[b as usize]];
    Some(Nearest { swapped: Some([a, b]), ..Nearest::new(draft.into(), say::stay_swapped(a, b), marks) })
}
