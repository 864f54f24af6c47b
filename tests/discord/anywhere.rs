//! Finding an opponent, playing outside rooms, and slow play, each with a restart in the middle.

use std::time::Instant;

use serde_json::{Value, json};

use crate::standin::{Bot, Id, Message, Person, World, permission};
use crate::support::{LULL, assert_holds, assert_refused, gomoku_with};

pub async fn with_user_installs() -> Bot {
    let mut bot = Bot::new().await;
    bot.discord.world().portal["integration_types_config"] = json!({ "0": {}, "1": {} });
    bot.start().await;
    bot
}

async fn restart(bot: &mut Bot) {
    bot.terminate();
    bot.exit().await;
    bot.start().await;
}

fn people<const N: usize>(bot: &Bot, names: [&str; N]) -> [Person; N] {
    names.map(|name| bot.discord.person(name))
}

/// Waits for a message that notified the person and holds `words`.
async fn ping(bot: &Bot, channel: Id, person: &Person, words: &str) -> Message {
    let is_it =
        |it: &&Message| it.pinged.contains(&person.id.to_string()) && it.text().contains(words);
    bot.discord.find(words, |world| world.shown(channel).find(is_it).cloned()).await
}

fn offered_to_guests(world: &World) -> Vec<&str> {
    let has = |list: &Value, number: u8| list.as_array().unwrap().contains(&number.into());
    let commands = world.commands.iter().filter(|it| has(&it["integration_types"], 1));
    commands.filter(|it| has(&it["contexts"], 2)).map(|it| it["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn user_installs_are_registered_only_once_they_are_switched_on() {
    let mut bot = Bot::running().await;
    assert_eq!(offered_to_guests(&bot.discord.world()), [""; 0]);
    bot.discord.world().portal["integration_types_config"] = json!({ "0": {}, "1": {} });
    restart(&mut bot).await;
    bot.discord.until("guests' commands", |world| offered_to_guests(world).contains(&"play")).await;
    let world = bot.discord.world();
    let offered = offered_to_guests(&world);
    assert!(
        offered.contains(&"Challenge")
            && !offered.contains(&"room")
            && !offered.contains(&"notify")
    );
}

#[tokio::test]
async fn opponents_are_found_by_subscription_by_typing_alike_and_by_challenge() {
    let mut bot = Bot::running().await;
    let room = bot.discord.change(|world| world.add_room("en-US"));
    let [ann, bob, cyd, dee] = people(&bot, ["ann", "bob", "cyd", "dee"]);
    cyd.type_with(room, "notify", &json!({ "game": "reversi", "for": "1d" })).await;
    restart(&mut bot).await;
    ann.types(room, "play reversi").await;
    let announcement = ping(&bot, room, &cyd, "has opened a table").await;
    restart(&mut bot).await;
    assert_holds(&bob.types(room, "play reversi").unhurried().await.text(), "to move");
    bot.discord.until("it to go", |world| world.message(room, announcement.id).is_none()).await;

    let play = |who: &Person| who.types(room, "play gomoku").unhurried().into_future();
    let (one, other) = tokio::join!(play(&cyd), play(&dee));
    assert!(one.text().contains("to move") != other.text().contains("to move"));

    let games = ann.chooses_on(room, "Challenge", dee.id).await.shown().clone();
    restart(&mut bot).await;
    ann.taps(&games, "Reversi").await;
    let lobby = ping(&bot, room, &dee, "is invited").await;
    assert_holds(&dee.taps(&lobby, "Accept").unhurried().await.text(), "to move");
}

#[tokio::test]
async fn a_computer_is_played_in_the_bots_dm() {
    let mut bot = Bot::running().await;
    let [ann] = people(&bot, ["ann"]);
    let dm = ann.dm();
    ann.type_with(dm, "play reversi", &json!({ "computer": "easy", "side": "first" }))
        .unhurried()
        .await;
    ann.moves(dm, "f5").await;
    restart(&mut bot).await;
    let has_replied =
        |world: &World| matches!(world.boards(dm)[..], [only] if only.text().contains("Your move"));
    bot.discord.until("the computer's reply", has_replied).await;
}

#[tokio::test]
async fn dark_junqi_is_played_by_tokens_alone_and_its_views_stay_private() {
    let mut bot = with_user_installs().await;
    for in_server in [false, true] {
        let [ann, bob] = people(&bot, ["ann", "bob"]);
        let here = bot.discord.world().add_guest_channel(ann.id, in_server);
        let lobby =
            ann.type_with(here, "play junqi", &json!({ "side": "first" })).await.shown().clone();
        let board = bob.taps(&lobby, "Join").unhurried().await.shown().clone();
        let view = bob.taps(&board, "My view").await.shown().clone();
        let ready = bob.taps(&view, "Ready").await.shown().clone();
        restart(&mut bot).await;
        let own = ann.moves(here, "ready").unhurried().await.shown().clone();
        bot.discord
            .find("the first turn", |world| world.saying(here, "**ann** to move").cloned())
            .await;

        // Every token runs out while the bot is down, and a tap brings the board back.
        bot.discord.world().faults.tokens_valid_from = Some(Instant::now());
        ann.moves(here, "a6-b5").await;
        let stale = bot.discord.world().boards(here)[0].clone();
        bob.taps(&stale, "My view").await;
        let current = |world: &World| {
            world.boards(here).last().is_some_and(|it| it.text().contains("**bob** to move"))
        };
        bot.discord.until("the board to follow", current).await;
        bot.discord.quiet_for(LULL).await;

        let world = bot.discord.world();
        let secrets = [&view, &ready, &own].map(|it| it.picture().unwrap());
        let public = world.history.iter().filter(|it| it.channel == here && it.only_for.is_none());
        assert!(public.filter_map(Message::picture).all(|picture| !secrets.contains(&picture)));
        assert!(world.dms_opened.is_empty());
    }
}

#[tokio::test]
async fn a_server_that_hides_external_apps_allows_no_open_table() {
    let bot = with_user_installs().await;
    let [mut ann] = people(&bot, ["ann"]);
    ann.permissions &= !permission::EXTERNAL_APPS;
    let here = bot.discord.world().add_guest_channel(ann.id, true);
    assert_refused(&ann.types(here, "play gomoku").await, "Use External Apps");
}

#[tokio::test]
async fn a_slow_match_is_paused_resumed_rested_and_reported() {
    let mut bot = Bot::running().await;
    let table = gomoku_with(&bot, json!({ "clock": "1d" })).await;
    let (room, ann, bob) = (table.room, &table.players[0], &table.players[1]);
    bob.type_with(room, "settings", &json!({ "reminders-by-dm": true })).await;
    ann.types(room, "pause").await;
    let asked = ping(&bot, bob.dm(), bob, "a pause").await;
    bob.taps(&asked, "Accept").await;
    restart(&mut bot).await;
    assert_refused(&ann.moves(room, "a1").await, "paused");
    assert_holds(&ann.types(room, "games").await.text(), "paused");
    bob.types(room, "pause").unhurried().await;
    ping(&bot, room, ann, "the pause in your").await;
    ann.types(room, "pause").await;

    ann.type_with(room, "holiday", &json!({ "days": 3 })).await;
    restart(&mut bot).await;
    assert_holds(&table.view(1).await.text(), "stopped for a holiday");
    assert_holds(&bob.types(room, "resign").await.text(), "wins");
    ping(&bot, room, ann, "wins by resignation").await;
    let last_month = ann.type_with(room, "leaderboard", &json!({ "period": "last-month" })).await;
    assert!(last_month.is_public() && !last_month.text().contains("ann"));
}
