//! What Discord refuses a bot: its address, its DMs, its uploads, its threads and its membership.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep_until;

use crate::standin::{Block, Bot, Effect, Message, Person, Table, World, permission};
use crate::support::{
    LULL, assert_holds, assert_refused, events, gomoku, gomoku_with, in_a_thread,
};

const OPEN_DM: &str = "/users/@me/channels";

#[tokio::test]
async fn a_banned_bot_only_probes_and_nobody_loses_on_time() {
    let suffer = async |block| {
        let mut bot = Bot::running().await;
        bot.may_be_late = true;
        let mut table = gomoku_with(&bot, json!({ "clock": "10s" })).await;
        let before = bot.discord.change(|world| {
            world.faults.block = Some(block);
            world.received
        });
        let banned = Instant::now();
        assert!(table.players[0].moves(table.room, "g8").send().await.is_none());
        table.played.push((0, "g8".into()));
        bot.until_logged("Cloudflare", 1).await;
        join_all((0..20).map(|_| table.players[0].types(table.room, "help").send())).await;
        sleep_until((banned + Duration::from_secs(16)).into()).await;
        let during = bot.discord.world().received - before;
        assert!(during <= 12, "{during} requests during {block:?}");

        bot.discord.world().faults.block = None;
        table.announcement("given back").await;
        table.alternate("g9").await;
        assert!(events(&table.assert_nothing_lost().await, "timeout").is_empty());
    };
    join_all([Block::Ban, Block::Page, Block::Request].map(suffer)).await;
}

#[tokio::test]
async fn one_request_that_cloudflare_dislikes_is_no_outage() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    bot.discord.world().spoil("PATCH", "/", 1, Effect::Refuse(403, 40_333));
    table.play_by_dm(0, "g8").await;
    table.board().await;
    table.alternate("g9").await;
    assert_eq!((bot.discord.world().answered_with(403), bot.logged("cut off")), (1, 0));
}

#[tokio::test]
async fn a_server_with_the_commands_but_no_bot_is_told_how_to_add_it() {
    let bot = Bot::running().await;
    let (room, ann) = (bot.discord.change(World::add_room_without_bot), bot.discord.person("ann"));
    let told = ann.types(room, "play gomoku").await;
    let link = format!("scope=bot+applications.commands&permissions={}", permission::USUAL);
    assert_refused(&told, &link);
    assert!(told.shown().rows[0]["components"][0]["url"].as_str().unwrap().ends_with(&link));
    assert!(ann.suggestions(room, "board", "table", "").await.is_empty());
    assert_refused(&ann.types(ann.dm(), "games").await, "aren't at any table");

    bot.discord.change(|world| world.add_bot_to(room));
    assert!(ann.types(room, "play gomoku").await.is_public());
    // A member that is shut out of one channel is not told to join.
    bot.discord.world().channel(room).bot_may = 0;
    assert!(!ann.types(room, "help").await.text().contains(&link));
}

#[tokio::test]
async fn a_long_limit_on_a_token_is_kept_and_the_board_goes_by_its_channel() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    bot.discord.quiet_for(LULL).await;
    let limit = Effect::Limit { wait: Duration::from_mins(5), global: false };
    bot.discord.world().spoil("PATCH", "/webhooks/", 1, limit);
    for (player, written) in [(0, "g8"), (1, "g9")] {
        table.play_by_dm(player, written).await;
        table.board().await;
    }
    assert_eq!(bot.discord.world().answered_with(429), 1);
}

#[tokio::test]
async fn a_bot_that_may_open_no_dms_stops_trying() {
    let suffer = async |code| {
        let bot = Bot::running().await;
        bot.discord.world().spoil("POST", OPEN_DM, usize::MAX, Effect::Refuse(403, code));
        let table = Table::open(&bot.discord, "junqi", json!({})).await;
        bot.until_logged("refuses new DMs", 1).await;
        for player in table.players.iter().map(|player| player.id.to_string()) {
            let told = |world: &World| {
                world
                    .shown(table.room)
                    .any(|it| it.pinged.contains(&player) && it.text().contains("My view"))
            };
            bot.discord.until("word in the room", told).await;
        }
        bot.discord.quiet_for(LULL).await;
        let refused = bot.discord.world().answered_with(403);
        let mut later = Table::open(&bot.discord, "junqi", json!({})).await;
        later.play(0, "ready").await;
        bot.discord.quiet_for(LULL).await;
        assert!(refused <= 2 && bot.discord.world().answered_with(403) == refused);
    };
    join_all([20_026, 40_003].map(suffer)).await;
}

#[tokio::test]
async fn new_dms_are_opened_at_a_gentle_pace() {
    let bot = Bot::running().await;
    let race = || Table::open(&bot.discord, "minesweeper", json!({ "mode": "race", "players": 4 }));
    join_all([race(), race(), race()]).await;
    let opened = |world: &World| {
        let calls = world.calls.iter().filter(|call| call.path == OPEN_DM);
        Some(calls.map(|call| call.at).collect::<Vec<_>>()).filter(|times| times.len() == 12)
    };
    let times = bot.discord.find("twelve DMs", opened).await;
    assert!(times[11] - times[0] >= Duration::from_secs(3));
}

#[tokio::test]
async fn a_long_wait_for_a_thread_leaves_the_match_in_the_room() {
    let bot = Bot::running().await;
    let room = gomoku(&bot).await.room;
    let limit = Effect::Limit { wait: Duration::from_mins(4), global: false };
    bot.discord.world().spoil("POST", "/threads", 1, limit);
    let players = ["cyd", "dee"].map(|name| bot.discord.person(name));
    let mut table = Table::seat(&bot.discord, room, players.into(), "junqi", json!({})).await;
    table.dm_board(0).await;
    for player in 0..2 {
        table.play(player, "ready").await;
    }
    until_shown(&table).await;
    assert_eq!(bot.discord.world().answered_with(429), 1);
}

