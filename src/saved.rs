//! Reads a text file however an editor or a shell has saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("cannot read {0}: {1}")]
    Io(PathBuf, io::Error),
    #[error("{0} is too large: the most that such a file may hold is {1} bytes")]
    TooLarge(PathBuf, u64),
}

/// Gives UTF-8 or UTF-16 text with no byte order mark, and with `\n` for every kind of line end.
/// Bytes of any other encoding become U+FFFD.
pub fn read(path: &Path, most_bytes: u64) -> Result<String, Unreadable> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes))
        .map_err(|error| Unreadable::Io(path.to_owned(), error))?;
    if bytes.len() as u64 > most_bytes {
        return Err(Unreadable::TooLarge(path.to_owned(), most_bytes));
    }
    Ok(decode(&bytes))
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        for saved in ["a=军\nb\n", "\u{feff}a=军\r\nb\r\n", "a=军\rb\r"] {
            let little: Vec<_> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes), "a=军\nb\n", "{bytes:?}");
            }
        }
    }
}
