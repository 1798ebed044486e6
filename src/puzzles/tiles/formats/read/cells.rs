//! Cuts an outline into rows of cells, without looking at what the cells say.
//!
//! `|`, `;`, `/` and brackets part rows, unless no piece holds more than one word: then they part cells.
//! Commas, tabs and spaces part cells, and so do hyphens where there is nothing else.

use super::beside::{are_slides, is_sentence};
use super::{Setting, odd};
use crate::text::outline::{Part, PartKind, is_beside_link};
use crate::text::words::{CLOSING, OPENING, has_language, is_capitalised, offset};
use crate::tiles::Shape;

/// Slices of the text. An empty one is an empty cell.
pub(super) type Row<'a> = Vec<&'a str>;

/// Enough to see that a row is too long.
const MOST_CELLS: usize = 2 * Shape::MAX_SIDE * Shape::MAX_SIDE;

/// An outline with one part for each row.
pub(super) struct Table<'a> {
    pub text: &'a str,
    pub parts: Vec<Part<'a>>,
    /// Empty for a part that is no data.
    pub rows: Vec<Row<'a>>,
    /// These three are its [`Setting`].
    pub size: Option<Shape>,
    pub is_odd: bool,
    pub is_goal: bool,
}

impl<'a> Table<'a> {
    pub fn of(text: &'a str, outline: &[Part<'a>], setting: Setting) -> Table<'a> {
        let Setting { size, is_odd, is_goal } = setting;
        let mut table = Table { text, parts: Vec::new(), rows: Vec::new(), size, is_odd, is_goal };
        let mut arrays = Arrays::default();
        for (at, &part) in outline.iter().enumerate() {
            // The full stop after a link is no blank.
            if is_beside_link(outline, at) && part.is_data() && !part.text.contains(char::is_alphanumeric) {
                continue;
            }
            if !part.is_data() {
                table.push(part, Row::new());
                continue;
            }
            let (before, array, after) = among_code(part.text);
            let code = |text: &'a str| {
                Some(part.with(PartKind::Title, text)).filter(|_| text.contains(char::is_alphanumeric))
            };
            code(before).into_iter().for_each(|code| table.push(code, Row::new()));
            let fields = fields(array);
            let kind = if fields.len() > 1 { PartKind::Field } else { part.kind };
            for field in fields {
                table.push_field(part.with(kind, field), &mut arrays);
            }
            arrays.pass(after);
            code(after).into_iter().for_each(|code| table.push(code, Row::new()));
        }
        table
    }

    fn push_field(&mut self, part: Part<'a>, arrays: &mut Arrays) {
        let continued = arrays.open_row();
        arrays.pass(part.text);
        if are_slides(part.text) {
            self.push(part, words(part.text).take(MOST_CELLS).collect());
        } else if continued.is_none() && is_sentence(part.text) && !self.continues_rows(part.text) {
            self.push(part.with(PartKind::Title, part.text), Row::new());
        } else if part.kind == PartKind::Body && part.text.chars().all(|c| " \t,;\"|/".contains(c)) {
            // A spreadsheet's empty row.
            self.push(part.with(PartKind::Gap, part.text), Row::new());
        } else if !is_rule(part.text) || (self.is_odd && odd::is_row_of_signs(part.text, self.rows.last())) {
            for (index, (text, row)) in rows_of(part.text).into_iter().enumerate() {
                match continued.filter(|_| index == 0 && !part.text.trim_start().starts_with(CLOSING)) {
                    Some(first) => self.rows[first].extend(row.into_iter().filter(|cell| !cell.is_empty())),
                    None => {
                        self.push(part.with(part.kind, text), row);
                        arrays.started(self.rows.len() - 1, part.text, text);
                    }
                }
            }
        }
    }

    /// Whether a line begins like the row above it, which is run together.
    fn continues_rows(&self, line: &str) -> bool {
        let first = words(line).next().filter(|first| !is_capitalised(first));
        matches!((self.rows.last().map(Vec::as_slice), first), (Some([above]), Some(first)) if above.len() == first.len())
    }

    fn push(&mut self, part: Part<'a>, row: Row<'a>) {
        self.parts.push(part);
        self.rows.push(row);
    }

    /// The cells of a row that are not empty.
    pub fn filled(&self, at: usize) -> Row<'a> {
        self.rows.get(at).into_iter().flatten().copied().filter(|cell| !cell.is_empty()).collect()
    }
}

/// Follows brackets from line to line, since an array within an array is one row however it is broken.
#[derive(Default)]
struct Arrays {
    open: Vec<char>,
    is_innermost: bool,
    row: Option<usize>,
}

impl Arrays {
    fn pass(&mut self, text: &str) {
        for bracket in text.chars().filter(|c| OPENING.contains(c) || CLOSING.contains(c)) {
            (self.is_innermost, self.row) = (OPENING.contains(&bracket), None);
            if self.is_innermost { self.open.push(bracket) } else { _ = self.open.pop() }
        }
    }

