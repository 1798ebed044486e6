//! The table file format, for downloads and for storage alike.
//!
//! A table is cut into parts of [`PART_BYTES`], because hosts and browsers limit a file's size and a lost
//! connection should cost one part. Each part is a header and a body; numbers are little-endian:
//!
//! ```text
//!  0  "FEWESTDB"
//!  8  u16  format version, 1
//! 10  u16  the body's encoding: 0 plain, 1 raw deflate
//! 12  u32  the part's number, from 0
//! 16  u64  bytes in the whole table
//! 24  u64  XXH3 of the part's plain bytes
//! 32  the table's name, padded with zeros to 32 bytes
//! 64  the body
//! ```
//!
//! The checksum of a table is the XXH3 of its parts' checksums, so one pass over the bytes verifies both.
//! Every XXH3 here is the 64-bit one.
//!
//! A download is one part, named `NAME.CHECKSUM.PART.table`. It does not end in `.gz`, which some hosts would inflate
//! on the way. The command line's `NAME.table` is the parts one after another.

use flate2::{Decompress, FlushDecompress, Status};
use xxhash_rust::xxh3::xxh3_64;

use super::{OutOfMemory, Words};

pub const PART_BYTES: usize = 16 << 20;
pub const HEADER_BYTES: usize = 64;
const MAGIC: &[u8; 8] = b"FEWESTDB";
const VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Plain,
    Deflate,
}

/// Why bytes are not the table that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is not a table file")]
    NotATable,
    #[error("it has format version {0}, and this release reads version {VERSION}")]
    Version(u16),
    #[error("it belongs to another table")]
    OtherTable,
    #[error("it is cut short")]
    CutShort,
    #[error("it is longer than its header says")]
    TooLong,
    #[error("it fails its checksum")]
    Checksum,
}

pub fn part_count(bytes: usize) -> usize {
    bytes.div_ceil(PART_BYTES)
}

/// The plain bytes of part `part`.
pub fn part_body(words: &Words, part: usize) -> &[u8] {
    words.bytes().chunks(PART_BYTES).nth(part).expect("the table has this part")
}

pub fn part_header(name: &str, words: &Words, part: usize, encoding: Encoding) -> [u8; HEADER_BYTES] {
    header(name, words.bytes().len(), part, encoding, xxh3_64(part_body(words, part)))
}

fn header(name: &str, bytes: usize, part: usize, encoding: Encoding, checksum: u64) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    header[..8].copy_from_slice(MAGIC);
    header[8..10].copy_from_slice(&VERSION.to_le_bytes());
    header[10..12].copy_from_slice(&(encoding as u16).to_le_bytes());
    header[12..16].copy_from_slice(&(part as u32).to_le_bytes());
    header[16..24].copy_from_slice(&(bytes as u64).to_le_bytes());
    header[24..32].copy_from_slice(&checksum.to_le_bytes());
    header[32..][..name.len()].copy_from_slice(name.as_bytes());
    header
}

/// One part as a download: its header and its deflated body.
#[cfg(not(target_arch = "wasm32"))]
pub fn deflated_part(name: &str, words: &Words, part: usize) -> std::io::Result<Vec<u8>> {
    let header = part_header(name, words, part, Encoding::Deflate).to_vec();
    let mut encoder = flate2::write::DeflateEncoder::new(header, flate2::Compression::best());
    std::io::Write::write_all(&mut encoder, part_body(words, part))?;
    encoder.finish()
}

pub fn checksum(words: &Words) -> u64 {
    combined(&words.bytes().chunks(PART_BYTES).map(xxh3_64).collect::<Vec<_>>())
}

fn combined(part_checksums: &[u64]) -> u64 {
    xxh3_64(bytemuck::cast_slice(part_checksums))
}

/// Takes a table's parts in order, in chunks of any size, and inflates them straight into their final memory.
/// The words are only handed over once every checksum holds.
pub struct TableReader {
    name: String,
    words: Words,
    /// The checksums of the parts that are complete.
    verified: Vec<u64>,
    part: PartSoFar,
}

#[derive(Default)]
struct PartSoFar {
    header: Vec<u8>,
    inflater: Option<Decompress>,
    stream_ended: bool,
    filled: usize,
}

