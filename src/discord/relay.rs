//! The gateway's frames, on their way between Discord and serenity's shards.
//!
//! The shards log in, send heartbeats and resume. But they drop a form's value when it is in a
//! Label, hide why a connection has ended, retry close codes that are final, and resume at the
//! wrong address; and their sockets cannot be read from outside. So they are pointed at this relay
//! on loopback, which dials Discord for them and reads each frame first. The relay keeps the events,
//! and writes the latest one's number into the shards' heartbeats and resumptions.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use flate2::read::ZlibDecoder;
use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode, close_codes as close};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request, Response};
use tokio_tungstenite::{WebSocketStream, accept_hdr_async, connect_async_with_config};

use super::events::Event;
use crate::hall::lock;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// After a connection that came to nothing, since a shard tries to resume again at once.
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// What happens to one shard's connection.
#[derive(Clone, Copy, Debug)]
pub enum Status {
    /// The shard has a new session. What was sent while it had none is lost.
    LoggedIn,
    Resumed {
        /// Whether interactions had been waiting for it.
        caught_up: bool,
    },
    /// Follows each of the two above, in the end.
    Down {
        last_heard: Instant,
        /// Discord asked for the reconnection, as it does every few hours.
        routine: bool,
    },
    /// Discord has closed the connection with a code after which the same must not be tried again.
    Refused(u16),
}

pub struct Relay {
    /// Where to log in.
    pub gateway: Url,
    /// Every connection goes here instead, whatever address Discord names.
    pub standin: Option<SocketAddr>,
    pub status: UnboundedSender<Status>,
    /// Called on the shards' thread, so it must not linger.
    pub on_event: Arc<dyn Fn(Event) + Send + Sync>,
    /// By their ids, those that a shard may resume.
    pub sessions: Mutex<HashMap<String, Session>>,
}

#[derive(Deserialize)]
struct Frame<'a> {
    op: Opcode,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t", borrow)]
    kind: Option<Cow<'a, str>>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

/// As Discord names it at a login, and a shard when it resumes.
#[derive(Deserialize)]
pub struct Session {
    #[serde(rename = "session_id")]
    id: String,
    resume_gateway_url: Option<Url>,
    /// The number of the latest event.
    #[serde(default)]
    seq: u64,
}

/// One connection of one shard.
struct Link<'a> {
    relay: &'a Relay,
    session: Option<Session>,
    is_up: bool,
    had_interactions: bool,
    last_heard: Instant,
}

/// Why a link has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    ReconnectAsked,
    Broken,
    SessionOver,
    Refused(u16),
    /// The shard has given it up, as after a heartbeat that was not answered.
    Abandoned,
}

type Shard = WebSocketStream<TcpStream>;

impl Relay {
    /// Serves until its runtime ends. The address that it gives holds a secret, without which any
    /// program on the machine could feed the bot events.
    pub fn start(self) -> io::Result<String> {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let path = format!("/{:032x}", rand::random::<u128>());
        let address = format!("ws://{}{path}", listener.local_addr()?);
        let (relay, listener) = (Arc::new(self), TcpListener::from_std(listener)?);
        tokio::spawn(async move {
            loop {
                match listener.accept().await {
                    Ok((socket, _)) => _ = tokio::spawn(relay.clone().serve(socket, path.clone())),
                    Err(_) => sleep(RETRY_PAUSE).await,
                }
            }
        });
        Ok(address)
    }

    async fn serve(self: Arc<Self>, socket: TcpStream, path: String) {
        let Ok(Some((mut shard, first))) = timeout(CONNECT_TIMEOUT, accept(socket, &path)).await
        else {
            return;
        };
        let resumed = first.to_text().ok().and_then(Frame::read).and_then(|it| it.session());
        let session = resumed.map(|it| lock(&self.sessions).remove(&it.id).unwrap_or(it));
        let (relay, last_heard) = (&*self, Instant::now());
        let mut link = Link { relay, session, is_up: false, had_interactions: false, last_heard };
        let end = link.carry(&mut shard, first).await;
        link.end(end, shard).await;
    }

