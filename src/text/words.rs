//! Words, and slices as places.

/// Brackets, each at the same index as its twin in `CLOSING`.
pub const OPENING: [char; 3] = ['[', '(', '{'];
pub const CLOSING: [char; 3] = [']', ')', '}'];

/// Longer runs of letters are data.
const LONGEST_WORD: usize = 30;

/// The runs of letters.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The runs of digits.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

/// Whether some run of letters looks like a word or a name, and not like `R`, `Rw` or `FRU`.
pub fn has_language(text: &str) -> bool {
    words(text).any(|word| {
        let is_suffixed = word.starts_with(char::is_uppercase)
            && word.len() <= 3
            && word.chars().skip(1).all(|c| "wiv".contains(c));
        let is_spoken = match word.contains(char::is_lowercase) {
            true => word.len() > 1 && !is_suffixed,
            false => word.len() > 2 && word.contains(['A', 'E', 'I', 'O']),
        };
        !word.is_ascii() || (is_spoken && word.len() <= LONGEST_WORD)
    })
}

/// `Easy`
pub fn is_capitalised(word: &str) -> bool {
    word.len() > 2 && word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|c| c.is_ascii_digit())
}

/// Whether a word holds a date with its year, or a time of day.
pub fn is_date(word: &str) -> bool {
    let is_year = |number: &str| number.len() == 4 && (number.starts_with("19") || number.starts_with("20"));
    let is_day =
        numbers(word).count() >= 3 && numbers(word).take(3).filter(|number| number.len() <= 2).count() == 2;
    let is_clock = word.contains(':') && numbers(word).count() > 1;
    word.chars().all(|c| c.is_ascii_digit() || "-/.:+@TZ".contains(c))
        && (is_clock || (is_day && numbers(word).any(is_year)))
}

/// Compares without regard to case. `list` has a space between its words.
pub fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What comes before `part` on its line of `text`, or the end of that if the line is very long.
pub fn line_before<'a>(text: &'a str, part: &str) -> &'a str {
    let end = offset(text, part);
    let near = &text[text.ceil_char_boundary(end.saturating_sub(1000))..end];
    &near[near.rfind('\n').map_or(0, |at| at + 1)..]
}

/// Each character as a slice of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}
