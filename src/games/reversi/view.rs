//! What is said about a match. Nothing is hidden, so every viewer sees the whole game.

use super::{Board, Colour, Reversi, Square, Squares, Turn, pad, picture};
use crate::paint::Canvas;
use crate::rules::{Look, Outcome, Pad, Seat, Transcript, View};
use crate::words::{Phrase, Plain, say};

#[derive(Clone, Debug, PartialEq)]
pub struct ReversiView {
    pub(super) game: Reversi,
    pub(super) viewer: Option<Colour>,
}

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Empty,
    Legal,
    Disc(Colour, Mark),
}

/// What the last move did to a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Untouched,
    Flipped,
    Placed,
}

impl ReversiView {
    /// The board, if it is the viewer's turn.
    pub(super) fn board_to_play(&self) -> Option<Board> {
        (self.viewer == Some(self.game.now.mover)).then_some(self.game.now.board)
    }

    /// The moves of whoever is to play, while the match lasts.
    pub(super) fn open_moves(&self) -> Squares {
        if self.game.closed { Squares::NONE } else { self.game.now.board.moves() }
    }

    /// Every square, in reading order.
    pub(super) fn faces(&self) -> impl Iterator<Item = (Square, Face)> {
        let (legal, last) = (self.open_moves(), self.game.turns.last());
        let mark = move |square| match last {
            Some(turn) if turn.square == square => Mark::Placed,
            Some(turn) if turn.flips.contains(square) => Mark::Flipped,
            _ => Mark::Untouched,
        };
        Squares::ALL.iter().map(move |square| match self.game.now.disc_on(square) {
            Some(colour) => (square, Face::Disc(colour, mark(square))),
            None if legal.contains(square) => (square, Face::Legal),
            None => (square, Face::Empty),
        })
    }

    /// The opponent's moves since the reader's last, or else the reader's last.
    fn news(&self) -> Option<Phrase> {
        let turns = &self.game.turns;
        let reader = self.viewer.unwrap_or(self.game.now.mover);
        let unseen = turns.iter().rev().take_while(|turn| turn.colour != reader).count();
        Some(match &turns[turns.len().checked_sub(unseen.max(1))?..] {
            &[Turn { colour, square, flips }] => {
                say!("reversi-played", colour = colour, square = square, count = flips.len())
            }
            run => say!(
                "reversi-played-on",
                colour = reader.other(),
                passer = reader,
                squares = run.iter().map(|turn| turn.square).collect::<Vec<_>>(),
                count = run.iter().map(|turn| turn.flips.len()).sum::<u32>(),
            ),
        })
    }

    fn tally(&self) -> Phrase {
        let now = self.game.now;
        let [black, white] = Colour::BOTH.map(|colour| now.score(colour));
        if now.is_over() {
            say!("reversi-final-score", black = black, white = white)
        } else {
            say!("reversi-tally", black = black, white = white, empty = now.board.empties().len())
        }
    }

    fn ending(&self) -> Option<Phrase> {
        let now = self.game.now;
        now.is_over().then(|| match (now.board.empties().len(), now.leader()) {
            (0, _) => say!("reversi-full"),
            (count, Some(winner)) => say!("reversi-stuck", count = count, winner = winner),
            (_, None) => say!("reversi-stuck-level"),
        })
    }
}

impl View for ReversiView {
    fn picture(&self, _look: &Look) -> Canvas {
        picture::draw(self)
    }

    fn alt_text(&self, _look: &Look) -> Vec<Phrase> {
        let now = self.game.now;
        let list = |id: &'static str, colour: Colour, squares: Squares| {
            (!squares.is_empty()).then(|| say!(id, colour = colour, squares = squares.by_name()))
        };
        let mut lines = vec![say!("reversi-alt-board"), self.tally()];
        lines.extend(self.game.turns.last().map(|turn| {
            say!("reversi-alt-last", square = turn.square, flips = turn.flips.by_name())
        }));
        lines.extend(list("reversi-alt-legal", now.mover, self.open_moves()));
        for colour in Colour::BOTH {
            lines.extend(list("reversi-alt-discs", colour, now.discs(colour)));
        }
        lines
    }

    fn text_board(&self, look: &Look) -> String {
        let mut text = String::from("   a  b  c  d  e  f  g  h");
        for (square, face) in self.faces() {
            if square.column() == 0 {
                text.truncate(text.trim_end().len());
                text.extend(['\n', char::from(b'1' + square.row()), ' ']);
            }
            text.extend(match face {
                Face::Empty => [' ', '.', ' '],
                Face::Legal => [' ', '*', ' '],
                Face::Disc(colour, Mark::Untouched) => [' ', colour.sign(), ' '],
                Face::Disc(colour, Mark::Flipped) => ['(', colour.sign(), ')'],
                Face::Disc(colour, Mark::Placed) => ['[', colour.sign(), ']'],
            });
        }
        let [black, white] = Colour::BOTH.map(|colour| self.game.now.score(colour));
        let key = say!("reversi-text-key", black = black, white = white);
        format!("{}\n{}", text.trim_end(), key.word(&Plain(look.language)))
    }

    fn badge(&self, seat: Seat) -> Phrase {
        let colour = Colour::of(seat);
        let score = self.game.now.score(colour);
        match colour {
            Colour::Black => say!("reversi-badge-black", score = score),
            Colour::White => say!("reversi-badge-white", score = score),
        }
    }

    fn story(&self, _look: &Look) -> Vec<Phrase> {
        let pass = self.game.passer().map(|colour| say!("reversi-passed", colour = colour));
        [self.news(), pass, self.ending(), Some(self.tally())].into_iter().flatten().collect()
    }

    fn pad(&self, _look: &Look) -> Pad {
        let waiting = self.viewer == Some(self.game.now.mover.other());
        pad::offering(if waiting { Squares::NONE } else { self.open_moves() })
    }

    /// Of the discs and not their count, which an undo and another move would bring back.
    fn stamp(&self) -> u32 {
        (self.game.now.board.fingerprint() >> 32) as u32
    }

    /// The moves run together, as Reversi programs import them.
    fn transcript(&self, _names: &[String], _outcome: &Outcome) -> Option<Transcript> {
        let moves: String = self.game.turns.iter().map(|turn| turn.square.to_string()).collect();
        Some(Transcript { extension: "txt", text: moves + "\n" })
    }
}
