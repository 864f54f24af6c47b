//! Finding an opponent: matching tables, subscriptions, challenges and waiting.

use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club, DEE, Member, OTHER_ROOM, ROOM};
use crate::rules::Seat;
use crate::table::Table;

async fn tables(club: &Club) -> Vec<std::sync::Arc<Table>> {
    let mut tables = Vec::new();
    for listing in club.hall.store().tables_in(ROOM.into()).await.unwrap() {
        tables.push(club.table(listing.id).await);
    }
    tables
}

async fn seated(club: &Club) -> Vec<usize> {
    tables(club).await.iter().map(|table| table.players.len()).collect()
}

/// Opens a table, says whom the room then pings, and closes it again.
async fn told_of(club: &Club, host: Member, game: &str) -> Vec<&'static str> {
    club.command(host, &format!("play {game}")).await.is_public();
    let messages = club.messages(host.channel()).await;
    let pinged: Vec<_> = messages.iter().flat_map(|message| message.card.pings.clone()).collect();
    club.command(host, "leave").await;
    club.settle().await;
    [ANN, BOB, CYD, DEE]
        .into_iter()
        .filter(|who| pinged.contains(&who.person()))
        .map(|who| who.name)
        .collect()
}

#[tokio::test]
async fn those_who_type_the_same_play_at_the_same_instant_are_paired() {
    let club = Club::open().await;
    let play = |who| club.command(who, "play reversi clock:5m");
    tokio::join!(play(ANN), play(BOB), play(CYD), play(DEE));
    let tables = tables(&club).await;
    assert!(tables.len() == 2 && tables.iter().all(|table| table.stage.in_play().is_some()));
}

#[tokio::test]
async fn defaults_that_are_spelt_out_make_no_difference() {
    let club = Club::open().await;
    club.command(ANN, "play gomoku").await;
    club.command(BOB, "play gomoku size:15 clock:120s rated:true")
        .await
        .says("to move")
        .is_public();
    assert_eq!(club.messages(ANN.channel()).await.len(), 1);
}

#[tokio::test]
async fn a_table_that_differs_is_mentioned_and_not_joined() {
    for other in ["size:9", "clock:5m", "rated:false", "side:first"] {
        let club = Club::open().await;
        club.command(ANN, "play gomoku side:first").await;
        let mention = club
            .answers(BOB, &format!("play gomoku {other}"))
            .await
            .remove(1)
            .says("similar table");
        assert_eq!(seated(&club).await, [1, 1], "{other}");
        club.tap(BOB, &mention, "Join").await;
        assert_eq!(seated(&club).await, [2], "{other}");
    }
}

#[tokio::test]
async fn a_table_with_a_named_opponent_is_never_joined_by_a_stranger() {
    let club = Club::open().await;
    club.command(ANN, "play aeroplane players:3 opponent:bob").await;
    club.command(BOB, "join").await;
    let club = club.restart(Duration::ZERO).await;
    assert_eq!(club.answers(CYD, "play aeroplane players:3").await.len(), 1);
    club.command(DEE, "play aeroplane players:3 opponent:bob").await;
    assert_eq!(seated(&club).await, [2, 1, 2]);
}

#[tokio::test]
async fn a_side_that_a_later_player_asked_for_is_theirs() {
    for (side, seat) in [("first", Seat::FIRST), ("second", Seat::SECOND)].repeat(3) {
        let club = Club::open().await;
        club.command(ANN, "play aeroplane players:3").await;
        club.command(BOB, &format!("play aeroplane players:3 side:{side}")).await;
        let club = club.restart(Duration::ZERO).await;
        club.command(CYD, "play aeroplane players:3").await;
        assert_eq!(tables(&club).await[0].players.seat_of(BOB.person()), Some(seat));
    }
}

#[tokio::test]
async fn one_message_pings_all_who_asked_and_goes_when_the_table_fills() {
    let club = Club::open().await;
    for who in [ANN, BOB, CYD, DEE.at(OTHER_ROOM)] {
        club.command(who, "notify").await.refuses("any table");
    }
    club.command(BOB, "notify game:reversi for:1d").await;
    club.command(ANN, "play reversi").await;
    club.settle().await;
    let club = club.restart(Duration::from_secs(5)).await;
    let pings = club.pings(BOB).await;
    assert_eq!(pings.len(), 1);
    assert_eq!(pings[0].card.pings, [BOB.person(), CYD.person()]);
    club.tap(CYD, &pings[0], "Join").await;
    assert!(club.now(&pings[0]).await.is_none());
}

