//! The page's own files, and what it needs to know before the first message.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use mime_guess::{Mime, mime};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Failure;
use super::card;
use super::people::{ROOM, Visitor};
use crate::chat::welcome;
use crate::games;
use crate::rules::{Kind, Look, Options, Terms};
use crate::words::{Language, Plain, say};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/local");

/// The id of the welcome, which stands above the room's messages and is not one of them.
pub const WELCOME: u64 = 1;

/// The messages of the catalogue that the page shows.
const WORDS: &[&str] = &[
    "local-attach",
    "local-cancel",
    "local-channels",
    "local-command",
    "local-dismiss",
    "local-dms",
    "local-dms-empty",
    "local-dms-tab",
    "local-done",
    "local-failed",
    "local-file-too-large",
    "local-language",
    "local-new-game",
    "local-offline",
    "local-only-you",
    "local-open-table",
    "local-placeholder",
    "local-play-alone",
    "local-play-computer",
    "local-room",
    "local-send",
    "local-welcome-text",
    "local-you-are",
];

#[derive(Deserialize)]
pub struct Browser {
    #[serde(default)]
    locale: String,
}

pub fn typed(kind: &Mime, body: impl IntoResponse) -> Response {
    ([(CONTENT_TYPE, kind.to_string())], body).into_response()
}

pub async fn index() -> Result<Response, Failure> {
    asset(Path("index.html".to_owned())).await
}

pub async fn asset(Path(name): Path<String>) -> Result<Response, Failure> {
    let file = FILES.get_file(&name).ok_or_else(|| Failure::no_such("file"))?;
    Ok(typed(&mime_guess::from_path(&name).first_or_octet_stream(), file.contents()))
}

pub async fn hall(Query(Browser { locale }): Query<Browser>) -> Json<Value> {
    let voice = Plain(Language::of_locale(&locale));
    let word = |&id: &&'static str| (id.to_owned(), say!(id).word(&voice).into());
    let language = |language: Language| json!({"code": language, "name": say!("language-name").word(&Plain(language))});
    let person =
        |visitor: Visitor| json!({"id": visitor.id(), "name": visitor.name(), "dm": visitor.dm()});
    let game = |&kind: &Kind| {
        let name = kind.info.name;
        json!({
            "key": name,
            "name": say!(format!("{name}-name")).word(&voice),
            "about": say!(format!("{name}-about")).word(&voice),
            "opponents": !usual_terms(kind).is_cooperative(),
        })
    };
    Json(json!({
        "language": voice.0,
        "languages": Language::ALL.map(language),
        "words": WORDS.iter().map(word).collect::<Map<_, _>>(),
        "room": ROOM,
        "welcome": {
            "id": WELCOME, "channel": ROOM, "ephemeral": false, "caller": null, "command": null,
            "card": card::write(&welcome(voice.0)).0,
        },
        "people": Visitor::ALL.map(person),
        "games": games::ALL.iter().map(game).collect::<Vec<_>>(),
    }))
}

/// A game's picture for the welcome.
pub async fn showcase(
    Path(game): Path<String>,
    Query(Browser { locale }): Query<Browser>,
) -> Result<Response, Failure> {
    let kind = games::find(&game).ok_or_else(|| Failure::no_such("game"))?;
    let look = Look { language: Language::of_locale(&locale), ..Look::default() };
    let draw = move || kind.showcase(&usual_terms(kind).options).shown().picture(&look).png();
    let png = tokio::task::spawn_blocking(draw).await.map_err(|error| Failure::internal(&error))?;
    Ok(typed(&mime::IMAGE_PNG, png))
}

fn usual_terms(kind: Kind) -> Terms {
    kind.terms(&Options::default()).expect("every game can be played with no options")
}
