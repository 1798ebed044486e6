//! A system that refuses memory or threads.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;

use tempfile::tempdir;

use super::*;

fn within(megabytes: u64, mut command: Command) -> Command {
    let limit = libc::rlimit { rlim_cur: (megabytes << 20) as _, rlim_max: (megabytes << 20) as _ };
    // SAFETY: `setrlimit` is safe between `fork` and `exec`.
    unsafe {
        command.pre_exec(move || {
            libc::setrlimit(libc::RLIMIT_AS, &limit);
            Ok(())
        })
    };
    command
}

#[test]
fn memory_that_is_refused_is_not_blamed_on_the_cap() {
    for method in ["bfs", "bidirectional", "dfs", "astar"] {
        let arguments = ["slide", BIG_BOARD, "--json", "--method", method];
        let refused = Run::of(within(40, command(&arguments)), "");
        refused.assert_stopped("stopped", "out-of-memory", "would not give the search more than");
        let capped = Run::of(within(40, command(&[&arguments[..], &["--memory-cap", "2"]].concat())), "");
        capped.assert_stopped("stopped", "memory-cap", "memory cap of 2 MB");
    }
    let folder = tempdir().unwrap();
    let korf = command_with(folder.path(), &["cube", HARD_CUBE, "--json", "--method", "korf"]);
    Run::of(within(40, korf), "").assert_stopped("stopped", "out-of-memory", "that a table needs");
}

/// Leaves room for the stacks of only this many threads beside the first. A limit on processes would not bind root.
pub fn with_room_for(threads: u64, command: Command) -> Command {
    let mut command = within(threads * 2048 + 1536, command);
    command.env("RUST_MIN_STACK", (2u64 << 30).to_string());
    command
}

#[test]
fn threads_that_cannot_start_are_done_without() {
    let folder = tempdir().unwrap();
    let (file, boards) = (folder.path().join("boards.txt"), "8 6 7/2 5 4/3 0 1\n".repeat(2));
    std::fs::write(&file, &boards).unwrap();
    for more in [0, 2] {
        let run = |arguments: &[&str], input: &str| {
            let command = command_with(folder.path(), &[arguments, &["--threads", "6"]].concat());
            Run::of(with_room_for(more, command), input)
        };
        assert_eq!(run(&["tables", "remove", "cube-two-phase"], "").code, 0);
        assert_eq!(run(&["tables", "build", "cube-two-phase"], "").code, 0);
        assert_eq!(run(&["cube", "F U' B' D'"], "").out, "D B U F'\n");

        // This ends only when every worker has run out of things to try.
        let solve = |source: &str, input: &str| {
            let quick = run(
                &["slide", source, "--batch", "--json", "--method", "quick", "--time-limit", "inf"],
                input,
            );
            assert_eq!(Vec::from_iter(quick.json().iter().map(|answer| &answer["length"])), [31, 31]);
            quick
        };
        solve("-", &boards);
        // Counted with a file, since standard input holds a thread of its own until it ends.
        let quick = solve(file.to_str().unwrap(), "");
        assert_eq!(
            quick.err,
            format!("Using {} of 6 threads, because the system allows no more.\n", more + 1)
        );
    }
}

#[test]
fn threads_leave_the_search_its_memory() {
    for megabytes in [40, 80, 160, 320] {
        let arguments = ["slide", "8 6 7/2 5 4/3 0 1", "--all", "--threads", "1024"];
        let run = Run::of(within(megabytes, command(&arguments)), "");
        assert!(run.code == 0 && run.out.starts_with("31\n"), "{megabytes} MB: {}", run.err);
    }
}
