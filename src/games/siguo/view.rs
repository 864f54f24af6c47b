//! What one viewer knows: the public field, and the ranks that they may see.

use super::board::{ByPoint, Point, Points};
use super::field::{Field, March, Mode, Tag, seats, side};
use super::{picture, story, text_board};
use crate::games::junqi::battle::{Battle, PointSet};
use crate::games::junqi::evidence::Army;
use crate::games::junqi::piece::{Colour, Piece};
use crate::games::junqi::{notebook, pad};
use crate::paint::{Canvas, Rect};
use crate::rules::{Headline, Look, Pad, Region, Seat, View, Viewer};
use crate::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct SiguoView {
    pub field: Field,
    pub viewer: Viewer,
    /// By where each piece started.
    pub known: ByPoint<Option<Piece>>,
    /// The match is over, and nothing is hidden.
    pub revealed: bool,
    /// How often the viewer has acted in deployment.
    pub edits: u32,
}

impl SiguoView {
    pub fn is_playing(&self) -> bool {
        !self.revealed && self.field.deploying.is_empty()
    }

    /// The seat at the bottom of the viewer's board.
    pub fn nearest(&self) -> Seat {
        self.viewer.seat().unwrap_or(Seat::FIRST)
    }

    /// The seat since whose last turn the viewer is shown what has happened.
    pub fn reader(&self) -> Seat {
        self.viewer.seat().unwrap_or(self.field.to_move)
    }

    pub fn army(&self, seat: Seat) -> Army<Point> {
        let Field { deployed, flags, .. } = self.field;
        let tags = self.field.army(seat).collect();
        Army { colour: side(seat), tags, flag: flags[seat.index()], deployed }
    }
}

impl Battle<Point> for SiguoView {
    fn tag(&self, point: Point) -> Option<Tag> {
        self.field.tag(point)
    }

    fn known(&self, tag: Tag) -> Option<Piece> {
        self.known[tag.0]
    }

    fn name(&self, tag: Tag) -> Phrase {
        story::piece(self, tag)
    }

    fn held(&self, colour: Colour) -> Points {
        self.field.held_by_side(colour)
    }

    fn movers(&self) -> Points {
        self.field.held(self.field.to_move)
    }

    fn deployment(&self) -> Points {
        let seat = self.viewer.seat().filter(|_| self.field.deployed);
        seat.into_iter().flat_map(|seat| self.field.army(seat)).map(|tag| tag.0).collect()
    }

    /// A partner's pieces too, where they are hidden.
    fn guessed(&self) -> Points {
        if self.is_public() || !self.is_playing() {
            return Points::NONE;
        }
        self.occupied().filter(|&point| self.piece(point).is_none()).collect()
    }

    fn marches(&self) -> impl Iterator<Item = March> {
        self.field.marches()
    }

    fn quiet(&self) -> usize {
        self.field.quiet
    }

    fn is_deploying(&self) -> bool {
        !self.revealed && !self.field.deploying.is_empty()
    }

    fn is_arranging(&self) -> bool {
        !self.revealed && self.viewer.seat().is_some_and(|seat| self.field.deploying.contains(seat))
    }

    fn has_the_move(&self) -> bool {
        self.is_playing() && self.viewer == Viewer::Seat(self.field.to_move)
    }

    fn is_public(&self) -> bool {
        self.viewer == Viewer::Public
    }

    fn is_in_the_open(&self) -> bool {
        self.is_playing() && self.field.mode == Mode::Open
    }

    fn armies(&self, colour: Colour) -> usize {
        seats().filter(|&seat| side(seat) == colour && self.field.is_in(seat)).count()
    }
}

impl View for SiguoView {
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

    fn headlines(&self, _look: &Look) -> Vec<Headline> {
        story::headlines(self)
    }

    fn recap(&self) -> Vec<Phrase> {
        story::fights(self)
    }

    fn regions(&self, look: &Look) -> Vec<Region> {
        picture::regions(self, look)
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

    fn layout_area(&self) -> Option<Rect> {
        Some(picture::own_territory())
    }
}
