//! How a tournament's tables differ from others.

use super::*;
use crate::event::{Variant, suits_events};
use crate::games;
use crate::record::Record;
use crate::rules::{Reason, Seat};

#[tokio::test]
async fn a_missed_ready_check_is_a_forfeit_and_its_wait_counts_from_the_boards_delivery() {
    let club = Club::open().await;
    club.gather("game:reversi rounds:6", &FOUR).await;
    club.settle().await;
    club.door.world().troubles.insert(ANN.channel(), DoorError::Unsure("a test".into()));
    club.command(HOST, "tournament start").await.says("4 players can be paired for only 3");
    club.pass(600).await;
    club.door.world().troubles.clear();
    club.settle().await;
    let [(_, [present, absent]), _] = club.pairs(&FOUR).await[..] else { panic!("two games") };
    club.command(present, "join").await.says("forfeits <t:");
    club.pass(170).await;
    assert_eq!(club.pairs(&FOUR).await.len(), 2);
    club.pass(20).await;
    let round = &club.exported().await["rounds"][0];
    assert_eq!((&round[0]["points"], &round[1]["points"]), (&json!([1, 0]), &json!([0, 0])));
    assert_eq!(club.messages(ANN.channel()).await.len(), 1, "only the card is left");
    club.tap(absent, &club.event_card().await.says("Paused"), "Join").await;
    club.pass(60).await;
    assert_eq!(club.pairs(&[present, absent]).await.len(), 1, "a forfeit is no meeting");
}

#[tokio::test]
async fn an_events_table_has_no_extras_and_takes_no_room() {
    let club = Club::open().await;
    club.command(HOST, "room tables:1").await;
    club.begin("game:reversi rated:false", &FOUR).await;
    let (table, pair) = club.pairs(&FOUR).await[0];
    let own = club.command(pair[0], "play gomoku").await.says("Waiting");
    club.tap(pair[0], &own, "Leave").await;
    club.open_game(pair).await;
    for command in ["undo", "hint"] {
        club.command(pair[0], command).await.refuses("A tournament game has no");
    }
    club.command(pair[1], "resign").await;
    club.command(pair[0], &format!("rematch table:{table}"))
        .await
        .refuses("A tournament game has no");
}

#[tokio::test]
async fn a_hasty_resignation_counts_though_it_earns_no_rating() {
    let (club, three) = (Club::open().await, [ANN, BOB, CYD]);
    club.begin("game:reversi format:round-robin rounds:2 break:0s", &three).await;
    for _ in 0..6 {
        club.play_round(&three).await;
    }
    assert_eq!(club.saying("it earns nothing").await.len(), 3);
    assert_eq!(club.exported().await["standings"][0]["points"], 4);
}

#[tokio::test]
async fn a_table_that_is_set_aside_or_loses_its_room_holds_nothing_up() {
    let club = Club::open().await;
    club.begin("game:reversi format:knockout", &[ANN, BOB, CYD]).await;
    let (broken, _) = club.pairs(&FOUR).await[0];
    club.hall.tables.set_aside(broken, "a test").await;
    club.pass(0).await;
    assert_ne!(club.pairs(&FOUR).await[0].0, broken);
    club.hall.channel_deleted(ANN.channel()).await;
    club.pass(0).await;
    assert!(club.event().await.stage.finish().is_some());
    assert_eq!(club.hall.census().await.unwrap().tables, 0);
}

#[tokio::test]
async fn a_league_needs_no_ready_and_limits_each_sides_thought_across_a_restart() {
    let (club, three) = (Club::open().await, [ANN, BOB, CYD]);
    club.begin("game:reversi clock:3d", &three).await;
    let (table, pair) = club.pairs(&three).await[0];
    for player in pair {
        assert_eq!(club.pings(player).await.len(), 1);
    }
    club.pass(48 * 3_600).await;
    club.play(&pair, "f5 d6").await;
    let club = club.restart(Duration::ZERO).await;
    club.pass(35 * 3_600).await;
    assert!(club.table(table).await.stage.is_live());
    club.pass(2 * 3_600).await;
    assert_eq!(club.exported().await["rounds"][0][0]["points"], json!([0, 1]));
}

