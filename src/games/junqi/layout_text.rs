//! Reads the text of a layout as players share it.
//!
//! Pieces may be codes, strengths or Chinese names, long or short. Camps may be marked in any way
//! or left out, a title may stand above, and either the front or the back row may come first.

use super::layout::{Layout, PRESETS, Slot};
use super::piece::Rank;
use crate::rules::{Refusal, normalise};
use crate::words::{Language, Phrase, say};

/// The words that may stand before a layout.
pub const LAYOUT_WORDS: &[&str] = &["layout", "布阵", "布陣", "佈陣", "布局", "佈局"];

const CAMP_SIGNS: [&str; 12] = ["行营", "行營", "空", ".", "_", "0", "o", "○", "·", "•", "・", "…"];
const PADDING: &str = " \\|,;:-`\"'“”‘’「」[]()";
/// Short names other than the ones that boards show.
const NICKNAMES: [(char, Rank); 5] = [
    ('令', Rank::Marshal),
    ('工', Rank::Engineer),
    ('弹', Rank::Bomb),
    ('彈', Rank::Bomb),
    ('地', Rank::Mine),
];
const ROW: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Piece(Rank),
    Camp,
    LineEnd,
    Stray(char),
}

/// Which pairs of characters are taken for one long name. Among short names, 军旗 is a general
/// beside the flag, and 工兵 may be two engineers.
#[derive(Clone, Copy)]
enum LongNames {
    All,
    AllButFlag,
    None,
}

pub fn read(text: &str) -> Result<Layout, Refusal> {
    let text = normalise(&text.replace(['\n', '\r'], "/"));
    let text = text.trim_matches(|character| character == '/' || PADDING.contains(character));
    let text = LAYOUT_WORDS.iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let (likeliest, other) = if text.contains(['长', '長']) {
        (LongNames::All, LongNames::AllButFlag)
    } else {
        (LongNames::AllButFlag, LongNames::All)
    };
    let reading = |names| arrange(&tokens(text, names));
    reading(likeliest).or_else(|fault| reading(other).or(reading(LongNames::None)).or(Err(fault)))
}

fn tokens(mut text: &str, names: LongNames) -> Vec<Token> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let camp = CAMP_SIGNS.iter().find(|&sign| text.starts_with(sign));
        let (token, length) = match (camp, long_name(text, names)) {
            (Some(sign), _) => (Some(Token::Camp), sign.len()),
            (None, Some((rank, name))) => (Some(Token::Piece(rank)), name.len()),
            _ if first == '/' => (Some(Token::LineEnd), 1),
            _ if PADDING.contains(first) => (None, first.len_utf8()),
            _ => (
                Some(short_name(first).map_or(Token::Stray(first), Token::Piece)),
                first.len_utf8(),
            ),
        };
        tokens.extend(token);
        text = &text[length..];
    }
    tokens
}

fn arrange(tokens: &[Token]) -> Result<Layout, Refusal> {
    let flags = tokens.iter().filter(|&&token| token == Token::Piece(Rank::Flag)).count();
    let pieces = tokens.iter().filter(|token| matches!(token, Token::Piece(_))).count();
    let armies = flags.min(pieces / Rank::ARMY);
    if armies > 1 {
        return Err(Refusal::Unreadable(say!("junqi-layout-many", count = armies)));
    }
    let mut slots = Vec::new();
    for token in without_title(tokens) {
        match *token {
            Token::Piece(rank) => slots.push(Some(rank)),
            Token::Camp => slots.push(None),
            Token::LineEnd => {}
            Token::Stray(sign) => {
                return Err(unreadable(say!("junqi-layout-stray", text = sign.to_string())));
            }
        }
    }
    // The flag stands on the back row.
    let is_back_first = slots.iter().take(ROW).any(|&slot| slot == Some(Rank::Flag));
    if slots.len() != Slot::COUNT && slots.iter().flatten().count() == Rank::ARMY {
        let mut pieces = slots.into_iter().flatten();
        let written = turned(Slot::all().collect(), is_back_first).into_iter();
        slots = written.map(|slot| if slot.is_camp() { None } else { pieces.next() }).collect();
    }
    let length = say!("junqi-layout-length", found = slots.len());
    Layout::new(turned(slots, is_back_first).try_into().map_err(|_| unreadable(length))?)
}

fn turned<T: Copy>(slots: Vec<T>, is_back_first: bool) -> Vec<T> {
    if is_back_first { slots.chunks(ROW).rev().flatten().copied().collect() } else { slots }
}

/// What stands before the last whole army is a title if it is on lines of its own, or has anything
/// in it that is no piece.
fn without_title(tokens: &[Token]) -> &[Token] {
    let mut pieces = (0..tokens.len()).rev().filter(|&at| matches!(tokens[at], Token::Piece(_)));
    let (before, army) = tokens.split_at(pieces.nth(Rank::ARMY - 1).unwrap_or(0));
    let is_title = before.last() == Some(&Token::LineEnd)
        || before.iter().any(|token| matches!(token, Token::Stray(_)));
    if is_title { army } else { tokens }
}

fn spellings() -> impl Iterator<Item = (Rank, Language)> {
    Rank::ALL.into_iter().flat_map(|rank| Language::ALL.map(|language| (rank, language)))
}

fn long_name(text: &str, names: LongNames) -> Option<(Rank, &'static str)> {
    let is_taken = |rank| match names {
        LongNames::All => true,
        LongNames::AllButFlag => rank != Rank::Flag,
        LongNames::None => false,
    };
    let mut all = spellings().map(|(rank, language)| (rank, rank.inscription(language)));
    all.find(|&(rank, name)| text.starts_with(name) && is_taken(rank))
}

fn short_name(sign: char) -> Option<Rank> {
    let mut all = spellings().map(|(rank, language)| (rank.sign(language), rank)).chain(NICKNAMES);
    all.find(|&(known, _)| known == sign).map(|(_, rank)| rank).or(Rank::from_code(sign))
}

fn unreadable(cause: Phrase) -> Refusal {
    Refusal::Unreadable(say!("junqi-layout-unreadable", cause = cause, example = PRESETS[0].1))
}
