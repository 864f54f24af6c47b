//! A card in the shape of Discord's JSON.

use serde::Serialize;

use crate::chat::{Card, Control, File, Item};
use crate::rules::Tone;

pub mod component {
    pub const ROW: u8 = 1;
    pub const BUTTON: u8 = 2;
    pub const MENU: u8 = 3;
    pub const TEXT_FIELD: u8 = 4;
    pub const PEOPLE: u8 = 5;
    pub const LABEL: u8 = 18;
}

const LINK_STYLE: u8 = 5;

/// All that a card has is always given: Discord keeps what an edit leaves out, adds uploads to the
/// old files unless they are listed, and does not remember `allowed_mentions`.
#[derive(Serialize)]
pub struct Message<'a> {
    content: &'a str,
    embeds: Vec<Embed<'a>>,
    components: Vec<Component<'a>>,
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nonce: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enforce_nonce: Option<bool>,
}

#[derive(Serialize)]
struct Embed<'a> {
    description: &'a str,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: String,
    filename: &'a str,
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    users: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Row {
        r#type: u8,
        components: Vec<Self>,
    },
    Button {
        r#type: u8,
        style: u8,
        custom_id: &'a str,
        label: &'a str,
        disabled: bool,
    },
    Link {
        r#type: u8,
        style: u8,
        url: &'a str,
        label: &'a str,
    },
    Menu {
        r#type: u8,
        custom_id: &'a str,
        placeholder: &'a str,
        max_values: usize,
        options: Vec<Choice<'a>>,
    },
    People {
        r#type: u8,
        custom_id: &'a str,
        placeholder: &'a str,
        max_values: u8,
    },
}

#[derive(Serialize)]
struct Choice<'a> {
    label: &'a str,
    value: &'a str,
    default: bool,
}

impl<'a> Message<'a> {
    pub fn of(card: &'a Card) -> Self {
        let row = |controls: &'a Vec<Control>| Component::Row {
            r#type: component::ROW,
            components: controls.iter().map(Component::of).collect(),
        };
        let attachment = |(index, file): (usize, &'a File)| Attachment {
            id: index.to_string(),
            filename: &file.name,
            description: file.alt_text.as_deref(),
        };
        let mut users: Vec<_> = card.pings.iter().map(ToString::to_string).collect();
        users.sort();
        users.dedup();
        Self {
            content: &card.text,
            embeds: card.panel.iter().map(|description| Embed { description }).collect(),
            components: card.rows.iter().map(row).collect(),
            attachments: card.files.iter().enumerate().map(attachment).collect(),
            allowed_mentions: Mentions { parse: [], users },
            flags: None,
            nonce: None,
            enforce_nonce: None,
        }
    }

    pub fn flagged(self, flags: Option<u64>) -> Self {
        Self { flags, ..self }
    }

    /// Posting it again with the same nonce makes no second message.
    pub fn once(self, nonce: &'a str) -> Self {
        Self { nonce: Some(nonce), enforce_nonce: Some(true), ..self }
    }
}

impl<'a> Component<'a> {
    fn of(control: &'a Control) -> Self {
        let choice =
            |Item { label, value, chosen }: &'a Item| Choice { label, value, default: *chosen };
        match control {
            Control::Button { id, label, tone, enabled } => Self::Button {
                r#type: component::BUTTON,
                style: style(*tone),
                custom_id: id,
                label,
                disabled: !enabled,
            },
            Control::Link { url, label } => {
                Self::Link { r#type: component::BUTTON, style: LINK_STYLE, url, label }
            }
            Control::Menu { id, title, items, most } => Self::Menu {
                r#type: component::MENU,
                custom_id: id,
                placeholder: title,
                max_values: items.len().min((*most).into()),
                options: items.iter().map(choice).collect(),
            },
            Control::People { id, title, most } => Self::People {
                r#type: component::PEOPLE,
                custom_id: id,
                placeholder: title,
                max_values: *most,
            },
        }
    }
}

fn style(tone: Tone) -> u8 {
    match tone {
        Tone::Primary => 1,
        Tone::Plain => 2,
        Tone::Good => 3,
        Tone::Danger => 4,
    }
}
