//! Answering one interaction.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use serde::Deserialize;
use serenity::http::{LightMethod, Route};
use serenity::model::id::{GenericId, InteractionId};

use super::door::Discord;
use super::failure::{Failure, code};
use super::interaction::Incoming;
use super::payload::Body;
use crate::chat::{Answer, Card, DoorError, Responder, Sent, Source, Visibility};
use crate::ids::MessageId;
use crate::store::Token;

const DEADLINE: Duration = Duration::from_secs(3);
const LOOKUP_PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(1)];

pub struct Reply<'a> {
    discord: &'a Discord,
    id: InteractionId,
    token: Arc<str>,
    source: Option<Source>,
    from_menu: bool,
    received: Instant,
}

#[derive(Deserialize)]
struct Receipt {
    interaction: About,
}

#[derive(Deserialize)]
struct About {
    response_message_id: GenericId,
}

impl<'a> Reply<'a> {
    pub fn to(incoming: &Incoming, discord: &'a Discord, received: Instant) -> Self {
        let (id, token) = (incoming.id, Arc::from(incoming.token.as_str()));
        Self {
            discord,
            id,
            token,
            source: incoming.source(),
            from_menu: incoming.is_from_menu(),
            received,
        }
    }

    async fn call_back(&self, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let resets = self.from_menu && matches!(answer, Answer::Acknowledge);
        let body = if resets { Body::menu_reset() } else { Body::answer(answer) };
        let answered = self.discord.rest.send(LightMethod::Post, route, Some(&body)).await?;
        let receipt = body.with_response.then(|| answered.read::<Receipt>()).transpose()?;
        Ok(receipt.map(|receipt| receipt.interaction.response_message_id.get().into()))
    }

    /// Finds out whether an answer took effect, and gives it again if it did not. A callback takes
    /// no nonce, so a board whose id was lost would otherwise stand beside its successor for ever.
    async fn recover(&self, answer: Answer<'_>) -> Result<Option<MessageId>, Failure> {
        let original = self.discord.original(&self.token);
        let look_up = || self.discord.rest.send(LightMethod::Get, original, None);
        let mut found = look_up().await;
        for pause in LOOKUP_PAUSES {
            if matches!(found, Err(Failure::Unsure(_))) {
                tokio::time::sleep(pause).await;
                found = look_up().await;
            }
        }
        match found {
            Ok(message) => matches!(answer, Answer::Say(..)).then(|| message.id()).transpose(),
            Err(failure)
                if failure.code() == Some(code::UNKNOWN_WEBHOOK)
                    && self.received.elapsed() < DEADLINE =>
            {
                self.call_back(answer).await
            }
            Err(failure) => Err(failure),
        }
    }
}

#[async_trait]
impl Responder for Reply<'_> {
    async fn answer(&self, answer: Answer<'_>) -> Result<Option<Sent>, DoorError> {
        let leaves_message = !matches!(answer, Answer::Suggest(_) | Answer::Form(_));
        let made = match self.call_back(answer).await {
            Err(Failure::Unsure(_)) if leaves_message => self.recover(answer).await,
            outcome => outcome,
        };
        self.discord.rest.metrics.count_answer(made.is_ok().then(|| self.received.elapsed()));
        let made = made?;
        let reached = match answer {
            Answer::Say(_, Visibility::Public) => made,
            Answer::Update(_) | Answer::Acknowledge => {
                self.source.filter(|source| !source.ephemeral).map(|source| source.message)
            }
            _ => None,
        };
        if let Some(message) = reached {
            self.discord.tokens.keep(message, Arc::clone(&self.token), self.received);
        }
        let updated = self.source.filter(|_| matches!(answer, Answer::Update(_)));
        let message = made.or(updated.map(|source| source.message));
        Ok(message.map(|message| Sent { message, token: Token(Arc::clone(&self.token)) }))
    }

    async fn fill_in(&self, card: &Card) -> Result<Sent, DoorError> {
        let (route, body) = (self.discord.original(&self.token), Body::edit(card));
        let edit = || self.discord.rest.send(LightMethod::Patch, route, Some(&body));
        // Nothing else would ever replace a placeholder, and an edit is safe to repeat.
        let edited = match edit().await {
            Err(Failure::Unsure(_) | Failure::NotSent) => edit().await?,
            outcome => outcome?,
        };
        Ok(Sent { message: edited.id()?, token: Token(Arc::clone(&self.token)) })
    }

    async fn follow_up(&self, card: &Card, visibility: Visibility) -> Result<Sent, DoorError> {
        let application_id = self.discord.application;
        let route = Route::WebhookFollowupMessages { application_id, token: &self.token };
        let message = self
            .discord
            .rest
            .send(LightMethod::Post, route, Some(&Body::follow_up(card, visibility)))
            .await?
            .id()?;
        Ok(Sent { message, token: Token(format!("{}/{message}", self.token).into()) })
    }
}
