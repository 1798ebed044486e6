//! Finds links, and where they end among the punctuation of a sentence, a chat or Markdown.

use std::ops::Range;

use super::words::{has_language, offset};

/// The links in one line.
pub fn links(line: &str) -> Vec<Range<usize>> {
    let mut links: Vec<Range<usize>> = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || "\"<>|".contains(c)) {
        let word_end = offset(line, word) + word.len();
        loop {
            let from = links.last().map_or(0, |link| link.end).clamp(offset(line, word), word_end);
            let Some(start) = start(&line[from..word_end]).map(|start| from + start) else { break };
            // A link that was typed by hand may have spaces between its moves.
            let last_value = line[start..word_end].rsplit('=').next().unwrap_or_default();
            let is_typed = line[start..].starts_with('#')
                || (last_value.len() <= 3 && last_value.starts_with(char::is_uppercase));
            let end = if is_typed { end_of_moves(line, word_end) } else { word_end };
            links.push(start..start + unwrapped(&line[start..end]).len());
        }
    }
    links
}

/// Where an address begins in a word: at `https://`, `example.org/?name=` or `#page?name=`.
fn start(word: &str) -> Option<usize> {
    let name_before = |end: usize, others: &str| {
        word[..end].trim_end_matches(|c: char| c.is_ascii_alphanumeric() || others.contains(c)).len()
    };
    let mark = word.find([':', '?'])?;
    let query = word[mark..].find('?').map(|at| mark + at);
    let scheme = word[..query.unwrap_or(word.len())].find("://").map(|at| name_before(at, ""));
    scheme.or_else(|| {
        let start = name_before(query?, "./#\\-");
        let (page, query) = word[start..].split_once('?')?;
        let is_named = query.split_once('=').is_some_and(|(name, _)| name.starts_with(char::is_alphabetic));
        (is_named && page.contains(['#', '/']) && has_language(page)).then_some(start)
    })
}

fn end_of_moves(line: &str, from: usize) -> usize {
    let is_move = |word: &&str| {
        let moves = word.split('&').next().unwrap_or(word);
        !has_language(moves) && !word.contains(['#', '>', '→', '"', '<', '|', '\t'])
    };
    let rest = if line[from..].starts_with(' ') { &line[from..] } else { "" };
    rest.split(' ')
        .take_while(is_move)
        .last()
        .filter(|_| !rest.is_empty())
        .map_or(from, |last| offset(line, last) + last.len())
}

/// A link without the closing bracket, full stop, emphasis or `'s` that follows it. Three dots stay, since they may
/// mean that it was cut short.
pub fn unwrapped(link: &str) -> &str {
    let mut depth = 0_i32;
    let closes_wrapper = |c: char| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth < 0 || "\"<>|".contains(c)
    };
    let link = link[..link.find(closes_wrapper).unwrap_or(link.len())].trim_end();
    if link.ends_with("...") {
        link
    } else {
        let end = link.trim_end_matches(|c| " .,;:!?*_~\\".contains(c)).len();
        // No sentence ends in `,?`, but a list of cells may.
        let link = &link[..link.rfind(",?").map_or(end, |comma| end.max(comma + 2))];
        link.strip_suffix("'s").unwrap_or(link)
    }
}
