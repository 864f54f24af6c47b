//! How a table looks. A card is a function of the table and its viewer: whatever it says of the
//! match comes from the viewer's view, or from the parts of the log that are public.

mod board;
pub mod chart;
mod controls;
mod details;
mod event;
mod lobby;
mod loose_board;
mod naming;
mod news;
mod notices;
mod offers;
mod pad;
mod paging;
mod paired;
pub mod puzzle;
pub mod review;
mod sides;
mod standstill;
pub mod study;
mod waiting;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use controls::{AtTable, routine_label};
pub use details::{log, write_details};
pub use event::{AtEvent, EventCards, entrants, progress};
pub use loose_board::{LooseBoard, Surface};
pub use naming::{
    clock, game_name, options, outline, rating, result, tally, tenths, title, unusual, word,
};
pub use notices::{expired, ping, set_aside, signpost};
pub use pad::add_pad;
pub use paging::{add_game_menu, turn_pages};
pub use waiting::{announcement, missed_ready_check};

use super::Card;
use super::builder::CardBuilder;
use crate::rules::{AnyView, Look, Seat, Viewer};
use crate::store::{Screen, Shown, Style};
use crate::table::{Stamp, Table};

/// A table on one of its screens.
pub struct Showing<'a> {
    table: &'a Table,
    screen: Screen,
    shown: &'a Shown,
    /// Leads to the public board.
    link: String,
    /// Whether its picture is to have regions.
    is_tappable: bool,
}

/// A card whose picture has yet to be drawn, which is most of its cost.
pub struct Sketch<'a> {
    card: Card,
    picture: Option<(Box<dyn AnyView>, Look<'a>)>,
    /// Differs whenever the finished card would.
    pub fingerprint: u64,
}

impl<'a> Showing<'a> {
    pub fn new(table: &'a Table, screen: Screen, shown: &'a Shown, link: String) -> Self {
        Self { table, screen, shown, link, is_tappable: false }
    }

    pub fn tappable(self, is_tappable: bool) -> Self {
        Self { is_tappable, ..self }
    }

    /// The only way in which a card comes by a seat.
    fn viewer(&self) -> Viewer {
        self.screen.reader().map_or(Viewer::Public, |reader| self.table.players.viewer(reader))
    }

    fn is_public(&self) -> bool {
        matches!(self.screen, Screen::Public(_))
    }

    /// Whether it stands where the table was opened, and not in the table's thread.
    fn is_in_room(&self) -> bool {
        self.screen == Screen::Public(self.table.place.channel())
    }

    /// The seats whose players may be looking at this card.
    fn readers(&self) -> Vec<Seat> {
        let seats = self.table.players.people().map(|(seat, _)| seat);
        seats.filter(|seat| self.is_public() || self.viewer() == Viewer::Seat(*seat)).collect()
    }

    fn style(&self) -> Style {
        let players = &self.table.players;
        let reader = self.screen.reader().and_then(|reader| players.find(reader)?.person());
        self.shown.style.or(reader.map(Style::of)).unwrap_or_else(|| Style {
            language: self.table.language,
            text_boards: players.people().any(|(_, person)| person.preferences.text_boards),
        })
    }

    pub fn sketch(&self) -> Sketch<'a> {
        let (table, viewer, Style { language, text_boards }) =
            (self.table, self.viewer(), self.style());
        let mut card = CardBuilder::naming(language, &table.players);
        let Some(game) = table.stage.game() else {
            lobby::write(&mut card, self);
            return Sketch::of(card.finish());
        };
        let view = game.view(viewer);
        let notes = viewer.seat().map_or("", |seat| &table.players[seat].notes);
        let is_current =
            |(stamp, _): &&(Stamp, _)| table.stage.is_live() && *stamp == Stamp::of(game, &*view);
        let draft = self.shown.draft.as_ref().filter(is_current).map_or("", |(_, draft)| draft);
        let look = Look { language, draft, notes };
        let pad = controls::pad(self, &*view, &look);
        board::write(&mut card, self, game, &*view, &look, pad.prompt.as_ref());
        controls::add(&mut card, self, game, &*view, (&pad, draft));

        let text_board = view.shown().text_board(&look);
        let unattached = self.shown.text_until.is_some() || (self.is_public() && table.text_only);
        if text_boards || unattached {
            card.block(&text_board);
        }
        let pictured = !unattached && (self.is_public() || !text_boards);
        if pictured {
            card.attach("board.png".into(), Vec::new(), &view.shown().alt_text(&look));
            if self.is_tappable {
                card.regions(controls::regions(self, game, &*view, &look));
            }
        }
        let card = card.finish();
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
