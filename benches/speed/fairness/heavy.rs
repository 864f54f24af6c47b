//! One person who asks for heavy work again and again.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use super::{beside, bystanders, scaled};
use crate::copies::{Copier, Placing};
use crate::duel::{Duel, STONES, USUAL_CLOCK};
use crate::hosts;
use crate::meter::peak_resident_mb;
use crate::report::Target::AtMost;
use crate::report::{ms, row};
use crate::standin::{Id, Person};

const MATCHES: usize = 1_500;
/// As often as the usual limit on one person allows.
const EVERY: Duration = Duration::from_millis(200);
const REQUESTS: u32 = 75;

pub async fn exports() {
    let mut bot = hosts::turnhall().await;
    let model = finished(Duel::meet(&bot.discord, 0)).await;
    hosts::stop(&mut bot).await;
    let (room, count) = (model.room, scaled(MATCHES));
    let server = bot.discord.world().channel(room).server.unwrap();
    let placings: Vec<_> = (0..count).map(|_| Placing { server, room, seated: [0, 1] }).collect();
    let mut copier = Copier::begin(&bot, &model.players, &placings).await;
    copier.copy_logs().await;
    copier.finish(&bot).await;

    bot.start().await;
    let files = repeat(&model.players[0], room, "privacy export").await;
    let figures = format!("{files} of {REQUESTS} served, {count} matches each");
    let peak = peak_resident_mb(bot.pid());
    row("peak memory, /privacy export repeated", &figures, peak, "MB", AtMost(200.0));
}

pub async fn replays() {
    let bot = hosts::turnhall().await;
    let played = finished(Duel::meet(&bot.discord, 0)).await;
    let mut others = bystanders(&bot).await;
    let (alone, ()) = beside(&mut others, sleep(Duration::from_secs(5))).await;
    let (pressed, served) =
        beside(&mut others, repeat(&played.players[0], played.room, "replay")).await;
    let (moves, refused) = (pressed.replies.len(), pressed.replies.len() - pressed.moves());
    let figures = format!("{moves} moves, {served} of {REQUESTS} replays served");
    row("others' moves, /replay repeated", &figures, refused as f64, "refused", AtMost(0.0));
    let [alone, pressed] = [alone, pressed].map(|run| run.percentile(50));
    let figures = format!("{}, and {} alone", ms(pressed), ms(alone));
    row("  their median answer", &figures, pressed.div_duration_f64(alone), "times", AtMost(1.5));
}

async fn finished(mut duel: Duel) -> Duel {
    duel.open(USUAL_CLOCK).await;
    duel.play(STONES).await;
    duel.resign().await;
    duel
}

/// Gives how many of the commands got their file.
async fn repeat(person: &Person, room: Id, command: &str) -> usize {
    let ask = async |index: u32| {
        sleep(EVERY * index).await;
        person.types(room, command).await.shown().files.len()
    };
    let served = join_all((0..REQUESTS).map(ask)).await.into_iter().sum();
    assert!(served > 0, "/{command} was never served");
    served
}
