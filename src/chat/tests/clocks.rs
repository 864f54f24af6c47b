use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club};
use crate::ids::TableId;
use crate::rules::{Seat, Time};

async fn deadline(club: &Club, id: TableId) -> Time {
    let table = club.table(id).await;
    let game = table.stage.in_play().unwrap();
    game.turn(game.to_move().iter().next().unwrap()).unwrap().deadline
}

#[tokio::test]
async fn a_silent_player_is_pinged_then_warned_then_loses() {
    let club = Club::open().await;
    club.start("gomoku clock:10m", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.pass(5).await;
    assert!(club.pings(ANN).await.is_empty());
    club.pass(15).await;
    club.pings(ANN).await.remove(0).says("your move");
    club.pass(430).await;
    let [warning] = &club.pings(ANN).await[..] else { panic!("the ping was not replaced") };
    assert!(warning.text().contains("runs out") && club.pings(BOB).await.is_empty());
    club.pass(150).await;
    club.board().await.says("**bob** wins on time");
    assert_eq!(club.messages(ANN.channel()).await.len(), 1);
}

#[tokio::test]
async fn a_tap_or_a_setting_spares_the_ping() {
    let club = Club::open().await;
    club.start("junqi mode:open", &[ANN, BOB]).await;
    club.command(BOB, "settings reminders:false").await;
    for player in [BOB, ANN] {
        club.command(player, "move move:ready").await;
    }
    club.play(&[ANN], &club.suggestions(ANN, "move move:").await[0]).await;
    club.pass(100).await;
    club.play(&[BOB], &club.suggestions(BOB, "move move:").await[0]).await;
    let board = club.board().await;
    club.tap(ANN, &board, board.labels().last().unwrap()).await;
    club.pass(30).await;
    assert!(club.door.world().writes.iter().all(|written| written.card.pings.is_empty()));
}

#[tokio::test]
async fn on_a_slow_clock_the_ping_comes_at_once_where_the_player_last_acted() {
    let club = Club::open().await;
    club.start("gomoku clock:1d", &[ANN, BOB]).await;
    club.command(ANN.in_dm(), "move move:h8").await;
    assert_eq!((club.pings(ANN).await.len(), club.pings(BOB).await.len()), (0, 1));
    let old = club.board_at(ANN.in_dm()).await;
    club.play(&[BOB], "h9").await;
    let [fresh] = &club.messages(ANN.in_dm().channel()).await[..] else { panic!("not one DM") };
    assert!(fresh.id != old.id && fresh.text().contains("Your move"));
    assert!(club.pings(ANN).await.is_empty() && club.pings(BOB).await.is_empty());
}

#[tokio::test]
async fn running_out_before_both_have_moved_aborts() {
    let club = Club::open().await;
    club.start("reversi", &[ANN, BOB]).await;
    club.play(&[ANN], "f5").await;
    club.pass(121).await;
    club.board().await.says("called off").says("**bob** ran out of time");
    club.command(BOB, "move move:d6").await.refuses("is over");
    club.command(ANN, "leaderboard game:reversi").await.says("no results");
}

#[tokio::test]
async fn a_bank_runs_down_and_earns_its_increment() {
    let club = Club::open().await;
    club.start("gomoku clock:5+3", &[ANN, BOB]).await;
    club.pass(200).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.board().await.says("**ann** · 1:");
    club.pass(104).await;
    club.board().await.says("**bob** wins on time");
}

#[tokio::test]
async fn a_move_against_the_deadline_either_counts_or_loses() {
    for late in [false, true] {
        let club = Club::open().await;
        let id = club.start("gomoku clock:10s", &[ANN, BOB]).await;
        club.play(&[ANN, BOB], "h8 h9").await;
        // The scheduler has not woken yet, so the move itself must find that it is late.
        club.clock.advance(Duration::from_secs(if late { 10 } else { 1 }));
        let (answer, _) =
            tokio::join!(club.command(ANN, "move move:a1"), club.hall.tables.tend(id));
        let table = club.table(id).await;
        assert_eq!(
            (answer.ephemeral, table.stage.finished().is_some(), table.log().len()),
            (late, late, 4)
        );
    }
}

#[tokio::test]
async fn a_layout_stands_when_deployment_runs_out() {
    let club = Club::open().await;
    club.start("junqi", &[ANN, BOB]).await;
    club.command(BOB, "move move:ready").await;
    club.command(BOB, "move move:shuffle").await.refuses("your set-up stands");
    club.pass(280).await;
    club.board().await.says("Still setting up");
    club.pass(21).await;
    club.board().await.says("**ann** to move");
}

#[tokio::test]
async fn an_absent_pilot_is_played_for_until_they_return() {
    let club = Club::open().await;
    let (players, seat) = ([ANN, BOB, CYD], Seat::FIRST);
    let id = club.start("aeroplane players:3", &players).await;
    loop {
        let table = club.table(id).await;
        let game = table.stage.in_play().unwrap();
        let mover = game.to_move().iter().next().unwrap();
        if game.under_way() && mover == seat {
            break;
        }
        let mover = players[mover.index()];
        club.play(&[mover], &club.suggestions(mover, "move move:").await[0]).await;
    }
    club.pass(121).await;
    let board = club.board().await.says("**ann** · away");
    club.command(ANN, "move move:nonsense").await.refuses("can't read");
    club.tap(ANN, &board, "I'm back").await.says("**ann** is back").omits("away");
    club.command(BOB, "leave").await.says("**bob** · left").says("to move");
    club.command(BOB, "games").await.says("aren't at any table");
}

#[tokio::test]
async fn downtime_is_given_back_and_the_board_says_so() {
    let club = Club::open().await;
    let id = club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.pass(60).await;
    let (old, left) = (club.board().await, deadline(&club, id).await.since(club.hall.now()));
    let club = club.restart(Duration::from_hours(3)).await;
    let board = club.board().await.says("given back").says("**ann** to move");
    let due = deadline(&club, id).await;
    assert!(due.since(club.hall.now()).abs_diff(left) < Duration::from_secs(20));
    board.says(&format!("<t:{}:R>", due.0 / 1000));
    club.tap(ANN, &old, "g8").await.says("**bob** to move");
}

#[tokio::test]
async fn after_an_outage_a_short_clock_waits_for_its_board() {
    let club = Club::open().await;
    let id = club.start("gomoku", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.settle().await;
    club.door.world().troubles.insert(ANN.channel(), crate::chat::DoorError::Unsure("503".into()));
    let club = club.restart(Duration::from_mins(1)).await;
    club.pass(3_600).await;
    assert!(club.table(id).await.stage.is_held());
    club.door.world().troubles.clear();
    club.pass(60).await;
    club.board().await.says("**ann** to move");
    club.pass(125).await;
    club.board().await.says("wins on time");
}

#[tokio::test]
async fn a_time_out_later_found_to_lie_in_an_outage_is_voided() {
    let club = Club::open().await;
    club.start("gomoku clock:30s", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    let last_heard = club.hall.now();
    club.pass(31).await;
    club.command(CYD, "leaderboard").await.says("bob");
    club.hall.cut_off(last_heard);
    club.hall.void_time_outs_since(last_heard).await;
    club.hall.connected().await;
    club.command(CYD, "leaderboard").await.omits("bob");
    club.command(ANN, "board").await.says("voided");
}
