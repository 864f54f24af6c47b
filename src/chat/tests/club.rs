//! A running bot, and people to use it.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tempfile::TempDir;

use super::controlled::{GatedExecutor, ManualClock};
use super::pretend::{Answers, Message, PretendDoor, Reply, dm_of};
use crate::chat::{
    Account, Chat, Input, Invocation, Permission, Request, Source, Takes, Upload, Value, commands,
};
use crate::hall::{Hall, Limits};
use crate::ids::{ChannelId, PersonId, TableId};
use crate::rules::Time;
use crate::store::Store;
use crate::table::{Place, Table};
use crate::words::Language;

pub const ROOM: u64 = 11;
pub const OTHER_ROOM: u64 = 12;
/// In another server.
pub const FAR_ROOM: u64 = 21;
const GROUP_DM: u64 = 31;
pub const ROOMY: Limits = Limits { tables: 1_000, players: 1_000 };

/// When every test begins: noon on 25 December 2026.
const START: Time = Time(1_798_200_000_000);
/// The time that each request takes. Otherwise the clock moves only when a test says so.
const TICK: Duration = Duration::from_millis(10);

pub const ANN: Member = Member::new(80_351_110_224_678_901, "ann");
pub const BOB: Member = Member::new(80_351_110_224_678_902, "bob");
pub const CYD: Member = Member::new(80_351_110_224_678_903, "cyd");
pub const DEE: Member = Member::new(80_351_110_224_678_904, "dee");

/// Somebody, somewhere.
#[derive(Clone, Copy)]
pub struct Member {
    pub id: u64,
    pub name: &'static str,
    pub language: Language,
    /// None in their DM.
    pub room: Option<u64>,
    pub thread: Option<ChannelId>,
    /// Their `room` is a channel without the bot.
    pub is_guest: bool,
    pub manages: bool,
    pub bot_lacks: Option<Permission>,
}

impl Member {
    const fn new(id: u64, name: &'static str) -> Self {
        Self {
            id,
            name,
            language: Language::English,
            room: Some(ROOM),
            thread: None,
            is_guest: false,
            manages: false,
            bot_lacks: None,
        }
    }

    pub fn at(self, room: u64) -> Self {
        Self { room: Some(room), ..self }
    }

    pub fn in_dm(self) -> Self {
        Self { room: None, is_guest: false, ..self }
    }

    pub fn as_guest(self) -> Self {
        Self { room: Some(GROUP_DM), is_guest: true, ..self }
    }

    pub fn managing(self) -> Self {
        Self { manages: true, ..self }
    }

    pub fn person(self) -> PersonId {
        self.id.into()
    }

    pub fn account(self) -> Account {
        Account { id: self.person(), name: self.name.into(), is_bot: false }
    }

    pub fn channel(self) -> ChannelId {
        self.thread.or(self.room.map(Into::into)).unwrap_or(dm_of(self.person()))
    }
}

pub struct Club {
    pub hall: Arc<Hall>,
    pub chat: Arc<Chat>,
    pub door: Arc<PretendDoor>,
    pub clock: Arc<ManualClock>,
    pub executor: Arc<GatedExecutor>,
    folder: TempDir,
}

impl Club {
    pub async fn open() -> Self {
        Self::limited(ROOMY, 0).await
    }

    pub async fn limited(limits: Limits, rate: u32) -> Self {
        Self::boot(TempDir::new().unwrap(), Arc::default(), limits, rate, START).await
    }

    pub async fn on_copy_of(database: &Path) -> Self {
        let door = Arc::<PretendDoor>::default();
        door.world().earlier = 1_000_000;
        Self::on_copy_with(database, door).await
    }

    /// `door` has the messages that the database knows of.
    pub async fn on_copy_with(database: &Path, door: Arc<PretendDoor>) -> Self {
        const YEARS_LATER: Duration = Duration::from_hours(3 * 365 * 24);
        let folder = TempDir::new().unwrap();
        std::fs::copy(database, folder.path().join("hall.db")).unwrap();
        Self::boot(folder, door, ROOMY, 0, START + YEARS_LATER).await
    }

    /// Stops the bot, and starts another on a copy of its database after `down`.
    pub async fn restart(self, down: Duration) -> Self {
        self.chat.shut_down().await;
        let copy = self.back_up().await;
        self.reboot(copy, down).await
    }

    pub async fn back_up(&self) -> TempDir {
        let folder = TempDir::new().unwrap();
        crate::store::back_up(&self.database(), &folder.path().join("hall.db")).await.unwrap();
        folder
    }

