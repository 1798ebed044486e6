//! Where a puzzle's bytes come from. Never more is held than the reader's limit, however long the input.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::Error;
use crate::message::{Message, messages};
use crate::puzzle::MAX_TEXT_BYTES;
use crate::text::words::has_language;

messages! { "cli":
    no_such_file(name: &str) = "No file is called {name} either.";
    is_picture() = "To read a puzzle from a picture, use fewest scan.";
}

/// One byte past the limit is enough for the reader to refuse the text and name the limit.
pub const MOST_BYTES: u64 = MAX_TEXT_BYTES as u64 + 1;

/// Standard input for `-`, else the file of that name if there is one, else the argument itself.
pub fn open(argument: &str) -> Result<Box<dyn Read>, Error> {
    let path = Path::new(argument);
    if argument == "-" {
        Ok(Box::new(io::stdin()))
    } else if path.is_dir() {
        Err(Error::Usage(format!("{argument} is a folder, not a puzzle.")))
    } else if path.exists() || looks_like_a_file(argument) {
        file(path).map_err(|error| Error::Usage(format!("Cannot read {argument}: {error}.")))
    } else {
        Ok(Box::new(Cursor::new(argument.to_owned())))
    }
}

/// A file as far as it goes now: a batch whose answers are added to its own input would never end. Pipes and the
/// kernel's files have no length to go by.
pub fn file(path: &Path) -> io::Result<Box<dyn Read>> {
    let file = File::open(path)?;
    let about = file.metadata()?;
    Ok(Box::new(file.take(if about.is_file() && about.len() > 0 { about.len() } else { u64::MAX })))
}

/// A mistyped file name should be reported as that, and not as a bad puzzle.
fn looks_like_a_file(argument: &str) -> bool {
    let ending = Path::new(argument).extension().and_then(|ending| ending.to_str());
    let has_ending = ending
        .is_some_and(|ending| ["txt", "csv", "tsv", "json", "net", "cube", "in", "dat"].contains(&ending));
    !argument.contains("://")
        && (has_ending
            || ["/", "./", "../"].iter().any(|start| argument.starts_with(start)) && !argument.contains(' '))
}

pub fn whole(argument: &str) -> Result<Vec<u8>, Error> {
    Ok(bytes(open(argument)?)?)
}

pub fn bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What to add when an argument that might have been meant as a file's name is no puzzle either.
pub fn file_hint(argument: &str) -> Option<Message> {
    if super::scan::is_picture(Path::new(argument)) {
        return Some(is_picture());
    }
    let is_like_a_name = (argument.contains(['.', '/', '\\']) || has_language(argument))
        && argument.starts_with(char::is_alphabetic)
        && !argument.contains([' ', ':', '\n']);
    (is_like_a_name && !Path::new(argument).exists()).then(|| no_such_file(argument))
}
