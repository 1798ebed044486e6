//! `tests/cases/forms.jsonl` and `forms-2.jsonl`: puzzles as people type, paste and save them.

use fewest::puzzle::{FaultStatus, Kind, ReadOptions, read};
use serde::Deserialize;

use crate::draft;

#[derive(Deserialize)]
struct Case {
    name: String,
    puzzle: String,
    text: String,
    expect: String,
    means: Option<String>,
    repair: Option<String>,
    encoding: Option<String>,
    #[serde(default)]
    args: Vec<String>,
    #[serde(default)]
    may_refuse: bool,
}

#[test]
fn every_case_is_read_whether_or_not_its_kind_is_known() {
    let files = [include_str!("../cases/forms.jsonl"), include_str!("../cases/forms-2.jsonl")];
    for line in files.into_iter().flat_map(str::lines) {
        let Case { name, puzzle, text, expect, means, repair, encoding, args, may_refuse } =
            serde_json::from_str(line).unwrap();
        let bytes: Vec<u8> = match encoding {
            Some(_) => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            None => text.into_bytes(),
        };
        let mut options = ReadOptions::default();
        if let [option, value] = &args[..] {
            options.goal = (option == "--goal").then(|| value.clone());
            options.size =
                value.split_once('x').map(|(rows, cols)| (rows.parse().unwrap(), cols.parse().unwrap()));
        }
        for kind in [Some(if puzzle == "cube" { Kind::Cube } else { Kind::Tiles }), None] {
            options.kind = kind;
            let reading = read(&bytes, &options);
            match reading.fault {
                None => {
                    assert_eq!(reading.draft, means.as_deref().map(draft), "{name}");
                    assert!(!reading.read_as.is_empty(), "{name}");
                }
                Some(fault) if may_refuse && fault.status == FaultStatus::Invalid => {}
                Some(fault) => {
                    assert_eq!(serde_json::to_value(fault.status).unwrap(), expect, "{name}: {fault}");
                    let first = fault.repairs.first().map(|repair| &repair.state);
                    assert!(repair.is_none() || first == repair.as_ref(), "{name}");
                }
            }
        }
    }
}
