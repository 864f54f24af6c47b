//! Cards and answers as the bodies of requests.

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{self, Part};
use serde::Serialize;
use serde_json::{Value, json};

use super::message::{Message, component};
use crate::chat::{Answer, Card, File, Form, Item, Visibility};

/// The flag of a message that only the caller sees.
pub const EPHEMERAL: u64 = 1 << 6;

mod callback {
    pub const MESSAGE: u8 = 4;
    pub const PLACEHOLDER: u8 = 5;
    pub const ACKNOWLEDGE: u8 = 6;
    pub const UPDATE: u8 = 7;
    pub const SUGGESTIONS: u8 = 8;
    pub const FORM: u8 = 9;
}

const ONE_LINE_STYLE: u8 = 1;

#[derive(Serialize)]
struct Callback<T> {
    r#type: u8,
    data: T,
}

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
        Self::with_files(&Message::of(card), &card.files)
    }

    pub fn post(card: &'a Card, nonce: &str) -> Self {
        Self::with_files(&Message::of(card).once(nonce), &card.files)
    }

    pub fn follow_up(card: &'a Card, visibility: Visibility) -> Self {
        Self::with_files(&Message::of(card).flagged(flags(visibility)), &card.files)
    }

    pub fn answer(answer: Answer<'a>) -> Self {
        let with_card = |r#type, card: &'a Card, flags| {
            let data = Message::of(card).flagged(flags);
            Self::with_files(&Callback { r#type, data }, &card.files)
        };
        let with_data = |r#type, data: Value| Self::with_files(&Callback { r#type, data }, &[]);
        match answer {
            Answer::Say(card, visibility) => Self {
                with_response: true,
                ..with_card(callback::MESSAGE, card, flags(visibility))
            },
            Answer::Update(card) => with_card(callback::UPDATE, card, None),
            Answer::Acknowledge => Self::json(&json!({ "type": callback::ACKNOWLEDGE })),
            Answer::Wait(visibility) => {
                let data = flags(visibility).map_or(json!({}), |flags| json!({ "flags": flags }));
                with_data(callback::PLACEHOLDER, data)
            }
            Answer::Suggest(items) => with_data(callback::SUGGESTIONS, suggestions(items)),
            Answer::Form(dialog) => with_data(callback::FORM, form(dialog)),
        }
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

    fn with_files(payload: &impl Serialize, files: &'a [File]) -> Self {
        let json = serde_json::to_string(payload).expect("a payload's keys are text");
        Self { json, files, with_response: false }
    }
}

fn flags(visibility: Visibility) -> Option<u64> {
    (visibility == Visibility::Ephemeral).then_some(EPHEMERAL)
}

fn suggestions(items: &[Item]) -> Value {
    let choices = items.iter().map(|item| json!({ "name": item.label, "value": item.value }));
    json!({ "choices": choices.collect::<Value>() })
}

fn form(form: &Form) -> Value {
    let field = json!({
        "type": component::TEXT_FIELD, "style": ONE_LINE_STYLE,
        "custom_id": "text", "max_length": form.longest,
    });
    let labelled = json!({ "type": component::LABEL, "label": form.label, "component": field });
    json!({ "custom_id": form.id, "title": form.title, "components": [labelled] })
}
