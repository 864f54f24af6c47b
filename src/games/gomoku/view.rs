//! A match in words. Gomoku has no secrets, so a view is the position and who is looking.

use std::fmt::Write;

use super::board::{Colour, Point, letter};
use super::notation::{Action, sgf};
use super::play::Finish;
use super::rule::Foul;
use super::{Gomoku, pad, picture};
use crate::paint::Canvas;
use crate::rules::{Look, Outcome, Pad, Seat, Transcript, View, Viewer};
use crate::words::{Phrase, say};

/// Alt text has room for this many stones of each colour, and this many forbidden points.
const MOST_STONES_TOLD: usize = 70;
const MOST_FOULS_TOLD: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct GomokuView {
    pub game: Gomoku,
    pub(super) viewer: Viewer,
}

impl GomokuView {
    pub(super) fn may_act(&self) -> bool {
        self.game.finish.is_none() && self.viewer == Viewer::Seat(self.game.mover())
    }

    /// How things stand: why the match ended, or what Black may not play.
    fn standing(&self) -> Option<Phrase> {
        let Gomoku { finish, forbidden, .. } = &self.game;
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

    fn stones_told(&self, colour: Colour) -> Option<Phrase> {
        let stones = self.game.stones().filter(|&(_, own)| own == colour);
        let points: Vec<_> = stones.map(|(point, _)| point).collect();
        let untold = points.len().saturating_sub(MOST_STONES_TOLD);
        let (colour, told) = (colour.words(), listed(&points[untold..]));
        match (points.len(), untold) {
            (0, _) => None,
            (_, 0) => Some(say!("gomoku-alt-stones", colour = colour, points = told)),
            _ => Some(say!("gomoku-alt-latest", colour = colour, points = told, untold = untold)),
        }
    }
}

impl View for GomokuView {
    fn picture(&self, look: &Look) -> Canvas {
        picture::draw(&self.game, pad::chosen_column(&self.game, look.draft))
    }

    fn alt_text(&self, _: &Look) -> Vec<Phrase> {
        let size = self.game.board.size();
        let board = match self.game.last_stone() {
            Some(point) => say!("gomoku-alt", size = size, point = point.to_string()),
            None => say!("gomoku-alt-empty", size = size),
        };
        let [black, white] = Colour::BOTH.map(|colour| self.stones_told(colour));
        [Some(board), self.standing(), black, white].into_iter().flatten().collect()
    }

    /// `X` is Black, `O` White and `!` forbidden; the last stone is in brackets.
    fn text_board(&self, _: &Look) -> String {
        let (game, last) = (&self.game, self.game.last_stone());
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

    fn badge(&self, seat: Seat) -> Phrase {
        match self.game.black_seat() {
            Some(black) if black == seat => say!("gomoku-badge-black"),
            Some(_) => say!("gomoku-badge-white"),
            None => say!("gomoku-badge-open"),
        }
    }

    /// Tells the latest turn, which in Swap2 is several actions.
    fn story(&self, _: &Look) -> Vec<Phrase> {
        let turn = self.game.history.chunk_by(|one, next| one.0 == next.0).next_back();
        let tell = |&(seat, action): &(Seat, Action)| match action {
            Action::Place(point) => {
                let stone = self.game.board.stone(point).map_or("", Colour::sign);
                say!("gomoku-played", player = seat, stone = stone, point = point.to_string())
            }
            Action::Take(colour) => say!("gomoku-took", player = seat, colour = colour.words()),
            Action::Add => say!("gomoku-added", player = seat),
        };
        turn.unwrap_or_default().iter().map(tell).chain(self.standing()).collect()
    }

    fn pad(&self, look: &Look) -> Pad {
        let for_mover = self.viewer == Viewer::Public && self.game.finish.is_none();
        if for_mover || self.may_act() {
            pad::lay_out(&self.game, look.draft)
        } else {
            Pad::default()
        }
    }

    /// A digest of the moves: their number alone would recur after an undo.
    fn stamp(&self) -> u32 {
        self.game.history.iter().fold(0, |stamp: u32, (_, action)| {
            let code = match *action {
                Action::Place(point) => 4 + u32::from(point.row) * 32 + u32::from(point.column),
                Action::Take(colour) => 2 + colour as u32,
                Action::Add => 1,
            };
            stamp.wrapping_mul(1021).wrapping_add(code)
        })
    }

    fn transcript(&self, names: &[String], outcome: &Outcome) -> Option<Transcript> {
        Some(Transcript { extension: "sgf", text: sgf(&self.game, names, outcome) })
    }
}

/// One string, which is far cheaper to put into words than a list of arguments.
fn listed(points: &[Point]) -> String {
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

    fn words(self) -> Phrase {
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
