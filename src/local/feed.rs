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
use serde_json::json;
use tokio::sync::watch;

use super::people::Guest;
use super::{Failure, Site, page};
use crate::ids::MessageId;
use crate::store::{Fault, Posting, Store};

#[derive(Deserialize)]
pub struct Reader {
    person: Guest,
}

struct Feed {
    store: Store,
    reader: Guest,
    changes: watch::Receiver<()>,
    sent: HashMap<MessageId, Posting>,
}

/// The first event holds everything, so a page that connects again has missed nothing.
pub async fn follow(
    State(site): State<Arc<Site>>,
    Query(Reader { person }): Query<Reader>,
) -> Sse<impl Stream<Item = Result<Event, Infallible>>> {
    let mut changes = site.transcript.changes.subscribe();
    changes.mark_changed();
    let store = site.transcript.store.clone();
    let feed = Feed { store, reader: person, changes, sent: HashMap::new() };
    Sse::new(stream::unfold(feed, |mut feed| async move {
        feed.changes.changed().await.ok()?;
        let update =
            feed.update().await.inspect_err(|error| tracing::warn!(%error, "a feed broke"));
        Some((Ok(update.ok()?), feed))
    }))
}

impl Feed {
    /// The threads, the id of every message, and the messages that are new or edited.
    async fn update(&mut self) -> Result<Event, Fault> {
        let postings = self.store.postings(self.reader.id()).await?;
        let order: Vec<_> = postings.iter().map(|posting| posting.id).collect();
        let changed: Vec<_> =
            postings.iter().filter(|it| self.sent.get(&it.id) != Some(it)).collect();
        let threads = self.store.threads().await?;
        let update = json!({"threads": threads, "order": order, "changed": changed});
        self.sent = order.into_iter().zip(postings).collect();
        Ok(Event::default().data(update.to_string()))
    }
}

/// Only a message's readers learn its files' digests.
pub async fn file(
    State(site): State<Arc<Site>>,
    Path((message, digest, name)): Path<(MessageId, String, String)>,
) -> Result<Response, Failure> {
    let bytes = site.transcript.store.attachment(message, &digest).await?;
    let bytes = bytes.ok_or_else(|| Failure::no_such("file"))?;
    // The name comes from the address, so it must not make a page or a script of the file.
    let is_picture = |kind: &Mime| kind.type_() == mime::IMAGE && kind.subtype() != mime::SVG;
    let kind = mime_guess::from_path(name).first().filter(is_picture);
    Ok(page::typed(&kind.unwrap_or(mime::APPLICATION_OCTET_STREAM), bytes))
}
