//! The operations on x86-64. All but the swizzle are SSE2, which every such processor has.

use std::arch::asm;
use std::arch::x86_64::*;

use super::Bytes;
pub use super::x86_vectors::run;

pub type Register = __m128i;

/// Asks at run time for SSSE3. The intrinsic could be inlined only into a second copy of the whole search,
/// compiled for that feature; the bare instruction can go anywhere.
#[inline(always)]
pub fn swizzle(mut bytes: Register, picks: Register) -> Register {
    if !is_x86_feature_detected!("ssse3") {
        return swizzle_by_lanes(bytes, picks);
    }
    // SAFETY: the processor has the instruction, which touches only these two registers.
    unsafe {
        asm!("pshufb {}, {}", inout(xmm_reg) bytes, in(xmm_reg) picks, options(nomem, nostack, preserves_flags));
    }
    bytes
}

#[cold]
fn swizzle_by_lanes(bytes: Register, picks: Register) -> Register {
    Bytes::new(Bytes(picks).lanes().map(|pick| Bytes(bytes).lanes()[pick as usize % 16])).0
}

macro_rules! sse2 {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        pub fn $name($($argument: $type),*) -> $result {
            // SAFETY: SSE2 is part of x86-64, and none of these instructions reads or writes memory.
            unsafe { $body }
        }
    )*};
}

sse2! {
    fn add(a: Register, b: Register) -> Register = _mm_add_epi8(a, b);
    fn sub(a: Register, b: Register) -> Register = _mm_sub_epi8(a, b);
    fn bitand(a: Register, b: Register) -> Register = _mm_and_si128(a, b);
    fn bitxor(a: Register, b: Register) -> Register = _mm_xor_si128(a, b);
    fn min(a: Register, b: Register) -> Register = _mm_min_epu8(a, b);
    fn prefetch(byte: *const u8) -> () = _mm_prefetch::<_MM_HINT_T0>(byte.cast());
}

pub const CAN_PREFETCH: bool = true;
