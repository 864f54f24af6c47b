//! What rating a pool again reads and writes.

use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row, SqliteExecutor};

use super::columns::json;
use super::{Fault, Pool, Store, Tx};
use crate::ids::{PersonId, TableId};
use crate::rules::{Options, Time};
use crate::table::{RatingChange, Verdict};

/// A place among a pool's matches, which are in the order in which they ended.
#[derive(Clone, Copy)]
pub struct Cursor {
    ended_at: Time,
    pub table: TableId,
}

impl Cursor {
    pub const START: Self = Self { ended_at: Time(i64::MIN), table: TableId(0) };
}

/// A rated table that has finished.
pub struct RatedMatch {
    pub cursor: Cursor,
    pub options: Options,
    pub verdict: Verdict,
    /// By seat: who sat there, unless erased, and the change that is stored for them.
    pub seats: Vec<(Option<PersonId>, Option<RatingChange>)>,
}

/// The right change for a seat, which is given by its table and its index.
pub type Correction = (TableId, usize, RatingChange);

/// Tells the voids that a pool had when it was found stale from those that came later.
#[derive(Clone, Copy)]
pub struct Mark(i64);

impl Store {
    /// A pool whose ratings still count a voided result.
    pub async fn stale_pool(&self) -> Result<Option<(Pool, Mark)>, Fault> {
        let query = sqlx::query("SELECT * FROM stale_pools ORDER BY mark DESC LIMIT 1");
        let Some(row) = query.fetch_optional(&self.readers).await? else { return Ok(None) };
        Ok(Some((Pool::from_row(&row)?, Mark(row.try_get("mark")?))))
    }

    pub async fn rated_matches(
        &self,
        pool: &Pool,
        after: Cursor,
        before: Time,
        most: u32,
    ) -> Result<Vec<RatedMatch>, Fault> {
        rated_matches(&self.readers, pool, after, before, most).await
    }
}

impl Tx {
    pub async fn rated_matches(
        &mut self,
        pool: &Pool,
        after: Cursor,
    ) -> Result<Vec<RatedMatch>, Fault> {
        rated_matches(&mut self.0, pool, after, Time(i64::MAX), u32::MAX).await
    }

    /// Counts the finished matches, rated or not.
    pub async fn has_more_matches_than(
        &mut self,
        pool: &Pool,
        count: usize,
    ) -> Result<bool, Fault> {
        let query = sqlx::query(
            "SELECT 1 FROM tables WHERE server = ? AND game = ? AND mode = ? AND ended_at IS NOT NULL
             LIMIT 1 OFFSET ?",
        );
        let query = query.bind(pool.server).bind(&pool.game).bind(&pool.mode);
        let query = query.bind(i64::try_from(count).unwrap_or(i64::MAX));
        Ok(query.fetch_optional(&mut self.0).await?.is_some())
    }

    pub async fn mark_stale(&mut self, pool: &Pool) -> Result<(), Fault> {
        let query = sqlx::query("INSERT INTO stale_pools (server, game, mode) VALUES (?, ?, ?)");
        query.bind(pool.server).bind(&pool.game).bind(&pool.mode).execute(&mut self.0).await?;
        Ok(())
    }

    pub async fn unmark_stale(&mut self, pool: &Pool, Mark(mark): Mark) -> Result<(), Fault> {
        let query = sqlx::query(
            "DELETE FROM stale_pools WHERE server = ? AND game = ? AND mode = ? AND mark <= ?",
        );
        let query = query.bind(pool.server).bind(&pool.game).bind(&pool.mode);
        query.bind(mark).execute(&mut self.0).await?;
        Ok(())
    }

    /// Passes over a seat that has been voided or erased since it was read.
    pub async fn correct(&mut self, corrections: &[Correction]) -> Result<(), Fault> {
        let query = sqlx::query(
            "UPDATE seats SET rating = change.value ->> 2 FROM json_each(?) AS change
             WHERE table_id = change.value ->> 0 AND seat = change.value ->> 1
               AND rating IS NOT NULL",
        );
        query.bind(Json(corrections)).execute(&mut self.0).await?;
        Ok(())
    }

    pub async fn delete_standing(&mut self, pool: &Pool, person: PersonId) -> Result<(), Fault> {
        let query = sqlx::query(
            "DELETE FROM standings WHERE person = (SELECT key FROM person_keys WHERE id = ?)
               AND server = ? AND game = ? AND mode = ?",
        );
        let query = query.bind(person).bind(pool.server).bind(&pool.game).bind(&pool.mode);
        query.execute(&mut self.0).await?;
        Ok(())
    }
}

async fn rated_matches(
    from: impl SqliteExecutor<'_>,
    pool: &Pool,
    after: Cursor,
    before: Time,
    most: u32,
) -> Result<Vec<RatedMatch>, Fault> {
    let query = sqlx::query(
        "SELECT id, ended_at, options, verdict, (
             SELECT json_group_array(json_array(people.id, json(rating)) ORDER BY seat)
             FROM seats LEFT JOIN people ON key = person WHERE table_id = tables.id
         ) AS seats
         FROM tables WHERE server = ? AND game = ? AND mode = ? AND rated
           AND (ended_at, id) > (?, ?) AND ended_at < ?
         ORDER BY ended_at, id LIMIT ?",
    );
    let query = query.bind(pool.server).bind(&pool.game).bind(&pool.mode);
    let query = query.bind(after.ended_at).bind(after.table).bind(before).bind(most);
    let played = |row: &SqliteRow| {
        Ok(RatedMatch {
            cursor: Cursor { ended_at: row.try_get("ended_at")?, table: row.try_get("id")? },
            options: json(row, "options")?,
            verdict: json(row, "verdict")?,
            seats: json(row, "seats")?,
        })
    };
    query.fetch_all(from).await?.iter().map(played).collect()
}
