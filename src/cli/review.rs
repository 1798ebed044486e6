//! `--review`: the distance to the goal after each move of a solve.

use std::io::{self, Write};

use clap::Args;

use super::arguments::SolveArguments;
use super::progress::Progress;
use super::sentences::counted;
use super::{Error, Exit, input, remark};
use crate::family::from_name;
use crate::puzzle::{self, FaultStatus, Reading};
use crate::review::attempt::AttemptOptions;
use crate::review::{Parentheses, Range, Review, Verdict};
use crate::{Answer, Event, Metric, Options, Solver};

#[derive(Args)]
#[command(next_help_heading = "Reviewing a solve")]
pub struct ReviewArguments {
    /// Print the distance to the goal after each move of the solve that comes with the puzzle. --time-limit is then for each position [default: 1]
    #[arg(long = "review", id = "review", conflicts_with_all = ["batch", "all", "within", "nearest", "method", "weight", "enough", "csv", "steps"])]
    pub is_wanted: bool,
    /// The solve's text or file, if it does not come with the puzzle
    #[arg(long, value_name = "SOLVE", requires = "review")]
    solution: Option<String>,
    /// groups, or inverse for a cube's moves on the inverse (NISS) [default: whichever reaches the goal]
    #[arg(long, value_name = "MEANING", requires = "review", value_parser = from_name::<Parentheses>)]
    parentheses: Option<Parentheses>,
}

pub fn run(
    solver: &Solver,
    reading: &Reading,
    options: &Options,
    arguments: &SolveArguments,
) -> Result<Exit, Error> {
    let mut out = io::stdout().lock();
    let review = match review(solver, reading, options, arguments) {
        Err(Error::Fault(fault)) => {
            let exit = if fault.status == FaultStatus::Unsolvable { Exit::Unsolvable } else { Exit::Invalid };
            match arguments.json {
                true => writeln!(out, "{}", serde_json::json!(Answer::from(fault)))?,
                false => remark(&format!("fewest: {fault}")),
            }
            return Ok(exit);
        }
        review => review?,
    };
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&review).expect("a review is plain data"))?;
    } else {
        review.remarks.iter().for_each(|text| remark(text));
        writeln!(out, "{}", table(&review, options.metric).join("\n"))?;
    }
    Ok(Exit::Answered)
}

fn review(
    solver: &Solver,
    reading: &Reading,
    options: &Options,
    arguments: &SolveArguments,
) -> Result<Review, Error> {
    reading.puzzle()?;
    let draft = reading.draft.as_ref().expect("a puzzle has a draft");
    let notation = arguments.notation.unwrap_or(reading.notation);
    let solve = match (&arguments.review.solution, &reading.solution) {
        (Some(given), _) => puzzle::decode(&input::whole(given)?)?,
        (None, Some(own)) => own.clone(),
        (None, None) if !reading.moves.is_empty() => puzzle::write_moves(draft, &reading.moves, notation)?,
        (None, None) => {
            let advice =
                "No solve comes with this puzzle. Write it below, after Solution:, or give --solution.";
            return Err(Error::Usage(advice.to_owned()));
        }
    };
    let parentheses = arguments.review.parentheses;
    let how = AttemptOptions { rules: options.divided().0, notation: Some(notation), parentheses };
    let mut progress = Progress::counting(options.metric);
    let mut observe = |event: Event| match event {
        // One position's bounds would pass for the puzzle's.
        Event::Progress(_) => progress.clear(),
        event => progress.show(event),
    };
    Ok(solver.review_observed(draft, &solve, &how, options, &mut observe)?)
}

fn table(review: &Review, metric: Metric) -> Vec<String> {
    let row = |[word, distance, lost, finish]: [&str; 4]| {
        format!("{word:<8} {distance:>8} {lost:>7}  {finish}").trim_end().to_owned()
    };
    let mut lines = vec![
        row(["move", "distance", "lost", "best finish found"]),
        row(["start", &figures(Some(review.start)), "", review.best.as_deref().unwrap_or_default()]),
    ];
    for (index, step) in review.steps.iter().enumerate() {
        let word = if step.is_inverse { format!("({})", step.written) } else { step.written.clone() };
        let lost = match step.verdict {
            Verdict::Outside => "outside".to_owned(),
            Verdict::Free => String::new(),
            _ => figures(step.lost),
        };
        lines.push(row([
            &word,
            &figures(Some(step.distance)),
            &lost,
            step.finish.as_deref().unwrap_or_default(),
        ]));
        let ended = review.stages.iter().filter(|stage| stage.end == index + 1);
        lines.extend(ended.filter_map(|stage| {
            let cost = counted(stage.cost.into(), metric);
            Some(format!("// {}: {cost}, {} lost", stage.name.as_ref()?, figures(stage.lost)))
        }));
    }
    lines.extend(review.written_out.iter().map(|moves| format!("Written out, less what cancels: {moves}")));
    let length = counted(review.length.into(), metric);
    lines.push(match (review.is_shortest, review.is_solved) {
        (true, _) => format!("Solved in {length}, proven shortest."),
        (_, true) => format!("Solved in {length}."),
        _ => format!("{length}, not reaching the goal."),
    });
    lines
}

/// `7`, `15-18` or `15+`.
fn figures(range: Option<Range>) -> String {
    match range {
        None => "?".to_owned(),
        Some(Range { is_out_of_reach: true, .. }) => "never".to_owned(),
        Some(Range { lower, is_exact: true, .. }) => lower.to_string(),
        Some(Range { lower, upper: Some(upper), .. }) => format!("{lower}-{upper}"),
        Some(Range { lower, .. }) => format!("{lower}+"),
    }
}
