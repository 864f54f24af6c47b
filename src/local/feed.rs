//! What one person can see, kept up to date through server-sent events.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::response::sse::{Event, Sse};
use futures_util::{Stream, stream};
use mime_guess::{Mime, mime};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::people::Visitor;
use super::transcript::Message;
use super::{Failure, Site, page};
use crate::hall::lock;
use crate::ids::MessageId;

#[derive(Deserialize)]
pub struct Reader {
    person: Visitor,
}

struct Feed {
    site: Arc<Site>,
    reader: Visitor,
    changes: watch::Receiver<()>,
    sent: HashMap<MessageId, Value>,
}

/// The first event holds everything, so a page that connects again has missed nothing.
pub async fn follow(
    State(site): State<Arc<Site>>,
    Query(Reader { person }): Query<Reader>,
) -> Sse<impl Stream<Item = Result<Event, Infallible>>> {
    let mut changes = site.door.changes.subscribe();
    changes.mark_changed();
    let feed = Feed { site, reader: person, changes, sent: HashMap::new() };
    Sse::new(stream::unfold(feed, |mut feed| async move {
        feed.changes.changed().await.ok()?;
        let reader = feed.site.hall.store().person(feed.reader.id(), None).await.ok().flatten();
        let update = feed.update(reader.is_some_and(|reader| reader.preferences.text_boards));
        Some((Ok(update), feed))
    }))
}

impl Feed {
    /// The threads, the id of every message, and the messages that are new or edited.
    fn update(&mut self, text_boards: bool) -> Event {
        let transcript = self.site.door.transcript();
        let as_sent = |Message { id, channel, ephemeral, caller, command, card, .. }: &Message| {
            let sent = json!({"id": id, "channel": channel, "ephemeral": ephemeral, "caller": caller, "command": command, "card": card});
            (*id, sent)
        };
        let messages: Vec<_> = transcript.seen_by(self.reader.id()).map(as_sent).collect();
        let order: Vec<_> = messages.iter().map(|(id, _)| id).collect();
        let changed = messages.iter().filter(|(id, sent)| self.sent.get(id) != Some(sent));
        let changed: Vec<_> = changed.map(|(_, sent)| sent).collect();
        let update = json!({
            "threads": transcript.threads(), "order": order, "changed": changed,
            "last_actor": *lock(&self.site.door.last_actor), "text_boards": text_boards,
        });
        self.sent = messages.into_iter().collect();
        Event::default().data(update.to_string())
    }
}

/// Only a message's readers learn its files' digests.
pub async fn file(
    State(site): State<Arc<Site>>,
    Path((message, digest, name)): Path<(MessageId, String, String)>,
) -> Result<Response, Failure> {
    let transcript = site.door.transcript();
    let found = transcript
        .get(message)
        .and_then(|message| message.files.iter().find(|file| file.digest == digest));
    let bytes = found.ok_or_else(|| Failure::no_such("file"))?.bytes.clone();
    // The name comes from the address, so it must not make a page or a script of the file.
    let is_picture = |kind: &Mime| kind.type_() == mime::IMAGE && kind.subtype() != mime::SVG;
    let kind = mime_guess::from_path(name).first().filter(is_picture);
    Ok(page::typed(&kind.unwrap_or(mime::APPLICATION_OCTET_STREAM), bytes))
}
