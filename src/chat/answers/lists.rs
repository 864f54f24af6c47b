//! `/tables` and `/games`.

use std::sync::Arc;

use crate::chat::Card;
use crate::chat::cards::{AtTable, outline};
use crate::chat::pen::dotted;
use crate::chat::press::{Button, Face};
use crate::chat::visit::Visit;
use crate::hall::{Error, Table};
use crate::rules::Tone;
use crate::store::{Listing, Phase};
use crate::words::{Arg, Phrase, say};

impl Visit<'_> {
    pub async fn tables(&self) -> Result<(), Error> {
        self.venue()?;
        let tables = self.read(self.room_tables().await?).await?;
        self.list(&say!("tables-title"), &tables, &say!("no-open-table")).await;
        Ok(())
    }

    pub async fn games(&self) -> Result<(), Error> {
        let caller = self.request.caller.id;
        let mut tables = self.read(self.store().tables_of(caller).await?).await?;
        tables.sort_by_key(|table| !table.waits_for(caller));
        self.list(&say!("games-title"), &tables, &say!("games-none")).await;
        Ok(())
    }

    async fn read(&self, listings: Vec<Listing>) -> Result<Vec<Arc<Table>>, Error> {
        let mut tables = Vec::new();
        for listing in listings {
            match self.hall().table(listing.id).await {
                Err(Error::SetAside) => {}
                table => tables.push(table?),
            }
        }
        Ok(tables)
    }

    async fn list(&self, title: &Phrase, tables: &[Arc<Table>], none: &Phrase) {
        let (caller, mut pen) = (self.request.caller.id, self.pen());
        pen.heading(title);
        if tables.is_empty() {
            pen.line(none);
        }
        let mut buttons = Vec::new();
        for table in tables.iter().take(Card::MOST_ROWS * Card::MOST_BUTTONS) {
            let (sheet, id) = (&table.sheet, table.sheet.id.to_string());
            let (waiting, seated) =
                (sheet.phase == Phase::Waiting, table.seat_of(caller).is_some());
            let state = match (table.waits_for(caller), waiting) {
                (true, _) => say!("list-waits-for-you"),
                (false, true) => {
                    say!("list-seats", taken = sheet.players.len(), free = table.free_seats())
                }
                (false, false) => say!("list-playing"),
            };
            let link = Arg::Markup(self.chat.courier.link(table));
            pen.line(&dotted([
                say!("list-link", id = id.as_str(), link = link),
                outline(sheet),
                state,
            ]));
            let (label, button, tone) = match (waiting, seated) {
                (true, false) if table.free_seats() > 0 => ("list-join", Button::Join, Tone::Good),
                (true, true) if table.waits_for(caller) && table.checks_readiness() => {
                    ("list-ready", Button::Join, Tone::Good)
                }
                (true, true) if table.waits_for(caller) => ("list-join", Button::Join, Tone::Good),
                (_, true) => ("list-open", Button::Look, Tone::Primary),
                (_, false) => ("list-watch", Button::Look, Tone::Plain),
            };
            buttons.push(pen.button(
                &say!(label, id = id),
                &AtTable(sheet.id, Face::Aside).press(button),
                tone,
            ));
        }
        pen.buttons(buttons);
        self.show(&pen.finish()).await;
    }
}
