//! Two against two.

use serde_json::json;

use crate::standin::{Bot, Table};
use crate::support::{assert_holds, moves, seeded};

#[tokio::test]
async fn four_people_play_a_match_through_a_kill() {
    let (mut bot, mut rng) = (Bot::running().await, seeded(4));
    let mut table = Table::open(&bot.discord, "siguo", json!({})).await;
    table.play_on(4 + 12, &mut rng).await;
    let mut before = Vec::new();
    for player in 0..4 {
        before.push(table.view(player).await.picture());
    }
    bot.kill().await;
    bot.start().await;
    for (player, picture) in before.into_iter().enumerate() {
        assert!(table.dm_board(player).await.picture() == picture, "seat {}", player + 1);
    }
    table.play_on(4_000, &mut rng).await;
    let record = table.record().await;
    assert_eq!(record["result"]["reason"], "rules");
    let played = table.played.iter().filter(|(_, written)| written != "ready");
    assert!(moves(&record).iter().eq(played), "{record}");
    let places = &record["result"]["places"];
    assert!(places[0] == places[2] && places[1] == places[3], "{places}");
    std::fs::write(bot.path("record.json"), record.to_string()).unwrap();
    assert!(bot.command(&["verify", "record.json"]).status().unwrap().success());
    assert_holds(&table.players[0].types(table.room, "stats").await.text(), "With cyd");
    assert!(table.board().await.control("Rematch").is_some());
}
