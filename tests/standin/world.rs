//! Everything that the stand-in knows.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::faults::Faults;
use super::gateway::Gateway;
use super::message::Message;
use super::wire;

pub type Id = u64;

/// Also the id of the bot's user.
pub const APPLICATION: Id = 900_000_000_000_000_001;
/// The start of 2015.
const DISCORD_EPOCH: Duration = Duration::from_hours(394_464);

pub mod permission {
    pub const MANAGE_CHANNELS: u64 = 1 << 4;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const EMBED: u64 = 1 << 14;
    pub const ATTACH: u64 = 1 << 15;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const EXTERNAL_APPS: u64 = 1 << 50;
    pub const USUAL: u64 = VIEW | SEND | EMBED | ATTACH | CREATE_THREADS | SEND_IN_THREADS;
}

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Channel {
    pub server: Option<Id>,
    /// The channel that a thread is in.
    pub parent: Option<Id>,
    /// The person that a DM is with.
    pub recipient: Option<Id>,
    pub bot_may: u64,
    /// Everyone in the server may write here. Otherwise that takes a role.
    pub open_to_all: bool,
    /// The server's channel for system messages.
    pub is_system: bool,
    pub archived: bool,
    pub locked: bool,
    /// The chat of a voice channel, which has no threads.
    pub voice: bool,
    /// The application is here only through this person's own install.
    pub installer: Option<Id>,
}

impl Channel {
    /// Its number among an interaction's contexts.
    pub fn context(&self) -> u8 {
        match (self.server, self.installer) {
            (Some(_), _) => 0,
            (None, None) => 1,
            (None, Some(_)) => 2,
        }
    }
}

pub struct Interaction {
    pub id: Id,
    pub kind: u64,
    pub user: Id,
    pub channel: Id,
    pub source: Option<Id>,
    pub sent: Instant,
    /// For its first answer.
    pub time_allowed: Duration,
    /// Takes the callback's body. Gone once the interaction is answered.
    pub waiter: Option<oneshot::Sender<Value>>,
    pub original: Option<Id>,
    pub follow_ups: Vec<Id>,
}

/// A request from the bot.
#[derive(Clone, Debug)]
pub struct Call {
    pub method: String,
    /// After `/api/v10`.
    pub path: String,
    pub body: Value,
    pub at: Instant,
    /// Zero for one that was left hanging.
    pub status: u16,
}

impl Call {
    /// Whether it counts against the bot's fifty requests a second.
    pub fn is_counted(&self) -> bool {
        !self.path.starts_with("/interactions/") && !self.path.starts_with("/webhooks/")
    }
}

#[derive(Default)]
pub struct World {
    pub users: HashMap<Id, String>,
    /// By person. Each is the same in every server.
    pub nicknames: HashMap<Id, String>,
    /// The servers that the bot is a member of, with their locales.
    pub servers: BTreeMap<Id, &'static str>,
    pub channels: HashMap<Id, Channel>,
    pub closed_dms: HashSet<Id>,
    pub uploads: HashMap<Id, Vec<u8>>,
    pub commands: Vec<Value>,
    /// Settings of the application that replace the usual ones.
    pub portal: Value,
    /// When each DM channel was asked for.
    pub dms_opened: Vec<Instant>,
    /// The messages with a menu that still shows its last choice, which only an edit clears.
    pub unreset_menus: HashSet<Id>,
    /// By channel, oldest first, without the deleted ones.
    pub messages: HashMap<Id, BTreeMap<Id, Message>>,
    /// Each message as it was after each write.
    pub history: Vec<Message>,
    pub nonces: HashMap<String, Id>,
    /// By token.
    pub interactions: HashMap<String, Interaction>,
    pub calls: Vec<Call>,
    /// How many calls there have been, forgotten ones included.
    pub received: u64,
    /// What the bot did that Discord would refuse or punish.
    pub misuse: Vec<String>,
    /// Interactions that were answered after their three seconds.
    pub late_answers: usize,
    pub faults: Faults,
    pub gateway: Gateway,
    rooms_added: Id,
    last_id: Id,
}

