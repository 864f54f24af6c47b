//! Moves as text, and a match as SGF.

use std::fmt::{self, Write};

use super::Gomoku;
use super::board::{Colour, Point, letter};
use crate::rules::{Ending, Heading, Reason, Refusal, Seat, Typed};

const EXAMPLE: &str = "h8";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    /// Swap2: play this colour from now on.
    Take(Colour),
    /// Swap2: place two more stones, and let the other seat choose.
    Add,
}

impl Action {
    pub fn read(typed: &Typed) -> Result<Self, Refusal> {
        let colour =
            typed.after(&["take", "执", "執", "选", "選"]).unwrap_or_else(|| typed.clone());
        if colour.is(&["black", "黑", "黑棋", "黑方", "黑子"]) {
            Ok(Self::Take(Colour::Black))
        } else if colour.is(&["white", "白", "白棋", "白方", "白子"]) {
            Ok(Self::Take(Colour::White))
        } else if typed.is(&[
            "add",
            "add two stones",
            "加子",
            "加两子",
            "加兩子",
            "再摆两子",
            "再擺兩子",
        ]) {
            Ok(Self::Add)
        } else {
            let [cell] = typed.exactly(EXAMPLE)?;
            let row = cell.number.checked_sub(1).ok_or_else(|| typed.unreadable(EXAMPLE))?;
            Ok(Self::Place(Point { column: cell.letter, row }))
        }
    }

    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Take(_) | Self::Add => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Take(Colour::Black) => f.write_str("black"),
            Self::Take(Colour::White) => f.write_str("white"),
            Self::Add => f.write_str("add"),
        }
    }
}

/// SGF's game 4, whose rows count from the top.
pub fn sgf(game: &Gomoku, heading: &Heading) -> String {
    let Heading { names, started_at, ending: Ending { outcome, reason } } = heading;
    let black = game.black_seat().unwrap_or(Seat::FIRST);
    let name = |seat: Seat| {
        let name = names.get(seat.index()).map_or("", String::as_str);
        name.replace('\\', r"\\").replace(']', r"\]")
    };
    let place = |seat: Seat| outcome.places().map(|places| places[seat.index()]);
    let how = match reason {
        Reason::Resignation => "R",
        Reason::Timeout => "T",
        Reason::Rules | Reason::Agreement | Reason::Aborted => "",
    };
    let date = jiff::tz::TimeZone::UTC.to_datetime((*started_at).into()).date();
    let result = match place(black).zip(place(black.other())) {
        None => "Void".to_owned(),
        Some((black, white)) if black < white => format!("B+{how}"),
        Some((black, white)) if black > white => format!("W+{how}"),
        Some(_) => "0".to_owned(),
    };
    let (size, rule) = (game.board.size(), game.rule.name());
    let mut text = format!(
        "(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]PB[{}]PW[{}]RE[{result}]DT[{date}]\n",
        name(black),
        name(black.other())
    );
    for (point, colour) in game.stones() {
        let (column, row) = (letter(point.column), letter(size - 1 - point.row));
        write!(text, ";{}[{column}{row}]", ['B', 'W'][colour as usize]).expect("a string grows");
    }
    text + ")\n"
}
