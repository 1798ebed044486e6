//! A table's memory: reserved once, filled by many workers, then only read.
#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicU64;

/// The system would not give a table its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this device would not give the {} MB of memory that a table needs", bytes.div_ceil(1_000_000))]
pub struct OutOfMemory {
    pub bytes: u64,
}

/// The contents of a table. Its bytes, little-endian, are what a table file stores.
#[derive(Clone, PartialEq, Eq)]
pub struct Words(Box<[u64]>);

impl Words {
    /// Reserves `len` zero words. Tables never grow, because wasm memory never shrinks.
    pub fn zeroed(len: usize) -> Result<Self, OutOfMemory> {
        let mut words = bytemuck::allocation::try_zeroed_slice_box(len)
            .map_err(|()| OutOfMemory { bytes: len as u64 * 8 })?;
        prefer_huge_pages(&mut words);
        Ok(Self(words))
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

impl Deref for Words {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

/// [`Words`] that several workers are still filling.
pub struct SharedWords(Box<[AtomicU64]>);

const _: () = assert!(align_of::<AtomicU64>() == align_of::<u64>());

impl From<Words> for SharedWords {
    fn from(words: Words) -> Self {
        // SAFETY: `AtomicU64` has the size, bit validity and (asserted above) alignment of `u64`.
        Self(unsafe { Box::from_raw(Box::into_raw(words.0) as *mut [AtomicU64]) })
    }
}

impl From<SharedWords> for Words {
    fn from(words: SharedWords) -> Self {
        // SAFETY: the layouts agree as above, and owning the box means that no worker still writes to it.
        Self(unsafe { Box::from_raw(Box::into_raw(words.0) as *mut [u64]) })
    }
}

impl Deref for SharedWords {
    type Target = [AtomicU64];

    fn deref(&self) -> &[AtomicU64] {
        &self.0
    }
}

/// Lookups are random, so with small pages nearly each one also misses the address cache.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(words: &mut [u64]) {
    const HUGE_PAGE: usize = 2 << 20;
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(words);
    if let Some(aligned) = bytes.get_mut(bytes.as_ptr().align_offset(HUGE_PAGE)..) {
        let len = aligned.len() / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range lies inside `words`, and this advice changes no contents. A refusal is harmless.
        unsafe { libc::madvise(aligned.as_mut_ptr().cast(), len, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn prefer_huge_pages(_: &mut [u64]) {}
