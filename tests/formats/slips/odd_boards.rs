//! Boards with missing cells, twins, or a goal that ignores cells, in every form that has a goal.

use fewest::puzzle::Draft;
use fewest::tiles::Cell;
use rand::RngExt;
use rand_pcg::Pcg64;

use super::boards::{ANY, Board, SQUARE, Sizes, arrow, beside, json, labels, link_with_goal, over, sample};
use super::forms::{Form, Sample, pick};

/// No board here has so many tiles, so these stand for `=` and `?`.
pub const MISSING: u8 = 254;
pub const IGNORED: u8 = 255;

macro_rules! form {
    ($name:literal, $sizes:expr, $write:expr) => {
        Form { name: $name, write: |rng, style| odd($sizes, $write, rng, style) }
    };
}

pub const FORMS: &[Form] = &[
    form!("odd board -> goal", ANY, arrow),
    form!("odd board, then goal", ANY, |start, goal, style| labels(start, goal, false, style)),
    form!("goal, then odd board", ANY, |start, goal, style| labels(start, goal, true, style)),
    form!("odd board over goal", ANY, over),
    form!("odd board beside goal", ANY, beside),
    form!("odd board and goal in JSON", SQUARE, json),
    form!("odd board's link", ANY, link_with_goal),
];

fn odd(
    sizes: Sizes,
    write: fn(&Board, &Board, &mut Pcg64) -> String,
    rng: &mut Pcg64,
    style: &mut Pcg64,
) -> Sample {
    let mut whole = Board { is_odd: true, ..Board::in_order(pick(style, sizes)) };
    let (cols, last) = (whole.cols, whole.tiles.len() - 1);
    let (lacks_cells, has_twins, ignores) = {
        let oddities = rng.random_range(1..8);
        (oddities & 1 != 0, oddities & 2 != 0, oddities & 4 != 0)
    };
    if has_twins {
        // Not from 2, with which a row of two would pass for a size.
        let sorts = rng.random_range(2..4);
        whole.tiles[..last].iter_mut().for_each(|tile| *tile = [1, 7, 9][usize::from(*tile % sorts)]);
    }
    if lacks_cells {
        // A parking cell, or a corner that is cut off.
        let missing = if whole.rows > 2 && rng.random() { last + 1 - cols..last } else { 0..1 };
        whole.tiles[missing].fill(MISSING);
    }
    let mut goal = whole.clone();
    if ignores {
        let first = rng.random_range(2..=cols);
        goal.tiles[first..].iter_mut().filter(|tile| **tile != MISSING).for_each(|tile| *tile = IGNORED);
    }
    let sample = sample(&whole, rng, |start| write(start, &goal, style));
    let Draft::Tiles { rows, cols, start, .. } = sample.means else { unreachable!() };
    if !lacks_cells && !ignores {
        return Sample { means: Draft::Tiles { rows, cols, start, goal: goal.tiles }, ..sample };
    }
    let cell = |tile| match tile {
        MISSING => Cell::Missing,
        IGNORED => Cell::Any,
        _ => Cell::Tile(tile),
    };
    let [start, goal] = [start, goal.tiles].map(|tiles| tiles.into_iter().map(cell).collect());
    Sample { means: Draft::OddTiles { rows, cols, start, goal }, ..sample }
}

/// An odd board as its tokens have it. Any other draft stays as it is.
pub fn in_bytes(draft: &Draft) -> Draft {
    let &Draft::OddTiles { rows, cols, ref start, ref goal } = draft else { return draft.clone() };
    let byte = |cell: &Cell| cell.tile().unwrap_or(if *cell == Cell::Missing { MISSING } else { IGNORED });
    let [start, goal] = [start, goal].map(|cells| cells.iter().map(byte).collect());
    Draft::Tiles { rows, cols, start, goal }
}
