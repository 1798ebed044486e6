use std::fs;
use std::process::Stdio;

use super::*;

const TABLE: &str = "tiles-3x3-53";
const BOARD: &str = "8 6 7/2 5 4/3 0 1";

fn run_in(folder: &Path, arguments: &[&str]) -> Run {
    Run::of(command_with(folder, arguments), "")
}

#[test]
fn a_table_is_built_listed_verified_and_removed() {
    let folder = tempfile::tempdir().unwrap();
    let tables = |action| run_in(folder.path(), &["tables", action, TABLE]);
    assert!(tables("list").out.contains("absent"));
    assert_eq!(tables("verify").code, 3);
    assert_eq!(tables("build").code, 0);
    assert!(tables("list").out.contains("stored"));
    assert_eq!(tables("verify").code, 0);
    assert_eq!(tables("remove").code, 0);
    assert!(tables("list").out.contains("absent"));
    assert_eq!(run_in(folder.path(), &["tables", "build", "enormous"]).code, 2);
}

#[test]
fn a_damaged_table_is_reported_and_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["tables", "build", TABLE]);
    let path = folder.path().join(format!("{TABLE}.table"));
    let sound = fs::read(&path).unwrap();
    let mut flipped = sound.clone();
    flipped[1000] ^= 4;
    for (damaged, cause) in
        [(&flipped[..], "checksum"), (&sound[..999], "cut short"), (b"<html>", "not a table")]
    {
        fs::write(&path, damaged).unwrap();
        let verified = run_in(folder.path(), &["tables", "verify"]);
        assert!(verified.code == 3 && verified.out.contains(cause), "{}", verified.out);
        let solved = run_in(folder.path(), &["slide", BOARD]);
        assert!(solved.out.starts_with("31\n") && solved.err.contains(cause), "{}", solved.err);
        assert_eq!(fs::read(&path).unwrap(), sound);
    }
}

#[test]
fn removing_nothing_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let expect_remark = |cause| {
        let run = run_in(folder.path(), &["tables", "remove", "large"]);
        assert!(run.code == 0 && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    };
    expect_remark("no such table is stored");
    let also_in_starter = "tiles-7x2-346";
    run_in(folder.path(), &["tables", "build", also_in_starter]);
    expect_remark("another tier needs");
    assert!(!run_in(folder.path(), &["tables", "remove", also_in_starter]).err.contains("Nothing"));
}

#[test]
fn a_folder_that_cannot_be_written_only_costs_a_remark() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let run = run_in(not_a_folder.path(), &["slide", BOARD]);
    assert!(run.code == 0 && run.out.starts_with("31\n") && run.err.contains("Cannot keep"), "{}", run.err);
    assert_eq!(run_in(not_a_folder.path(), &["tables", "build", TABLE]).code, 3);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_read_and_left_alone() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let (program, path) = (folder.path().join("fewest"), folder.path().join(format!("{TABLE}.table")));
    // Permissions do not bind root, so another user runs a copy. `cp` makes it, since a file that one of our
    // threads has had open for writing may be busy.
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_fewest")).arg(&program).status().unwrap().success());
    let run = |arguments: &[&str]| {
        let mut command = Command::new(&program);
        command.env("FEWEST_TABLES", folder.path()).args(arguments);
        if program.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        Run::of(command, "")
    };
    let allow = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    run_in(folder.path(), &["tables", "build", TABLE]);
    allow(&program, 0o555);
    allow(&path, 0o644);
    allow(folder.path(), 0o555);

    let stored = run(&["slide", BOARD]);
    fs::write(&path, "damaged").unwrap();
    let (damaged, built) = (run(&["slide", BOARD]), run(&["tables", "build", TABLE]));
    allow(folder.path(), 0o700);
    assert!(stored.out.starts_with("31\n") && !stored.err.contains(TABLE), "{}", stored.err);
    assert!(damaged.out.starts_with("31\n") && damaged.err.contains("Permission denied"), "{}", damaged.err);
    assert_eq!((built.code, built.out.as_str()), (3, ""));
    assert_eq!(fs::read(&path).unwrap(), b"damaged");
}

#[cfg(unix)]
#[test]
fn a_process_that_dies_while_writing_leaves_no_half_table() {
    let folder = tempfile::tempdir().unwrap();
    // The system kills a process that writes past its limit on a file's size.
    let script = format!("ulimit -c 0; ulimit -f 1; exec \"$0\" tables build {TABLE}");
    let mut limited = Command::new("sh");
    limited.args(["-c", &script, env!("CARGO_BIN_EXE_fewest")]).env("FEWEST_TABLES", folder.path());
    assert!(!limited.output().unwrap().status.success());
    let draft = folder.path().join(format!(".{TABLE}.partial"));
    assert!(draft.metadata().unwrap().len() > 0);
    assert!(run_in(folder.path(), &["tables", "list", TABLE]).out.contains("absent"));
    assert_eq!(run_in(folder.path(), &["tables", "build", TABLE]).code, 0);
    assert!(!draft.exists());
}

#[test]
fn with_both_pipes_closed_a_table_is_still_built_and_stored() {
    for arguments in [&["slide", BOARD][..], &["tables", "build", TABLE]] {
        let folder = tempfile::tempdir().unwrap();
        let closed_pipe = || Stdio::from(std::io::pipe().unwrap().1);
        let mut command = command_with(folder.path(), arguments);
        assert_eq!(command.stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap().code(), Some(0));
        assert_eq!(run_in(folder.path(), &["tables", "verify", TABLE]).code, 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_folder_leaves_no_half_table() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join(format!(".{TABLE}.partial"))).unwrap();
    let run = run_in(folder.path(), &["slide", BOARD]);
    assert!(run.out.starts_with("31\n") && run.err.contains("No space left"), "{}", run.err);
    assert!(run_in(folder.path(), &["tables", "list", TABLE]).out.contains("absent"));
}

#[test]
fn processes_that_want_one_table_build_it_once() {
    let folder = tempfile::tempdir().unwrap();
    let build = || run_in(folder.path(), &["tables", "build", "tiles-4x4-663"]);
    let runs =
        std::thread::scope(|scope| [(); 3].map(|()| scope.spawn(build)).map(|run| run.join().unwrap()));
    assert!(runs.iter().all(|run| run.code == 0));
    assert_eq!(runs.iter().filter(|run| run.err.contains("Building")).count(), 1);
    assert_eq!(run_in(folder.path(), &["tables", "verify"]).code, 0);
}
