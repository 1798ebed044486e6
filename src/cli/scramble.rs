//! `fewest scramble`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::IntErrorKind;

use clap::Args;

use super::arguments::{TIMES, Threads, cube_size, shape};
use super::progress::Progress;
use super::{Error, Exit};
use crate::family::from_name;
use crate::puzzle::{self, Draft, NamedGoal};
use crate::puzzles::Scrambler;
use crate::{Event, Metric};

/// An odd stride far from 1 keeps the lists of neighbouring seeds apart.
const SEED_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Args)]
pub struct ScrambleArguments {
    /// cube, 2x2x2, or a board's size such as 4x4
    #[arg(value_name = "cube|2x2x2|ROWSxCOLS", value_parser = solved_puzzle)]
    puzzle: Draft,
    /// The same seed always gives the same puzzles
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many to print, one a line
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Only puzzles whose shortest solution is proven to have N moves
    #[arg(long, value_name = "N", value_parser = distance, allow_negative_numbers = true)]
    distance: Option<u32>,
    /// What the distance counts. Cube: face (the default), quarter or slice. Tiles: single (the default) or multi
    #[arg(long, requires = "distance", value_parser = from_name::<Metric>)]
    metric: Option<Metric>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &ScrambleArguments) -> Result<Exit, Error> {
    let first = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let seeds = (0..arguments.count).map(|number| first.wrapping_add(number.wrapping_mul(SEED_STRIDE)));
    let mut out = io::BufWriter::new(io::stdout().lock());
    if let Some(distance) = arguments.distance {
        let mut scrambler =
            Scrambler::new(&arguments.puzzle, distance, arguments.metric.unwrap_or_default())?;
        let (solver, mut progress) = (super::solver(&arguments.threads), Progress::default());
        for seed in seeds {
            // One candidate's bounds would pass for the puzzle's.
            let found = solver.scramble_observed(&mut scrambler, seed, &mut |event| match event {
                Event::Progress(_) => progress.clear(),
                event => progress.show(event),
            });
            progress.clear();
            writeln!(out, "{}", found.map_err(io::Error::other)?)?;
            out.flush()?;
        }
    } else {
        for seed in seeds {
            writeln!(out, "{}", puzzle::scramble(&arguments.puzzle, seed)?)?;
        }
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn solved_puzzle(text: &str) -> Result<Draft, String> {
    if text == "cube" {
        Ok(Draft::solved_cube())
    } else if text.split(TIMES).count() == 3 {
        Ok(if cube_size(text)?.rows() == 2 { Draft::solved_pocket() } else { Draft::solved_cube() })
    } else {
        Ok(Draft::solved_tiles(shape(text)?, NamedGoal::BlankLast))
    }
}

fn distance(text: &str) -> Result<u32, &'static str> {
    text.parse::<u32>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => "no position is that far from its goal",
        _ => "give a number of moves, 0 or more",
    })
}
