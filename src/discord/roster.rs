//! Telling the hall of servers and channels that come and go, while the bot is up or down.

use std::collections::HashSet;
use std::sync::Arc;

use futures_util::future::join_all;
use serde::Deserialize;
use serenity::model::event::{Event, UnknownEvent};
use serenity::model::gateway::ShardInfo;
use serenity::model::id::GuildId;
use serenity::utils::shard_id;
use tokio::sync::mpsc::UnboundedReceiver;

use super::door::Identified;
use crate::hall::Hall;
use crate::ids::{ChannelId, ServerId};

const SERVERS_AT_ONCE: usize = 64;

pub enum News {
    /// All the servers of one shard, as it logs in.
    Servers(ShardInfo, HashSet<ServerId>),
    /// A server that the bot is in, with all its channels but threads.
    Server(ServerId, HashSet<ChannelId>),
    Left(ServerId),
    Deleted(ChannelId),
}

/// What the bot needs of a server. One that is having an outage comes without channels.
#[derive(Deserialize)]
struct Server {
    id: GuildId,
    channels: Vec<Identified>,
}

/// Passes news on in order, except that the servers which follow a login share their commits.
pub async fn keep(hall: Arc<Hall>, mut inbox: UnboundedReceiver<News>) {
    let mut waiting = Vec::new();
    while inbox.recv_many(&mut waiting, SERVERS_AT_ONCE).await > 0 {
        for run in waiting.chunk_by(|a, b| matches!((a, b), (News::Server(..), News::Server(..)))) {
            join_all(run.iter().map(|news| news.tell(&hall))).await;
        }
        waiting.clear();
    }
}

impl News {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Ready(event) => {
                let servers = event.ready.guilds.iter().map(|server| server.id.get().into());
                Self::Servers(event.ready.shard?, servers.collect())
            }
            Event::GuildCreate(event) => {
                let channels = event.guild.channels.keys().map(|id| id.get().into());
                Self::Server(event.guild.id.get().into(), channels.collect())
            }
            // An unavailable server is only having an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                Self::Left(event.guild.id.get().into())
            }
            Event::ChannelDelete(event) => Self::Deleted(event.channel.id.get().into()),
            Event::ThreadDelete(event) => Self::Deleted(event.thread.id.get().into()),
            Event::Unknown(event) => return Self::of_unparsed(&event),
            _ => return None,
        })
    }

    /// serenity gives up on a whole event over any field that it does not expect.
    fn of_unparsed(event: &UnknownEvent) -> Option<Self> {
        match event.kind.as_str() {
            "GUILD_CREATE" => {
                let Server { id, channels } = Server::deserialize(&event.value).ok()?;
                let channels = channels.iter().map(|channel| channel.id.get().into());
                Some(Self::Server(id.get().into(), channels.collect()))
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                Some(Self::Deleted(Identified::deserialize(&event.value).ok()?.id.get().into()))
            }
            "READY" | "GUILD_DELETE" => {
                tracing::warn!(event = event.kind, "cannot read an event from Discord");
                None
            }
            _ => None,
        }
    }

    async fn tell(&self, hall: &Arc<Hall>) {
        match self {
            Self::Servers(shard, present) => {
                for server in hall.servers().await {
                    let here = shard_id(GuildId::new(server.into()), shard.total) == shard.id.0;
                    if here && !present.contains(&server) {
                        hall.server_left(server).await;
                    }
                }
            }
            Self::Server(server, channels) => {
                hall.server_joined(*server).await;
                for room in hall.rooms_in_play(*server).await {
                    if !channels.contains(&room) {
                        hall.channel_deleted(room).await;
                    }
                }
            }
            Self::Left(server) => hall.server_left(*server).await,
            Self::Deleted(channel) => hall.channel_deleted(*channel).await,
        }
    }
}
