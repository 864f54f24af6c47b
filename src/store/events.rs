//! Reading, writing and finding events.

use serde::Serialize;
use sqlx::types::Json;
use sqlx::{Row, SqliteExecutor};

use super::columns::{from_row, json};
use super::event_rows::{EntrantRow, PlanRow, StateRow};
use super::{Fault, Store, Tx};
use crate::event::{Event, Roster, Site};
use crate::games;
use crate::ids::{ChannelId, EventId, MessageId, PersonId, ServerId, TableId};
use crate::rules::Time;

/// A person's part in one event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Participation {
    pub event: EventId,
    pub server: ServerId,
    pub game: String,
    pub name: Option<String>,
    pub format: String,
    pub unfinished: bool,
    pub hosted: bool,
    /// None if they only hosted it.
    pub attendance: Option<String>,
    /// None until it has a result.
    pub rank: Option<u32>,
    pub players: u32,
    pub has_title: bool,
}

from_row!(Participation {
    event,
    server,
    game,
    name,
    format,
    unfinished,
    hosted,
    attendance,
    rank,
    players,
    has_title
});

/// Where one of an event's unfinished tables can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventBoard {
    pub table: TableId,
    /// Its board has been delivered, or never can be.
    pub is_shown: bool,
    pub thread: Option<ChannelId>,
    /// In the event's channel.
    pub message: Option<MessageId>,
}

from_row!(EventBoard { table, is_shown, thread, message });

/// One statement, and so one moment. People have their ratings as they stand now.
async fn event(database: impl SqliteExecutor<'_>, id: EventId) -> Result<Option<Event>, Fault> {
    let query = sqlx::query(
        "SELECT *, (SELECT id FROM people WHERE key = host) AS host_id,
             (SELECT json_group_array(json_object(
                      'person', people.id, 'computer', json(computer),
                      'name', coalesce(server_names ->> ('$.' || events.server), name),
                      'attendance', attendance, 'free_since', free_since,
                      'rating', coalesce(standings.rating, entrants.rating)) ORDER BY seed)
              FROM entrants LEFT JOIN people ON key = entrants.person
              LEFT JOIN standings ON standings.person = key AND standings.server = events.server
                  AND standings.game = events.game AND standings.mode = events.mode
              WHERE event = events.id) AS entrants
         FROM events WHERE id = ?",
    );
    let Some(row) = query.bind(id).fetch_optional(database).await? else { return Ok(None) };
    let (plan, state): (PlanRow, StateRow) = (json(&row, "plan")?, json(&row, "state")?);
    let entrants: Vec<EntrantRow> = json(&row, "entrants")?;
    let site = Site {
        server: row.try_get("server")?,
        room: row.try_get("room")?,
        channel: row.try_get("channel")?,
        language: plan.language,
        may_attach: plan.may_attach,
        may_thread: plan.may_thread,
    };
    let plan = games::find(row.try_get("game")?).and_then(|kind| plan.plan(kind));
    Ok(Some(Event {
        id,
        site,
        host: row.try_get("host_id")?,
        plan: plan.ok_or_else(|| Fault::Unreadable("an event's plan".into()))?,
        stage: state.stage,
        roster: Roster(entrants.into_iter().map(EntrantRow::entrant).collect()),
        lot: state.lot,
        credited_until: state.credited_until,
        first_start: state.first_start,
        called_off: state.called_off,
        revision: row.try_get("revision")?,
        sheet: state.sheet(),
    }))
}

impl Store {
    pub async fn event(&self, id: EventId) -> Result<Option<Event>, Fault> {
        event(&self.readers, id).await
    }

    pub async fn event_boards(&self, event: &Event) -> Result<Vec<EventBoard>, Fault> {
        let query = sqlx::query_as(
            "SELECT id AS 'table', state ->> '$.event.is_shown' AS is_shown, message,
                 iif(state ->> 'thread_plan' = 'lost', NULL, thread) AS thread
             FROM tables LEFT JOIN screens
                 ON owner_kind = 'table' AND owner = id AND kind = 'public' AND key = tables.channel
             WHERE room = ? AND live AND event = ?",
        );
        Ok(query.bind(event.site.room).bind(event.id).fetch_all(&self.readers).await?)
    }

    /// A room's events, each with whether it is unfinished: those first, and then the latest.
    pub async fn events_in(
        &self,
        room: ChannelId,
        most: u32,
    ) -> Result<Vec<(EventId, bool)>, Fault> {
        let query = sqlx::query_as(
            "SELECT id, live FROM events WHERE room = ? ORDER BY live DESC, id DESC LIMIT ?",
        );
        Ok(query.bind(room).bind(most).fetch_all(&self.readers).await?)
    }

