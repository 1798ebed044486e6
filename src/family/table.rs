//! A table, as the solver that reads it describes it.

use std::fmt;
use std::sync::Arc;

use crate::table::{OutOfMemory, Recipe, Shelf};

pub type Table = Arc<TableSpec>;

type MakeRecipe = dyn Fn(&Shelf) -> Result<Box<dyn Recipe>, OutOfMemory> + Send + Sync;

/// No field has a default, so a new table cannot be taken for another.
pub struct TableSpec {
    /// A table travels between threads and into files by its name. One whose bytes change takes a new name.
    pub name: String,
    pub words: usize,
    pub reader: Reader,
    /// The table that the recipe reads, which is put on the shelf first.
    pub source: Option<Table>,
    pub recipe: Box<MakeRecipe>,
    /// What the recipe holds beside the table, and what a search derives from it.
    pub scratch_bytes: u64,
    /// For estimates only: seconds on one core of a desktop.
    pub build_seconds: f64,
    /// Deeper positions are not told apart.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the manifest reads it"))]
    pub depth_cap: Option<u32>,
    /// Whether the page fetches it. Otherwise every device builds its own.
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only the manifest reads it"))]
    pub is_download: bool,
}

/// A solver starts again when its tables change, so each is given only its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    Improver,
    /// Textbook searches too.
    Prover,
}

impl TableSpec {
    pub fn bytes(&self) -> u64 {
        self.words as u64 * 8
    }
}

impl PartialEq for TableSpec {
    fn eq(&self, other: &TableSpec) -> bool {
        self.name == other.name
    }
}

impl fmt::Display for TableSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl fmt::Debug for TableSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)
    }
}
