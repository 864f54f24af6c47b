//! SIGKILL and SIGTERM.

use std::collections::BTreeSet;
use std::time::Duration;

use futures_util::future::join_all;
use rand::{Rng, RngExt};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::standin::{Bot, Effect, Message, Table, World};
use crate::support::{assert_holds, events, gomoku, gomoku_with, moves, seeded, taps};

/// Match after match of one game between the same two people, and what the bot said of them.
struct Series {
    table: Table,
    options: Value,
    /// Each move that was sent, and whether the bot answered that it was played.
    sent: Vec<((usize, String), bool)>,
    /// The host's wins, draws and losses, by the records.
    tally: [u32; 3],
    answered: usize,
}

impl Series {
    async fn open(bot: &Bot, game: &'static str, options: Value) -> Self {
        let table = Table::open(&bot.discord, game, options.clone()).await;
        Self { table, options, sent: Vec::new(), tally: [0; 3], answered: 0 }
    }

    /// Plays as fast as the bot answers, until it is dropped.
    async fn play(&mut self, mut rng: impl Rng) {
        while let Some((player, written)) = self.table.next(&mut rng).await {
            self.sent.push(((player, written.clone()), false));
            self.sent.last_mut().unwrap().1 = self.table.play(player, &written).await.is_public();
        }
        std::future::pending::<()>().await;
    }

    /// With nobody prompting it, the bot shows the present position.
    async fn check_boards(&self) {
        let (table, room) = (&self.table, self.table.room);

        let mut views = vec![(room, table.public_view().await)];
        for player in (0..2).filter(|_| table.game == "junqi") {
            views.push((table.players[player].dm(), table.view(player).await));
        }
        for (channel, view) in views {
            let current = |world: &World| {
                world.boards(channel).iter().any(|it| it.picture() == view.picture())
            };
            table.discord.until(&format!("a board like this:\n{}", view.text()), current).await;
        }
    }

    /// Tries a button from before the kill, and starts another match if this one is over.
    async fn carry_on(&mut self, old: Message) {
        let (table, room) = (&self.table, self.table.room);
        if old.control("More").is_some() {
            assert!(table.players[0].taps(&old, "More").await.shown().control("Rules").is_some());
        }
        if table.next(&mut seeded(0)).await.is_none() {
            self.audit().await;
            let Table { discord, players, game, .. } = &self.table;
            self.table =
                Table::seat(discord, room, players.clone(), game, self.options.clone()).await;
        }
    }

    /// The record holds each answered move once and in order. One that got no answer may be there.
    async fn audit(&mut self) {
        let record = self.table.conclude().await;
        let (kept, mut reached) = (moves(&record), BTreeSet::from([0]));
        for (sent, answered) in self.sent.drain(..).filter(|((_, written), _)| written != "ready") {
            let onward = reached.iter().filter(|at| kept.get(**at) == Some(&sent)).map(|at| at + 1);
            reached = onward.chain(reached.iter().copied().filter(|_| !answered)).collect();
            assert!(!reached.is_empty(), "{sent:?} was answered, and is lost: {record}");
            self.answered += usize::from(answered);
        }
        assert!(reached.contains(&kept.len()), "more was played than was sent: {record}");
        assert!(events(&record, "timeout").is_empty());
        if let Some([host, guest]) = record["result"]["places"].as_array().map(Vec::as_slice) {
            let (host, guest) = (host.as_u64(), guest.as_u64());
            self.tally[usize::from(host >= guest) + usize::from(host > guest)] += 1;
        }
        let ([wins, draws, losses], table) = (self.tally, &self.table);
        let stats =
            table.players[0].type_with(table.room, "stats", &json!({ "game": table.game })).await;
        if self.tally != [0; 3] {
            assert_holds(&stats.text(), &format!("** · {wins}W {draws}D {losses}L"));
        }
    }
}

