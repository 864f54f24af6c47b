//! What one viewer knows: the public field, and the ranks that they may see.

use super::battle::Battle;
use super::board::{Point, Points};
use super::evidence::Army;
use super::field::{Field, March, Mode, Roster, Tag};
use super::piece::{Colour, Piece, Rank};
use super::{notebook, pad, picture, story, text_board};
use crate::paint::{Canvas, Rect};
use crate::rules::{Headline, Look, Pad, Region, Seat, View, Viewer};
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

    pub fn is_playing(&self) -> bool {
        !self.revealed && self.field.deploying.is_empty()
    }

    /// The viewer's colour, while they may still change their layout.
    pub fn arranging(&self) -> Option<Colour> {
        let seat = self.viewer.seat().filter(|&seat| self.field.deploying.contains(seat))?;
        self.field.colour_of(seat).filter(|_| !self.revealed)
    }

    /// The colour whose ranks the viewer is playing to find out.
    pub fn hidden_enemy(&self) -> Option<Colour> {
        let guessing = self.field.mode == Mode::Dark && self.is_playing();
        self.colour().filter(|_| guessing).map(Colour::other)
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

    pub fn army(&self, colour: Colour) -> Army<Point> {
        let Field { deployed, flags, .. } = self.field;
        Army {
            colour,
            tags: self.field.army(colour).collect(),
            flag: flags[colour.index()],
            deployed,
        }
    }
}

impl Battle<Point> for JunqiView {
    fn tag(&self, point: Point) -> Option<Tag> {
        self.field.tag(point)
    }

    fn known(&self, tag: Tag) -> Option<Piece> {
        self.known[tag]
    }

    fn name(&self, tag: Tag) -> Phrase {
        story::piece(self, tag)
    }

    fn held(&self, colour: Colour) -> Points {
        self.field.held(colour)
    }

    fn movers(&self) -> Points {
        self.field.colour_of(self.field.to_move).map_or(Points::NONE, |colour| self.held(colour))
    }

    fn deployment(&self) -> Points {
        let colour = self.colour().filter(|_| self.field.deployed);
        colour.into_iter().flat_map(|colour| self.field.army(colour)).map(|tag| tag.0).collect()
    }

    fn guessed(&self) -> Points {
        let enemies = self.hidden_enemy().map_or(Points::NONE, |enemy| self.held(enemy));
        enemies.filter(|&point| self.piece(point).is_none()).collect()
    }

    fn marches(&self) -> impl Iterator<Item = March> {
        self.field.marches()
    }

    fn quiet(&self) -> usize {
        self.field.quiet()
    }

    fn is_deploying(&self) -> bool {
        !self.revealed && !self.field.deploying.is_empty()
    }

    fn is_arranging(&self) -> bool {
        self.arranging().is_some()
    }

    fn has_the_move(&self) -> bool {
        self.is_playing() && self.viewer == Viewer::Seat(self.field.to_move)
    }

    fn is_public(&self) -> bool {
        self.viewer == Viewer::Public
    }

    fn is_in_the_open(&self) -> bool {
        self.is_playing() && self.field.mode != Mode::Dark
    }

    fn is_flip(&self) -> bool {
        self.field.mode == Mode::Flip
    }

    fn is_colourless(&self) -> bool {
        self.field.first.is_none()
    }

    fn face_down(&self) -> Points {
        self.field.face_down
    }

    fn guards(&self, colour: Colour) -> usize {
        if !self.is_flip() {
            return 0;
        }
        Rank::Mine.count() - self.losses(colour).filter(|&rank| rank == Rank::Mine).count()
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

    fn headlines(&self, _look: &Look) -> Vec<Headline> {
        story::headlines(self)
    }

    fn recap(&self) -> Vec<Phrase> {
        story::fights(self)
    }

    fn pad(&self, look: &Look) -> Pad {
        pad::controls(self, look)
    }

    fn regions(&self, look: &Look) -> Vec<Region> {
        picture::regions(self, look)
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
        Some(picture::own_half())
    }
}
