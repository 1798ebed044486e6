//! What is wrong with a board, and how to mend it.

use super::shape::Shape;
use crate::message::{List, Message, messages};

messages! { "tiles":
    no_such_shape(most: usize, rows: usize, cols: usize) =
        "A board has 2 to {most} rows and 2 to {most} columns, but this one is {rows}×{cols}.";
    miscount(shape: Shape, cells: usize, found: usize) = "A {shape} board has {cells} cells, but {found} are given.";
    too_high(tile: u8, shape: Shape, highest: usize) = "Tile {tile} is too high: a {shape} board has tiles 1 to {highest}.";
    repeated_tile(tile: u8, missing: u8) = "There is more than one tile {tile}, and no tile {missing}.";
    repeated_blank(missing: u8) = "There is more than one blank, and no tile {missing}.";
    repeated_for_blank(tile: u8) = "There is more than one tile {tile}, and no blank.";
    tile_missing(tile: u8) = "Tile {tile} is missing.";
    blank_missing() = "The blank is missing.";
    put_tile(tile: u8, row: usize, column: usize) = "Put tile {tile} in row {row}, column {column}.";
    put_blank(row: usize, column: usize) = "Put the blank in row {row}, column {column}.";

    any_in_start() = "Only a goal may have cells that do not matter.";
    several_blanks() = "There is more than one blank.";
    needs_goal() = "A board with missing cells needs its goal written out.";
    twins_need_goal() = "If some tiles are identical, write out a goal with the same tiles.";
    other_cells_missing() = "The start and the goal must lack the same cells.";
    too_many_of(tile: u8, asked: usize, had: usize) = "Tile {tile} is in {asked} {asked, plural, one {cell} other {cells}}, \
        but the start has {had, plural, =0 {none} other {only {had}}}.";

    walled(tile: u8, row: usize, column: usize) = "No slides reach the goal: tile {tile} is wanted in row {row}, \
        column {column}, and the missing cells leave it no way to stay there.";
    walled_blank(row: usize, column: usize) =
        "No slides reach the goal: the missing cells keep the blank from row {row}, column {column}.";
    ring() = "No slides reach the goal: tiles in a single loop cannot pass each other, and these are in another order.";
    out_of_reach() = "No slides reach the goal: the board is one swap of two tiles away from those that do, \
        and sliding can never swap just two.";
    can_reach(goals: List) = "It can reach the {goals} goal.";
    blank_last() = "blank-last";
    blank_first() = "blank-first";
    snail() = "snail";
    use_goal(goal: Message, look: Message) = "Use the {goal} goal: {look}.";
    look_of_blank_last() = "the tiles in order, then the blank";
    look_of_blank_first() = "the blank, then the tiles in order";
    look_of_snail() = "the tiles in a clockwise spiral";
    stay_swapped(first: u8, second: u8) = "tiles {first} and {second} stay swapped.";

    cannot_slide(number: usize, tile: &str) = "Move {number} cannot be played: {tile} is not beside the blank.";
    cannot_slide_so(number: usize, slide: &str) = "Move {number} cannot be played: {slide} does not lead into the blank.";
    which_twin(number: usize, tile: &str) = "Move {number} is unclear: more than one tile {tile} is beside the blank. \
        Add the way that it goes, as in {tile}R.";
}
