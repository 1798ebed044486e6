//! Options by the names that JSON and the command line give them.

use strum::VariantArray;

use super::Fault;
use crate::message::messages;

messages! { "name":
    neither(name: &str, first: &str, second: &str) = "unknown name `{name}`, expected `{first}` or `{second}`";
    unknown(name: &str, names: &str) = "unknown name `{name}`, expected one of `{names}`";
}

pub fn from_name<T: VariantArray + Copy + Into<&'static str>>(name: &str) -> Result<T, Fault> {
    named_among(T::VARIANTS, name)
}

pub fn named_among<T: Copy + Into<&'static str>>(choices: &[T], name: &str) -> Result<T, Fault> {
    let names: Vec<&str> = choices.iter().map(|&choice| choice.into()).collect();
    place_among(&names, name).map(|place| choices[place])
}

fn place_among(names: &[&str], name: &str) -> Result<usize, Fault> {
    names.iter().position(|&known| known == name).ok_or_else(|| {
        Fault::invalid(match names {
            [first, second] => neither(name, first, second),
            _ => unknown(name, &names.join("`, `")),
        })
    })
}
