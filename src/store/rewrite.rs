//! Moving a table to fresh pages, a portion at a time, while it is in use.
//!
//! SQLite zeroes what it deletes, but not the copies that rearranging a page once left behind.
//! Only freeing every page that a table has used is sure to remove them. The table must have no
//! index: filling one out of its order would write gigabytes.

use sqlx::AssertSqlSafe;

use super::{Fault, Store};

/// Rows in one transaction: a few milliseconds' work.
const PORTION: u32 = 4_000;
const STOP_MIRRORING: &str = "DROP TRIGGER IF EXISTS mirror_insert;
    DROP TRIGGER IF EXISTS mirror_update; DROP TRIGGER IF EXISTS mirror_delete";

impl Store {
    /// One rewrite may run at a time. After one that was cut short, the next starts afresh.
    pub(super) async fn rewrite(&self, table: &str) -> Result<(), Fault> {
        self.discard_spare().await?;
        let columns = self.columns_of(table).await?.ok_or(Fault::Conflict)?;
        let remove = "DELETE FROM spare WHERE rowid = old.rowid;";
        let copy = format!("INSERT INTO spare SELECT * FROM {table} WHERE rowid = new.rowid;");
        self.execute(format!(
            "CREATE TABLE spare {columns};
             CREATE TEMP TRIGGER mirror_insert AFTER INSERT ON {table} BEGIN {copy} END;
             CREATE TEMP TRIGGER mirror_update AFTER UPDATE ON {table} BEGIN {remove} {copy} END;
             CREATE TEMP TRIGGER mirror_delete AFTER DELETE ON {table} BEGIN {remove} END"
        ))
        .await?;
        let mut next = Some(i64::MIN);
        while let Some(first) = next {
            let rest = format!("FROM {table} WHERE rowid >= {first} ORDER BY rowid");
            let portion = self.execute(format!(
                "INSERT OR IGNORE INTO spare SELECT * {rest} LIMIT {PORTION};
                 SELECT rowid {rest} LIMIT 1 OFFSET {PORTION}"
            ));
            next = portion.await?;
        }
        self.execute(format!(
            "{STOP_MIRRORING}; ALTER TABLE {table} RENAME TO swapped;
             ALTER TABLE spare RENAME TO {table}; ALTER TABLE swapped RENAME TO spare"
        ))
        .await?;
        self.discard_spare().await
    }

    /// Empties the table first, since dropping a full one would zero all its pages in one go.
    async fn discard_spare(&self) -> Result<(), Fault> {
        if self.columns_of("spare").await?.is_none() {
            return Ok(());
        }
        let portion = format!(
            "{STOP_MIRRORING};
             DELETE FROM spare WHERE rowid IN (SELECT rowid FROM spare LIMIT {PORTION});
             SELECT rowid FROM spare LIMIT 1"
        );
        while self.execute(portion.clone()).await?.is_some() {}
        self.execute("DROP TABLE spare".into()).await.map(drop)
    }

    /// A table's definition, from its opening bracket.
    async fn columns_of(&self, table: &str) -> Result<Option<String>, Fault> {
        let query = sqlx::query_scalar(
            "SELECT substr(sql, instr(sql, '(')) FROM sqlite_schema WHERE name = ?",
        );
        Ok(query.bind(table).fetch_optional(&self.readers).await?)
    }

    /// Runs statements in one transaction, and gives the number that they select, if any.
    async fn execute(&self, sql: String) -> Result<Option<i64>, Fault> {
        let query = sqlx::query_scalar(AssertSqlSafe(sql)).persistent(false);
        self.write(move |tx| Box::pin(async move { Ok(query.fetch_all(&mut tx.0).await?.pop()) }))
            .await
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures_util::FutureExt;

    use super::*;

    const ROWS: i64 = 3 * PORTION as i64;

    #[tokio::test]
    async fn nothing_in_the_schema_hangs_on_the_tables_that_are_rewritten() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db")).await.unwrap();
        let schema = async || -> Vec<String> {
            let all =
                "SELECT name || replace(coalesce(sql, ''), '\"', '') FROM sqlite_schema ORDER BY 1";
            sqlx::query_scalar(all).fetch_all(&store.readers).await.unwrap()
        };
        let before = schema().await;
        store.tamper("INSERT INTO unscrubbed VALUES (1)").await;
        store.scrub().await.unwrap();
        assert_eq!(schema().await, before);
    }

    #[tokio::test]
    async fn a_rewrite_keeps_the_writes_that_are_made_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db")).await.unwrap();
        let run = async |sql: String| store.execute(sql).await.unwrap();
        let on_both = async |sql: &str| {
            run(["live", "model"].map(|table| sql.replace('@', table)).join(";")).await
        };
        on_both("CREATE TABLE @ (key INTEGER PRIMARY KEY, value INTEGER)").await;
        on_both(&format!(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {ROWS})
             INSERT INTO @ SELECT i, 0 FROM n"
        ))
        .await;
        // What a rewrite that was cut short leaves.
        run("CREATE TABLE spare AS SELECT * FROM live".into()).await;

        let (mut rewrite, mut round) = (pin!(store.rewrite("live")), 0);
        while (&mut rewrite).now_or_never().transpose().unwrap().is_none() {
            round += 1;
            on_both(&format!(
                "UPDATE @ SET value = {round} WHERE key % 1000 = {round};
                 DELETE FROM @ WHERE key % 1000 = 500 + {round};
                 INSERT INTO @ VALUES (-{round}, 0), ({ROWS} + {round} * 1000, 0)"
            ))
            .await;
        }
        let differing = "SELECT count(*) FROM live NATURAL FULL JOIN model
            WHERE live.key IS NULL OR model.key IS NULL";
        assert_eq!(run(differing.into()).await, Some(0));
        assert!(round > 6 && store.columns_of("spare").await.unwrap().is_none());
    }
}
