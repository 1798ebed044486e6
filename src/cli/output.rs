//! Prints an answer, as plain text or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::arguments::SolveArguments;
use super::list::List;
use super::progress::Progress;
use super::slides::Slides;
use super::{Error, remark};
use crate::family::Profile;
use crate::puzzle::{Draft, Kind, Move, Notation, Reading, write_moves};
use crate::{Answer, Metric, Options, Status};

/// JSON has them all.
const MOST_REPAIRS: usize = 3;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    #[serde(flatten)]
    slides: Option<Slides>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    read_as: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    remarks: &'a [String],
}

/// Prints a run's answers in turn.
pub struct Printer<'a> {
    profile: &'static Profile,
    arguments: &'a SolveArguments,
    /// A batch hears how a line was read only when that changes, and what its moves mean only once.
    read_as: String,
    explained: Vec<&'static str>,
    list: List,
}

impl Printer<'_> {
    pub fn new(kind: Kind, arguments: &SolveArguments) -> Printer<'_> {
        let (read_as, explained, list) = Default::default();
        Printer { profile: kind.profile(), arguments, read_as, explained, list }
    }

    /// Prints what an unfinished search has added to its list, where each solution has a line to itself.
    pub fn stream(
        &mut self,
        reading: &Reading,
        metric: Metric,
        answer: &Answer,
        progress: &mut Progress,
    ) -> Result<(), Error> {
        let &SolveArguments { json, batch, .. } = self.arguments;
        let Some(draft) = reading.draft.as_ref().filter(|_| !json && !batch) else { return Ok(()) };
        let lines =
            self.list.new_lines(self.profile, draft, metric, self.notation(reading, metric), answer)?;
        if !lines.is_empty() {
            progress.clear();
            writeln!(io::stdout(), "{}", lines.join("\n"))?;
        }
        Ok(())
    }

    /// `line` is the puzzle's place in a batch.
    pub fn print(
        &mut self,
        line: Option<usize>,
        reading: &Reading,
        metric: Metric,
        answer: &Answer,
    ) -> Result<(), Error> {
        let &SolveArguments { json, batch, auf, .. } = self.arguments;
        let mut out = io::stdout().lock();
        if json {
            let answer = &mut answer.clone();
            let slides = match (self.profile.notations.contains(&Notation::TileMoves), &reading.draft) {
                (true, Some(draft)) => Some(Slides::take(draft, answer)?),
                (is_board, _) => is_board.then(Slides::default),
            };
            let json = Json { answer, slides, line, read_as: &reading.read_as, remarks: &reading.remarks };
            return Ok(writeln!(out, "{}", serde_json::to_string(&json).expect("an answer is plain data"))?);
        }
        let notation = self.notation(reading, metric);
        let mut list = std::mem::take(&mut self.list);
        let listed =
            reading.draft.as_ref().map(|draft| list.new_lines(self.profile, draft, metric, notation, answer));
        let lines = match listed {
            Some(lines) if lines.is_err() || list.has_begun() => lines?,
            _ => plain_lines(self.profile, reading, answer, notation)?,
        };
        if !lines.is_empty() {
            writeln!(out, "{}", lines.join(if batch { "\t" } else { "\n" }))?;
        }

        let place = line.map(|line| format!("Line {line}: ")).unwrap_or_default();
        if !reading.read_as.is_empty() && reading.read_as != self.read_as {
            self.read_as.clone_from(&reading.read_as);
            remark(&format!("{place}Read as: {}.", reading.read_as));
        }
        for text in reading.remarks.iter().chain(&remarks(self.profile, metric, answer, batch)) {
            remark(&format!("{place}{text}"));
        }
        for meaning in meanings(reading, notation, metric, auf, answer) {
            if !self.explained.contains(&meaning) {
                self.explained.push(meaning);
                remark(meaning);
            }
        }
        Ok(())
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
    Ok(profile.prints_length.then(|| length.to_string()).into_iter().chain([written]).collect())
}