    fn started(&mut self, row: usize, line: &str, text: &str) {
        let after = &line[offset(line, text) + text.len()..];
        self.row = (self.is_innermost && !after.contains(OPENING) && !after.contains(CLOSING)).then_some(row);
    }

    fn open_row(&self) -> Option<usize> {
        self.row.filter(|_| matches!(self.open[..], [.., outer, inner] if outer == inner))
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || ",;|/\"'[](){}".contains(c)).filter(|word| !word.is_empty())
}

/// A line's arrays, between a declaration such as `vector<int> b` and what ends a call, such as `, 3).`
fn among_code(line: &str) -> (&str, &str, &str) {
    let (Some(start), Some(end)) = (line.find(['[', '{']), line.rfind([']', '}'])) else {
        return ("", line, "");
    };
    let (before, after) = (&line[..start], &line[end + 1..]);
    let is_bullet = before.trim() == "-";
    let is_declaration =
        !before.contains(|c: char| c.is_ascii_digit()) && (has_language(before) || is_bullet) && start < end;
    let is_ending = after.trim().trim_matches([')', '.', ';']).is_empty()
        || (after.starts_with(',') && after.contains(')') && words(after).count() <= 2);
    let (start, end) = (if is_declaration { start } else { 0 }, if is_ending { end + 1 } else { line.len() });
    (&line[..start], &line[start..end], &line[end..])
}

/// The columns of a sheet in which a whole board has one to itself.
fn fields(line: &str) -> Vec<&str> {
    let is_run_together = |word: &str| {
        let is_fresh = |(at, c): (usize, char)| !word[..at].contains(c);
        matches!(word.len(), 9 | 16)
            && word.chars().filter(char::is_ascii_digit).count() >= 8
            && word.char_indices().all(is_fresh)
    };
    let is_whole =
        |field: &str| words(field).count() >= 9 || (field.contains('/') && words(field).count() >= 4);
    if words(line).any(is_run_together) && words(line).count() <= 4 {
        return words(line).collect();
    }
    let columns = |delimiter: char| {
        let fields: Vec<&str> = line.split(delimiter).filter(|field| words(field).count() > 0).collect();
        let is_sheet = fields.iter().any(|field| is_whole(field))
            && fields.iter().any(|field| words(field).count() == 1);
        Some(fields).filter(|_| is_sheet && (delimiter == '\t' || !line.contains(OPENING)))
    };
    let by_commas =
        || columns(',').filter(|fields| fields.iter().all(|field| is_whole(field) || !field.contains('/')));
    columns('\t').or_else(by_commas).unwrap_or_else(|| vec![line])
}

/// A horizontal line of a drawn box or a Markdown table, or mere punctuation. One sign alone may be a blank.
fn is_rule(line: &str) -> bool {
    let is_blank = matches!(words(line).collect::<Vec<_>>()[..], ["-" | "_" | "*" | "." | "?" | "#"]);
    line.chars().all(|c| c.is_whitespace() || c.is_ascii_punctuation()) && !is_blank
}

fn rows_of(line: &str) -> Vec<(&str, Row<'_>)> {
    let trimmed = line.trim();
    let framed = trimmed.strip_prefix('|').and_then(|inside| inside.strip_suffix('|'));
    let inside = framed.or(trimmed.strip_suffix(CLOSING)).unwrap_or(line);
    let cells_only: Vec<&str> = inside.split(['|', ';', '/', ']', ')', '}']).collect();
    let is_cell = |piece: &&str| words(piece).count() <= 1 && !is_hyphenated(only_word(piece));
    if cells_only.len() > 1 && cells_only.iter().all(is_cell) {
        return vec![(inside, trimmed_row(cells_only.into_iter().map(only_word)))];
    }
    let pieces = cells_only.into_iter().flat_map(|piece| piece.split(OPENING));
    let rows = pieces.filter(|piece| words(piece).count() > 0);
    rows.map(|piece| (piece, cells(piece))).collect()
}

fn cells(row: &str) -> Row<'_> {
    let fields = row.split(if row.contains(',') { ',' } else { '\t' });
    let all: Row = words(row).take(MOST_CELLS).collect();
    match all[..] {
        [word] if is_hyphenated(word) => trimmed_row(word.split('-')),
        [_, _, _, _, _, ..]
            if all.len() % 2 == 1 && all.iter().skip(1).step_by(2).all(|&word| word == "-") =>
        {
            all.into_iter().step_by(2).collect()
        }
        _ if fields.clone().all(|field| words(field).count() <= 1) => trimmed_row(fields.map(only_word)),
        _ => all,
    }
}

/// A single hyphen is a blank.
fn is_hyphenated(word: &str) -> bool {
    word.matches('-').count() > 1 && word.contains(char::is_alphanumeric)
}

/// A spreadsheet may pad a row to thousands of columns.
fn trimmed_row<'a>(cells: impl Iterator<Item = &'a str>) -> Row<'a> {
    let mut row: Row = cells.collect();
    let filled = row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    row.truncate((filled + 2).min(MOST_CELLS));
    row
}

fn only_word(field: &str) -> &str {
    words(field).next().unwrap_or(&field[..0])
}
