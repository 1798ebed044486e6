//! The cube's answers to the reader.

#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use super::batch;
use super::read::{self, say};
use super::stages::{LAST_STAGE, StageName};
use super::{gallery, solves, spelling, viewers};
use crate::family::{Fault, Size};
use crate::puzzles::Draft;
use crate::reader::{self, Candidate, Context, Dialect, Entry, Evidence, Parsed, parse};
#[cfg(any(feature = "cli", feature = "wasm-reader"))]
use crate::reader::{ReadOptions, Reading};
use crate::text::TextError;
use crate::text::heading::mentions;
use crate::text::outline::{Part, PartKind};
use crate::text::words::{has_language, words};

pub struct CubeDialect;

impl Dialect for CubeDialect {
    fn read(&self, text: &str, context: Context) -> Parsed {
        if context.is_goal && read::is_name_with_face(text) {
            return Err(Fault::invalid(reader::say::no_puzzle()).into());
        }
        if read::has_odd_symbols(text) {
            return spelling::candidate(read::bare(text), text);
        }
        let parsed = |text: &str| parse(text, context, read::read, spelling::candidate);
        let plain = parsed(text);
        let Some(squares) = read::in_squares(text) else { return plain };
        spelling::plain_or_translated(plain, parsed(&squares))
    }

    fn open_viewer(&self, address: &str) -> Option<Result<Candidate, Fault>> {
        viewers::open(address)
    }

    fn scrambled(&self, lines: &[&str], source: &str, _: Context) -> Parsed {
        spelling::candidate(read::scrambled(lines).map_err(Into::into), source)
    }

    fn check_entries(&self, entries: &[Entry], parts: &[Part], text: &str) -> Result<(), TextError> {
        if entries.is_empty() || entries.iter().any(|entry| entry.moves().is_some()) {
            read::check_event(parts, text)?;
            check_direction(parts, entries)?;
        }
        Ok(())
    }

    fn gather<'a>(&self, entries: Vec<Entry<'a>>) -> Vec<Entry<'a>> {
        solves::gather(entries)
    }

    fn pair(&self, starts: &[&Entry], goals: &[&Entry]) -> Option<Parsed> {
        let ([start], [goal]) = (starts, goals) else { return None };
        solves::goal_or_solution(start, goal)
    }

    fn aim(&self, start: &mut Candidate, goal: &Candidate) -> Result<(), Fault> {
        spelling::aim(start, goal)
    }

    fn aim_by_name(&self, start: &Candidate, name: &str) -> Option<Draft> {
        if name == LAST_STAGE {
            return Some(start.draft.with_usual_goal());
        }
        let stage = StageName::read(name).and_then(|stage| spelling::aim_at_stage(start, &stage));
        stage.or_else(|| start.draft.with_named_goal(name))
    }

    fn likeliest_goal<'a>(&self, start: &Candidate, goals: &[&'a Candidate]) -> Option<&'a Candidate> {
        spelling::likeliest_goal(start, goals)
    }

    fn has_goal_named(&self, name: &str) -> bool {
        name == LAST_STAGE || StageName::read(name).is_some() || gallery::named(name).is_some()
    }

    /// Letters may as well be moves or stickers, but those are longer, or are no words.
    fn is_meant_as_name(&self, goal: &str) -> bool {
        let is_word = |word: &str| word.len() > 2 && has_language(word);
        let is_name = words(goal).any(is_word) || goal.len() <= 3 && goal.starts_with(char::is_lowercase);
        let is_plain = goal.len() <= 30 && !goal.contains(['\'', '#', '?']) && !goal.contains("--");
        // After a label come moves, and their own error is the one to give.
        let has_moves = goal.split_once(": ").is_some_and(|(_, rest)| !has_language(rest));
        read::is_name_with_face(goal) || (is_name && is_plain && !has_moves)
    }

    fn has_short_text(&self) -> bool {
        false
    }

    fn check_size(&self, _: Size) -> Option<Result<(), Fault>> {
        None
    }

    fn evidence(&self, text: &str) -> Evidence {
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        let different_digits = ('0'..='9').filter(|&digit| text.contains(digit)).count();
        if digits >= 45 && different_digits <= 7 {
            return Evidence::Form;
        }
        let is_cube_word = |word: &&str| word.bytes().all(|letter| b"URFDLBOYGWurfdlboygw".contains(&letter));
        let letters: usize = words(text).filter(is_cube_word).map(str::len).sum();
        Evidence::Signs(2 * letters.max(1))
    }

    fn may_be_mistaken(&self, _: &str, _: Option<Size>) -> bool {
        false
    }

    /// Nothing else is 54 stickers by chance.
    fn is_nearly_real(&self, _: &Draft, _: &Fault) -> bool {
        true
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

/// Refuses a lone sequence that the words round it turn backwards, as `.invert()` does.
pub(crate) fn check_direction(parts: &[Part], entries: &[Entry]) -> Result<(), TextError> {
    let is_lone = matches!(entries, [only] if !only.is_headed("scramble"));
    let inverts = |part: &&Part| {
        is_lone && part.kind != PartKind::Comment && mentions(part.text, "invert inverse anchor")
    };
    let error = |part: &Part| TextError::at(part.text.trim_start(), say::inverted());
    parts.iter().find(inverts).map(error).map_or(Ok(()), Err)
}
