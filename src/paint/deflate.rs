//! Compresses a picture's rows as a zlib stream (RFC 1950 and 1951, fixed codes).
//!
//! A general compressor spends a third of a move on a board, hashing flat colour. Nearly all of a
//! board repeats the row above it or an edge drawn a little earlier, so only those are looked for.

use std::sync::Arc;

const SHORTEST: usize = 4;
const LONGEST: usize = 258;
const FARTHEST: usize = 32_768;
const HASH_BITS: u32 = 12;
const END_OF_BLOCK: usize = 256;
const HEADER: [u8; 2] = [0x78, 0x01];
/// Begins a block with fixed codes.
const FIXED: Code = Code { bits: 0b010, count: 3 };
/// The length of a stored block that is empty, and its complement.
const NOTHING_STORED: [u8; 4] = [0, 0, 0xff, 0xff];
const EMPTY_LAST_BLOCK: [u8; 2] = [0b011, 0];
const ADLER_MODULUS: u64 = 65_521;

/// Some bits, the first lowest.
#[derive(Clone, Copy)]
struct Code {
    bits: u32,
    count: u32,
}

static SYMBOLS: [Code; 286] = {
    let mut codes = [Code { bits: 0, count: 0 }; 286];
    let mut symbol = 0;
    while symbol < 286 {
        codes[symbol as usize] = match symbol {
            0..144 => Code::huffman(0x30 + symbol, 8),
            144..256 => Code::huffman(0x190 + symbol - 144, 9),
            256..280 => Code::huffman(symbol - 256, 7),
            _ => Code::huffman(0xc0 + symbol - 280, 8),
        };
        symbol += 1;
    }
    codes
};

impl Code {
    const fn huffman(value: u32, count: u32) -> Self {
        Self { bits: value.reverse_bits() >> (32 - count), count }
    }

    fn then(self, next: Self) -> Self {
        Self { bits: self.bits | next.bits << self.count, count: self.count + next.count }
    }

    fn length(length: usize) -> Self {
        if length == LONGEST {
            return SYMBOLS[285];
        }
        let (step, rest) = Self::on_scale(length as u32 - 3, 2);
        SYMBOLS[257 + step as usize].then(rest)
    }

    fn distance(distance: usize) -> Self {
        let (step, rest) = Self::on_scale(distance as u32 - 1, 1);
        Self::huffman(step, 5).then(rest)
    }

    /// Splits a number into its step on a scale with `2^fineness` steps for each doubling, and the
    /// bits that place it within that step.
    fn on_scale(value: u32, fineness: u32) -> (u32, Self) {
        let count = (value | 1 << fineness).ilog2() - fineness;
        ((count << fineness) + (value >> count), Self { bits: value & ((1 << count) - 1), count })
    }
}

struct Output {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Output {
    fn put(&mut self, code: Code) {
        self.waiting |= u64::from(code.bits) << self.count;
        self.count += code.count;
        let kept = self.bytes.len() + self.count as usize / 8;
        self.bytes.extend_from_slice(&self.waiting.to_le_bytes());
        self.bytes.truncate(kept);
        self.waiting >>= self.count & !7;
        self.count &= 7;
    }

