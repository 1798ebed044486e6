//! Tables that users have stored.

use std::fs;

use serde_json::Value;

use crate::fewest;

/// A whole file of format version 1: the header, the name and the body.
const FILE: [&[u8; 32]; 3] = [
    b"FEWESTDB\x01\0\0\0\0\0\0\0\x20\0\0\0\0\0\0\0\xb7\x97\x34\x80\xe7\xac\x4b\x68",
    b"multi-2x2\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0",
    b"\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\xb7\x09\0\0\0\0\0\0",
];

#[test]
fn a_file_of_version_1_is_read_and_written() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bytes) = (folder.path().join("multi-2x2.table"), FILE.map(|row| *row).concat());
    let tables = |arguments: &str| fewest(folder.path(), &format!("tables|{arguments}"), "");
    fs::write(&path, &bytes).unwrap();
    assert_eq!(tables("verify"), ("multi-2x2: sound\n".to_owned(), 0));
    assert_eq!((tables("remove").1, path.exists()), (0, false));
    assert_eq!((tables("build|multi-2x2").1, fs::read(&path).unwrap()), (0, bytes));
    for name in ["starter", "standard", "large", "huge", "korf"] {
        assert_eq!(tables(&format!("list|{name}")).1, 0, "{name}");
    }
}

/// A table may be retired, but one whose bytes change takes a new name.
#[test]
fn a_name_keeps_its_bytes() {
    let manifest: Value = serde_json::from_str(include_str!("../../tables/manifest.json")).unwrap();
    let released = include_str!("tables.tsv").lines().map(|line| line.split_once('\t').unwrap());
    let released: Vec<_> = released.collect();
    for table in manifest["tables"].as_array().unwrap() {
        let checksum =
            released.iter().find(|&&(name, _)| table["name"] == name).map(|&(_, checksum)| checksum);
        assert_eq!(checksum, table["checksum"].as_str(), "{} in tests/released/tables.tsv", table["name"]);
    }
}
