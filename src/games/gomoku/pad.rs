//! The controls: a patch of the board around the last stone, and any other point by its column.
//! A draft is that column's letter.

use super::board::{Point, letter};
use super::state::Phase;
use super::{Action, Gomoku};
use crate::rules::{Game, Key, Pad, Row, Tap, Tone, Viewer};
use crate::words::{Phrase, say};

const PATCH_WIDTH: u8 = Pad::MOST_BUTTONS as u8;
/// The pad's last row leads elsewhere.
const PATCH_HEIGHT: u8 = Pad::MOST_ROWS as u8 - 1;

pub fn chosen_column(game: &Gomoku, draft: &str) -> Option<u8> {
    let &[letter] = draft.as_bytes() else { return None };
    let placing = game.finish.is_none() && game.choices().is_empty();
    letter.checked_sub(b'a').filter(|&column| placing && has_room(game, column))
}

pub fn lay_out(game: &Gomoku, draft: &str) -> Pad {
    match chosen_column(game, draft) {
        Some(column) => column_pad(game, column),
        None if game.choices().is_empty() => patch_pad(game),
        None => choice_pad(game),
    }
}

fn choice_pad(game: &Gomoku) -> Pad {
    let view = game.view(Viewer::Public);
    let key =
        |choice| Some(Key::new(Gomoku::describe(&view, choice)?, Tap::Play(choice.to_string())));
    let keys = game.choices().iter().filter_map(key).collect();
    Pad { prompt: Some(say!("gomoku-pad-choose")), rows: vec![Row::Buttons(keys)] }
}

fn patch_pad(game: &Gomoku) -> Pad {
    let (focus, size) = (game.focus(), game.board.size());
    let around = |middle: u8, length: u8| {
        let first = middle.saturating_sub(length / 2).min(size - length);
        first..first + length
    };
    let buttons = |row| {
        let points = around(focus.column, PATCH_WIDTH).map(|column| Point { column, row });
        Row::Buttons(points.map(|point| point_key(game, point)).collect())
    };
    let mut rows: Vec<_> = around(focus.row, PATCH_HEIGHT).rev().map(buttons).collect();
    let columns = (0..size).filter(|&column| has_room(game, column));
    let keys = columns.map(|column| column_key(column, letter(column).to_string()));
    rows.push(Row::Menu(say!("gomoku-pad-elsewhere"), keys.collect()));
    let prompt = match game.phase {
        Phase::Offering { stones, .. } => Some(say!(
            "gomoku-pad-offer",
            stone = game.next_colour().sign(),
            number = game.board.stone_count() + 1,
            stones = stones,
        )),
        Phase::Choosing { .. } | Phase::Playing { .. } => None,
    };
    Pad { prompt, rows }
}

fn column_pad(game: &Gomoku, column: u8) -> Pad {
    let size = game.board.size();
    let keys = (0..size).map(|row| point_key(game, Point { column, row }));
    let mut rows: Vec<_> = if size <= PATCH_WIDTH * PATCH_HEIGHT {
        Row::wrap(&keys.collect::<Vec<_>>()).collect()
    } else {
        let playable = keys.filter(|key| key.tap != Tap::Off);
        vec![Row::Menu(say!("gomoku-pad-point"), playable.collect())]
    };
    let left = (0..column).rfind(|&other| has_room(game, other));
    let right = (column + 1..size).find(|&other| has_room(game, other));
    let ways = [
        left.map(|left| column_key(left, format!("← {}", letter(left)))),
        Some(Key::new(say!("gomoku-pad-back"), Tap::Step(String::new()))),
        right.map(|right| column_key(right, format!("{} →", letter(right)))),
    ];
    rows.push(Row::Buttons(ways.into_iter().flatten().collect()));
    Pad { prompt: Some(say!("gomoku-pad-column", letter = letter(column).to_string())), rows }
}

fn has_room(game: &Gomoku, column: u8) -> bool {
    (0..game.board.size()).any(|row| game.is_playable(Point { column, row }))
}

fn column_key(column: u8, label: String) -> Key {
    Key::new(Phrase::literal(label), Tap::Step(letter(column).to_string()))
}

fn point_key(game: &Gomoku, point: Point) -> Key {
    let greyed = |sign: &str| Key::new(Phrase::literal(sign), Tap::Off);
    match game.board.stone(point) {
        Some(colour) if point == game.focus() => greyed(colour.sign()).toned(Tone::Primary),
        Some(colour) => greyed(colour.sign()),
        None if game.is_playable(point) => Key::play(&Action::Place(point)),
        None => greyed("✕"),
    }
}
