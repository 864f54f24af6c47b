//! Slow matches: being told, pauses, holidays and the monthly table.

use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club, Member, OTHER_ROOM};
use crate::ids::TableId;
use crate::record::Record;
use crate::rules::{Reason, Time};

const HOUR: u64 = 3_600;
const DAY: u64 = 24 * HOUR;

/// Gomoku with a move made on each side, so that Ann is to move.
async fn under_way(options: &str) -> (Club, TableId) {
    let club = Club::open().await;
    let id = club.start(&format!("gomoku size:9 {options}"), &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "e5 a1").await;
    (club, id)
}

async fn paused(options: &str) -> (Club, TableId) {
    let (club, id) = under_way(options).await;
    club.pass(20).await;
    club.command(ANN, "pause").await.says("would like to pause");
    club.command(BOB, "pause").await.says("Paused");
    (club, id)
}

/// The whole seconds that the player to move has left, to the nearest ten.
async fn left(club: &Club, id: TableId) -> u64 {
    let table = club.table(id).await;
    let game = table.stage.in_play().unwrap();
    let deadline: Time = game.turn(game.to_move().iter().next().unwrap()).unwrap().deadline;
    assert!(!table.stage.stands_still());
    (deadline.since(club.hall.now()).as_secs() + 5) / 10 * 10
}

async fn pinged(club: &Club, who: Member) -> String {
    club.pings(who).await.iter().map(super::pretend::Message::text).collect()
}

#[tokio::test]
async fn the_result_reaches_whoever_did_not_see_it_come() {
    let (club, _) = under_way("clock:1d").await;
    club.command(BOB, "resign").await.says("wins");
    let club = club.restart(Duration::from_secs(5)).await;
    assert!(pinged(&club, ANN).await.contains("wins by resignation"));
    assert_eq!(pinged(&club, BOB).await, "");

    let (club, _) = under_way("clock:1h").await;
    club.pass(HOUR + 1).await;
    for who in [ANN, BOB] {
        assert!(pinged(&club, who).await.contains("wins on time"));
    }

    let (club, _) = under_way("clock:59m").await;
    club.command(BOB, "resign").await;
    assert_eq!(pinged(&club, ANN).await, "");
}

#[tokio::test]
async fn an_offer_on_ones_own_turn_reaches_the_other_player_and_then_goes() {
    for (command, words) in [("draw", "a draw"), ("undo", "taken back"), ("pause", "a pause")] {
        let (club, id) = under_way("clock:1d rated:false").await;
        club.command(ANN, command).await;
        let ping = club.pings(BOB).await.remove(0).says(words);
        club.tap(BOB, &ping, "Decline").await;
        assert!(club.table(id).await.stage.offer().is_none() && club.now(&ping).await.is_none());
    }
}

#[tokio::test]
async fn reminders_go_by_dm_to_whoever_asks() {
    let (club, _) = under_way("clock:1d").await;
    club.tap(BOB, &club.command(BOB, "settings").await, "always by DM").await;
    club.play(&[ANN], "e6").await;
    assert_eq!(pinged(&club, BOB).await, "");
    assert!(pinged(&club, BOB.in_dm()).await.contains("your move"));
}

#[tokio::test]
async fn the_most_urgent_match_is_listed_first_and_a_move_leads_to_it() {
    let club = Club::open().await;
    let mut ids = Vec::new();
    for (clock, players) in
        [("3d", [ANN, BOB]), ("1h", [CYD, ANN]), ("2d", [ANN, CYD]), ("1d", [ANN, BOB])]
    {
        club.command(
            players[0],
            &format!("play reversi clock:{clock} side:first opponent:{}", players[1].name),
        )
        .await;
        club.command(players[1], "join").await;
        ids.push(club.hall.store().tables_of(ANN.person()).await.unwrap().pop().unwrap().id);
    }
    let list = club.command(ANN, "games").await.text();
    // Only tables that have the same name are told apart by their ids.
    let names = [&ids[3].to_string(), "ann, cyd", &ids[0].to_string(), "cyd, ann"];
    assert!(names.map(|name| list.find(name).expect(&list)).is_sorted(), "{list}");
    assert_eq!(list.matches("<t:").count(), 4);

    let next = club.answers(ANN, &format!("move move:f5 table:{}", ids[3])).await.pop().unwrap();
    let board = club.tap(ANN, &next.says("2 more matches"), "Next match").await;
    club.tap(ANN, &board, "More").await.says(&ids[2].to_string());
    assert_eq!(club.answers(BOB, &format!("move move:f6 table:{}", ids[3])).await.len(), 1);
}

