//! Two things at once, of which exactly one may take effect.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::standin::{Act, Answer, Bot, Table};
use crate::support::{FIVE_IN_A_ROW, assert_holds, events, gomoku, moves, taps};

async fn at_once<const N: usize>(acts: [Act; N]) -> Vec<Answer> {
    join_all(acts.map(Act::send)).await.into_iter().map(Option::unwrap).collect()
}

fn accepted(answers: &[Answer]) -> usize {
    answers.iter().filter(|answer| answer.is_public()).count()
}

#[tokio::test]
async fn of_two_moves_at_once_one_is_played() {
    let bot = Bot::running().await;
    let table = gomoku(&bot).await;
    let [ann, bob] = [0, 1].map(|n| &table.players[n]);
    let typed = at_once([ann.moves(table.room, "g8"), ann.moves(ann.dm(), "g7")]).await;
    assert_eq!(accepted(&typed), 1);

    let board = table.board().await;
    let tap = |n: usize| {
        let (control, values) = &taps(&board, 'm')[n];
        bob.uses(&board, control, values)
    };
    let tapped = at_once([tap(0), tap(0), tap(1)]).await;
    let told = |world: &crate::standin::World| {
        tapped.iter().flat_map(|it| world.follow_ups(it)).count() == 2
    };
    bot.discord.until("word that two taps were stale", told).await;
    table.board().await;
    assert_eq!(moves(&table.conclude().await).len(), 4);
}

#[tokio::test]
async fn a_move_against_the_deadline_is_either_played_or_lost_on_time() {
    let bot = &Bot::running().await;
    let race = |millis| async move {
        let mut table = Table::open(&bot.discord, "gomoku", json!({ "clock": "5s" })).await;
        table.alternate("h8 h9").await;
        sleep(Duration::from_millis(millis)).await;
        let in_time = table.play(0, "g8").await.is_public();
        let record = table.conclude().await;
        assert_eq!(moves(&record).len(), 2 + usize::from(in_time));
        assert_eq!(events(&record, "timeout").len(), usize::from(!in_time));
        in_time
    };
    let outcomes = join_all([2_000, 4_800, 4_900, 4_950, 4_980, 5_100].map(race)).await;
    assert!(outcomes[0] && !outcomes[5]);
}

#[tokio::test]
async fn of_several_joins_for_one_seat_one_sits_down() {
    let bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let [ann, bob, cyd] = ["ann", "bob", "cyd"].map(|name| bot.discord.person(name));
    let opened = at_once([(); 2].map(|()| ann.types(room, "play reversi"))).await;
    assert_eq!(accepted(&opened), 1);
    let lobby = opened.iter().find(|answer| answer.is_public()).unwrap().shown();
    let joins = [bob.taps(lobby, "Join"), bob.taps(lobby, "Join"), cyd.types(room, "join")];
    assert_eq!(accepted(&at_once(joins).await), 1);
    let mut seated = 0;
    for person in [bob, cyd] {
        seated += usize::from(person.types(room, "games").await.text().contains("Reversi"));
    }
    assert_eq!(seated, 1);
}

#[tokio::test]
async fn two_resignations_at_once_make_one_result() {
    let bot = Bot::running().await;
    let table = gomoku(&bot).await;
    let resignations = [0, 1, 0].map(|n| table.players[n].types(table.room, "resign"));
    assert_eq!(accepted(&at_once(resignations).await), 1);
    let record = table.record().await;
    assert_eq!(events(&record, "forfeit").len(), 1);
    let winner = &table.players[usize::from(record["result"]["places"][1] == 1)];
    assert_holds(&winner.types(table.room, "stats").await.text(), "1W 0D 0L");
}

#[tokio::test]
async fn a_doubled_rematch_starts_one_match() {
    let bot = Bot::running().await;
    let mut table = Table::open(&bot.discord, "gomoku", json!({})).await;
    table.alternate(FIVE_IN_A_ROW).await;
    let board = table.board().await;
    at_once([0, 1, 0, 1].map(|n| table.players[n].taps(&board, "Rematch"))).await;
    table.announcement("**bob** to move").await;
    assert_eq!(table.players[0].suggestions(table.room, "board", "table", "").await.len(), 1);
}
