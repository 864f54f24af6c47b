//! Autocomplete.

use super::which::Wanted;
use crate::chat::cards::{clock, outline};
use crate::chat::pen::{Pen, dotted};
use crate::chat::visit::Visit;
use crate::chat::{Card, Invocation, Item};
use crate::hall::Error;
use crate::ids::TableId;
use crate::rules::{Pad, TimeControl, Typed, Viewer, normalise};
use crate::store::Page;
use crate::words::Phrase;

pub const USUAL_CLOCKS: [&str; 10] =
    ["30s", "1m", "2m", "5m", "3+2", "5+3", "10+5", "12h", "1d", "3d"];

impl Visit<'_> {
    pub async fn complete(&self, command: &Invocation, focused: &str) -> Result<(), Error> {
        let typed = normalise(command.text(focused).unwrap_or_default());
        let page = Page { number: 0, size: 24 };
        let mut items = match (command.command.as_str(), focused) {
            (_, "move") => self.moves(command, &typed).await?,
            (_, "clock") => self.clocks(&typed),
            (_, "name") => self.layout_names().await?,
            (_, "void") => self.label(self.recent_results().await?).await?,
            (_, "match") | ("rematch", _) => {
                self.label(self.store().history(self.request.caller.id, self.server(), page).await?)
                    .await?
            }
            _ => {
                let mut tables = self.own_tables().await?;
                let others = self.room_tables().await?;
                let others: Vec<_> = others
                    .into_iter()
                    .filter(|other| tables.iter().all(|own| own.id != other.id))
                    .collect();
                tables.extend(others);
                self.label(tables.iter().map(|table| table.id).collect()).await?
            }
        };
        if !["move", "clock"].contains(&focused) {
            items.retain(|item| normalise(&item.label).contains(&typed));
        }
        items.truncate(Card::MOST_ITEMS);
        self.suggest(&items).await;
        Ok(())
    }

    /// The caller's legal moves: the one typed, then those that begin so, then those that hold it.
    async fn moves(&self, command: &Invocation, typed: &str) -> Result<Vec<Item>, Error> {
        let caller = self.request.caller.id;
        let mut tables = self.fitting(command, Wanted::InPlay).await?;
        tables.retain(|table| table.waits_for(caller));
        let [table] = &tables[..] else { return Ok(Vec::new()) };
        let view = table.started()?.view(Viewer::Seat(table.seat_for(caller)?));
        let bare = |text: &str| text.replace(|character: char| !character.is_alphanumeric(), "");
        let (whole, part) = (table.kind.notation(typed).ok(), bare(Typed::new(typed).as_str()));
        let pen = Pen::naming(self.request.language, &table.sheet.players);
        let closeness = |text: &str, about: Option<&Phrase>| match bare(text).find(&part) {
            _ if whole.as_deref() == Some(text) => Some(0),
            Some(0) => Some(1),
            Some(_) => Some(2),
            None => (!part.is_ascii() && pen.plain(about?).contains(&part)).then_some(3),
        };
        let legal = view.legal().into_iter().filter(|(text, _)| text.len() <= Pad::LONGEST_TAP);
        let mut close: Vec<_> = legal
            .filter_map(|(text, about)| Some((closeness(&text, about.as_ref())?, text, about)))
            .collect();
        close.sort_by_key(|(closeness, ..)| *closeness);
        let item = |(_, text, about): (u8, String, Option<Phrase>)| {
            pen.item(
                &dotted([Phrase::literal(text.as_str())].into_iter().chain(about)),
                text,
                false,
            )
        };
        Ok(close.into_iter().take(Card::MOST_ITEMS).map(item).collect())
    }

    fn clocks(&self, typed: &str) -> Vec<Item> {
        let usual = USUAL_CLOCKS.into_iter().filter(|usual| usual.starts_with(typed));
        let mut controls: Vec<TimeControl> =
            [typed].into_iter().chain(usual).filter_map(|text| text.parse().ok()).collect();
        controls.dedup();
        let item = |control: TimeControl| {
            self.pen().item(
                &dotted([Phrase::literal(control.to_string()), clock(control)]),
                control.to_string(),
                false,
            )
        };
        controls.into_iter().map(item).collect()
    }

    async fn layout_names(&self) -> Result<Vec<Item>, Error> {
        let saved = self.store().layouts(self.request.caller.id).await?;
        Ok(saved
            .into_iter()
            .map(|layout| Item { label: layout.name.clone(), value: layout.name, chosen: false })
            .collect())
    }

    async fn label(&self, tables: Vec<TableId>) -> Result<Vec<Item>, Error> {
        let labels = self.labels(tables).await?;
        Ok(labels.iter().map(|(id, label)| self.pen().item(label, id.to_string(), false)).collect())
    }

    /// A line for each table that can be read, starting with its id.
    pub async fn labels(&self, tables: Vec<TableId>) -> Result<Vec<(TableId, Phrase)>, Error> {
        let mut labels = Vec::new();
        for id in tables.into_iter().take(Card::MOST_ITEMS) {
            if let Ok(Some(sheet)) = self.store().sheet(id).await {
                labels.push((id, dotted([Phrase::literal(id.to_string()), outline(&sheet)])));
            }
        }
        Ok(labels)
    }
}
