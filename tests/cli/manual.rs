//! Runs the recipes in `docs/cli.md` and `docs/korf.md`, as they are written there.
#![cfg(unix)]

use std::io::Write;
use std::{env, fs, io};

use super::*;

const MANUAL: &str = include_str!("../../docs/cli.md");

/// Whether a program is installed. Unlike `eprintln!`, the remark is shown when the test passes.
fn has(program: &str, version: &str) -> bool {
    let found = Command::new(program).arg("--version").output();
    let has_it = found.is_ok_and(|found| found.stdout.starts_with(version.as_bytes()));
    if !has_it {
        _ = writeln!(io::stderr(), "Skipped a recipe of the manual: {version} is not installed.");
    }
    has_it
}

/// A shell with `fewest` on its path.
fn shell(line: &str, folder: &Path) -> Command {
    let programs = Path::new(env!("CARGO_BIN_EXE_fewest")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder).env("FEWEST_TABLES", shared_tables());
    shell.env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()));
    shell
}

#[test]
fn python_asks_one_process_a_line_at_a_time() {
    if has("python3", "Python 3") {
        let program = MANUAL.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
        let run = Run::of(shell("python3 -", &env::temp_dir()), program);
        assert_eq!((&*run.out, run.code), ("optimal 2\noptimal 31\nunsolvable -1\n", 0), "{}", run.err);
    }
}

#[test]
fn the_quick_samples_give_their_rows_of_the_report() {
    let report = include_str!("../../docs/korf.md");
    let line = report.lines().find(|line| line.contains("korf-samples ") && line.contains("--csv")).unwrap();
    let (folder, samples) = (tempfile::tempdir().unwrap(), Path::new("docs/korf-samples"));
    fs::create_dir_all(folder.path().join(samples)).unwrap();
    for name in ["04-moves.txt", "06-moves.txt", "08-moves.txt"] {
        let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join(samples).join(name);
        fs::copy(sample, folder.path().join(samples).join(name)).unwrap();
    }
    // Shallow tables are built at once, and change only the nodes.
    let run = Run::of(shell(&line.replace("--csv", "--csv --max-depth 4"), folder.path()), "");
    let rows = reports::rows(&fs::read_to_string(folder.path().join("report.csv")).unwrap());
    assert_eq!((rows.len(), run.code), (3, 0), "{}", run.err);
    for row in rows {
        let cells =
            format!("| {} | {} | {} | `{}` |", row["file"], row["status"], row["length"], row["moves"]);
        assert!(report.contains(&cells), "{cells}");
    }
}

#[test]
fn gnu_parallel_answers_every_line_in_order() {
    if !has("parallel", "GNU parallel") {
        return;
    }
    let documented = MANUAL.lines().find(|line| line.starts_with("parallel ")).unwrap();
    // Three jobs at once stand in for three machines, and the first has the most to do.
    for line in [documented, &documented.replace("--jobs 1", "--jobs 3")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("cubes.txt"), "R U F D L B R' U2 F' D\nR U F\nnonsense\nR\nR U\n")
            .unwrap();
        let mut shell = shell(line, folder.path());
        shell.env("PARALLEL_HOME", folder.path());
        let run = Run::of(shell, "");
        let run = Run { out: fs::read_to_string(folder.path().join("answers.jsonl")).unwrap(), ..run };
        let lengths: Vec<_> = run.json().iter().map(|answer| answer["length"].as_u64()).collect();
        assert_eq!((lengths, run.code), (vec![Some(10), Some(3), None, Some(1), Some(2)], 1), "{}", run.err);
    }
}
