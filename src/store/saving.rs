//! Writing tables.

use super::codec::Json;
use super::{Fault, Phase, Player, Presence, Sheet, Tx};
use crate::ids::{RequestId, TableId};
use crate::rules::{LogLine, Time};

impl Tx {
    /// Writes what differs from `before`, which must be what is stored.
    pub async fn save(&mut self, before: Option<&Sheet>, sheet: &Sheet) -> Result<(), Fault> {
        match before {
            None => self.insert(sheet).await?,
            Some(before) => self.update(before, sheet).await?,
        }
        let seated = before.map_or(&[][..], |before| &before.players);
        if before.is_some_and(|before| before.phase == sheet.phase) && seated == sheet.players {
            return Ok(());
        }
        for person in sheet.players.iter().filter_map(Player::person) {
            if !seated.iter().any(|player| player.person() == Some(person)) {
                self.meet(person).await?;
            }
        }
        self.reseat(sheet).await
    }

    async fn insert(&mut self, sheet: &Sheet) -> Result<(), Fault> {
        self.know_server(sheet.server).await?;
        let query = sqlx::query(
            "INSERT INTO tables (id, server, room, channel, game, rules_version, mode, secret,
                 opened_at, options, clock, rated, phase, live, revision, affairs)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '', '', 0, '', 0, 0, '')",
        );
        let query = query.bind(sheet.id).bind(sheet.server).bind(sheet.room).bind(sheet.channel);
        let query = query.bind(&sheet.game).bind(sheet.rules_version).bind(&sheet.mode);
        query.bind(Json(sheet.secret)).bind(sheet.opened_at).execute(&mut self.0).await?;
        self.rewrite(0, sheet).await
    }

    async fn update(&mut self, before: &Sheet, sheet: &Sheet) -> Result<(), Fault> {
        let in_play = |sheet: &Sheet| sheet.phase == Phase::Playing;
        if !(in_play(before) && in_play(sheet) && before.thread == sheet.thread) {
            return self.rewrite(before.revision, sheet).await;
        }
        // An ordinary move leaves the other columns, and so their indexes, alone.
        let query = sqlx::query(
            "UPDATE tables SET revision = ?, wake_at = ?, affairs = ? WHERE id = ? AND revision = ?",
        );
        let query = query.bind(sheet.revision).bind(sheet.wake_at).bind(Json(&sheet.affairs));
        guarded(&query.bind(sheet.id).bind(before.revision).execute(&mut self.0).await?)
    }

    async fn rewrite(&mut self, revision: i64, sheet: &Sheet) -> Result<(), Fault> {
        let query = sqlx::query(
            "UPDATE tables SET thread = ?, options = ?, clock = ?, rated = ?, phase = ?, live = ?,
                 ended_at = ?, verdict = ?, revision = ?, wake_at = ?, affairs = ?, settled = 0
             WHERE id = ? AND revision = ?",
        );
        let query = query.bind(sheet.thread).bind(Json(&sheet.options)).bind(Json(sheet.control));
        let query = query.bind(sheet.rated).bind(sheet.phase).bind(sheet.phase.is_live());
        let query = query.bind(ended_at(sheet)).bind(sheet.verdict.as_ref().map(Json));
        let query = query.bind(sheet.revision).bind(sheet.wake_at).bind(Json(&sheet.affairs));
        guarded(&query.bind(sheet.id).bind(revision).execute(&mut self.0).await?)
    }

    async fn reseat(&mut self, sheet: &Sheet) -> Result<(), Fault> {
        let clear = sqlx::query("DELETE FROM seats WHERE table_id = ?").bind(sheet.id);
        clear.execute(&mut self.0).await?;
        for (seat, player) in (0..).zip(&sheet.players) {
            let query = sqlx::query(
                "INSERT INTO seats
                 VALUES (?, ?, (SELECT key FROM people WHERE id = ?), ?, ?, ?, ?, ?, ?, ?)",
            );
            let live = sheet.phase.is_live() && player.presence != Presence::Gone;
            let query = query.bind(sheet.id).bind::<u8>(seat).bind(player.person_id());
            let query = query.bind(player.computer().map(Json)).bind(player.presence);
            let query = query.bind(&player.notes).bind(player.rating.map(Json)).bind(sheet.server);
            query.bind(live).bind(ended_at(sheet)).execute(&mut self.0).await?;
        }
        Ok(())
    }

    /// Adds the entries from `first` on. The request is kept with the first of them.
    pub async fn append(
        &mut self,
        id: TableId,
        log: &[LogLine],
        first: usize,
        mut request: Option<RequestId>,
    ) -> Result<(), Fault> {
        for (number, line) in (0..).zip(log).skip(first) {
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

fn ended_at(sheet: &Sheet) -> Option<Time> {
    sheet.verdict.as_ref().map(|verdict| verdict.ended_at)
}

fn guarded(result: &sqlx::sqlite::SqliteQueryResult) -> Result<(), Fault> {
    if result.rows_affected() == 1 { Ok(()) } else { Err(Fault::Conflict) }
}
