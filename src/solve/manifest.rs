//! `tables/manifest.json`: what each table must be, byte for byte.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Table;
use super::catalog::KORF_DOWNLOAD_DEPTH;
use crate::table::{Built, file};

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    pub tables: Vec<Entry>,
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

    pub fn entry(&self, table: Table) -> Option<&Entry> {
        let name = table.to_string();
        self.tables.iter().find(|entry| entry.name == name)
    }

    pub fn checksum(&self, table: Table) -> Option<u64> {
        self.entry(table)
            .map(|entry| u64::from_str_radix(&entry.checksum, 16).expect("a checksum is hexadecimal"))
    }
}

impl Entry {
    pub fn describe(table: Table, built: &Built) -> std::io::Result<Entry> {
        let name = table.to_string();
        let parts = 0..file::part_count(built.words.bytes().len());
        let part_bytes =
            parts.map(|part| file::deflated_part(&name, &built.words, part).map(|part| part.len() as u64));
        Ok(Entry {
            depth_cap: depth_cap(table),
            entries: built.depth_counts.iter().flatten().sum(),
            bytes: table.bytes(),
            checksum: format!("{:016x}", file::checksum(&built.words)),
            download_bytes: is_download(table).then(|| part_bytes.sum()).transpose()?,
            depth_counts: built.depth_counts.clone(),
            name,
        })
    }
}

fn depth_cap(table: Table) -> Option<u32> {
    match table {
        Table::Near => Some(7),
        Table::Layer(layer) => Some(layer.depth),
        Table::Korf(_, depth) => depth.map(u32::from),
        _ => None,
    }
}

fn is_download(table: Table) -> bool {
    match table {
        Table::Near | Table::Automaton => true,
        Table::Korf(_, depth) => depth == Some(KORF_DOWNLOAD_DEPTH),
        Table::Patterns(set) => (set.shape().rows(), set.shape().cols()) == (4, 4) && set.tier() <= 1,
        _ => false,
    }
}
