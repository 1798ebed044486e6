//! Blanks out comments and the marks of Markdown, HTML and code. Every other character keeps its line and column.

use super::address::links;
use super::html::without_tags;
use super::words::{has_language, is_number, offset};

/// A text without its comments and markup, and with `"` round every string.
pub struct Source {
    pub text: String,
    /// Each with the number of its line, from 0.
    pub comments: Vec<(usize, String)>,
}

impl Source {
    pub fn of(tidied: &str) -> Source {
        let tidied = &*without_tags(tidied);
        let mut source = Source { text: String::new(), comments: Vec::new() };
        let (mut in_comment, last_closing) = (false, tidied.rfind("*/"));
        for (number, line) in tidied.split('\n').enumerate() {
            if number > 0 {
                source.text.push('\n');
            }
            if line.is_empty() {
                continue;
            }
            let may_close = last_closing.is_some_and(|closing| closing >= offset(tidied, line));
            source.push(number, &double_quoted(without_markdown(line)), may_close, &mut in_comment);
        }
        source
    }

    /// Keeps `line`, but for `# …`, `// …` and `/* … */`.
    fn push(&mut self, number: usize, line: &str, may_close: bool, in_comment: &mut bool) {
        let mut links = links(line).into_iter().peekable();
        let mut at = 0;
        while let Some(c) = line[at..].chars().next() {
            let rest = &line[at..];
            while links.next_if(|link| link.end <= at).is_some() {}
            let is_in_link = links.peek().is_some_and(|link| link.contains(&at));
            let is_hash = c == '#' && !is_spreadsheet_error(rest) && !is_in_label(&line[..at], rest);
            // In `1 2 3/* 5 6` and `1 2 3//4 5 6`, slashes part rows.
            let follows_cell = line[..at].ends_with(char::is_alphanumeric);
            let opens_block = rest.starts_with("/*") && may_close && !follows_cell;
            let is_slashes = rest
                .strip_prefix("//")
                .is_some_and(|rest| !(follows_cell && rest.starts_with(|c: char| c.is_ascii_digit())));
            let length = if *in_comment || (!is_in_link && opens_block) {
                let opening = if *in_comment { 0 } else { 2 };
                let end = rest[opening..].find("*/").map(|end| opening + end + 2);
                *in_comment = end.is_none();
                end.unwrap_or(rest.len())
            } else if !is_in_link && (is_hash || is_slashes) {
                rest.len()
            } else {
                self.text.push(c);
                at += c.len_utf8();
                continue;
            };
            self.text.extend(rest[..length].chars().map(|_| ' '));
            self.comments.push((number, rest[..length].to_owned()));
            at += length;
        }
    }
}

/// Where a place in a [`Source`]'s text, or in one line of it, is in the text that it was made from.
pub fn unblanked(tidied: &str, blanked: &str, at: usize) -> usize {
    if tidied.len() == blanked.len() {
        return at;
    }
    let before = &blanked[..at];
    let line = tidied.split('\n').nth(before.matches('\n').count()).expect("blanking keeps every line");
    let column = before.rsplit('\n').next().map_or(0, |line| line.chars().count());
    offset(tidied, line) + line.char_indices().nth(column).map_or(line.len(), |(at, _)| at)
}

/// Blanks out code fences, a link's words, a forum's tags, `**bold**` and the `>` of a quotation or a prompt.
fn without_markdown(line: &str) -> String {
    let quotation = line.len() - line.trim_start_matches(['>', ' ']).len();
    let mut line = " ".repeat(quotation) + &line[quotation..];
    // Tidying has made each backtick a `'`.
    for fence in ["'''", "\"\"\"", "~~~"] {
        let Some((before, after)) = line.split_once(fence) else { continue };
        if before.trim().is_empty()
            && after.trim_end().len() < 12
            && after.trim_end().chars().all(|c| c.is_ascii_lowercase())
        {
            return String::new();
        }
        let code = before
            .strip_suffix(['u', 'r', 'b', 'f'])
            .filter(|code| code.trim_end().is_empty() || code.trim_end().ends_with(['=', '(']));
        if let Some(prefix) = code.map(str::len) {
            line.replace_range(prefix..=prefix, " ");
        }
        // From the right, so that a prime before a closing fence stays.
        line = line.rsplit(fence).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>().join("   ");
    }
    if line.contains("r#\"") {
        line = line.replace("r#\"", "  \"").replace("\"#", "\" ");
    }
    for tag in ["[code]", "[/code]", "[url]", "[/url]", "[quote]", "[/quote]", "[,]"] {
        if line.contains(tag) {
            line = line.replace(tag, &" ".repeat(tag.len()));
        }
    }
    if let Some(end) = line.find("](").filter(|&end| links(&line).iter().any(|link| link.start == end + 2))
        && let Some(start) = line[..end].rfind('[')
    {
        line.replace_range(start..=end, &" ".repeat(line[start..=end].chars().count()));
    }
    if let Some(hash) = numbering_hash(&line) {
        line.replace_range(hash..=hash, " ");
    }
    let mut pieces = line.split("**");
    let is_bold = pieces
        .nth(1)
        .is_some_and(|inside| inside.starts_with(|c: char| c.is_alphanumeric() || "#[\"'".contains(c)));
    if is_bold && pieces.next().is_some() { line.replace("**", "  ") } else { line }
}

