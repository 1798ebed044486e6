//! `fewest cube` and `fewest slide`.

use std::path::Path;
use std::sync::atomic::Ordering;

use super::arguments::SolveArguments;
use super::files::{self, Origin};
use super::lines::Lines;
use super::output::Printer;
use super::progress::Progress;
use super::sentences::unit;
use super::signals::Signals;
use super::{Error, Exit, input, remark, sheet};
use crate::cube::rules::goal_view::way_met;
use crate::puzzle::{self, Fault, FaultStatus, Kind, ReadOptions, Reading, Side};
use crate::reader::batch::Batch;
use crate::{Answer, Event, Options, Solver, Status};

pub fn run(kind: Kind, arguments: &SolveArguments) -> Result<Exit, Error> {
    let options = arguments.options();
    if let Some(misfit) = options.misfit(kind) {
        return Err(Error::Usage(misfit.to_string()));
    }
    let profile = kind.profile();
    if arguments.notation.is_some_and(|notation| !profile.notations.contains(&notation)) {
        return Err(Error::Usage(format!("This puzzle's notations are {}.", profile.notation_names())));
    }
    let files = files::several(arguments)?;
    if files.is_some() && arguments.review.is_wanted {
        return Err(Error::Usage("A review is of one puzzle.".to_owned()));
    }
    // A lone input that is a picture gets an answer of `invalid`, which says the same.
    let mut texts =
        arguments.goal.iter().chain((arguments.batch && files.is_none()).then_some(&arguments.input));
    if let Some(name) = texts.find(|name| super::scan::is_picture(name.as_ref())) {
        return Err(Error::Usage(format!("{name} is not text. {}", input::is_picture())));
    }
    let read_options = read_options(kind, arguments)?;
    let signals = Signals::catch();
    let solver = super::solver(&arguments.threads).with_stop_flag(signals.stop_flag());
    let file_hint = input::file_hint(&arguments.input).filter(|_| files.is_none());
    let mut printer = Printer::new(kind, arguments, files.is_some());
    let mut solve = |origin: Origin, mut reading: Reading| {
        signals.hold();
        if let (None, Some(fault), Some(hint)) = (&reading.draft, &mut reading.fault, &file_hint) {
            *fault = fault.clone().then(hint.clone());
        }
        let linked = reading.metric.filter(|metric| arguments.metric.is_none() && !metric.is_usual());
        reading.remarks.extend(linked.map(|metric| format!("The link counts {}s.", unit(metric))));
        let only = reading.only.clone().filter(|_| options.moves.is_none());
        reading.remarks.extend(only.iter().map(|moves| format!("The link allows only {moves}.")));
        reading.remarks.extend((reading.auf && !options.auf).then(|| "The link makes U turns free.".into()));
        let options = Options {
            metric: linked.unwrap_or(options.metric),
            moves: only.or(options.moves.clone()),
            auf: options.auf || reading.auf,
            ..options.clone()
        };
        if arguments.review.is_wanted {
            return super::review::run(&solver, &reading, &options, arguments);
        }
        let (mut progress, mut streamed) = (Progress::counting(options.metric), Ok(()));
        let mut answer = answer(&solver, &reading, &options, &mut |event| {
            if let (Event::Progress(answer), Ok(())) = (&event, &streamed) {
                streamed = printer.stream(&reading, options.metric, answer, &mut progress);
                // Nobody is left to read the list, as after `| head`.
                signals.stop_flag().fetch_or(streamed.is_err(), Ordering::SeqCst);
            }
            progress.show(event);
        });
        progress.clear();
        streamed?;
        let in_input = reading.fault.as_ref().filter(|it| it.side == Side::Start || arguments.goal.is_none());
        if let (Some(first), Some(fault), Some(message)) = (origin.line, in_input, &mut answer.message) {
            count_lines_from(first, fault, message);
        }
        reading.remarks.extend(built(&reading, &answer));
        printer.print(origin, &reading, &options, &answer).map(|()| exit_code(answer.status))
    };
    let header = || if arguments.csv { sheet::print_header(arguments) } else { Ok(()) };
    let lone_file = Some(&*arguments.input).filter(|&name| name != "-" && Path::new(name).is_file());
    if files.is_none() && !arguments.batch {
        let bytes = input::whole(&arguments.input)?;
        header()?;
        return solve(Origin { file: lone_file, line: None }, puzzle::read(bytes, &read_options));
    }
    let mut exit = Exit::Answered;
    // Returns whether to go on.
    let mut solve_next = |origin: Origin, reading| {
        exit = exit.max(solve(origin, reading)?);
        Ok::<_, Error>(!signals.release())
    };
    if let Some(files) = &files {
        header()?;
        for path in files {
            let name = path.to_string_lossy();
            let mut puzzles = in_file(path, arguments.batch, kind, &read_options).peekable();
            if puzzles.peek().is_none() {
                remark(&format!("{name} has no puzzles."));
            }
            for (line, reading) in puzzles {
                if !solve_next(Origin { file: Some(&name), line }, reading)? {
                    return Ok(Exit::Failed);
                }
            }
        }
    } else {
        let mut batch = Batch::new(Lines::open(&arguments.input)?, kind, &read_options);
        header()?;
        while let Some((line, reading)) = batch.next()? {
            if !solve_next(Origin { file: lone_file, line: Some(line) }, reading)? {
                return Ok(Exit::Failed);
            }
        }
    }
    Ok(exit)
}

