//! Finding tables.

use sqlx::SqliteConnection;
use sqlx::types::Json;

use super::columns::from_row;
use super::{Fault, Phase, Store, Tx};
use crate::ids::{ChannelId, EventId, PersonId, ServerId, TableId};
use crate::rules::{Time, TimeControl};

/// Enough of an unfinished table to tell whether a command means it.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub id: TableId,
    pub room: ChannelId,
    /// The channel in which the table was opened.
    pub channel: ChannelId,
    pub phase: Phase,
    pub event: Option<EventId>,
    /// The person asked about is invited to it, and has not sat down.
    pub invites: bool,
    /// It waits for the person asked about to accept, or to press Ready.
    pub awaits: bool,
}

from_row!(Listing { id, room, channel, phase, event, invites, awaits });

/// Unfinished tables, and the people who sit at them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub tables: u32,
    pub players: u32,
}

from_row!(Census { tables, players });

type Due = (Option<Time>, TableId);

const CENSUS: &str = "SELECT * FROM census";
const TABLES_OF: &str = "SELECT tables.id, room, channel, phase, event,
        presence = 'invited' AS invites, presence != 'seated' AS awaits
    FROM seats INDEXED BY seats_live JOIN tables ON tables.id = table_id
    WHERE person = (SELECT key FROM person_keys WHERE id = ?) AND seats.live ORDER BY opened_at";
const TABLES_IN: &str = "SELECT id, room, channel, phase, event, 0 AS invites, 0 AS awaits
    FROM tables WHERE room = ? AND live ORDER BY opened_at";

async fn unused_table_id(database: &mut SqliteConnection) -> Result<TableId, Fault> {
    loop {
        let id = TableId::random();
        let query = sqlx::query_scalar("SELECT count(*) = 0 FROM tables WHERE id = ?").bind(id);
        if query.fetch_one(&mut *database).await? {
            return Ok(id);
        }
    }
}

impl Store {
    pub async fn unused_table_id(&self) -> Result<TableId, Fault> {
        unused_table_id(&mut *self.readers.acquire().await?).await
    }

    pub async fn census(&self) -> Result<Census, Fault> {
        Ok(sqlx::query_as(CENSUS).fetch_one(&self.readers).await?)
    }

    /// The unfinished tables at which a person sits or is invited, oldest first.
    pub async fn tables_of(&self, person: PersonId) -> Result<Vec<Listing>, Fault> {
        Ok(sqlx::query_as(TABLES_OF).bind(person).fetch_all(&self.readers).await?)
    }

    /// A room's unfinished tables, oldest first.
    pub async fn tables_in(&self, room: ChannelId) -> Result<Vec<Listing>, Fault> {
        Ok(sqlx::query_as(TABLES_IN).bind(room).fetch_all(&self.readers).await?)
    }

    /// The table for which a thread was made, finished or not.
    pub async fn table_in_thread(&self, thread: ChannelId) -> Result<Option<TableId>, Fault> {
        let query = sqlx::query_scalar("SELECT id FROM tables WHERE thread = ?");
        Ok(query.bind(thread).fetch_optional(&self.readers).await?)
    }

    /// The tables with no result that have a seat in a person's name, those they have left included.
    pub async fn undecided_tables_of(&self, person: PersonId) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT table_id FROM seats
             WHERE person = (SELECT key FROM person_keys WHERE id = ?) AND ended_at IS NULL",
        );
        Ok(query.bind(person).fetch_all(&self.readers).await?)
    }

    /// The unfinished tables that stand in this channel, or play in it as their thread.
    pub async fn tables_needing(&self, channel: ChannelId) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tables INDEXED BY tables_live WHERE live AND ? IN (room, channel, thread)",
        );
        Ok(query.bind(channel).fetch_all(&self.readers).await?)
    }

    pub async fn tables_on(&self, server: ServerId) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_scalar("SELECT id FROM tables WHERE live AND server = ?");
        Ok(query.bind(server).fetch_all(&self.readers).await?)
    }

    pub async fn rooms_in_play(&self, server: ServerId) -> Result<Vec<ChannelId>, Fault> {
        let query =
            sqlx::query_scalar("SELECT DISTINCT room FROM tables WHERE live AND server = ?");
        Ok(query.bind(server).fetch_all(&self.readers).await?)
    }

    /// A room's latest matches, from among the server's last thousand.
    pub async fn finished_in(
        &self,
        server: ServerId,
        room: ChannelId,
        most: u32,
    ) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT id FROM (SELECT id FROM tables WHERE server = ? AND ended_at IS NOT NULL
                             ORDER BY ended_at DESC LIMIT 1000)
             JOIN tables USING (id) WHERE room = ? ORDER BY ended_at DESC LIMIT ?",
        );
        Ok(query.bind(server).bind(room).bind(most).fetch_all(&self.readers).await?)
    }

    /// The tables that the scheduler must look at soonest, with when.
    pub async fn next_due(&self, most: u32) -> Result<Vec<(TableId, Time)>, Fault> {
        let query = sqlx::query_as(
            "SELECT id, wake_at FROM tables WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT ?",
        );
        Ok(query.bind(most).fetch_all(&self.readers).await?)
    }

    /// The tables in play whose clock passes `test`, the most urgent first.
    pub async fn playing_on(
        &self,
        test: impl Fn(TimeControl) -> bool,
    ) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_as(
            "SELECT clock, json_group_array(json_array(wake_at, id)) FROM tables INDEXED BY tables_live
             WHERE live AND phase = 'playing' GROUP BY clock",
        );
        let groups: Vec<(String, Json<Vec<Due>>)> = query.fetch_all(&self.readers).await?;
        let passes = |clock: &str| serde_json::from_str(clock).is_ok_and(&test);
        let wanted = groups.into_iter().filter(|(clock, _)| passes(clock));
        let mut tables: Vec<_> = wanted.flat_map(|(_, tables)| tables.0).collect();
        tables.sort_unstable();
        Ok(tables.into_iter().map(|(_, id)| id).collect())
    }
}

impl Tx {
    pub async fn unused_table_id(&mut self) -> Result<TableId, Fault> {
        unused_table_id(&mut self.0).await
    }

    pub async fn census(&mut self) -> Result<Census, Fault> {
        Ok(sqlx::query_as(CENSUS).fetch_one(&mut self.0).await?)
    }

    pub async fn tables_of(&mut self, person: PersonId) -> Result<Vec<Listing>, Fault> {
        Ok(sqlx::query_as(TABLES_OF).bind(person).fetch_all(&mut self.0).await?)
    }

    pub async fn tables_in(&mut self, room: ChannelId) -> Result<Vec<Listing>, Fault> {
        Ok(sqlx::query_as(TABLES_IN).bind(room).fetch_all(&mut self.0).await?)
    }

    pub async fn hosts_a_waiting_table(
        &mut self,
        person: PersonId,
        room: ChannelId,
    ) -> Result<bool, Fault> {
        let query = sqlx::query_scalar(
            "SELECT count(*) > 0 FROM tables JOIN seats ON table_id = id AND seat = 0
             WHERE room = ? AND tables.live AND phase = 'waiting' AND event IS NULL
               AND +person = (SELECT key FROM person_keys WHERE id = ?)",
        );
        Ok(query.bind(room).bind(person).fetch_one(&mut self.0).await?)
    }
}
