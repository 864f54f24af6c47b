//! A Swiss of 64: how long a round takes to pair, and to reach its players.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use serde_json::json;
use turnhall::event::{Act, Effect, Event, GameResult, News, Plan, Site, Wishes, zone};
use turnhall::rules::{Random, Seat, Time};
use turnhall::{Language, games};

use crate::duel::Duel;
use crate::load::{Run, at_rate};
use crate::meter::percentile;
use crate::report::Target::AtMost;
use crate::report::{ms, note, row};
use crate::standin::{Bot, Id, World, permission};

const PLAYERS: u64 = 64;
const EVENTS: u64 = 20;
/// What Discord allows a channel, for posts and for edits alike.
const ALLOWED: (u32, Duration) = (5, Duration::from_secs(5));
const LATENCY: Duration = Duration::from_millis(80);
const OTHER_TABLES: usize = 20;
const MOVES_A_SECOND: f64 = 10.0;

pub async fn measure() {
    let times: Vec<_> = (0..EVENTS).flat_map(pairing_times).collect();
    let [median, longest] = [50, 100].map(|at| percentile(times.iter().copied(), at));
    let figures = format!("median {} of {} rounds", ms(median), times.len());
    row("pairing 64 players", &figures, 1e3 * longest.as_secs_f64(), "ms at most", AtMost(50.0));
    first_round().await;
}

/// How long each round of one event took to pair. Its results are random, a tenth of them draws.
fn pairing_times(seed: u64) -> Vec<Duration> {
    let (mut random, now) = (Random::seed_from_u64(seed), Time(1));
    let wishes = Wishes { interval: Some("0s"), ..Wishes::default() };
    let plan =
        Plan::new(games::find("gomoku").unwrap(), &wishes, zone("UTC").unwrap(), now).unwrap();
    let (server, room, language) = (1.into(), 1.into(), Language::English);
    let site = Site { server, room, channel: room, language, may_attach: true, may_thread: true };
    let mut event = Event::new(1.into(), site, None, plan, seed, now);
    for person in 0..PLAYERS {
        let join = Act::Join { id: person.into(), name: String::new(), rating: random.random() };
        (event, _) = event.apply(join, now).unwrap();
    }
    let (mut times, mut act, table) = (Vec::new(), Act::Start, "222222".parse().unwrap());
    loop {
        let began = Instant::now();
        let (paired, effects) = event.apply(act, now).unwrap();
        if effects.is_empty() {
            return times;
        }
        times.push(began.elapsed());
        (event, act) = (paired, Act::Tick);
        for effect in effects {
            let Effect::Open(pairing) = effect else { panic!("{effect:?}") };
            let won = GameResult::Won(Seat::at(random.random_range(0..2)));
            let result = if random.random_bool(0.1) { GameResult::Drawn } else { won };
            for news in [News::Opened { pairing, table }, News::Result { table, result }] {
                (event, _) = event.apply(Act::Note(news), now).unwrap();
            }
            // The one table id serves every game in turn.
            event.sheet.pairings[pairing].table = None;
        }
    }
}

async fn first_round() {
    let bot = Bot::running().await;
    let discord = &bot.discord;
    let mut others = Duel::many(discord, OTHER_TABLES).await;
    let (room, mut host) =
        (discord.change(|world| world.add_room("en-US")), discord.person("host"));
    host.permissions |= permission::MANAGE_CHANNELS;
    host.type_with(room, "tournament create", &json!({ "game": "gomoku" })).await;
    for number in 0..PLAYERS {
        discord.person(&format!("player {number}")).types(room, "tournament join").await;
    }
    discord.quiet_for(Duration::from_millis(500)).await;
    discord.change(|world| {
        let faults = &mut world.faults;
        (faults.posts_allowed, faults.edits_allowed, faults.latency) =
            (Some(ALLOWED), Some(ALLOWED), LATENCY);
        world.calls.clear();
    });
    let before = at_rate(&mut others, MOVES_A_SECOND, 100).await.all_played();

    let began = Instant::now();
    let delivery = async {
        host.types(room, "tournament start").await;
        let mut took = Vec::new();
        // Halves, so that no one wait outlasts the stand-in's patience.
        for (boards, pinged) in [(PLAYERS / 4, 0), (PLAYERS / 2, 0), (PLAYERS / 2, PLAYERS)] {
            let have_arrived = |world: &World| {
                arrived(world, room).0 >= boards && arrived(world, room).1 >= pinged
            };
            discord.until("boards and pings", have_arrived).await;
            took.push(began.elapsed().as_secs_f64());
        }
        took
    };
    let (took, during) = tokio::join!(delivery, at_rate(&mut others, MOVES_A_SECOND, 300));
    let world = discord.world();
    assert_eq!(world.misuse, [""; 0]);
    note("the last of 32 boards is in the room", &format!("after {:.1} s", took[1]));
    note("the last of 64 players is pinged", &format!("after {:.1} s", took[2]));
    let limited = world.calls.iter().enumerate().filter(|(_, call)| call.status == 429);
    let told = limited.inspect(|(at, call)| {
        note("  a 429", &format!("request {at}: {} {}", call.method, call.path));
    });
    let limited = told.count();
    row("429s", &format!("{} requests", world.calls.len()), limited as f64, "", AtMost(0.0));
    let times =
        |run: &Run| format!("median {}, p99 {}", ms(run.percentile(50)), ms(run.percentile(99)));
    let during = during.all_played();
    let figures = format!("{} against {} before", times(&during), times(&before));
    let ratio = during.percentile(50).div_duration_f64(before.percentile(50));
    row("a move in another room meanwhile", &figures, ratio, "times", AtMost(1.5));
}

/// How many boards wait for Ready in the room, and how many people have been pinged there.
fn arrived(world: &World, room: Id) -> (u64, u64) {
    let boards = world
        .shown(room)
        .filter(|message| message.control("Ready").is_some() && message.pinged.is_empty());
    (boards.count() as u64, world.shown(room).map(|message| message.pinged.len() as u64).sum())
}
