//! What is said of an answer on standard error.

use crate::family::Profile;
use crate::puzzle::{Move, Notation, Reading};
use crate::{Answer, Metric, Options, Status};

/// JSON has them all.
const MOST_REPAIRS: usize = 3;

/// What standard output leaves unsaid. A batch only hears of answers that are less than they seem.
pub fn remarks(profile: &Profile, options: &Options, answer: &Answer, is_batch: bool) -> Vec<String> {
    let Answer { length, lower_bound, nodes, seconds, .. } = answer;
    let moves = counted(length.unwrap_or(0), options.metric);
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
    if let Some(enough) = options.enough.filter(|&enough| *length > Some(enough.into())) {
        let verb = if *lower_bound > enough { "exists" } else { "was found" };
        remarks.push(format!("No answer of at most {} {verb}.", counted(enough.into(), options.metric)));
    }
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
pub fn meanings(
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
