//! Prints an answer, as plain text, JSON or CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::arguments::SolveArguments;
use super::files::Origin;
use super::list::List;
use super::progress::Progress;
use super::sentences::{meanings, remarks};
use super::slides::Slides;
use super::steps::{self, Steps};
use super::{Error, remark, sheet};
use crate::family::Profile;
use crate::puzzle::{Draft, Kind, Notation, Reading, write_moves};
use crate::{Answer, Metric, Options, Status};

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    #[serde(flatten)]
    slides: Option<Slides>,
    #[serde(flatten)]
    steps: Option<Steps>,
    #[serde(flatten)]
    origin: Origin<'a>,
    read_as: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    remarks: &'a [String],
}

/// Prints a run's answers in turn.
pub struct Printer<'a> {
    profile: &'static Profile,
    arguments: &'a SolveArguments,
    /// Whether the input is several files, which are answered as a batch is.
    has_files: bool,
    /// A batch hears how a line was read only when that changes, and what its moves mean only once.
    read_as: String,
    explained: Vec<&'static str>,
    list: List,
}

impl Printer<'_> {
    pub fn new(kind: Kind, arguments: &SolveArguments, has_files: bool) -> Printer<'_> {
        let (read_as, explained, list) = Default::default();
        Printer { profile: kind.profile(), arguments, has_files, read_as, explained, list }
    }

    /// Whether each answer has one line.
    fn is_batch(&self) -> bool {
        self.arguments.batch || self.arguments.csv || self.has_files
    }

    /// Prints what an unfinished search has added to its list, where each solution has a line to itself.
    pub fn stream(
        &mut self,
        reading: &Reading,
        metric: Metric,
        answer: &Answer,
        progress: &mut Progress,
    ) -> Result<(), Error> {
        let &SolveArguments { json, steps, .. } = self.arguments;
        let Some(draft) = reading.draft.as_ref().filter(|_| !json && !self.is_batch()) else { return Ok(()) };
        let lines = self.list.new_lines(
            self.profile,
            draft,
            metric,
            self.notation(reading, metric),
            steps,
            answer,
        )?;
        if !lines.is_empty() {
            progress.clear();
            writeln!(io::stdout(), "{}", lines.join("\n"))?;
        }
        Ok(())
    }

    pub fn print(
        &mut self,
        origin: Origin,
        reading: &Reading,
        options: &Options,
        answer: &Answer,
    ) -> Result<(), Error> {
        let notation = self.notation(reading, options.metric);
        if self.arguments.json {
            return self.print_json(origin, reading, answer);
        } else if self.arguments.csv {
            sheet::print_row(self.arguments, origin, (reading, notation), options, answer)?;
        } else {
            self.print_plain(reading, options.metric, answer)?;
        }
        self.explain(origin, reading, options, answer);
        Ok(())
    }

    fn print_json(&self, origin: Origin, reading: &Reading, answer: &Answer) -> Result<(), Error> {
        let steps = match (self.arguments.steps, &reading.draft) {
            (true, Some(draft)) => Some(Steps::of(draft, answer)?),
            (is_wanted, _) => is_wanted.then(Steps::default),
        };
        let answer = &mut answer.clone();
        let slides = match (self.profile.notations.contains(&Notation::TileMoves), &reading.draft) {
            (true, Some(draft)) => Some(Slides::take(draft, answer)?),
            (is_board, _) => is_board.then(Slides::default),
        };
        let json =
            Json { answer, slides, steps, origin, read_as: &reading.read_as, remarks: &reading.remarks };
        Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&json).expect("an answer is plain data"))?)
    }

    fn print_plain(&mut self, reading: &Reading, metric: Metric, answer: &Answer) -> Result<(), Error> {
        let (notation, has_steps) = (self.notation(reading, metric), self.arguments.steps);
        let mut list = std::mem::take(&mut self.list);
        let listed = |draft| list.new_lines(self.profile, draft, metric, notation, has_steps, answer);
        let lines = match reading.draft.as_ref().map(listed) {
            Some(lines) if lines.is_err() || list.has_begun() => lines?,
            _ => plain_lines(self.profile, reading, answer, notation, has_steps)?,
        };
        if !lines.is_empty() {
            writeln!(io::stdout(), "{}", lines.join(if self.is_batch() { "\t" } else { "\n" }))?;
        }
        Ok(())
    }

    /// Says on standard error what the answer leaves unsaid.
    fn explain(&mut self, origin: Origin, reading: &Reading, options: &Options, answer: &Answer) {
        let (metric, notation) = (options.metric, self.notation(reading, options.metric));
        let place = Origin { file: origin.file.filter(|_| self.has_files), ..origin }.to_string();
        let place = if place.is_empty() { place } else { place + ": " };
        if !reading.read_as.is_empty() && reading.read_as != self.read_as {
            self.read_as.clone_from(&reading.read_as);
            remark(&format!("{place}Read as: {}.", reading.read_as));
        }
        let said = remarks(self.profile, options, answer, self.is_batch());
        for text in reading.remarks.iter().chain(&said) {
            remark(&format!("{place}{text}"));
        }
        // A line of plain output does not say which file it is about.
        let has_failed = self.has_files && answer.length.is_none_or(|length| length < 0);
        if let Some(why) = answer.message.as_ref().filter(|why| has_failed && !said.contains(why)) {
            remark(&format!("{place}{why}"));
        }
        for meaning in meanings(reading, notation, metric, self.arguments.auf, answer) {
            if !self.explained.contains(&meaning) {
                self.explained.push(meaning);
                remark(meaning);
            }
        }
    }

    /// Colours cannot say that a turn carries the centres, which matters to a move set and to a partial goal.
    fn notation(&self, reading: &Reading, metric: Metric) -> Notation {
        let is_partial = reading.draft.as_ref().and_then(Draft::partial_goal).is_some();
        let needs_faces = self.arguments.moves.is_some() || (is_partial && metric == Metric::Slice);
        self.arguments.notation.unwrap_or(if needs_faces { Notation::Faces } else { reading.notation })
    }
}

fn plain_lines(
    profile: &Profile,
    reading: &Reading,
    answer: &Answer,
    notation: Notation,
    has_steps: bool,
) -> Result<Vec<String>, Error> {
    let message = answer.message.as_deref().unwrap_or("There is no answer yet.");
    let (Some(draft), Some(length @ 0..)) = (&reading.draft, answer.length) else {
        return Ok(vec![match answer.status {
            Status::Stopped => format!("stopped: {message}"),
            Status::Invalid if reading.fault.is_none() => format!("invalid options: {message}"),
            Status::Unsolvable if profile.prints_length => "-1".to_owned(),
            // The puzzle is sound, and it is the rules that keep it from its goal.
            Status::Unsolvable if reading.fault.as_ref().is_none_or(|fault| fault.message != message) => {
                format!("unsolvable: {message}")
            }
            _ => format!("invalid {}: {message}", profile.noun),
        }]);
    };
    let written = write_moves(draft, &answer.moves, notation)?;
    let steps = if has_steps { steps::lines(draft, &answer.moves, notation)? } else { Vec::new() };
    Ok(profile.prints_length.then(|| length.to_string()).into_iter().chain([written]).chain(steps).collect())
}