/// What standard output leaves unsaid. A batch only hears of answers that are less than they seem.
fn remarks(profile: &Profile, metric: Metric, answer: &Answer, is_batch: bool) -> Vec<String> {
    let Answer { length, lower_bound, nodes, seconds, .. } = answer;
    let moves = counted(length.unwrap_or(0), metric);
    let mut remarks = Vec::from_iter(match answer.status {
        Status::Optimal if is_batch => None,
        Status::Optimal => Some(format!("{moves}, proven shortest ({nodes} nodes, {seconds:.3} s).")),
        Status::Unproven => {
            Some(format!("{moves}, not proven shortest. Nothing shorter than {lower_bound} exists."))
        }
        Status::Stopped => Some(format!("Nothing shorter than {lower_bound} exists.")),
        Status::Unsolvable if profile.prints_length => answer.message.clone(),
        Status::Unsolvable | Status::Invalid => None,
    });
    remarks.extend(
        answer.message.clone().filter(|_| matches!(answer.status, Status::Optimal | Status::Unproven)),
    );
    remarks.extend(answer.left_to_do.clone());
    if answer.has_every_solution == Some(false) {
        remarks.push(match answer.stopped_by {
            Some(_) => "The list is incomplete.".to_owned(),
            None => format!("The list is incomplete: it stops at {}.", Options::MAX_SOLUTIONS),
        });
    }
    if is_batch {
        return remarks;
    }
    remarks.extend(answer.statistics.as_ref().map(|statistics| {
        format!("{} nodes expanded, {} bytes at most.", statistics.expanded, statistics.peak_bytes)
    }));
    remarks.extend(
        answer
            .repairs
            .iter()
            .flatten()
            .take(MOST_REPAIRS)
            .map(|repair| format!("{} {}", repair.message, repair.state)),
    );
    remarks
}

/// What one move is called.
pub fn unit(metric: Metric) -> &'static str {
    match metric {
        Metric::Single | Metric::Face => "move",
        Metric::Multi => "multi-tile move",
        Metric::Quarter => "quarter turn",
        Metric::Slice => "slice turn",
    }
}

/// `21 quarter turns`
pub fn counted(length: i64, metric: Metric) -> String {
    format!("{length} {}{}", unit(metric), if length == 1 { "" } else { "s" })
}

/// What a reader needs to know to play the moves.
fn meanings(
    reading: &Reading,
    notation: Notation,
    metric: Metric,
    auf: bool,
    answer: &Answer,
) -> Vec<&'static str> {
    let Some(draft) = reading.draft.as_ref().filter(|_| !answer.moves.is_empty()) else { return Vec::new() };
    let has = |is_one: fn(&Move) -> bool| {
        answer.solutions.iter().flatten().chain([&answer.moves]).flatten().any(is_one)
    };
    let has_slice = metric == Metric::Slice || has(|step| step.slice().is_some());
    let has_wide = has(|step| step.wide().is_some());
    let is_in_colours = notation == Notation::Colours;
    let is_carried = (has_slice || has_wide) && draft.partial_goal().is_some();
    // A link may be what made them free.
    let has_free_turn =
        draft.length(&answer.moves, &metric.into()).is_ok_and(|all| Some(all.into()) > answer.length);
    let meanings = [
        (notation == Notation::Tiles, "Each number is the tile that slides."),
        (
            notation == Notation::Tiles && has(|step| step.twin().is_some()),
            "Where tiles are identical, a letter adds the way that the tile goes: U, D, L or R.",
        ),
        (notation == Notation::TileMoves, "Each letter is the way that the tile goes."),
        (notation == Notation::BlankMoves, "Each letter is the way that the blank goes."),
        (has_slice && is_in_colours, "A slice turn is written as its two faces' turns, and counts once."),
        (has_wide && is_in_colours, "A wide turn is written as the turn of the opposite face."),
        (
            has_slice && !is_in_colours,
            "M turns like L, E like D and S like F. Later moves name faces as the cube is then held.",
        ),
        (
            has_wide && !is_in_colours,
            "Rw or r turns R with the slice behind it. Later moves name faces as the cube is then held.",
        ),
        (is_carried && !is_in_colours, "The goal stays where it is while these turns carry the centres."),
        (
            is_carried && is_in_colours,
            "The goal is met as the cube would be held after the turns that --notation faces gives.",
        ),
        (auf || has_free_turn, "A U turn at the start and one at the end are free, and are not counted."),
    ];
    meanings.into_iter().filter_map(|(applies, meaning)| applies.then_some(meaning)).collect()
}
