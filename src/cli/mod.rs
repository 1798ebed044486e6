//! The `fewest` command: arguments, files and the terminal.

mod arguments;
mod files;
mod input;
mod lines;
mod list;
mod output;
mod progress;
mod review;
mod scan;
mod scramble;
mod sentences;
mod sheet;
mod signals;
mod slides;
mod solve;
mod steps;
mod tables;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::Solver;
use crate::native::SupplyError;
use crate::puzzle::{Fault, Kind};
use arguments::{Arguments, Command, Threads};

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
        Command::Scramble(arguments) => scramble::run(&arguments),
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
