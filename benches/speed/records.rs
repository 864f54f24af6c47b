//! The commands that read results, with a million finished matches and with a tenth of that.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use rand::{RngExt, SeedableRng};

use crate::copies::{Copier, Placing};
use crate::duel::{Duel, USUAL_CLOCK};
use crate::hosts;
use crate::meter::Meter;
use crate::report::Target::AtMost;
use crate::report::{ms, row};
use turnhall::rules::Random;

/// Each with words that only a proper answer holds.
const COMMANDS: [(&str, &str); 3] =
    [("leaderboard", "player"), ("stats", "Gomoku"), ("history", "Gomoku")];
const MATCHES_FOR_EACH_PLAYER: usize = 100;
/// One player is in one match of so many, and asks every other time.
const REGULAR_EVERY: usize = 10;
const CALLS: usize = 2_000;

pub async fn measure() {
    let (few, many) = (costs(100_000).await, costs(1_000_000).await);
    for (((command, _), few), many) in COMMANDS.iter().zip(few).zip(many) {
        let figures = format!("{} at 1,000,000, {} at 100,000", ms(many), ms(few));
        row(
            &format!("CPU per /{command}"),
            &figures,
            many.div_duration_f64(few),
            "times",
            AtMost(2.0),
        );
    }
}

/// The hardest case: one server and one game, whose players grow in number with the matches.
async fn costs(matches: usize) -> Vec<Duration> {
    let mut bot = hosts::turnhall().await;
    let mut model = Duel::meet(&bot.discord, 0);
    model.open(USUAL_CLOCK).await;
    model.play(20).await;
    model.resign().await;
    hosts::stop(&mut bot).await;

    let (room, players) = (model.room, matches / MATCHES_FOR_EACH_PLAYER);
    let server = bot.discord.world().channel(room).server.unwrap();
    let crowd: Vec<_> = (0..players).map(|_| bot.discord.person("player")).collect();
    let mut random = Random::seed_from_u64(0);
    let placing = |index| {
        let one = if index % REGULAR_EVERY == 0 { 0 } else { random.random_range(0..players) };
        let other = (one + random.random_range(1..players)) % players;
        Placing { server, room, seated: if random.random() { [one, other] } else { [other, one] } }
    };
    let placings: Vec<_> = (0..matches).map(placing).collect();
    let mut copier = Copier::begin(&bot, &crowd, &placings).await;
    copier.add_up_results().await;
    copier.finish(&bot).await;

    bot.start().await;
    let mut costs = Vec::new();
    for (command, expected) in COMMANDS {
        let call = async |index: usize| {
            let caller = &crowd[if index.is_multiple_of(2) { 0 } else { index % players }];
            let text = caller.types(room, command).await.text();
            assert!(text.contains(expected), "/{command} answered {text}");
        };
        call(0).await;
        let meter = Meter::start(bot.pid());
        stream::iter(0..CALLS).for_each_concurrent(4, call).await;
        costs.push(meter.each(CALLS));
    }
    costs
}
