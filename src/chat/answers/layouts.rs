//! `/layout`: a player's named layouts, for the games that have them.

use super::which::Wanted;
use crate::chat::cards::AtTable;
use crate::chat::commands::LONGEST_LAYOUT_NAME;
use crate::chat::press::{Button, Face};
use crate::chat::visit::Visit;
use crate::chat::{Form, Invocation, Value};
use crate::games;
use crate::hall::{Act, Error, Table, require};
use crate::rules::{Viewer, normalise};
use crate::store::Layout;
use crate::words::{Arg, say};

/// As many as one menu can list.
const MOST_LAYOUTS: u32 = 25;
const LARGEST_FILE: u64 = 4_096;

impl Visit<'_> {
    pub async fn layout_command(&self, verb: &str, command: &Invocation) -> Result<(), Error> {
        let name = command.text("name").unwrap_or_default();
        match verb {
            "save" => self.save_layout(name, command).await,
            "load" => self.load_layout(name, command).await,
            "delete" => {
                let (person, layout) = (self.request.caller.id, self.saved_layout(name).await?);
                let done = say!("layout-deleted", name = layout.name.as_str());
                self.store()
                    .write(move |tx| {
                        Box::pin(async move { tx.delete_layout(person, &layout).await })
                    })
                    .await?;
                self.tell(&done).await;
                Ok(())
            }
            _ => self.list_layouts().await,
        }
    }

    pub async fn saved_layout(&self, name: &str) -> Result<Layout, Error> {
        let saved = self.store().layouts(self.request.caller.id).await?;
        let found = saved.into_iter().find(|layout| normalise(&layout.name) == normalise(name));
        found.ok_or_else(|| say!("layout-unknown").into())
    }

    async fn save_layout(&self, name: &str, command: &Invocation) -> Result<(), Error> {
        if let Some(given) = self.given_layout(command).await? {
            return self.keep_layout(name, given).await;
        }
        let tables = self.fitting(command, Wanted::InPlay).await?;
        match self.which(tables, |_| Some(Button::NameLayout)).await {
            Some(table) => self.keep_layout(name, self.own_layout(&table)?).await,
            None => Ok(()),
        }
    }

    async fn load_layout(&self, name: &str, command: &Invocation) -> Result<(), Error> {
        let layout = match (self.given_layout(command).await?, self.saved_layout(name).await) {
            (Some(given), _) => given,
            (None, Ok(saved)) => saved,
            (None, Err(_)) if name.is_empty() => return Err(say!("layout-unnamed").into()),
            // Layout text pasted where the name goes is taken too.
            (None, Err(unknown)) if name.chars().count() <= LONGEST_LAYOUT_NAME.into() => {
                return Err(unknown);
            }
            (None, Err(_)) => read_layout(name.as_bytes())?,
        };
        let mut tables = self.fitting(command, Wanted::InPlay).await?;
        tables.retain(|table| table.sheet.game == layout.game && table.is_setting_up());
        match &tables[..] {
            [table] => self.act(table, Some(Face::Aside), Act::Move(layout.text, None)).await,
            [] => Err(say!("layout-not-now").into()),
            _ => Err(say!("layout-which-table").into()),
        }
    }

    async fn list_layouts(&self) -> Result<(), Error> {
        let saved = self.store().layouts(self.request.caller.id).await?;
        let mut pen = self.pen();
        pen.line(&if saved.is_empty() { say!("layouts-none") } else { say!("layouts-title") });
        for Layout { name, text, .. } in saved {
            pen.line(&say!("layout-line", name = name, layout = Arg::Markup(text)));
        }
        self.show(&pen.finish()).await;
        Ok(())
    }

    pub async fn ask_layout_name(&self, table: &Table) -> Result<(), Error> {
        self.own_layout(table)?;
        let (id, pen) =
            (AtTable(table.sheet.id, Face::Aside).press(Button::SaveLayout).id(), self.pen());
        let (title, label) =
            (pen.plain(&say!("button-save-layout")), pen.plain(&say!("layout-name")));
        self.ask(&Form { id, title, label, longest: LONGEST_LAYOUT_NAME }).await;
        Ok(())
    }

    pub async fn save_own_layout(&self, table: &Table, values: &[Value]) -> Result<(), Error> {
        let name = values.first().and_then(Value::text).unwrap_or_default();
        self.keep_layout(name, self.own_layout(table)?).await
    }

    fn own_layout(&self, table: &Table) -> Result<Layout, Error> {
        let view = table.started()?.view(Viewer::Seat(table.seat_for(self.request.caller.id)?));
        let text = view.shown().layout().ok_or_else(|| say!("layout-none"))?;
        Ok(Layout {
            game: table.sheet.game.clone(),
            name: String::new(),
            text: table.kind.read_layout(text.as_bytes())?,
        })
    }

    /// The layout in the command's text or file, if it has either.
    async fn given_layout(&self, command: &Invocation) -> Result<Option<Layout>, Error> {
        let bytes = match (command.text("layout"), command.value("file")) {
            (Some(_), Some(_)) => return Err(say!("layout-text-or-file").into()),
            (Some(text), None) => text.as_bytes().to_vec(),
            (None, Some(Value::Upload(upload))) => {
                require(
                    upload.size <= LARGEST_FILE,
                    say!("layout-file-large", most = LARGEST_FILE),
                )?;
                self.chat.door.fetch(upload).await.map_err(|_| say!("layout-file-lost"))?
            }
            (None, _) => return Ok(None),
        };
        read_layout(&bytes).map(Some)
    }

    async fn keep_layout(&self, name: &str, layout: Layout) -> Result<(), Error> {
        let name =
            name.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "");
        let fits = (1..=LONGEST_LAYOUT_NAME.into()).contains(&name.chars().count());
        require(fits, say!("layout-bad-name", most = LONGEST_LAYOUT_NAME))?;
        // Names that differ only in case are one name.
        let name = self.saved_layout(&name).await.map_or(name, |old| old.name);
        let done = say!("layout-saved", name = name.as_str());
        let (person, layout) = (self.caller().await?, Layout { name, ..layout });
        let saved = self.store().write(move |tx| {
            Box::pin(async move {
                let count = tx.save_layout(&person, &layout).await?;
                require(count <= MOST_LAYOUTS, say!("layouts-full", most = MOST_LAYOUTS))
            })
        });
        saved.await?;
        self.tell(&done).await;
        Ok(())
    }
}

/// A layout of the first game that can read it, not yet named.
fn read_layout(saved: &[u8]) -> Result<Layout, Error> {
    let mut read = Err(say!("layout-none").into());
    for kind in games::ALL.iter().filter(|kind| kind.info.layouts) {
        let named = |text| Layout { game: kind.info.name.to_owned(), name: String::new(), text };
        read = read.or_else(|_: Error| Ok(named(kind.read_layout(saved)?)));
    }
    read
}
