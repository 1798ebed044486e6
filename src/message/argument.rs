//! What a message's blanks are filled with.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    Whole(u64),
    Fraction(f64),
    /// The same in every language: the user's own text, notation, or the key of a `select`.
    Text(String),
    Message(Message),
    List(List),
}

/// Items that each language joins in its own way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MessageList"))]
pub struct List {
    #[cfg_attr(test, ts(inline))]
    join: Join,
    #[cfg_attr(test, ts(type = "Array<number | string | Message>"))]
    items: Vec<Argument>,
}

/// Named as in `Intl.ListFormat`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Join {
    Conjunction,
    Disjunction,
}

impl List {
    /// `a, b and c`
    pub fn and(items: impl IntoIterator<Item: Parameter>) -> List {
        List { join: Join::Conjunction, items: items.into_iter().map(Parameter::argument).collect() }
    }

    /// `a, b or c`
    pub fn or(items: impl IntoIterator<Item: Parameter>) -> List {
        List { join: Join::Disjunction, ..List::and(items) }
    }
}

/// The English.
impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Argument::Whole(number) => number.fmt(f),
            // Rust's own formatting of floats would weigh on the first screen.
            #[cfg(target_arch = "wasm32")]
            &Argument::Fraction(number) => js_sys::JSON::stringify(&number.into())
                .ok()
                .and_then(|text| text.as_string())
                .ok_or(fmt::Error)?
                .fmt(f),
            #[cfg(not(target_arch = "wasm32"))]
            Argument::Fraction(number) => number.fmt(f),
            Argument::Text(text) => text.fmt(f),
            Argument::Message(message) => message.fmt(f),
            Argument::List(list) => list.fmt(f),
        }
    }
}

/// The English.
impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.items.iter().enumerate().try_for_each(|(at, item)| {
            let before = match self.join {
                _ if at == 0 => "",
                _ if at + 1 < self.items.len() => ", ",
                Join::Conjunction => " and ",
                Join::Disjunction => " or ",
            };
            write!(f, "{before}{item}")
        })
    }
}

/// A type that a message may take.
pub trait Parameter {
    #[cfg(test)]
    const TYPESCRIPT: &'static str;

    fn argument(self) -> Argument;
}

macro_rules! parameters {
    ($($type:ty: $typescript:literal = $convert:expr;)*) => {$(
        impl Parameter for $type {
            #[cfg(test)]
            const TYPESCRIPT: &'static str = $typescript;

            fn argument(self) -> Argument {
                $convert(self)
            }
        }
    )*};
}

parameters! {
    u8: "number" = |number: u8| Argument::Whole(number.into());
    u32: "number" = |number: u32| Argument::Whole(number.into());
    u64: "number" = Argument::Whole;
    usize: "number" = |number| Argument::Whole(number as u64);
    f64: "number" = Argument::Fraction;
    char: "string" = |symbol: char| Argument::Text(symbol.into());
    &str: "string" = |text: &str| Argument::Text(text.into());
    Message: "Message" = Argument::Message;
    List: "MessageList" = Argument::List;
}
