//! Blanks out the HTML round a link, whose `width="480"` could otherwise pass for a row of a board.

use std::borrow::Cow;
use std::ops::Range;

use super::address::links;
use super::words::offset;

/// Those that hold a link, and those that editors wrap them in.
const ELEMENTS: [&str; 10] =
    ["iframe", "a", "p", "div", "span", "center", "figure", "figcaption", "li", "br"];

/// If some tag holds a link, the text with only their links, in quotes, left of its tags.
pub fn without_tags(text: &str) -> Cow<'_, str> {
    let tags = || text.split('<').skip(1).filter_map(|rest| tag(text, offset(text, rest) - 1, rest));
    if !tags().any(|tag| link_in(tag).is_some()) {
        return Cow::Borrowed(text);
    }
    let blank = |text: &str| text.replace(|c| c != '\n', " ");
    let (mut plain, mut from) = (String::new(), 0);
    for tag in tags() {
        plain += &text[from..offset(text, tag)];
        plain += &match link_in(tag) {
            Some(Range { start, end }) => {
                format!("{}\"{}\"{}", blank(&tag[..start - 1]), &tag[start..end], blank(&tag[end + 1..]))
            }
            None => blank(tag),
        };
        from = offset(text, tag) + tag.len();
    }
    Cow::Owned(plain + &text[from..])
}

/// The tag that opens at `start`. `rest` runs from there to the next `<`. One that is cut short ends with its line.
fn tag<'a>(text: &'a str, start: usize, rest: &str) -> Option<&'a str> {
    let name = rest.trim_start_matches('/').split([' ', '\t', '\n', '/', '>']).next()?;
    ELEMENTS.iter().find(|element| name.eq_ignore_ascii_case(element))?;
    let length = rest.find('>').map(|end| end + 1).or_else(|| rest.find('\n')).unwrap_or(rest.len());
    Some(&text[start..start + 1 + length])
}

/// What is between the quotes of a tag's `src` or `href`, if that is a link.
fn link_in(tag: &str) -> Option<Range<usize>> {
    let lower = tag.to_ascii_lowercase();
    let opening = ["src=", "href="].iter().find_map(|name| Some(lower.find(name)? + name.len()))?;
    let value = tag.get(opening + 1..)?;
    let length = match tag.as_bytes()[opening] {
        b'"' => value.split('\n').next()?.find('"')?,
        // The others are primes.
        b'\'' => value.split([' ', '\n', '>']).next()?.rfind('\'')?,
        _ => return None,
    };
    (!links(&value[..length]).is_empty()).then_some(opening + 1..opening + 1 + length)
}
