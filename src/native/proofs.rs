//! Saved proofs on disk: a small file for each, in a folder beside the tables.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::solve::saved::Store;

const ENDING: &str = ".json";

pub struct ProofFolder(pub PathBuf);

impl ProofFolder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name.to_owned() + ENDING)
    }

    /// The file appears whole or not at all, whoever else is writing it.
    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        static DRAFTS: AtomicU32 = AtomicU32::new(0);
        let serial = DRAFTS.fetch_add(1, Ordering::Relaxed);
        let draft = self.0.join(format!(".{name}.{}.{serial}.partial", std::process::id()));
        fs::create_dir_all(&self.0)?;
        let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, self.path(name)));
        written.inspect_err(|_| drop(fs::remove_file(&draft)))
    }
}

impl Store for ProofFolder {
    fn get(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path(name)).ok()
    }

    fn set(&self, name: &str, text: &str) -> bool {
        self.write(name, text).is_ok()
    }

    fn remove(&self, name: &str) {
        _ = fs::remove_file(self.path(name));
    }

    fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.0).into_iter().flatten().flatten();
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(ENDING)?.to_owned())).collect()
    }
}
