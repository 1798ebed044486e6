//! Imports run one way, in the crate and in the page.

use std::fs;
use std::path::{Path, PathBuf};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Each folder of `layers` may only name those in later layers; `mentions` gives the ways to name one.
fn assert_layered(root: &str, layers: &[&[&str]], mentions: impl Fn(&str) -> Vec<String>) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    for (depth, layer) in layers.iter().enumerate() {
        for folder in *layer {
            let forbidden = layers[..=depth].iter().copied().flatten().filter(|other| *other != folder);
            let forbidden: Vec<String> = forbidden.flat_map(|other| mentions(other)).collect();
            for file in files_under(&root.join(folder)) {
                let Ok(text) = fs::read_to_string(&file) else { continue };
                for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
                    assert!(!forbidden.iter().any(|name| line.contains(name)), "{}: {line}", file.display());
                }
            }
        }
    }
}

#[test]
fn the_crate_is_layered() {
    let layers: [&[&str]; 7] = [
        &["cli", "wasm"],
        &["native"],
        &["solve"],
        &["puzzle"],
        &["puzzles"],
        &["search"],
        &["table", "text"],
    ];
    assert_layered("src", &layers, |module| {
        ["crate::", "crate::{", "super::super::"].map(|path| format!("{path}{module}::")).into()
    });
}

#[test]
fn the_page_is_layered() {
    assert_layered("www/src", &[&["ui"], &["puzzles"], &["controls"], &["model"], &["engine"]], |folder| {
        vec![format!("../{folder}/"), format!("../{folder}\"")]
    });
}
