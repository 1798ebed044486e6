//! Several files, or the files of a folder, as one run's input.

use std::fmt;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::arguments::SolveArguments;
use super::{Error, input, remark};
use crate::message::messages;
use crate::puzzle::Fault;

messages! { "cli.file":
    unreadable(cause: &str) = "The file cannot be read: {cause}.";
    not_text() = "The file is not text.";
}

/// Windows hides these by an attribute, which a zip file loses.
const HIDDEN_ON_WINDOWS: [&str; 2] = ["desktop.ini", "thumbs.db"];

/// Where a puzzle was found.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Origin<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    /// Its first, in a batch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}"),
            (Some(file), None) => f.write_str(file),
            (None, Some(line)) => write!(f, "Line {line}"),
            (None, None) => Ok(()),
        }
    }
}

/// The files in the order that they are answered. `None` for a lone input that is no folder.
pub fn several(arguments: &SolveArguments) -> Result<Option<Vec<PathBuf>>, Error> {
    let first = Path::new(&arguments.input);
    let is_folder = |path: &Path| !is_standard_input(path) && path.is_dir();
    if arguments.more.is_empty() && !is_folder(first) {
        return Ok(None);
    }
    let given = || [first].into_iter().chain(arguments.more.iter().map(PathBuf::as_path));
    if !given().any(Path::exists) {
        let advice = "Several inputs must be files or folders, and a puzzle's text goes in quotes.";
        return Err(Error::Usage(format!("No file is called {}. {advice}", first.display())));
    }
    let mut files = Vec::new();
    for path in given() {
        files.extend(if is_folder(path) { in_folder(path)? } else { vec![path.to_owned()] });
    }
    for own in files.extract_if(.., |path| is_own_output(path)) {
        remark(&format!("Skipped {}, which this command is writing.", own.display()));
    }
    if files.is_empty() {
        return Err(Error::Usage("There is no other file to read.".to_owned()));
    }
    Ok(Some(files))
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// In `fewest cube . --csv > report.csv`, the shell has made the report before the folder is listed.
#[cfg(unix)]
fn is_own_output(path: &Path) -> bool {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::MetadataExt;

    let identity = |file: fs::Metadata| file.is_file().then(|| (file.dev(), file.ino()));
    let written =
        |stream: BorrowedFd| identity(fs::File::from(stream.try_clone_to_owned().ok()?).metadata().ok()?);
    let read = fs::metadata(path).ok().and_then(identity);
    read.is_some() && [io::stdout().as_fd(), io::stderr().as_fd()].map(written).contains(&read)
}

#[cfg(not(unix))]
fn is_own_output(_: &Path) -> bool {
    false
}

fn in_folder(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        listed.map_err(|error| Error::Usage(format!("Cannot read {}: {error}.", folder.display())))?;
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    paths.retain(|path| !is_hidden(&name(path)));
    paths.sort_by_cached_key(|path| (natural_key(&name(path)), path.clone()));
    // A broken link stays, to get its error. A pipe would be waited on for ever.
    let (files, others): (Vec<_>, Vec<_>) = paths.into_iter().partition(|it| it.is_file() || !it.exists());
    others.iter().for_each(|path| remark(&format!("Skipped {}, which is not a file.", path.display())));
    if files.is_empty() {
        return Err(Error::Usage(format!("The folder {} has no files.", folder.display())));
    }
    Ok(files)
}

/// Whether a file manager would leave it out. That includes an editor's backup, and Office's lock on an open file.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with('~')
        || name.starts_with("~$")
        || HIDDEN_ON_WINDOWS.contains(&name)
}

/// Puts `cube2` before `cube10`: each run of digits is led by its length.
fn natural_key(name: &str) -> Vec<u8> {
    let key = |run: &[u8]| match run[0].is_ascii_digit() {
        true => {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            [&[b'0', digits.len() as u8], digits].concat()
        }
        false => run.to_vec(),
    };
    name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).flat_map(key).collect()
}

/// One file among several, whose fault is its answer.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Fault> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin()));
    } else if super::scan::is_picture(path) {
        return Err(Fault::invalid(not_text()).then(input::is_picture()));
    }
    input::file(path).map_err(fault)
}

pub fn fault(error: io::Error) -> Fault {
    Fault::invalid(unreadable(error.to_string().trim_end_matches('.')))
}
