//! `tables/manifest.json`: what each table must be, byte for byte.
//!
//! A table whose bytes change takes a new name, and stored copies of those listed as `retired` are deleted.
//! `fewest tables manifest NAME` prints a table's entry.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Table;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub tables: Vec<Entry>,
    /// The names of tables that earlier releases stored, and that nothing reads any more.
    pub retired: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    /// Deeper positions are not told apart.
    pub depth_cap: Option<u32>,
    /// The total of the depth counts: positions, or for a filter the bits that are set.
    pub entries: u64,
    pub bytes: u64,
    pub checksum: String,
    /// About how large the download is; `None` for a table that every device builds itself.
    pub download_bytes: Option<u64>,
    pub depth_counts: Vec<Vec<u64>>,
}

impl Manifest {
    pub const RELEASED: &str = include_str!("../../tables/manifest.json");

    pub fn released() -> &'static Manifest {
        static MANIFEST: LazyLock<Manifest> =
            LazyLock::new(|| serde_json::from_str(Manifest::RELEASED).expect("the manifest is well formed"));
        &MANIFEST
    }

    /// Every table has one, which a test checks.
    pub fn entry(&self, table: &Table) -> &Entry {
        self.tables.iter().find(|entry| entry.name == table.name).expect("every table is in the manifest")
    }

    pub fn checksum(&self, table: &Table) -> u64 {
        u64::from_str_radix(&self.entry(table).checksum, 16).expect("a checksum is hexadecimal")
    }
}

#[cfg(feature = "cli")]
impl Entry {
    pub fn describe(table: &Table, built: &crate::table::Built) -> std::io::Result<Entry> {
        use crate::table::file;
        let parts = 0..file::part_count(built.words.bytes().len());
        let part_bytes = parts
            .map(|part| file::deflated_part(&table.name, &built.words, part).map(|part| part.len() as u64));
        Ok(Entry {
            name: table.name.clone(),
            depth_cap: table.depth_cap,
            entries: built.depth_counts.iter().flatten().sum(),
            bytes: table.bytes(),
            checksum: format!("{:016x}", file::checksum(&built.words)),
            download_bytes: table.is_download.then(|| part_bytes.sum()).transpose()?,
            depth_counts: built.depth_counts.clone(),
        })
    }
}
