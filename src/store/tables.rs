//! Finding and reading tables.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::codec::Json;
use super::people::person_in;
use super::{Fault, Occupant, Phase, Player, Presence, Sheet, Store, Tx};
use crate::ids::{ChannelId, PersonId, ServerId, TableId};
use crate::rules::{LogEntry, LogLine, Time, TimeControl};

/// Enough of an unfinished table to tell whether a command means it.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Listing {
    pub id: TableId,
    pub room: ChannelId,
    /// Where it was opened.
    pub channel: ChannelId,
    pub phase: Phase,
    /// That of the person asked about.
    #[sqlx(default)]
    pub presence: Option<Presence>,
}

/// Unfinished tables, and the people who sit at them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Census {
    pub tables: u32,
    pub players: u32,
}

type Due = (Option<Time>, TableId);

const CENSUS: &str = "SELECT (SELECT count(*) FROM tables WHERE live) AS tables,
    (SELECT count(DISTINCT person) FROM seats INDEXED BY seats_live WHERE live) AS players";
const TABLES_OF: &str = "SELECT tables.id, room, channel, phase, presence
    FROM seats INDEXED BY seats_live JOIN tables ON tables.id = table_id
    WHERE person = (SELECT key FROM people WHERE id = ?) AND seats.live ORDER BY opened_at";
const TABLES_IN: &str = "SELECT id, room, channel, phase FROM tables
    WHERE room = ? AND live ORDER BY opened_at";

fn json<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<T, Fault> {
    Ok(row.try_get::<Json<T>, _>(column)?.0)
}

fn json_if_any<T: DeserializeOwned>(row: &SqliteRow, column: &str) -> Result<Option<T>, Fault> {
    Ok(row.try_get::<Option<Json<T>>, _>(column)?.map(|json| json.0))
}

fn player_in(row: &SqliteRow) -> Result<Player, Fault> {
    let occupant = match (person_in(row)?, json_if_any(row, "computer")?) {
        (Some(person), _) => Occupant::Person(person),
        (None, Some(level)) => Occupant::Computer(level),
        (None, None) => Occupant::Anonymous,
    };
    Ok(Player {
        occupant,
        presence: row.try_get("presence")?,
        notes: row.try_get("notes")?,
        rating: json_if_any(row, "rating")?,
    })
}

impl Store {
    /// The caller holds the table's lock, or can bear a sheet and seats of different moments.
    pub async fn sheet(&self, id: TableId) -> Result<Option<Sheet>, Fault> {
        let query = sqlx::query("SELECT * FROM tables WHERE id = ?").bind(id);
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        let seats = sqlx::query(
            "SELECT * FROM seats LEFT JOIN people ON key = person WHERE table_id = ? ORDER BY seat",
        );
        let seats = seats.bind(id).fetch_all(&self.readers).await?;
        Ok(Some(Sheet {
            id,
            server: row.try_get("server")?,
            room: row.try_get("room")?,
            channel: row.try_get("channel")?,
            thread: row.try_get("thread")?,
            game: row.try_get("game")?,
            rules_version: row.try_get("rules_version")?,
            options: json(&row, "options")?,
            mode: row.try_get("mode")?,
            control: json(&row, "clock")?,
            rated: row.try_get("rated")?,
            secret: json(&row, "secret")?,
            opened_at: row.try_get("opened_at")?,
            phase: row.try_get("phase")?,
            verdict: json_if_any(&row, "verdict")?,
            revision: row.try_get("revision")?,
            wake_at: row.try_get("wake_at")?,
            players: seats.iter().map(player_in).collect::<Result<_, _>>()?,
            affairs: json(&row, "affairs")?,
        }))
    }

    pub async fn log(&self, id: TableId) -> Result<Vec<LogLine>, Fault> {
        // One row for the whole log: each row costs a trip between threads.
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(at, json(deed))) AS log
             FROM (SELECT at, iif(json_valid(deed), deed, 'null') AS deed FROM actions
                   WHERE table_id = ? ORDER BY number)",
        );
        let Json::<Vec<(Time, LogEntry)>>(log) = query.bind(id).fetch_one(&self.readers).await?;
        Ok(log.into_iter().map(|(at, entry)| LogLine { at, entry }).collect())
    }

    pub async fn has_table(&self, id: TableId) -> Result<bool, Fault> {
        let query = sqlx::query_scalar("SELECT count(*) FROM tables WHERE id = ?");
        Ok(query.bind(id).fetch_one(&self.readers).await?)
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
             WHERE person = (SELECT key FROM people WHERE id = ?) AND ended_at IS NULL",
        );
        Ok(query.bind(person).fetch_all(&self.readers).await?)
    }

    /// The unfinished tables that cannot go on without this channel.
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

    /// The tables whose messages are behind, the most urgent first.
    pub async fn undelivered(&self) -> Result<Vec<TableId>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tables INDEXED BY tables_unsettled
             WHERE NOT settled AND delivered < revision ORDER BY wake_at IS NULL, wake_at",
        );
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// What was last stored about a table's messages.
    pub async fn messages<T>(&self, id: TableId) -> Result<Option<T>, Fault>
    where
        T: DeserializeOwned,
    {
        let query = sqlx::query("SELECT messages FROM tables WHERE id = ?").bind(id);
        let row = query.fetch_optional(&self.readers).await?;
        row.map_or(Ok(None), |row| json_if_any(&row, "messages"))
    }

    /// `delivered` is the revision that all the messages show, if they agree.
    pub async fn save_messages(
        &self,
        id: TableId,
        messages: impl Serialize + Send + 'static,
        delivered: Option<i64>,
    ) -> Result<(), Fault> {
        self.write_unhurried(move |tx| {
            Box::pin(async move {
                let query = match delivered {
                    Some(revision) => sqlx::query(
                        "UPDATE tables SET delivered = ?1, settled = NOT live AND revision <= ?1,
                         messages = ?2 WHERE id = ?3",
                    )
                    .bind(revision),
                    None => sqlx::query("UPDATE tables SET messages = ? WHERE id = ?"),
                };
                query.bind(Json(messages)).bind(id).execute(&mut tx.0).await?;
                Ok(())
            })
        })
        .await
    }
}

impl Tx {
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
             WHERE room = ? AND tables.live AND phase = 'waiting'
               AND +person = (SELECT key FROM people WHERE id = ?)",
        );
        Ok(query.bind(room).bind(person).fetch_one(&mut self.0).await?)
    }
}
