//! The operations in WebAssembly's `simd128`.

pub use std::arch::wasm32::{
    u8x16_add as add, u8x16_min as min, u8x16_sub as sub, u8x16_swizzle as swizzle, v128 as Register,
    v128_and as bitand, v128_xor as bitxor,
};
use std::arch::wasm32::*;

use super::vector::{Twice, vector};
use super::{Bytes, Kernel, Vector};

/// WebAssembly has no prefetch, and an early load in its place gains nothing.
#[inline(always)]
pub fn prefetch(_: *const u8) {}

pub const CAN_PREFETCH: bool = false;

pub fn run(kernel: impl Kernel) {
    kernel.run::<Twice<Simd128>>();
}

vector! { Simd128(v128), 16:
    load(from) = v128_load(from.cast());
    store(a, to) = v128_store(to.cast(), a);
    splat(number) = u32x4_splat(number);
    and(a, b) = v128_and(a, b);
    add(a, b) = u8x16_add(a, b);
    shift_right(a, bits) = u32x4_shr(a, bits);
    times(a, b) = u32x4_mul(a, b);
    look_up(picks, table) = u8x16_swizzle(table, v128_and(picks, u8x16_splat(15)));
    interleave(a, b, c, d) = {
        let low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>;
        let high = u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>;
        let (first, second) = (u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>, u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>);
        let (ab, cd, ab_high, cd_high) = (low(a, b), low(c, d), high(a, b), high(c, d));
        [first(ab, cd), second(ab, cd), first(ab_high, cd_high), second(ab_high, cd_high)]
    };
}
