//! Reads layouts as people keep them: typed, in a text file, or in QQ's `.jql` format.

use super::layout::{Layout, PRESETS, Slot};
use super::piece::Rank;
use crate::rules::{Refusal, normalise};
use crate::saved;
use crate::words::{Language, Phrase, say};

/// The words that may stand before a layout.
pub const LAYOUT_WORDS: &[&str] = &["layout", "布阵", "布陣", "佈陣", "布局", "佈局"];

const LARGEST_FILE: usize = 4096;
const JQL_MARK: &[u8] = b"QQGame JQL File\0";
const JQL_HEADER: usize = 20;
const REPLAY_MARK: &[u8] = b"QQGame JQS";
const CAMP_SIGNS: [&str; 9] = ["行营", "行營", "空", ".", "_", "0", "o", "○", "·"];
const PADDING: &str = " /\\|,;:-`\"'“”‘’「」[]()";

pub fn read_file(bytes: &[u8]) -> Result<Layout, Refusal> {
    if bytes.starts_with(JQL_MARK) {
        read_jql(bytes)
    } else if bytes.starts_with(REPLAY_MARK) {
        Err(Refusal::Unreadable(say!("junqi-file-replay")))
    } else {
        let text = (bytes.len() <= LARGEST_FILE).then(|| saved::decode(bytes));
        let text = text.filter(|text| !text.contains(is_garbled));
        read_text(&text.ok_or_else(|| Refusal::Unreadable(say!("junqi-file-unknown")))?)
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

/// Pieces may be codes, strengths or Chinese names, long or short. Camps may all be left out.
pub fn read_text(text: &str) -> Result<Layout, Refusal> {
    let text = normalise(text);
    let padding = |character| PADDING.contains(character);
    let mut rest = text.trim_matches(padding);
    rest = LAYOUT_WORDS.iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest);
    // Among short names, 军旗 is a general beside the flag.
    let long_names = rest.contains(['令', '长', '長']);
    let mut slots = Vec::new();
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if let Some(sign) = CAMP_SIGNS.iter().find(|&sign| rest.starts_with(sign)) {
            slots.push(None);
            length = sign.len();
        } else if let Some((rank, name)) = long_name(rest)
            && (long_names || rank != Rank::Flag)
        {
            slots.push(Some(rank));
            length = name.len();
        } else if !padding(first) {
            let stray = || say!("junqi-layout-stray", text = first.to_string());
            slots.push(Some(short_name(first).ok_or_else(|| unreadable(stray()))?));
        }
        rest = &rest[length..];
    }
    if slots.len() == Rank::ARMY && !slots.contains(&None) {
        let mut pieces = slots.into_iter().flatten();
        slots = Slot::all().map(|slot| if slot.is_camp() { None } else { pieces.next() }).collect();
    }
    let length = say!("junqi-layout-length", found = slots.len());
    Layout::new(slots.try_into().map_err(|_| unreadable(length))?)
}

fn spellings() -> impl Iterator<Item = (Rank, Language)> {
    Rank::ALL.into_iter().flat_map(|rank| Language::ALL.map(|language| (rank, language)))
}

fn long_name(text: &str) -> Option<(Rank, &'static str)> {
    let mut names = spellings().map(|(rank, language)| (rank, rank.inscription(language)));
    names.find(|(_, name)| text.starts_with(name))
}

fn short_name(sign: char) -> Option<Rank> {
    let signed = spellings().find(|(rank, language)| rank.sign(*language) == sign);
    let signed = signed.map(|(rank, _)| rank);
    signed.or(Rank::from_code(sign)).or((sign == '工').then_some(Rank::Engineer))
}

fn unreadable(cause: Phrase) -> Refusal {
    Refusal::Unreadable(say!("junqi-layout-unreadable", cause = cause, example = PRESETS[0].1))
}
