//! From lists of tiles to boards that can be solved, or to why they cannot be.

use strum::VariantArray;

use super::goal::NamedGoal;
use super::reach::{Obstacle, reachable_homes};
use super::say;
use crate::family::{Family, Fault, Nearest, Repair, Side};
use crate::message::{List, Message};
use crate::puzzles::Draft;
use crate::tiles::family::TilesDraft;
use crate::tiles::{Board, BoardError, Cell, OddBoard, Shape};

pub fn shape(rows: usize, cols: usize) -> Result<Shape, Fault> {
    Shape::new(rows, cols).map_err(|error| Fault::invalid(error.message()))
}

pub fn legal(draft: &TilesDraft) -> Result<[OddBoard; 2], Fault> {
    let shape = draft.shape()?;
    if let Some([start, goal]) = draft.as_plain() {
        return legal_plain(shape, [&start, &goal]).map(|boards| boards.map(OddBoard::from));
    }
    if draft.start.contains(&Cell::Missing) && *draft == draft.with_usual_goal() {
        return Err(lacks_goal(draft, shape));
    }
    let [start, goal] = OddBoard::pair(shape, &draft.start, &draft.goal)?;
    match reachable_homes(&start, &goal) {
        Ok(_) => Ok([start, goal]),
        Err(obstacle) => Err(blocked(obstacle, &goal)),
    }
}

fn legal_plain(shape: Shape, sides: [&[u8]; 2]) -> Result<[Board; 2], Fault> {
    let board = |side| {
        Board::new(shape, sides[side as usize].to_vec())
            .map_err(|error| unreal(&error, shape, sides, side).on(side))
    };
    let (start, goal) = (board(Side::Start)?, board(Side::Goal)?);
    if start.can_reach(&goal) { Ok([start, goal]) } else { Err(out_of_reach(&start)) }
}

/// Offers each named goal that the board can reach.
fn lacks_goal(draft: &TilesDraft, shape: Shape) -> Fault {
    let offer = |named: &NamedGoal| {
        let aimed = TilesDraft { goal: named.over(shape, &draft.start), ..draft.clone() };
        legal(&aimed).ok().map(|_| repair(say::use_goal(named.name(), named.look()), aimed, Vec::new()))
    };
    Fault {
        repairs: NamedGoal::VARIANTS.iter().filter_map(offer).collect(),
        ..Fault::invalid(say::needs_goal())
    }
}

fn blocked(obstacle: Obstacle, goal: &OddBoard) -> Fault {
    Fault::unsolvable(match obstacle {
        Obstacle::Walled(cell) => {
            let (row, col) = goal.shape().place(cell);
            match goal.cells()[cell] {
                Cell::Tile(tile @ 1..) => say::walled(tile, row + 1, col + 1),
                _ => say::walled_blank(row + 1, col + 1),
            }
        }
        Obstacle::Ring => say::ring(),
        Obstacle::Swap(_) => say::out_of_reach(),
    })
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
    // One repeat in the place of a lower tile is far likelier to be a slip than a twin.
    let lacking = (1..shape.cells()).filter(|&tile| !tiles.contains(&(tile as u8))).count();
    let may_have_twins = lacking > 1 || usize::from(missing) + 1 == shape.cells();
    if missing != 0 && may_have_twins && Cell::has_twins(&Cell::of_tiles(tiles)) {
        fault = fault.then(say::twins_need_goal());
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
    let shape = draft.shape().ok()?;
    let [start, goal] = OddBoard::pair(shape, &draft.start, &draft.goal).ok()?;
    let Err(Obstacle::Swap(mut cells)) = reachable_homes(&start, &goal) else { return None };
    let wanted = |cell: usize| goal.cells()[cell].tile().filter(|&tile| tile != 0);
    // The swap that is all that is wrong, or else that of the two highest tiles.
    let mut marks =
        Vec::from_iter((0..shape.cells()).filter(|&cell| !goal.cells()[cell].accepts(draft.start[cell])));
    if marks.len() != 2 || marks.iter().any(|cell| !cells.contains(cell) || wanted(*cell).is_none()) {
        cells.sort_unstable_by_key(|&cell| wanted(cell));
        marks = cells.split_off(cells.len() - 2);
    }
    marks.sort_unstable_by_key(|&cell| wanted(cell));
    let (mut near, [a, b]) = (draft.clone(), [wanted(marks[0])?, wanted(marks[1])?]);
    near.goal.swap(marks[0], marks[1]);
    // A draft that is only mistyped has no stand-in, and another room may be a swap away too.
    legal(&near).ok()?;
    Some(Nearest { swapped: Some([a, b]), ..Nearest::new(near.into(), say::stay_swapped(a, b), marks) })
}
