//! `/settings` and `/privacy`: what is stored about the caller.

use serde_json::{Value, json};

use super::history::record;
use crate::chat::press::{Preference, Press};
use crate::chat::visit::Visit;
use crate::chat::{Invocation, Visibility};
use crate::hall::{Error, Table};
use crate::ids::PersonId;
use crate::rules::{Look, Tone, Viewer};
use crate::store::{Page, Preferences};
use crate::words::say;

/// Each with its option's name, and the message that explains it.
const PREFERENCES: [(Preference, &str, &str); 3] = [
    (Preference::TextBoards, "text-boards", "prefer-text-boards"),
    (Preference::Reminders, "reminders", "prefer-reminders"),
    (Preference::Invitations, "invitations", "prefer-invitations"),
];
/// Bytes of match records in an export, which must stay within Discord's upload limit.
const RECORDS_SIZE: usize = 6_000_000;
const EVERYTHING: Page = Page { number: 0, size: 100_000 };

impl Preference {
    fn switch(self, preferences: &mut Preferences) -> &mut bool {
        match self {
            Self::TextBoards => &mut preferences.text_boards,
            Self::Reminders => &mut preferences.reminders,
            Self::Invitations => &mut preferences.invitations,
        }
    }
}

impl Visit<'_> {
    pub async fn settings_command(&self, command: &Invocation) -> Result<(), Error> {
        let given = PREFERENCES
            .iter()
            .filter_map(|(preference, name, _)| Some((*preference, command.flag(name)?)));
        self.settings(&given.collect::<Vec<_>>()).await
    }

    pub async fn settings(&self, changes: &[(Preference, bool)]) -> Result<(), Error> {
        let mut caller = self.caller().await?;
        for (preference, on) in changes {
            *preference.switch(&mut caller.preferences) = *on;
        }
        if !changes.is_empty() {
            self.hall().save_preferences(caller.clone()).await?;
        }
        let mut pen = self.pen();
        pen.heading(&say!("settings-title"));
        let buttons = PREFERENCES.map(|(preference, _, wording)| {
            let on = *preference.switch(&mut caller.preferences);
            let label = say!(
                "setting",
                name = say!(wording),
                value = if on { say!("on") } else { say!("off") }
            );
            pen.button(
                &label,
                &Press::Prefer(preference, !on),
                if on { Tone::Good } else { Tone::Plain },
            )
        });
        pen.line(&say!("settings-explained"));
        for button in buttons {
            pen.row(button);
        }
        self.show(&pen.finish()).await;
        Ok(())
    }

    pub async fn export_person(&self) -> Result<(), Error> {
        self.defer(Visibility::Ephemeral).await;
        let (store, id) = (self.store(), self.request.caller.id);
        let mut tables = Vec::new();
        for table in store.undecided_tables_of(id).await? {
            tables
                .extend(self.hall().table(table).await.ok().and_then(|table| own_part(&table, id)));
        }
        let (mut matches, mut size) = (Vec::new(), 0);
        for played in store.history(id, None, EVERYTHING).await? {
            let table =
                if size < RECORDS_SIZE { self.hall().table(played).await.ok() } else { None };
            let entry = table
                .and_then(|table| own_part(&table, id))
                .unwrap_or_else(|| json!({"id": played.to_string()}));
            size += entry.to_string().len();
            matches.push(entry);
        }
        let person = store.person(id).await?.map(|person| {
            json!({"id": id.to_string(), "name": person.name, "language": person.language, "settings": person.preferences})
        });
        let stored = json!({
            "person": person,
            "dm_channel": store.dm(id).await?.map(|dm| dm.to_string()),
            "layouts": store.layouts(id).await?,
            "statistics": store.statistics(id, None, None).await?,
            "unfinished_tables": tables,
            "matches": matches,
        });
        let mut pen = self.pen();
        pen.line(&say!("privacy-exported"));
        pen.attach("turnhall-data.json".into(), stored.to_string().into_bytes(), &[]);
        self.show(&pen.finish()).await;
        Ok(())
    }

    pub async fn ask_to_erase(&self) -> Result<(), Error> {
        let mut pen = self.pen();
        pen.line(&say!("ask-erase"));
        pen.row(pen.button(&say!("button-erase"), &Press::Erase, Tone::Danger));
        self.show(&pen.finish()).await;
        Ok(())
    }

    pub async fn erase(&self) -> Result<(), Error> {
        Box::pin(self.chat.courier.erase(self.request.caller.id)).await?;
        let mut pen = self.pen();
        pen.line(&say!("privacy-erased"));
        self.show(&pen.finish()).await;
        Ok(())
    }
}

/// A finished match whole; of an unfinished one, the person's own view and no more.
fn own_part(table: &Table, person: PersonId) -> Option<Value> {
    let (sheet, seat) = (&table.sheet, table.seat_of(person)?);
    let player = table.player(seat);
    let look = Look { notes: &player.notes, ..Look::default() };
    Some(json!({
        "id": sheet.id.to_string(),
        "server": sheet.server.to_string(),
        "game": sheet.game,
        "seat": seat,
        "notes": player.notes,
        "rating": player.rating,
        "view": table.in_play().map(|game| game.view(Viewer::Seat(seat)).shown().text_board(&look)),
        "record": record(table).ok(),
    }))
}
