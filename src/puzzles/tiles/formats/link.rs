//! A board in a link.
//!
//! ```text
//! #slide?start=2,8,3/1,0,4/7,6,5&goal=rows or a name&moves=8,2,1
//! ```

use super::notation::{read_cells, rows};
use crate::family::{Fault, Link, Side};
use crate::message::messages;
use crate::puzzles::Move;
use crate::text::query::parameter;
use crate::tiles::family::TilesDraft;
use crate::tiles::rules::check;
use crate::tiles::rules::goal::NamedGoal;
use crate::tiles::{Cell, Shape};

messages! { "tiles.link":
    no_board() = "It holds no board.";
    uneven_rows() = "Its rows are not all the same length.";
    shapes_differ(start: Shape, goal: Shape) = "Its start is {start}, but its goal is {goal}.";
}

pub fn write(TilesDraft { cols, start, goal, .. }: &TilesDraft, moves: &[Move]) -> Link {
    // A chat would take a last `?` for the sentence's.
    let side = |cells, name| {
        format!("{name}={}", rows(cells, *cols, 1, ",", "/").replace('?', "%3F").replace('=', "%3D"))
    };
    let moves = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(",");
    Link { start: side(start, "start"), goal: side(goal, "goal"), moves }
}

pub fn read(query: &str) -> Result<TilesDraft, Fault> {
    let (shape, start) = board(&parameter(query, "start").ok_or_else(|| Fault::invalid(no_board()))?)?;
    let goal = match parameter(query, "goal").map(|goal| goal.parse::<NamedGoal>().map_err(|_| goal)) {
        None => Cell::of_tiles(NamedGoal::BlankLast.board(shape).tiles()),
        Some(Ok(named)) => named.over(shape, &start),
        Some(Err(rows)) => match board(&rows).map_err(|fault| fault.on(Side::Goal))? {
            (other, goal) if other == shape => goal,
            (other, _) => return Err(Fault::invalid(shapes_differ(shape, other))),
        },
    };
    Ok(TilesDraft::of_cells(shape, &start, &goal))
}

fn board(text: &str) -> Result<(Shape, Vec<Cell>), Fault> {
    let rows: Vec<Vec<Cell>> = text.split('/').map(read_cells).collect::<Result<_, _>>()?;
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(Fault::invalid(uneven_rows()));
    }
    Ok((check::shape(rows.len(), rows[0].len())?, rows.concat()))
}
