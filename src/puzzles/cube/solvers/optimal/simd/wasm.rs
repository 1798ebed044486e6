//! The operations in WebAssembly's `simd128`.

pub use std::arch::wasm32::{
    u8x16_add as add, u8x16_min as min, u8x16_sub as sub, u8x16_swizzle as swizzle, v128 as Register,
    v128_and as bitand, v128_xor as bitxor,
};
use std::arch::wasm32::{u8x16_bitmask, u64x2_extract_lane};

#[inline(always)]
pub fn top_bits(bytes: Register) -> u32 {
    u8x16_bitmask(bytes).into()
}

#[inline(always)]
pub fn low_half(bytes: Register) -> u64 {
    u64x2_extract_lane::<0>(bytes)
}

/// WebAssembly has no prefetch, and an early load in its place gains nothing.
#[inline(always)]
pub fn prefetch(_: *const u8) {}
