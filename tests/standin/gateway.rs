//! The gateway: sessions, shards, resuming, and ways to break them.

use std::collections::HashMap;
use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{self, Message as Frame};

use super::message::text;
use super::world::{APPLICATION, Id, World};
use super::{Discord, TOKEN, wire};

/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const SERVER_EVENTS_INTENT: u64 = 1;

/// A way to lose the connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Break {
    /// The socket ends without a word. The session can be resumed.
    Cut,
    /// A close frame with this code. The session can be resumed.
    Close(u16),
    /// Op 7, which Discord sends routinely. The session can be resumed.
    Reconnect,
    /// The session is over, and what the bot has not heard is lost.
    InvalidSession,
    /// The socket stays open, and nothing more comes through it.
    Silence,
}

enum Order {
    Send(String),
    Break(Break),
}

struct Session {
    id: String,
    link: Option<UnboundedSender<Order>>,
    /// Every frame, for replay. The first has sequence number 1.
    events: Vec<String>,
}

pub struct Gateway {
    pub shards: u64,
    pub heartbeat: Duration,
    /// While false, new connections are dropped.
    pub reachable: bool,
    /// A resume replays this many events that the bot has already had.
    pub replay_overlap: usize,
    /// How many logins are left, and for how long.
    pub allowance: (u32, Duration),
    pub logins: u32,
    pub resumes: u32,
    /// The path that each connection asked for.
    pub paths: Vec<String>,
    sessions: HashMap<u64, Session>,
    silenced: Vec<UnboundedSender<Order>>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            shards: 1,
            heartbeat: Duration::from_millis(41_250),
            reachable: true,
            replay_overlap: 0,
            allowance: (1_000, Duration::from_hours(24)),
            logins: 0,
            resumes: 0,
            paths: Vec::new(),
            sessions: HashMap::new(),
            silenced: Vec::new(),
        }
    }
}

impl Gateway {
    pub(super) fn advice(&self) -> Value {
        let limit = json!({
            "total": 1_000, "remaining": self.allowance.0,
            "reset_after": self.allowance.1.as_millis(), "max_concurrency": 1,
        });
        // The bot has been told where the stand-in is, and must not go by this address.
        json!({ "url": "ws://gateway.invalid", "shards": self.shards, "session_start_limit": limit })
    }

    /// DMs go to shard 0.
    pub fn shard_of(&self, server: Option<Id>) -> u64 {
        server.map_or(0, |server| (server >> 22) % self.shards)
    }

    pub fn is_connected(&self) -> bool {
        let linked = |session: &Session| session.link.as_ref().is_some_and(|it| !it.is_closed());
        (0..self.shards).all(|shard| self.sessions.get(&shard).is_some_and(linked))
    }

    /// Breaks every shard's connection. Events queue up for a session that can be resumed.
    pub fn sever(&mut self, how: Break) {
        let silenced = std::mem::take(&mut self.silenced);
        let live = self.sessions.values_mut().filter_map(|session| session.link.take());
        for link in live.chain(silenced) {
            let _ = link.send(Order::Break(how));
            self.silenced.extend((how == Break::Silence).then_some(link));
        }
        if how == Break::InvalidSession {
            self.sessions.clear();
        }
    }
}

impl Session {
    fn emit(&mut self, event: &str, data: &Value) {
        let sequence = self.events.len() + 1;
        let frame = format!(r#"{{"t":"{event}","s":{sequence},"op":0,"d":{data}}}"#);
        if let Some(link) = &self.link {
            let _ = link.send(Order::Send(frame.clone()));
        }
        self.events.push(frame);
    }
}

impl World {
    /// Sends an event to a server's shard. Without a session it is lost.
    pub fn dispatch(&mut self, server: Option<Id>, event: &str, data: &Value) {
        let shard = self.gateway.shard_of(server);
        if let Some(session) = self.gateway.sessions.get_mut(&shard) {
            session.emit(event, data);
        }
    }

