//! One request being served, and the ways to answer it.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::pen::Pen;
use super::{
    Account, Answer, Card, Chat, DoorError, Form, Input, Item, Request, Responder, Source, Venue,
    Visibility,
};
use crate::hall::{Error, Hall};
use crate::ids::{MessageId, ServerId};
use crate::store::{Person, Store};
use crate::words::{Language, Phrase, say};

pub struct Visit<'a> {
    pub chat: &'a Chat,
    pub request: &'a Request,
    responder: &'a dyn Responder,
    stage: Mutex<Stage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A placeholder stands, or a click has been acknowledged.
    Deferred,
    Answered,
}

impl<'a> Visit<'a> {
    pub fn new(chat: &'a Chat, request: &'a Request, responder: &'a dyn Responder) -> Self {
        Self { chat, request, responder, stage: Mutex::new(Stage::Unanswered) }
    }

    pub fn hall(&self) -> &'a Arc<Hall> {
        &self.chat.hall
    }

    pub fn store(&self) -> &'a Store {
        self.hall().store()
    }

    /// The message that holds the control which was used.
    pub fn source(&self) -> Option<Source> {
        match self.request.input {
            Input::Control { source, .. } => Some(source),
            Input::Command(_) | Input::Complete { .. } => None,
        }
    }

    pub fn server(&self) -> Option<ServerId> {
        self.request.server.map(|venue| venue.id)
    }

    pub fn venue(&self) -> Result<Venue, Error> {
        self.request.server.ok_or_else(|| say!("servers-only").into())
    }

    /// For what only the caller will read.
    pub fn pen(&self) -> Pen<'static> {
        Pen::new(self.request.language)
    }

    pub async fn room_language(&self) -> Result<Language, Error> {
        let Some(venue) = self.request.server else { return Ok(self.request.language) };
        Ok(self.store().room(venue.room).await?.language.unwrap_or(venue.language))
    }

    pub async fn caller(&self) -> Result<Person, Error> {
        let caller = self.person(&self.request.caller).await?;
        Ok(Person { language: self.request.language, ..caller })
    }

    /// Someone named in the request, with what is stored of them.
    pub async fn person(&self, account: &Account) -> Result<Person, Error> {
        let known = self.store().person(account.id).await?;
        let language = self.request.server.map_or(self.request.language, |venue| venue.language);
        Ok(Person {
            id: account.id,
            name: account.name.clone(),
            language: known.as_ref().map_or(language, |known| known.language),
            preferences: known.map(|known| known.preferences).unwrap_or_default(),
        })
    }

    /// Sends a new message, and gives its id if it is the first answer. A later one is private,
    /// unless it fills a public placeholder.
    pub async fn say(&self, card: &Card, visibility: Visibility) -> Option<MessageId> {
        let mut stage = self.stage.lock().await;
        let sent = match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Unanswered => self.responder.answer(Answer::Say(card, visibility)).await,
            Stage::Deferred if self.source().is_none() => {
                self.responder.fill_in(card).await.map(|()| None)
            }
            Stage::Deferred | Stage::Answered => {
                self.responder.follow_up(card).await.map(|()| None)
            }
        };
        delivered(sent).flatten()
    }

    /// Changes the message that holds the control, and says whether that certainly worked.
    pub async fn update(&self, card: &Card) -> bool {
        let mut stage = self.stage.lock().await;
        let sent = match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Unanswered => self.responder.answer(Answer::Update(card)).await.map(drop),
            Stage::Deferred | Stage::Answered => self.responder.fill_in(card).await,
        };
        delivered(sent).is_some()
    }

    /// Shows the caller alone a card: in place of the one that they tapped, if that is theirs alone.
    /// Gives the message's id, if that is certain.
    pub async fn show(&self, card: &Card) -> Option<MessageId> {
        match self.source().filter(|source| source.ephemeral) {
            Some(source) => self.update(card).await.then_some(source.message),
            None => self.say(card, Visibility::Ephemeral).await,
        }
    }

    /// Tells the caller alone one thing.
    pub async fn tell(&self, phrase: &Phrase) {
        let mut pen = self.pen();
        pen.line(phrase);
        self.say(&pen.finish(), Visibility::Ephemeral).await;
    }

    pub async fn refuse(&self, reason: &Phrase) {
        match self.request.input {
            Input::Complete { .. } => self.suggest(&[]).await,
            Input::Command(_) | Input::Control { .. } => self.tell(reason).await,
        }
    }

    /// Buys time if nothing has been said yet. For a click this may be the whole answer.
    pub async fn defer(&self, visibility: Visibility) {
        match self.request.input {
            Input::Command(_) => self.begin(Answer::Wait(visibility), Stage::Deferred).await,
            Input::Control { .. } => self.begin(Answer::Acknowledge, Stage::Deferred).await,
            Input::Complete { .. } => self.suggest(&[]).await,
        }
    }

    pub async fn suggest(&self, items: &[Item]) {
        self.begin(Answer::Suggest(items), Stage::Answered).await;
    }

    pub async fn ask(&self, form: &Form) {
        self.begin(Answer::Form(form), Stage::Answered).await;
    }

    /// Gives an answer that can only be the first.
    async fn begin(&self, answer: Answer<'_>, next: Stage) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered {
            *stage = next;
            delivered(self.responder.answer(answer).await);
        }
    }
}

fn delivered<T>(sent: Result<T, DoorError>) -> Option<T> {
    sent.inspect_err(|error| tracing::warn!(%error, "an answer did not arrive")).ok()
}
