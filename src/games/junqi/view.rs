//! What one viewer knows: the public field, and the ranks that they may see.

use super::board::Point;
use super::field::{Field, March, Mode, Roster, Tag};
use super::layout::{Layout, Slot};
use super::piece::{Colour, Piece, Rank};
use super::{notebook, pad, picture, story, text_board};
use crate::paint::Canvas;
use crate::rules::{Look, Pad, Seat, View, Viewer};
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct JunqiView {
    pub field: Field,
    pub viewer: Viewer,
    pub known: Roster,
    /// The table shows each player what the fights have proved.
    pub deductions: bool,
    /// The match is over, and nothing is hidden.
    pub revealed: bool,
    /// How often the viewer has acted in deployment.
    pub edits: u32,
}

impl JunqiView {
    pub fn colour(&self) -> Option<Colour> {
        self.field.colour_of(self.viewer.seat()?)
    }

    pub fn piece(&self, point: Point) -> Option<Piece> {
        self.known[self.field.tag(point)?]
    }

    pub fn is_deploying(&self) -> bool {
        !self.revealed && !self.field.deploying.is_empty()
    }

    pub fn is_playing(&self) -> bool {
        !self.revealed && self.field.deploying.is_empty()
    }

    /// The viewer's colour, while they may still change their layout.
    pub fn arranging(&self) -> Option<Colour> {
        let seat = self.viewer.seat().filter(|&seat| self.field.deploying.contains(seat))?;
        self.field.colour_of(seat).filter(|_| !self.revealed)
    }

    pub fn has_the_move(&self) -> bool {
        self.is_playing() && self.viewer == Viewer::Seat(self.field.to_move)
    }

    /// The colour whose ranks the viewer is playing to find out.
    pub fn hidden_enemy(&self) -> Option<Colour> {
        let guessing = self.field.mode == Mode::Dark && self.is_playing();
        self.colour().filter(|_| guessing).map(Colour::other)
    }

    /// Whether this is an enemy piece on the board whose rank the viewer has yet to see.
    pub fn is_guessing_at(&self, tag: Tag) -> bool {
        self.hidden_enemy().is_some() && self.known[tag].is_none() && self.field.find(tag).is_some()
    }

    /// Blue sits across the board. In flip mode the halves belong to nobody.
    pub fn is_turned(&self) -> bool {
        self.field.mode != Mode::Flip && self.viewer == Viewer::Seat(Seat::SECOND)
    }

    /// The fallen of this colour, as far as the viewer knows them.
    pub fn losses(&self, colour: Colour) -> impl Iterator<Item = Rank> {
        let fallen = self.field.marches().flat_map(March::fallen).filter_map(|tag| self.known[tag]);
        fallen.filter(move |piece| piece.colour == colour).map(|piece| piece.rank)
    }

    /// The layout that the viewer started from, or will.
    pub fn own_layout(&self) -> Option<Layout> {
        let colour = self.colour().filter(|_| self.field.deployed)?;
        let rank = |slot: Slot| Some(self.known[Tag(slot.point(colour))]?.rank);
        Layout::new(Slot::all().map(rank).collect::<Vec<_>>().try_into().ok()?).ok()
    }
}

impl View for JunqiView {
    fn picture(&self, look: &Look) -> Canvas {
        picture::draw(self, look)
    }

    fn alt_text(&self, look: &Look) -> Vec<Phrase> {
        text_board::alt_text(self, look)
    }

    fn text_board(&self, look: &Look) -> String {
        text_board::write(self, look)
    }

    fn badge(&self, seat: Seat) -> Phrase {
        story::badge(self, seat)
    }

    fn story(&self, _look: &Look) -> Vec<Phrase> {
        story::tell(self)
    }

    fn pad(&self, look: &Look) -> Pad {
        pad::controls(self, look)
    }

    /// Even in deployment and odd in play, so that the two never meet.
    fn stamp(&self) -> u32 {
        if self.field.deploying.is_empty() {
            2 * self.field.events.len() as u32 + 1
        } else {
            self.edits.wrapping_mul(2)
        }
    }

    fn annotate(&self, notes: &str, note: &str) -> String {
        notebook::annotate(self, notes, note)
    }

    fn layout(&self) -> Option<String> {
        self.own_layout().map(|layout| layout.to_string())
    }
}