#[tokio::test]
async fn a_subscriber_hears_of_their_game_once_in_ten_minutes_until_it_expires() {
    let club = Club::open().await;
    club.command(BOB, "notify game:reversi for:30m").await;
    club.command(BOB.at(OTHER_ROOM), "notify for:5m").await;
    assert_eq!(told_of(&club, ANN, "gomoku").await, [""; 0]);
    assert_eq!(told_of(&club, ANN, "reversi opponent:cyd").await, ["cyd"]);
    assert_eq!(told_of(&club, ANN, "reversi").await, ["bob"]);
    assert_eq!(told_of(&club, ANN.at(OTHER_ROOM), "reversi").await, [""; 0]);
    club.pass(590).await;
    assert_eq!(told_of(&club, ANN, "reversi").await, [""; 0]);
    club.pass(20).await;
    assert_eq!(told_of(&club, ANN, "reversi").await, ["bob"]);
    club.pass(1_200).await;
    assert_eq!(told_of(&club, ANN, "reversi").await, [""; 0]);
    club.command(BOB, "notify for:31d").await.refuses("from 1m to 30d");
}

#[tokio::test]
async fn a_lobby_subscribes_by_a_tap_and_off_or_erasure_ends_that() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play reversi").await;
    for who in [BOB, CYD, DEE] {
        club.tap(who, &lobby, "Tell me next time").await.refuses("Reversi");
    }
    club.command(ANN, "leave").await;
    let export = club.command(DEE, "privacy export").await;
    let export: serde_json::Value = serde_json::from_slice(export.file(".json")).unwrap();
    assert_eq!(export["subscriptions"][0]["game"], "reversi");
    club.command(CYD, "notify for:off").await.refuses("won't be told");
    club.tap(DEE, &club.command(DEE, "privacy delete").await, "Delete").await;
    // Whoever is stored next is given the erased person's key.
    club.command(DEE, "settings text-boards:true").await;
    assert_eq!(told_of(&club, ANN, "reversi").await, ["bob"]);
}

#[tokio::test]
async fn a_challenge_is_tapped_together_and_is_a_contest() {
    let club = Club::open().await;
    club.command(ANN, "challenge opponent:ann").await.refuses("yourself");
    let lobby =
        club.tap(ANN, &club.command(ANN, "challenge opponent:bob").await, "Minesweeper").await;
    assert_eq!(lobby.card.pings, [BOB.person()]);
    club.tap(BOB, &lobby, "Accept").await;
    let table = &tables(&club).await[0];
    assert!(table.stage.in_play().is_some() && table.terms().is_duel());
}

#[tokio::test]
async fn an_invitations_ping_can_be_answered_on_the_spot() {
    for (answer, left) in [("Accept", vec![2]), ("Decline", vec![])] {
        let club = Club::open().await;
        let lobby = club.command(ANN, "play reversi").await;
        let (_, id, _) =
            lobby.taps().into_iter().find(|(label, ..)| label.contains("Invite")).unwrap();
        club.control(ANN, &lobby, id, vec![crate::chat::Value::Person(BOB.account())]).await;
        let ping = club.pings(BOB).await.remove(0);
        club.tap(BOB, &ping, answer).await;
        assert_eq!(seated(&club).await, left);
        assert!(club.now(&ping).await.is_none());
    }
}

#[tokio::test]
async fn a_host_plays_a_computer_meanwhile_and_keeps_the_table() {
    let club = Club::open().await;
    let lobby = club.command(ANN, "play gomoku size:9").await;
    club.tap(ANN, &club.tap(ANN, &lobby, "Computer meanwhile").await, "Easy").await.is_public();
    club.tap(BOB, &lobby, "Join").await.says("to move");
    let tables = tables(&club).await;
    assert!(tables[1].players.has_computers() && tables[1].terms() == tables[0].terms());
}

#[tokio::test]
async fn whoever_misses_a_ready_check_is_told_and_whoever_leaves_is_not() {
    let club = Club::open().await;
    club.command(ANN, "play reversi").await;
    club.pass(200).await;
    club.command(BOB, "play reversi").await;
    club.pass(200).await;
    let told =
        async |who| club.pings(who).await.iter().any(|ping| ping.text().contains("lost your seat"));
    club.until(async || told(ANN).await).await;
    club.command(CYD, "join").await;
    club.command(BOB, "leave").await;
    club.pass(200).await;
    assert!(told(ANN).await && !told(BOB).await);
}
