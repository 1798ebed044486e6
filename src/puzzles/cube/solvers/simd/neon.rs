//! The operations in 64-bit ARM's NEON.

use std::arch::aarch64::*;
use std::arch::asm;

use super::vector::vector;
use super::{Bytes, Kernel, Vector};

pub type Register = uint8x16_t;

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
    fn prefetch(byte: *const u8) -> () =
        asm!("prfm pldl1keep, [{}]", in(reg) byte, options(readonly, nostack, preserves_flags));
}

pub const CAN_PREFETCH: bool = true;

pub fn run(kernel: impl Kernel) {
    kernel.run::<Neon>();
}

vector! { Neon(uint8x16_t), 16:
    load(from) = vld1q_u8(from);
    store(a, to) = vst1q_u8(to, a);
    splat(number) = vreinterpretq_u8_u32(vdupq_n_u32(number));
    and(a, b) = vandq_u8(a, b);
    add(a, b) = vaddq_u8(a, b);
    shift_right(a, bits) = vreinterpretq_u8_u32(vshlq_u32(vreinterpretq_u32_u8(a), vdupq_n_s32(-(bits as i32))));
    times(a, b) = vreinterpretq_u8_u32(vmulq_u32(vreinterpretq_u32_u8(a), vreinterpretq_u32_u8(b)));
    look_up(picks, table) = vqtbl1q_u8(table, vandq_u8(picks, vdupq_n_u8(15)));
    interleave(a, b, c, d) = {
        let (ab, cd) = (vreinterpretq_u16_u8(vzip1q_u8(a, b)), vreinterpretq_u16_u8(vzip1q_u8(c, d)));
        let (ab_high, cd_high) = (vreinterpretq_u16_u8(vzip2q_u8(a, b)), vreinterpretq_u16_u8(vzip2q_u8(c, d)));
        [
            vreinterpretq_u8_u16(vzip1q_u16(ab, cd)),
            vreinterpretq_u8_u16(vzip2q_u16(ab, cd)),
            vreinterpretq_u8_u16(vzip1q_u16(ab_high, cd_high)),
            vreinterpretq_u8_u16(vzip2q_u16(ab_high, cd_high)),
        ]
    };
}
