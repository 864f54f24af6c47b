//! Two against two.

use serde_json::json;

use crate::standin::{Bot, Id, Person, Table, World};
use crate::support::{assert_holds, moves, seeded};

fn picture_in(world: &World, dm: Id) -> Option<Vec<u8>> {
    Some(world.boards(dm).last()?.picture()?.to_vec())
}

#[tokio::test]
async fn four_people_play_a_match_through_a_kill() {
    let (mut bot, mut rng) = (Bot::running().await, seeded(4));
    let mut table = Table::open(&bot.discord, "siguo", json!({})).await;
    table.play_on(4 + 4, &mut rng).await;
    let counted = || bot.discord.world().calls.iter().filter(|call| call.is_counted()).count();
    let dms: Vec<_> = table.players.iter().map(Person::dm).collect();
    for player in 0..4 {
        table.dm_board(player).await;
    }
    let mut spent = Vec::new();
    for _ in 0..=8 {
        let before: Vec<_> = dms.iter().map(|&dm| picture_in(&bot.discord.world(), dm)).collect();
        table.play_on(1, &mut rng).await;
        let all_new = |world: &World| {
            let is_new = |(&dm, old)| picture_in(world, dm) != old;
            dms.iter().zip(before.clone()).all(is_new)
        };
        bot.discord.until("four new boards", all_new).await;
        spent.push(counted());
    }
    assert!(spent.windows(2).all(|pair| (1..=4).contains(&(pair[1] - pair[0]))), "{spent:?}");
    let mut before = Vec::new();
    for player in 0..4 {
        before.push(table.view(player).await.picture());
    }
    // The last board is stored by the time that the one before it has gone.
    table.board().await;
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
    assert!(table.board().await.control("Rematch").is_some());
    assert_holds(&table.players[0].types(table.room, "stats").await.text(), "With cyd");
}
