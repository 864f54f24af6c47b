//! Doing in one channel all that a match does there.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::http::{LightMethod, Route};
use serenity::model::channel::ChannelType;
use serenity::model::id::{ChannelId, MessageId};

use super::Report;
use crate::chat::{Card, File, Permission};
use crate::discord::door::Discord;
use crate::discord::failure::{Failure, code};
use crate::discord::payload::Body;
use crate::discord::permissions;
use crate::games;
use crate::rules::{Kind, Look, Options};

const NOTE: &str = "`turnhall doctor` is trying this channel, and will remove its messages.";

pub struct Trial<'a> {
    pub discord: &'a Discord,
    pub report: &'a Report,
    posted: Vec<(ChannelId, MessageId)>,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: ChannelType,
}

#[derive(Deserialize)]
struct Message {
    attachments: Vec<IgnoredAny>,
    embeds: Vec<IgnoredAny>,
}

impl<'a> Trial<'a> {
    pub fn new(discord: &'a Discord, report: &'a Report) -> Self {
        Self { discord, report, posted: Vec::new() }
    }

    /// Says whether the bot can post in the channel at all.
    pub async fn run(&mut self, channel: ChannelId) -> bool {
        use ChannelType::{News, NewsThread, PrivateThread, PublicThread, Text};
        let Some(kind) = self.look_up(channel).await else { return false };
        let in_thread = matches!(kind, NewsThread | PublicThread | PrivateThread);
        let to_send = if in_thread { Permission::SendInThreads } else { Permission::SendMessages };
        let note = match self.post_twice(channel).await {
            Ok(note) => note,
            Err(failure) => {
                self.report.fail("message", remedy(&failure, to_send));
                return false;
            }
        };
        self.check_board(channel).await;
        self.check_panel(channel, note).await;
        if matches!(kind, Text | News) {
            self.check_thread(channel, note).await;
        } else {
            self.report.pass("thread", "this kind of channel has none, so tables stay in it");
        }
        true
    }

    pub async fn post(&mut self, channel: ChannelId, card: &Card) -> Result<MessageId, Failure> {
        self.post_with(channel, card, &nonce()).await
    }

    pub async fn clean_up(mut self) {
        if !self.posted.is_empty() {
            match self.remove_from(0).await {
                Ok(()) => self.report.pass("removal", "the doctor's messages are gone"),
                Err(why) => self.report.fail("removal", format_args!("a message stays: {why}")),
            }
        }
    }

    async fn look_up(&self, channel_id: ChannelId) -> Option<ChannelType> {
        let failure = match self.discord.rest.get(Route::Channel { channel_id }).await {
            Ok(Channel { kind }) => return Some(kind),
            Err(failure) => failure,
        };
        let link = permissions::invite_link(self.discord.application);
        let why = match failure.code() {
            Some(code::UNKNOWN_CHANNEL) => "no channel has this id. Turn on Developer Mode in \
                Discord's Advanced settings, and use Copy Channel ID in the channel's menu"
                .to_owned(),
            Some(code::NO_ACCESS) => format!(
                "{}. If the bot is not a member of that server, add it at {link}",
                allow(Permission::ViewChannel)
            ),
            _ => failure.to_string(),
        };
        self.report.fail("channel", why);
        None
    }

    /// The bot repeats a post whose answer was lost, and relies on Discord to make no second one.
    async fn post_twice(&mut self, channel: ChannelId) -> Result<MessageId, Failure> {
        let (card, nonce) = (text(NOTE), nonce());
        let first = self.post_with(channel, &card, &nonce).await?;
        if self.post_with(channel, &card, &nonce).await? == first {
            self.report.pass("message", "posted, and a repeat made no second one");
        } else {
            self.report.advise("message", "a repeat made a second one. Please report this");
        }
        Ok(first)
    }

    async fn check_board(&mut self, channel: ChannelId) {
        let edited = match self.post(channel, &board(games::ALL[0])).await {
            Ok(posted) => self.edit(channel, posted, &board(games::ALL[1])).await,
            Err(failure) => Err(failure),
        };
        match edited.map(|message| message.attachments.len()) {
            Ok(1) => self.report.pass("board", "posted with a picture, and edited to show another"),
            Ok(0) => self.report.fail("board", allow(Permission::AttachFiles)),
            Ok(_) => self.report.fail("board", "an edit kept the old picture. Please report this"),
            Err(failure) => self.report.fail("board", remedy(&failure, Permission::AttachFiles)),
        }
    }