    fn repeat(&mut self, mut length: usize, distance: usize) {
        let distance = Code::distance(distance);
        while length > LONGEST {
            let part = LONGEST.min(length - SHORTEST);
            self.put(Code::length(part).then(distance));
            length -= part;
        }
        self.put(Code::length(length).then(distance));
    }
}

/// A part of a stream. It refers to no other and fills whole bytes, so it fits in any stream.
pub struct Piece {
    pub bytes: Box<[u8]>,
    /// The length and the checksum of what it stands for.
    length: u64,
    adler: u32,
}

impl Piece {
    /// `stride` is the length of a row.
    pub fn of(rows: &[u8], stride: usize) -> Self {
        let (length, adler) = (rows.len() as u64, simd_adler32::adler32(&rows));
        Self { bytes: blocks(rows, stride).as_slice().into(), length, adler }
    }
}

pub fn join(pieces: &[Arc<Piece>]) -> Vec<u8> {
    let mut stream = Vec::with_capacity(pieces.iter().map(|it| it.bytes.len()).sum::<usize>() + 8);
    stream.extend(HEADER);
    let (mut low, mut high) = (1, 0);
    for piece in pieces {
        stream.extend_from_slice(&piece.bytes);
        let sum = low + ADLER_MODULUS - 1;
        high = (high + u64::from(piece.adler >> 16) + piece.length * sum) % ADLER_MODULUS;
        low = (sum + u64::from(piece.adler & 0xffff)) % ADLER_MODULUS;
    }
    stream.extend(EMPTY_LAST_BLOCK);
    stream.extend(((high << 16 | low) as u32).to_be_bytes());
    stream
}

/// A block of the rows, and then an empty one that ends on a byte's edge.
fn blocks(rows: &[u8], stride: usize) -> Vec<u8> {
    let mut out = Output { bytes: Vec::with_capacity(rows.len() / 4), waiting: 0, count: 0 };
    out.put(FIXED);
    let mut seen = [0_u32; 1 << HASH_BITS];
    let mut at = 0;
    while let Some(&next) = rows[at..].first_chunk::<SHORTEST>() {
        let hash = u32::from_le_bytes(next).wrapping_mul(0x9e37_79b1) >> (32 - HASH_BITS);
        let edge = at - std::mem::replace(&mut seen[hash as usize], at as u32) as usize;
        let mut best = (0, 0);
        for distance in [stride, edge] {
            if (1..=FARTHEST.min(at)).contains(&distance)
                && rows[at - distance..].first_chunk() == Some(&next)
            {
                let length = shared(&rows[at - distance..], &rows[at..]);
                if length > best.0 {
                    best = (length, distance);
                }
            }
        }
        match best {
            (0, _) => out.put(SYMBOLS[usize::from(next[0])]),
            (length, distance) => out.repeat(length, distance),
        }
        at += best.0.max(1);
    }
    for symbol in rows[at..].iter().map(|&byte| usize::from(byte)).chain([END_OF_BLOCK]) {
        out.put(SYMBOLS[symbol]);
    }
    out.put(Code { bits: 0, count: 3 + 7 });
    out.bytes.extend(NOTHING_STORED);
    out.bytes
}

/// How many bytes two slices begin with alike, or up to 15 fewer at the end of either.
fn shared(earlier: &[u8], later: &[u8]) -> usize {
    let mut length = 0;
    for (old, new) in earlier.as_chunks::<16>().0.iter().zip(later.as_chunks().0) {
        let difference = u128::from_le_bytes(*old) ^ u128::from_le_bytes(*new);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 8;
        }
        length += 16;
    }
    length
}

#[cfg(test)]
pub(super) mod tests {
    use std::io::Read;

    use flate2::read::ZlibDecoder;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// In pieces of three times the farthest reach.
    fn compress(rows: &[u8], stride: usize) -> Vec<u8> {
        let pieces = rows.chunks(3 * FARTHEST).map(|part| Arc::new(Piece::of(part, stride)));
        join(&pieces.collect::<Vec<_>>())
    }

    pub fn inflate(packed: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        ZlibDecoder::new(packed).read_to_end(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn a_run_of_any_length_comes_back_whole() {
        for length in 0..800 {
            let mut rows = vec![200; length];
            rows.extend(0..=255);
            assert_eq!(inflate(&compress(&rows, 5)), rows);
            assert_eq!(inflate(&compress(&rows[..length], 5)), rows[..length]);
        }
    }

    #[test]
    fn repeats_near_and_out_of_reach_come_back_whole() {
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        for stride in [1, 7, 769, FARTHEST, FARTHEST + 1] {
            let mut rows = vec![0_u8];
            while rows.len() < 4 * FARTHEST {
                let far = dice.random_range(1..2 * FARTHEST) >> dice.random_range(0..15);
                let distance = if dice.random() { stride } else { far }.clamp(1, rows.len());
                for _ in 0..dice.random_range(0..600) >> dice.random_range(0..8) {
                    rows.push(rows[rows.len() - distance]);
                }
                rows.push(dice.random());
            }
            let packed = compress(&rows, stride);
            assert!(inflate(&packed) == rows, "with a stride of {stride}");
            assert!(packed.len() < rows.len() / 2);
        }
    }
}