impl TableReader {
    pub fn new(name: &str, words: usize) -> Result<Self, OutOfMemory> {
        let words = Words::zeroed(words)?;
        Ok(Self { name: name.to_owned(), words, verified: Vec::new(), part: PartSoFar::default() })
    }

    /// The number of the part that comes next, unless all are in.
    pub fn next_part(&self) -> Option<usize> {
        Some(self.verified.len()).filter(|&part| part < part_count(self.words.bytes().len()))
    }

    /// The share of the table that has arrived, from 0 to 1.
    #[cfg(target_arch = "wasm32")]
    pub fn progress(&self) -> f32 {
        ((self.verified.len() * PART_BYTES + self.part.filled) as f32 / self.words.bytes().len() as f32)
            .min(1.0)
    }

    /// Forgets what has arrived of the current part, so that it can be tried again.
    #[cfg(target_arch = "wasm32")]
    pub fn restart_part(&mut self) {
        self.part = PartSoFar::default();
    }

    pub fn push(&mut self, mut chunk: &[u8]) -> Result<(), FileError> {
        if self.part.header.len() < HEADER_BYTES {
            let (start, rest) = chunk.split_at(chunk.len().min(HEADER_BYTES - self.part.header.len()));
            self.part.header.extend(start);
            chunk = rest;
            if self.part.header.len() < HEADER_BYTES {
                return Ok(());
            }
            self.part.inflater = (self.check_header()? == Encoding::Deflate).then(|| Decompress::new(false));
        }
        let body = self.words.bytes_mut().chunks_mut(PART_BYTES).nth(self.verified.len());
        self.part.fill(body.ok_or(FileError::TooLong)?, chunk)
    }

    fn check_header(&self) -> Result<Encoding, FileError> {
        let found = &self.part.header;
        if !found.starts_with(MAGIC) {
            return Err(FileError::NotATable);
        }
        match u16::from_le_bytes([found[8], found[9]]) {
            VERSION => {}
            version => return Err(FileError::Version(version)),
        }
        let (bytes, part) = (self.words.bytes().len(), self.verified.len());
        [Encoding::Plain, Encoding::Deflate]
            .into_iter()
            .find(|&encoding| {
                *found == header(&self.name, bytes, part, encoding, self.part.stated_checksum())
            })
            .ok_or(FileError::OtherTable)
    }

    /// Verifies the current part, whose last chunk has been pushed.
    pub fn end_part(&mut self) -> Result<(), FileError> {
        let part = std::mem::take(&mut self.part);
        if part.header.len() < HEADER_BYTES {
            return Err(if part.header.starts_with(MAGIC) {
                FileError::CutShort
            } else {
                FileError::NotATable
            });
        }
        let body = part_body(&self.words, self.verified.len());
        if part.filled < body.len() {
            return Err(FileError::CutShort);
        }
        if xxh3_64(body) != part.stated_checksum() {
            return Err(FileError::Checksum);
        }
        self.verified.push(part.stated_checksum());
        Ok(())
    }

    /// `checksum` is the manifest's, which also catches a sound file of another release's table.
    pub fn finish(self, checksum: u64) -> Result<Words, FileError> {
        if self.next_part().is_some() {
            return Err(FileError::CutShort);
        }
        if checksum != combined(&self.verified) {
            return Err(FileError::Checksum);
        }
        Ok(self.words)
    }
}

impl PartSoFar {
    fn stated_checksum(&self) -> u64 {
        u64::from_le_bytes(self.header[24..32].try_into().expect("eight bytes"))
    }

