//! Cards and answers as the bodies of requests.

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{self, Part};
use serde_json::{Value, json};

use crate::chat::{Answer, Card, Control, File, Form, Item, Visibility};
use crate::rules::Tone;

/// The flag of a message that only the caller sees.
pub const EPHEMERAL: u64 = 1 << 6;

mod component {
    pub const ROW: u8 = 1;
    pub const BUTTON: u8 = 2;
    pub const MENU: u8 = 3;
    pub const TEXT_FIELD: u8 = 4;
    pub const PEOPLE: u8 = 5;
    pub const LABEL: u8 = 18;
}

mod callback {
    pub const MESSAGE: u8 = 4;
    pub const PLACEHOLDER: u8 = 5;
    pub const ACKNOWLEDGE: u8 = 6;
    pub const UPDATE: u8 = 7;
    pub const SUGGESTIONS: u8 = 8;
    pub const FORM: u8 = 9;
}

const LINK_STYLE: u8 = 5;
const ONE_LINE_STYLE: u8 = 1;

pub struct Body<'a> {
    json: String,
    files: &'a [File],
    /// Asks that the answer to a callback name the message that it made.
    pub with_response: bool,
}

impl<'a> Body<'a> {
    pub fn json(value: &Value) -> Self {
        Self::with_files(value, &[])
    }

    /// A message as an edit, which replaces everything that it held.
    pub fn edit(card: &'a Card) -> Self {
        Self::with_files(&message(card), &card.files)
    }

    pub fn post(card: &'a Card, nonce: &str) -> Self {
        let mut message = message(card);
        message["nonce"] = nonce.into();
        message["enforce_nonce"] = true.into();
        Self::with_files(&message, &card.files)
    }

    pub fn follow_up(card: &'a Card, visibility: Visibility) -> Self {
        Self::with_files(&addressed(message(card), visibility), &card.files)
    }

    pub fn answer(answer: Answer<'a>) -> Self {
        let (kind, data, files): (_, _, &[File]) = match answer {
            Answer::Say(card, visibility) => {
                (callback::MESSAGE, addressed(message(card), visibility), &card.files)
            }
            Answer::Update(card) => (callback::UPDATE, message(card), &card.files),
            Answer::Acknowledge => return Self::json(&json!({ "type": callback::ACKNOWLEDGE })),
            Answer::Wait(visibility) => {
                (callback::PLACEHOLDER, addressed(json!({}), visibility), &[])
            }
            Answer::Suggest(items) => (callback::SUGGESTIONS, suggestions(items), &[]),
            Answer::Form(dialog) => (callback::FORM, form(dialog), &[]),
        };
        let body = Self::with_files(&object([("type", kind.into()), ("data", data)]), files);
        Self { with_response: kind == callback::MESSAGE, ..body }
    }

    /// An edit that changes nothing. Unlike an acknowledgement, it clears a menu's choice.
    pub fn menu_reset() -> Self {
        let nothing = json!({ "allowed_mentions": { "parse": [] } });
        Self::json(&json!({ "type": callback::UPDATE, "data": nothing }))
    }

    pub fn add_to(&self, mut request: RequestBuilder) -> reqwest::Result<RequestBuilder> {
        if self.with_response {
            request = request.query(&[("with_response", true)]);
        }
        if self.files.is_empty() {
            return Ok(request.header(CONTENT_TYPE, "application/json").body(self.json.clone()));
        }
        let payload = Part::text(self.json.clone()).mime_str("application/json")?;
        let mut form = multipart::Form::new().part("payload_json", payload);
        for (index, File { name, bytes, .. }) in self.files.iter().enumerate() {
            let media_type = mime_guess::from_path(name).first_or_text_plain();
            let file = Part::bytes(bytes.clone()).file_name(name.clone());
            form = form.part(format!("files[{index}]"), file.mime_str(media_type.as_ref())?);
        }
        Ok(request.multipart(form))
    }

    fn with_files(payload: &Value, files: &'a [File]) -> Self {
        Self { json: payload.to_string(), files, with_response: false }
    }
}

/// Moves its values in, where `json!` would copy them.
fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    fields.into_iter().collect()
}

/// Every field is always given: Discord keeps what an edit leaves out, adds uploads to the old
/// files unless they are listed, and does not remember `allowed_mentions`.
fn message(card: &Card) -> Value {
    let attachments = card.files.iter().enumerate().map(|(index, file)| {
        json!({ "id": index.to_string(), "filename": file.name, "description": file.alt_text })
    });
    let mut pings: Vec<_> = card.pings.iter().map(ToString::to_string).collect();
    pings.sort();
    pings.dedup();
    object([
        ("content", card.text.as_str().into()),
        ("embeds", card.panel.iter().map(|panel| json!({ "description": panel })).collect()),
        (
            "components",
            card.rows.iter().map(|controls| row(controls.iter().map(control))).collect(),
        ),
        ("attachments", attachments.collect()),
        ("allowed_mentions", json!({ "parse": [], "users": pings })),
    ])
}

fn addressed(mut message: Value, visibility: Visibility) -> Value {
    if visibility == Visibility::Ephemeral {
        message["flags"] = EPHEMERAL.into();
    }
    message
}

fn row(controls: impl IntoIterator<Item = Value>) -> Value {
    object([("type", component::ROW.into()), ("components", controls.into_iter().collect())])
}

fn control(control: &Control) -> Value {
    match control {
        Control::Button { id, label, tone, enabled } => json!({
            "type": component::BUTTON, "style": style(*tone),
            "custom_id": id, "label": label, "disabled": !enabled,
        }),
        Control::Link { url, label } => {
            json!({ "type": component::BUTTON, "style": LINK_STYLE, "url": url, "label": label })
        }
        Control::Menu { id, title, items, most } => {
            let option = |Item { label, value, chosen }: &Item| json!({ "label": label, "value": value, "default": chosen });
            let mut menu = chooser(component::MENU, id, title, items.len().min((*most).into()));
            menu["options"] = items.iter().map(option).collect();
            menu
        }
        Control::People { id, title, most } => {
            chooser(component::PEOPLE, id, title, (*most).into())
        }
    }
}

fn chooser(kind: u8, id: &str, title: &str, most: usize) -> Value {
    json!({ "type": kind, "custom_id": id, "placeholder": title, "max_values": most })
}

fn style(tone: Tone) -> u8 {
    match tone {
        Tone::Primary => 1,
        Tone::Plain => 2,
        Tone::Good => 3,
        Tone::Danger => 4,
    }
}

fn suggestions(items: &[Item]) -> Value {
    let choices = items.iter().map(|item| json!({ "name": item.label, "value": item.value }));
    object([("choices", choices.collect())])
}

fn form(form: &Form) -> Value {
    let field = json!({
        "type": component::TEXT_FIELD, "style": ONE_LINE_STYLE,
        "custom_id": "text", "max_length": form.longest,
    });
    let labelled = json!({ "type": component::LABEL, "label": form.label, "component": field });
    json!({ "custom_id": form.id, "title": form.title, "components": [labelled] })
}