    async fn check_panel(&self, channel: ChannelId, note: MessageId) {
        let card = Card { panel: Some("Long text is shown like this.".into()), ..text(NOTE) };
        match self.edit(channel, note, &card).await.map(|message| message.embeds.is_empty()) {
            Ok(false) => self.report.pass("long text", "shown"),
            Ok(true) => self.report.fail("long text", allow(Permission::EmbedLinks)),
            Err(failure) => self.report.fail("long text", remedy(&failure, Permission::EmbedLinks)),
        }
    }

    async fn check_thread(&mut self, channel_id: ChannelId, message_id: MessageId) {
        let (rest, report) = (&self.discord.rest, self.report);
        let without = |failure: Failure, needed| {
            let remedy = remedy(&failure, needed);
            report
                .advise("thread", format_args!("{remedy}. Meanwhile all tables share the channel"));
        };
        let route = Route::ChannelMessageThreads { channel_id, message_id };
        let body = Body::json(&json!({ "name": "turnhall doctor" }));
        let opened = rest.send(LightMethod::Post, route, Some(&body)).await;
        let thread = match opened.and_then(|thread| thread.id()) {
            Ok(thread) => thread,
            Err(failure) => return without(failure, Permission::CreateThreads),
        };
        let before = self.posted.len();
        let used = self.post(thread, &text(NOTE)).await;
        let removed = self.remove_from(before).await;
        let body = Body::json(&json!({ "archived": true }));
        let route = Route::Channel { channel_id: thread };
        let archived = rest.send(LightMethod::Patch, route, Some(&body)).await;
        match used.and(removed).and(archived) {
            Ok(_) => report.pass("thread", "opened, written in and archived"),
            Err(failure) => without(failure, Permission::SendInThreads),
        }
    }

    async fn post_with(
        &mut self,
        channel_id: ChannelId,
        card: &Card,
        nonce: &str,
    ) -> Result<MessageId, Failure> {
        let (route, body) = (Route::ChannelMessages { channel_id }, Body::post(card, nonce));
        let message = self.discord.rest.send(LightMethod::Post, route, Some(&body)).await?.id()?;
        if !self.posted.contains(&(channel_id, message)) {
            self.posted.push((channel_id, message));
        }
        Ok(message)
    }

    async fn edit(
        &self,
        channel_id: ChannelId,
        message_id: MessageId,
        card: &Card,
    ) -> Result<Message, Failure> {
        let route = Route::ChannelMessage { channel_id, message_id };
        self.discord.rest.send(LightMethod::Patch, route, Some(&Body::edit(card))).await?.read()
    }

    /// Removes the messages posted since there were `count`.
    async fn remove_from(&mut self, count: usize) -> Result<(), Failure> {
        let mut outcome = Ok(());
        for (channel_id, message_id) in self.posted.split_off(count) {
            let route = Route::ChannelMessage { channel_id, message_id };
            let removed = self.discord.rest.send(LightMethod::Delete, route, None).await;
            outcome = outcome.and(removed.map(drop));
        }
        outcome
    }
}

pub fn text(text: &str) -> Card {
    Card { text: text.into(), ..Card::default() }
}

fn board(game: Kind) -> Card {
    let bytes = game.showcase(&Options::default()).shown().picture(&Look::default()).png();
    let picture = File {
        name: "board.png".into(),
        bytes,
        regions: Vec::new(),
        alt_text: Some("A board".into()),
    };
    Card { files: vec![picture], ..text(NOTE) }
}

fn nonce() -> String {
    format!("{:x}", rand::random::<u64>())
}

fn allow(permission: Permission) -> String {
    format!(
        "in Edit Channel, under Permissions, allow the bot {}",
        permissions::names([permission])
    )
}

/// What to do about a request that failed, and that needs the permission `needed`.
fn remedy(failure: &Failure, needed: Permission) -> String {
    match failure.code() {
        Some(code::NO_PERMISSION | code::NO_ACCESS) => allow(needed),
        Some(code::UPLOADS_LIMITED) => {
            "Discord has limited uploads in this server, so boards there are text".into()
        }
        _ => format!("Discord's answer: {failure}"),
    }
}
