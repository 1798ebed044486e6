//! The 2×2×2's answers to the reader.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use super::batch;
use super::{link, read, say, spelling};
use crate::cube::formats::dialect::check_direction;
use crate::cube::formats::read::events::{is_pocket, names_pocket, other_events, own_event};
use crate::cube::formats::read::{self as cube, Entered, in_squares};
use crate::cube::formats::scramble::Scramble;
use crate::family::{Family, Fault, Size};
use crate::pocket::family::PocketDraft;
use crate::puzzles::{Draft, Registered};
use crate::reader::{Candidate, Content, Context, Dialect, Entry, Evidence, Parsed, parse};
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use crate::reader::{ReadOptions, Reading};
use crate::text::arbiter::Covers;
use crate::text::heading::{Role, Weight};
use crate::text::outline::{Part, PartKind, outline};
use crate::text::{Source, TextError, quoted};

pub const NO_EVIDENCE: Evidence = Evidence::Signs(0);
/// A long text shows what it is of in its first parts.
const MOST_SURVEYED: usize = 200;

pub struct PocketDialect;

impl Dialect for PocketDialect {
    fn read(&self, text: &str, context: Context) -> Parsed {
        let squares = in_squares(text).filter(|squares| survey(squares, evident_stickers) > NO_EVIDENCE);
        parse(squares.as_deref().unwrap_or(text), context, recognise, spelling::candidate)
    }

    fn open_viewer(&self, address: &str) -> Option<Result<Candidate, Fault>> {
        link::open_viewer(address)
    }

    fn scrambled(&self, lines: &[&str], source: &str, _: Context) -> Parsed {
        let mut cube = spelling::candidate(cube::scrambled(lines).map_err(Into::into), source)?;
        let made = Scramble::parse(lines).map_or(Vec::new(), |scramble| scramble.made);
        cube.remarks.extend(made.iter().any(|step| step.turn().is_none()).then(say::as_corners));
        Ok(cube)
    }

    fn check_entries(&self, entries: &[Entry], parts: &[Part], text: &str) -> Result<(), TextError> {
        if entries.iter().all(|entry| entry.moves().is_none()) {
            return Ok(());
        }
        let larger = || own_event(parts).filter(|_| !names_pocket(parts, text));
        match other_events(parts, text).map(|(_, name)| name).find(|name| !is_pocket(name)).or_else(larger) {
            Some(name) => Err(TextError::at(name, say::other_puzzle(quoted(name)))),
            None => check_direction(parts, entries),
        }
    }

    /// Its scrambles are too short to be wrapped, so only a solution goes with the entry above it.
    fn gather<'a>(&self, entries: Vec<Entry<'a>>) -> Vec<Entry<'a>> {
        let (mut gathered, mut rest) = (Vec::new(), std::collections::VecDeque::from(entries));
        while let Some(mut entry) = rest.pop_front() {
            let steps = solution_length(&entry, rest.make_contiguous());
            entry
                .solution
                .extend(rest.drain(..steps).flat_map(|step| step.moves().unwrap_or_default().to_vec()));
            gathered.push(entry);
        }
        gathered
    }

    fn pair(&self, _: &[&Entry], _: &[&Entry]) -> Option<Parsed> {
        None
    }

    fn aim(&self, start: &mut Candidate, goal: &Candidate) -> Result<(), Fault> {
        let [from, to] =
            [&*start, goal].map(|cube| PocketDraft::of(&cube.draft).expect("both are 2×2×2s").start);
        start.draft = PocketDraft { start: from, goal: to }.into();
        Ok(())
    }

    fn has_goal_named(&self, _: &str) -> bool {
        false
    }

    fn is_meant_as_name(&self, _: &str) -> bool {
        false
    }

    fn has_short_text(&self) -> bool {
        false
    }

    fn check_size(&self, _: Size) -> Option<Result<(), Fault>> {
        None
    }

    /// `NothingElse` is for stickers that are a scramble too.
    fn evidence(&self, text: &str) -> Evidence {
        let named = |text: &str, parts: &[Part]| {
            let is_own = |link: &str| {
                link.contains(&PocketDraft::PROFILE.link_opening()) || link::open_viewer(link).is_some()
            };
            let is_linked = parts.iter().any(|part| part.kind == PartKind::Link && is_own(part.text));
            if is_linked || names_pocket(parts, text) { Evidence::Form } else { NO_EVIDENCE }
        };
        survey(text, named).max(stickers_evidence(text))
    }

    fn may_be_mistaken(&self, _: &str, _: Option<Size>) -> bool {
        false
    }

    fn is_nearly_real(&self, _: &Draft, fault: &Fault) -> bool {
        fault.incomplete || fault.marks.len() <= 12
    }

    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn own_columns<'a>(&self, line: &'a str) -> &'a str {
        batch::own_columns(line)
    }

    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn may_be_row(&self, line: &str, _: &ReadOptions) -> bool {
        batch::may_be_row(line)
    }

    #[cfg(any(feature = "cli", feature = "wasm-reader"))]
    fn read_rows(&self, rows: &[&str], options: &ReadOptions) -> Option<(usize, Reading)> {
        batch::read_net(rows, options)
    }
}

