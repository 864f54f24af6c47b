//! From `/play` to `/leaderboard`.

use serde_json::json;

use crate::standin::{Bot, Table, permission};
use crate::support::{
    FIVE_IN_A_ROW, LULL, assert_holds, assert_refused, gomoku, gomoku_with, in_a_thread, junqi,
    moves, seeded, taps,
};

#[tokio::test]
async fn a_match_runs_from_an_invitation_to_the_leaderboard() {
    let bot = Bot::running().await;
    let discord = &bot.discord;
    let room = discord.change(|world| world.add_room("en-US"));
    let [ann, bob, eve] = ["ann", "bob", "eve"].map(|name| discord.person(name));
    let invitation = json!({ "opponent": bob.id, "side": "first" });
    let lobby = ann.type_with(room, "play gomoku", &invitation).await;
    assert_eq!(lobby.shown().pinged, [bob.id.to_string()]);
    assert_refused(&eve.taps(lobby.shown(), "Accept").await, "kept for someone");
    assert_refused(&ann.moves(room, "h8").await, "still waiting");
    let started = bob.taps(lobby.shown(), "Accept").await;
    assert_eq!(started.shown().id, lobby.shown().id);
    assert!(started.shown().files[0].alt_text.is_some());
    assert_holds(&ann.types(room, "games").await.text(), "waiting for you");
    assert!(eve.types(room, "tables").await.shown().control("Watch").is_some());

    let mut last = started;
    for (player, written) in [&ann, &bob].into_iter().cycle().zip(FIVE_IN_A_ROW.split(' ')) {
        last = player.moves(room, written).await;
    }
    assert_holds(&last.text(), "wins");
    assert_holds(&last.text(), "1500? → ");
    let only =
        |world: &crate::standin::World| world.shown(room).map(|it| it.id).eq([last.shown().id]);
    discord.until("the old boards to be removed", only).await;
    let leaders = eve.type_with(room, "leaderboard", &json!({ "game": "gomoku" })).await.text();
    assert!(leaders.find("ann").unwrap() < leaders.find("bob").unwrap(), "{leaders}");
}

#[tokio::test]
async fn bad_input_is_refused_in_private_and_changes_nothing() {
    let bot = Bot::running().await;
    let table = gomoku(&bot).await;
    let (room, [ann, bob], eve) =
        (table.room, [0, 1].map(|n| &table.players[n]), bot.discord.person("eve"));
    let board = table.board().await;
    let at = |table: &str| json!({ "move": "a1", "table": table });
    for (act, words) in [
        (ann.moves(room, "banana"), "Write it like"),
        (ann.moves(room, "8,8"), "which number is the row"),
        (ann.moves(room, "h8"), "h8"),
        (bob.moves(room, "a1"), "isn't your turn"),
        (eve.moves(room, "a1"), "/play"),
        (eve.type_with(room, "move", &at(&table.id)), "aren't playing at this table"),
        (ann.type_with(room, "move", &at("zzzzzz")), "no such table"),
        (eve.type_with(room, "play gomoku", &json!({ "clock": "soon" })), "isn't a clock"),
        (eve.type_with(room, "play gomoku", &json!({ "rule": "renju", "size": 9 })), "15"),
        (eve.types(room, "join"), "no open table"),
    ] {
        assert_refused(&act.await, words);
    }
    assert_eq!(table.board().await.id, board.id);
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn each_junqi_player_is_sent_their_own_view_and_can_move_from_it() {
    let bot = Bot::running().await;
    let mut table = junqi(&bot).await;
    let mut private = Vec::new();
    for mover in [0, 1, 0] {
        let written = table.legal(mover, "").await.remove(0);
        table.play_by_dm(mover, &written).await;
        table.board().await;
        for player in 0..2 {
            private.push((table.players[player].id, table.dm_board(player).await));
        }
    }
    for message in &bot.discord.world().history {
        for (owner, view) in private.iter().filter(|(_, view)| view.picture() == message.picture())
        {
            assert!(message.channel == view.channel || message.only_for == Some(*owner));
        }
    }
    let hidden = table.board().await.picture();
    table.assert_nothing_lost().await;
    assert_ne!(table.board().await.picture(), hidden);
}

#[tokio::test]
async fn a_clock_runs_out_with_nobody_typing_after_one_warning() {
    let bot = Bot::running().await;
    let table = gomoku_with(&bot, json!({ "clock": "8s" })).await;
    assert_eq!(table.announcement("⏰").await.pinged, [table.players[0].id.to_string()]);
    table.announcement("wins on time").await;
    bot.discord.until("the warning to go", |world| world.shown(table.room).count() == 1).await;
    let result = json!({ "places": [2, 1], "reason": "timeout" });
    assert_eq!(table.record().await["result"], result);
}

#[tokio::test]
async fn names_stay_text_and_only_the_player_on_move_is_pinged() {
    let bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let bystander = bot.discord.person("eve");
    let players = ["@everyone **x**", &bystander.mention()].map(|name| bot.discord.person(name));
    let slow = json!({ "clock": "1d" });
    let mut table = Table::seat(&bot.discord, room, players.into(), "gomoku", slow).await;
    table.alternate("h8").await;
    let second = [table.players[1].id.to_string()];
    bot.discord.until("a ping", |world| world.shown(room).any(|it| it.pinged == second)).await;
    for message in &bot.discord.world().history {
        let is_player = |id: &String| table.players.iter().any(|it| it.id.to_string() == *id);
        assert!(message.pinged.len() <= 1 && message.pinged.iter().all(is_player), "{message:?}");
        assert!(!message.content.contains("**x**"), "{message:?}");
        assert!(!message.content.contains(&bystander.mention()), "{message:?}");
    }
}

#[tokio::test]
async fn private_answers_follow_the_caller_and_boards_the_server() {
    let bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("zh-CN"));
    let mut ann = bot.discord.person("ann");
    assert_holds(&ann.types(room, "play reversi").await.text(), "黑白棋");
    assert_holds(&ann.types(room, "help").await.text(), "Welcome");
    ann.locale = "zh-TW";
    assert_holds(&ann.types(room, "help").await.text(), "歡迎");
}

