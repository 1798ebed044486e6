//! The puzzles of a batch, one by one, so that a program may wait for each answer before it sends the next line.

mod sieve;

use std::collections::VecDeque;
use std::io;

use self::sieve::Sieve;
use super::{ReadOptions, Reading};
use crate::puzzles::Kind;

/// The most lines that one position is spread over.
const MOST_ROWS: usize = 24;

/// Where a batch's lines come from.
pub trait LineSource {
    fn next(&mut self) -> io::Result<Option<String>>;

    /// The next line, unless the writer has paused.
    fn next_if_prompt(&mut self) -> io::Result<Option<String>> {
        self.next()
    }
}

pub struct Batch<'a, Lines> {
    lines: Lines,
    kind: Kind,
    options: &'a ReadOptions,
    sieve: Sieve,
    /// Lines that were looked at ahead of their turn.
    waiting: VecDeque<String>,
    /// How many have had their turn.
    done: usize,
}

impl<Lines: LineSource> Batch<'_, Lines> {
    pub fn new(lines: Lines, kind: Kind, options: &ReadOptions) -> Batch<'_, Lines> {
        Batch { lines, kind, options, sieve: Sieve::default(), waiting: VecDeque::new(), done: 0 }
    }

    /// The next puzzle, with the number of its first line.
    pub fn next(&mut self) -> io::Result<Option<(usize, Reading)>> {
        loop {
            if self.waiting.is_empty() {
                let Some(line) = self.lines.next()? else { return self.end() };
                self.waiting.push_back(line);
            }
            let (taken, reading) = match self.spread_out()?.filter(|_| !self.sieve.is_in_comment) {
                Some((taken, reading)) => (taken, Some(reading)),
                None => (1, self.sieve.read(&self.waiting[0], self.kind, self.options)),
            };
            let first = self.done + 1;
            self.done += self.waiting.drain(..taken).count();
            if let Some(reading) = reading {
                return Ok(Some((first, reading)));
            }
        }
    }

    fn end(&self) -> io::Result<Option<(usize, Reading)>> {
        if self.sieve.is_in_comment {
            Err(io::Error::other("A comment that begins with /* is never closed."))
        } else {
            Ok(None)
        }
    }

    /// A net or a grid that begins at the first waiting line, whose rows would each be misread alone.
    fn spread_out(&mut self) -> io::Result<Option<(usize, Reading)>> {
        match (self.rows_of(self.kind)?, self.kind.smaller()) {
            (None, Some(smaller)) => self.rows_of(smaller),
            (found, _) => Ok(found),
        }
    }

    fn rows_of(&mut self, kind: Kind) -> io::Result<Option<(usize, Reading)>> {
        let (dialect, mut rows, mut with_signs) = (kind.dialect(), Vec::new(), Vec::new());
        for at in 0..2 * MOST_ROWS {
            if at == self.waiting.len() {
                let Some(line) = self.lines.next_if_prompt()? else { break };
                self.waiting.push_back(line);
            }
            let is_rule =
                at > 0 && self.waiting[at].chars().all(|c| c.is_whitespace() || c.is_ascii_punctuation());
            let is_row = dialect.may_be_row(&self.waiting[at], self.options);
            if rows.len() == MOST_ROWS || !(is_rule || is_row) {
                break;
            }
            rows.extend((!is_rule).then_some(at));
            with_signs.extend(is_row.then_some(at));
        }
        let read = |rows: &[usize]| {
            let texts: Vec<&str> = rows.iter().map(|&at| &*self.waiting[at]).collect();
            dialect.read_rows(&texts, self.options).map(|(count, reading)| (rows[count - 1] + 1, reading))
        };
        let plain = read(&rows);
        if with_signs == rows || plain.as_ref().is_some_and(|(_, reading)| reading.has_real_pieces()) {
            return Ok(plain);
        }
        // What looks like a rule may be a row of stickers that are left out.
        let fits = |it: &Reading| it.has_real_pieces() || it.fault.as_ref().is_some_and(|it| it.incomplete);
        Ok(read(&with_signs).filter(|(_, reading)| fits(reading)).or(plain))
    }
}
