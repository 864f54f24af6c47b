//! The board without a picture: in fixed-width characters, and in sentences.

use std::fmt::Write;

use super::board::{Colour, Point, letter};
use super::state::Gomoku;
use super::story::{listed, situation};
use crate::words::{Phrase, say};

/// Alt text has room for this many stones of each colour.
const MOST_STONES_TOLD: usize = 70;

/// `X` is Black, `O` White and `!` forbidden; the last stone is in brackets.
pub fn write(game: &Gomoku) -> String {
    let last = game.last_stone();
    let size = game.board.size();
    let mut text = String::from("  ");
    text.extend((0..size).flat_map(|column| [' ', letter(column)]));
    for row in (0..size).rev() {
        write!(text, "\n{:2}", row + 1).expect("a string grows");
        let mut gap = ' ';
        for point in (0..size).map(|column| Point { column, row }) {
            text.push(if Some(point) == last { '[' } else { gap });
            text.push(match game.board.stone(point) {
                Some(Colour::Black) => 'X',
                Some(Colour::White) => 'O',
                None if game.foul(point).is_some() => '!',
                None => '.',
            });
            gap = if Some(point) == last { ']' } else { ' ' };
        }
        text.extend((gap == ']').then_some(gap));
    }
    text
}

pub fn alt_text(game: &Gomoku) -> Vec<Phrase> {
    let size = game.board.size();
    let board = match game.last_stone() {
        Some(point) => say!("gomoku-alt", size = size, point = point.to_string()),
        None => say!("gomoku-alt-empty", size = size),
    };
    let [black, white] = Colour::BOTH.map(|colour| stones_told(game, colour));
    [Some(board), situation(game), black, white].into_iter().flatten().collect()
}

fn stones_told(game: &Gomoku, colour: Colour) -> Option<Phrase> {
    let stones = game.stones().filter(|&(_, own)| own == colour);
    let points: Vec<_> = stones.map(|(point, _)| point).collect();
    let untold = points.len().saturating_sub(MOST_STONES_TOLD);
    let (colour, told) = (colour.words(), listed(&points[untold..]));
    match (points.len(), untold) {
        (0, _) => None,
        (_, 0) => Some(say!("gomoku-alt-stones", colour = colour, points = told)),
        _ => Some(say!("gomoku-alt-latest", colour = colour, points = told, untold = untold)),
    }
}
