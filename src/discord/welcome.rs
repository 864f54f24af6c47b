//! Greeting a server that has just added the bot.

use serde::Deserialize;
use serenity::model::Permissions;
use serenity::model::channel::ChannelType;
use serenity::model::id::GenericId;

use crate::chat::{Door, DoorError, welcome};
use crate::ids::{ChannelId, ServerId};
use crate::words::Language;

/// Each refusal counts against Discord's limit on invalid requests.
const MOST_TRIES: usize = 3;

/// Where a server could be greeted, and in which language.
pub struct Welcome {
    server: ServerId,
    language: Language,
    /// The best first.
    channels: Vec<ChannelId>,
}

#[derive(Deserialize)]
struct Server {
    id: GenericId,
    preferred_locale: Option<String>,
    system_channel_id: Option<GenericId>,
    channels: Vec<Channel>,
}

#[derive(Deserialize)]
struct Channel {
    id: GenericId,
    #[serde(rename = "type")]
    kind: ChannelType,
    #[serde(default)]
    position: i64,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Overwrite {
    /// The role of everyone has its server's id.
    id: GenericId,
    deny: Permissions,
}

impl Welcome {
    /// From a server's JSON: its channel for system messages, then those in which everyone may write.
    pub fn read(data: &str) -> Option<Self> {
        let Server { id, preferred_locale, system_channel_id, mut channels } =
            serde_json::from_str(data).ok()?;
        let to_write = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
        let shuts_out = |rule: &Overwrite| rule.id == id && rule.deny.intersects(to_write);
        channels.retain(|channel| {
            channel.kind == ChannelType::Text
                && Some(channel.id) != system_channel_id
                && !channel.permission_overwrites.iter().any(shuts_out)
        });
        channels.sort_by_key(|channel| (channel.position, channel.id));
        let channels = system_channel_id.into_iter().chain(channels.iter().map(|it| it.id));
        Some(Self {
            server: id.get().into(),
            language: Language::of_locale(&preferred_locale.unwrap_or_default()),
            channels: channels.take(MOST_TRIES).map(|id| id.get().into()).collect(),
        })
    }

    /// Only a sure refusal leads on to the next channel, so that no server is greeted twice.
    pub async fn post(&self, door: &dyn Door) {
        let (card, nonce) = (welcome(self.language), format!("w{}", self.server));
        for channel in &self.channels {
            match door.post(*channel, &card, &nonce).await {
                Ok(_) => return,
                Err(DoorError::Forbidden | DoorError::ChannelGone) => {}
                Err(error) => return tracing::warn!(%error, "a welcome did not arrive"),
            }
        }
    }
}
