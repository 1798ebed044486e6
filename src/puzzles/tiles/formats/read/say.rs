//! What is said of a board's text: the name of its form, its faults and its doubts.

use crate::message::{Message, messages};
use crate::tiles::Shape;

messages! { "tiles.form":
    board(shape: Shape, form: Message) = "{shape} board as {form}";
    rows() = "rows";
    list() = "a list";
    numbered_list() = "a numbered list";
    list_then_number() = "a list, then a number";
    list_without_blank() = "a list, with the blank last";
    noted(form: Message, note: Message) = "{form} {note}";
    in_hex() = "in hex";
    in_letters() = "in letters";
    with_sign_for_blank(sign: &str) = "with {sign} as the blank";
    counted_from_zero() = "with each tile one higher, since they count from 0";
    with_twins() = "with identical tiles";
    with_blank_in(row: usize, column: usize) = "with the blank in row {row}, column {column}";
    after_size_line(form: Message) = "{form}, after a size line";
}

messages! { "tiles.cells":
    not_a_tile(cell: Message, cells: usize, highest: usize) =
        "{cell} is not a tile: these {cells} cells hold the tiles 1 to {highest} and a blank.";
    not_a_cell(cell: Message) =
        "{cell} is not a tile's number, 0 for the blank, = for a missing cell or ? for any tile.";
    hex_or_letters() = "These letters may be hex, or count from a for 1. Write the tiles as numbers.";
    uneven_row(count: usize, other: usize) =
        "This row has {count} {count, plural, one {cell} other {cells}}, but another has {other}.";
    too_many_tiles() = "There are more tiles here than the limit of 16×16.";
    not_square(count: usize) =
        "A list of {count} {count, plural, one {tile} other {tiles}} does not make a square board.";
    not_of_shape(count: usize, shape: Shape) =
        "A list of {count} {count, plural, one {tile} other {tiles}} does not make a {shape} board.";
    left_over(line: Message) = "{line} is left over under the board.";
    wrong_size(line: Message, shape: Shape) = "{line} is not the size of this board, which is {shape}.";
    read_as_size(line: Message) = "{line} was read as rows and columns, not as the blank's cell in the goal.";
    inverse() = "This lists the cell of each tile. Give the tile in each cell, row by row.";
    transposed() = "This array is transposed. Give its rows as the board shows them.";

    two_boards() = "There are two boards side by side.";
    doubtful_space() = "The space has two meanings.";
    the_blank() = "the blank";
    end_of_row() = "the end of a row";
    short_row(row: usize) = "Row {row} is one cell short, and does not show where.";
    blank_in(row: usize, column: usize) = "the blank in row {row}, column {column}";
    hidden_blank(count: usize) = "A list of {count} tiles does not show its blank.";
    write_zero() = "Write 0 for the blank.";
    hidden_shape(count: usize) = "A list of {count} tiles does not show its shape.";
    part_the_rows() = "Put / between the rows, or give the size.";
    rows_of(rows: usize, cols: usize) = "{rows} rows of {cols}";
    number_then_board() = "a number, then the board";
    board_then_number() = "the board, then a number";
    with_blank_last(shape: Shape) = "a {shape} board with its blank last";
}
