//! Runs the line in `docs/cli.md` that spreads a batch with GNU parallel.
#![cfg(unix)]

use std::io::Write;
use std::{env, fs, io};

use super::*;

#[test]
fn gnu_parallel_answers_every_line_in_order() {
    let version = Command::new("parallel").arg("--version").output();
    if !version.is_ok_and(|version| version.stdout.starts_with(b"GNU parallel")) {
        // Unlike `eprintln!`, this is shown when the test passes.
        return writeln!(io::stderr(), "Skipped spreading a batch: GNU parallel is not installed.").unwrap();
    }
    let documented = include_str!("../../docs/cli.md").lines().find(|line| line.starts_with("parallel "));
    let documented = documented.unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_fewest")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    // Three jobs at once stand in for three machines, and the first has the most to do.
    for line in [documented, &documented.replace("--jobs 1", "--jobs 3")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("cubes.txt"), "R U F D L B R' U2 F' D\nR U F\nnonsense\nR\nR U\n")
            .unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(&folder).env("PATH", &path);
        shell.env("FEWEST_TABLES", shared_tables()).env("PARALLEL_HOME", folder.path());
        let run = Run::of(shell, "");
        let run = Run { out: fs::read_to_string(folder.path().join("answers.jsonl")).unwrap(), ..run };
        let lengths: Vec<_> = run.json().iter().map(|answer| answer["length"].as_u64()).collect();
        assert_eq!((lengths, run.code), (vec![Some(10), Some(3), None, Some(1), Some(2)], 1), "{}", run.err);
    }
}
