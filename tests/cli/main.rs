//! The `fewest` command, run as a user runs it.

mod batches;
mod distances;
mod files;
mod limits;
mod lists;
mod manual;
mod metrics;
mod odd_boards;
mod pocket;
mod reports;
mod review;
mod rules;
mod saving;
mod scan_cube;
mod scan_slide;
mod signals;
mod solving;
mod tables;
mod time_limit;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// The superflip, which no test waits to see proved.
const HARD_CUBE: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const EASY_BOARD: &str = "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5";
/// A 5×5 that no test waits to see proved.
const BIG_BOARD: &str = "23 8 15 10 17/4 14 18 22 1/19 21 16 24 5/7 20 3 6 11/0 2 13 12 9";

fn command_with(tables: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.env("FEWEST_TABLES", tables).args(arguments);
    command
}

fn shared_tables() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables")
}

/// The tables are shared, but no test goes on from another's search.
fn command(arguments: &[&str]) -> Command {
    let is_search = matches!(arguments.first(), Some(&("cube" | "slide")));
    let (name, rest) = arguments.split_at(usize::from(is_search));
    command_with(&shared_tables(), &[name, if is_search { &["--afresh"] } else { &[] }, rest].concat())
}

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: Command, input: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_stopped(&self, status: &str, stop: &str, words: &str) {
        let [answer] = &self.json()[..] else { panic!("{}{}", self.out, self.err) };
        assert!(answer["status"] == status && answer["stopped_by"] == stop, "{answer}");
        assert!(answer["message"].as_str().unwrap().contains(words), "{answer}");
    }
}

fn fewest(arguments: &[&str]) -> Run {
    Run::of(command(arguments), "")
}
