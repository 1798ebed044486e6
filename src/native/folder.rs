//! Tables on disk. A file is the table's plain parts, one after another.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use crate::family::Table;
use crate::family::manifest::Manifest;
use crate::table::file::{self, Encoding, FileError, HEADER_BYTES, PART_BYTES, TableReader};
use crate::table::{OutOfMemory, Words};

#[derive(Clone, Debug)]
pub struct Folder(pub PathBuf);

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("it is not there")]
    Absent,
    #[error("it was not read to its end")]
    Stopped,
    #[error(transparent)]
    Damaged(#[from] FileError),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    Memory(#[from] OutOfMemory),
}

impl Folder {
    pub fn path(&self, table: &Table) -> PathBuf {
        self.0.join(format!("{table}.table"))
    }

    pub fn holds(&self, table: &Table) -> bool {
        self.path(table).is_file()
    }

    pub fn load(&self, table: &Table) -> Result<Words, LoadError> {
        self.load_unless(table, || false)
    }

    /// `is_stopped` is asked as it reads, since a large table on a slow disk takes long.
    pub fn load_unless(&self, table: &Table, is_stopped: impl Fn() -> bool) -> Result<Words, LoadError> {
        let mut file = match File::open(self.path(table)) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return Err(LoadError::Absent);
            }
            opened => opened?,
        };
        let mut reader = TableReader::new(&table.name, table.words)?;
        let mut chunk = vec![0; 1 << 18];
        while reader.next_part().is_some() {
            let mut part = (&mut file).take((HEADER_BYTES + PART_BYTES) as u64);
            while let count @ 1.. = part.read(&mut chunk)? {
                if is_stopped() {
                    return Err(LoadError::Stopped);
                }
                reader.push(&chunk[..count])?;
            }
            reader.end_part()?;
        }
        Ok(reader.finish(Manifest::released().checksum(table))?)
    }

    /// Frees what earlier releases stored and this one does not read.
    pub fn remove_retired(&self) {
        for name in &Manifest::released().retired {
            _ = fs::remove_file(self.0.join(format!("{name}.table")));
            _ = fs::remove_file(self.0.join(format!(".{name}.lock")));
        }
    }

    /// Waits until no other process is building `table`, and keeps others waiting until the lock is dropped.
    /// `is_stopped` is asked while it waits.
    pub fn lock(&self, table: &Table, is_stopped: impl Fn() -> bool) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join(format!(".{table}.lock")))?;
        loop {
            match lock.try_lock() {
                Err(fs::TryLockError::WouldBlock) if !is_stopped() => {
                    std::thread::sleep(std::time::Duration::from_millis(50))
                }
                outcome => return Ok(outcome.map(|()| lock)?),
            }
        }
    }

    /// The file appears whole or not at all. The caller holds the table's lock.
    /// `is_stopped` is asked between parts.
    pub fn save(&self, table: &Table, words: &Words, is_stopped: impl Fn() -> bool) -> io::Result<()> {
        let (name, draft) = (&table.name, self.0.join(format!(".{table}.partial")));
        let write = || {
            let mut file = File::create(&draft)?;
            for part in 0..file::part_count(words.bytes().len()) {
                if part > 0 && is_stopped() {
                    return Err(io::Error::other("the search was interrupted"));
                }
                file.write_all(&file::part_header(name, words, part, Encoding::Plain))?;
                file.write_all(file::part_body(words, part))?;
            }
            fs::rename(&draft, self.path(table))
        };
        write().inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}
