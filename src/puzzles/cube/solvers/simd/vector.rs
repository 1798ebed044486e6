//! Vectors of whatever width the processor has, for the inner loops of a join.

use super::Bytes;

/// The bytes of the widest.
pub const WIDEST: usize = 32;

/// A value of such a type is only ever made by [`run`](super::run), on a processor that has its instructions.
pub trait Vector: Copy {
    const BYTES: usize;

    /// # Safety
    /// `BYTES` bytes must be readable there. They need not be aligned.
    unsafe fn load(from: *const u8) -> Self;

    /// # Safety
    /// `BYTES` bytes must be writable there. They need not be aligned.
    unsafe fn store(self, to: *mut u8);

    /// In every four bytes.
    fn splat(number: u32) -> Self;

    fn and(self, other: Self) -> Self;

    /// Byte by byte.
    fn add(self, other: Self) -> Self;

    /// As 32-bit numbers, as is `times`.
    fn shift_right(self, bits: u32) -> Self;

    fn times(self, other: Self) -> Self;

    /// Each byte becomes the lane of `table` that its low four bits name. Its top bit must be clear.
    fn look_up(self, table: Bytes) -> Self;

    /// The 32-bit numbers, in order, that are made of one byte from each of four vectors.
    fn interleave(bytes: [Self; 4]) -> [Self; 4];
}

/// A loop that is compiled for each kind of vector. Its `run` must be inlined, to be compiled with the instructions.
pub trait Kernel {
    fn run<V: Vector>(self);
}

/// Two vectors as one, so that a loop loads its constants half as often.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only WebAssembly gains by it")]
pub struct Twice<V>(V, V);

impl<V: Vector> Vector for Twice<V> {
    const BYTES: usize = 2 * V::BYTES;

    #[inline(always)]
    unsafe fn load(from: *const u8) -> Self {
        // SAFETY: the caller's promise covers both halves.
        unsafe { Twice(V::load(from), V::load(from.add(V::BYTES))) }
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut u8) {
        // SAFETY: likewise.
        unsafe {
            self.0.store(to);
            self.1.store(to.add(V::BYTES));
        }
    }

    #[inline(always)]
    fn splat(number: u32) -> Self {
        Twice(V::splat(number), V::splat(number))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Twice(self.0.and(other.0), self.1.and(other.1))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Twice(self.0.add(other.0), self.1.add(other.1))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Twice(self.0.shift_right(bits), self.1.shift_right(bits))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Twice(self.0.times(other.0), self.1.times(other.1))
    }

    #[inline(always)]
    fn look_up(self, table: Bytes) -> Self {
        Twice(self.0.look_up(table), self.1.look_up(table))
    }

