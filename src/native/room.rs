//! How many threads there is memory for, which under `ulimit -v` is fewer than would start.
//!
//! A small allocation that is refused aborts the program, so threads must leave room for those.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicUsize, Ordering};

/// What the calling thread keeps for itself when others start.
const KEPT_BYTES: usize = 64 << 20;
/// A thread's stack and its solvers.
const THREAD_BYTES: usize = 8 << 20;
/// glibc sets aside 64 MiB of addresses for each new thread, for good, and asks for twice that at first.
const HEAP_BYTES: usize = if cfg!(target_env = "gnu") { 128 << 20 } else { 0 };

/// The most threads that have been allowed at once. Later ones take over their heaps.
static HEAPS: AtomicUsize = AtomicUsize::new(0);

#[cfg(target_os = "linux")]
fn is_limited() -> bool {
    [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().any(|resource| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the call only fills in `limit`.
        unsafe { libc::getrlimit(resource, &mut limit) };
        limit.rlim_cur != libc::RLIM_INFINITY
    })
}

#[cfg(not(target_os = "linux"))]
fn is_limited() -> bool {
    false
}

/// Memory that is asked for and never touched.
fn reserve(bytes: usize) -> Option<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).ok()?;
    Some(std::hint::black_box(room))
}

/// How many of `wanted` more threads there is room for.
pub fn for_threads(wanted: usize) -> usize {
    if wanted == 0 || !is_limited() {
        return wanted;
    }
    let mut rooms = Vec::with_capacity(wanted);
    let Some(_kept) = reserve(KEPT_BYTES) else { return 0 };
    let heaps = HEAPS.load(Ordering::Relaxed);
    let bytes = |thread| THREAD_BYTES + if thread < heaps { 0 } else { HEAP_BYTES };
    rooms.extend((0..wanted).map(bytes).map_while(reserve));
    HEAPS.fetch_max(rooms.len(), Ordering::Relaxed);
    rooms.len()
}
