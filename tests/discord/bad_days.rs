//! Rate limits, server errors, lost answers and hung requests.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::standin::{Bot, Call, Effect, Id, Message, Person, Table, World};
use crate::support::{LULL, events, gomoku, gomoku_with, junqi};

const WAIT: Duration = Duration::from_secs(1);

/// A table whose board has outlived its token, so that the bot must go through the channel.
async fn aged(bot: &Bot) -> (Table, String) {
    let table = gomoku(bot).await;
    bot.discord.world().faults.tokens_valid_from = Some(Instant::now());
    let path = format!("/channels/{}/", table.room);
    (table, path)
}

fn calls_to(world: &World, path: &str) -> Vec<Call> {
    world.calls.iter().filter(|call| call.path.contains(path)).cloned().collect()
}

#[tokio::test]
async fn a_limit_on_one_route_is_waited_out_and_holds_up_no_other() {
    let bot = Bot::running().await;
    let ((mut limited, path), (mut other, _)) = (aged(&bot).await, aged(&bot).await);
    bot.discord.world().spoil("PATCH", &path, 1, Effect::Limit { wait: 3 * WAIT, global: false });
    limited.play_by_dm(0, "g8").await;
    bot.discord.until("the limit", World::faults_are_spent).await;
    other.play_by_dm(0, "g8").await;
    other.board().await;
    assert_eq!(calls_to(&bot.discord.world(), &path).len(), 1);
    limited.board().await;
    assert_eq!(bot.discord.world().answered_with(429), 1);
}

#[tokio::test]
async fn a_global_limit_stops_every_route_but_no_answer() {
    let bot = Bot::running().await;
    let ((mut first, path), (mut second, _)) = (aged(&bot).await, aged(&bot).await);
    bot.discord.world().spoil("PATCH", &path, 1, Effect::Limit { wait: 2 * WAIT, global: true });
    first.play_by_dm(0, "g8").await;
    bot.until_logged("asks the bot to wait", 1).await;
    second.play_by_dm(0, "g8").await;
    for table in [first, second] {
        table.board().await;
    }
    assert_eq!(bot.discord.world().answered_with(429), 1);
}

#[tokio::test]
async fn a_limit_on_one_interaction_stalls_no_other() {
    let bot = Bot::running().await;
    let (mut limited, mut other) = (gomoku(&bot).await, gomoku(&bot).await);
    let board = limited.board().await;
    bot.discord.change(|world| {
        let mut reaching =
            world.interactions.iter().filter(|(_, it)| it.original == Some(board.id));
        let token = reaching.next().unwrap().0.clone();
        world.spoil("PATCH", &token, 1, Effect::Limit { wait: 3 * WAIT, global: false });
    });
    let old = board.picture();
    limited.play_by_dm(0, "g8").await;
    bot.discord.until("the limit", World::faults_are_spent).await;
    other.play_by_dm(0, "g8").await;
    other.board().await;
    assert_eq!(bot.discord.world().boards(limited.room)[0].picture(), old);
    limited.board().await;
}

#[tokio::test]
async fn a_used_up_allowance_is_waited_out_in_advance() {
    let bot = Bot::running().await;
    let table = gomoku(&bot).await;
    bot.discord.world().faults.posts_allowed = Some((1, WAIT));
    for _ in 0..3 {
        let old = table.board().await.id;
        let more = table.players[0].taps(&table.view(0).await, "More…").await;
        table.players[0].taps(more.shown(), "Post board").await;
        bot.discord.until("a new board", |world| world.message(table.room, old).is_none()).await;
    }
    assert_eq!(bot.discord.world().answered_with(429), 0);
}

