use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Fault, Store, Tx};
use crate::ids::{ChannelId, ServerId};
use crate::rules::{Time, TimeControl};
use crate::words::Language;
use sqlx::types::Json;

/// A room's settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Room {
    pub open: bool,
    /// Games that may not be played here, so that a new game starts out allowed.
    pub barred: Vec<String>,
    pub most_tables: u32,
    pub clock: TimeControl,
    /// The language of public messages, if a moderator has chosen one.
    pub language: Option<Language>,
    /// Set if the room gets a card with each day's puzzles: its language, unless the room has one.
    pub puzzles: Option<Language>,
    pub threads: Threads,
    /// The IANA name of the zone in which people here mean their times.
    pub timezone: String,
    pub organisers: Organisers,
}

impl Room {
    /// As many as one menu can list.
    pub const MOST_TABLES: u32 = 25;

    pub fn zone(&self) -> TimeZone {
        TimeZone::get(&self.timezone).unwrap_or(TimeZone::UTC)
    }
}

impl Default for Room {
    fn default() -> Self {
        Self {
            open: true,
            barred: Vec::new(),
            most_tables: Self::MOST_TABLES,
            clock: TimeControl::PerMove { seconds: 120 },
            language: None,
            puzzles: None,
            threads: Threads::Auto,
            timezone: "UTC".into(),
            organisers: Organisers::Moderators,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Threads {
    /// From the second table at once.
    Auto,
    Always,
    Never,
}

/// Who may create an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Organisers {
    Moderators,
    Everyone,
}

async fn room(database: impl sqlx::SqliteExecutor<'_>, id: ChannelId) -> Result<Room, Fault> {
    let query = sqlx::query_scalar("SELECT settings FROM rooms WHERE id = ?").bind(id);
    let settings: Option<Json<Room>> = query.fetch_optional(database).await?;
    Ok(settings.map(|json| json.0).unwrap_or_default())
}

const HAS_LEFT: &str = "SELECT left_at IS NOT NULL FROM servers WHERE id = ?";

impl Store {
    pub async fn room(&self, id: ChannelId) -> Result<Room, Fault> {
        room(&self.readers, id).await
    }

    /// The servers with data, which the bot is not known to have left.
    pub async fn servers(&self) -> Result<Vec<ServerId>, Fault> {
        let query = sqlx::query_scalar("SELECT id FROM servers WHERE left_at IS NULL");
        Ok(query.fetch_all(&self.readers).await?)
    }

    pub async fn servers_left_before(&self, time: Time) -> Result<Vec<ServerId>, Fault> {
        let query = sqlx::query_scalar("SELECT id FROM servers WHERE left_at <= ?").bind(time);
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// `None` when the bot is in the server again.
    pub async fn mark_left(&self, server: ServerId, at: Option<Time>) -> Result<(), Fault> {
        // Each login tells of every server, one by one, so only a change may wait for a commit.
        let query = sqlx::query_scalar(HAS_LEFT);
        let has_left = query.bind(server).fetch_optional(&self.readers).await?;
        if has_left != Some(at.is_none()) {
            return Ok(());
        }
        self.write_unhurried(move |tx| {
            Box::pin(async move {
                let query = sqlx::query("UPDATE servers SET left_at = ? WHERE id = ?");
                query.bind(at).bind(server).execute(&mut tx.0).await?;
                Ok(())
            })
        })
        .await
    }
}

impl Tx {
    pub async fn room(&mut self, id: ChannelId) -> Result<Room, Fault> {
        room(&mut self.0, id).await
    }

    pub async fn save_room(
        &mut self,
        server: ServerId,
        id: ChannelId,
        room: &Room,
    ) -> Result<(), Fault> {
        self.know_server(server).await?;
        let query = sqlx::query("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?)");
        query.bind(id).bind(server).bind(Json(room)).execute(&mut self.0).await?;
        Ok(())
    }

    pub async fn has_left(&mut self, server: ServerId) -> Result<bool, Fault> {
        let query = sqlx::query_scalar(HAS_LEFT).bind(server);
        Ok(query.fetch_optional(&mut self.0).await? == Some(true))
    }

    pub(super) async fn know_server(&mut self, server: ServerId) -> Result<(), Fault> {
        let query = sqlx::query("INSERT OR IGNORE INTO servers VALUES (?, NULL)");
        query.bind(server).execute(&mut self.0).await?;
        Ok(())
    }
}
