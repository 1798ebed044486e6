//! `--csv`: a row for each puzzle.

use std::io::{self, Write};

use super::Error;
use super::arguments::SolveArguments;
use super::files::Origin;
use crate::puzzle::{Draft, Move, Notation, Reading, write_moves, write_steps};
use crate::search::{Algorithm, Heuristic};
use crate::{Answer, Method, Metric, Options};

const COLUMNS: &str = "file line puzzle method heuristic weight metric status length lower_bound nodes expanded \
    peak_bytes seconds moves stopped_by message";
/// Between the solutions or the positions in one cell.
const SEPARATOR: &str = "; ";
/// A spreadsheet runs text that starts with one of these, even in quotes, unless an apostrophe leads.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn print_header(arguments: &SolveArguments) -> io::Result<()> {
    let list =
        ["solutions", "has_every_solution"].into_iter().filter(|_| arguments.options().divided().1.all);
    print(COLUMNS.split(' ').chain(list).chain(arguments.steps.then_some("steps")).map(str::to_owned))
}

pub fn print_row(
    arguments: &SolveArguments,
    origin: Origin,
    (reading, notation): (&Reading, Notation),
    options: &Options,
    answer: &Answer,
) -> Result<(), Error> {
    let draft = reading.draft.as_ref();
    let written = |moves: &Vec<Move>| match draft {
        Some(draft) if !moves.is_empty() => write_moves(draft, moves, notation),
        _ => Ok(String::new()),
    };
    // What could not be read is named as well as it can be.
    let puzzle = match (draft, origin.to_string()) {
        (Some(draft), _) => draft.to_string(),
        (None, place) if place.is_empty() && arguments.input != "-" => arguments.input.clone(),
        (None, place) => place,
    };
    let statistics = answer.statistics.as_ref();
    let mut row = vec![
        text(origin.file.unwrap_or_default()),
        plain(origin.line),
        text(&puzzle),
        name(options.method),
        plain(draft.and_then(|draft| heuristic(draft, options))),
        plain(options.weight),
        plain(draft.map(|draft| name(metric(draft, options)))),
        name(answer.status),
        plain(answer.length),
        answer.lower_bound.to_string(),
        answer.nodes.to_string(),
        plain(statistics.map(|statistics| statistics.expanded)),
        plain(statistics.map(|statistics| statistics.peak_bytes)),
        format!("{:.6}", answer.seconds),
        text(&written(&answer.moves)?),
        name(answer.stopped_by),
        text(answer.message.as_ref().or(answer.left_to_do.as_ref()).map_or("", String::as_str)),
    ];
    if options.divided().1.all {
        let solutions: Vec<_> = answer.solutions.iter().flatten().map(written).collect::<Result<_, _>>()?;
        row.extend([text(&solutions.join(SEPARATOR)), plain(answer.has_every_solution)]);
    }
    if arguments.steps {
        let steps = draft.map(|draft| write_steps(draft, &answer.moves)).transpose()?;
        row.push(text(&steps.unwrap_or_default().join(SEPARATOR)));
    }
    Ok(print(row)?)
}

fn heuristic(draft: &Draft, options: &Options) -> Option<Heuristic> {
    let method = options.method;
    let is_guided = method == Method::Korf || method.textbook().is_some_and(Algorithm::uses_heuristic);
    is_guided.then(|| options.heuristic.unwrap_or(draft.usual_heuristic()))
}

/// Where there are face turns, `single` is only their other name.
fn metric(draft: &Draft, options: &Options) -> Metric {
    let has_faces = Options { metric: Metric::Face, ..Options::default() }.misfit(draft.kind()).is_none();
    if has_faces && options.metric.is_usual() { Metric::Face } else { options.metric }
}

fn plain(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// As JSON has it.
fn name(value: impl serde::Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

fn text(cell: &str) -> String {
    let is_live = cell.trim_start().starts_with(FORMULA_SIGNS) || cell.starts_with(['\t', '\r', '\n']);
    if is_live { format!("'{cell}") } else { cell.to_owned() }
}

/// The row is written whole, so that a closed pipe is known for what it is.
fn print(cells: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut row = csv::Writer::from_writer(Vec::new());
    row.write_record(cells)?;
    let mut out = io::stdout().lock();
    out.write_all(&row.into_inner().map_err(|error| error.into_error())?)?;
    out.flush()
}
