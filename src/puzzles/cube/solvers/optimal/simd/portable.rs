//! The operations in plain Rust.

use std::array;

pub type Register = [u8; 16];

pub fn swizzle(bytes: Register, picks: Register) -> Register {
    picks.map(|pick| bytes[pick as usize % 16])
}

pub fn add(a: Register, b: Register) -> Register {
    array::from_fn(|lane| a[lane].wrapping_add(b[lane]))
}

pub fn sub(a: Register, b: Register) -> Register {
    array::from_fn(|lane| a[lane].wrapping_sub(b[lane]))
}

pub fn bitand(a: Register, b: Register) -> Register {
    array::from_fn(|lane| a[lane] & b[lane])
}

pub fn bitxor(a: Register, b: Register) -> Register {
    array::from_fn(|lane| a[lane] ^ b[lane])
}

pub fn min(a: Register, b: Register) -> Register {
    array::from_fn(|lane| a[lane].min(b[lane]))
}

pub fn top_bits(bytes: Register) -> u32 {
    bytes.iter().rev().fold(0, |bits, &byte| bits << 1 | u32::from(byte >> 7))
}

pub fn low_half(bytes: Register) -> u64 {
    u128::from_le_bytes(bytes) as u64
}

/// A hint that the byte will soon be read. It is never dereferenced.
pub fn prefetch(_: *const u8) {}