    fn fill(&mut self, body: &mut [u8], mut chunk: &[u8]) -> Result<(), FileError> {
        let Some(inflater) = &mut self.inflater else {
            body[self.filled..].get_mut(..chunk.len()).ok_or(FileError::TooLong)?.copy_from_slice(chunk);
            self.filled += chunk.len();
            return Ok(());
        };
        while !chunk.is_empty() {
            if self.stream_ended {
                return Err(FileError::TooLong);
            }
            let before = (inflater.total_in(), inflater.total_out());
            let status = inflater.decompress(chunk, &mut body[self.filled..], FlushDecompress::None);
            self.stream_ended = status.map_err(|_| FileError::Checksum)? == Status::StreamEnd;
            // Input that is left while nothing moves would have to go past the end of the part.
            if before == (inflater.total_in(), inflater.total_out()) {
                return Err(FileError::TooLong);
            }
            chunk = &chunk[(inflater.total_in() - before.0) as usize..];
            self.filled = inflater.total_out() as usize;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(len: usize) -> Words {
        let mut words = Words::zeroed(len).unwrap();
        for (index, word) in words.iter_mut().enumerate().take(500) {
            *word = (index as u64 % 37).wrapping_mul(0x0123_4567_89ab_cdef);
        }
        words[len - 1] = 7;
        words
    }

    fn plain_part(words: &Words, part: usize) -> Vec<u8> {
        [&part_header("sample", words, part, Encoding::Plain), part_body(words, part)].concat()
    }

    /// Reads `parts` as a copy of `words`, which they must equal if they are accepted.
    fn read(words: &Words, parts: &[&[u8]], chunk_bytes: usize) -> Result<(), FileError> {
        let mut reader = TableReader::new("sample", words.len()).unwrap();
        for part in parts {
            part.chunks(chunk_bytes).try_for_each(|chunk| reader.push(chunk))?;
            reader.end_part()?;
        }
        reader.finish(checksum(words)).map(|read| assert!(read == *words))
    }

    #[test]
    fn parts_read_back_in_chunks_of_any_size() {
        let words = sample(1000);
        for part in [plain_part(&words, 0), deflated_part("sample", &words, 0).unwrap()] {
            for chunk_bytes in [1, 7, 64, 100_000] {
                assert_eq!(read(&words, &[&part], chunk_bytes), Ok(()));
            }
        }
    }

    #[test]
    fn parts_must_all_come_and_in_order() {
        let words = sample(PART_BYTES / 8 + 3);
        let (first, second) = (deflated_part("sample", &words, 0).unwrap(), plain_part(&words, 1));
        assert_eq!(read(&words, &[&first, &second], 999), Ok(()));
        assert_eq!(read(&words, &[&first], 999), Err(FileError::CutShort));
        assert_eq!(read(&words, &[&second, &first], 999), Err(FileError::OtherTable));
        assert_eq!(read(&words, &[&first, &second, &second], 999), Err(FileError::OtherTable));
    }

    #[test]
    fn no_changed_bit_gives_other_words() {
        let words = sample(40);
        for part in [plain_part(&words, 0), deflated_part("sample", &words, 0).unwrap()] {
            let accepted = (0..part.len() * 8).filter(|bit| {
                let mut changed = part.clone();
                changed[bit / 8] ^= 1 << (bit % 8);
                read(&words, &[&changed], 50).is_ok()
            });
            // A few bits of a deflate stream are padding or unused codes; `read` checks those results.
            assert!(accepted.count() < 64);
        }
    }

    #[test]
    fn each_fault_is_named() {
        let words = sample(1000);
        let sound = deflated_part("sample", &words, 0).unwrap();
        let longer = deflated_part("sample", &sample(5000), 0).unwrap();
        let mut other_release = sample(1000);
        other_release[3] += 1;
        let faults = [
            (b"<!doctype html>".repeat(9), FileError::NotATable),
            (Vec::new(), FileError::NotATable),
            (sound[..sound.len() / 2].to_vec(), FileError::CutShort),
            ([&sound[..8], &[2], &sound[9..]].concat(), FileError::Version(2)),
            (deflated_part("other", &words, 0).unwrap(), FileError::OtherTable),
            ([&sound[..HEADER_BYTES], &longer[HEADER_BYTES..]].concat(), FileError::TooLong),
            ([&plain_part(&words, 0)[..], &[0]].concat(), FileError::TooLong),
            (plain_part(&other_release, 0), FileError::Checksum),
        ];
        for (bytes, fault) in faults {
            assert_eq!(read(&words, &[&bytes], 100), Err(fault));
        }
    }

    #[test]
    fn the_header_of_version_1_never_changes() {
        let header = part_header("sample", &sample(1000), 0, Encoding::Deflate);
        assert_eq!(&header[..24], b"FEWESTDB\x01\0\x01\0\0\0\0\0\x40\x1f\0\0\0\0\0\0");
        assert_eq!(&header[32..40], b"sample\0\0");
    }
}
