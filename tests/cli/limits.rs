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
