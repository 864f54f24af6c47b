//! Hands each event of the gateway to whoever deals with it.

use std::sync::Arc;
use std::time::Instant;

use tokio::runtime::Handle;
use tokio::sync::mpsc::{self, UnboundedSender};

use super::door::Discord;
use super::events::{Event, ServerEvent};
use super::interaction::Incoming;
use super::permissions::invite_link;
use super::reply::Reply;
use super::servers::{self, Servers};
use crate::chat::{Answer, Card, Chat, Control, Input, Responder, Visibility};
use crate::hall::Hall;
use crate::words::{Plain, say};

pub struct Router {
    discord: Arc<Discord>,
    chat: Arc<Chat>,
    /// The bot's own, which is not the one that events arrive on.
    runtime: Handle,
    to_hall: UnboundedSender<ServerEvent>,
    pub servers: Servers,
}

impl Router {
    pub fn start(discord: Arc<Discord>, chat: Arc<Chat>, hall: &Arc<Hall>) -> Arc<Self> {
        let (to_hall, inbox) = mpsc::unbounded_channel();
        hall.until_closed(servers::tell_hall(Arc::clone(hall), inbox));
        let (runtime, servers) = (Handle::current(), Servers::default());
        Arc::new(Self { discord, chat, runtime, to_hall, servers })
    }

    pub fn route(self: &Arc<Self>, event: Event) {
        match event {
            Event::Interaction(incoming) if incoming.is_for_doctor() => {}
            Event::Interaction(incoming) => {
                self.runtime.spawn(Arc::clone(self).answer(incoming, Instant::now()));
            }
            Event::Unreadable => {
                tracing::warn!("cannot read an interaction from Discord");
                self.discord.rest.metrics.count_answer(None);
            }
            Event::Server(mut event) => {
                // A login lists every server that already has the bot, before it tells of each.
                if let ServerEvent::Joined(server, _, welcome) = &mut event
                    && let Some(welcome) = welcome.take_if(|_| !self.servers.contains(*server))
                {
                    let discord = Arc::clone(&self.discord);
                    self.runtime.spawn(async move { welcome.post(&*discord).await });
                }
                self.servers.note(&event);
                // A closed channel only means that the hall has closed.
                let _ = self.to_hall.send(event);
            }
        }
    }

    async fn answer(self: Arc<Self>, mut incoming: Box<Incoming>, received: Instant) {
        let reply = Reply::to(&incoming, &self.discord, received);
        let plain = Plain(incoming.language());
        let lacks_bot = incoming.unseen_server().is_some_and(|it| !self.servers.contains(it));
        if lacks_bot && let Some(request) = incoming.as_guest() {
            return self.chat.handle(request, &reply).await;
        }
        let card = match incoming.request() {
            Some(request) if !lacks_bot => return self.chat.handle(request, &reply).await,
            Some(request) if matches!(request.input, Input::Complete { .. }) => {
                return drop(reply.answer(Answer::Suggest(&[])).await);
            }
            Some(_) => {
                let url = invite_link(self.discord.application);
                let text = say!("discord-no-member", link = format!("<{url}>")).word(&plain);
                let add = Control::Link { url, label: say!("discord-add-bot").word(&plain) };
                Card { text, rows: vec![vec![add]], ..Card::default() }
            }
            None => {
                tracing::warn!("an interaction makes no sense to the bot");
                Card { text: say!("discord-unreadable").word(&plain), ..Card::default() }
            }
        };
        // A failure is counted, and there is nobody else to tell.
        let _ = reply.answer(Answer::Say(&card, Visibility::Ephemeral)).await;
    }
}