impl World {
    /// A snowflake: it holds the time, and is greater than any before it.
    pub fn new_id(&mut self) -> Id {
        let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH + DISCORD_EPOCH).unwrap();
        self.last_id = (Id::try_from(now.as_millis()).unwrap() << 22).max(self.last_id + 1);
        self.last_id
    }

    /// A channel in a server of its own. Consecutive servers fall on consecutive shards.
    pub fn add_room(&mut self, locale: &'static str) -> Id {
        let room = self.add_room_without_bot();
        self.join(room, locale);
        room
    }

    /// A channel in a server that has added the commands, but not the bot as a member.
    pub fn add_room_without_bot(&mut self) -> Id {
        let room = self.add_channel((300_000_000_000 + self.rooms_added) << 22);
        self.rooms_added += 1;
        self.channel(room).bot_may = permission::EMBED | permission::ATTACH;
        room
    }

    /// A group DM or, `in_server`, a channel of a server that lacks the application altogether.
    pub fn add_guest_channel(&mut self, installer: Id, in_server: bool) -> Id {
        let id = if in_server { self.add_room_without_bot() } else { self.new_id() };
        let channel = self.channels.entry(id).or_default();
        (channel.installer, channel.bot_may) =
            (Some(installer), permission::EMBED | permission::ATTACH);
        id
    }

    /// Makes the bot a member of a room's server.
    pub fn add_bot_to(&mut self, room: Id) {
        self.join(room, "en-US");
    }

    fn join(&mut self, room: Id, locale: &'static str) {
        self.channel(room).bot_may = permission::USUAL;
        let server = self.channel(room).server.expect("a room is in a server");
        self.servers.insert(server, locale);
        self.dispatch(Some(server), "GUILD_CREATE", &wire::server(self, server));
    }

    pub fn add_channel(&mut self, server: Id) -> Id {
        let (id, bot_may) = (self.new_id(), permission::USUAL);
        self.channels.insert(id, Channel { server: Some(server), bot_may, ..Channel::default() });
        id
    }

    pub fn dm_of(&mut self, user: Id) -> Id {
        // Derived from the user's id, so that no search is needed.
        let (id, bot_may) = (user ^ 1 << 21, permission::USUAL);
        let channel = Channel { recipient: Some(user), bot_may, ..Channel::default() };
        self.channels.entry(id).or_insert(channel);
        id
    }

    pub fn channel(&mut self, id: Id) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn delete_channel(&mut self, id: Id) {
        let event =
            if self.channel(id).parent.is_some() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
        let (server, data) = (self.channel(id).server, wire::channel(self, id));
        self.channels.retain(|other, channel| *other != id && channel.parent != Some(id));
        self.dispatch(server, event, &data);
    }

    pub fn remove_bot(&mut self, server: Id) {
        self.servers.remove(&server);
        self.channels.retain(|_, channel| channel.server != Some(server));
        self.dispatch(Some(server), "GUILD_DELETE", &json!({ "id": server.to_string() }));
    }

    /// The messages that everyone in a channel sees, oldest first.
    pub fn shown(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        let all = self.messages.get(&channel).into_iter().flat_map(BTreeMap::values);
        all.filter(|message| message.only_for.is_none())
    }

    /// Those of them that have a picture.
    pub fn boards(&self, channel: Id) -> Vec<&Message> {
        self.shown(channel).filter(|message| message.picture().is_some()).collect()
    }

    pub fn message(&self, channel: Id, id: Id) -> Option<&Message> {
        self.messages.get(&channel)?.get(&id)
    }

    pub fn delete_message(&mut self, channel: Id, id: Id) -> Option<Message> {
        self.messages.get_mut(&channel)?.remove(&id)
    }
}