#[tokio::test]
async fn a_second_table_gets_a_thread_which_is_archived_at_its_end() {
    let bot = Bot::running().await;
    let room = gomoku(&bot).await.room;
    let mut table = in_a_thread(&bot, room, json!({})).await;
    let thread = table.room;
    table.alternate(FIVE_IN_A_ROW).await;
    bot.discord.until("the archiving", |world| world.channels[&thread].archived).await;
    table.room = room;
    assert!(table.announcement("wins").await.control("Rematch").is_some());
}

#[tokio::test]
async fn menus_pickers_forms_and_uploads_reach_the_chat() {
    let bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let [ann, bob] = ["ann", "bob"].map(|name| bot.discord.person(name));
    let lobby = ann.types(room, "play junqi").await.shown().clone();
    let invited = ann.uses(&lobby, &lobby.control("Invite").unwrap(), &[bob.id.to_string()]).await;
    assert_holds(&invited.text(), &format!("{} is invited", bob.mention()));
    let board = bob.taps(invited.shown(), "Accept").unhurried().await;

    let more = ann.taps(board.shown(), "More").await.shown().clone();
    let form = ann.taps(&more, "Save layout").await;
    assert_refused(&ann.submits(&more, &form, "wall").await, "Saved as “wall”");
    let listed = ann.types(room, "layout list").await.text();
    let layout = listed.split('`').nth(1).unwrap();
    let upload = |name, bytes: &[u8]| json!({ "name": name, "file": bot.discord.upload(bytes) });
    let saved = bob.type_with(room, "layout save", &upload("copy", layout.as_bytes())).await;
    assert_refused(&saved, "Saved as “copy”");
    assert_holds(&bob.types(room, "layout list").await.text(), layout);
    let large = bob.type_with(room, "layout save", &upload("large", &vec![b'x'; 20_000])).await;
    assert_refused(&large, "too large");
    let understated =
        bob.type_with(room, "layout save", &upload("sly", &vec![b'x'; 20_000])).altered(|it| {
            let files = it["data"]["resolved"]["attachments"].as_object_mut().unwrap();
            files.values_mut().for_each(|file| file["size"] = 10.into());
        });
    assert_refused(&understated.await, "couldn't fetch");
}

#[tokio::test]
async fn an_interaction_that_serenity_cannot_parse_is_still_served() {
    let bot = Bot::running().await;
    let table = gomoku(&bot).await;
    let [ann, bob] = [0, 1].map(|n| &table.players[n]);
    let typed = ann.moves(table.room, "g8").altered(|it| it["attachment_size_limit"] = json!(null));
    let board = typed.await.shown().clone();
    let (control, values) = &taps(&board, 'm')[0];
    let novel = |it: &mut serde_json::Value| {
        it["message"]["components"][0]["components"][0]["type"] = 99.into();
    };
    assert!(bob.uses(&board, control, values).altered(novel).await.is_public());
    let nameless = ann.types(table.room, "help").altered(|it| it["data"] = json!({}));
    assert_refused(&nameless.await, "could not make sense");
    assert_eq!(moves(&table.conclude().await).len(), 4);
}

#[tokio::test]
async fn moves_on_a_public_board_spend_none_of_the_global_limit() {
    let bot = Bot::running().await;
    let mut table = Table::open(&bot.discord, "reversi", json!({})).await;
    let mut board = table.board().await;
    let before = bot.discord.world().calls.len();
    for player in [0, 1, 0, 1] {
        let (control, values) = &taps(&board, 'm')[0];
        board = table.players[player].uses(&board, control, values).await.shown().clone();
    }
    table.play_on(6, &mut seeded(1)).await;
    table.board().await;
    bot.discord.quiet_for(LULL).await;
    let world = bot.discord.world();
    assert_eq!(world.calls[before..].iter().filter(|call| call.is_counted()).count(), 0);
}

#[tokio::test]
async fn limits_are_refused_with_their_figures() {
    let limits =
        [("TURNHALL_MAX_TABLES", "2"), ("TURNHALL_MAX_PLAYERS", "3"), ("TURNHALL_USER_RATE", "6")];
    let bot = Bot::running_with(&limits).await;
    let room = gomoku(&bot).await.room;
    let [mut cyd, dee, eve] = ["cyd", "dee", "eve"].map(|name| bot.discord.person(name));
    cyd.permissions |= permission::MANAGE_CHANNELS;
    cyd.type_with(room, "room", &json!({ "tables": 1 })).await;
    assert_refused(&cyd.types(room, "play reversi").await, "all the tables it allows (1)");
    let room = bot.discord.change(|world| world.add_room("en-US"));
    assert!(cyd.types(room, "play reversi").await.is_public());
    assert_refused(&dee.types(room, "join").await, "all the players it can (3)");
    assert_refused(&dee.types(room, "play gomoku").await, "all the tables it can (2)");
    let burst =
        futures_util::future::join_all((0..9).map(|_| eve.types(room, "help").send())).await;
    let refused = burst.iter().flatten().filter(|answer| answer.text().contains("too fast"));
    assert!((1..=3).contains(&refused.count()));
}
