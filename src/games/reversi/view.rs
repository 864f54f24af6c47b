//! Nothing is hidden, so every viewer sees the whole game.

use super::{Board, Colour, Reversi, Square, Squares, pad, picture, story, text_board};
use crate::paint::Canvas;
use crate::rules::{Heading, Headline, Look, Pad, Region, Seat, Transcript, View};
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct ReversiView {
    pub(super) game: Reversi,
    pub(super) viewer: Option<Colour>,
}

/// What a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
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

    /// None for the player who waits.
    fn offered_moves(&self) -> Squares {
        let waiting = self.viewer == Some(self.game.now.mover.other());
        if waiting { Squares::NONE } else { self.open_moves() }
    }

    /// Every square, in reading order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Square, Tile)> {
        let (legal, last) = (self.open_moves(), self.game.turns.last());
        let mark = move |square| match last {
            Some(turn) if turn.square == square => Mark::Placed,
            Some(turn) if turn.flips.contains(square) => Mark::Flipped,
            _ => Mark::Untouched,
        };
        Squares::ALL.iter().map(move |square| match self.game.now.disc_on(square) {
            Some(colour) => (square, Tile::Disc(colour, mark(square))),
            None if legal.contains(square) => (square, Tile::Legal),
            None => (square, Tile::Empty),
        })
    }
}

impl View for ReversiView {
    fn picture(&self, _look: &Look) -> Canvas {
        picture::draw(self)
    }

    fn alt_text(&self, _look: &Look) -> Vec<Phrase> {
        text_board::alt_text(self)
    }

    fn text_board(&self, look: &Look) -> String {
        text_board::write(self, look.language)
    }

    fn badge(&self, seat: Seat) -> Phrase {
        story::badge(self, seat)
    }

    fn story(&self, _look: &Look) -> Vec<Phrase> {
        story::tell(self)
    }

    fn headlines(&self, _look: &Look) -> Vec<Headline> {
        story::headlines(self)
    }

    fn pad(&self, _look: &Look) -> Pad {
        pad::offering(self.offered_moves())
    }

    fn regions(&self, _look: &Look) -> Vec<Region> {
        let region = |square| Region::play(picture::area(square), &square);
        self.offered_moves().iter().map(region).collect()
    }

    /// A digest of the discs, and not their count, which an undo and another move would bring back.
    fn stamp(&self) -> u32 {
        (self.game.now.board.fingerprint() >> 32) as u32
    }

    /// The moves run together, as Reversi programs import them.
    fn transcript(&self, _heading: &Heading) -> Option<Transcript> {
        let moves: String = self.game.turns.iter().map(|turn| turn.square.to_string()).collect();
        Some(Transcript { extension: "txt", text: moves + "\n" })
    }
}
