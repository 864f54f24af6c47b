//! Statistics, history, replays, exports and privacy.

use serde_json::{Value, json};

use crate::standin::{Bot, Table, permission};
use crate::support::{FIVE_IN_A_ROW, assert_holds, assert_refused, junqi, moves};

/// A Gomoku match that its host has won.
async fn won(bot: &Bot, host: &str) -> Table {
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let players = [host, "bob"].map(|name| bot.discord.person(name));
    let mut table = Table::seat(&bot.discord, room, players.into(), "gomoku", json!({})).await;
    table.alternate(FIVE_IN_A_ROW).await;
    table
}

#[tokio::test]
async fn a_result_shows_in_the_statistics_until_it_is_voided() {
    let bot = Bot::running().await;
    let table = won(&bot, "ann").await;
    let (room, [ann, bob]) = (table.room, [0, 1].map(|n| &table.players[n]));
    let mut again =
        Table::seat(&bot.discord, room, table.players.clone(), "gomoku", json!({})).await;
    again.alternate(FIVE_IN_A_ROW).await;
    let stats = || bob.type_with(room, "stats", &json!({ "player": ann.id, "game": "gomoku" }));
    let before = stats().await;
    assert_holds(&before.text(), "2W 0D 0L");
    assert_holds(&before.text(), "Against bob");
    assert!(image::load_from_memory(&before.shown().picture().unwrap()).is_ok());
    let month = json!({ "game": "gomoku", "period": "month" });
    assert_holds(&bob.type_with(room, "leaderboard", &month).await.text(), "ann · 2 pts");

    let mut moderator = bot.discord.person("mod");
    moderator.permissions |= permission::MANAGE_CHANNELS;
    let mut voided = moderator.type_with(room, "room", &json!({ "void": table.id })).await;
    if voided.shown().control("Void it").is_some() {
        voided = moderator.taps(voided.shown(), "Void it").await;
    }
    assert!(voided.is_public());
    assert_holds(&voided.text(), "voided");
    let after = stats().await.text();
    assert!(after.contains("1W 0D 0L") && !after.contains("2W"), "{after}");
}

#[tokio::test]
async fn history_leads_to_the_export_and_the_replay() {
    let bot = Bot::running().await;
    let table = won(&bot, "ann").await;
    let ann = &table.players[0];
    let history = ann.types(table.room, "history").await.shown().clone();
    assert_holds(&history.text(), &table.id);

    let export = ann.taps(&history, "Export").await.shown().clone();
    let record: Value = serde_json::from_slice(&export.file(".json").unwrap().bytes).unwrap();
    assert_eq!(moves(&record), table.played);
    assert!(export.file(".sgf").unwrap().bytes.starts_with(b"(;"));

    let replay = ann.types(table.room, "replay").await;
    assert!(replay.is_public());
    let film = gif::DecodeOptions::new().read_info(&*replay.shown().file(".gif").unwrap().bytes);
    assert_eq!(film.unwrap().into_iter().map(Result::unwrap).count(), table.played.len() + 1);
    let first = ann.taps(replay.shown(), "Step through").await;
    assert_refused(&first, "Position 0 of 9");
    assert_refused(&ann.taps(first.shown(), "⏭").await, "Position 9 of 9");
}

#[tokio::test]
async fn a_match_shows_only_in_its_server_and_only_once_it_is_over() {
    let bot = Bot::running().await;
    let (live, over) = (junqi(&bot).await, won(&bot, "ann").await);
    for command in ["export", "replay"] {
        let ask = |table: &Table| {
            live.players[0].type_with(live.room, command, &json!({ "match": table.id }))
        };
        assert_refused(&ask(&live).await, "still being played");
        assert_refused(&ask(&over).await, "no such table");
    }
    let export = live.players[0].types(live.room, "privacy export").await;
    assert!(!export.is_public());
    let stored: Value = serde_json::from_slice(&export.shown().files[0].bytes).unwrap();
    assert_eq!(stored["unfinished_tables"][0]["id"], live.id);
    assert!(stored["unfinished_tables"][0]["record"].is_null());
}

#[tokio::test]
async fn deleting_leaves_no_trace_in_the_file_and_keeps_the_opponents_record() {
    const NAME: &str = "Zenobia Quill";
    let bot = Bot::running().await;
    let over = won(&bot, NAME).await;
    let (room, [leaver, bob]) = (over.room, [0, 1].map(|n| &over.players[n]));
    let mut live = Table::seat(&bot.discord, room, over.players.clone(), "junqi", json!({})).await;
    leaver.type_with(room, "layout save", &json!({ "name": "Quillwall" })).await;
    live.play_on(4, &mut crate::support::seeded(1)).await;
    live.dm_board(0).await;
    let traces = || {
        let read = |name| std::fs::read(bot.path(name)).unwrap_or_default();
        let bytes = [read("turnhall.db"), read("turnhall.db-wal")].concat();
        let (text, integer) = (leaver.id.to_string(), leaver.id.to_be_bytes());
        let holds = |trace: &[u8]| bytes.windows(trace.len()).any(|window| window == trace);
        [holds(NAME.as_bytes()), holds(b"Quillwall"), holds(&integer) || holds(text.as_bytes())]
    };
    assert_eq!(traces(), [true; 3]);

    let question = leaver.types(room, "privacy delete").await;
    assert_eq!(traces(), [true; 3]);
    assert_refused(&leaver.taps(question.shown(), "Delete my data").await, "has been deleted");
    live.announcement("wins by resignation").await;
    assert_eq!(traces(), [false; 3]);

    assert_holds(&bob.types(room, "history").await.text(), "Former player");
    let export = bob.type_with(room, "export", &json!({ "match": over.id })).await;
    let record = String::from_utf8(export.shown().files[0].bytes.to_vec()).unwrap();
    assert!(!record.contains(NAME) && !record.contains(&leaver.id.to_string()));
    assert_eq!(moves(&serde_json::from_str(&record).unwrap()), over.played);
}