#[tokio::test]
async fn a_match_goes_back_to_the_room_when_its_thread_is_locked_or_deleted() {
    let bot = Bot::running().await;
    let lock = |world: &mut World, thread| world.channel(thread).locked = true;
    for mishap in [lock, World::delete_channel] {
        let room = gomoku(&bot).await.room;
        let mut table = in_a_thread(&bot, room, json!({})).await;
        table.alternate("a1 a2").await;
        table.board().await;
        bot.discord.change(|world| mishap(world, table.room));
        table.room = room;
        table.play_by_dm(0, "b1").await;
        until_shown(&table).await;
        table.alternate("b2 c1 c2 d1 d2 e1").await;
        let record = table.record().await;
        assert_eq!(record["result"]["places"], json!([1, 2]));
        assert!(bot.discord.world().saying(room, "1500? → ").is_some());
    }
}

#[tokio::test]
async fn a_voice_chat_holds_its_tables_with_no_word_of_threads() {
    let bot = Bot::running().await;
    let room = bot.discord.change(|world| {
        let room = world.add_room("en-US");
        let channel = world.channel(room);
        channel.voice = true;
        channel.bot_may &= !(permission::CREATE_THREADS | permission::SEND_IN_THREADS);
        room
    });
    for written in ["h8", "a1"] {
        let players = ["ann", "bob"].map(|name| bot.discord.person(name));
        let mut table = Table::seat(&bot.discord, room, players.into(), "gomoku", json!({})).await;
        table.play_by_dm(0, written).await;
        until_shown(&table).await;
    }
    let mut moderator = bot.discord.person("eve");
    moderator.permissions |= permission::MANAGE_CHANNELS;
    assert!(!moderator.types(room, "room").await.text().contains("Create Public Threads"));
    let world = bot.discord.world();
    assert!(world.calls.iter().all(|call| !call.path.ends_with("/threads")));
    assert!(world.shown(room).all(|message| !message.text().to_lowercase().contains("thread")));
}

#[tokio::test]
async fn while_uploads_are_refused_boards_are_text() {
    let bot = Bot::running().await;
    let (mut typed, edited) = (gomoku(&bot).await, gomoku(&bot).await);
    bot.discord.world().faults.uploads_limited = true;
    let answer = typed.play(0, "g8").await;
    assert!(answer.is_public() && answer.shown().files.is_empty());
    assert_holds(&answer.text(), "```");
    edited.players[0].moves(edited.players[0].dm(), "g8").await;
    assert!(edited.announcement("```").await.files.is_empty());

    bot.discord.quiet_for(LULL).await;
    let refused = bot.discord.world().answered_with(403);
    typed.alternate("g9 f8").await;
    assert_eq!(bot.discord.world().answered_with(403), refused);
}

#[tokio::test]
async fn a_board_deleted_before_its_post_is_repeated_gets_a_fresh_nonce() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    let (room, old) = (table.room, table.board().await.id);
    bot.discord.change(|world| {
        world.delete_message(room, old);
        world.spoil("POST", &format!("/channels/{room}/messages"), 1, Effect::LoseAnswer);
    });
    table.play_by_dm(0, "g8").await;
    let unheard = bot.discord.find("a post", |world| Some(world.boards(room).pop()?.id)).await;
    bot.discord.change(|world| world.delete_message(room, unheard));
    assert_ne!(table.board().await.id, unheard);
}

#[tokio::test]
async fn a_menu_whose_choice_is_refused_is_reset() {
    let bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let mut ann = bot.discord.person("ann");
    let assert_reset = async |person: &Person, card: Message, kind, choice: Option<String>| {
        let menu = card.controls().into_iter().find(|control| control.kind == kind).unwrap();
        let choice = choice.unwrap_or_else(|| menu.options[0].clone());
        let answer = person.uses(&card, &menu, &[choice]).await;
        bot.discord.until("the reason", |world| !world.follow_ups(&answer).is_empty()).await;
        assert!(!bot.discord.world().unreset_menus.contains(&card.id));
    };
    let lobby = ann.types(room, "play gomoku").await.shown().clone();
    assert_reset(&ann, lobby, 5, Some(ann.id.to_string())).await;

    ann.permissions |= permission::MANAGE_CHANNELS;
    let panel = ann.types(room, "room").await.shown().clone();
    ann.permissions = permission::USUAL;
    assert_reset(&ann, panel, 3, None).await;
}

#[tokio::test]
async fn in_a_server_that_names_no_language_a_table_speaks_its_hosts_and_keeps_it() {
    let bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let [mut ann, bob] = ["ann", "bob"].map(|name| bot.discord.person(name));
    ann.locale = "zh-CN";
    let mut table = Table::seat(&bot.discord, room, vec![ann, bob], "gomoku", json!({})).await;
    table.players[0].locale = "en-US";
    for (player, written) in [(0, "h8"), (1, "h9")] {
        assert_holds(&table.play(player, written).await.text(), "五子棋");
    }
}

/// Waits until the room, which may hold other tables too, shows this table's position.
async fn until_shown(table: &Table) {
    let view = table.public_view().await.picture();
    let shown = |world: &World| world.boards(table.room).iter().any(|it| it.picture() == view);
    table.discord.until("the board in the room", shown).await;
}