    /// The unfinished events of a server, or of a channel.
    pub async fn events_needing(
        &self,
        server: Option<ServerId>,
        channel: Option<ChannelId>,
    ) -> Result<Vec<EventId>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT id FROM events WHERE live AND (server = ? OR ? IN (room, channel))",
        );
        Ok(query.bind(server).bind(channel).fetch_all(&self.readers).await?)
    }

    /// The event that the scheduler must look at soonest, with when.
    pub async fn next_event_due(&self) -> Result<Option<(EventId, Time)>, Fault> {
        let query = sqlx::query_as(
            "SELECT id, wake_at FROM events WHERE wake_at IS NOT NULL ORDER BY wake_at LIMIT 1",
        );
        Ok(query.fetch_optional(&self.readers).await?)
    }

    /// The events that a person has entered or hosted, latest first.
    pub async fn participations(&self, person: PersonId) -> Result<Vec<Participation>, Fault> {
        let query = sqlx::query_as(
            "WITH me AS (SELECT key FROM person_keys WHERE id = ?)
             SELECT id AS event, server, game, plan ->> 'name' AS name, plan ->> 'format' AS format,
                 live AS unfinished, coalesce(host IN me, 0) AS hosted, attendance, rank,
                 (SELECT count(*) FROM entrants AS field WHERE field.event = id) AS players,
                 coalesce(has_title, 0) AS has_title
             FROM events LEFT JOIN entrants ON entrants.event = id AND person IN me
             WHERE id IN (SELECT event FROM entrants WHERE person IN me
                          UNION SELECT id FROM events WHERE host IN me)
             ORDER BY id DESC",
        );
        Ok(query.bind(person).fetch_all(&self.readers).await?)
    }
}

impl Tx {
    pub async fn event(&mut self, id: EventId) -> Result<Option<Event>, Fault> {
        event(&mut self.0, id).await
    }

    pub async fn event_of(&mut self, table: TableId) -> Result<Option<EventId>, Fault> {
        let query = sqlx::query_scalar("SELECT event FROM tables WHERE id = ?").bind(table);
        Ok(query.fetch_optional(&mut self.0).await?.flatten())
    }

    pub async fn unfinished_events(&mut self, room: ChannelId) -> Result<u32, Fault> {
        let query = sqlx::query_scalar("SELECT count(*) FROM events WHERE room = ? AND live = 1");
        Ok(query.bind(room).fetch_one(&mut self.0).await?)
    }

    /// One that no event has ever had.
    pub async fn next_event_id(&mut self) -> Result<EventId, Fault> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'events'",
        );
        Ok(query.fetch_one(&mut self.0).await?)
    }

    /// Writes what differs from `before`, which must have been read in this transaction. The
    /// event's people must be stored already.
    pub async fn save_event(&mut self, before: Option<&Event>, event: &Event) -> Result<(), Fault> {
        let (site, plan, is_live) = (event.site, &event.plan, event.stage.finish().is_none());
        if before.is_none() {
            self.know_server(site.server).await?;
        }
        let query = sqlx::query(
            "INSERT INTO events
             VALUES (?, ?, ?, ?, (SELECT key FROM person_keys WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, 0)
             ON CONFLICT DO UPDATE SET state = excluded.state, live = excluded.live,
                 revision = excluded.revision, wake_at = excluded.wake_at",
        );
        let query = query.bind(event.id).bind(site.server).bind(site.room).bind(site.channel);
        let query = query.bind(event.host).bind(plan.kind.info.name);
        let query = query.bind(plan.terms.mode.unwrap_or_default()).bind(Json(PlanRow::of(event)));
        let query = query.bind(Json(StateRow::of(event))).bind(is_live).bind(event.revision);
        query.bind(event.wake_at()).execute(&mut self.0).await?;
        if is_live && before.is_some_and(|before| before.roster == event.roster) {
            return Ok(());
        }
        let query = sqlx::query(
            "DELETE FROM entrants WHERE event = ?1;
             INSERT INTO entrants
             SELECT ?1, each.key,
                 (SELECT known.key FROM person_keys AS known WHERE known.id = each.value ->> 'person'),
                 value ->> 'computer', value ->> 'attendance', value ->> 'rating',
                 value ->> 'free_since', value ->> 'rank', value ->> 'has_title'
             FROM json_each(?2) AS each",
        );
        query.bind(event.id).bind(Json(EntrantRow::all(event))).execute(&mut self.0).await?;
        Ok(())
    }

    /// Marks an event's screens as behind, for a change that is not the event's own.
    pub async fn touch_event(&mut self, id: EventId) -> Result<(), Fault> {
        let query = sqlx::query("UPDATE events SET revision = revision + 1 WHERE id = ?");
        query.bind(id).execute(&mut self.0).await?;
        Ok(())
    }

    /// Takes an event out of play without reading it.
    pub async fn set_event_aside(&mut self, id: EventId) -> Result<(), Fault> {
        let query = sqlx::query(
            "UPDATE events SET live = 0, wake_at = NULL, delivered = revision WHERE id = ?",
        );
        query.bind(id).execute(&mut self.0).await?;
        Ok(())
    }
}