#[tokio::test]
async fn server_errors_are_retried_ever_more_slowly() {
    let bot = Bot::running().await;
    let (mut table, path) = aged(&bot).await;
    bot.discord.world().spoil("PATCH", &path, 3, Effect::Refuse(500, 0));
    table.play_by_dm(0, "g8").await;
    table.board().await;
    let tries = calls_to(&bot.discord.world(), &path);
    assert_eq!(tries.len(), 4);
    assert!(tries[3].at - tries[2].at >= 2 * WAIT);
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn a_lost_or_failed_answer_makes_no_second_board() {
    let bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    for (effect, written) in [(Effect::LoseAnswer, "a1"), (Effect::Refuse(502, 0), "a2")] {
        bot.discord.world().spoil("POST", "/callback", 1, effect);
        let answer = table.play(table.played.len() % 2, written).await;
        assert_eq!(table.board().await.id, answer.shown().id);
    }
    bot.discord.world().spoil("POST", "/callback", 1, Effect::LoseAnswer);
    bot.discord.world().spoil("GET", "/@original", 1, Effect::Refuse(502, 0));
    let answer = table.play(0, "a3").await;
    assert_eq!(table.board().await.id, answer.shown().id);
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn a_post_whose_answer_was_lost_is_not_made_twice() {
    let bot = Bot::running().await;
    bot.discord.world().spoil("POST", "/messages", 2, Effect::LoseAnswer);
    let mut table = Table::open(&bot.discord, "junqi", json!({})).await;
    bot.discord.until("the losses", World::faults_are_spent).await;
    table.play(0, "shuffle").await;
    for player in 0..2 {
        table.dm_board(player).await;
    }
    bot.discord.quiet_for(LULL).await;
    for dm in table.players.iter().map(Person::dm).collect::<Vec<Id>>() {
        let world = bot.discord.world();
        let first = world.shown(dm).next().unwrap().id;
        assert!(world.history.iter().all(|it| it.channel != dm || it.id == first));
    }
}

#[tokio::test]
async fn a_hung_request_is_given_up_and_blocks_no_move() {
    let bot = Bot::running().await;
    let ((mut hung, path), mut other) = (aged(&bot).await, gomoku(&bot).await);
    bot.discord.world().spoil("PATCH", &path, 1, Effect::Hang);
    hung.play_by_dm(0, "g8").await;
    bot.discord.until("the hang", World::faults_are_spent).await;
    hung.play_by_dm(1, "g9").await;
    other.alternate("g8 g9").await;
    other.board().await;
    assert_eq!(calls_to(&bot.discord.world(), &path).len(), 1);

    bot.discord.world().spoil("POST", "/callback", 1, Effect::Hang);
    assert!(other.players[0].moves(other.room, "f8").send().await.is_none());
    other.played.push((0, "f8".into()));
    for table in [hung, other] {
        table.board().await;
        table.assert_nothing_lost().await;
    }
}

#[tokio::test]
async fn a_flood_of_deliveries_stays_under_fifty_requests_a_second() {
    let bot = Bot::running().await;
    let mut hosts = Vec::new();
    for _ in 0..80 {
        let room = bot.discord.change(|world| world.add_room("en-US"));
        let host = bot.discord.person("ann");
        hosts.push((host.types(room, "play gomoku").unhurried().await.shown().clone(), host));
    }
    // Each card's last edit is held back, so that all are due at once when the limit lifts.
    bot.discord.change(|world| {
        world.faults.tokens_valid_from = Some(Instant::now());
        world.spoil("PATCH", "/channels/", 1, Effect::Limit { wait: 4 * WAIT, global: true });
    });
    for (_, host) in &hosts {
        host.types(host.dm(), "leave").await;
    }
    for (card, _) in &hosts {
        let now = |world: &World| world.message(card.channel, card.id).map(Message::text);
        bot.discord.until("the card to change", |world| now(world) != Some(card.text())).await;
    }
    let world = bot.discord.world();
    let counted: Vec<_> = world.calls.iter().filter(|call| call.is_counted()).collect();
    assert!(counted.len() > 80);
    assert!(counted.windows(50).all(|run| run[49].at - run[0].at >= WAIT));
}

#[tokio::test]
async fn a_hung_board_holds_up_no_other_of_its_table() {
    let bot = Bot::running().await;
    let mut table = junqi(&bot).await;
    let path = format!("/channels/{}/", table.room);
    table.board().await;
    bot.discord.change(|world| {
        world.faults.tokens_valid_from = Some(Instant::now());
        world.spoil("PATCH", &path, 1, Effect::Hang);
    });
    for player in 0..2 {
        let written = table.legal(player, "").await.remove(0);
        table.play_by_dm(player, &written).await;
        bot.discord.until("the hang", World::faults_are_spent).await;
        table.dm_board(1 - player).await;
    }
    assert_eq!(calls_to(&bot.discord.world(), &path).last().unwrap().status, 0);
}

#[tokio::test]
async fn nobody_loses_on_time_while_discord_answers_no_request() {
    let outage = |world: &mut World| {
        for method in ["GET", "POST", "PATCH", "DELETE"] {
            world.spoil(method, "/", usize::MAX, Effect::Refuse(503, 0));
        }
    };
    let limit = |world: &mut World| {
        world.spoil("PATCH", "/channels/", 1, Effect::Limit { wait: 8 * WAIT, global: true });
    };
    let suffer = async |mishap: &dyn Fn(&mut World)| {
        let bot = Bot::running().await;
        let mut table = gomoku_with(&bot, json!({ "clock": "6s" })).await;
        bot.discord.change(|world| {
            world.faults.tokens_valid_from = Some(Instant::now());
            world.spoil("POST", "/callback", 1, Effect::Slow(Duration::ZERO));
            mishap(world);
        });
        let moved = Instant::now();
        table.play_by_dm(0, "g8").await;
        bot.until_logged("cut off from Discord", 1).await;
        // The bot's own questions tell the time.
        let is_overdue = |world: &World| world.calls.last().unwrap().at > moved + 7 * WAIT;
        bot.discord.until("the deadline to pass", is_overdue).await;
        bot.discord.world().heal();
        table.announcement("given back").await;
        table.play_by_dm(1, "g9").await;
        assert!(events(&table.assert_nothing_lost().await, "timeout").is_empty());
    };
    tokio::join!(suffer(&outage), suffer(&limit));
}
