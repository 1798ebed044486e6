//! Progress on standard error: a bar on a terminal, and only remarks elsewhere.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::remark;
use super::sentences::counted;
use crate::family::Metric;
use crate::puzzles::solving::table_named;
use crate::{Activity, Answer, Event, Outlook};

const STEPS: f32 = 1000.0;
/// Most tables for unusual rules are built sooner, and are not worth a line.
const MOMENT: Duration = Duration::from_millis(500);

/// Clears its bar when dropped, so that the answer is printed on a clean line.
#[derive(Default)]
pub struct Progress {
    bar: Option<ProgressBar>,
    building: String,
    /// When the building of a table for these rules began, until that has been said.
    unsaid_since: Option<Instant>,
    metric: Metric,
}

impl Progress {
    pub fn counting(metric: Metric) -> Progress {
        Progress { bar: None, building: String::new(), unsaid_since: None, metric }
    }

    pub fn show(&mut self, event: Event) {
        let metric = self.metric;
        match event {
            Event::Building { table, fraction } if table_named(table).is_none() => {
                if self.building != table {
                    (self.building, self.unsaid_since) = (table.to_owned(), Some(Instant::now()));
                }
                if self.unsaid_since.take_if(|since| since.elapsed() >= MOMENT).is_some() {
                    self.say("Building a table for this goal and these moves.");
                }
                if self.unsaid_since.is_none() {
                    self.draw(fraction, || "Building a table…".to_owned());
                }
            }
            Event::Building { table, fraction } => {
                if self.building != table {
                    self.building = table.to_owned();
                    self.say(&format!("Building the table {table}."));
                }
                self.draw(fraction, || table.to_owned());
            }
            Event::Progress(answer) => match answer.activity {
                Some(Activity::Checking { fraction, .. }) => self.draw(fraction, || sentence(answer, metric)),
                _ => self.draw(0.0, || sentence(answer, metric)),
            },
            Event::Remark(text) => self.say(&text),
        }
    }

    pub fn say(&mut self, text: &str) {
        self.clear();
        remark(text);
    }

    /// Takes the bar away until it is next drawn.
    pub fn clear(&mut self) {
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }

    fn draw(&mut self, fraction: f32, message: impl FnOnce() -> String) {
        let bar = self.bar.get_or_insert_with(|| {
            let style =
                ProgressStyle::with_template("{bar:20} {percent:>3}% {wide_msg}").expect("a valid template");
            ProgressBar::new(STEPS as u64).with_style(style)
        });
        if !bar.is_hidden() {
            bar.set_position((fraction * STEPS) as u64);
            bar.set_message(message());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

fn sentence(answer: &Answer, metric: Metric) -> String {
    let best = answer.length.map(|length| format!("{}. ", counted(length, metric))).unwrap_or_default();
    let activity = match &answer.activity {
        Some(Activity::Checking {
            length,
            outlook: Some(Outlook { at_most_seconds: Some(seconds), .. }),
            ..
        }) => {
            let left = indicatif::HumanDuration(Duration::from_secs_f64(*seconds));
            format!("Checking {length}, at most about {left} to go")
        }
        Some(Activity::Checking { length, .. }) => format!("Checking {length}"),
        _ => "Searching".to_owned(),
    };
    format!("{best}Nothing shorter than {} exists. {activity}…", answer.lower_bound)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_names_the_metric() {
        let answer = Answer { length: Some(21), lower_bound: 17, ..Answer::new(crate::Status::Unproven) };
        assert_eq!(
            sentence(&answer, Metric::Quarter),
            "21 quarter turns. Nothing shorter than 17 exists. Searching…"
        );
    }
}
