//! The operations in 64-bit ARM's NEON.

use std::arch::aarch64::*;
use std::arch::asm;

use super::Bytes;

pub type Register = uint8x16_t;

/// NEON cannot gather top bits, so each becomes its lane's weight and each half is summed.
const WEIGHTS: Register = Bytes::new([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]).0;

macro_rules! neon {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        pub fn $name($($argument: $type),*) -> $result {
            // SAFETY: this file is compiled only with NEON, and none of these instructions reads or writes
            // memory.
            unsafe { $body }
        }
    )*};
}

neon! {
    fn swizzle(bytes: Register, picks: Register) -> Register = vqtbl1q_u8(bytes, picks);
    fn add(a: Register, b: Register) -> Register = vaddq_u8(a, b);
    fn sub(a: Register, b: Register) -> Register = vsubq_u8(a, b);
    fn bitand(a: Register, b: Register) -> Register = vandq_u8(a, b);
    fn bitxor(a: Register, b: Register) -> Register = veorq_u8(a, b);
    fn min(a: Register, b: Register) -> Register = vminq_u8(a, b);
    fn top_bits(bytes: Register) -> u32 = {
        let weights = vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(bytes)), WEIGHTS);
        u32::from(vaddv_u8(vget_low_u8(weights))) | u32::from(vaddv_u8(vget_high_u8(weights))) << 8
    };
    fn low_half(bytes: Register) -> u64 = vgetq_lane_u64::<0>(vreinterpretq_u64_u8(bytes));
    fn prefetch(byte: *const u8) -> () =
        asm!("prfm pldl1keep, [{}]", in(reg) byte, options(readonly, nostack, preserves_flags));
}
