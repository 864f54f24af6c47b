//! The bot's own requests.

use std::time::Instant;

use async_trait::async_trait;
use reqwest::Url;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use serenity::model::id::ApplicationId;

use super::dms::DmPace;
use super::failure::{Failure, code};
use super::payload::Body;
use super::rest::Rest;
use super::tokens::Tokens;
use crate::chat::{Card, Door, DoorError, Upload};
use crate::ids::{ChannelId, MessageId, PersonId, ServerId};
use crate::store::Token;

const UPLOAD_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const LONGEST_THREAD_NAME: usize = 100;
const THREAD_IDLE_MINUTES: u32 = 7 * 24 * 60;

pub struct Discord {
    pub rest: Rest,
    pub application: ApplicationId,
    pub tokens: Tokens,
    dms: DmPace,
}

/// One of the chat's ids as one of serenity's.
fn theirs<Id: From<u64>>(id: impl Into<u64>) -> Id {
    id.into().into()
}

impl Discord {
    pub fn new(rest: Rest, application: ApplicationId) -> Self {
        Self { rest, application, tokens: Tokens::default(), dms: DmPace::new() }
    }

    /// The message that an interaction made, or whose control it came from.
    pub fn original<'a>(&self, token: &'a str) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token }
    }

    /// A [`Token`] is an interaction's, with `/` and the message's id after it for a follow-up.
    fn answer_route<'a>(&self, Token(token): &'a Token) -> Route<'a> {
        match token.rsplit_once('/').and_then(|(token, id)| Some((token, id.parse().ok()?))) {
            Some((token, message_id)) => Route::WebhookFollowupMessage {
                application_id: self.application,
                token,
                message_id,
            },
            None => self.original(token),
        }
    }

    /// Replaces a message with `card`, or removes it: by token if one still works.
    async fn change(
        &self,
        channel: ChannelId,
        message: MessageId,
        card: Option<&Card>,
    ) -> Result<(), DoorError> {
        let method = if card.is_some() { LightMethod::Patch } else { LightMethod::Delete };
        let body = card.map(Body::edit);
        if let Some(token) = self.tokens.of(message, Instant::now()) {
            let outcome = self.rest.send(method, self.original(&token), body.as_ref()).await;
            if card.is_none() || outcome.is_err() {
                self.tokens.forget(message);
            }
            match outcome {
                Err(failure) if failure.concerns_only_the_token() => {}
                outcome => return Ok(outcome.map(drop)?),
            }
        }
        let route =
            Route::ChannelMessage { channel_id: theirs(channel), message_id: theirs(message) };
        self.rest.send(method, route, body.as_ref()).await?;
        Ok(())
    }
}

#[async_trait]
impl Door for Discord {
    async fn post(
        &self,
        channel: ChannelId,
        card: &Card,
        nonce: &str,
    ) -> Result<MessageId, DoorError> {
        let route = Route::ChannelMessages { channel_id: theirs(channel) };
        let posted = self.rest.send(LightMethod::Post, route, Some(&Body::post(card, nonce))).await;
        Ok(posted.inspect_err(|failure| self.dms.heed(failure))?.id()?)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        card: &Card,
    ) -> Result<(), DoorError> {
        self.change(channel, message, Some(card)).await
    }

    async fn edit_by_token(&self, token: &Token, card: &Card) -> Result<(), DoorError> {
        self.rest
            .send(LightMethod::Patch, self.answer_route(token), Some(&Body::edit(card)))
            .await?;
        Ok(())
    }

    async fn remove_by_token(&self, token: &Token) -> Result<(), DoorError> {
        self.rest.send(LightMethod::Delete, self.answer_route(token), None).await?;
        Ok(())
    }

    async fn remove(&self, channel: ChannelId, message: MessageId) -> Result<(), DoorError> {
        self.change(channel, message, None).await
    }

    async fn open_dm(&self, person: PersonId) -> Result<ChannelId, DoorError> {
        self.dms.turn().await?;
        let body = Body::json(&json!({ "recipient_id": person.to_string() }));
        let opened = self.rest.send(LightMethod::Post, Route::UserMeDmChannels, Some(&body)).await;
        Ok(opened.inspect_err(|failure| self.dms.heed(failure))?.id()?)
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<ChannelId, DoorError> {
        let route = Route::ChannelMessageThreads {
            channel_id: theirs(channel),
            message_id: theirs(message),
        };
        let name: String = name.chars().take(LONGEST_THREAD_NAME).collect();
        let body = json!({ "name": name, "auto_archive_duration": THREAD_IDLE_MINUTES });
        match self.rest.send(LightMethod::Post, route, Some(&Body::json(&body))).await {
            // A thread has the id of the message that it was started from.
            Err(failure) if failure.code() == Some(code::THREAD_EXISTS) => {
                Ok(u64::from(message).into())
            }
            Err(Failure::Limited(wait)) => Err(DoorError::RateLimited(wait)),
            outcome => Ok(outcome?.id()?),
        }
    }

    async fn archive_thread(&self, thread: ChannelId) -> Result<(), DoorError> {
        let route = Route::Channel { channel_id: theirs(thread) };
        let body = Body::json(&json!({ "archived": true }));
        match self.rest.send(LightMethod::Patch, route, Some(&body)).await {
            Err(failure) if failure.code() != Some(code::THREAD_ARCHIVED) => Err(failure.into()),
            _ => Ok(()),
        }
    }

    async fn fetch(&self, upload: &Upload) -> Result<Vec<u8>, DoorError> {
        let at_discord = |url: &Url| url.domain().is_some_and(|host| UPLOAD_HOSTS.contains(&host));
        let url = Url::parse(&upload.address).ok().filter(at_discord);
        let url =
            url.ok_or_else(|| DoorError::Refused("the file is not kept by Discord".into()))?;
        Ok(self.rest.download(url, upload.size.try_into().unwrap_or(usize::MAX)).await?)
    }

    fn link(
        &self,
        server: Option<ServerId>,
        channel: ChannelId,
        message: Option<MessageId>,
    ) -> String {
        let server = server.map_or_else(|| "@me".into(), |server| server.to_string());
        let message = message.map(|message| format!("/{message}")).unwrap_or_default();
        format!("https://discord.com/channels/{server}/{channel}{message}")
    }
}
