//! `fewest scan slide`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::load;
use crate::cli::arguments::shape;
use crate::cli::{Error, Exit};
use crate::puzzle::Side;
use crate::tiles::formats::notation::rows;
use crate::tiles::scan::{Basis, BoardScan, Hints, scan};
use crate::tiles::{Cell, Shape};

#[derive(Args)]
pub struct Arguments {
    /// The board as it stands
    image: PathBuf,
    /// The finished board, or its whole picture [default: put the picture together from the tiles' edges]
    #[arg(long, value_name = "IMAGE")]
    goal: Option<PathBuf>,
    /// The board's size, if it is not found
    #[arg(long, value_name = "ROWSxCOLS", value_parser = shape)]
    size: Option<Shape>,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Error> {
    let picture = load(&arguments.image)?;
    let finished = arguments.goal.as_deref().map(load).transpose()?;
    let hints = Hints { size: arguments.size.map(|shape| (shape.rows(), shape.cols())), ..Hints::default() };
    let board =
        scan(&picture, finished.as_ref(), &hints).map_err(|fault| match (fault.side, arguments.size) {
            (Side::Start, None) => Error::Usage(format!(
                "{}: {fault} If there is one, give its size with --size.",
                arguments.image.display()
            )),
            _ => fault.into(),
        })?;
    // A draft's own text leaves the usual goal out.
    let [start, goal] =
        [&board.start, &board.goal].map(|tiles| rows(&Cell::of_tiles(tiles), board.cols, 0, " ", "/"));
    let text = format!("{start} -> {goal}");
    if !board.doubtful.is_empty() {
        return Err(Error::Usage(doubts(&board, &text)));
    }
    writeln!(io::stdout(), "{text}")?;
    Ok(Exit::Answered)
}

/// Why the board is not printed, the best guess, and that guess in rows with a mark on each doubtful cell.
fn doubts(board: &BoardScan, guess: &str) -> String {
    let cause = match board.basis {
        Basis::Numbers => {
            "Some numbers cannot be read for sure, or they do not run from 1 up, each once. Show the whole board, sharply."
        }
        Basis::Finished => "The finished picture does not settle where some tiles belong.",
        Basis::Edges => {
            "The tiles' edges do not settle where they belong. Give the finished picture with --goal."
        }
    };
    let cell = |cell: usize| {
        format!("{:>4}{}", board.start[cell], if board.doubtful.contains(&cell) { '?' } else { ' ' })
    };
    let row = |row: usize| {
        (row * board.cols..(row + 1) * board.cols).map(cell).collect::<String>().trim_end().to_owned()
    };
    let rows: Vec<String> = (0..board.rows).map(row).collect();
    format!("{cause}\nThe best guess is {guess}\nThe doubtful cells are marked:\n{}", rows.join("\n"))
}
