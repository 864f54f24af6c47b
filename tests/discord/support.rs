//! What several groups of tests need.

use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::standin::{Answer, Bot, Id, Message, Table, World};
pub use crate::standin::{Tap, taps};

/// Longer than the bot's first pauses between retries.
pub const LULL: Duration = Duration::from_millis(1_200);
/// Black wins with the last of these.
pub const FIVE_IN_A_ROW: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Gomoku with a move made on each side, and its board in place.
pub async fn gomoku(bot: &Bot) -> Table {
    gomoku_with(bot, json!({})).await
}

pub async fn gomoku_with(bot: &Bot, options: Value) -> Table {
    let mut table = Table::open(&bot.discord, "gomoku", options).await;
    table.alternate("h8 h9").await;
    table.board().await;
    table
}

/// Dark Junqi with both armies ready, and their views in the DMs.
pub async fn junqi(bot: &Bot) -> Table {
    let mut table = Table::open(&bot.discord, "junqi", json!({})).await;
    for player in 0..2 {
        table.play(player, "ready").await;
    }
    for player in 0..2 {
        table.dm_board(player).await;
    }
    table
}

/// Gomoku as a room's second table, with its board in its thread, which stands as its room.
pub async fn in_a_thread(bot: &Bot, room: Id, options: Value) -> Table {
    let players = ["cyd", "dee"].map(|name| bot.discord.person(name));
    let mut table = Table::seat(&bot.discord, room, players.into(), "gomoku", options).await;
    let thread = |world: &World| {
        world.channels.iter().find(|(_, it)| it.parent == Some(room)).map(|(id, _)| *id)
    };
    table.room = bot.discord.find("a thread", thread).await;
    table.board().await;
    table
}

impl Table {
    /// Types a move in the player's DM, so that the room's board is the bot's to update.
    pub async fn play_by_dm(&mut self, player: usize, written: &str) {
        self.played.push((player, written.into()));
        let answer = self.players[player].moves(self.players[player].dm(), written).await;
        assert!(answer.shown().picture().is_some(), "{written} was refused: {}", answer.text());
    }

    pub fn server(&self) -> Id {
        self.discord.world().channel(self.room).server.unwrap()
    }

    /// Waits for a message in the room that holds `words`.
    pub async fn announcement(&self, words: &str) -> Message {
        self.discord.find(words, |world| world.saying(self.room, words).cloned()).await
    }

    /// Ends the match, and checks that its record holds what was played and nothing else.
    pub async fn assert_nothing_lost(&self) -> Value {
        let record = self.conclude().await;
        let played = self.played.iter().filter(|(_, written)| written != "ready");
        assert_eq!(moves(&record), played.cloned().collect::<Vec<_>>());
        record
    }
}

impl World {
    pub fn saying(&self, channel: Id, words: &str) -> Option<&Message> {
        self.shown(channel).find(|message| message.text().contains(words))
    }

    /// How many requests so far have had this status.
    pub fn answered_with(&self, status: u16) -> usize {
        self.calls.iter().filter(|call| call.status == status).count()
    }
}

/// The moves that people chose, by seat from 0, without Junqi's deployment.
pub fn moves(record: &Value) -> Vec<(usize, String)> {
    let actions = record["actions"].as_array().unwrap().iter();
    let chosen = actions.filter(|action| action["by"].is_null()).filter_map(|action| {
        let seat = usize::try_from(action["seat"].as_u64()?).ok()?;
        Some((seat - 1, action["move"].as_str()?.to_owned()))
    });
    chosen.filter(|(_, written)| written != "ready" && !written.starts_with("layout ")).collect()
}

pub fn events<'a>(record: &'a Value, kind: &str) -> Vec<&'a Value> {
    record["actions"].as_array().unwrap().iter().filter(|action| action["event"] == kind).collect()
}

#[track_caller]
pub fn assert_holds(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

/// The caller alone was told something that holds `words`.
#[track_caller]
pub fn assert_refused(answer: &Answer, words: &str) {
    assert!(!answer.is_public(), "everyone was told: {}", answer.text());
    assert_holds(&answer.text(), words);
}

/// A second connection to the bot's database, as an operator might make.
pub async fn database(bot: &Bot) -> SqliteConnection {
    SqliteConnection::connect(bot.path("turnhall.db").to_str().unwrap()).await.unwrap()
}