/// The puzzles of one file among several, each with its line if the file is a batch. Whatever keeps the rest of it
/// from being read is a last one, so that the other files go on.
fn in_file<'a>(
    path: &Path,
    is_batch: bool,
    kind: Kind,
    options: &'a ReadOptions,
) -> Box<dyn Iterator<Item = (Option<usize>, Reading)> + 'a> {
    let failed = move |fault| (None, Reading::failed(kind, fault));
    match files::open(path) {
        Ok(file) if is_batch => {
            let mut batch = Some(Batch::new(Lines::of(file), kind, options));
            Box::new(std::iter::from_fn(move || match batch.as_mut()?.next() {
                Ok(next) => next.map(|(line, reading)| (Some(line), reading)),
                Err(error) => batch.take().map(|_| failed(files::fault(error))),
            }))
        }
        file => {
            let bytes = file.and_then(|file| input::bytes(file).map_err(files::fault));
            Box::new(std::iter::once(bytes.map_or_else(failed, |bytes| (None, puzzle::read(bytes, options)))))
        }
    }
}

/// The reader sees one puzzle of a batch, and would call its `first` line line 1.
fn count_lines_from(first: usize, fault: &Fault, message: &mut String) {
    if let Some(position) = &fault.position {
        let [own, in_batch] = [1, first].map(|first| format!("Line {},", position.line as usize + first - 1));
        *message = message.replacen(&own, &in_batch, 1);
    }
}

fn read_options(kind: Kind, arguments: &SolveArguments) -> Result<ReadOptions, Error> {
    let goal = arguments.goal.as_deref().map(input::whole).transpose()?;
    let goal = goal.map(|bytes| puzzle::decode(&bytes)).transpose()?;
    let size = arguments.size.map(|shape| (shape.rows(), shape.cols()));
    Ok(ReadOptions { kind: Some(kind), size, goal, ..ReadOptions::default() })
}

fn answer(solver: &Solver, reading: &Reading, options: &Options, observe: &mut dyn FnMut(Event)) -> Answer {
    // The reader's fault speaks of the user's own symbols, so it is preferred to the solver's.
    let fault =
        reading.fault.as_ref().filter(|fault| !(options.nearest && fault.status == FaultStatus::Unsolvable));
    match (fault, &reading.draft) {
        (Some(fault), _) => fault.clone().into(),
        (None, Some(draft)) => solver.solve_observed(draft, options, observe),
        (None, None) => unreachable!("a reading has a draft or a fault"),
    }
}

/// Where the answer meets a goal that leaves that open.
fn built(reading: &Reading, answer: &Answer) -> Option<String> {
    let draft = reading.draft.as_ref().filter(|_| exit_code(answer.status) == Exit::Answered)?;
    let way = way_met(&draft.after(&answer.moves).ok()?)?;
    Some(match &answer.solutions {
        _ if answer.moves.is_empty() => format!("The cube already has {way}."),
        Some(solutions) if solutions.len() > 1 => {
            format!("The first solution builds {}.", way_met(&draft.after(&solutions[0]).ok()?)?)
        }
        _ => format!("The moves build {way}."),
    })
}

fn exit_code(status: Status) -> Exit {
    match status {
        Status::Optimal | Status::Unproven => Exit::Answered,
        Status::Unsolvable => Exit::Unsolvable,
        Status::Invalid => Exit::Invalid,
        Status::Stopped => Exit::Failed,
    }
}
