//! `fewest cube` and `fewest slide`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::arguments::SolveArguments;
use super::output::Printer;
use super::progress::Progress;
use super::{Error, Exit, input};
use crate::puzzle::{self, FaultStatus, Kind, ReadOptions, Reading};
use crate::{Answer, Options, Solver, Status};

/// Whether Ctrl-C has an answer to wait for.
static IS_SOLVING: AtomicBool = AtomicBool::new(false);

pub fn run(kind: Kind, arguments: &SolveArguments) -> Result<Exit, Error> {
    let options = arguments.options();
    if let Some(misfit) = options.misfit(kind) {
        return Err(Error::Usage(misfit.to_owned()));
    }
    if arguments.notation.is_some_and(|notation| notation.kind() != kind) {
        let notations =
            if kind == Kind::Cube { "faces and colours" } else { "tiles, tile-moves and blank-moves" };
        return Err(Error::Usage(format!("This puzzle's notations are {notations}.")));
    }
    let read_options = read_options(kind, arguments)?;
    let solver = super::solver(&arguments.threads).with_stop_flag(stop_on_interrupt());
    let file_hint = input::file_hint(&arguments.input);
    let mut printer = Printer::new(kind, arguments);
    let mut solve = |text: Vec<u8>| {
        let mut reading = puzzle::read(text, &read_options);
        if let (None, Some(fault), Some(hint)) = (&reading.draft, &mut reading.fault, &file_hint) {
            fault.message += &format!(" {hint}");
        }
        let answer = answer(&solver, &reading, &options);
        printer.print(&reading, &answer).map(|()| exit_code(answer.status))
    };
    if !arguments.batch {
        return solve(input::whole(&arguments.input)?);
    }
    let mut exit = Exit::Answered;
    for line in input::lines(&arguments.input)? {
        exit = exit.max(solve(line?)?);
        if solver.is_stopped() {
            return Ok(Exit::Failed);
        }
    }
    Ok(exit)
}

fn read_options(kind: Kind, arguments: &SolveArguments) -> Result<ReadOptions, Error> {
    let goal = arguments.goal.as_deref().map(input::whole).transpose()?;
    let goal = goal.map(|bytes| puzzle::decode(&bytes)).transpose()?;
    let size = arguments.size.map(|shape| (shape.rows(), shape.cols()));
    Ok(ReadOptions { kind: Some(kind), size, goal, ..ReadOptions::default() })
}

fn answer(solver: &Solver, reading: &Reading, options: &Options) -> Answer {
    // The reader's fault speaks of the user's own symbols, so it is preferred to the solver's.
    let fault =
        reading.fault.as_ref().filter(|fault| !(options.nearest && fault.status == FaultStatus::Unsolvable));
    match (fault, &reading.draft) {
        (Some(fault), _) => fault.clone().into(),
        (None, Some(draft)) => {
            let mut progress = Progress::default();
            IS_SOLVING.store(true, Ordering::Relaxed);
            let answer = solver.solve_observed(draft, options, &mut |event| progress.show(event));
            IS_SOLVING.store(false, Ordering::Relaxed);
            answer
        }
        (None, None) => unreachable!("a reading has a draft or a fault"),
    }
}

/// The first Ctrl-C during a search asks for its best answer. Any other ends the program.
fn stop_on_interrupt() -> Arc<AtomicBool> {
    let stop = Arc::new(AtomicBool::new(false));
    let flag = stop.clone();
    // Without a handler Ctrl-C still ends the program, so a refusal can be ignored.
    _ = ctrlc::set_handler(move || {
        if flag.swap(true, Ordering::Relaxed) || !IS_SOLVING.load(Ordering::Relaxed) {
            std::process::exit(Exit::Failed as i32);
        }
    });
    stop
}

fn exit_code(status: Status) -> Exit {
    match status {
        Status::Optimal | Status::Unproven => Exit::Answered,
        Status::Unsolvable => Exit::Unsolvable,
        Status::Invalid => Exit::Invalid,
        Status::Stopped => Exit::Failed,
    }
}
