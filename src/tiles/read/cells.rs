//! Cuts lines into cells, rows and blocks of rows, without looking at what the cells say.
//!
//! `|`, `;`, `/` and brackets part rows, unless no part holds more than one word: then they part cells.
//! Commas, tabs and spaces part cells. A blank line, or the end of an array of arrays, ends a block.

/// Slices of the text. An empty one is an empty cell.
pub(super) type Row<'a> = Vec<&'a str>;
pub(super) type Block<'a> = Vec<Row<'a>>;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub(super) fn blocks<'a>(lines: &[&'a str]) -> Vec<Block<'a>> {
    // An empty row stands for the end of a block.
    let mut rows: Vec<Row> = if is_nested(lines) {
        nested_rows(lines)
    } else {
        lines.iter().filter(|line| !is_rule(line)).flat_map(|line| rows_of(line)).collect()
    };
    for row in &mut rows {
        // A spreadsheet may pad a row to thousands of columns.
        let filled = row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        row.truncate(if filled == 0 { 0 } else { filled + 2 });
    }
    let blocks = rows.split(Vec::is_empty);
    blocks.filter(|block| !block.is_empty()).map(<[Row]>::to_vec).collect()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|/\"'[](){}".contains(c)).filter(|word| !word.is_empty())
}

/// An empty line, or a spreadsheet's empty row.
pub(super) fn is_padding(line: &str) -> bool {
    line.chars().all(|c| " \t,;\"|/".contains(c))
}

/// A horizontal line of a drawn box or a Markdown table.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| " \t+-=_|:~*.".contains(c)) && line.contains(['+', '-', '=', '_', '~', '*'])
}

fn is_nested(lines: &[&str]) -> bool {
    let mut brackets =
        lines.iter().flat_map(|line| line.chars()).filter(|c| OPENING.contains(c) || CLOSING.contains(c));
    let mut was_open = false;
    brackets.any(|bracket| std::mem::replace(&mut was_open, OPENING.contains(&bracket)) && was_open)
}

/// Each innermost array is a row, however it is broken into lines.
fn nested_rows<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    let mut is_innermost = false;
    let is_bracket = |c: char| OPENING.contains(&c) || CLOSING.contains(&c);
    for piece in lines.iter().flat_map(|line| line.split_inclusive(is_bracket)) {
        let is_whole_row = is_innermost && row.is_empty() && piece.ends_with(CLOSING);
        row.extend(if is_whole_row { cells(piece) } else { words(piece).collect() });
        if piece.ends_with(CLOSING) {
            rows.push(if is_innermost { std::mem::take(&mut row) } else { Row::new() });
        } else if piece.ends_with(OPENING)
            && row.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()))
        {
            // Numbers before an array are a size line; words, such as `np.array`, are nothing.
            rows.push(std::mem::take(&mut row));
        }
        if piece.ends_with(is_bracket) {
            is_innermost = piece.ends_with(OPENING);
            row.clear();
        }
    }
    rows.extend(is_innermost.then_some(row));
    rows
}

fn rows_of(line: &str) -> Vec<Row<'_>> {
    let trimmed = line.trim();
    let framed = trimmed.strip_prefix('|').and_then(|inside| inside.strip_suffix('|'));
    let inside = framed.or(trimmed.strip_suffix(CLOSING)).unwrap_or(line);
    let parts: Vec<&str> = inside.split(['|', ';', '/', ']', ')', '}']).collect();
    if parts.len() > 1 && parts.iter().all(|part| words(part).count() <= 1) {
        return vec![parts.into_iter().map(only_word).collect()];
    }
    let rows: Vec<Row> = parts.into_iter().filter(|part| words(part).count() > 0).map(cells).collect();
    if rows.is_empty() { vec![Row::new()] } else { rows }
}

fn cells(row: &str) -> Row<'_> {
    let fields = row.split(if row.contains(',') { ',' } else { '\t' });
    if fields.clone().all(|field| words(field).count() <= 1) {
        fields.map(only_word).collect()
    } else {
        words(row).collect()
    }
}

fn only_word(field: &str) -> &str {
    words(field).next().unwrap_or(&field[..0])
}
