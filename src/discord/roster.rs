//! Telling the hall of servers and channels that come and go, while the bot is up or down.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::model::event::Event;
use serenity::model::gateway::ShardInfo;
use serenity::model::id::GuildId;
use serenity::utils::shard_id;

use crate::hall::Hall;
use crate::store::{ChannelId, ServerId};

pub enum News {
    /// All the servers of one shard, as it logs in.
    Servers(ShardInfo, HashSet<ServerId>),
    /// A server that the bot is in, with all its channels but threads.
    Server(ServerId, HashSet<ChannelId>),
    Left(ServerId),
    Deleted(ChannelId),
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
            _ => return None,
        })
    }

    pub async fn tell(self, hall: &Arc<Hall>) {
        match self {
            Self::Servers(shard, present) => {
                let known: HashSet<_> = hall.servers().await.into_iter().collect();
                for &server in known.difference(&present) {
                    if shard_id(GuildId::new(server.into()), shard.total) == shard.id.0 {
                        hall.server_left(server).await;
                    }
                }
                for &server in present.difference(&known) {
                    hall.server_joined(server).await;
                }
            }
            Self::Server(server, channels) => {
                hall.server_joined(server).await;
                for room in hall.rooms_in_play(server).await {
                    if !channels.contains(&room) {
                        hall.channel_deleted(room).await;
                    }
                }
            }
            Self::Left(server) => hall.server_left(server).await,
            Self::Deleted(channel) => hall.channel_deleted(channel).await,
        }
    }
}
