//! The controls: the free points nearest to the last stone, and any other point by its column.
//! A draft is that column's letter.

use std::cmp::Reverse;

use super::board::{Point, letter};
use super::state::Phase;
use super::{Action, Gomoku, picture};
use crate::rules::{Game, Key, Pad, Region, Row, Tap, Tone, Viewer};
use crate::words::{Phrase, say};

/// The pad's last row leads elsewhere.
const NEARBY: usize = (Pad::MOST_ROWS - 1) * Pad::MOST_BUTTONS;

pub fn chosen_column(game: &Gomoku, draft: &str) -> Option<u8> {
    let &[letter] = draft.as_bytes() else { return None };
    let placing = game.finish.is_none() && game.choices().is_empty();
    letter.checked_sub(b'a').filter(|&column| placing && has_room(game, column))
}

pub fn lay_out(game: &Gomoku, draft: &str) -> Pad {
    match chosen_column(game, draft) {
        Some(column) => column_pad(game, column),
        None if game.choices().is_empty() => nearby_pad(game),
        None => choice_pad(game),
    }
}

/// Every playable point, whatever the draft.
pub fn regions(game: &Gomoku) -> Vec<Region> {
    let points = if game.choices().is_empty() { game.playable_points() } else { Vec::new() };
    let region = |point| Region::play(picture::area(game.board.size(), point), &point);
    points.into_iter().map(region).collect()
}

fn choice_pad(game: &Gomoku) -> Pad {
    let view = game.view(Viewer::Public);
    let key =
        |choice| Some(Key::new(Gomoku::describe(&view, choice)?, Tap::Play(choice.to_string())));
    let keys = game.choices().iter().filter_map(key).collect();
    Pad::new(Some(say!("gomoku-pad-choose")), vec![Row::Buttons(keys)])
}

fn nearby_pad(game: &Gomoku) -> Pad {
    let (focus, size) = (game.focus(), game.board.size());
    let mut points: Vec<_> = game.board.points().filter(|&point| game.is_playable(point)).collect();
    points.sort_by_key(|point| {
        let (across, up) = (point.column.abs_diff(focus.column), point.row.abs_diff(focus.row));
        u16::from(across).pow(2) + u16::from(up).pow(2)
    });
    points.truncate(NEARBY);
    points.sort_by_key(|point| (Reverse(point.row), point.column));
    let keys: Vec<_> = points.iter().map(Key::play).collect();
    let mut rows: Vec<_> = Row::wrap(&keys).collect();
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
    Pad::new(prompt, rows)
}

fn column_pad(game: &Gomoku, column: u8) -> Pad {
    let size = game.board.size();
    let keys = (0..size).map(|row| point_key(game, Point { column, row }));
    let rows = if usize::from(size) <= Pad::MOST_ROWS * Pad::MOST_BUTTONS {
        Row::wrap(&keys.collect::<Vec<_>>()).collect()
    } else {
        let playable = keys.filter(|key| key.tap != Tap::Off);
        vec![Row::Menu(say!("gomoku-pad-point"), playable.collect())]
    };
    let left = (0..column).rfind(|&other| has_room(game, other));
    let right = (column + 1..size).find(|&other| has_room(game, other));
    let way = |next: Option<u8>, label: fn(char) -> String| match next {
        Some(next) => column_key(next, label(letter(next))),
        None => Key::new(Phrase::literal("·"), Tap::Off),
    };
    Pad::new(Some(say!("gomoku-pad-column", letter = letter(column).to_string())), rows).with_tools(
        [
            Key::new(say!("gomoku-pad-back"), Tap::Step(String::new())),
            way(left, |letter| format!("← {letter}")),
            way(right, |letter| format!("{letter} →")),
        ],
    )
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
