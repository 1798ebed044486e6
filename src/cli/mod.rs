//! The `fewest` command: arguments, files and the terminal.

mod arguments;
mod batch;
mod input;
mod lines;
mod list;
mod output;
mod progress;
mod review;
mod scan;
mod signals;
mod slides;
mod solve;
mod tables;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::Solver;
use crate::native::SupplyError;
use crate::puzzle::{self, Fault, Kind};
use arguments::{Arguments, Command, ScrambleArguments, Threads};

/// The exit codes. A batch ends with the highest of its lines'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Answered,
    Unsolvable,
    Invalid,
    Failed,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Table(#[from] SupplyError),
}

pub fn main() -> ExitCode {
    let run = |command| match command {
        Command::Cube(arguments) => solve::run(Kind::Cube, &arguments),
        Command::Slide(arguments) => solve::run(Kind::Tiles, &arguments),
        Command::Scan(arguments) => scan::run(&arguments),
        Command::Scramble(arguments) => scramble(&arguments),
        Command::Tables(arguments) => tables::run(&arguments),
    };
    let command = Arguments::parse().command;
    let exit = match std::panic::catch_unwind(move || run(command)) {
        Ok(Ok(exit)) => exit,
        // The reader has all that it wants, as with `| head`.
        Ok(Err(Error::Io(error))) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Answered,
        Ok(Err(error)) => {
            remark(&format!("fewest: {error}"));
            if matches!(error, Error::Usage(_) | Error::Fault(_)) { Exit::Invalid } else { Exit::Failed }
        }
        Err(_) => Exit::Failed,
    };
    ExitCode::from(exit as u8)
}

/// Unlike `eprintln!`, this survives a closed standard error.
fn remark(text: &str) {
    _ = writeln!(io::stderr(), "{text}");
}

fn scramble(arguments: &ScrambleArguments) -> Result<Exit, Error> {
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut out = io::BufWriter::new(io::stdout().lock());
    for number in 0..arguments.count {
        // An odd stride far from 1 keeps the lists of neighbouring seeds apart.
        let seed = seed.wrapping_add(number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        writeln!(out, "{}", puzzle::scramble(&arguments.puzzle, seed)?)?;
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn tables_folder() -> PathBuf {
    let chosen = std::env::var_os("FEWEST_TABLES").filter(|folder| !folder.is_empty());
    chosen.map_or_else(|| dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("fewest"), PathBuf::from)
}

fn solver(threads: &Threads) -> Solver {
    let solver = Solver::new().with_folder(tables_folder());
    match threads.threads {
        Some(threads) => solver.with_threads(threads),
        None => solver,
    }
}
