//! Boards, DMs, permissions, channels and servers that go away.

use std::time::Instant;

use serde_json::json;

use crate::standin::{Bot, Effect, PATIENCE, Table, World, permission};
use crate::support::{
    LULL, assert_holds, assert_refused, gomoku, in_a_thread, junqi, seeded, taps,
};

/// After `mishap`, a move made elsewhere must bring a new board.
async fn assert_posted_again(table: &mut Table, mishap: impl FnOnce(&mut World, u64)) {
    let old = table.board().await.id;
    table.discord.change(|world| mishap(world, old));
    table.play_by_dm(0, "g8").await;
    assert_ne!(table.board().await.id, old);
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn a_deleted_board_is_posted_again() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    let room = table.room;
    assert_posted_again(&mut table, |world, board| drop(world.delete_message(room, board))).await;
}

#[tokio::test]
async fn a_board_too_old_to_edit_is_posted_again() {
    let bot = Bot::running().await;
    for status in [400, 429] {
        assert_posted_again(&mut gomoku(&bot).await, |world, board| {
            world.faults.tokens_valid_from = Some(Instant::now());
            world.spoil(
                "PATCH",
                &format!("/messages/{board}"),
                usize::MAX,
                Effect::Refuse(status, 30_046),
            );
        })
        .await;
        assert_eq!(bot.discord.world().answered_with(status), 1);
    }
}

#[tokio::test]
async fn a_board_in_an_archived_thread_is_posted_again() {
    let bot = Bot::running().await;
    let room = gomoku(&bot).await.room;
    let mut table = in_a_thread(&bot, room, json!({})).await;
    let thread = table.room;
    table.alternate("h8 h9").await;
    assert_posted_again(&mut table, |world, _| world.channel(thread).archived = true).await;
}

#[tokio::test]
async fn a_board_whose_token_has_expired_is_reached_through_its_channel() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    bot.discord.world().faults.tokens_valid_from = Some(Instant::now());
    let replaced = table.play(0, "g8").await.shown().id;
    assert_eq!(table.board().await.id, replaced);
    bot.discord.world().faults.tokens_valid_from = Some(Instant::now());
    table.play_by_dm(1, "g9").await;
    assert_eq!(table.board().await.id, replaced);
    // The private boards that this test asks for have lost their tokens too, and are given up.
    let world = bot.discord.world();
    let refused = world.calls.iter().filter(|call| call.status == 401);
    assert_eq!(
        refused.clone().filter(|call| !call.body.to_string().contains("Refresh")).count(),
        2
    );
    let tokens: std::collections::HashSet<_> = refused.map(|call| &call.path).collect();
    assert_eq!(tokens.len(), world.answered_with(401), "none is tried twice");
}

#[tokio::test]
async fn with_dms_closed_the_match_goes_on_through_my_view() {
    let bot = Bot::running().await;
    let mut table = junqi(&bot).await;
    let (ann, dm) = (table.players[0].clone(), table.players[0].dm());
    let view = table.dm_board(0).await;
    bot.discord.change(|world| {
        world.closed_dms.insert(ann.id);
        world.delete_message(dm, view.id);
    });
    table.play_on(6, &mut seeded(1)).await;
    table.dm_board(1).await;

    let mut card = ann.taps(&table.board().await, "My view").await.shown().clone();
    assert_eq!((card.only_for, card.picture()), (Some(ann.id), table.view(0).await.picture()));
    for kind in ['s', 'm'] {
        let (control, values) = &taps(&card, kind)[0];
        card = ann.uses(&card, control, values).await.shown().clone();
    }
    table.announcement("**bob** to move").await;

    table.play_on(1, &mut seeded(2)).await;
    let (room, view) = (table.room, table.view(0).await.picture());
    let follows = |world: &World| world.message(room, card.id).unwrap().picture() == view;
    bot.discord.until("ann's copy to follow", follows).await;
    bot.discord.quiet_for(LULL).await;
    assert_eq!(bot.discord.world().answered_with(403), 1);
}

