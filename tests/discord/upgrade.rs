//! The first start on the database of an earlier release.

use sqlx::Connection;

use crate::standin::{Bot, PATIENCE, first_release_with};
use crate::support::database;

/// Enough that the migration writes to the log long before it commits.
const MATCHES: u32 = 30_000;

async fn count(bot: &Bot, sql: &'static str) -> u32 {
    let mut connection = database(bot).await;
    let count = sqlx::query_scalar(sql).fetch_one(&mut connection).await.unwrap();
    connection.close().await.unwrap();
    count
}

#[tokio::test]
async fn a_kill_in_the_middle_of_the_migration_loses_nothing() {
    const OLD_BOARDS: &str = "SELECT count(*) FROM tables, json_each(messages, '$.boards')
        WHERE NOT live AND value -> 'address' IS NOT NULL";
    const NEW_BOARDS: &str = "SELECT count(*) FROM screens JOIN tables ON id = owner
        WHERE settled AND message IS NOT NULL";
    let mut bot = Bot::new().await;
    first_release_with(&bot.path("turnhall.db"), MATCHES).await;
    let (boards, moves) =
        (count(&bot, OLD_BOARDS).await, count(&bot, "SELECT count(*) FROM actions").await);
    assert!(boards > 3 * MATCHES);

    bot.spawn();
    let is_migrating =
        || bot.path("turnhall.db-wal").metadata().is_ok_and(|log| log.len() > 1 << 20);
    let migrating = async {
        while !is_migrating() {
            tokio::task::yield_now().await;
        }
    };
    tokio::time::timeout(PATIENCE, migrating).await.unwrap();
    bot.kill().await;
    assert_eq!(count(&bot, "SELECT count(*) FROM _sqlx_migrations").await, 2, "killed too late");
    assert_eq!(count(&bot, OLD_BOARDS).await, boards);

    bot.start().await;
    assert!(count(&bot, NEW_BOARDS).await >= boards);
    assert!(count(&bot, "SELECT count(*) FROM actions").await >= moves);
    assert_eq!(
        count(&bot, "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check != 'ok'")
            .await,
        0
    );
}
