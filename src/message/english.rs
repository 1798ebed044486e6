//! Fills in an English template. Of ICU's MessageFormat it reads `{name}`, `{name, plural, one {…} other {…}}` and
//! `{name, select, key {…} other {…}}`. The crates that read all of it would not fit the first screen.

use std::fmt::Write;

use super::{Argument, Arguments};

pub fn render(mut template: &str, args: &Arguments) -> String {
    let mut english = String::with_capacity(template.len());
    while let Some((before, blank, after)) = split_at_braces(template) {
        english += before;
        let mut fields = blank.splitn(3, ", ");
        let name = fields.next().unwrap_or_default();
        let (_, value) = args.iter().find(|(known, _)| known == name).expect("a blank names an argument");
        match fields.nth(1) {
            Some(cases) => english += &render(case(cases, value), args),
            None => write!(english, "{value}").expect("a string takes any text"),
        }
        template = after;
    }
    english + template
}

fn case<'a>(mut cases: &'a str, value: &Argument) -> &'a str {
    let wanted = match value {
        Argument::Whole(1) | Argument::Fraction(1.0) => "one",
        Argument::Text(key) => key,
        _ => "other",
    };
    loop {
        let (key, template, rest) = split_at_braces(cases).expect("the last case is `other`");
        if [wanted, "other"].contains(&key.trim()) {
            return template;
        }
        cases = rest;
    }
}

/// What is before, within and after the first pair of braces.
pub fn split_at_braces(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let mut depth = 1;
    let end = rest.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    })?;
    Some((before, &rest[..end], &rest[end + 1..]))
}
