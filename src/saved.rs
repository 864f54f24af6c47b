//! Reads a text file however an editor or a shell has saved it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("cannot read {0}: {1}")]
    Io(PathBuf, io::Error),
    #[error("{0} is too large: the most that such a file may hold is {1} bytes")]
    TooLarge(PathBuf, u64),
}

/// The file as [`decode`] gives it.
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

/// The one way in which bytes become text. Every kind of line end becomes `\n`, and NULs, which
/// PowerShell's `>>` puts between the letters that it appends, are dropped.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A few Chinese characters alone fit many encodings.
    let (text, ..) = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes);
    text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        for saved in ["a=军棋\nb\n", "a=军棋\r\nb\r\n", "a=军棋\rb\r"] {
            let marked = format!("\u{feff}{saved}");
            let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let (gbk, ..) = encoding_rs::GBK.encode(saved);
            for bytes in [saved.as_bytes(), marked.as_bytes(), &little, &big, &gbk] {
                assert_eq!(decode(bytes), "a=军棋\nb\n", "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_line_that_powershell_appended_is_read() {
        let appended = "B=2\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        assert_eq!(decode(&"A=军\n".bytes().chain(appended).collect::<Vec<_>>()), "A=军\nB=2\n");
    }
}
