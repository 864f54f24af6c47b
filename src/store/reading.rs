//! Reading a table from its rows.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::columns::{json, json_if_any, place_in, presence_in};
use super::people::person_in;
use super::state::{ClosedState, FinishedState, LobbyState, PlayingState, SharedState};
use super::{Fault, Phase, Store};
use crate::games;
use crate::ids::{ServerId, TableId};
use crate::rules::{LogEntry, LogLine, Match, Setup, Time};
use crate::table::SeatChoice;
use crate::table::{Call, Occupant, Player, Players, Stage, Summary, Table};

/// A table's row with its whole log in one column, since each row costs a trip between threads.
const WITH_LOG: &str = "
    SELECT *, (SELECT concat('[', group_concat(concat('[', at, ',', deed, ']')), ']')
               FROM (SELECT at, deed FROM actions WHERE table_id = ?1 ORDER BY number)) AS log
    FROM tables WHERE id = ?1";

/// What is stored under an id.
pub enum Found {
    Table(Box<Table>),
    SetAside,
    Nothing,
}

impl Store {
    /// Replays the table's match, and so may panic with its game. The caller holds the table's lock.
    pub async fn table(&self, id: TableId) -> Result<Found, Fault> {
        let Some((row, summary)) = self.table_row(WITH_LOG, id).await? else {
            return Ok(Found::Nothing);
        };
        let Summary { place, game, options, rated, mut players, verdict, .. } = summary;
        let phase = row.try_get("phase")?;
        if phase == Phase::SetAside {
            return Ok(Found::SetAside);
        }
        let unreadable = || Fault::Unreadable("the match".into());
        let kind = games::find(&game).ok_or_else(unreadable)?;
        let shared: SharedState = json(&row, "state")?;
        let setup = Setup {
            kind,
            rules_version: row.try_get("rules_version")?,
            terms: kind.terms(&options).map_err(|_| unreadable())?,
            control: json(&row, "clock")?,
            secret: json(&row, "secret")?,
            limit: shared.limit(),
            seed: None,
        };
        let opened_at = row.try_get("opened_at")?;
        let stage = match phase {
            Phase::Waiting => {
                let state: LobbyState = json(&row, "state")?;
                let audience = if state.is_announced {
                    self.told_of(id, place.channel()).await?
                } else {
                    Vec::new()
                };
                state.stage(setup, opened_at, audience)
            }
            Phase::Closed => Stage::Closed(setup, json::<ClosedState>(&row, "state")?.closure),
            _ if players.len() != setup.terms.seats => return Err(unreadable()),
            _ => {
                let game = Match::rebuild(setup, log_in(&row)?).map_err(|_| unreadable())?;
                match (game.ending().is_some(), verdict) {
                    (false, None) => json::<PlayingState>(&row, "state")?.stage(game),
                    (true, Some(verdict)) => {
                        json::<FinishedState>(&row, "state")?.stage(game, verdict)
                    }
                    _ => return Err(unreadable()),
                }
            }
        };
        players.iter_mut().zip(&shared.calls).for_each(|(player, call)| player.call = *call);
        players.iter_mut().zip(&shared.sides).for_each(|(player, side)| player.side = *side);
        for (player, choice) in players.iter_mut().zip(&shared.asked_for) {
            player.asked_for = *choice;
        }
        Ok(Found::Table(Box::new(Table {
            id,
            origin: shared.origin(),
            place,
            thread: shared.thread(row.try_get("thread")?),
            language: shared.language,
            text_only: shared.text_only,
            rated,
            opened_at,
            players,
            stage,
            revision: row.try_get("revision")?,
            wake_at: row.try_get("wake_at")?,
        })))
    }

    /// Without the table's lock, its players may be those of a later moment than the rest.
    pub async fn summary(&self, id: TableId) -> Result<Option<Summary>, Fault> {
        Ok(self
            .table_row("SELECT * FROM tables WHERE id = ?", id)
            .await?
            .map(|(_, summary)| summary))
    }

    async fn table_row(
        &self,
        sql: &'static str,
        id: TableId,
    ) -> Result<Option<(SqliteRow, Summary)>, Fault> {
        let mut reader = self.readers.acquire().await?;
        let Some(row) = sqlx::query(sql).bind(id).fetch_optional(&mut *reader).await? else {
            return Ok(None);
        };
        let seats = sqlx::query(
            "SELECT * FROM seats LEFT JOIN people ON key = person WHERE table_id = ? ORDER BY seat",
        );
        let seats = seats.bind(id).fetch_all(&mut *reader).await?;
        let place = place_in(&row)?;
        let players = seats.iter().map(|seat| player_in(seat, place.server()));
        let summary = Summary {
            id,
            place,
            game: row.try_get("game")?,
            mode: row.try_get("mode")?,
            options: json(&row, "options")?,
            rated: row.try_get("rated")?,
            players: Players(players.collect::<Result<_, _>>()?),
            verdict: json_if_any(&row, "verdict")?,
        };
        Ok(Some((row, summary)))
    }
}

fn log_in(row: &SqliteRow) -> Result<Vec<LogLine>, Fault> {
    let log: Vec<(Time, LogEntry)> = json(row, "log")?;
    Ok(log.into_iter().map(|(at, entry)| LogLine { at, entry }).collect())
}

fn player_in(row: &SqliteRow, server: Option<ServerId>) -> Result<Player, Fault> {
    let occupant = match (person_in(row, server)?, json_if_any(row, "computer")?) {
        (Some(person), _) => Occupant::Person(person),
        (None, Some(level)) => Occupant::Computer(level),
        (None, None) => Occupant::Anonymous,
    };
    Ok(Player {
        occupant,
        presence: presence_in(row)?,
        notes: row.try_get("notes")?,
        rating: json_if_any(row, "rating")?,
        call: Call::default(),
        side: 0,
        asked_for: SeatChoice::default(),
    })
}
