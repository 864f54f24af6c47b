//! A message, as people see it.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::Id;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    /// The one person who sees an ephemeral message.
    pub only_for: Option<Id>,
    /// A placeholder that has not been filled in.
    pub loading: bool,
    pub content: String,
    pub embeds: Vec<Value>,
    pub rows: Vec<Value>,
    pub files: Vec<File>,
    /// Who was notified when it was made: ids, `everyone` or `here`. Edits notify nobody.
    pub pinged: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub alt_text: Option<String>,
    pub bytes: Arc<[u8]>,
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes.len())
    }
}

/// A button or a menu that can be used.
#[derive(Clone, Debug)]
pub struct Control {
    pub id: String,
    /// A button's label, or a menu's placeholder.
    pub label: String,
    pub kind: u64,
    /// The values of a menu.
    pub options: Vec<String>,
}

/// The items of what may be a JSON list.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of what may be a JSON string.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

impl Message {
    /// Its content and that of its embeds.
    pub fn text(&self) -> String {
        let embeds = self.embeds.iter().map(|embed| text(&embed["description"]));
        std::iter::once(self.content.as_str()).chain(embeds).collect::<Vec<_>>().join("\n")
    }

    pub fn file(&self, suffix: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name.ends_with(suffix))
    }

    pub fn picture(&self) -> Option<Arc<[u8]>> {
        self.file(".png").map(|file| Arc::clone(&file.bytes))
    }

    pub fn controls(&self) -> Vec<Control> {
        let all = self.rows.iter().flat_map(|row| list(&row["components"]));
        let usable = all.filter(|it| it["custom_id"].is_string() && it["disabled"] != true);
        let control = |it: &Value| Control {
            id: text(&it["custom_id"]).into(),
            label: text(it.get("label").unwrap_or(&it["placeholder"])).into(),
            kind: it["type"].as_u64().unwrap_or_default(),
            options: list(&it["options"]).iter().map(|item| text(&item["value"]).into()).collect(),
        };
        usable.map(control).collect()
    }

    /// The first control whose label holds `words`.
    pub fn control(&self, words: &str) -> Option<Control> {
        self.controls().into_iter().find(|control| control.label.contains(words))
    }
}

/// A button or a menu's item, with the values that using it sends.
pub type Tap = (Control, Vec<String>);

/// The taps on a card that complete a move (`m`) or are a step towards one (`s`). Marking is neither.
pub fn taps(card: &Message, kind: char) -> Vec<Tap> {
    let mark = format!("{{\"{kind}\":[");
    let mut taps = Vec::new();
    for control in card.controls().into_iter().filter(|control| !control.label.contains("Mark")) {
        let items = control.options.iter().filter(|value| value.contains(&mark));
        taps.extend(items.map(|value| (control.clone(), vec![value.clone()])));
        taps.extend(control.id.contains(&mark).then(|| (control, Vec::new())));
    }
    taps
}
