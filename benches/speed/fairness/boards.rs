//! Boards that have to queue, and a board that four people tap at once.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;
use tokio::time::sleep;
use turnhall::rules::Random;

use super::scaled;
use crate::copies::add_people;
use crate::hosts;
use crate::meter::percentile;
use crate::report::Target::AtMost;
use crate::report::{ms, row};
use crate::standin::{Answer, Bot, Discord, Effect, Id, Message, Person, Table, taps};

const JUNQI_TABLES: usize = 300;
const JUNQI_MOVES: usize = 3;
const THINKING: Duration = Duration::from_secs(1);
const TABLES_IN_A_ROOM: usize = 25;
const COOP_ROUNDS: usize = 100;

/// Every board has to go through its channel, as one does fifteen minutes after its last tap.
fn expire_tokens(discord: &Discord) {
    discord.world().faults.tokens_valid_from = Some(Instant::now() + Duration::from_hours(1));
}

fn newest_board(discord: &Discord, channel: Id) -> Option<Message> {
    discord.world().boards(channel).pop().cloned()
}

/// Waits until a channel's board has other controls than `old`, and says how long that took.
async fn change_from(
    discord: &Discord,
    channel: Id,
    old: Option<Message>,
    every: Duration,
) -> Duration {
    let (began, old) = (Instant::now(), old.map(|board| board.rows));
    while newest_board(discord, channel).map(|board| board.rows) == old {
        sleep(every).await;
    }
    began.elapsed()
}

/// Each player moves a second after their own view has arrived, so no loss on time is fair.
pub async fn short_clocks() {
    let mut bot = hosts::turnhall().await;
    let discord = bot.discord.clone();
    let pair = |_| vec![discord.person("ann"), discord.person("bob")];
    let pairs: Vec<_> = (0..scaled(JUNQI_TABLES)).map(pair).collect();
    hosts::stop(&mut bot).await;
    // Their DM channels are known, since opening so many would take five minutes.
    let known = pairs.iter().flatten().map(|person| [person.id, person.dm()]);
    add_people(&bot, &known.collect::<Vec<_>>()).await;
    bot.start().await;

    let seat = async |players| {
        let room = discord.change(|world| world.add_room("en-US"));
        let mut table =
            Table::seat(&discord, room, players, "junqi", json!({ "clock": "10s" })).await;
        table.play(0, "ready").await;
        table
    };
    let tables: Vec<_> = stream::iter(pairs).map(seat).buffered(2).collect().await;
    discord.quiet_for(THINKING).await;
    expire_tokens(&discord);
    let play = async |(index, table): (u32, Table)| {
        sleep(Duration::from_millis(20) * index).await;
        let (mut lags, mut written) = (Vec::new(), "ready".to_owned());
        for (mover, waiter) in [(1, 0), (0, 1)].into_iter().cycle().take(JUNQI_MOVES + 1) {
            let (own, other) = (table.players[mover].dm(), table.players[waiter].dm());
            let old = newest_board(&discord, other);
            table.players[mover].moves(own, &written).await;
            lags.push(change_from(&discord, other, old, THINKING / 10).await);
            sleep(THINKING).await;
            match table.legal(waiter, "").await.pop() {
                Some(next) => written = next,
                None => return (lags, true),
            }
        }
        table.players[0].types(table.room, "resign").await;
        (lags, false)
    };
    let (lags, lost): (Vec<_>, Vec<_>) =
        join_all((0..).zip(tables).map(play)).await.into_iter().unzip();
    let [median, longest] = [50, 100].map(|at| percentile(lags.concat(), at).as_secs_f64());
    let measure = format!("{} dark Junqi tables on 10 s clocks", lost.len());
    let figures = format!("boards lag {median:.1} s, at most {longest:.1} s");
    let lost = lost.into_iter().filter(|lost| *lost).count();
    row(&measure, &figures, lost as f64, "lost on time", AtMost(0.0));
}

pub async fn limited_channel() {
    let bot = hosts::turnhall().await;
    let discord = &bot.discord;
    let other = Table::open(discord, "gomoku", json!({ "clock": "30m" })).await;
    let room = discord.change(|world| world.add_room("en-US"));
    // So that all its tables stay in it.
    discord.world().channel(room).voice = true;
    let mut crowded = Vec::new();
    for _ in 0..TABLES_IN_A_ROOM {
        let players = vec![discord.person("ann"), discord.person("bob")];
        crowded.push(Table::seat(discord, room, players, "gomoku", json!({})).await);
    }
    hosts::settle(&bot).await;
    expire_tokens(discord);

    let lag = async |row: usize| {
        let mut lags = Vec::new();
        for (column, player) in ('a'..='j').zip(other.players.iter().cycle()) {
            let old = newest_board(discord, other.room);
            let shown = change_from(discord, other.room, old, Duration::from_millis(1));
            lags.push(tokio::join!(shown, by_dm(player, format!("{column}{row}"))).0);
            sleep(Duration::from_millis(300)).await;
        }
        percentile(lags, 50)
    };
    let alone = lag(1).await;
    let limit = Effect::Limit { wait: Duration::from_secs(8), global: false };
    discord.world().spoil("PATCH", &format!("/channels/{room}/"), usize::MAX, limit);
    for table in &crowded {
        by_dm(&table.players[0], "h8".into()).await;
    }
    let beside = lag(3).await;
    let figures = format!("{}, and {} alone", ms(beside), ms(alone));
    let ratio = beside.div_duration_f64(alone);
    row("a board beside a rate-limited channel", &figures, ratio, "times", AtMost(1.5));
}

async fn by_dm(player: &Person, written: String) {
    let answer = player.moves(player.dm(), &written).await;
    assert!(answer.shown().picture().is_some(), "{written} was refused: {}", answer.text());
}

/// Four players tap a cell each on the same sight of the public board.
pub async fn cooperation() {
    let bot = hosts::turnhall().await;
    let (mut random, mut tapped, mut stale) = (Random::seed_from_u64(0), 0, 0);
    for _ in 0..scaled(COOP_ROUNDS) {
        let options = json!({ "mode": "coop", "players": 4, "level": "expert" });
        let table = Table::open(&bot.discord, "minesweeper", options).await;
        let board = table.board().await;
        for (player, (control, values)) in taps(&board, 'm').sample(&mut random, 4).enumerate() {
            let cell = &control.label;
            // An earlier tap may have opened the cell, or ended the match on a mine.
            let is_closed = table.legal(player, cell).await.contains(cell)
                && table.view(player).await.control(&format!("✳{cell}")).is_none();
            if is_closed {
                let answer = table.players[player].uses(&board, control, values).await;
                bot.discord.quiet_for(Duration::from_millis(30)).await;
                tapped += 1;
                stale += usize::from(is_called_stale(&bot, &answer));
            }
        }
    }
    assert!(tapped > 0);
    let figures = format!("{tapped} taps on closed cells");
    row("four people on one co-op field", &figures, stale as f64, "refused", AtMost(0.0));
}

fn is_called_stale(bot: &Bot, answer: &Answer) -> bool {
    bot.discord.world().follow_ups(answer).iter().any(|it| it.text().contains("out of date"))
}
