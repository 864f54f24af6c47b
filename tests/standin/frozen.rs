//! The first release's database, grown large.

use std::path::Path;

use sqlx::{Connection, SqliteConnection};

/// Writes it to `path` with this many more finished matches, each with its seats and messages.
pub async fn first_release_with(path: &Path, matches: u32) {
    let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/1/turnhall.db");
    std::fs::write(path, std::fs::read(frozen).unwrap()).unwrap();
    let mut database = SqliteConnection::connect(path.to_str().unwrap()).await.unwrap();
    let grow = sqlx::query(
        "CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (n) AS
           (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1) SELECT n FROM numbers;
         CREATE TEMP TABLE model AS SELECT * FROM tables WHERE mode = 'dark' AND NOT live;
         CREATE TEMP TABLE new_tables AS SELECT model.* FROM copies, model;
         UPDATE new_tables SET id = rowid;
         INSERT INTO tables SELECT * FROM new_tables;
         INSERT INTO seats SELECT n, seat, person, computer, presence, notes, rating, server, live, ended_at
           FROM copies, seats WHERE table_id = (SELECT id FROM model)",
    );
    grow.bind(matches).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}
