//! The browser hall, over HTTP.

use std::fs;

use serde_json::json;

use crate::folder::Folder;
use crate::hall::{ALICE, BRUNO, CHEN, Hall, Message, ROOM};

fn is_private_view(message: &Message) -> bool {
    message.channel != ROOM && message.has_file()
}

async fn play_to_a_resignation(hall: &Hall) {
    hall.start_match("gomoku").await;
    for (person, line) in [(ALICE, "h8"), (BRUNO, "/move i9"), (ALICE, "/resign")] {
        hall.send(person, line).await;
    }
}

#[tokio::test]
async fn each_person_is_sent_their_own_private_messages_alone() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    hall.start_match("junqi").await;
    let refusal = hall.send(ALICE, "z99").await;
    assert!(refusal.ephemeral);

    let alices = hall.find(ALICE, is_private_view).await;
    let brunos = hall.find(BRUNO, is_private_view).await;
    assert_ne!(hall.download(&alices).await, hall.download(&brunos).await);
    let to_bruno = hall.messages(BRUNO).await;
    assert!(to_bruno.iter().all(|message| ![alices.id, refusal.id].contains(&message.id)));
    let to_chen = hall.messages(CHEN).await;
    assert!(to_chen.iter().all(|message| message.channel == ROOM && !message.ephemeral));
    assert_eq!(hall.press(BRUNO, &alices, "Ready").await["refused"], true);
}

#[tokio::test]
async fn a_private_message_is_dismissed_by_its_reader_and_a_public_one_by_nobody() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    let table = hall.send(ALICE, "/play reversi").await;
    let refusal = hall.send(ALICE, "/resign table:nowhere").await;
    for (person, message, left) in [(BRUNO, &refusal, 2), (ALICE, &table, 2), (ALICE, &refusal, 1)]
    {
        hall.post("dismiss", person, json!({"message": message.id})).await;
        assert_eq!(hall.messages(ALICE).await.len(), left);
    }
}

#[tokio::test]
async fn a_kill_loses_no_message_and_old_buttons_still_work() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    hall.start_match("reversi").await;
    let help = hall.send(BRUNO, "/rules reversi").await;
    let picture = hall.download(&help).await;
    let board = hall.send(ALICE, "f5").await;
    drop(hall);

    let hall = Hall::start(&folder);
    assert!(hall.messages(BRUNO).await.contains(&help));
    assert_eq!(hall.download(&help).await, picture);
    hall.press(BRUNO, &board, "d6").await;
    assert!(hall.suggestions(ALICE, "/move ").await.contains(&"/move c3 ".into()));
}

#[tokio::test]
async fn an_export_verifies_and_a_replay_is_a_gif() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    play_to_a_resignation(&hall).await;
    let record = hall.download(&hall.send(BRUNO, "/export").await).await;
    let ran = Folder::new().with("match.json", record).run("verify match.json");
    assert!(ran.printed().ends_with("{\"places\":[2,1],\"reason\":\"resignation\"}.\n"), "{ran:?}");
    assert!(hall.download(&hall.send(BRUNO, "/replay").await).await.starts_with(b"GIF89a"));
}

#[tokio::test]
async fn a_second_table_gets_a_thread() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    hall.start_match("reversi").await;
    hall.send(CHEN, "/play gomoku computer:easy side:first").await;
    let board = hall.find(BRUNO, |message| message.channel != ROOM && message.has_file()).await;
    hall.press(CHEN, &board, "h8").await;
    hall.find(BRUNO, |message| message.id == board.id && message.card != board.card).await;
}

#[tokio::test]
async fn playing_a_hint_leaves_no_second_board_below_the_live_one() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    hall.start_match("reversi rated:false").await;
    let hint = hall.send(ALICE, "/hint").await;
    hall.press(ALICE, &hint, "Play it").await;
    let after = hall.find(ALICE, |message| message.id == hint.id).await;
    assert_eq!(after.card["text"], "✓ Done. The board above shows it.");
    assert_eq!(hall.suggestions(BRUNO, "/move ").await.len(), 3);
}

#[tokio::test]
async fn an_attached_file_reaches_the_command() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    hall.start_match("junqi").await;
    let completion = hall.post("complete", ALICE, json!({"line": "/layout load "})).await;
    assert_eq!(completion["takes_file"], true);
    let before = hall.find(ALICE, is_private_view).await;
    let file = hex::encode("DKEJM/X.K.B/GL.EX/C.D.C/JNBEK/NFNLL");
    hall.post("send", ALICE, json!({"line": "/layout load", "file": file})).await;
    hall.find(ALICE, |it| is_private_view(it) && it.card["files"] != before.card["files"]).await;
}

#[tokio::test]
async fn deleting_a_person_leaves_nothing_of_them_in_the_file() {
    let folder = Folder::new();
    let hall = Hall::start(&folder);
    play_to_a_resignation(&hall).await;
    for (person, line) in [(BRUNO, "/export"), (BRUNO, "/leaderboard gomoku"), (ALICE, "/stats")] {
        hall.send(person, line).await;
    }
    hall.send(ALICE, "/play junqi computer:easy").await;
    hall.find(ALICE, is_private_view).await;
    let unrelated = hall.send(CHEN, "/rules gomoku").await;
    let traces = || {
        let messages = fs::read_dir(folder.path("turnhall-local.db-messages")).unwrap();
        let files = ["turnhall-local.db", "turnhall-local.db-wal"].map(|name| folder.path(name));
        let files = files.into_iter().chain(messages.map(|entry| entry.unwrap().path()));
        let bytes: Vec<_> = files.flat_map(|file| fs::read(file).unwrap_or_default()).collect();
        // SQLite keeps an integer of this size in six bytes.
        [b"Alice", ALICE.to_string().as_bytes(), &ALICE.to_be_bytes()[2..]]
            .map(|sign| bytes.windows(sign.len()).any(|window| window == sign))
    };
    assert_eq!(traces(), [true; 3]);

    let question = hall.send(ALICE, "/privacy delete").await;
    let told = hall.press(ALICE, &question, "Delete").await;
    assert!(told["notice"].is_string(), "{told}");
    assert_eq!(traces(), [false; 3]);
    let board = hall.find(CHEN, |message| message.card.to_string().contains("called off")).await;
    assert!(hall.messages(CHEN).await.contains(&unrelated));
    hall.stop("TERM");
    assert_eq!(traces(), [false; 3], "{board:?}");
}