#[tokio::test]
async fn a_pause_stops_a_short_clock_through_a_restart_and_costs_no_time() {
    let (club, id) = paused("clock:2m").await;
    club.command(ANN, "move move:e6").await.refuses("paused");
    club.pass(DAY).await;
    let club = club.restart(Duration::from_hours(5)).await;
    club.pass(DAY).await;
    club.command(BOB, "pause").await.says("The pause ends");
    club.tap(ANN, &club.board().await, "End the pause").await.says("to move");
    assert_eq!(left(&club, id).await, 100);

    club.command(ANN, "resign").await;
    let export = club.command(ANN, "export").await;
    let record = std::str::from_utf8(export.file(".json")).unwrap();
    assert!(record.contains(r#""event":"pause""#) && Record::verify(record).is_ok());
}

#[tokio::test]
async fn one_player_ends_a_pause_with_as_much_notice_as_it_has_lasted() {
    for (lasted, notice) in [(30, 300), (2 * HOUR, 2 * HOUR), (5 * DAY, DAY)] {
        let (club, id) = paused("clock:2m").await;
        club.pass(lasted).await;
        club.command(BOB, "pause").await;
        club.command(BOB, "pause").await.refuses("asked to play on");
        assert!(pinged(&club, ANN).await.contains("the pause in your"));
        club.pass(notice - 10).await;
        assert!(club.table(id).await.stage.pause().is_some());
        club.pass(20).await;
        assert_eq!(left(&club, id).await, 90);
        assert!(pinged(&club, ANN).await.contains("your move"));
    }
}

#[tokio::test]
async fn a_pause_ends_by_itself_after_two_weeks_with_a_days_notice() {
    let (club, id) = paused("clock:1h").await;
    club.pass(13 * DAY + 10).await;
    for who in [ANN, BOB] {
        assert!(pinged(&club, who).await.contains("the pause in your"));
    }
    club.pass(DAY).await;
    assert_eq!(left(&club, id).await, HOUR - 30);
    assert_eq!(pinged(&club, BOB).await, "");
}

#[tokio::test]
async fn a_pause_that_ends_in_an_outage_is_not_given_back_twice() {
    let (club, id) = paused("clock:1h").await;
    let club = club.restart(Duration::from_hours(15 * 24)).await;
    club.pass(0).await;
    assert_eq!(left(&club, id).await, HOUR - 20);
}

#[tokio::test]
async fn a_holiday_stops_its_players_slow_clocks_and_no_others() {
    let (club, slow) = under_way("clock:1d").await;
    let quick = club.start("reversi clock:30m", &[ANN.at(OTHER_ROOM), CYD.at(OTHER_ROOM)]).await;
    club.pass(600).await;
    club.command(ANN, "holiday days:5").await.refuses("on holiday");
    club.board().await.says("stopped for a holiday").says("🏖");
    let club = club.restart(Duration::from_hours(1)).await;
    club.settle().await;
    club.pass(5 * DAY - HOUR + 60).await;
    assert_eq!(left(&club, slow).await, DAY - 660);
    assert!(club.table(quick).await.stage.verdict().is_some());

    club.command(ANN, "holiday days:17").await.refuses("this year: 16");
    club.command(ANN, "holiday days:16").await;
    club.play(&[ANN], "e6").await;
    club.board().await.says("🏖");
    club.pass(DAY + 1).await;
    let ending = club.table(slow).await.stage.verdict().unwrap().ending.clone();
    assert_eq!((ending.reason, ending.outcome.places()), (Reason::Timeout, Some(&[1, 2][..])));
}

#[tokio::test]
async fn a_holiday_covers_turns_that_begin_in_it_until_it_is_ended() {
    let (club, id) = under_way("clock:1d").await;
    let card = club.tap(BOB, &club.command(BOB, "holiday").await, "7 days").await;
    club.play(&[ANN], "e6").await;
    club.pass(3 * DAY - 60).await;
    club.tap(BOB, &card, "End my holiday").await.says("this year: 18");
    club.board().await.omits("🏖");
    assert_eq!(left(&club, id).await, DAY);
}

#[tokio::test]
async fn the_monthly_table_counts_three_matches_a_day_and_stays_viewable() {
    let club = Club::open().await;
    let points = async |period: &str| {
        club.command(ANN, &format!("leaderboard game:gomoku period:{period}")).await
    };
    let mut ids = Vec::new();
    for _ in 0..4 {
        ids.push(club.win("", [ANN, BOB]).await);
    }
    club.board().await.says("three matches a day");
    points("month").await.says("3 pts");
    club.command(ANN.managing(), &format!("room void:{}", ids[3])).await;
    points("month").await.says("3 pts");
    club.win("", [ANN, CYD]).await;
    club.pass(DAY).await;
    club.win("", [ANN, BOB]).await;
    points("month").await.says("5 pts");
    club.pass(7 * DAY).await;
    let this_month = points("month").await.says("2027-01").omits("pts");
    club.tap(ANN, &this_month, "Last month").await.says("2026-12").says("5 pts");
    points("last-month").await.says("5 pts");
}
