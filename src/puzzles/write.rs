//! Drafts of any kind as text and as links. Each reads back as the same draft.

use std::fmt;

use super::{Draft, Move, Puzzle, move_set};
use crate::family::{Family, Fault, Form, Link, Metric, Options, Rules};
use crate::message::messages;

messages! { "write":
    foreign_form() = "That form is for the other kind of puzzle.";
}

/// Writes the start, and then `->` and the goal unless it is the usual one. Fails if `form` is the other
/// puzzle's.
pub fn write(draft: &Draft, form: Form) -> Result<String, Fault> {
    let [start, goal] = draft.sides(form).ok_or_else(|| Fault::invalid(foreign_form()))?;
    let arrow = if start.contains('\n') { "\n->\n" } else { " -> " };
    Ok(if draft.has_usual_goal() { start } else { start + arrow + &goal })
}

/// The position after each of `moves`, in canonical text and without the goal. Fails if one cannot be played.
///
/// ```
/// use fewest::puzzle::{read, write_steps};
///
/// let board = read("0 1/3 2", &Default::default()).draft.unwrap();
/// assert_eq!(write_steps(&board, &[1.into(), 2.into()])?, ["1 0/3 2", "1 2/3 0"]);
/// # Ok::<(), fewest::puzzle::Fault>(())
/// ```
pub fn write_steps(draft: &Draft, moves: &[Move]) -> Result<Vec<String>, Fault> {
    let mut position = draft.clone();
    let step = |&next: &Move| {
        position = position.after(&[next])?;
        let [start, _] = position.sides(Form::Canonical).ok_or_else(|| Fault::invalid(foreign_form()))?;
        Ok(start)
    };
    moves.iter().map(step).collect()
}

/// The fragment, from its `#` on, that opens `draft` with `moves` ready to play.
pub fn to_link(draft: &Draft, moves: &[Move]) -> String {
    let Link { start, goal, moves } = dispatch!(draft draft, own => own.to_link(moves));
    let mut link = draft.kind().profile().link_opening() + &start;
    if !draft.has_usual_goal() {
        link = link + "&" + &goal;
    }
    if !moves.is_empty() {
        link = link + "&moves=" + &moves;
    }
    link
}

/// A link from [`to_link`], whose puzzle is to be counted in `metric`. The usual metric goes without saying.
pub fn with_metric(link: &str, metric: Metric) -> String {
    if metric.is_usual() { link.to_owned() } else { format!("{link}&metric={}", <&str>::from(metric)) }
}

/// A link from [`to_link`], with those of `options` that decide its answer: the metric, the allowed moves and free U
/// turns. Fails if the moves cannot be read.
///
/// ```
/// use fewest::Options;
/// use fewest::puzzle::{from_link, with_rules};
///
/// let mut options = Options::default();
/// (options.moves, options.auf) = (Some("<R, U, F2>".into()), true);
/// let link = with_rules("#cube?scramble=R+U", &options)?;
/// assert_eq!(link, "#cube?scramble=R+U&only=U,R,F2&auf=1");
/// assert_eq!(from_link(&link).only.as_deref(), Some("U R F2"));
/// # Ok::<(), fewest::puzzle::Fault>(())
/// ```
pub fn with_rules(link: &str, options: &Options) -> Result<String, Fault> {
    options.divided().0.added_to(link)
}

impl Rules {
    pub(crate) fn added_to(&self, link: &str) -> Result<String, Fault> {
        let Rules { metric, moves, auf } = self;
        let mut link = with_metric(link, *metric);
        if let Some(moves) = moves {
            link = link + "&only=" + &move_set(moves)?.replace(' ', ",");
        }
        Ok(if *auf { link + "&auf=1" } else { link })
    }
}

impl Draft {
    /// The start and the goal. `None` for another puzzle's form.
    pub(crate) fn sides(&self, form: Form) -> Option<[String; 2]> {
        dispatch!(draft self, own => own.write(form))
    }
}

/// The canonical text: one line, with `-> goal` unless the goal is the usual one.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&write(self, Form::Canonical).map_err(|_| fmt::Error)?)
    }
}

/// The canonical text.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Draft::from(self).fmt(f)
    }
}