fn recognise<'a>(text: &'a str, outline: &[Part<'a>], skips_titles: bool) -> Covers<'a, Entered> {
    cube::read_beside(text, outline, skips_titles, &|parts, at| Some(read::recognise(text, parts, at)?.0))
}

fn survey(text: &str, judge: impl Fn(&str, &[Part]) -> Evidence) -> Evidence {
    let source = Source::of(text);
    let Ok(parts) = outline(&source) else { return NO_EVIDENCE };
    judge(&source.text, &cube::cut(&parts[..parts.len().min(MOST_SURVEYED)], true))
}

fn evident_stickers(text: &str, parts: &[Part]) -> Evidence {
    let found = (0..parts.len()).filter_map(|at| Some(read::recognise(text, parts, at)?.1));
    found.max().filter(|_| !cube::holds_dashed_cube(text, parts)).unwrap_or(NO_EVIDENCE)
}

/// How plainly a text holds 24 stickers, in any language.
pub fn stickers_evidence(text: &str) -> Evidence {
    let translated = in_squares(text).map_or(NO_EVIDENCE, |squares| survey(&squares, evident_stickers));
    survey(text, evident_stickers).max(translated)
}

/// How many of the entries `below` are the solution of `entry`: they are called that, or they solve it.
fn solution_length(entry: &Entry, below: &[Entry]) -> usize {
    const MOST_STEPS: usize = 10;
    let may_be_step = |next: &&Entry| {
        let is_announced =
            next.role().is_some_and(|(role, weight)| role != Role::Solution && weight == Weight::Sure);
        let is_listed = entry.is_numbered() && next.is_numbered();
        next.moves().is_some() && !is_announced && !is_listed && next.before.arrow.is_none()
    };
    let steps: Vec<&Entry> = below.iter().take(MOST_STEPS).take_while(may_be_step).collect();
    if steps.is_empty() || matches!(entry.content, Content::Name(_)) || entry.has_role(Role::Solution) {
        return 0;
    }
    let solving = || {
        let mut stickers = PocketDraft::of(&entry.position().ok()?.draft)?.start;
        let mut states = steps.iter().map_while(|step| {
            stickers = stickers.played(&Scramble::parse(step.moves()?).ok()?);
            Some(stickers)
        });
        Some(states.position(|stickers| stickers.is_solved())? + 1)
    };
    let goes_on = |next: &&&Entry| {
        next.has_role(Role::Solution) || (!next.before.has_gap && next.before.headings.is_empty())
    };
    let is_labelled = steps[0].role() == Some((Role::Solution, Weight::Sure));
    solving().unwrap_or_else(|| if is_labelled { steps.iter().take_while(goes_on).count() } else { 0 })
}