    fn address(&self, resume_url: Option<&Url>) -> String {
        let mut url = resume_url.unwrap_or(&self.gateway).clone();
        url.set_query(Some(&format!("v={GATEWAY_VERSION}")));
        let Some(standin) = self.standin else { return url.into() };
        format!("ws://{standin}{}?v={GATEWAY_VERSION}", resume_url.map_or("/ws", Url::path))
    }

    fn report(&self, status: Status) {
        // A closed channel only means that the shards are being given up.
        let _ = self.status.send(status);
    }
}

/// Gives a shard's socket and its first message. A shard that resumes says so before it reads
/// anything, and so before it answers a ping; one that logs in waits to be greeted.
async fn accept(socket: TcpStream, path: &str) -> Option<(Shard, Message)> {
    socket.set_nodelay(true).ok()?;
    let check = |request: &Request, response: Response| {
        let refusal = || Response::builder().status(404).body(None).unwrap_or_default();
        (request.uri().path() == path).then_some(response).ok_or_else::<ErrorResponse, _>(refusal)
    };
    let mut shard = accept_hdr_async(socket, check).await.ok()?;
    shard.send(Message::Ping(Vec::new())).await.ok()?;
    let first = shard.next().await?.ok()?;
    Some((shard, first))
}

impl<'a> Frame<'a> {
    fn read(text: &'a str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    fn session(&self) -> Option<Session> {
        serde_json::from_str(self.data?.get()).ok()
    }
}

