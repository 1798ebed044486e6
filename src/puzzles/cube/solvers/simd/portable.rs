//! The operations in plain Rust.

use std::array;

use super::{Bytes, Kernel, Vector};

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

/// A hint that the byte will soon be read. It is never dereferenced.
pub fn prefetch(_: *const u8) {}

pub const CAN_PREFETCH: bool = false;

pub fn run(kernel: impl Kernel) {
    kernel.run::<Portable>();
}

#[derive(Clone, Copy)]
pub struct Portable(Register);

impl Portable {
    fn numbers(self) -> [u32; 4] {
        bytemuck::cast(self.0)
    }
}

impl Vector for Portable {
    const BYTES: usize = 16;

    unsafe fn load(from: *const u8) -> Self {
        // SAFETY: the caller's promise.
        Portable(unsafe { from.cast::<Register>().read() })
    }

    unsafe fn store(self, to: *mut u8) {
        // SAFETY: the caller's promise.
        unsafe { to.cast::<Register>().write(self.0) }
    }

    fn splat(number: u32) -> Self {
        Portable(bytemuck::cast([number; 4]))
    }

    fn and(self, other: Self) -> Self {
        Portable(bitand(self.0, other.0))
    }

    fn add(self, other: Self) -> Self {
        Portable(add(self.0, other.0))
    }

    fn shift_right(self, bits: u32) -> Self {
        Portable(bytemuck::cast(self.numbers().map(|number| number >> bits)))
    }

    fn times(self, other: Self) -> Self {
        let products: [u32; 4] =
            array::from_fn(|lane| self.numbers()[lane].wrapping_mul(other.numbers()[lane]));
        Portable(bytemuck::cast(products))
    }

    fn look_up(self, table: Bytes) -> Self {
        Portable(swizzle(table.lanes(), self.0))
    }

    fn interleave(bytes: [Self; 4]) -> [Self; 4] {
        array::from_fn(|quarter| Portable(array::from_fn(|lane| bytes[lane % 4].0[4 * quarter + lane / 4])))
    }
}
