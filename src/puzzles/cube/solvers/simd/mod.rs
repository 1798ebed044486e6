//! Sixteen bytes in one register, with the few operations that the prover needs.
//!
//! Each processor has a file of the same functions. `portable` defines what they do, serves every other
//! processor, and is what the tests compare them with.
#![allow(unsafe_code)]
#![allow(clippy::useless_transmute, reason = "the portable register is the array itself")]

use std::ops::{Add, BitAnd, BitXor, Sub};

cfg_select! {
    target_arch = "x86_64" => {
        mod x86;
        mod x86_vectors;
        use x86 as native;
    }
    all(target_arch = "aarch64", target_feature = "neon") => {
        mod neon;
        use neon as native;
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        mod wasm;
        use wasm as native;
    }
    _ => {
        use portable as native;
    }
}

#[allow(dead_code, reason = "most processors use it only in tests")]
mod portable;

mod vector;

pub use native::{CAN_PREFETCH, prefetch, run};
pub use vector::{Kernel, Vector, WIDEST};

/// Sixteen lanes of one byte. Arithmetic wraps within each lane.
#[derive(Clone, Copy)]
pub struct Bytes(native::Register);

impl Bytes {
    #[inline(always)]
    pub const fn new(lanes: [u8; 16]) -> Bytes {
        // SAFETY: a register is sixteen bytes, and any bytes are valid in it.
        Bytes(unsafe { std::mem::transmute::<[u8; 16], native::Register>(lanes) })
    }

    #[inline(always)]
    pub const fn splat(byte: u8) -> Bytes {
        Bytes::new([byte; 16])
    }

    #[inline(always)]
    pub const fn lanes(self) -> [u8; 16] {
        // SAFETY: a register is sixteen initialised bytes.
        unsafe { std::mem::transmute::<native::Register, [u8; 16]>(self.0) }
    }

    /// Lane `i` of the result is lane `picks[i]` of `self`. Every pick must be under 16.
    #[inline(always)]
    pub fn swizzle(self, picks: Bytes) -> Bytes {
        Bytes(native::swizzle(self.0, picks.0))
    }

    #[inline(always)]
    pub fn min(self, other: Bytes) -> Bytes {
        Bytes(native::min(self.0, other.0))
    }

    /// The lanes four at a time, little-endian.
    #[inline(always)]
    pub fn quarters(self) -> [u32; 4] {
        bytemuck::cast(self.lanes())
    }

    /// The first eight lanes, little-endian.
    #[inline(always)]
    pub fn low_half(self) -> u64 {
        bytemuck::cast::<_, [u64; 2]>(self.lanes())[0]
    }
}

macro_rules! lane_wise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Bytes {
            type Output = Bytes;

            #[inline(always)]
            fn $method(self, other: Bytes) -> Bytes {
                Bytes(native::$method(self.0, other.0))
            }
        }
    )*};
}

lane_wise!(Add add, Sub sub, BitAnd bitand, BitXor bitxor);

#[cfg(test)]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::*;

    #[test]
    fn every_operation_agrees_with_its_portable_twin() {
        let mut rng = Pcg64::seed_from_u64(1);
        for _ in 0..1000 {
            let (a, b): ([u8; 16], [u8; 16]) = (rng.random(), rng.random());
            let (x, y) = (Bytes::new(a), Bytes::new(b));
            let picks = b.map(|pick| pick % 16);
            prefetch(&a[0]);
            portable::prefetch(&a[0]);
            assert_eq!(x.swizzle(Bytes::new(picks)).lanes(), portable::swizzle(a, picks));
            assert_eq!((x + y).lanes(), portable::add(a, b));
            assert_eq!((x - y).lanes(), portable::sub(a, b));
            assert_eq!((x & y).lanes(), portable::bitand(a, b));
            assert_eq!((x ^ y).lanes(), portable::bitxor(a, b));
            assert_eq!(x.min(y).lanes(), portable::min(a, b));
        }
    }
}
