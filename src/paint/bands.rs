//! A picture's data for a PNG, compressed a band of rows at a time. Recent bands are remembered,
//! since a move leaves most of a board as it was.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use twox_hash::XxHash3_128;

use super::deflate::{self, Piece};

const ROWS: usize = 32;
/// Begins each row of a PNG.
const NO_FILTER: u8 = 0;
/// Memory holds up to twice this much: a hundred boards or so.
const MOST_BYTES: usize = 2 << 20;
/// What a band takes besides its bytes.
const OVERHEAD: usize = 128;

static RECENT: LazyLock<Mutex<Recent>> = LazyLock::new(Mutex::default);
/// Secret, so that nobody can draw a band that passes for another.
static SEED: LazyLock<u64> = LazyLock::new(rand::random);

/// A band's width, and the hash of its pixels.
type Key = (usize, u128);

/// When the newer bands fill up, they become the older ones.
#[derive(Default)]
struct Recent {
    newer: HashMap<Key, Arc<Piece>>,
    older: HashMap<Key, Arc<Piece>>,
    bytes: usize,
}

impl Recent {
    fn find(&mut self, key: Key) -> Option<Arc<Piece>> {
        self.newer.get(&key).cloned().or_else(|| {
            let piece = self.older.remove(&key)?;
            Some(self.keep(key, piece))
        })
    }

    fn keep(&mut self, key: Key, piece: Arc<Piece>) -> Arc<Piece> {
        if self.bytes > MOST_BYTES {
            (self.older, self.bytes) = (std::mem::take(&mut self.newer), 0);
        }
        self.bytes += piece.bytes.len() + OVERHEAD;
        self.newer.insert(key, piece.clone());
        piece
    }
}

fn recent() -> MutexGuard<'static, Recent> {
    RECENT.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn compress(pixels: &[u8], width: usize) -> Vec<u8> {
    let piece = |band: &[u8]| {
        let key = (width, XxHash3_128::oneshot_with_seed(*SEED, band));
        let known = recent().find(key);
        known.unwrap_or_else(|| {
            let mut rows = Vec::with_capacity(band.len() + ROWS);
            for row in band.chunks_exact(width) {
                rows.push(NO_FILTER);
                rows.extend_from_slice(row);
            }
            let piece = Arc::new(Piece::of(&rows, width + 1));
            recent().keep(key, piece)
        })
    };
    deflate::join(&pixels.chunks(ROWS * width).map(piece).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::deflate::tests::inflate;
    use super::*;

    #[test]
    fn a_change_to_any_row_or_to_the_width_shows() {
        let mut pixels = vec![7; 6 * 4 * ROWS];
        for row in 0..4 * ROWS {
            pixels[6 * row + row % 6] = 9;
            for width in [6, 12] {
                let rows = pixels.chunks(width).map(|row| [&[NO_FILTER], row].concat());
                assert_eq!(inflate(&compress(&pixels, width)), rows.flatten().collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn only_bands_in_recent_use_are_kept() {
        let (mut recent, piece) = (Recent::default(), Arc::new(Piece::of(&[], 1)));
        let most = MOST_BYTES / OVERHEAD;
        for hash in 0..5 * most as u128 {
            recent.keep((1, hash), piece.clone());
            assert!(recent.find((1, 0)).is_some());
        }
        assert!(recent.newer.len() + recent.older.len() <= 2 * most);
    }
}
