//! The bits of a table that stand for one value. Values share bits, so only a clear bit proves anything.

/// Some bits of one word.
#[derive(Clone, Copy)]
pub struct Spot {
    pub word: usize,
    pub bits: u64,
}

impl Spot {
    /// Bit `number` of the table.
    #[inline(always)]
    pub fn numbered(number: u64) -> Spot {
        Spot { word: (number / u64::from(u64::BITS)) as usize, bits: bit(number) }
    }

    /// A value's place in a Bloom filter of `words` words: three bits, all in one word to cost one miss.
    #[inline(always)]
    pub fn hashed(value: u64, words: u32) -> Spot {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        // The top of a product is its best-mixed part. It picks the word, and what lies just under, the bits.
        let hash = value.wrapping_mul(GOLDEN_RATIO);
        let word = (((hash >> 32) * u64::from(words)) >> 32) as usize;
        Spot { word, bits: bit(hash >> 28) | bit(hash >> 34) | bit(hash >> 40) }
    }

    #[inline(always)]
    pub fn set(self, table: &mut [u64]) {
        table[self.word] |= self.bits;
    }

    /// Those of the bits that are clear.
    #[inline(always)]
    pub fn missing(self, table: &[u64]) -> u64 {
        self.bits & !table[self.word]
    }
}

#[inline(always)]
fn bit(number: u64) -> u64 {
    1 << (number % u64::from(u64::BITS))
}
