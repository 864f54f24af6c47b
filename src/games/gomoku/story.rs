//! A match in words: what happened, and how things stand.

use std::fmt::Write;

use super::board::{Colour, Point};
use super::notation::Action;
use super::rule::Foul;
use super::state::{Finish, Gomoku};
use crate::rules::Seat;
use crate::words::{Phrase, say};

/// Alt text has room for this many forbidden points.
const MOST_FOULS_TOLD: usize = 12;

/// Tells the latest turn, which in Swap2 is several actions.
pub fn tell(game: &Gomoku) -> Vec<Phrase> {
    let turn = game.history.chunk_by(|one, next| one.0 == next.0).next_back();
    let tell = |&(seat, action): &(Seat, Action)| match action {
        Action::Place(point) => {
            let stone = game.board.stone(point).map_or("", Colour::sign);
            say!("gomoku-played", player = seat, stone = stone, point = point.to_string())
        }
        Action::Take(colour) => say!("gomoku-took", player = seat, colour = colour.words()),
        Action::Add => say!("gomoku-added", player = seat),
    };
    turn.unwrap_or_default().iter().map(tell).chain(situation(game)).collect()
}

pub fn badge(game: &Gomoku, seat: Seat) -> Phrase {
    match game.black_seat() {
        Some(black) if black == seat => say!("gomoku-badge-black"),
        Some(_) => say!("gomoku-badge-white"),
        None => say!("gomoku-badge-open"),
    }
}

/// How things stand: why the match ended, or what Black may not play.
pub fn situation(game: &Gomoku) -> Option<Phrase> {
    let Gomoku { finish, forbidden, .. } = game;
    match finish {
        Some(Finish::Row(colour, row)) => {
            Some(say!("gomoku-row", colour = colour.words(), points = listed(row)))
        }
        Some(Finish::FullBoard) => Some(say!("gomoku-full")),
        Some(Finish::NoPoint) => Some(say!("gomoku-no-point")),
        None if forbidden.is_empty() => None,
        None => {
            let points: Vec<_> = forbidden.iter().map(|&(point, _)| point).collect();
            let told = listed(&points[..points.len().min(MOST_FOULS_TOLD)]);
            let rest = if points.len() > MOST_FOULS_TOLD { " …" } else { "" };
            Some(say!("gomoku-forbidden-points", points = told + rest))
        }
    }
}

/// One string, which is far cheaper to put into words than a list of arguments.
pub fn listed(points: &[Point]) -> String {
    let mut text = String::with_capacity(4 * points.len());
    for point in points {
        write!(text, "{point} ").expect("a string grows");
    }
    text.pop();
    text
}

impl Colour {
    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Black => "⚫",
            Self::White => "⚪",
        }
    }

    pub(super) fn words(self) -> Phrase {
        match self {
            Self::Black => say!("gomoku-black"),
            Self::White => say!("gomoku-white"),
        }
    }
}

impl Foul {
    pub(super) fn words(self) -> Phrase {
        match self {
            Self::Overline => say!("gomoku-overline"),
            Self::DoubleFour => say!("gomoku-double-four"),
            Self::DoubleThree => say!("gomoku-double-three"),
        }
    }
}
