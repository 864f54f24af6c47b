//! A game as other programs and people write it down, and the reader of plain lists of moves.

use super::{Options, normalise};

/// What a game's reader made of a text. Nothing in it has been played or checked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    /// Those that the text states.
    pub options: Options,
    /// Where play starts, as text for [`super::Game::from_text`].
    pub position: Option<String>,
    /// A word that is no move keeps its place here, so that its refusal has the right number.
    pub moves: Vec<String>,
    /// Of the first player and the second.
    pub names: [Option<String>; 2],
    /// Other games follow this one.
    pub more: bool,
    /// The text could hardly be of another game.
    pub certain: bool,
}

/// How a pass is given in [`Written::moves`].
pub const PASS: &str = "pass";
/// Words after the last move that say how a game ended.
const ENDINGS: [&str; 6] = ["resign", "resigns", "resigned", "draw", "timeout", "time"];
/// An unknown word of more letters than this is prose, and not a mistyped move.
const LONGEST_SLIP: usize = 3;
/// A line that repeats two points among its first so many starts another game.
const OPENING: usize = 5;

#[derive(Clone, Debug, PartialEq)]
enum Token {
    /// A letter and a number.
    Cell(String),
    /// One of the game's own words.
    Word(String),
    Stray(String),
    MoveNumber(String),
    Colon,
    Result,
}

/// A line of a transcript, without its comments.
enum Row {
    Tags(Vec<(String, String)>),
    Tokens(Vec<Token>),
}

impl Written {
    /// Reads the first game of a list of moves in any case and spacing, numbered or run together,
    /// with or without PGN's tags, comments and variations. Titles and other prose are passed
    /// over. `words` are the game's moves that are not a letter and a number.
    pub fn transcript(text: &str, words: &[&str]) -> Self {
        let rows: Vec<_> = without_comments(text).lines().map(|line| row(line, words)).collect();
        let (mut game, mut ended) = (Self::default(), false);
        for (index, row) in rows.iter().enumerate() {
            let started = !game.moves.is_empty();
            match row {
                Row::Tags(_) if started => game.more = true,
                Row::Tags(tags) => tags.iter().for_each(|(tag, value)| game.note(tag, value)),
                Row::Tokens(tokens) if !started && cells(tokens).next().is_none() => {}
                Row::Tokens(tokens) if ended => game.more = cells(tokens).next().is_some(),
                Row::Tokens(_) if game.starts_again(&rows[index..]) => game.more = true,
                Row::Tokens(tokens) => ended = game.take(tokens),
            }
            if game.more {
                break;
            }
        }
        game
    }

    fn note(&mut self, tag: &str, value: &str) {
        let value = Some(value.trim().to_owned()).filter(|value| !["", "?"].contains(&&**value));
        match tag.to_ascii_lowercase().as_str() {
            "black" => self.names[0] = value,
            "white" => self.names[1] = value,
            "fen" => self.position = value,
            _ => {}
        }
    }

    /// Adds a line's moves, and says whether the line ends the game.
    fn take(&mut self, tokens: &[Token]) -> bool {
        let end = tokens.iter().position(|token| *token == Token::Result);
        for token in &tokens[..end.unwrap_or(tokens.len())] {
            if let Token::Cell(text) | Token::Word(text) | Token::Stray(text) = token {
                self.moves.push(text.clone());
            }
        }
        end.is_some()
    }

    /// Whether the first of these rows begins another game: its numbers start over, or it opens
    /// on points that have been played.
    fn starts_again(&self, rows: &[Row]) -> bool {
        let Some(Row::Tokens(first)) = rows.first() else { return false };
        if self.moves.len() <= 2 || cells(first).next().is_none() {
            return false;
        }
        let following = rows.iter().flat_map(|row| match row {
            Row::Tokens(tokens) => cells(tokens),
            Row::Tags(_) => cells(&[]),
        });
        let played: Vec<_> =
            following.take(OPENING).map(|cell| self.moves.contains(cell)).collect();
        first[0] == Token::MoveNumber("1".to_owned()) || played[0] && played[1..].contains(&true)
    }
}

fn cells(tokens: &[Token]) -> impl Iterator<Item = &String> {
    tokens.iter().filter_map(|token| if let Token::Cell(cell) = token { Some(cell) } else { None })
}

/// Takes out what stands in braces and, in PGN, variations and what follows a semicolon.
fn without_comments(text: &str) -> String {
    let is_pgn = text.lines().any(|line| !tags(line).is_empty());
    let (mut kept, mut in_braces, mut depth) = (String::new(), false, 0_usize);
    for line in text.lines().filter(|line| !line.starts_with(['#', '%'])) {
        if !in_braces && !tags(line).is_empty() {
            kept.push_str(line);
            depth = 0;
        } else {
            for character in line.chars() {
                match character {
                    '{' | '}' => in_braces = character == '{',
                    _ if in_braces => {}
                    ';' if is_pgn => break,
                    '(' if is_pgn => depth += 1,
                    ')' if depth > 0 => depth -= 1,
                    _ if depth > 0 => {}
                    _ => kept.push(character),
                }
            }
        }
        kept.push('\n');
    }
    kept
}

