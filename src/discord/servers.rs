//! The servers that the bot is in, and telling the hall of servers and channels that come and go
//! while the bot is up or down.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use serenity::model::gateway::ShardInfo;
use serenity::model::id::GuildId;
use serenity::utils::shard_id;
use tokio::sync::mpsc::UnboundedReceiver;

use super::events::ServerEvent;
use crate::hall::{Hall, lock};
use crate::ids::ServerId;

const SERVERS_AT_ONCE: usize = 64;

/// The servers that have the bot as a member. Others may have only its commands.
#[derive(Default)]
pub struct Servers(Mutex<HashSet<ServerId>>);

impl Servers {
    pub fn note(&self, event: &ServerEvent) {
        let mut servers = lock(&self.0);
        match event {
            ServerEvent::Listed(shard, present) => {
                servers.retain(|server| !is_on(*shard, *server));
                servers.extend(present);
            }
            ServerEvent::Joined(server, ..) => _ = servers.insert(*server),
            ServerEvent::Left(server) => _ = servers.remove(server),
            ServerEvent::ChannelDeleted(_) => {}
        }
    }

    pub fn contains(&self, server: ServerId) -> bool {
        lock(&self.0).contains(&server)
    }

    pub fn count(&self) -> usize {
        lock(&self.0).len()
    }
}

fn is_on(shard: ShardInfo, server: ServerId) -> bool {
    shard_id(GuildId::new(server.into()), shard.total) == shard.id.0
}

/// Passes events on in order, except that the servers which follow a login share their commits.
pub async fn tell_hall(hall: Arc<Hall>, mut inbox: UnboundedReceiver<ServerEvent>) {
    let joined = |event: &ServerEvent| matches!(event, ServerEvent::Joined(..));
    let mut waiting = Vec::new();
    while inbox.recv_many(&mut waiting, SERVERS_AT_ONCE).await > 0 {
        for run in waiting.chunk_by(|first, second| joined(first) && joined(second)) {
            join_all(run.iter().map(|event| tell(&hall, event))).await;
        }
        waiting.clear();
    }
}

async fn tell(hall: &Arc<Hall>, event: &ServerEvent) {
    match event {
        ServerEvent::Listed(shard, present) => {
            for server in hall.servers().await {
                if is_on(*shard, server) && !present.contains(&server) {
                    hall.server_left(server).await;
                }
            }
        }
        ServerEvent::Joined(server, channels, _) => {
            hall.server_joined(*server).await;
            for room in hall.rooms_in_play(*server).await {
                if !channels.contains(&room) {
                    hall.channel_deleted(room).await;
                }
            }
        }
        ServerEvent::Left(server) => hall.server_left(*server).await,
        ServerEvent::ChannelDeleted(channel) => hall.channel_deleted(*channel).await,
    }
}
