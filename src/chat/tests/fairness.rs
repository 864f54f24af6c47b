//! Late boards, a clock that is put forward, shared boards and a big database.

use std::time::Duration;

use super::club::{ANN, BOB, CYD, Club, DEE, OTHER_ROOM};
use crate::chat::{DoorError, Value};
use crate::store::Census;

#[tokio::test]
async fn a_clock_that_is_put_forward_costs_nobody_time() {
    for seconds in [8, 3_600] {
        let club = Club::open().await;
        let id = club.start("gomoku clock:10s", &[ANN, BOB]).await;
        club.play(&[ANN, BOB], "h8 h9").await;
        club.pass(4).await;
        club.clock.put_forward(Duration::from_secs(seconds));
        assert!(club.hall.tables.tend(id).await.unwrap().stage.is_live());
        club.hall.connected().await;
        club.settle().await;
        club.pass(5).await;
        assert!(club.table(id).await.stage.is_live());
        club.pass(2).await;
        club.board().await.says("wins on time");
    }
}

#[tokio::test]
async fn a_short_clock_waits_two_minutes_at_most_for_a_board() {
    let club = Club::open().await;
    let id = club.start("gomoku clock:30s", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.door.world().troubles.insert(ANN.channel(), DoorError::Unsure("no answer".into()));
    club.command(ANN.in_dm(), "move move:g8").await;
    club.settle().await;
    for _ in 0..14 {
        club.pass(10).await;
    }
    assert!(club.table(id).await.stage.is_live());
    club.pass(11).await;
    assert!(!club.table(id).await.stage.is_live());
}

#[tokio::test]
async fn a_clock_runs_for_a_player_who_has_seen_the_position_elsewhere() {
    let club = Club::open().await;
    let id = club.start("gomoku clock:30s", &[ANN, BOB]).await;
    club.play(&[ANN, BOB], "h8 h9").await;
    club.door.world().troubles.insert(ANN.channel(), DoorError::Unsure("no answer".into()));
    club.command(ANN.in_dm(), "move move:g8").await;
    club.settle().await;
    club.pass(10).await;
    club.command(BOB, "board").await;
    club.settle().await;
    club.pass(29).await;
    assert!(club.table(id).await.stage.is_live());
    club.pass(2).await;
    assert!(!club.table(id).await.stage.is_live());
}

#[tokio::test]
async fn on_a_shared_field_an_old_tap_plays_only_if_its_cell_is_still_closed() {
    let club = Club::open().await;
    let id = club.start("minesweeper mode:coop players:2 level:expert", &[ANN, BOB]).await;
    let board = club.board().await;
    let taps = board.taps();
    let (cell, control, value) = taps
        .iter()
        .find(|(label, id, value)| {
            value.unwrap_or(id).contains(r#"{"m":["#) && label.starts_with(char::is_alphabetic)
        })
        .unwrap_or_else(|| panic!("no cell among {taps:?}"));
    let tap = async || {
        let values = value.iter().map(|value| Value::Text((*value).into())).collect();
        club.control(BOB, &board, control, values).await;
    };
    for verb in ["flag", "unflag"] {
        club.command(ANN, &format!("move move:{verb} {cell}")).await.is_public();
    }
    assert!(club.board().await.taps().iter().all(|(_, now, _)| now != control));
    let logged = club.table(id).await.log().len();
    tap().await;
    assert_eq!(club.table(id).await.log().len(), logged + 1);
    tap().await;
    assert_eq!(club.table(id).await.log().len(), logged + 1);
}

#[tokio::test]
async fn the_census_follows_every_way_of_coming_and_going() {
    let club = Club::open().await;
    let expect = async |tables, players| {
        assert_eq!(club.hall.census().await.unwrap(), Census { tables, players });
    };
    let first = club.start("gomoku", &[ANN, BOB]).await;
    club.start("aeroplane players:3", &[ANN, CYD, DEE].map(|who| who.at(OTHER_ROOM))).await;
    club.command(BOB, "play reversi").await;
    expect(3, 4).await;
    club.tap(DEE, &club.command(DEE, "privacy delete").await, "Delete my data").await;
    expect(3, 3).await;
    club.hall.tables.set_aside(first, "a test").await;
    expect(2, 3).await;
    club.command(BOB, "leave").await;
    expect(1, 2).await;
    club.hall.server_left(1.into()).await;
    expect(0, 0).await;
}

#[tokio::test]
async fn erasure_leaves_none_of_the_copies_that_rearranged_pages_held() {
    let club = Club::open().await;
    let store = club.hall.store();
    // Rows of many sizes, written in no order, have SQLite rearrange its pages.
    store
        .tamper(
            r#"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
               INSERT INTO people (key, id, name, language)
               SELECT i * 7919 % 5003, 80000000000000000 + i, hex(zeroblob(i * 31 % 61)), '"en"' FROM n;
               INSERT INTO person_keys SELECT id, key FROM people"#,
        )
        .await;
    let file = async || {
        store.flush_log().await.unwrap();
        std::fs::read(club.database()).unwrap()
    };
    let ids = |file: &[u8]| {
        let ids = file.windows(8).map(|bytes| u64::from_be_bytes(bytes.try_into().unwrap()));
        ids.filter(|id| id / 10_000 == 8_000_000_000_000).collect::<Vec<_>>()
    };
    let mut held = ids(&file().await);
    held.sort_unstable();
    let copied = held.chunk_by(u64::eq).find(|same| same.len() > 1).expect("a stray copy")[0];

    club.hall.eraser.erase(copied.into()).await.unwrap();
    assert!(ids(&file().await).contains(&copied));
    club.hall.eraser.finish().await;
    assert!(!ids(&file().await).contains(&copied));
    assert!(store.person((copied + 1).into(), None).await.unwrap().is_some());
}