async fn kill_at_random_moments(kills: usize) {
    let (mut bot, mut rng) = (Bot::running().await, seeded(8));
    let mut all = [
        Series::open(&bot, "junqi", json!({})).await,
        Series::open(&bot, "gomoku", json!({ "size": 9 })).await,
        Series::open(&bot, "reversi", json!({})).await,
        Series::open(&bot, "aeroplane", json!({ "rules": "quick", "planes": 2 })).await,
        Series::open(&bot, "minesweeper", json!({ "mode": "flags" })).await,
    ];
    for _ in 0..kills {
        // Counted in requests, so that a slow machine plays as much between kills as a fast one.
        let requests = bot.discord.world().received + rng.random_range(0..100);
        let delay = Duration::from_micros(rng.random_range(0..20_000));
        let playing = join_all(all.iter_mut().map(|series| series.play(seeded(rng.random()))));
        let killing = async {
            let moment = bot.discord.until("more play", |world| world.received >= requests);
            // Every match may end before that.
            let _ = timeout(Duration::from_secs(10), moment).await;
            sleep(delay).await;
            bot.kill().await;
        };
        tokio::select! {
            biased;
            _ = playing => unreachable!("they play until they are dropped"),
            () = killing => {}
        }
        let last_board =
            |series: &Series| bot.discord.world().boards(series.table.room).pop().unwrap().clone();
        let old = all.each_ref().map(last_board);
        bot.start().await;
        join_all(all.iter().map(Series::check_boards)).await;
        join_all(all.iter_mut().zip(old).map(|(series, old)| series.carry_on(old))).await;
    }
    for series in &mut all {
        series.audit().await;
        let (Series { table, answered, .. }, results) =
            (&*series, series.tally.iter().sum::<u32>());

        println!("{}: {answered} answered moves, {results}  results", table.game);
    }
    assert!(all.iter().any(|series| series.answered > 0));
}

#[tokio::test]
async fn a_few_kills_lose_nothing_and_double_nothing() {
    kill_at_random_moments(5).await;
}

#[tokio::test]
#[ignore = "takes a few minutes"]
async fn two_hundred_kills_lose_nothing_and_double_nothing() {
    kill_at_random_moments(200).await;
}

#[tokio::test]
async fn a_move_that_was_stored_but_never_shown_appears_after_the_restart() {
    let mut bot = Bot::running().await;
    let mut table = gomoku(&bot).await;
    let old = table.board().await;
    bot.discord.world().spoil("POST", "/callback", 1, Effect::Hang);
    drop(table.players[0].moves(table.room, "g8").send());
    table.played.push((0, "g8".into()));
    bot.discord.until("the answer to hang", World::faults_are_spent).await;
    bot.kill().await;
    bot.start().await;
    let changed = |world: &World| world.boards(table.room)[0].picture() != old.picture();
    bot.discord.until("the board to change unprompted", changed).await;
    assert_eq!(table.board().await.id, old.id);
    table.assert_nothing_lost().await;
}

#[tokio::test]
async fn a_dm_that_was_sent_but_never_stored_is_brought_up_to_date_and_not_sent_again() {
    let mut bot = Bot::running().await;
    bot.discord.world().spoil("POST", "/messages", 2, Effect::Slow(Duration::from_mins(1)));
    let mut table = Table::open(&bot.discord, "junqi", json!({ "clock": "3d" })).await;
    bot.discord.until("both DMs", World::faults_are_spent).await;
    table.play(0, "shuffle").await;
    bot.kill().await;
    bot.start().await;
    table.dm_board(0).await;
}

#[tokio::test]
async fn downtime_is_given_back_and_a_button_from_before_it_still_plays() {
    let mut bot = Bot::running().await;
    let table = gomoku_with(&bot, json!({ "clock": "5s" })).await;
    let old = table.board().await;
    bot.kill().await;
    sleep(Duration::from_secs(5)).await;
    bot.start().await;
    table.announcement("time has been given back").await;
    let (control, values) = &taps(&old, 'm')[0];
    assert_ne!(table.players[0].uses(&old, control, values).await.shown().picture(), old.picture());
    let record = table.conclude().await;
    assert_eq!((moves(&record).len(), &record["result"]["reason"]), (3, &json!("resignation")));
    let credits = events(&record, "credit").into_iter().map(|it| it["millis"].as_u64().unwrap());
    assert!(credits.sum::<u64>() >= 5_000);
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight_and_exits_cleanly() {
    let mut bot = Bot::running().await;
    let (mut table, mut stuck) = (gomoku(&bot).await, gomoku(&bot).await);
    bot.discord.world().spoil("PATCH", "", usize::MAX, Effect::Hang);
    stuck.play_by_dm(0, "g8").await;
    bot.discord.world().spoil("POST", "/callback", 1, Effect::Slow(Duration::from_millis(500)));
    let in_flight = table.play(0, "g8").await;
    bot.terminate();
    let exit = timeout(Duration::from_secs(5), bot.exit()).await;
    assert!(exit.expect("still running after five seconds").success());
    let boards: Vec<_> = bot.discord.world().boards(table.room).iter().map(|it| it.id).collect();
    assert_eq!(boards, [in_flight.shown().id]);

    bot.discord.world().heal();
    bot.start().await;
    for table in [table, stuck] {
        table.board().await;
        table.assert_nothing_lost().await;
    }
}
