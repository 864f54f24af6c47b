//! Writing tables.

use sqlx::types::Json;

use super::columns::{place_columns, presence_column};
use super::state::State;
use super::{Fault, Phase, Tx};
use crate::ids::{RequestId, TableId};
use crate::rules::{Log, Time};
use crate::table::{Player, Presence, Table, Thread};

impl Tx {
    /// Writes what differs from `before`, which must be what is stored. A `request` whose entry
    /// is in a log already is refused.
    pub async fn save(
        &mut self,
        before: Option<&Table>,
        table: &Table,
        request: Option<RequestId>,
    ) -> Result<(), Fault> {
        match before {
            None => self.insert(table).await?,
            Some(before) => self.update(before, table).await?,
        }
        if before.is_none_or(|before| !has_same_seats(before, table)) {
            for (_, person) in table.players.people() {
                let known = before.and_then(|before| before.players.find(person.id)?.person());
                if known != Some(person) {
                    self.save_person(person).await?;
                }
            }
            self.reseat(table).await?;
        }
        self.append(table.id, table.log(), before.map_or(0, |old| old.log().len()), request).await
    }

    async fn insert(&mut self, table: &Table) -> Result<(), Fault> {
        if let Some(server) = table.place.server() {
            self.know_server(server).await?;
        }
        let query = sqlx::query(
            "INSERT INTO tables (id, place, server, room, channel, game, rules_version, mode, secret,
                 opened_at, event, options, clock, rated, phase, live, revision, state)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', '', 0, '', 0, 0, '')",
        );
        let (setup, (place, server, room)) = (table.setup(), place_columns(table.place));
        let query = query.bind(table.id).bind(place).bind(server).bind(room);
        let query = query.bind(table.place.channel()).bind(setup.kind.info.name);
        let query = query.bind(setup.rules_version).bind(setup.terms.mode.unwrap_or_default());
        let query = query.bind(Json(setup.secret)).bind(table.opened_at);
        query.bind(table.origin.event()).execute(&mut self.0).await?;
        self.rewrite(0, table).await
    }

    async fn update(&mut self, before: &Table, table: &Table) -> Result<(), Fault> {
        let in_play = |table: &Table| table.stage.in_play().is_some();
        if !(in_play(before) && in_play(table) && before.thread == table.thread) {
            return self.rewrite(before.revision, table).await;
        }
        // An ordinary move leaves the other columns, and so their indexes, alone.
        let query = sqlx::query(
            "UPDATE tables SET revision = ?, wake_at = ?, state = ? WHERE id = ? AND revision = ?",
        );
        let query = query.bind(table.revision).bind(table.wake_at).bind(Json(State::of(table)));
        guarded(&query.bind(table.id).bind(before.revision).execute(&mut self.0).await?)
    }

    async fn rewrite(&mut self, revision: i64, table: &Table) -> Result<(), Fault> {
        let query = sqlx::query(
            "UPDATE tables SET thread = ?, options = ?, clock = ?, rated = ?, phase = ?, live = ?,
                 ended_at = ?, verdict = ?, revision = ?, wake_at = ?, state = ?, settled = 0
             WHERE id = ? AND revision = ?",
        );
        let thread =
            if let Thread::Open(id) | Thread::Lost(id) = table.thread { Some(id) } else { None };
        let (setup, stage) = (table.setup(), &table.stage);
        let query = query.bind(thread).bind(Json(&setup.terms.options)).bind(Json(setup.control));
        let query = query.bind(table.rated).bind(Phase::of(stage)).bind(stage.is_live());
        let query = query.bind(ended_at(table)).bind(stage.verdict().map(Json));
        let query = query.bind(table.revision).bind(table.wake_at).bind(Json(State::of(table)));
        guarded(&query.bind(table.id).bind(revision).execute(&mut self.0).await?)
    }

    async fn reseat(&mut self, table: &Table) -> Result<(), Fault> {
        let clear = sqlx::query("DELETE FROM seats WHERE table_id = ?").bind(table.id);
        clear.execute(&mut self.0).await?;
        let (_, server, _) = place_columns(table.place);
        for (seat, player) in (0..).zip(table.players.iter()) {
            let query = sqlx::query(
                "INSERT INTO seats
                 VALUES (?, ?, (SELECT key FROM person_keys WHERE id = ?), ?, ?, ?, ?, ?, ?, ?)",
            );
            let live = table.stage.is_live() && player.presence != Presence::Gone;
            let query = query.bind(table.id).bind::<u8>(seat).bind(player.person_id());
            let query =
                query.bind(player.computer().map(Json)).bind(presence_column(player.presence));
            let query = query.bind(&player.notes).bind(player.rating.map(Json)).bind(server);
            query.bind(live).bind(ended_at(table)).execute(&mut self.0).await?;
        }
        Ok(())
    }

    /// Adds the entries from `first` on. The request is kept with the first of them.
    async fn append(
        &mut self,
        id: TableId,
        log: &Log,
        first: usize,
        mut request: Option<RequestId>,
    ) -> Result<(), Fault> {
        for (number, line) in (0..).skip(first).zip(log.lines_from(first)) {
            let query = sqlx::query("INSERT INTO actions VALUES (?, ?, ?, ?, ?)").bind(id);
            let query = query.bind::<u32>(number).bind(line.at).bind(Json(&line.entry));
            match query.bind(request.take()).execute(&mut self.0).await {
                Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
                    return Err(Fault::Repeated);
                }
                written => written?,
            };
        }
        Ok(())
    }

    /// Takes a table out of play without reading it, and says whether it was unfinished.
    pub async fn set_aside(&mut self, id: TableId) -> Result<bool, Fault> {
        let query = sqlx::query(
            "UPDATE tables SET phase = 'set_aside', live = 0, wake_at = NULL, settled = 0,
                 revision = revision + 1 WHERE id = ?1 AND live;
             UPDATE seats SET live = 0 WHERE table_id = ?1 AND live",
        );
        Ok(query.bind(id).execute(&mut self.0).await?.rows_affected() > 0)
    }
}

/// Whether the rows of `seats` are the same. Calls are kept in the table's own row.
fn has_same_seats(before: &Table, table: &Table) -> bool {
    let is_same = |(old, new): (&Player, &Player)| {
        (&old.occupant, old.presence, &old.notes, old.rating)
            == (&new.occupant, new.presence, &new.notes, new.rating)
    };
    Phase::of(&before.stage) == Phase::of(&table.stage)
        && before.players.len() == table.players.len()
        && before.players.iter().zip(table.players.iter()).all(is_same)
}

fn ended_at(table: &Table) -> Option<Time> {
    table.stage.verdict().map(|verdict| verdict.ended_at)
}

fn guarded(result: &sqlx::sqlite::SqliteQueryResult) -> Result<(), Fault> {
    if result.rows_affected() == 1 { Ok(()) } else { Err(Fault::Conflict) }
}
