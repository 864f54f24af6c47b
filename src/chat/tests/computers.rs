use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club};
use crate::record::Record;
use crate::rules::{Level, LogEntry, LogLine, Reason, Seat};

#[tokio::test]
async fn a_computer_answers_takes_back_and_plays_again_at_another_level() {
    let club = Club::open().await;
    let id = club.start("reversi computer:easy", &[ANN]).await;
    club.tap(ANN, &club.board().await, "More").await.says("1d a move · unrated");
    club.command(ANN, "move move:f5").await.says("**Computer (Easy)** is thinking");
    club.until_turn(id, ANN).await;
    club.command(ANN, "draw").await.refuses("plays on");
    club.command(ANN, "undo").await.says("took a move back");
    let ended = club.command(ANN, "resign").await;
    club.tap(ANN, &ended, "Rematch: Medium").await;
    let next = club.table(id).await.stage.finished().unwrap().rematch.unwrap();
    assert_eq!(club.table(next).await.players[Seat::FIRST].computer(), Some(Level::Medium));
    club.until_turn(next, ANN).await;
    club.command(ANN, "stats").await.says("Against the computer (Easy): 0W 0D 1L");
}

#[tokio::test]
async fn a_computers_move_is_dropped_if_the_match_has_changed() {
    let club = Club::open().await;
    let id = club.start("gomoku computer:easy", &[ANN]).await;
    club.executor.hold();
    club.play(&[ANN], "o15").await;
    club.executor.until_in_flight(1).await;
    club.command(ANN, "undo").await.is_public();
    club.play(&[ANN], "a1").await;
    // The search in flight is for the move that was taken back. Another must follow it.
    club.executor.release();
    club.until_turn(id, ANN).await;
    assert_eq!(club.executor.searches(), 2);
    let table = club.table(id).await;
    let since_undo =
        table.log().lines().rev().take_while(|line| !matches!(line.entry, LogEntry::Undo { .. }));
    assert_eq!(since_undo.count(), 2);
}

#[tokio::test]
async fn a_computers_turn_survives_a_restart() {
    let club = Club::open().await;
    let id = club.start("gomoku computer:easy", &[ANN]).await;
    club.executor.hold();
    club.play(&[ANN], "h8").await;
    club.executor.until_in_flight(1).await;
    let club = club.restart(Duration::from_mins(1)).await;
    club.until_turn(id, ANN).await;
    assert_eq!(club.executor.searches(), 1);
}

#[tokio::test]
async fn computers_fill_a_waiting_table_and_stop_when_nobody_is_left() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play aeroplane players:4 side:first").await.says("· rated");
    club.tap(BOB, &lobby, "Join").await;
    let board = club.tap(ANN, &lobby, "Hard").await.says("Computer 2 (Hard)");
    club.tap(ANN, &board, "More").await.says("unrated");
    for player in [ANN, BOB] {
        club.command(player, "leave").await;
    }
    assert_eq!(club.hall.census().await.unwrap().tables, 0);
}

#[tokio::test]
async fn a_hint_is_private_and_the_table_is_told() {
    let club = Club::open().await;
    club.start("gomoku rated:false", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "a1 h8 b1 h9 c1 j8 d1 j9").await;
    club.command(BOB, "hint").await.refuses("Waiting for **ann**");
    let hint = club.command(ANN, "hint").await.says("**e1**");
    assert!(hint.ephemeral);
    club.board().await.says("**ann** used a hint").omits("e1");
    club.tap(ANN, &hint, "Play it").await.says("Done");
    club.board().await.says("**ann** wins");
}

#[tokio::test]
async fn computers_left_alone_play_for_their_places_at_once() {
    for game in ["aeroplane planes:2", "minesweeper mode:race level:expert"] {
        let club = Club::open().await;
        let id = club.start(&format!("{game} players:3 computer:expert"), &[ANN]).await;
        while !club.table(id).await.stage.started().unwrap().under_way() {
            // One move only: in a race more could cost every life.
            let by_ann =
                |line: LogLine| matches!(line.entry, LogEntry::Move { seat: Seat::FIRST, .. });
            let table = club.table(id).await;
            let racing = table.has_private_views() && table.log().lines().any(by_ann);
            if let Some(text) =
                club.suggestions(ANN, "move move:").await.first().filter(|_| !racing)
            {
                club.command(ANN, &format!("move move:{text}")).await;
            }
            club.pass(1).await;
        }
        club.command(ANN, "resign").await.says("**ann** · place 3").omits("resignation");
        let table = club.table(id).await;
        let forfeits =
            table.log().lines().filter(|line| matches!(line.entry, LogEntry::Forfeit { .. }));
        assert_eq!(forfeits.count(), 1);
        let record = club.command(ANN, "export").await;
        assert!(Record::verify(str::from_utf8(record.file(".json")).unwrap()).is_ok());
    }
}

#[tokio::test]
async fn whoever_finishes_first_wins_by_play_though_another_then_resigns() {
    let (club, players) = (Club::open().await, [ANN, BOB, CYD]);
    let id = club.start("aeroplane players:3 planes:2 rules:quick", &players).await;
    loop {
        let table = club.table(id).await;
        let game = table.stage.in_play().unwrap();
        let mover = players[game.to_move().iter().next().unwrap().index()];
        if let Some(winner) = game.seats().find(|seat| !game.is_in(*seat)) {
            club.command(players[winner.index()], "move move:roll").await.refuses("no longer");
            club.command(mover, "resign").await.omits("by resignation");
            break;
        }
        club.play(&[mover], &club.suggestions(mover, "move move:").await[0]).await;
    }
    let verdict = club.table(id).await.stage.verdict().cloned().unwrap();
    assert_eq!(verdict.ending.reason, Reason::Rules);
}
