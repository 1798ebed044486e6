//! The `fewest` command, run as a user runs it.

mod parallel;
mod solving;
mod tables;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// A cube that needs 18 moves, which no test waits to see proved.
const HARD_CUBE: &str =
    "U' B' R2 U L B' F R' F B R2 B2 L2 B2 R2 D2 R2 D2 F L2 B' L2 U2 B U' L R2 U' F R' F D2";
const EASY_BOARD: &str = "2 8 3/1 0 4/7 6 5 -> 1 2 3/8 0 4/7 6 5";

fn command_with(tables: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command.env("FEWEST_TABLES", tables).args(arguments);
    command
}

fn shared_tables() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("tables")
}

fn command(arguments: &[&str]) -> Command {
    command_with(&shared_tables(), arguments)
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
}

fn fewest(arguments: &[&str]) -> Run {
    Run::of(command(arguments), "")
}
