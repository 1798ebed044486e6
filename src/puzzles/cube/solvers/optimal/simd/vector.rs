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
