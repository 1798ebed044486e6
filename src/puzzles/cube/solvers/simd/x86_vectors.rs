//! Vectors on x86-64: AVX2, else SSE4.1, else plain Rust, chosen at run time.

use std::arch::x86_64::*;

use super::vector::vector;
use super::{Bytes, Kernel, Vector, portable};

pub fn run(kernel: impl Kernel) {
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") {
        // SAFETY: the processor has those features.
        unsafe { run_avx2(kernel) }
    } else if is_x86_feature_detected!("sse4.1") {
        // SAFETY: likewise.
        unsafe { run_sse(kernel) }
    } else {
        portable::run(kernel);
    }
}

#[target_feature(enable = "avx2,bmi1")]
pub fn run_avx2(kernel: impl Kernel) {
    kernel.run::<Avx2>();
}

#[target_feature(enable = "sse4.1")]
pub fn run_sse(kernel: impl Kernel) {
    kernel.run::<Sse>();
}

vector! { Sse(__m128i), 16:
    load(from) = _mm_loadu_si128(from.cast());
    store(a, to) = _mm_storeu_si128(to.cast(), a);
    splat(number) = _mm_set1_epi32(number as i32);
    and(a, b) = _mm_and_si128(a, b);
    add(a, b) = _mm_add_epi8(a, b);
    shift_right(a, bits) = _mm_srl_epi32(a, _mm_cvtsi32_si128(bits as i32));
    times(a, b) = _mm_mullo_epi32(a, b);
    look_up(picks, table) = _mm_shuffle_epi8(table, picks);
    interleave(a, b, c, d) = {
        let (ab, cd) = (_mm_unpacklo_epi8(a, b), _mm_unpacklo_epi8(c, d));
        let (ab_high, cd_high) = (_mm_unpackhi_epi8(a, b), _mm_unpackhi_epi8(c, d));
        [
            _mm_unpacklo_epi16(ab, cd),
            _mm_unpackhi_epi16(ab, cd),
            _mm_unpacklo_epi16(ab_high, cd_high),
            _mm_unpackhi_epi16(ab_high, cd_high),
        ]
    };
}

vector! { Avx2(__m256i), 32:
    load(from) = _mm256_loadu_si256(from.cast());
    store(a, to) = _mm256_storeu_si256(to.cast(), a);
    splat(number) = _mm256_set1_epi32(number as i32);
    and(a, b) = _mm256_and_si256(a, b);
    add(a, b) = _mm256_add_epi8(a, b);
    shift_right(a, bits) = _mm256_srlv_epi32(a, _mm256_set1_epi32(bits as i32));
    times(a, b) = _mm256_mullo_epi32(a, b);
    look_up(picks, table) = _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), picks);
    interleave(a, b, c, d) = {
        // Unpacking works within each half, so the halves are then put in order.
        let (ab, cd) = (_mm256_unpacklo_epi8(a, b), _mm256_unpacklo_epi8(c, d));
        let (ab_high, cd_high) = (_mm256_unpackhi_epi8(a, b), _mm256_unpackhi_epi8(c, d));
        let (first, second) = (_mm256_unpacklo_epi16(ab, cd), _mm256_unpackhi_epi16(ab, cd));
        let (third, fourth) = (_mm256_unpacklo_epi16(ab_high, cd_high), _mm256_unpackhi_epi16(ab_high, cd_high));
        [
            _mm256_permute2x128_si256::<0x20>(first, second),
            _mm256_permute2x128_si256::<0x20>(third, fourth),
            _mm256_permute2x128_si256::<0x31>(first, second),
            _mm256_permute2x128_si256::<0x31>(third, fourth),
        ]
    };
}