    #[inline(always)]
    fn interleave([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let (first, second) = (V::interleave([a.0, b.0, c.0, d.0]), V::interleave([a.1, b.1, c.1, d.1]));
        [
            Twice(first[0], first[1]),
            Twice(first[2], first[3]),
            Twice(second[0], second[1]),
            Twice(second[2], second[3]),
        ]
    }
}

/// Implements [`Vector`] for a register, given each operation in its intrinsics.
#[allow(unused_macros, reason = "the portable vector has no intrinsics")]
macro_rules! vector {
    ($name:ident($register:ty), $bytes:literal:
        load($from:ident) = $load:expr;
        store($stored:ident, $to:ident) = $store:expr;
        splat($number:ident) = $splat:expr;
        and($and_a:ident, $and_b:ident) = $and:expr;
        add($add_a:ident, $add_b:ident) = $add:expr;
        shift_right($shifted:ident, $bits:ident) = $shift:expr;
        times($times_a:ident, $times_b:ident) = $times:expr;
        look_up($picks:ident, $table:ident) = $look_up:expr;
        interleave($($part:ident),*) = $interleave:expr;
    ) => {
        #[derive(Clone, Copy)]
        struct $name($register);

        #[allow(unused_unsafe, clippy::undocumented_unsafe_blocks, reason = "see the trait")]
        impl Vector for $name {
            const BYTES: usize = $bytes;

            #[inline(always)]
            unsafe fn load($from: *const u8) -> Self {
                $name(unsafe { $load })
            }

            #[inline(always)]
            unsafe fn store(self, $to: *mut u8) {
                let $stored = self.0;
                unsafe { $store }
            }

            #[inline(always)]
            fn splat($number: u32) -> Self {
                $name(unsafe { $splat })
            }

            #[inline(always)]
            fn and(self, $name($and_b): Self) -> Self {
                let $and_a = self.0;
                $name(unsafe { $and })
            }

            #[inline(always)]
            fn add(self, $name($add_b): Self) -> Self {
                let $add_a = self.0;
                $name(unsafe { $add })
            }

            #[inline(always)]
            fn shift_right(self, $bits: u32) -> Self {
                let $shifted = self.0;
                $name(unsafe { $shift })
            }

            #[inline(always)]
            fn times(self, $name($times_b): Self) -> Self {
                let $times_a = self.0;
                $name(unsafe { $times })
            }

            #[inline(always)]
            fn look_up(self, Bytes($table): Bytes) -> Self {
                let $picks = self.0;
                $name(unsafe { $look_up })
            }

            #[inline(always)]
            fn interleave([$($name($part)),*]: [Self; 4]) -> [Self; 4] {
                let [$($part),*] = unsafe { $interleave };
                [$($name($part)),*]
            }
        }
    };
}
#[allow(unused_imports, reason = "likewise")]
pub(super) use vector;

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64;

    use super::super::{portable, run};
    use super::*;

    const LENGTH: usize = 4 * WIDEST;

    /// Every operation on the same bytes, each with its result in an order that no width changes.
    struct Everything<'a>(&'a [[u8; LENGTH]; 4], &'a mut [Vec<u8>; 7]);

    impl Kernel for Everything<'_> {
        #[inline(always)]
        fn run<V: Vector>(self) {
            let Everything(inputs, results) = self;
            let mut keep = |operation: usize, vector: V| {
                let mut bytes = [0; WIDEST];
                // SAFETY: no vector is wider.
                unsafe { vector.store(bytes.as_mut_ptr()) };
                results[operation].extend(&bytes[..V::BYTES]);
            };
            for first in (0..LENGTH).step_by(V::BYTES) {
                // SAFETY: the inputs are a whole number of vectors.
                let [a, b, c, d] = inputs.each_ref().map(|input| unsafe { V::load(input[first..].as_ptr()) });
                let table = Bytes::new(*inputs[3].first_chunk().unwrap());
                let looked_up = a.and(V::splat(0x7f7f_7f7f)).look_up(table);
                let simple = [a.and(b), a.add(b), a.times(b), a.shift_right(0), a.shift_right(13), looked_up];
                simple.into_iter().enumerate().for_each(|(operation, result)| keep(operation, result));
                V::interleave([a, b, c, d]).into_iter().for_each(|result| keep(6, result));
            }
        }
    }

    #[test]
    fn every_vector_agrees_with_its_portable_twin() {
        let mut rng = Pcg64::seed_from_u64(2);
        for _ in 0..100 {
            let inputs = [(); 4].map(|()| [(); LENGTH].map(|()| rng.random()));
            let results = |run: fn(Everything)| {
                let mut results = Default::default();
                run(Everything(&inputs, &mut results));
                results
            };
            let expected = results(|kernel| portable::run(kernel));
            assert_eq!(results(|kernel| run(kernel)), expected);
            assert_eq!(results(|kernel| kernel.run::<Twice<portable::Portable>>()), expected);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("sse4.1") {
                // SAFETY: the processor has it.
                assert_eq!(results(|kernel| unsafe { super::super::x86_vectors::run_sse(kernel) }), expected);
            }
        }
    }
}