    /// Stops the bot, and starts another on an earlier backup.
    pub async fn restore(self, backup: TempDir) -> Self {
        self.chat.shut_down().await;
        self.reboot(backup, Duration::ZERO).await
    }

    async fn reboot(self, folder: TempDir, down: Duration) -> Self {
        Self::boot(folder, self.door, ROOMY, 0, self.hall.now() + down).await
    }

    async fn boot(
        folder: TempDir,
        door: Arc<PretendDoor>,
        limits: Limits,
        rate: u32,
        now: Time,
    ) -> Self {
        let store =
            Store::open_lingering(&folder.path().join("hall.db"), Duration::ZERO).await.unwrap();
        let (clock, executor) = (Arc::new(ManualClock::at(now)), Arc::<GatedExecutor>::default());
        let hall = Hall::open(store, limits, clock.clone(), executor.clone()).await.unwrap();
        let chat = Chat::start(hall.clone(), door.clone(), rate);
        hall.connected().await;
        Self { hall, chat, door, clock, executor, folder }
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("hall.db")
    }

    pub fn request(who: Member, input: Input) -> Request {
        static REQUESTS: AtomicU64 = AtomicU64::new(0);
        // Ids rise from run to run, as Discord's do, so that none is in the frozen database.
        let era = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() << 24;
        let channel = who.channel();
        let in_room =
            |room: u64| Place::Room { server: (room / 10).into(), room: room.into(), channel };
        Request {
            id: (era + REQUESTS.fetch_add(1, Relaxed)).into(),
            caller: who.account(),
            language: who.language,
            place: if who.is_guest {
                Place::Guest { channel }
            } else {
                who.room.map_or(Place::BotDm { channel }, in_room)
            },
            server_language: who.room.map(|_| Language::English),
            caller_manages: who.manages,
            bot_may: Permission::ALL
                .into_iter()
                .filter(|may| Some(*may) != who.bot_lacks)
                .collect(),
            has_threads: true,
            input,
        }
    }

    pub async fn send(&self, request: Request) -> Reply {
        self.clock.advance(TICK);
        let (channel, source) = (request.place.channel(), request.source());
        let answers = Answers { door: &self.door, channel, source, reply: Mutex::default() };
        self.chat.handle(request, &answers).await;
        answers.reply.into_inner().unwrap()
    }

    /// Types a command such as `play gomoku size:9`, and gives its first answer.
    pub async fn command(&self, who: Member, line: &str) -> Message {
        self.send(Self::request(who, Input::Command(invocation(line)))).await.messages.remove(0)
    }

    /// Like [`Club::command`], and gives all the answers.
    pub async fn answers(&self, who: Member, line: &str) -> Vec<Message> {
        self.send(Self::request(who, Input::Command(invocation(line)))).await.messages
    }

    /// The values suggested for the line's last option.
    pub async fn suggestions(&self, who: Member, line: &str) -> Vec<String> {
        let invocation = invocation(line);
        let focused = invocation.options.last().unwrap().0.clone();
        let reply = self.send(Self::request(who, Input::Complete { invocation, focused })).await;
        reply.suggestions.into_iter().map(|item| item.value).collect()
    }

    pub async fn control(
        &self,
        who: Member,
        message: &Message,
        id: &str,
        values: Vec<Value>,
    ) -> Reply {
        let source = Source { message: message.id, ephemeral: message.ephemeral };
        let reply =
            self.send(Self::request(who, Input::Control { id: id.into(), values, source })).await;
        assert!(reply.answered, "{id} was not answered");
        reply
    }

    /// Uses the button or the menu's item whose label holds these words.
    pub async fn press(&self, who: Member, message: &Message, words: &str) -> Reply {
        let taps = message.taps();
        let exact = taps.iter().find(|(label, ..)| *label == words);
        let found = exact.or(taps.iter().find(|(label, ..)| label.contains(words)));
        let (_, id, value) =
            found.unwrap_or_else(|| panic!("no {words:?} among {:?}", message.labels()));
        self.control(
            who,
            message,
            id,
            value.iter().map(|value| Value::Text((*value).into())).collect(),
        )
        .await
    }

    /// Like [`Club::press`], and gives the last answer.
    pub async fn tap(&self, who: Member, message: &Message, words: &str) -> Message {
        self.press(who, message, words).await.messages.pop().unwrap()
    }

    /// Opens a table and fills it. The players sit in the order given.
    pub async fn start(&self, game: &str, players: &[Member]) -> TableId {
        self.command(players[0], &format!("play {game} side:first")).await.is_public();
        let id = self.hall.store().tables_of(players[0].person()).await.unwrap().pop().unwrap().id;
        for player in &players[1..] {
            self.command(*player, &format!("join table:{id}")).await.is_public();
        }
        self.settle().await;
        id
    }