/// Where the `#` of `#3 R U` is, which numbers moves and opens no comment.
fn numbering_hash(line: &str) -> Option<usize> {
    let (number, rest) = line.trim_start().strip_prefix('#')?.split_once(' ')?;
    let is_moves = rest.trim_start().starts_with(char::is_uppercase) && !has_language(rest);
    (is_number(number.trim_end_matches([':', '.'])) && is_moves).then(|| offset(line, number) - 1)
}

/// A `'` may be a prime, so the pairs that enclose strings become `"`. Prefixes such as the `u` of `u"…"` go.
fn double_quoted(line: String) -> String {
    let mut bytes = line.clone().into_bytes();
    let opens_word = |at: usize| at == 0 || b" \t([{,=:;*_".contains(&line.as_bytes()[at - 1]);
    let prefix = |at: usize, prefixes: &'static str| {
        prefixes
            .split(' ')
            .find(|prefix| line[..at].ends_with(prefix) && opens_word(at - prefix.len()))
            .map_or(0, str::len)
    };
    let has_prefix = |at: usize| prefix(at, "u r b f") > 0;
    let are_prefixed = are_prefixed(&line, has_prefix);
    let quotes: Vec<usize> = line.match_indices(['"', '\'']).map(|(at, _)| at).collect();
    let is_double = |at: usize| line.as_bytes()[at] == b'"';
    let prefix_length = |at: usize| match is_double(at) {
        true => prefix(at, "u r b f U R L u8 rb br fr rf ur @ $"),
        false => usize::from(are_prefixed && has_prefix(at)),
    };
    let hugs = |rest: &str| {
        rest.starts_with(" '") || rest.starts_with(|c: char| !c.is_whitespace() && !",)]}".contains(c))
    };
    let opens =
        |at: usize| is_double(at) || prefix_length(at) > 0 || (opens_word(at) && hugs(&line[at + 1..]));
    let mut rest = &quotes[..];
    while let [opening, later @ ..] = rest {
        let closing = match *opening {
            at if is_double(at) => later.iter().position(|&at| is_double(at)),
            // Of the primes that could end a string, the last does.
            at if opens(at) => {
                let inside = &later[..later.iter().position(|&at| opens(at)).unwrap_or(later.len())];
                inside.iter().rposition(|&at| !line[..at].ends_with('\\') && ends_string(&line[at + 1..]))
            }
            _ => None,
        };
        if let Some(closing) = closing {
            (bytes[*opening], bytes[later[closing]]) = (b'"', b'"');
            bytes[opening - prefix_length(*opening)..*opening].fill(b' ');
        }
        rest = &later[closing.map_or(0, |closing| closing + 1)..];
    }
    String::from_utf8(bytes).expect("only ASCII was replaced").replace("\\'", "' ")
}

/// `u'R'` may be two moves. It is a string where code leads up to it, or where all on its line are alike.
fn are_prefixed(line: &str, has_prefix: impl Fn(usize) -> bool) -> bool {
    let quotes: Vec<usize> = line.match_indices('\'').map(|(at, _)| at).collect();
    let (pairs, odd) = quotes.as_chunks::<2>();
    let is_string = |&[opening, closing]: &[usize; 2]| {
        has_prefix(opening)
            && line[opening + 1..].starts_with(char::is_alphanumeric)
            && ends_string(&line[closing + 1..])
    };
    let is_code = |&[opening, closing]: &[usize; 2]| {
        let before = line[..opening - 1].trim_end();
        let inside = &line[opening + 1..closing];
        before.ends_with('=')
            || (before.ends_with('(') && has_language(before))
            || inside.chars().all(char::is_alphanumeric) && inside.len() > 8
    };
    odd.is_empty() && pairs.iter().all(is_string) && (pairs.len() > 1 || pairs.iter().all(is_code))
}

/// Whether a `'` that comes before `rest` is no prime.
fn ends_string(rest: &str) -> bool {
    let next = rest.trim_start();
    let word = &next[..next.floor_char_boundary(12)];
    let word = word.split(|c: char| !c.is_alphabetic()).next().unwrap_or(word);
    next.is_empty()
        || next.starts_with([',', ')', ']', '}', ';', ':', '.', '!', '?', '*', '#', '/', '>', '→'])
        || next.starts_with("->")
        || (next.len() < rest.len() && has_language(word))
}

/// `Scramble #1:`
fn is_in_label(before: &str, hash: &str) -> bool {
    let word = before.strip_suffix(' ').unwrap_or(before);
    let after_number = hash[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    word.chars().rev().take(3).filter(char::is_ascii_lowercase).count() == 3
        && is_number(&hash[1..hash.len() - after_number.len()])
        && after_number.starts_with(':')
}

/// Such a cell must be refused where it stands, not hide the rest of its row.
fn is_spreadsheet_error(text: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"]
        .iter()
        .any(|error| text.starts_with(error))
}