    fn hear(&mut self, frame: &Value, link: &UnboundedSender<Order>) {
        let data = &frame["d"];
        let reply = match frame["op"].as_u64() {
            Some(1) => Some(Order::Send(r#"{"op":11}"#.into())),
            Some(2 | 6) if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => {
                Some(Order::Break(Break::Close(4_004)))
            }
            Some(2) => self.identify(data, link),
            Some(6) => self.resume(data, link),
            _ => {
                self.misuse.push(format!("an unexpected gateway frame, op {}", frame["op"]));
                None
            }
        };
        let _ = reply.map(|reply| link.send(reply));
    }

    fn identify(&mut self, data: &Value, link: &UnboundedSender<Order>) -> Option<Order> {
        let intents = data["intents"].as_u64().unwrap_or(0);
        if intents & PRIVILEGED_INTENTS != 0 {
            return Some(Order::Break(Break::Close(4_014)));
        }
        match self.gateway.allowance.0.checked_sub(1) {
            Some(left) => self.gateway.allowance.0 = left,
            None => self.misuse.push("a login beyond the allowance".into()),
        }
        self.gateway.logins += 1;
        let shard = data["shard"][0].as_u64().filter(|_| data["shard"][1] == self.gateway.shards);
        let Some(shard) = shard else { return Some(Order::Break(Break::Close(4_010))) };
        let id = self.new_id().to_string();
        let mut session = Session { id, link: Some(link.clone()), events: Vec::new() };
        let servers = self.servers.keys().filter(|id| self.gateway.shard_of(Some(**id)) == shard);
        let listed = servers.clone().map(|id| json!({ "id": id.to_string(), "unavailable": true }));
        let ready = json!({
            "v": 10, "user": wire::user(self, APPLICATION), "guilds": listed.collect::<Value>(),
            "session_id": session.id, "resume_gateway_url": "ws://gateway.invalid/resume",
            "shard": data["shard"], "application": { "id": APPLICATION.to_string(), "flags": 0 },
        });
        session.emit("READY", &ready);
        for server in servers.filter(|_| intents & SERVER_EVENTS_INTENT != 0) {
            session.emit("GUILD_CREATE", &wire::server(self, *server));
        }
        self.gateway.sessions.insert(shard, session);
        None
    }

    fn resume(&mut self, data: &Value, link: &UnboundedSender<Order>) -> Option<Order> {
        let gateway = &mut self.gateway;
        let session = gateway.sessions.values_mut().find(|it| it.id == text(&data["session_id"]));
        let Some(session) = session else { return Some(Order::Break(Break::InvalidSession)) };
        let heard = usize::try_from(data["seq"].as_u64()?).ok()?;
        for missed in &session.events[heard.saturating_sub(gateway.replay_overlap).max(1)..] {
            let _ = link.send(Order::Send(missed.clone()));
        }
        session.link = Some(link.clone());
        session.emit("RESUMED", &json!({}));
        gateway.resumes += 1;
        None
    }
}

pub async fn serve(discord: Discord, listener: TcpListener) {
    while let Ok((socket, _)) = listener.accept().await {
        if discord.world().gateway.reachable {
            tokio::spawn(converse(discord.clone(), socket));
        }
    }
}

async fn converse(discord: Discord, socket: TcpStream) -> Result<(), Box<tungstenite::Error>> {
    let _ = socket.set_nodelay(true);
    let note_path = |request: &Request, response| {
        discord.world().gateway.paths.push(request.uri().to_string());
        Ok(response)
    };
    let mut socket = tokio_tungstenite::accept_hdr_async(socket, note_path).await?;
    let interval = discord.world().gateway.heartbeat.as_millis();
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": interval } });
    socket.send(Frame::Text(hello.to_string())).await?;
    let (link, mut orders) = mpsc::unbounded_channel();
    let mut broken = false;
    loop {
        tokio::select! {
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(frame)) if !broken => {
                    let frame = serde_json::from_str(&frame).unwrap_or_default();
                    discord.change(|world| world.hear(&frame, &link));
                }
                Some(_) => {}
                None => return Ok(()),
            },
            Some(order) = orders.recv() => {
                broken |= matches!(order, Order::Break(_));
                let frame = match order {
                    Order::Send(frame) => pack(frame),
                    Order::Break(Break::Reconnect) => Frame::Text(r#"{"op":7,"d":null}"#.into()),
                    Order::Break(Break::Cut) => return Ok(()),
                    Order::Break(Break::Close(code)) => {
                        Frame::Close(Some(CloseFrame { code: code.into(), reason: "".into() }))
                    }
                    Order::Break(Break::InvalidSession) => Frame::Text(r#"{"op":9,"d":false}"#.into()),
                    Order::Break(Break::Silence) => continue,
                };
                socket.send(frame).await?;
            }
        }
    }
}

/// Discord compresses the larger frames, such as a server's, for a bot that asks as serenity does.
fn pack(frame: String) -> Frame {
    if !frame.starts_with(r#"{"t":"GUILD_CREATE""#) {
        return Frame::Text(frame);
    }
    let mut packed = ZlibEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(frame.as_bytes()).unwrap();
    Frame::Binary(packed.finish().unwrap())
}
