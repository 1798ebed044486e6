//! The `name=value&name=value` part of a link.

use super::tidy;

/// The first value of the parameter `name`, unescaped and tidied.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    pairs(query).find(|&(key, _)| key == name).map(|(_, value)| tidy(&value))
}

/// Every parameter's value, unescaped.
pub fn values(query: &str) -> impl Iterator<Item = String> {
    pairs(query).map(|(_, value)| value)
}

/// A name with no `=` is no parameter, and names are never escaped.
fn pairs(query: &str) -> impl Iterator<Item = (&str, String)> {
    query.split('&').filter_map(|pair| {
        // A link copied out of HTML has `&amp;` between its parameters.
        let (name, _) = pair.trim_start_matches("amp;").split_once('=')?;
        let (_, value) = form_urlencoded::parse(pair.as_bytes()).next()?;
        Some((name, value.into_owned()))
    })
}
