//! Reads layouts as people keep them: in a text file, or in QQ's `.jql` format.

use super::layout::Layout;
use super::layout_text;
use super::piece::Rank;
use crate::rules::Refusal;
use crate::saved;
use crate::words::say;

/// Room for a handout of many layouts, so that it can be told what is wrong with it.
const LARGEST_FILE: usize = 16 * 1024;
const JQL_MARK: &[u8] = b"QQGame JQL File\0";
const JQL_HEADER: usize = 20;
const REPLAY_MARK: &[u8] = b"QQGame JQS";

pub fn read_file(bytes: &[u8]) -> Result<Layout, Refusal> {
    if bytes.starts_with(JQL_MARK) {
        read_jql(bytes)
    } else if bytes.starts_with(REPLAY_MARK) {
        Err(Refusal::Unreadable(say!("junqi-file-replay")))
    } else {
        let text = (bytes.len() <= LARGEST_FILE).then(|| saved::decode(bytes));
        let text = text.filter(|text| !text.contains(is_garbled));
        layout_text::read(&text.ok_or_else(|| Refusal::Unreadable(say!("junqi-file-unknown")))?)
    }
}

/// A picture, or text in an encoding that was not recognised, gives such characters.
fn is_garbled(character: char) -> bool {
    matches!(character, char::REPLACEMENT_CHARACTER | '\u{e000}'..='\u{f8ff}')
        || character.is_control() && !character.is_whitespace()
}

fn read_jql(bytes: &[u8]) -> Result<Layout, Refusal> {
    let slot = |byte: &u8| match byte {
        0 => Some(None),
        2 => Some(Some(Rank::Flag)),
        3 => Some(Some(Rank::Mine)),
        4 => Some(Some(Rank::Bomb)),
        5..=13 => Some(Some(Rank::ALL[usize::from(byte - 5)])),
        _ => None,
    };
    let slots: Option<Vec<_>> = bytes.iter().skip(JQL_HEADER).map(slot).collect();
    let slots = slots.and_then(|slots| slots.try_into().ok());
    Layout::new(slots.ok_or_else(|| Refusal::Unreadable(say!("junqi-file-damaged")))?)
}
