//! `fewest scan slide`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::load;
use crate::cli::arguments::shape;
use crate::cli::{Error, Exit};
use crate::tiles::Shape;
use crate::tiles::scan::{Hints, scan};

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
    let board = scan(&picture, finished.as_ref(), &hints)?;
    writeln!(io::stdout(), "{:?} -> {:?}", board.start, board.goal)?;
    Ok(Exit::Answered)
}
