//! Which table a command means.

use std::sync::Arc;

use crate::chat::cards::{AtTable, game_name, outline};
use crate::chat::pen::dotted;
use crate::chat::press::{Button, Face};
use crate::chat::visit::Visit;
use crate::chat::{Audience, Card, Invocation};
use crate::hall::{Error, Table, require};
use crate::rules::{Tone, Typed};
use crate::store::{Listing, Page, Phase, Presence, TableId};
use crate::words::{Phrase, say};

/// What a command needs of its table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Own,
    InPlay,
    ToJoin,
    ToWatch,
    Finished,
}

/// Reads an id as people type it, or from the label of a suggestion.
pub fn read_id(text: &str) -> Result<TableId, Error> {
    Typed::new(text).as_str().trim_start_matches('#').parse().or(Err(Error::NoSuchTable))
}

impl Visit<'_> {
    /// A table shows only in its own server, and to its players.
    pub async fn visible(&self, id: TableId) -> Result<Arc<Table>, Error> {
        let table = self.hall().table(id).await?;
        let seated = table.seat_of(self.request.caller.id).is_some();
        if seated || self.server() == Some(table.sheet.server) {
            Ok(table)
        } else {
            Err(Error::NoSuchTable)
        }
    }

    /// The one table that fits. If several do, asks which, with each one's `button`.
    pub async fn which(
        &self,
        command: &Invocation,
        wanted: Wanted,
        button: impl Fn(&Table) -> Option<Button>,
    ) -> Result<Option<Arc<Table>>, Error> {
        let mut tables = self.fitting(command, wanted).await?;
        if tables.len() == 1 {
            return Ok(tables.pop());
        }
        let mut pen = self.pen();
        pen.line(&say!("which-table"));
        let mut buttons = Vec::new();
        for table in tables.iter().take(Card::MOST_ROWS * Card::MOST_BUTTONS) {
            let id = Phrase::literal(table.sheet.id.to_string());
            pen.line(&dotted([id.clone(), outline(&table.sheet)]));
            let press =
                button(table).map(|button| AtTable(table.sheet.id, Face::Aside).press(button));
            let label = dotted([id, game_name(&table.sheet.game)]);
            buttons.extend(press.map(|press| pen.button(&label, &press, Tone::Primary)));
        }
        pen.buttons(buttons);
        self.say(&pen.finish(), Audience::Caller).await;
        Ok(None)
    }

    /// At least one table, or a refusal.
    pub async fn fitting(
        &self,
        command: &Invocation,
        wanted: Wanted,
    ) -> Result<Vec<Arc<Table>>, Error> {
        let ids = match command.text("table") {
            Some(text) => vec![read_id(text)?],
            None => self.candidates(wanted).await?,
        };
        let mut tables = Vec::new();
        for id in ids {
            tables.push(self.visible(id).await?);
        }
        Ok(tables)
    }

    /// The match that `/export` or `/replay` means.
    pub async fn finished(&self, command: &Invocation) -> Result<Arc<Table>, Error> {
        match command.text("match") {
            Some(text) => self.visible(read_id(text)?).await,
            None => self.visible(self.latest().await?.ok_or_else(|| say!("no-match-yet"))?).await,
        }
    }

    async fn latest(&self) -> Result<Option<TableId>, Error> {
        let page = Page { number: 0, size: 0 };
        Ok(self.store().history(self.request.caller.id, self.server(), page).await?.pop())
    }

    /// The caller's unfinished tables in this room or, in a DM, anywhere.
    pub async fn own_tables(&self) -> Result<Vec<Listing>, Error> {
        let mut own = self.store().tables_of(self.request.caller.id).await?;
        own.retain(|table| self.request.server.is_none_or(|venue| venue.room == table.room));
        Ok(own)
    }

    pub async fn room_tables(&self) -> Result<Vec<Listing>, Error> {
        let Some(venue) = self.request.server else { return Ok(Vec::new()) };
        Ok(self.store().tables_in(venue.room).await?)
    }

    async fn candidates(&self, wanted: Wanted) -> Result<Vec<TableId>, Error> {
        let ids = |tables: &[Listing], fits: &dyn Fn(&Listing) -> bool| -> Vec<TableId> {
            tables.iter().filter(|table| fits(table)).map(|table| table.id).collect()
        };
        let (here, own) = (self.request.channel, self.own_tables().await?);
        if wanted != Wanted::Finished && self.request.server.is_some_and(|venue| venue.room != here)
        {
            let of_thread = ids(&self.room_tables().await?, &|table| table.thread == Some(here));
            if !of_thread.is_empty() {
                return Ok(of_thread);
            }
        }
        let awaited = |table: &Listing| table.presence != Some(Presence::Seated);
        let mut found = match wanted {
            Wanted::Own | Wanted::ToWatch => ids(&own, &|_| true),
            Wanted::InPlay => ids(&own, &|table| table.phase == Phase::Playing),
            Wanted::ToJoin => ids(&own, &awaited),
            Wanted::Finished => self.latest().await?.into_iter().collect(),
        };
        if found.is_empty() {
            found = match wanted {
                Wanted::ToJoin => self.open_tables().await?,
                Wanted::ToWatch => ids(&self.room_tables().await?, &|_| true),
                Wanted::Own | Wanted::InPlay | Wanted::Finished => Vec::new(),
            };
        }
        // A table of the caller's that does not fit gives the more telling refusal.
        if found.is_empty() {
            found.extend(own.last().map(|table| table.id));
        }
        if found.is_empty() && wanted == Wanted::ToWatch {
            found.extend(self.latest().await?);
        }
        let none = match wanted {
            Wanted::Own | Wanted::InPlay => say!("no-table-of-yours"),
            Wanted::ToJoin | Wanted::ToWatch => say!("no-open-table"),
            Wanted::Finished => say!("no-match-yet"),
        };
        require(!found.is_empty(), none)?;
        Ok(found)
    }

    /// Those in this room where the caller could take a free seat.
    async fn open_tables(&self) -> Result<Vec<TableId>, Error> {
        let mut open = Vec::new();
        for listing in
            self.room_tables().await?.iter().filter(|table| table.phase == Phase::Waiting)
        {
            let table = self.hall().table(listing.id).await?;
            if table.free_seats() > 0 && table.seat_of(self.request.caller.id).is_none() {
                open.push(listing.id);
            }
        }
        Ok(open)
    }
}
