//! The bits of a table that stand for one value. Values share bits, so only a clear bit proves anything.

/// Some bits of one word.
#[derive(Clone, Copy)]
pub struct Spot {
    pub word: usize,
    pub bits: u64,
}

impl Spot {
    /// A value's place in a Bloom filter of `words` words.
    #[inline(always)]
    pub fn hashed(value: u64, words: u32) -> Spot {
        let hash = BloomHash::of(value);
        Spot { word: hash.word(words), bits: hash.numbers().into_iter().fold(0, |bits, it| bits | bit(it)) }
    }

    /// The same place in a filter that starts at word `start` of its table.
    #[inline(always)]
    pub fn after(self, start: usize) -> Spot {
        Spot { word: start + self.word, ..self }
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

/// Places a value in a Bloom filter: three bits, all in one word to cost one miss.
///
/// The top of a product is its best-mixed part. It picks the word, and what lies just under, the bits.
#[derive(Clone, Copy)]
pub struct BloomHash(u64);

impl BloomHash {
    #[inline(always)]
    pub fn of(value: u64) -> BloomHash {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        BloomHash(value.wrapping_mul(GOLDEN_RATIO))
    }

    /// Its word, in a filter of `words` words.
    #[inline(always)]
    fn word(self, words: u32) -> usize {
        (((self.0 >> 32) * u64::from(words)) >> 32) as usize
    }

    /// The same word, in a filter of `1 << index_bits` words, with no multiplication.
    #[inline(always)]
    pub fn word_by_bits(self, index_bits: u32) -> usize {
        (self.0 >> (u64::BITS - index_bits)) as usize
    }

    /// Whether its bits are set in its `word`. For a filter in cache, this is faster than making a [`Spot`].
    #[inline(always)]
    pub fn is_in(self, word: u64) -> bool {
        self.numbers().into_iter().fold(1, |all, number| all & word.wrapping_shr(number as u32)) == 1
    }

    /// Each, mod 64, names a bit.
    #[inline(always)]
    fn numbers(self) -> [u64; 3] {
        [self.0 >> 28, self.0 >> 34, self.0 >> 40]
    }
}

#[inline(always)]
fn bit(number: u64) -> u64 {
    1 << (number % u64::from(u64::BITS))
}
