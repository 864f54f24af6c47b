//! How a table looks. A card is a function of the table and its viewer: whatever it says of the
//! match comes from the viewer's view, or from the parts of the log that are public.

mod board;
mod controls;
mod lobby;
mod naming;
mod news;
mod notices;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use controls::{AtTable, routine_label};
pub use naming::{
    THREADS, clock, game_name, languages, level, options, outline, rating, result, tenths, threads,
    title, word,
};
pub use notices::{ping, set_aside, signpost};

use super::Card;
use super::pen::Pen;
use crate::hall::Table;
use crate::rules::{AnyView, Look, Viewer};
use crate::store::Person;
use crate::words::Language;

/// Where a table's card stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// In the room, for everyone.
    Room,
    /// In the table's thread, which is archived at the end.
    Thread,
    Dm,
    /// In an answer that only its caller sees, and that may not be kept up to date.
    Loose,
}

/// One showing of a table.
pub struct Showing<'a> {
    pub table: &'a Table,
    pub surface: Surface,
    /// Who alone reads it, on a private surface.
    pub reader: Option<&'a Person>,
    pub draft: &'a str,
    /// Leads to the public board.
    pub link: String,
}

/// A card whose picture has yet to be drawn, which is most of its cost.
pub struct Sketch<'a> {
    card: Card,
    picture: Option<(Box<dyn AnyView>, Look<'a>)>,
    /// Differs whenever the finished card would.
    pub fingerprint: u64,
}

impl<'a> Showing<'a> {
    fn viewer(&self) -> Viewer {
        self.reader.map_or(Viewer::Public, |reader| self.table.viewer(reader.id))
    }

    fn language(&self) -> Language {
        self.reader.map_or(self.table.sheet.affairs.language, |reader| reader.language)
    }

    pub fn sketch(&self) -> Sketch<'a> {
        let (table, viewer) = (self.table, self.viewer());
        let mut pen = Pen::naming(self.language(), &table.sheet.players);
        let Some(game) = &table.game else {
            lobby::write(&mut pen, self);
            return Sketch::of(pen.finish());
        };
        let view = game.view(viewer);
        let notes = viewer.seat().map_or("", |seat| &table.player(seat).notes);
        let look = Look { language: self.language(), draft: self.draft, notes };
        let pad = controls::pad(self, &*view, &look);
        board::write(&mut pen, self, game, &*view, &look, pad.prompt.as_ref());
        controls::add(&mut pen, self, game, &*view, &pad);

        let text_board = view.shown().text_board(&look);
        let unattached = self.reader.is_none() && table.sheet.affairs.text_only;
        let wants_text = match self.reader {
            Some(reader) => reader.preferences.text_boards,
            None => table.people().any(|(_, person)| person.preferences.text_boards),
        };
        if wants_text || unattached {
            pen.block(&text_board);
        }
        let pictured = !unattached && (self.reader.is_none() || !wants_text);
        if pictured {
            pen.attach("board.png".into(), Vec::new(), &view.shown().alt_text(&look));
        }
        let card = pen.finish();
        let fingerprint =
            fingerprint((&card, &text_board, view.shown().stamp(), look.draft, notes));
        Sketch { card, picture: pictured.then_some((view, look)), fingerprint }
    }
}

impl Sketch<'_> {
    /// A card with nothing left to draw.
    pub fn of(card: Card) -> Self {
        Self { fingerprint: fingerprint(&card), card, picture: None }
    }

    #[cfg(test)]
    pub fn undrawn(&self) -> &Card {
        &self.card
    }

    pub fn draw(mut self) -> Card {
        if let Some((view, look)) = self.picture {
            self.card.files[0].bytes = view.shown().picture(&look).png();
        }
        self.card
    }
}

/// The same from one run to the next. After an upgrade it may differ, which costs an edit.
pub fn fingerprint(parts: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    parts.hash(&mut hasher);
    hasher.finish()
}
