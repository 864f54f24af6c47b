//! Gomoku has no secrets, so a view is the position and who is looking.

use super::notation::{Action, sgf};
use super::{Gomoku, pad, picture, story, text_board};
use crate::paint::Canvas;
use crate::rules::{Heading, Look, Pad, Region, Seat, Transcript, View, Viewer};
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct GomokuView {
    pub game: Gomoku,
    pub(super) viewer: Viewer,
}

impl GomokuView {
    pub(super) fn may_act(&self) -> bool {
        self.game.finish.is_none() && self.viewer == Viewer::Seat(self.game.mover())
    }

    /// The public has the mover's.
    fn has_controls(&self) -> bool {
        self.may_act() || self.viewer == Viewer::Public && self.game.finish.is_none()
    }
}

impl View for GomokuView {
    fn picture(&self, look: &Look) -> Canvas {
        picture::draw(&self.game, pad::chosen_column(&self.game, look.draft))
    }

    fn alt_text(&self, _: &Look) -> Vec<Phrase> {
        text_board::alt_text(&self.game)
    }

    fn text_board(&self, _: &Look) -> String {
        text_board::write(&self.game)
    }

    fn badge(&self, seat: Seat) -> Phrase {
        story::badge(&self.game, seat)
    }

    fn story(&self, _: &Look) -> Vec<Phrase> {
        story::tell(&self.game)
    }

    fn pad(&self, look: &Look) -> Pad {
        if self.has_controls() { pad::lay_out(&self.game, look.draft) } else { Pad::default() }
    }

    fn regions(&self, _: &Look) -> Vec<Region> {
        if self.has_controls() { pad::regions(&self.game) } else { Vec::new() }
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

    fn transcript(&self, heading: &Heading) -> Option<Transcript> {
        Some(Transcript { extension: "sgf", text: sgf(&self.game, heading) })
    }
}
