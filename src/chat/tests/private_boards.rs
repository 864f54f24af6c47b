//! A board that only its caller sees follows the match, and never goes on naming a past turn.

use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club, DEE, Member, invocation};
use super::pretend::Message;
use crate::chat::{Input, Request};
use crate::table::Place;

async fn private_boards(club: &Club) -> Vec<Message> {
    club.settle().await;
    let mut messages = club.door.world().messages.clone();
    messages.retain(|message| message.ephemeral && !message.card.files.is_empty());
    messages
}

#[tokio::test]
async fn a_players_and_an_onlookers_follow_the_match_through_a_restart() {
    let club = Club::open().await;
    club.start("gomoku clock:30m", &[ANN, BOB]).await;
    let own = club.command(ANN, "board").await.says("Your move");
    let watched = club.command(CYD, "board").await.says("**ann** to move");
    club.play(&[ANN], "h8").await;
    for board in [&own, &watched] {
        club.now(board).await.unwrap().says("**bob** to move");
    }
    let club = club.restart(Duration::from_mins(1)).await;
    club.play(&[BOB], "h9").await;
    club.now(&own).await.unwrap().says("Your move");
    club.now(&watched).await.unwrap().says("**ann** to move");
}

#[tokio::test]
async fn it_gives_up_its_controls_before_its_token_runs_out() {
    let club = Club::open().await;
    club.start("gomoku clock:1d", &[ANN, BOB]).await;
    let own = club.command(ANN, "board").await;
    club.pass(14 * 60).await;
    let left = |message: &Message| message.id == own.id && message.labels() == ["Refresh"];
    club.until(async || {
        club.clock.advance(Duration::from_secs(2));
        club.settle().await;
        club.door.world().messages.iter().any(left)
    })
    .await;
    let parted = club.now(&own).await.unwrap().omits("move");
    club.tap(ANN, &parted, "Refresh").await.says("Your move");
    club.play(&[ANN], "h8").await;
    club.now(&own).await.unwrap().says("**bob** to move");
}

#[tokio::test]
async fn one_whose_token_ran_out_while_the_bot_was_down_says_when_it_was_true() {
    let club = Club::open().await;
    club.start("gomoku clock:1d", &[ANN, BOB]).await;
    let own = club.command(ANN, "board").await.says("As of <t:");
    let club = club.restart(Duration::from_hours(1)).await;
    club.play(&[ANN], "h8").await;
    assert_eq!(club.now(&own).await.unwrap().card, own.card);
}

#[tokio::test]
async fn the_answer_to_a_move_in_a_race_or_outside_its_thread_follows_too() {
    let club = Club::open().await;
    club.start("minesweeper mode:race", &[ANN, BOB]).await;
    let cell = club.suggestions(ANN, "move move:").await.remove(0);
    let raced = club.command(ANN, &format!("move move:{cell}")).await;
    club.start("reversi", &[CYD, DEE]).await;
    let typed = club.command(CYD, "move move:f5").await.says("**dee** to move");
    club.command(DEE.in_dm(), "move move:d6").await;
    club.command(BOB, "resign").await;
    assert!(club.now(&typed).await.unwrap().says("Your move").ephemeral);
    assert!(club.now(&raced).await.unwrap().labels().contains(&"Rematch"));
}

#[tokio::test]
async fn playing_several_hints_leaves_one() {
    let club = Club::open().await;
    let id = club.start("junqi computer:easy", &[ANN]).await;
    club.command(ANN, "move move:ready").await;
    for _ in 0..3 {
        club.pass(5).await;
        club.until_turn(id, ANN).await;
        club.tap(ANN, &club.command(ANN, "hint").await, "Play it").await.file(".png");
    }
    assert_eq!(private_boards(&club).await.len(), 1);
}

#[tokio::test]
async fn only_so_many_onlookers_are_kept_up_to_date() {
    let club = Club::open().await;
    club.start("reversi", &[ANN, BOB]).await;
    for id in 0..12 {
        club.command(Member { id, ..CYD }, "board").await;
    }
    assert_eq!(private_boards(&club).await.len(), 8);
}

#[tokio::test]
async fn in_a_group_dm_a_seats_view_is_for_its_player_alone() {
    let club = Club::open().await;
    club.start("junqi", &[ANN, BOB]).await;
    for line in ["move move:shuffle", "move move:ready", "board"] {
        let typed = Club::request(ANN.in_dm(), Input::Command(invocation(line)));
        let reply =
            club.send(Request { place: Place::Guest { channel: 77.into() }, ..typed }).await;
        assert!(reply.messages[0].ephemeral && !reply.messages[0].file(".png").is_empty());
    }
    assert!(club.messages(77.into()).await.is_empty());
}
