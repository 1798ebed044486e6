//! Ctrl-C, SIGTERM and SIGHUP.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::ffi::{CStr, c_int};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};

use libc::{SIGHUP, SIGINT, SIGTERM};
use tempfile::{TempDir, tempdir};

use super::limits::with_room_for;
use super::*;

const SIGNALS: [c_int; 3] = [SIGINT, SIGTERM, SIGHUP];
const INTERRUPTED: &str = "The search was interrupted.";

fn piped(mut command: Command, on_hang_up: libc::sighandler_t) -> Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // SAFETY: `signal` is safe between `fork` and `exec`.
    unsafe {
        command.pre_exec(move || {
            libc::signal(SIGHUP, on_hang_up);
            Ok(())
        })
    };
    command
}

fn start(command: Command) -> Child {
    piped(command, libc::SIG_DFL).spawn().unwrap()
}

fn send(child: &Child, signal: c_int) {
    // SAFETY: it takes no pointer, and the id is the child's until that is waited for.
    assert_eq!(unsafe { libc::kill(child.id() as libc::pid_t, signal) }, 0);
}

fn await_delivery(child: &Child) {
    let status = || fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let is_done = |status: String| status.contains("ShdPnd:\t0000000000000000") || status.contains("zombie");
    while !is_done(status()) {
        std::thread::yield_now();
    }
}

fn await_line(stream: impl Read, words: &str) {
    // A byte at a time, so that what follows is left in the stream.
    assert!(BufReader::with_capacity(1, stream).lines().any(|line| line.unwrap().contains(words)));
}

/// In an empty folder, the proof's first table is only built once there is an answer.
fn await_an_answer(child: &mut Child) {
    await_line(child.stderr.as_mut().unwrap(), "cube-face-7");
}

/// Standard input stays open, so that only a signal can have ended a batch.
fn finish(mut child: Child) -> Run {
    let _input = child.stdin.take();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().expect("it was killed");
    Run { code, out: text(output.stdout), err: text(output.stderr) }
}

/// A folder that holds only the table for a cube's first answer.
fn first_table() -> TempDir {
    let folder = tempdir().unwrap();
    assert_eq!(fewest(&["cube", HARD_CUBE, "--method", "quick", "--time-limit", "0"]).code, 3);
    let name = "cube-two-phase.table";
    fs::copy(shared_tables().join(name), folder.path().join(name)).unwrap();
    folder
}

#[test]
fn each_signal_prints_the_best_answer() {
    for signal in SIGNALS {
        let folder = first_table();
        let mut child = start(command_with(folder.path(), &["cube", HARD_CUBE, "--json"]));
        await_an_answer(&mut child);
        send(&child, signal);
        let run = finish(child);
        run.assert_stopped("unproven", "interrupt", INTERRUPTED);
        assert_eq!(run.code, 0);
    }
}

#[test]
fn the_answer_outlives_its_terminal() {
    let open = |path| File::options().read(true).write(true).custom_flags(libc::O_NOCTTY).open(path).unwrap();
    let (terminal, mut name) = (open("/dev/ptmx"), [0u8; 64]);
    // SAFETY: the file is open, and the length is the buffer's.
    unsafe {
        libc::unlockpt(terminal.as_raw_fd());
        libc::ptsname_r(terminal.as_raw_fd(), name.as_mut_ptr().cast(), name.len());
    }
    let screen = open(CStr::from_bytes_until_nul(&name).unwrap().to_str().unwrap());
    let folder = first_table();
    let mut command = piped(command_with(folder.path(), &["cube", HARD_CUBE]), libc::SIG_DFL);
    let child = command.env("TERM", "xterm").stderr(screen).spawn().unwrap();
    drop(command);
    await_line(terminal, "cube-face-7");
    send(&child, SIGHUP);
    let run = finish(child);
    assert!(run.code == 0 && run.out.split(' ').count() >= 20, "{}", run.out);
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let mut child = piped(command(&["slide", "-", "--batch"]), libc::SIG_IGN).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{EASY_BOARD}").unwrap();
    await_line(child.stdout.as_mut().unwrap(), "8 2 1 8");
    send(&child, SIGHUP);
    writeln!(child.stdin.take().unwrap(), "1 2/0 3").unwrap();
    let run = finish(child);
    assert_eq!((run.out.as_str(), run.code), ("1\t3\n", 0));
}

#[test]
fn a_signal_ends_a_batch_within_a_line_or_between_two() {
    for signal in SIGNALS {
        let folder = first_table();
        let mut child = start(command_with(folder.path(), &["cube", "-", "--batch", "--json"]));
        writeln!(child.stdin.as_ref().unwrap(), "{HARD_CUBE}\nR").unwrap();
        await_an_answer(&mut child);
        send(&child, signal);
        let run = finish(child);
        run.assert_stopped("unproven", "interrupt", INTERRUPTED);
        assert_eq!(run.code, 3);

        let mut child = start(command(&["slide", "-", "--batch"]));
        writeln!(child.stdin.as_ref().unwrap(), "{EASY_BOARD}").unwrap();
        await_line(child.stdout.as_mut().unwrap(), "8 2 1 8");
        send(&child, signal);
        let run = finish(child);
        assert_eq!((run.out.as_str(), run.code), ("", 3));
    }
}

#[test]
fn a_signal_that_comes_twice_is_heard_while_a_table_is_read() {
    let folder = first_table();
    let path = folder.path().join("cube-two-phase.table");
    let table = fs::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let child = start(command_with(folder.path(), &["cube", HARD_CUBE]));
    let mut slow_disk = File::create(&path).unwrap();
    // As from `timeout`. Two that are pending at once would arrive as one.
    for _ in 0..2 {
        send(&child, SIGTERM);
        await_delivery(&child);
    }
    assert!(slow_disk.write_all(&table).is_err(), "it read the whole table");
    let run = finish(child);
    assert_eq!((run.out, run.code), (format!("stopped: {INTERRUPTED}\n"), 3));
}

#[test]
fn a_signal_ends_a_run_whose_answer_nobody_reads() {
    // Depth-first search's answer is longer than a pipe holds.
    let mut child = start(command(&["slide", "8 6 7/2 5 4/3 0 1", "--method", "dfs", "--json"]));
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    send(&child, SIGTERM);
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_signal_needs_no_thread() {
    let folder = first_table();
    let mut child = start(with_room_for(0, command_with(folder.path(), &["cube", HARD_CUBE, "--json"])));
    await_an_answer(&mut child);
    send(&child, SIGINT);
    finish(child).assert_stopped("unproven", "interrupt", INTERRUPTED);
}
