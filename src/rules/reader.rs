//! Reads moves as people type them. Every game's notation goes through here.

use std::fmt;

use super::Refusal;
use crate::words::{Phrase, say};

/// Divides the move from the explanation in an autocomplete label.
const LABEL_MARK: char = '·';

/// Whether this is a suggestion's label, which says more than its move.
pub fn is_label(text: &str) -> bool {
    text.contains(LABEL_MARK)
}

/// Lower case, with the characters of a Chinese keyboard made ASCII, invisible ones dropped,
/// and each run of white space made one space.
pub fn normalise(text: &str) -> String {
    let plain = text.chars().filter_map(|character| match character {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        '。' => Some('.'),
        '、' => Some(','),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        other => Some(other),
    });
    let plain: String = plain.flat_map(char::to_lowercase).collect();
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A move as typed, normalised and not yet understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    /// What a refusal quotes.
    whole: String,
    /// The bytes that [`Typed::after`] has read.
    read: usize,
}

/// A letter and a number, as written. Which is the row is for the game to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// 0 is `a`.
    pub letter: u8,
    /// The number as written, so possibly 0.
    pub number: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Letter(u8),
    Number(u8),
}

impl Typed {
    pub fn new(text: &str) -> Self {
        let before_label = text.split(LABEL_MARK).next().unwrap_or_default();
        let quote = |character: char| " `\"'“”‘’".contains(character);
        Self { whole: normalise(before_label).trim_matches(quote).to_owned(), read: 0 }
    }

    pub fn as_str(&self) -> &str {
        &self.whole[self.read..]
    }

    /// Whether the whole move is one of these words.
    pub fn is(&self, words: &[&str]) -> bool {
        words.contains(&self.as_str())
    }

    /// What follows, if the move starts with one of these words.
    pub fn after(&self, words: &[&str]) -> Option<Self> {
        let rest = words.iter().find_map(|word| self.as_str().strip_prefix(word))?;
        let read = self.whole.len() - rest.trim_start_matches([' ', ':']).len();
        Some(Self { whole: self.whole.clone(), read })
    }

    /// One cell or more. `example` is a move that would have worked.
    pub fn cells(&self, example: &str) -> Result<Vec<Cell>, Refusal> {
        let mut tokens = self.tokens().ok_or_else(|| self.unreadable(example))?;
        if tokens.len() == 5 && tokens[2] == Token::Letter(b'x' - b'a') {
            tokens.remove(2);
        }
        let cell = |pair: &[Token]| match *pair {
            [Token::Letter(letter), Token::Number(number)]
            | [Token::Number(number), Token::Letter(letter)] => Ok(Cell { letter, number }),
            [Token::Number(_), Token::Number(_)] => {
                Err(Refusal::Unreadable(self.quoted("move-ambiguous", example)))
            }
            _ => Err(self.unreadable(example)),
        };
        tokens.chunks(2).map(cell).collect()
    }

    /// Exactly `N` cells.
    pub fn exactly<const N: usize>(&self, example: &str) -> Result<[Cell; N], Refusal> {
        self.cells(example)?.try_into().map_err(|_| self.unreadable(example))
    }

    pub fn unreadable(&self, example: &str) -> Refusal {
        Refusal::Unreadable(self.quoted("move-unreadable", example))
    }

    fn quoted(&self, message: &'static str, example: &str) -> Phrase {
        say!(message, text = self.whole.chars().take(40).collect::<String>(), example = example)
    }

    fn tokens(&self) -> Option<Vec<Token>> {
        let text = self.as_str().replace(" to ", " ");
        let mut rest = text.as_str();
        let mut tokens = Vec::new();
        while let Some(first) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            match first {
                '0'..='9' => tokens.push(Token::Number(rest[..digits].parse().ok()?)),
                'a'..='z' => tokens.push(Token::Letter(rest.as_bytes()[0] - b'a')),
                _ if " ,.;:-–—>()×→到至吃".contains(first) => {}
                _ => return None,
            }
            rest = &rest[digits.max(first.len_utf8())..];
        }
        (!tokens.is_empty()).then_some(tokens)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.letter), self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Result<String, String> {
        match Typed::new(text).cells("h8") {
            Ok(cells) => Ok(cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")),
            Err(refusal) => Err(refusal.phrase().id.to_string()),
        }
    }

    #[test]
    fn a_point_is_read_however_it_is_typed() {
        for text in
            ["h8", " H 8 ", "8h", "h,8", "Ｈ８", "ｈ，８", "`h8`", "h8 · a label", "\u{feff}h8"]
        {
            assert_eq!(cells(text).as_deref(), Ok("h8"), "{text}");
        }
    }

    #[test]
    fn a_step_is_read_however_it_is_typed() {
        for text in
            ["a6-a7", "a6 a7", "a6a7", "a6xa7", "A6 x A7", "a6→a7", "a6到a7", "a6->a7", "a6 to a7"]
        {
            assert_eq!(cells(text).as_deref(), Ok("a6 a7"), "{text}");
        }
    }

    #[test]
    fn a_refusal_quotes_the_whole_move() {
        let typed = Typed::new("swap a1");
        let refusal = typed.after(&["swap"]).unwrap().exactly::<2>("swap a1 b2").unwrap_err();
        assert_eq!(refusal, typed.unreadable("swap a1 b2"));
    }

    #[test]
    fn x_is_also_a_row() {
        assert_eq!(cells("w1 x2 x3").as_deref(), Ok("w1 x2 x3"));
    }

    #[test]
    fn two_numbers_are_doubted_and_the_rest_is_unreadable() {
        assert_eq!(cells("8,8"), Err("move-ambiguous".into()));
        for text in ["", "h", "hello", "h8!", "h999", "h8 i"] {
            assert_eq!(cells(text), Err("move-unreadable".into()), "{text}");
        }
    }
}
