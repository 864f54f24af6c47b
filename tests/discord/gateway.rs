//! Losing the gateway, and shards.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::standin::{Bot, Break, World};
use crate::support::{LULL, assert_holds, events, gomoku, gomoku_with, junqi};

#[tokio::test]
async fn a_resume_plays_what_was_missed_and_nothing_twice() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    bot.discord.world().gateway.replay_overlap = 100;
    let breaks = [(Break::Cut, "a1"), (Break::Close(4_000), "a2"), (Break::Close(4_008), "a3")];
    for (how, written) in breaks {
        bot.discord.world().gateway.sever(how);
        table.alternate(written).await;
    }
    table.board().await;
    table.assert_nothing_lost().await;
    let gateway = &bot.discord.world().gateway;
    assert_eq!((gateway.logins, gateway.resumes), (1, 3));
}

#[tokio::test]
async fn a_move_replayed_too_late_to_answer_is_shown_all_the_same() {
    let mut bot = Bot::running().await;
    bot.may_be_late = true;
    let mut table = gomoku(&bot).await;
    bot.discord.world().gateway.sever(Break::Silence);
    assert!(table.players[0].moves(table.room, "g8").send().await.is_none());
    table.played.push((0, "g8".into()));
    bot.discord.world().gateway.sever(Break::Cut);
    table.announcement("g8").await;
    assert_eq!(bot.discord.world().late_answers, 1);
    table.board().await;
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn nobody_loses_on_time_while_the_bot_cannot_log_in() {
    let bot = Bot::running().await;
    let mut table = gomoku_with(&bot, json!({ "clock": "5s" })).await;
    bot.discord.change(|world| {
        world.gateway.reachable = false;
        world.gateway.sever(Break::InvalidSession);
    });
    sleep(Duration::from_millis(5_500)).await;
    bot.discord.world().gateway.reachable = true;
    table.announcement("time has been given back").await;
    table.alternate("g8").await;
    assert!(events(&table.assert_nothing_lost().await, "timeout").is_empty());
    assert_eq!(bot.discord.world().gateway.logins, 2);
}

#[tokio::test]
async fn a_loss_on_time_while_the_gateway_was_silently_dead_is_voided() {
    let mut bot = Bot::running().await;
    bot.may_be_late = true;
    let table = gomoku_with(&bot, json!({ "clock": "5s" })).await;
    bot.discord.world().gateway.sever(Break::Silence);
    assert!(table.players[0].moves(table.room, "g8").send().await.is_none());
    table.announcement("wins on time").await;
    bot.discord.world().gateway.sever(Break::Cut);
    table.announcement("has been voided").await;
    let leaders =
        table.players[0].type_with(table.room, "leaderboard", &json!({ "game": "gomoku" }));
    assert_holds(&leaders.await.text(), "no results yet");
}

#[tokio::test]
async fn a_clean_resume_goes_to_its_own_address_and_voids_nothing() {
    let bot = Bot::running().await;
    let table = gomoku_with(&bot, json!({ "clock": "5s" })).await;
    table.announcement("wins on time").await;
    for (resumes, how) in (1..).zip([Break::Cut, Break::Reconnect, Break::Close(4_000)]) {
        bot.discord.world().gateway.sever(how);
        bot.discord.until("a resume", |world| world.gateway.resumes == resumes).await;
    }
    bot.until_logged("connected to Discord", 3).await;
    let leaders =
        table.players[0].type_with(table.room, "leaderboard", &json!({ "game": "gomoku" }));
    assert_holds(&leaders.await.text(), "bob");
    assert_eq!(bot.logged("cut off"), 2, "a routine reconnection is no news");
    let resumed = "/resume?v=10";
    assert_eq!(bot.discord.world().gateway.paths, ["/ws?v=10", resumed, resumed, resumed]);
}

#[tokio::test]
async fn a_loss_on_time_is_voided_if_its_session_turns_out_to_be_lost() {
    let bot = Bot::running().await;
    let table = gomoku_with(&bot, json!({ "clock": "5s" })).await;
    bot.discord.world().gateway.sever(Break::Silence);
    table.announcement("wins on time").await;
    bot.discord.change(|world| {
        world.gateway.sever(Break::Cut);
        world.gateway.sever(Break::InvalidSession);
    });
    table.announcement("has been voided").await;
}

#[tokio::test]
async fn unanswered_heartbeats_end_a_dead_connection() {
    let mut bot = Bot::new().await;
    bot.discord.world().gateway.heartbeat = Duration::from_secs(1);
    bot.start().await;
    let mut table = gomoku(&bot).await;
    bot.discord.world().gateway.sever(Break::Silence);
    bot.until_logged("connected to Discord", 2).await;
    table.alternate("g8").await;
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn sessions_that_keep_failing_cannot_spend_the_days_logins() {
    let bot = Bot::running().await;
    bot.discord.change(|world| {
        world.gateway.allowance.0 = 100;
        world.gateway.sever(Break::InvalidSession);
    });
    bot.until_logged("few of the day's logins remain", 1).await;
    bot.discord.quiet_for(LULL).await;
    let gateway = &bot.discord.world().gateway;
    assert!(!gateway.is_connected() && gateway.logins == 2);
}

#[tokio::test]
async fn a_move_by_dm_reaches_a_table_on_the_other_shard() {
    let mut bot = Bot::new().await;
    bot.discord.world().gateway.shards = 2;
    bot.start().await;
    let mut tables = [junqi(&bot).await, junqi(&bot).await];
    let shards = tables.each_ref().map(|table| Some(table.server()));
    let shards = shards.map(|server| bot.discord.world().gateway.shard_of(server));
    assert_eq!(shards, [0, 1]);
    for table in &mut tables {
        let written = table.legal(0, "").await.remove(0);
        table.play_by_dm(0, &written).await;
        table.board().await;
        table.dm_board(1).await;
    }
    // Shard 0 logs in alone, and must not take the other's server for one that the bot has left.
    bot.kill().await;
    bot.start().await;
    for table in tables {
        table.board().await;
        assert_eq!(events(&table.assert_nothing_lost().await, "abort").len(), 0);
    }
}

#[tokio::test]
async fn it_follows_discord_to_more_shards() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    bot.discord.change(|world| {
        world.gateway.sever(Break::InvalidSession);
        world.gateway.shards = 2;
    });
    bot.until_logged("giving up the connection", 1).await;
    bot.discord.until("two shards", |world: &World| world.gateway.is_connected()).await;
    table.alternate("g8").await;
    table.assert_nothing_lost().await;
}
