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

/// A `#` may be a board's blank. These are the text with `_` for each one that has only numbers after it, and
/// then for each one that is not followed by a space and a word.
pub fn hashes_as_blanks(tidied: &str) -> Vec<String> {
    let has_letters = |rest: &str| rest.contains(char::is_alphabetic);
    let opens_with_word = |rest: &str| {
        let word = rest.trim_start().chars().take_while(|c| c.is_alphabetic());
        rest.starts_with([' ', '\t']) && word.count() > 1
    };
    let respelled = |is_comment: &dyn Fn(&str) -> bool| {
        let lines = tidied.split_inclusive('\n').map(|line| {
            // A start and its goal have a blank each.
            let blanks = line.match_indices('#').take(2).take_while(|(at, _)| !is_comment(&line[at + 1..]));
            line.replacen('#', "_", blanks.count())
        });
        lines.collect::<String>()
    };
    let mut texts = vec![respelled(&has_letters), respelled(&opens_with_word)];
    texts.dedup();
    texts.retain(|text| text != tidied);
    texts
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