#[tokio::test]
async fn every_game_and_variant_for_two_is_played_live_and_as_a_league() {
    let mut held = Vec::new();
    for kind in games::ALL.iter().filter(|kind| suits_events(**kind)) {
        let (club, game) = (Club::open().await, kind.info.name);
        let variants = Variant::all(*kind).into_iter().map(|it| format!("variant:{}", it.word));
        for options in variants.chain(["clock:3d".into()]) {
            club.begin(&format!("game:{game} {options}"), &[ANN, BOB, CYD]).await;
            let (id, pair) = club.pairs(&FOUR).await[0];
            for player in pair {
                let call = club.pings(player).await.remove(0);
                club.tap(player, &call, call.labels()[0]).await;
            }
            assert!(club.table(id).await.stage.in_play().is_some(), "{game} {options}");
            club.command(pair[1], "resign").await.says(&format!("Forfeited by **{}", pair[1].name));
            assert_eq!(club.exported().await["rounds"][0][0]["points"], json!([1, 0]));
            club.command(HOST, "tournament cancel").await;
            held.push(format!("{game} {options}"));
        }
    }
    for wanted in ["junqi variant:flip", "aeroplane clock:3d", "minesweeper variant:race"] {
        assert!(held.contains(&wanted.into()), "{held:?}");
    }
}

#[tokio::test]
async fn neither_a_pause_nor_a_holiday_holds_up_a_round() {
    for (clock, seconds) in [("5+3", 310), ("3d", 3 * 24 * 3_600 + 1)] {
        let club = Club::open().await;
        club.begin(&format!("game:reversi clock:{clock}"), &[ANN, BOB, CYD]).await;
        let (table, pair) = club.pairs(&FOUR).await[0];
        club.open_game(pair).await;
        club.command(pair[0], "pause").await.refuses("can't be paused");
        club.command(pair[0], "holiday days:14").await.says("on holiday");
        club.pass(seconds).await;
        assert_eq!(club.table(table).await.stage.verdict().unwrap().ending.reason, Reason::Timeout);
        assert_eq!(club.exported().await["rounds"][0][0]["points"], json!([0, 1]));
    }
}

#[tokio::test]
async fn a_league_reminds_by_dm_only_those_who_asked_and_only_once_they_play() {
    let (club, three) = (Club::open().await, [ANN, BOB, CYD]);
    for player in three {
        club.command(player, "settings reminders-by-dm:true").await;
    }
    club.begin("game:reversi clock:3d", &three).await;
    let (_, pair) = club.pairs(&three).await[0];
    let dms = async |player: Member| club.messages(player.in_dm().channel()).await.len();
    club.play(&pair, "f5").await;
    assert_eq!((dms(pair[0]).await, dms(pair[1]).await), (0, 0));
    club.play(&pair[1..], "d6").await;
    assert_eq!((dms(pair[0]).await, dms(pair[1]).await), (1, 0));
}

#[tokio::test]
async fn aeroplane_chess_is_lost_at_the_limit_and_its_record_verifies() {
    let club = Club::open().await;
    club.begin("game:aeroplane clock:30m", &[ANN, BOB, CYD]).await;
    let (id, pair) = club.pairs(&FOUR).await[0];
    for player in pair {
        club.command(player, "join").await;
    }
    let to_move = async || {
        let table = club.table(id).await;
        let game = table.stage.started().unwrap();
        (game.under_way(), game.to_move().iter().next().unwrap())
    };
    while let (false, seat) = to_move().await {
        let legal = club.suggestions(pair[seat.index()], "move move:").await;
        club.play(&[pair[seat.index()]], &legal[0]).await;
    }
    let points = if to_move().await.1 == Seat::FIRST { [0, 1] } else { [1, 0] };
    club.pass(20 * 60).await;
    assert_eq!(club.exported().await["rounds"][0][0]["points"], json!(points));
    let club = club.restart(Duration::ZERO).await;
    let record = club.command(pair[0], "export").await;
    assert!(Record::verify(str::from_utf8(record.file(".json")).unwrap()).is_ok());
}

#[tokio::test]
async fn a_game_whose_thread_is_deleted_goes_on_in_the_room() {
    let club = Club::open().await;
    club.gather("game:reversi", &FOUR).await;
    club.command(HOST, "room threads:always").await;
    club.command(HOST, "tournament start").await;
    let (table, pair) = club.pairs(&FOUR).await[0];
    for player in pair {
        club.command(player, "join").await;
    }
    club.settle().await;
    let thread = club.table(table).await.thread.open().unwrap();
    club.hall.channel_deleted(thread).await;
    club.play(&pair, "f5 d6").await;
    club.command(pair[1], "resign").await;
    assert_eq!(club.exported().await["rounds"][0][0]["points"], json!([1, 0]));
    assert_eq!(club.event().await.stage.finish(), None);
}
