//! The board without a picture: in fixed-width characters, and in sentences.

use super::story::tally;
use super::view::{Mark, Tile};
use super::{Colour, ReversiView, Squares};
use crate::words::{Language, Phrase, Plain, say};

pub fn write(view: &ReversiView, language: Language) -> String {
    let mut text = String::from("   a  b  c  d  e  f  g  h");
    for (square, tile) in view.tiles() {
        if square.column() == 0 {
            text.truncate(text.trim_end().len());
            text.extend(['\n', char::from(b'1' + square.row()), ' ']);
        }
        text.extend(match tile {
            Tile::Empty => [' ', '.', ' '],
            Tile::Legal => [' ', '*', ' '],
            Tile::Disc(colour, Mark::Untouched) => [' ', colour.sign(), ' '],
            Tile::Disc(colour, Mark::Flipped) => ['(', colour.sign(), ')'],
            Tile::Disc(colour, Mark::Placed) => ['[', colour.sign(), ']'],
        });
    }
    let [black, white] = Colour::BOTH.map(|colour| view.game.now.score(colour));
    let key = say!("reversi-text-key", black = black, white = white);
    format!("{}\n{}", text.trim_end(), key.word(&Plain(language)))
}

pub fn alt_text(view: &ReversiView) -> Vec<Phrase> {
    let now = view.game.now;
    let list = |id: &'static str, colour: Colour, squares: Squares| {
        (!squares.is_empty()).then(|| say!(id, colour = colour, squares = squares.by_name()))
    };
    let mut lines = vec![say!("reversi-alt-board"), tally(view)];
    lines.extend(
        view.game.turns.last().map(|turn| {
            say!("reversi-alt-last", square = turn.square, flips = turn.flips.by_name())
        }),
    );
    lines.extend(list("reversi-alt-legal", now.mover, view.open_moves()));
    for colour in Colour::BOTH {
        lines.extend(list("reversi-alt-discs", colour, now.discs(colour)));
    }
    lines
}
