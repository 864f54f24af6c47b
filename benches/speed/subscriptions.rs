//! Opening a table, with 10,000 subscriptions in the database and with none.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::hosts;
use crate::meter::Meter;
use crate::report::Target::AtMost;
use crate::report::{ms, note, row};
use crate::standin::{Bot, Id, Person};

const ROOMS: usize = 500;
const SUBSCRIBERS_IN_ROOM: usize = 20;
/// The two bots take turns, so that a change in the machine's speed falls on both.
const ROUNDS: usize = 6;

pub async fn measure() {
    let (bare, followed) = (Rooms::with(0).await, Rooms::with(SUBSCRIBERS_IN_ROOM).await);
    // A room's first table is announced, and within ten minutes no other is.
    let (unannounced, announced) = (bare.open_tables().await, followed.open_tables().await);
    let (mut none, mut many) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..ROUNDS {
        none += bare.open_tables().await.div_f64(ROUNDS as f64);
        many += followed.open_tables().await.div_f64(ROUNDS as f64);
    }
    let figures = format!("{} with 10,000, {} with none", ms(many), ms(none));
    row(
        "CPU to open and close a table",
        &figures,
        many.div_duration_f64(none),
        "times",
        AtMost(1.2),
    );
    note(
        "The same, pinging 20 subscribers",
        &format!("{} against {}", ms(announced), ms(unannounced)),
    );
}

/// A bot, and each of its rooms with the person who opens tables there.
struct Rooms(Bot, Vec<(Id, Person)>);

impl Rooms {
    async fn with(subscribers: usize) -> Self {
        let bot = hosts::turnhall().await;
        let discord = &bot.discord;
        discord.world().faults.unlimited = true;
        let room = |_| (discord.change(|world| world.add_room("en-US")), discord.person("host"));
        let rooms: Vec<_> = (0..ROOMS).map(room).collect();
        let subscribe = async |index: usize| {
            let (fan, room) = (discord.person("fan"), rooms[index % ROOMS].0);
            let answer = fan.type_with(room, "notify", &json!({ "for": "1d" })).await.text();
            assert!(answer.contains("be told when"), "/notify answered {answer}");
        };
        stream::iter(0..ROOMS * subscribers).for_each_concurrent(16, subscribe).await;
        Self(bot, rooms)
    }

    /// Opens a table in each room and then closes them, and gives the bot's CPU time for one.
    async fn open_tables(&self) -> Duration {
        let Self(bot, rooms) = self;
        let meter = Meter::start(bot.pid());
        for command in ["play gomoku", "leave"] {
            let call = async |(room, host): &(Id, Person)| {
                assert!(host.types(*room, command).await.is_public(), "/{command} was refused");
            };
            stream::iter(rooms).for_each_concurrent(4, call).await;
            hosts::settle(bot).await;
        }
        meter.each(ROOMS)
    }
}