/// The `[Name "value"]` pairs with which a line starts.
fn tags(line: &str) -> Vec<(String, String)> {
    let (mut tags, mut rest) = (Vec::new(), line);
    while let Some((name, quoted)) =
        rest.trim_start().strip_prefix('[').and_then(|tag| tag.split_once('"'))
        && let Some((value, after)) = quoted.split_once("\"]")
    {
        tags.push((name.trim().to_owned(), value.replace("\\\"", "\"").replace("\\\\", "\\")));
        rest = after;
    }
    tags
}

/// Prose, and a label before a colon, give no tokens.
fn row(line: &str, words: &[&str]) -> Row {
    let tags = tags(line);
    if !tags.is_empty() {
        return Row::Tags(tags);
    }
    let mut tokens = tokens(&normalise(line), words);
    let first_cell = tokens.iter().position(|token| matches!(token, Token::Cell(_)));
    let label = tokens[..first_cell.unwrap_or(0)].iter().rposition(|token| *token == Token::Colon);
    tokens.drain(..label.map_or(0, |colon| colon + 1));
    // What looks like a result among the moves is a date or a time.
    let last_cell = tokens.iter().rposition(|token| matches!(token, Token::Cell(_)));
    let among_moves = tokens.drain(..last_cell.unwrap_or(0));
    let among_moves: Vec<_> = among_moves.filter(|token| *token != Token::Result).collect();
    tokens.splice(..0, among_moves);

    let strays = || {
        let strays = tokens.iter().take_while(|&token| *token != Token::Result);
        strays.filter_map(|token| if let Token::Stray(word) = token { Some(word) } else { None })
    };
    let numbered = first_cell.is_some() && matches!(tokens[0], Token::MoveNumber(_));
    let is_prose = !numbered
        && strays().any(|word| word.len() > LONGEST_SLIP)
        && strays().count() >= cells(&tokens).count();
    Row::Tokens(if is_prose { Vec::new() } else { tokens })
}

fn tokens(line: &str, words: &[&str]) -> Vec<Token> {
    let span =
        |text: &str, within: fn(char) -> bool| text.find(|c| !within(c)).unwrap_or(text.len());
    let digits = |text: &str| span(text, |character| character.is_ascii_digit());
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '0'..='9' => digits(rest),
            '-' => span(rest, |character| character == '-'),
            _ => span(rest, char::is_alphabetic).max(first.len_utf8()),
        };
        let (piece, after) = rest.split_at(length);
        rest = after;
        match first {
            '0'..='9' if after.starts_with(['.', ')']) => {
                tokens.push(Token::MoveNumber(piece.into()));
            }
            '0'..='9' if after.strip_prefix('-').is_some_and(|score| digits(score) > 0) => {
                tokens.push(Token::Result);
            }
            '*' if after.is_empty() => tokens.push(Token::Result),
            '-' if piece == "--" && words.contains(&PASS) => tokens.push(Token::Word(PASS.into())),
            ':' => tokens.push(Token::Colon),
            _ if first.is_alphabetic() => {
                // A lone letter may stand apart from its number, unless that numbers a move.
                let apart = after.strip_prefix(' ').filter(|number| {
                    length == 1 && !number[digits(number)..].starts_with(['.', ')'])
                });
                let number = apart.filter(|number| digits(number) > 0).unwrap_or(after);
                let (number, after) = number.split_at(digits(number));
                tokens.extend(word(piece, number, words));
                rest = after;
            }
            _ => {}
        }
    }
    tokens
}

/// Letters and the number after them, if any. A word may be run together with the next cell.
fn word(letters: &str, number: &str, words: &[&str]) -> Vec<Token> {
    let cell = |letter: &str| Token::Cell(format!("{letter}{number}"));
    let word_before = |word: &&&str| letters.len() == word.len() + 1 && letters.starts_with(**word);
    match (number, words.iter().find(word_before)) {
        ("", _) if words.contains(&letters) => vec![Token::Word(letters.into())],
        ("", _) if ENDINGS.contains(&letters) => vec![Token::Result],
        ("", _) => vec![Token::Stray(letters.into())],
        _ if letters.len() == 1 => vec![cell(letters)],
        (_, Some(word)) => vec![Token::Word((*word).into()), cell(&letters[word.len()..])],
        (_, None) => vec![Token::Stray(format!("{letters}{number}"))],
    }
}
