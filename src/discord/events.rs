//! Sorting what the shards hear.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use async_trait::async_trait;
use serenity::client::{Context, RawEventHandler};
use serenity::model::event::Event;
use tokio::runtime::Handle;
use tokio::sync::mpsc::UnboundedSender;

use super::gateway::Gateway;
use super::interaction::Incoming;
use super::reply::Reply;
use super::roster::News;
use crate::chat::{Answer, Card, Responder, Visibility};
use crate::words::{Plain, say};

/// A shard is connected again.
pub struct Arrival {
    pub shard: usize,
    /// It could not resume, and spent a login.
    pub logged_in: bool,
}

/// Runs on the shards' threads, and hands all work over to `runtime`.
pub struct Listener {
    pub gateway: Gateway,
    pub runtime: Handle,
    /// How many events each shard has had.
    pub heard: Vec<AtomicU64>,
    pub arrivals: UnboundedSender<Arrival>,
    pub news: UnboundedSender<News>,
}

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        let shard = context.shard_id.0 as usize;
        // A closed channel only means that the connection is being given up.
        if let Event::Ready(_) | Event::Resumed(_) = event {
            let logged_in = matches!(event, Event::Ready(_));
            let _ = self.arrivals.send(Arrival { shard, logged_in });
        } else if let Some(count) = self.heard.get(shard) {
            count.fetch_add(1, Ordering::Relaxed);
        }
        match event {
            Event::InteractionCreate(event) => self.take(Incoming::of_parsed(event.interaction)),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                self.take(Incoming::of_unparsed(event.value));
            }
            event => {
                if let Some(news) = News::of(event) {
                    let _ = self.news.send(news);
                }
            }
        }
    }
}

impl Listener {
    fn take(&self, incoming: Option<Incoming>) {
        let Some(incoming) = incoming else {
            tracing::warn!("cannot read an interaction from Discord");
            return self.gateway.metrics.count_answer(None);
        };
        self.runtime.spawn(answer(self.gateway.clone(), incoming, Instant::now()));
    }
}

async fn answer(gateway: Gateway, incoming: Incoming, received: Instant) {
    let reply = Reply {
        discord: &gateway.discord,
        metrics: &gateway.metrics,
        id: incoming.id,
        token: Arc::from(incoming.token.as_str()),
        source: incoming.source(),
        received,
    };
    if let Some(request) = incoming.request() {
        return gateway.chat.handle(request, &reply).await;
    }
    let text = say!("discord-unreadable").word(&Plain(incoming.language()));
    let answered =
        reply.answer(Answer::Say(&Card { text, ..Card::default() }, Visibility::Ephemeral)).await;
    tracing::warn!(answered = answered.is_ok(), "an interaction makes no sense to the bot");
}
