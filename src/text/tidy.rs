//! One spelling for each character that has many, so that readers need know only that one.

/// Makes line ends `\n`, drops invisible characters, and replaces each look-alike by its plain twin.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut previous = '\0';
    for c in text.chars() {
        if (previous, c) != ('\r', '\n') {
            tidied.extend(plain(c));
        }
        previous = c;
    }
    tidied
}

fn plain(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match c {
        '`' | '´' | '‘' | '’' | '‛' | '′' | '‵' | 'ʹ' | 'ʻ' | 'ʼ' | '᾿' | '｀' => '\'',
        ' '..='~' | '\t' => c,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Byte order marks, soft hyphens, zero widths, writing directions and emoji selectors.
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' => return None,
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET)?,
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '‐'..='―' | '−' | '⁻' => '-',
        '、' => ',',
        '。' | '·' | '•' => '.',
        '【' => '[',
        '】' => ']',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '⇒' | '⟶' | '➔' | '➜' | '➡' => '→',
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─' | '━' | '═' | '┄' | '┈' => '-',
        '\u{2500}'..='\u{257f}' => '+',
        _ if c.is_whitespace() || c.is_control() => ' ',
        _ => c,
    })
}

/// Blanks out `# …` and `// …` to the end of the line, `/* … */`, and the fences of a Markdown code block.
pub fn without_comments(tidied: &str) -> String {
    let mut kept = String::with_capacity(tidied.len());
    let mut rest = tidied;
    while let Some(c) = rest.chars().next() {
        let is_fence = rest.starts_with("'''") && (kept.is_empty() || kept.ends_with('\n'));
        let is_hash = c == '#' && !is_spreadsheet_error(rest) && !is_in_label(&kept, rest);
        let comment = if is_hash || rest.starts_with("//") || is_fence {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(inside) = rest.strip_prefix("/*") {
            inside.find("*/").map_or(rest.len(), |end| end + "/**/".len())
        } else {
            kept.push(c);
            rest = &rest[c.len_utf8()..];
            continue;
        };
        kept.extend(rest[..comment].chars().map(|c| if c == '\n' { c } else { ' ' }));
        rest = &rest[comment..];
    }
    kept
}

/// A `#` may be a board's blank, unless a space and a word follow it. These are the text with `_` for such a
/// `#`: on one line, and then on two, for a start and its goal.
pub fn hashes_as_blanks(tidied: &str) -> Vec<String> {
    // Each pair of lines is tried, which in a very long text would take seconds.
    let most_lines = if tidied.len() < 50_000 { 4 } else { 1 };
    let lines: Vec<&str> = tidied.split_inclusive('\n').collect();
    let blanks = |line: &str| {
        let opens_comment = |rest: &str| {
            let word = rest.trim_start().chars().take_while(|c| c.is_alphabetic());
            rest.starts_with([' ', '\t']) && word.count() > 1
        };
        line.match_indices('#').take(2).take_while(|(at, _)| !opens_comment(&line[at + 1..])).count()
    };
    let mut doubtful: Vec<usize> = (0..lines.len()).filter(|&index| blanks(lines[index]) > 0).collect();
    // Where there are many, a row of tiles is likelier to be one with no letters.
    doubtful.sort_by_cached_key(|&index| lines[index].contains(char::is_alphabetic));
    doubtful.truncate(most_lines);
    let respelled = |chosen: [usize; 2], most: usize| {
        let line = |(index, line): (usize, &&str)| {
            line.replacen('#', "_", if chosen.contains(&index) { blanks(line).min(most) } else { 0 })
        };
        lines.iter().enumerate().map(line).collect::<String>()
    };
    let singles = doubtful.iter().map(|&one| respelled([one; 2], 1));
    let pairs = doubtful.iter().flat_map(|&one| doubtful.iter().map(move |&other| [one, other]));
    let is_pair = |&[one, other]: &[usize; 2]| one < other || one == other && blanks(lines[one]) == 2;
    let pairs =
        pairs.filter(is_pair).map(|[one, other]| respelled([one, other], 1 + usize::from(one == other)));
    singles.chain(pairs).collect()
}

/// `Scramble #1:`
fn is_in_label(before: &str, hash: &str) -> bool {
    let word = before.strip_suffix(' ').unwrap_or(before);
    let after_number = hash[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    word.chars().rev().take(3).filter(char::is_ascii_lowercase).count() == 3
        && after_number.len() + 1 < hash.len()
        && after_number.starts_with(':')
}

/// Such a cell must be refused where it stands, not hide the rest of its row.
fn is_spreadsheet_error(text: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"]
        .iter()
        .any(|error| text.starts_with(error))
}
