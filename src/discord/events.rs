//! The gateway's events that matter to the bot.
//!
//! serenity gives up on a whole event over any field that it does not expect, so each is read here
//! from the few fields that the bot needs.

use std::collections::HashSet;

use serde::Deserialize;
use serenity::model::gateway::ShardInfo;
use serenity::model::id::GenericId;

use super::interaction::Incoming;
use super::rest::Identified;
use super::welcome::Welcome;
use crate::ids::{ChannelId, ServerId};

pub enum Event {
    Interaction(Box<Incoming>),
    /// An interaction that cannot even be answered.
    Unreadable,
    Server(ServerEvent),
}

pub enum ServerEvent {
    /// All the servers of one shard, as it logs in.
    Listed(ShardInfo, HashSet<ServerId>),
    /// A server that the bot is in, with all its channels but threads.
    Joined(ServerId, HashSet<ChannelId>, Option<Welcome>),
    Left(ServerId),
    ChannelDeleted(ChannelId),
}

#[derive(Deserialize)]
struct Ready {
    shard: ShardInfo,
    guilds: Vec<Identified>,
}

#[derive(Deserialize)]
struct Server {
    id: GenericId,
    /// The server is only having an outage.
    unavailable: Option<bool>,
    channels: Option<Vec<Identified>>,
}

impl Event {
    /// `kind` is the name of a dispatch, and `data` its JSON.
    pub fn read(kind: &str, data: &str) -> Option<Self> {
        if kind == "INTERACTION_CREATE" {
            return Some(serde_json::from_str(data).map_or(Self::Unreadable, Self::Interaction));
        }
        let event = ServerEvent::read(kind, data);
        let event =
            event.inspect_err(|_| tracing::warn!(kind, "cannot read an event from Discord"));
        event.ok().flatten().map(Self::Server)
    }
}

impl ServerEvent {
    fn read(kind: &str, data: &str) -> serde_json::Result<Option<Self>> {
        let available = || {
            serde_json::from_str(data)
                .map(|it: Server| (it.unavailable != Some(true)).then_some(it))
        };
        Ok(match kind {
            "READY" => {
                let Ready { shard, guilds } = serde_json::from_str(data)?;
                Some(Self::Listed(shard, ids(&guilds)))
            }
            "GUILD_CREATE" => available()?.and_then(|server| {
                Some(Self::Joined(
                    server.id.get().into(),
                    ids(&server.channels?),
                    Welcome::read(data),
                ))
            }),
            "GUILD_DELETE" => available()?.map(|server| Self::Left(server.id.get().into())),
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let Identified { id } = serde_json::from_str(data)?;
                Some(Self::ChannelDeleted(id.get().into()))
            }
            _ => None,
        })
    }
}

fn ids<Id: From<u64> + Eq + std::hash::Hash>(things: &[Identified]) -> HashSet<Id> {
    things.iter().map(|thing| thing.id.get().into()).collect()
}
