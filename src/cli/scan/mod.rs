//! `fewest scan`: a puzzle's text from pictures of it. These comments are the text of `--help`.

mod cube;
mod load;
mod slide;

use clap::{Args, Subcommand};

use super::{Error, Exit};
pub use load::is_picture;
use load::load;

#[derive(Args)]
#[command(after_help = "An IMAGE is a PNG, JPEG, WebP, GIF or BMP file, or - for standard input.
Where the pictures do not settle the puzzle, nothing is printed but the reason, and the exit code is 2.")]
pub struct ScanArguments {
    #[command(subcommand)]
    puzzle: Scanned,
}

#[derive(Subcommand)]
enum Scanned {
    /// Print a cube's stickers, in face letters, from photos of its faces in any order
    Cube(cube::Arguments),
    /// Print the board in a photo or a screenshot, as start -> goal
    Slide(slide::Arguments),
}

pub fn run(arguments: &ScanArguments) -> Result<Exit, Error> {
    match &arguments.puzzle {
        Scanned::Cube(arguments) => cube::run(arguments),
        Scanned::Slide(arguments) => slide::run(arguments),
    }
}
