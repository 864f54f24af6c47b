//! Turns what the page sends into the chat's requests.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;

use super::line::{Completion, Line};
use super::page::WELCOME;
use super::people::{ROOM, SERVER, Visitor};
use super::reply::{Reply, Told};
use super::{Failure, Site};
use crate::chat::{Input, Permission, Request, Source, Upload, Value};
use crate::hall::lock;
use crate::ids::{ChannelId, MessageId};
use crate::table::Place;
use crate::words::{Language, Phrase, Voice, say};

/// Who asks, and where.
#[derive(Clone, Copy, Deserialize)]
pub struct Asker {
    person: Visitor,
    language: Language,
    channel: ChannelId,
}

#[derive(Deserialize)]
pub struct Typed {
    from: Asker,
    line: String,
    /// In hex.
    file: Option<String>,
}

/// A button, a menu or a form.
#[derive(Deserialize)]
pub struct Used {
    from: Asker,
    message: MessageId,
    id: String,
    #[serde(default)]
    texts: Vec<String>,
    #[serde(default)]
    people: Vec<Visitor>,
}

#[derive(Deserialize)]
pub struct Dismissed {
    from: Asker,
    message: MessageId,
}

pub async fn send(
    State(site): State<Arc<Site>>,
    Json(Typed { from, line, file }): Json<Typed>,
) -> Result<Json<Told>, Failure> {
    let upload = file.map(|address| Upload { size: address.len() as u64 / 2, address });
    let line = from.line(&site, &line);
    match line.invocation(upload.as_ref()) {
        Ok(invocation) => from.ask(&site, Input::Command(invocation), line.title()).await.map(Json),
        Err(refusal) => Ok(from.refuse(&refusal)),
    }
}

pub async fn complete(
    State(site): State<Arc<Site>>,
    Json(Typed { from, line, .. }): Json<Typed>,
) -> Result<Json<Completion>, Failure> {
    let line = from.line(&site, &line);
    let suggested = match line.question() {
        Some(question) => from.ask(&site, question, None).await?.suggestions,
        None => Vec::new(),
    };
    Ok(Json(line.completion(suggested)))
}

pub async fn use_control(
    State(site): State<Arc<Site>>,
    Json(Used { from, message, id, texts, people }): Json<Used>,
) -> Result<Json<Told>, Failure> {
    let Some((channel, source)) = from.find(&site, message) else {
        return Ok(from.refuse(&say!("local-message-gone")));
    };
    let people = people.into_iter().map(|visitor| Value::Person(visitor.account()));
    let values = texts.into_iter().map(Value::Text).chain(people).collect();
    Asker { channel, ..from }
        .ask(&site, Input::Control { id, values, source }, None)
        .await
        .map(Json)
}

pub async fn dismiss(
    State(site): State<Arc<Site>>,
    Json(Dismissed { from, message }): Json<Dismissed>,
) -> Result<Json<Told>, Failure> {
    if from.find(&site, message).is_some_and(|(_, source)| source.ephemeral) {
        site.door.delete(message)?;
    }
    Ok(Json(Told::default()))
}

impl Asker {
    fn in_dm(self) -> bool {
        self.channel == self.person.dm()
    }

    /// A message that the asker can see, with its channel.
    fn find(self, site: &Site, message: MessageId) -> Option<(ChannelId, Source)> {
        if message == WELCOME.into() {
            return Some((ROOM.into(), Source { message, ephemeral: false }));
        }
        let transcript = site.door.transcript();
        let found = transcript.seen_by(self.person.id()).find(|found| found.id == message)?;
        Some((found.channel, Source { message, ephemeral: found.ephemeral }))
    }

    fn line<'a>(self, site: &'a Site, typed: &str) -> Line<'a> {
        Line::new(typed, &site.commands, self.language, self.in_dm())
    }

    fn refuse(self, refusal: &Phrase) -> Json<Told> {
        Json(Told { notice: Some(refusal.word(&self)), refused: true, ..Told::default() })
    }

    async fn ask(
        self,
        site: &Arc<Site>,
        input: Input,
        title: Option<String>,
    ) -> Result<Told, Failure> {
        let Self { person, language, channel } = self;
        if !self.in_dm() && !site.door.is_public(channel) {
            return Err(Failure::no_such("channel"));
        }
        if !matches!(input, Input::Complete { .. }) {
            *lock(&site.door.last_actor) = Some(person.id());
        }
        let in_room = Place::Room { server: SERVER.into(), room: ROOM.into(), channel };
        let request = Request {
            id: site.door.next_id().into(),
            caller: person.account(),
            language,
            place: if self.in_dm() { Place::BotDm { channel } } else { in_room },
            server_language: None,
            caller_manages: true,
            bot_may: Permission::ALL.into_iter().collect(),
            has_threads: true,
            input,
        };
        let source = request.source().map(|source| source.message);
        let site = site.clone();
        // In a task of its own, so that closing the tab cannot stop it half way.
        let handled = tokio::spawn(async move {
            let reply = Reply::new(&site.door, person, channel, title, source);
            site.chat.handle(request, &reply).await;
            reply.finish()
        });
        handled.await.map_err(|error| Failure::internal(&error))
    }
}

/// For notices, which are markup.
impl Voice for Asker {
    fn language(&self) -> Language {
        self.language
    }

    fn text(&self, text: &str) -> String {
        let escaped = |c: char| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]);
        text.chars().flat_map(escaped).collect()
    }
}
