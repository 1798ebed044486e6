//! Ctrl-C, SIGTERM and SIGHUP, which all ask for the best answer so far.
//!
//! The handlers do the work themselves, so they need no thread.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;

use super::Exit;

/// `timeout` signals both the process and its group, so a repeat within this time is the same request.
const ECHO: Duration = Duration::from_secs(1);
/// How long the answer may take to get out, since its reader may never read.
#[cfg(unix)]
const GRACE_SECONDS: u32 = 10;

/// A signal ends the program, unless it is [held](Signals::hold).
pub struct Signals {
    stop: Arc<AtomicBool>,
    is_held: AtomicBool,
    /// When the first signal came, in milliseconds since they were caught.
    first_came: AtomicU64,
}

#[derive(Debug, PartialEq)]
enum Response {
    Stop,
    Ignore,
    Exit,
}

impl Signals {
    fn new() -> Signals {
        Signals { stop: Arc::default(), is_held: AtomicBool::new(false), first_came: u64::MAX.into() }
    }

    pub fn catch() -> Arc<Signals> {
        let (signals, began) = (Arc::new(Signals::new()), Instant::now());
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
            let signals = signals.clone();
            let handle = move || match signals.respond(signal, began.elapsed()) {
                Response::Stop => exit_after_grace(),
                Response::Ignore => {}
                Response::Exit => exit(),
            };
            // SAFETY: the handler uses only atomics, the clock, `alarm` and `_exit`, which are all safe in one.
            // If it is refused, the signal still ends the program.
            _ = unsafe { low_level::register(signal, handle) };
        }
        #[cfg(unix)]
        {
            // SAFETY: `_exit` is safe in a handler.
            _ = unsafe { low_level::register(libc::SIGALRM, || exit()) };
        }
        signals
    }

    /// Set once a signal has come.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.stop.clone()
    }

    /// An answer is owed: from now on a signal only stops the search.
    pub fn hold(&self) {
        self.is_held.store(true, SeqCst);
    }

    /// The answer is printed. Returns whether a signal has come, in which case no more input should be read.
    pub fn release(&self) -> bool {
        self.is_held.store(false, SeqCst);
        self.stop.load(SeqCst)
    }

    fn respond(&self, signal: c_int, time: Duration) -> Response {
        let now = time.as_millis() as u64;
        let first_came = self.first_came.fetch_min(now, SeqCst);
        let is_first = !self.stop.swap(true, SeqCst);
        let is_impatient = signal == SIGINT && Duration::from_millis(now.saturating_sub(first_came)) >= ECHO;
        if is_impatient || !self.is_held.load(SeqCst) {
            Response::Exit
        } else if is_first {
            Response::Stop
        } else {
            Response::Ignore
        }
    }
}

fn exit() -> ! {
    low_level::exit(Exit::Failed as c_int)
}

fn exit_after_grace() {
    #[cfg(unix)]
    // SAFETY: it only sets a timer.
    unsafe {
        libc::alarm(GRACE_SECONDS);
    }
}

/// SIGHUP, unless the program was started to outlive its terminal, as by `nohup`.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    let is_ignored = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    };
    (!is_ignored).then_some(libc::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_later_ctrl_c_gives_up_an_answer() {
        let signals = Signals::new();
        signals.hold();
        let responses = [(SIGINT, 5000), (SIGINT, 5001), (SIGTERM, 7000), (SIGINT, 7000)]
            .map(|(signal, time)| signals.respond(signal, Duration::from_millis(time)));
        assert_eq!(responses, [Response::Stop, Response::Ignore, Response::Ignore, Response::Exit]);
    }
}
