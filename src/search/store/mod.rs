//! Where searches keep their nodes.
//!
//! Everything grows by small blocks, each counted against the cap before it is allocated. One doubling `Vec`
//! would stall a step while it copied, and leave holes in wasm memory, which never shrinks.

mod hashed;
mod heap;
mod list;
mod visited;

use std::collections::{TryReserveError, VecDeque};

pub(super) use heap::{Heap, Rank};
pub(super) use list::List;
pub(super) use visited::Visited;

/// Why a search can store no more.
#[derive(Clone, Copy, Debug)]
pub(super) enum Full {
    Capped,
    /// The system has no more to give.
    Refused,
}

/// Allocates for one search, and keeps count.
pub(super) struct Memory {
    cap: u64,
    used: u64,
    peak: u64,
}

impl Memory {
    pub fn new(cap: u64) -> Memory {
        Memory { cap, used: 0, peak: 0 }
    }

    pub fn peak(&self) -> u64 {
        self.peak
    }

    /// Counts `bytes`, if the cap allows them and `reserve` gets them.
    fn charge(
        &mut self,
        bytes: u64,
        reserve: impl FnOnce() -> Result<(), TryReserveError>,
    ) -> Result<(), Full> {
        if bytes > self.cap - self.used {
            return Err(Full::Capped);
        }
        reserve().map_err(|_| Full::Refused)?;
        self.used += bytes;
        self.peak = self.peak.max(self.used);
        Ok(())
    }

    /// A block of `len` default values.
    fn allocate<T: Default>(&mut self, len: usize) -> Result<Box<[T]>, Full> {
        let mut block = Vec::new();
        self.charge(bytes_of::<T>(len), || block.try_reserve_exact(len))?;
        block.resize_with(len, T::default);
        Ok(block.into_boxed_slice())
    }

    fn free<T>(&mut self, block: Box<[T]>) {
        self.used -= bytes_of::<T>(block.len());
        drop(block);
    }

    /// Makes room for one more item. The old room and the new both count while the items move.
    fn make_room<T>(&mut self, items: &mut VecDeque<T>) -> Result<(), Full> {
        let len = items.len();
        if len == items.capacity() {
            let more = len.max(1);
            self.charge(bytes_of::<T>(len + more), || items.try_reserve_exact(more))?;
            self.used -= bytes_of::<T>(len);
        }
        Ok(())
    }
}

fn bytes_of<T>(len: usize) -> u64 {
    len as u64 * size_of::<T>() as u64
}
