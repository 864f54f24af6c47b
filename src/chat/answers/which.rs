//! Which table a command means.

use std::sync::Arc;
use std::time::Duration;

use crate::chat::cards::{AtTable, game_name, outline};
use crate::chat::pen::dotted;
use crate::chat::press::{Button, Face};
use crate::chat::visit::Visit;
use crate::chat::{Card, Invocation, Visibility};
use crate::hall::{Error, Table, require};
use crate::ids::TableId;
use crate::rules::{Tone, Typed};
use crate::store::{Listing, Page, Phase, Presence, Sheet};
use crate::words::{Phrase, say};

const JUST_NOW: Duration = Duration::from_mins(10);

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

    /// The one table of those that fit. If several do, asks which, with each one's `button`.
    pub async fn which(
        &self,
        mut tables: Vec<Arc<Table>>,
        button: impl Fn(&Table) -> Option<Button>,
    ) -> Option<Arc<Table>> {
        if tables.len() == 1 {
            return tables.pop();
        }
        let mut pen = self.pen();
        let offered: Vec<_> = tables.iter().map(|table| button(table)).collect();
        let can_tap = offered.iter().any(Option::is_some);
        pen.line(&if can_tap { say!("which-table") } else { say!("which-table-typed") });
        let mut buttons = Vec::new();
        for (table, button) in tables.iter().zip(offered).take(Card::MOST_ROWS * Card::MOST_BUTTONS)
        {
            let id = Phrase::literal(table.sheet.id.to_string());
            pen.line(&dotted([id.clone(), outline(&table.sheet)]));
            let press = button.map(|button| AtTable(table.sheet.id, Face::Aside).press(button));
            let label = dotted([id, game_name(&table.sheet.game)]);
            buttons.extend(press.map(|press| pen.button(&label, &press, Tone::Primary)));
        }
        pen.buttons(buttons);
        self.say(&pen.finish(), Visibility::Ephemeral).await;
        None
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
        if let Some(text) = command.text("match") {
            return self.visible(read_id(text)?).await;
        }
        if let Some(id) = self.table_of_thread().await?
            && let table = self.visible(id).await?
            && table.sheet.verdict.is_some()
        {
            return Ok(table);
        }
        self.visible(self.latest().await?.ok_or_else(|| say!("no-match-yet"))?).await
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
        // A thread in which tables have been opened is like a room of its own.
        let room = if self.is_in_thread() { self.room_tables().await? } else { Vec::new() };
        let opened_here = room.iter().filter(|table| table.channel == self.request.channel);
        let mut near: Vec<_> = opened_here.map(|table| table.id).collect();
        match self.table_of_thread().await? {
            Some(id) if near.is_empty() => return Ok(vec![id]),
            id => near.extend(id),
        }
        let ids = |tables: &[Listing], fits: &dyn Fn(&Listing) -> bool| -> Vec<TableId> {
            let is_near = |id| near.is_empty() || near.contains(&id);
            let fitting = tables.iter().filter(|table| is_near(table.id) && fits(table));
            fitting.map(|table| table.id).collect()
        };
        let own = self.own_tables().await?;
        let awaited = |table: &Listing| table.presence != Some(Presence::Seated);
        let mut found = match wanted {
            Wanted::Own | Wanted::ToWatch => ids(&own, &|_| true),
            Wanted::InPlay => ids(&own, &|table| table.phase == Phase::Playing),
            Wanted::ToJoin => ids(&own, &awaited),
            Wanted::Finished => self.latest().await?.into_iter().collect(),
        };
        if found.is_empty() {
            found = match wanted {
                Wanted::ToJoin => {
                    let waiting = |table: &Listing| table.phase == Phase::Waiting;
                    self.with_a_free_seat(ids(&self.room_tables().await?, &waiting)).await?
                }
                Wanted::ToWatch => ids(&self.room_tables().await?, &|_| true),
                Wanted::Own | Wanted::InPlay | Wanted::Finished => Vec::new(),
            };
        }
        // A table of the caller's that does not fit gives the more telling refusal.
        if found.is_empty() {
            found.extend(ids(&own, &|_| true).pop());
        }
        if found.is_empty() {
            found.extend(match wanted {
                Wanted::ToWatch => self.latest().await?,
                Wanted::InPlay => self.just_ended().await?,
                Wanted::Own | Wanted::ToJoin | Wanted::Finished => None,
            });
        }
        let none = match wanted {
            Wanted::Own | Wanted::InPlay => say!("no-table-of-yours"),
            Wanted::ToJoin | Wanted::ToWatch => say!("no-open-table"),
            Wanted::Finished => say!("no-match-yet"),
        };
        require(!found.is_empty(), none)?;
        Ok(found)
    }

    fn is_in_thread(&self) -> bool {
        self.request.server.is_some_and(|venue| venue.room != self.request.channel)
    }

    /// A thread stays its table's after the end, so that a late command there touches no other.
    async fn table_of_thread(&self) -> Result<Option<TableId>, Error> {
        if !self.is_in_thread() {
            return Ok(None);
        }
        Ok(self.store().table_in_thread(self.request.channel).await?)
    }

    /// The caller's match here whose end they may not have noticed.
    async fn just_ended(&self) -> Result<Option<TableId>, Error> {
        let Some(id) = self.latest().await? else { return Ok(None) };
        let is_fresh = |sheet: &Sheet| {
            let ended = sheet.verdict.as_ref().map(|verdict| verdict.ended_at);
            self.request.server.is_none_or(|venue| venue.room == sheet.room)
                && ended.is_some_and(|ended| self.hall().now().since(ended) < JUST_NOW)
        };
        Ok(self.store().sheet(id).await?.filter(is_fresh).map(|_| id))
    }

    /// Those where the caller could sit down.
    async fn with_a_free_seat(&self, tables: Vec<TableId>) -> Result<Vec<TableId>, Error> {
        let mut open = Vec::new();
        for id in tables {
            let table = self.hall().table(id).await?;
            if table.free_seats() > 0 && table.seat_of(self.request.caller.id).is_none() {
                open.push(id);
            }
        }
        Ok(open)
    }
}