impl Link<'_> {
    async fn carry(&mut self, shard: &mut Shard, first: Message) -> End {
        // An address that fails is forgotten, and the next try goes to the usual one.
        let url = self.session.as_mut().and_then(|session| session.resume_gateway_url.take());
        let dial = connect_async_with_config(self.relay.address(url.as_ref()), None, true);
        let mut discord = match timeout(CONNECT_TIMEOUT, dial).await {
            Ok(Ok((discord, _))) => discord,
            Ok(Err(error)) => {
                tracing::warn!(%error, "cannot reach Discord's gateway");
                return End::Broken;
            }
            Err(_) => return End::Broken,
        };
        if let Some(session) = &mut self.session {
            session.resume_gateway_url = url;
        }
        let mut outgoing = first;
        loop {
            if let Message::Text(text) = outgoing
                && discord.send(Message::Text(self.numbered(text))).await.is_err()
            {
                return End::Broken;
            }
            outgoing = loop {
                let heard = tokio::select! {
                    said = shard.next() => match said {
                        Some(Ok(said)) if !said.is_close() => break said,
                        _ => return End::Abandoned,
                    },
                    heard = discord.next() => heard,
                };
                let Some(Ok(heard)) = heard else { return End::Broken };
                self.last_heard = Instant::now();
                match self.hear(heard) {
                    Continue(None) => {}
                    Continue(Some(text)) => {
                        if shard.send(Message::Text(text)).await.is_err() {
                            return End::Abandoned;
                        }
                    }
                    Break(end) => return end,
                }
            };
        }
    }

    /// Gives what the shard is to be told of one of Discord's messages.
    fn hear(&mut self, message: Message) -> ControlFlow<End, Option<String>> {
        let text = match message {
            Message::Text(text) => text,
            Message::Binary(packed) => {
                io::read_to_string(ZlibDecoder::new(&packed[..])).unwrap_or_default()
            }
            Message::Close(frame) => {
                return Break(frame.map_or(End::Broken, |it| End::of_close(it.code.into())));
            }
            _ => return Continue(None),
        };
        let Some(frame) = Frame::read(&text) else { return Continue(None) };
        let mut is_for_shard = true;
        match (frame.op, frame.kind.as_deref()) {
            (Opcode::Reconnect, _) => return Break(End::ReconnectAsked),
            (Opcode::InvalidSession, _) => {
                let resumable = frame.data.is_some_and(|data| data.get() == "true");
                return Break(if resumable { End::Broken } else { End::SessionOver });
            }
            (Opcode::Dispatch, Some("READY")) => {
                self.pass_on(&frame);
                (self.session, self.is_up) = (frame.session(), true);
                self.relay.report(Status::LoggedIn);
            }
            (Opcode::Dispatch, Some("RESUMED")) => {
                self.is_up = true;
                self.relay.report(Status::Resumed { caught_up: self.had_interactions });
            }
            (Opcode::Dispatch, _) => {
                self.pass_on(&frame);
                is_for_shard = false;
            }
            _ => {}
        }
        if let Some((session, sequence)) = self.session.as_mut().zip(frame.sequence) {
            session.seq = sequence;
        }
        Continue(is_for_shard.then_some(text))
    }

    /// One of the shard's messages, with the latest event's number if it names one.
    fn numbered(&self, text: String) -> String {
        let (Some(session), Some(frame)) = (&self.session, Frame::read(&text)) else { return text };
        let mut message: Value = serde_json::from_str(&text).unwrap_or_default();
        match frame.op {
            Opcode::Heartbeat => message["d"] = session.seq.into(),
            Opcode::Resume => message["d"]["seq"] = session.seq.into(),
            _ => return text,
        }
        message.to_string()
    }

    fn pass_on(&mut self, frame: &Frame<'_>) {
        let dispatch = frame.kind.as_deref().zip(frame.data);
        if let Some(event) = dispatch.and_then(|(kind, data)| Event::read(kind, data.get())) {
            self.had_interactions |= matches!(event, Event::Interaction(_));
            (self.relay.on_event)(event);
        }
    }

    /// Tells the shard what to do next, and lets it be the one to hang up: a shard whose socket has
    /// ended can spin until its next heartbeat.
    async fn end(self, end: End, mut shard: Shard) {
        let Self { relay, last_heard, .. } = self;
        if self.is_up {
            relay.report(Status::Down { last_heard, routine: end == End::ReconnectAsked });
        }
        let session = self.session.filter(|_| end != End::SessionOver);
        let order = json!({ "op": Opcode::InvalidSession, "d": session.is_some() });
        lock(&relay.sessions).extend(session.map(|it| (it.id.clone(), it)));
        match end {
            End::Abandoned => return,
            End::Refused(code) => relay.report(Status::Refused(code)),
            End::ReconnectAsked | End::Broken | End::SessionOver => {
                if !self.is_up {
                    sleep(RETRY_PAUSE).await;
                }
                let _ = shard.send(Message::Text(order.to_string())).await;
            }
        }
        while let Some(Ok(_)) = shard.next().await {}
    }
}

impl End {
    fn of_close(code: u16) -> Self {
        match code {
            close::AUTHENTICATION_FAILED
            | close::INVALID_SHARD..=close::DISALLOWED_GATEWAY_INTENTS => Self::Refused(code),
            close::NOT_AUTHENTICATED | close::INVALID_SEQUENCE | close::SESSION_TIMEOUT => {
                Self::SessionOver
            }
            _ => Self::Broken,
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio_tungstenite::connect_async;

    use super::*;

    #[tokio::test]
    async fn only_a_caller_who_knows_the_secret_is_served() {
        let nowhere = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let relay = Relay {
            gateway: "ws://gateway.invalid".parse().unwrap(),
            standin: nowhere.local_addr().ok(),
            status: tokio::sync::mpsc::unbounded_channel().0,
            on_event: Arc::new(drop),
            sessions: Mutex::default(),
        };
        let address = relay.start().unwrap();
        assert!(connect_async(&address[..address.len() - 1]).await.is_err());
        assert!(connect_async(&address).await.is_ok());
    }
}
