//! What a slow board, a slow channel or the bot's own queue may not cost anyone.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::standin::{Bot, Effect, Table, World};
use crate::support::{events, gomoku, gomoku_with};

#[tokio::test]
async fn a_short_clock_waits_for_the_board_that_its_player_needs() {
    let bot = Bot::running().await;
    let mut table = gomoku_with(&bot, json!({ "clock": "5s" })).await;
    let limit = Effect::Limit { wait: Duration::from_secs(7), global: false };
    bot.discord.change(|world| {
        world.faults.tokens_valid_from = Some(Instant::now());
        world.spoil("PATCH", &format!("/channels/{}/", table.room), 1, limit);
    });
    let old = bot.discord.world().boards(table.room)[0].picture();
    table.play_by_dm(0, "g8").await;
    let arrived = |world: &World| world.boards(table.room)[0].picture() != old;
    bot.discord.until("the board", arrived).await;
    table.alternate("g9").await;
    assert!(events(&table.assert_nothing_lost().await, "timeout").is_empty());
    assert_eq!(bot.logged("cut off"), 0);
}

#[tokio::test]
async fn a_crowded_channel_that_must_wait_holds_up_no_other_and_is_no_outage() {
    let bot = Bot::running().await;
    let mut other = gomoku(&bot).await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    bot.discord.world().channel(room).voice = true;
    let mut crowded = Vec::new();
    for _ in 0..12 {
        let players = ["cyd", "dee"].map(|name| bot.discord.person(name));
        crowded.push(Table::seat(&bot.discord, room, players.into(), "gomoku", json!({})).await);
    }
    let (path, wait) = (format!("/channels/{room}/"), Duration::from_secs(9));
    bot.discord.change(|world| {
        world.faults.tokens_valid_from = Some(Instant::now());
        world.spoil("PATCH", &path, 1, Effect::Limit { wait, global: false });
    });
    for table in &mut crowded {
        table.play_by_dm(0, "h8").await;
        bot.until_logged("Discord asks the bot to wait", 1).await;
    }
    other.play_by_dm(0, "g8").await;
    other.board().await;
    let written = |world: &World| {
        world.calls.iter().filter(|call| call.path.contains(&path) && call.status == 200).count()
    };
    assert_eq!(written(&bot.discord.world()), 0);
    bot.discord.until("the crowded channel", |world| written(world) >= crowded.len()).await;
    assert_eq!(bot.logged("cut off"), 0);
}
