//! What a player or a spectator sees, and the names of things.

use super::board::Board;
use super::news::News;
use super::preset::Preset;
use super::track::{Colour, Plane, Progress};
use super::{pad, picture, story, text_board};
use crate::paint::Canvas;
use crate::rules::{Headline, Look, Pad, Region, Seat, View};
use crate::words::{Phrase, say};

/// The game has no secrets, so views differ only in whose they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AeroplaneView {
    pub board: Board,
    pub(super) news: News,
    pub(super) viewer: Option<Colour>,
    pub(super) stamp: u32,
}

impl AeroplaneView {
    pub(super) fn may_act(&self) -> bool {
        self.viewer == Some(self.board.mover()) && !self.board.is_over()
    }
}

impl View for AeroplaneView {
    fn picture(&self, _look: &Look) -> Canvas {
        picture::draw(self)
    }

    fn alt_text(&self, _look: &Look) -> Vec<Phrase> {
        text_board::alt_text(self)
    }

    fn text_board(&self, _look: &Look) -> String {
        text_board::write(&self.board)
    }

    fn badge(&self, seat: Seat) -> Phrase {
        story::badge(&self.board, seat)
    }

    fn story(&self, _look: &Look) -> Vec<Phrase> {
        story::tell(self).into_iter().map(|headline| headline.line).collect()
    }

    fn headlines(&self, _look: &Look) -> Vec<Headline> {
        story::tell(self)
    }

    fn pad(&self, _look: &Look) -> Pad {
        pad::lay_out(&self.board)
    }

    fn regions(&self, _look: &Look) -> Vec<Region> {
        picture::regions(&self.board)
    }

    fn stamp(&self) -> u32 {
        self.stamp
    }
}

impl Colour {
    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Red => say!("aeroplane-red"),
            Self::Blue => say!("aeroplane-blue"),
            Self::Yellow => say!("aeroplane-yellow"),
            Self::Green => say!("aeroplane-green"),
        }
    }

    /// The shape that its planes and squares carry in the picture.
    pub(super) fn sign(self) -> &'static str {
        ["🔴", "🔷", "⭐", "🟩"][self.index()]
    }
}

impl Plane {
    pub(super) fn name(self) -> Phrase {
        say!("aeroplane-plane", colour = self.colour.name(), plane = self.number())
    }
}

impl Progress {
    pub(super) fn name(self) -> Phrase {
        match self {
            Self::HANGAR => say!("aeroplane-in-hangar"),
            Self::PAD => say!("aeroplane-on-pad"),
            Self::FINISH => say!("aeroplane-at-finish"),
            _ if self > Self::ENTRANCE => {
                say!("aeroplane-in-column", left = Self::FINISH.0 - self.0)
            }
            _ => say!("aeroplane-on-ring", square = self.0),
        }
    }
}

impl Preset {
    pub(super) fn take_off_rolls(self) -> Phrase {
        match self {
            Self::Classic => say!("aeroplane-rolls-six"),
            Self::Online => say!("aeroplane-rolls-five-six"),
            Self::Quick => say!("aeroplane-rolls-even"),
        }
    }
}
