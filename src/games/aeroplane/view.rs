//! What a player or a spectator sees, and the names of things.

use super::board::{Board, Standing};
use super::news::{Event, News};
use super::preset::Preset;
use super::track::{Colour, Plane, Progress};
use super::{pad, picture, story, text_board};
use crate::paint::Canvas;
use crate::rules::{Look, Pad, Seat, View};
use crate::words::{Phrase, say};

/// The game has no secrets, so views differ only in whose they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sky {
    pub board: Board,
    pub(super) news: News,
    pub(super) viewer: Option<Colour>,
    pub(super) stamp: u32,
}

impl Sky {
    pub(super) fn may_act(&self) -> bool {
        self.viewer == Some(self.board.mover()) && !self.board.is_over()
    }
}

impl View for Sky {
    fn picture(&self, _look: &Look) -> Canvas {
        picture::draw(self)
    }

    fn alt_text(&self, _look: &Look) -> Vec<Phrase> {
        let board = &self.board;
        let mut lines = vec![say!("aeroplane-alt-board")];
        for colour in board.seated().filter(|&colour| !board.fleet(colour).is_empty()) {
            let place = |(plane, at): (Plane, Progress)| {
                say!("aeroplane-alt-plane", plane = plane.number(), place = at.name())
            };
            let planes: Vec<_> = board.planes(colour).map(place).collect();
            lines.push(say!("aeroplane-alt-fleet", colour = colour.name(), planes = planes));
        }
        let waiting = board.waiting().map(|die| (board.mover(), die));
        let latest = waiting.or_else(|| self.news.newest_first().find_map(Event::roll));
        lines.extend(latest.map(|(colour, die)| {
            say!("aeroplane-alt-die", colour = colour.name(), die = die.pips())
        }));
        lines
    }

    fn text_board(&self, _look: &Look) -> String {
        text_board::write(&self.board)
    }

    fn badge(&self, seat: Seat) -> Phrase {
        let Some(colour) = self.board.colour(seat) else { return say!("aeroplane-badge-absent") };
        let (sign, name) = (colour.sign(), colour.name());
        if let Standing::Left(_) = self.board.standing(colour) {
            return say!("aeroplane-badge-left", sign = sign, colour = name);
        }
        let finished = self.board.count_on(colour, Progress::FINISH);
        let planes = self.board.fleet(colour).len();
        say!("aeroplane-badge", sign = sign, colour = name, finished = finished, planes = planes)
    }

    fn story(&self, _look: &Look) -> Vec<Phrase> {
        story::tell(self)
    }

    fn pad(&self, _look: &Look) -> Pad {
        pad::lay_out(&self.board)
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
