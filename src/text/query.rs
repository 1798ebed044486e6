//! The `name=value&name=value` part of a link.

use super::tidy;

/// The first value of the parameter `name`, unescaped and tidied.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    pairs(query).find(|&(key, _)| key == name).map(|(_, value)| tidy(&unescape(value)))
}

/// Every parameter's value, unescaped.
pub fn values(query: &str) -> impl Iterator<Item = String> {
    pairs(query).map(|(_, value)| unescape(value))
}

fn pairs(query: &str) -> impl Iterator<Item = (&str, &str)> {
    // A link copied out of HTML has `&amp;` between its parameters.
    query.split('&').filter_map(|pair| pair.trim_start_matches("amp;").split_once('='))
}

fn unescape(value: &str) -> String {
    let mut bytes = Vec::with_capacity(value.len());
    let mut at = 0;
    while let Some(&byte) = value.as_bytes().get(at) {
        let escaped = value.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = escaped.and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(escaped.unwrap_or(if byte == b'+' { b' ' } else { byte }));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