    /// Types moves for the players in turn.
    pub async fn play(&self, players: &[Member], moves: &str) {
        for (player, text) in players.iter().cycle().zip(moves.split(' ')) {
            self.command(*player, &format!("move move:{text}")).await.is_public();
        }
    }

    /// A whole match of Gomoku, which the first player wins.
    pub async fn win(&self, options: &str, players: [Member; 2]) -> TableId {
        let id = self.start(&format!("gomoku size:9 {options}"), &players).await;
        self.play(&players, "a1 a2 b1 b2 c1 c2 d1 d2 e1").await;
        id
    }

    pub async fn table(&self, id: TableId) -> Arc<Table> {
        self.hall.tables.get(id).await.unwrap()
    }

    /// Lets time pass, and all that it brings be delivered.
    pub async fn pass(&self, seconds: u64) {
        self.executor.finish().await;
        self.clock.advance(Duration::from_secs(seconds));
        self.hall.catch_up().await;
        self.settle().await;
    }

    /// Lets seconds pass until the computers have moved and it is this player's turn.
    pub async fn until_turn(&self, id: TableId, who: Member) {
        for _ in 0..1_000 {
            if self.table(id).await.waits_for(who.person()) {
                return;
            }
            self.pass(1).await;
        }
        panic!("the turn never came");
    }

    /// A message as it now stands, unless it is gone.
    pub async fn now(&self, message: &Message) -> Option<Message> {
        self.settle().await;
        self.door.world().messages.iter().find(|standing| standing.id == message.id).cloned()
    }

    /// Returns once every table's messages have had their turn.
    pub async fn settle(&self) {
        for _ in 0..2 {
            for owner in self.hall.backlog().await.unwrap() {
                self.chat.screens.catch_up(owner, false).await;
            }
        }
    }

    /// What stands in a channel for all its readers, oldest first.
    pub async fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.settle().await;
        let messages = self.door.world().messages.clone();
        messages
            .into_iter()
            .filter(|message| message.channel == channel && !message.ephemeral)
            .collect()
    }

    /// The latest message that is no ping, where somebody is.
    pub async fn board_at(&self, who: Member) -> Message {
        let is_ping =
            |message: &Message| message.card.text.contains("<@") && message.labels().is_empty();
        self.messages(who.channel()).await.into_iter().rfind(|message| !is_ping(message)).unwrap()
    }

    pub async fn board(&self) -> Message {
        self.board_at(ANN).await
    }

    /// The standing messages that notified somebody, where they are.
    pub async fn pings(&self, who: Member) -> Vec<Message> {
        let mut messages = self.messages(who.channel()).await;
        messages.retain(|message| message.card.pings.contains(&who.person()));
        messages
    }

    /// Waits for the door to be used until `wanted` holds.
    pub async fn until(&self, wanted: impl AsyncFn() -> bool) {
        let wait = async {
            loop {
                let changed = self.door.changed.notified();
                if wanted().await {
                    return;
                }
                changed.await;
            }
        };
        tokio::time::timeout(Duration::from_mins(1), wait)
            .await
            .expect("the condition came to hold");
    }
}

/// Reads a line by the registered commands, as Discord's app would.
pub fn invocation(line: &str) -> Invocation {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap();
    let mut command = commands().into_iter().find(|command| command.name.key == name).unwrap();
    let mut invocation = Invocation { command: name.into(), ..Invocation::default() };
    if !command.subcommands.is_empty() {
        let name = words.next().unwrap();
        command = command.subcommands.into_iter().find(|command| command.name.key == name).unwrap();
        invocation.subcommand = Some(name.into());
    }
    let mut given: Vec<(&str, String)> = Vec::new();
    for word in words {
        match word.split_once(':') {
            Some((name, text)) => given.push((name, text.into())),
            None => given.last_mut().unwrap().1.extend([" ", word]),
        }
    }
    for (name, text) in given {
        let value =
            match command.parameters.iter().find(|option| option.name.key == name).unwrap().takes {
                Takes::Text { .. } | Takes::OneOf(_) => Value::Text(text),
                Takes::Number { .. } => Value::Number(text.parse().unwrap()),
                Takes::Flag => Value::Flag(text.parse().unwrap()),
                Takes::Upload => Value::Upload(Upload { size: text.len() as u64, address: text }),
                Takes::Person => Value::Person(
                    [ANN, BOB, CYD, DEE].iter().find(|who| who.name == text).unwrap().account(),
                ),
            };
        invocation.options.push((name.into(), value));
    }
    invocation
}