#[tokio::test]
async fn without_permission_to_write_the_boards_go_by_dm() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    bot.discord.change(|world| {
        world.faults.tokens_valid_from = Some(Instant::now());
        world.channel(table.room).bot_may = 0;
    });
    for (player, written) in [(0, "a1"), (1, "a2"), (0, "a3"), (1, "a4")] {
        table.play_by_dm(player, written).await;
        table.dm_board(1 - player).await;
    }
    bot.discord.quiet_for(LULL).await;
    assert_eq!(bot.discord.world().answered_with(403), 1);

    bot.discord.world().channel(table.room).bot_may = permission::USUAL;
    table.alternate("a5").await;
    table.play_by_dm(1, "a6").await;
    table.board().await;
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn without_permission_to_attach_the_board_is_text() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    bot.discord.world().channel(table.room).bot_may &= !permission::ATTACH;
    let board = table.play(0, "g8").await;
    assert!(board.is_public() && board.shown().files.is_empty());
    assert_holds(&board.text(), "```");
}

/// `loss` happens once while the bot watches, and once while it is down.
async fn assert_ends_unrated(loss: impl Fn(&mut World, &Table, u64)) {
    let mut bot = Bot::running().await;
    let spared = gomoku(&bot).await;
    for while_down in [false, true] {
        // On a slow clock no board is due at the restart, so only the gateway can tell of the loss.
        let mut table = Table::open(&bot.discord, "junqi", json!({ "clock": "3d" })).await;
        table.play_on(4, &mut seeded(1)).await;
        let (server, ann) = (table.server(), &table.players[0]);
        table.board().await;
        if while_down {
            bot.terminate();
            bot.exit().await;
        }
        bot.discord.change(|world| loss(world, &table, server));
        if while_down {
            bot.start().await;
        }
        let dm = ann.dm();
        bot.discord
            .until("word by DM", |world| world.saying(dm, "lost its channel").is_some())
            .await;
        assert_refused(&ann.types(dm, "games").await, "aren't at any table");
        table.room = dm;
        assert_eq!(table.record().await["result"], json!({ "places": null, "reason": "aborted" }));
    }
    bot.discord.quiet_for(LULL).await;
    assert!(bot.discord.world().answered_with(404) <= 4);
    assert_eq!(spared.assert_nothing_lost().await["result"]["reason"], "resignation");
}

#[tokio::test]
async fn a_deleted_channel_ends_its_tables_unrated() {
    assert_ends_unrated(|world, table, _| world.delete_channel(table.room)).await;
}

#[tokio::test]
async fn removal_from_a_server_ends_its_tables_unrated() {
    assert_ends_unrated(|world, _, server| world.remove_bot(server)).await;
}

#[tokio::test]
async fn news_of_a_lost_channel_is_read_even_where_serenity_cannot_parse_it() {
    let bot = Bot::running().await;
    for event in ["CHANNEL_DELETE", "GUILD_CREATE"] {
        let table = gomoku(&bot).await;
        let server = table.server();
        let id = if event == "GUILD_CREATE" { server } else { table.room };
        let bare = json!({ "id": id.to_string(), "channels": [] });
        bot.discord.world().dispatch(Some(server), event, &bare);
        let games = || table.players[0].types(table.room, "games");
        let ended = async { while games().await.text().contains("Gomoku") {} };
        tokio::time::timeout(PATIENCE, ended).await.unwrap();
        assert_eq!(table.record().await["result"]["reason"], "aborted");
    }
}

#[tokio::test]
async fn an_outage_of_a_server_is_not_a_removal() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    let server = table.server();
    let outage = json!({ "id": server.to_string(), "unavailable": true });
    bot.discord.world().dispatch(Some(server), "GUILD_DELETE", &outage);
    table.alternate("g8 g9").await;
    assert_eq!(table.assert_nothing_lost().await["result"]["reason"], "resignation");
}
