//! Taking a person or a server out of the file for good.

use std::time::Duration;

use super::{Fault, Store, Tx};
use crate::ids::{PersonId, ServerId};

/// Tables deleted in one transaction, so that moves elsewhere wait only briefly.
const PORTION: u32 = 200;

impl Tx {
    /// Traces of their id and name may stay in the file until [`Store::scrub`].
    pub async fn erase_person(&mut self, person: PersonId) -> Result<(), Fault> {
        let query = sqlx::query_scalar("SELECT key FROM person_keys WHERE id = ?").bind(person);
        let Some(key): Option<i64> = query.fetch_optional(&mut self.0).await? else {
            return Ok(());
        };
        let query = sqlx::query(
            "DELETE FROM tallies WHERE kind IN ('rival', 'partner') AND subject = CAST(?1 AS TEXT)
               AND person IN (SELECT subject FROM tallies WHERE person = ?1 AND kind IN ('rival', 'partner'));
             DELETE FROM tallies WHERE person = ?1;
             DELETE FROM standings WHERE person = ?1;
             DELETE FROM best_times WHERE person = ?1;
             DELETE FROM worksheets WHERE person = ?1;
             DELETE FROM solvers WHERE person = ?1;
             UPDATE puzzle_cards SET revision = revision + 1
               WHERE id IN (SELECT card FROM puzzle_card_solvers WHERE person = ?1);
             DELETE FROM puzzle_card_solvers WHERE person = ?1;
             DELETE FROM layouts WHERE person = ?1;
             UPDATE events SET revision = revision + 1
               WHERE live AND id IN (SELECT event FROM entrants WHERE person = ?1);
             UPDATE events SET host = NULL WHERE host = ?1;
             UPDATE entrants SET person = NULL, rating = 0 WHERE person = ?1;
             DELETE FROM subscriptions WHERE person = ?1;
             DELETE FROM screens WHERE token_until IS NOT NULL AND person = ?1;
             DELETE FROM screens WHERE owner_kind = 'table'
               AND owner IN (SELECT table_id FROM seats WHERE person = ?1)
               AND (person = ?1 OR channel = (SELECT dm FROM people WHERE people.key = ?1));
             UPDATE seats SET person = NULL, notes = '', rating = NULL WHERE person = ?1;
             DELETE FROM person_keys WHERE id = (SELECT id FROM people WHERE key = ?1);
             DELETE FROM people WHERE key = ?1;
             INSERT OR IGNORE INTO unscrubbed VALUES (1)",
        );
        query.bind(key).persistent(false).execute(&mut self.0).await?;
        Ok(())
    }

    /// Deletes a portion of a server's data, and says whether that was the last.
    pub async fn erase_server(&mut self, server: ServerId) -> Result<bool, Fault> {
        let portion = sqlx::query(
            "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE server = ? LIMIT ?)",
        );
        if portion.bind(server).bind(PORTION).execute(&mut self.0).await?.rows_affected() > 0 {
            return Ok(false);
        }
        let rest = sqlx::query(
            "DELETE FROM standings WHERE server = ?1;
             DELETE FROM tallies WHERE server = ?1;
             DELETE FROM best_times WHERE server = ?1;
             DELETE FROM subscriptions WHERE server = ?1;
             DELETE FROM events WHERE server = ?1;
             DELETE FROM rooms WHERE server = ?1;
             DELETE FROM servers WHERE id = ?1;
             DELETE FROM people WHERE preferences IS NULL
               AND NOT EXISTS (SELECT 1 FROM worksheets WHERE person = key)
               AND NOT EXISTS (SELECT 1 FROM solvers WHERE person = key)
               AND NOT EXISTS (SELECT 1 FROM seats WHERE person = key)
               AND NOT EXISTS (SELECT 1 FROM entrants WHERE person = people.key)
               AND NOT EXISTS (SELECT 1 FROM events WHERE host = people.key)
               AND NOT EXISTS (SELECT 1 FROM subscriptions WHERE person = key)
               AND NOT EXISTS (SELECT 1 FROM layouts WHERE person = key);
             UPDATE people SET server_names = json_remove(server_names, '$.' || ?1)
               WHERE instr(server_names, '\"' || ?1 || '\"');
             DELETE FROM person_keys WHERE key NOT IN (SELECT key FROM people);
             INSERT OR IGNORE INTO unscrubbed VALUES (1)",
        );
        rest.bind(server).execute(&mut self.0).await?;
        Ok(true)
    }
}

impl Store {
    /// Removes what is left in the file of people who have been deleted, if there are any. Nobody
    /// may be deleted meanwhile.
    pub async fn scrub(&self) -> Result<(), Fault> {
        if sqlx::query("SELECT 1 FROM unscrubbed").fetch_optional(&self.readers).await?.is_none() {
            return Ok(());
        }
        self.rewrite("people").await?;
        self.rewrite("person_keys").await?;
        self.write(|tx| Box::pin(tx.run("DELETE FROM unscrubbed"))).await
    }

    /// Empties the write-ahead log, which holds old versions of pages. Fails if a reader keeps
    /// them in use for more than a second.
    pub async fn flush_log(&self) -> Result<(), Fault> {
        let checkpoint = async |sql: &'static str| {
            let (blocked, pages, copied): (bool, i64, i64) =
                sqlx::query_as(sql).fetch_one(&self.readers).await?;
            Ok::<_, Fault>(!blocked && copied == pages)
        };
        for _ in 0..10 {
            // Truncating holds up every write while it waits, so first see that no reader is behind.
            if checkpoint("PRAGMA wal_checkpoint(PASSIVE)").await?
                && checkpoint("PRAGMA wal_checkpoint(TRUNCATE)").await?
            {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Err(Fault::Busy)
    }
}
