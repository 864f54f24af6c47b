//! A database that cannot be written, or holds something that cannot be read.

use serde_json::json;
use sqlx::Connection;

use crate::standin::{Bot, Table};
use crate::support::{assert_refused, database, events, gomoku, gomoku_with};

async fn assert_not_saved(table: &Table) {
    let before = table.view(0).await.picture();
    let refusal = table.players[0].moves(table.room, "a1").await;
    assert_refused(&refusal, "nothing was changed");
    assert_eq!(table.view(0).await.picture(), before);
}

async fn assert_play_resumes(bot: &Bot, mut table: Table) {
    table.alternate("g8 g9").await;
    table.board().await;
    assert!(events(&table.assert_nothing_lost().await, "timeout").is_empty());
    let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check");
    assert_eq!(check.fetch_one(&mut database(bot).await).await.unwrap(), "ok");
}

#[tokio::test]
async fn a_locked_database_refuses_the_move_and_stops_the_clock() {
    let bot = Bot::running().await;
    let table = gomoku_with(&bot, json!({ "clock": "5s" })).await;
    let mut other = database(&bot).await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let held = tokio::time::sleep(std::time::Duration::from_secs(5));
    tokio::join!(assert_not_saved(&table), held);
    other.close().await.unwrap();
    assert_play_resumes(&bot, table).await;
}

/// A limit on the size of files makes every write past it fail, as a full disk does. At the log's
/// present size nothing fits; a page further, a commit fails half way.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_the_move_and_leaves_nothing_half_written() {
    let mut bot = Bot::running().await;
    let table = gomoku(&bot).await;
    let limit = |bot: &Bot, bytes: &str| {
        let arguments = [format!("--pid={}", bot.pid()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    for room_left in [0, 5_000] {
        let used = bot.path("turnhall.db-wal").metadata().unwrap().len();
        limit(&bot, &(used + room_left).to_string());
        assert_not_saved(&table).await;
    }
    limit(&bot, "unlimited");
    assert_play_resumes(&bot, table).await;

    let table = gomoku(&bot).await;
    limit(&bot, &(bot.path("turnhall.db-wal").metadata().unwrap().len() + 5_000).to_string());
    assert_not_saved(&table).await;
    bot.kill().await;
    bot.start().await;
    assert_play_resumes(&bot, table).await;
}

#[tokio::test]
async fn an_unreadable_match_is_set_aside_and_the_others_go_on() {
    let mut bot = Bot::running().await;
    let (mut garbled, mut illegal) = (gomoku(&bot).await, gomoku(&bot).await);
    let sound = gomoku(&bot).await;
    for (table, written) in [(&mut garbled, "a1"), (&mut illegal, "a2")] {
        table.alternate(written).await;
        table.board().await;
    }
    bot.kill().await;
    let damage = r#"UPDATE actions SET deed = 'hidden{' WHERE deed LIKE '%"a1"%';
                    UPDATE actions SET deed = replace(deed, '"a2"', '"h8"')"#;
    sqlx::raw_sql(damage).execute(&mut database(&bot).await).await.unwrap();
    bot.start().await;
    for table in [garbled, illegal] {
        assert!(table.announcement("set aside").await.controls().is_empty());
        let named = json!({ "move": "b1", "table": table.id });
        assert_refused(&table.players[1].type_with(table.room, "move", &named).await, "set aside");
        assert!(table.players[1].types(table.room, "play reversi").await.is_public());
    }
    assert_eq!((bot.logged("a table was set aside"), bot.logged("hidden{")), (2, 0));
    assert_play_resumes(&bot, sound).await;
}
