//! One spelling for each character that has many, so that readers need know only that one.

/// Makes line ends `\n`, drops invisible characters, and replaces each look-alike by its plain twin.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut previous = '\0';
    for c in text.chars() {
        if let Some(letter) = composed(previous, c) {
            tidied.pop();
            tidied.push(letter);
        } else if (previous, c) != ('\r', '\n') {
            tidied.extend(plain(c));
        }
        previous = c;
    }
    tidied
}

/// The accented letters of the words that are read, such as `grün` and `atrás`, which macOS may write in two parts.
fn composed(letter: char, accent: char) -> Option<char> {
    match (letter, accent) {
        ('a', '\u{301}') => Some('á'),
        ('A', '\u{301}') => Some('Á'),
        ('u', '\u{308}') => Some('ü'),
        ('U', '\u{308}') => Some('Ü'),
        _ => None,
    }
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
