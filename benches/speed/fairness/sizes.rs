//! Erasing, voiding and opening a table in a big database.

use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::json;
use turnhall::rules::Random;

use super::{beside, bystanders, scaled};
use crate::copies::{Copier, DATABASE, Placing, add_people};
use crate::duel::{Duel, USUAL_CLOCK};
use crate::hosts;
use crate::load::Run;
use crate::meter::{Meter, peak_resident_mb};
use crate::report::Target::AtMost;
use crate::report::{ms, note, row};
use crate::standin::{Id, World, permission};

const PEOPLE: usize = 500_000;
const RESULTS: usize = 100_000;
const RESULTS_A_PERSON: usize = 50;
const FEW_TABLES: usize = 100;
const MANY_TABLES: usize = 15_000;
const OPENINGS: usize = 1_000;

pub async fn erasure() {
    let mut bot = hosts::turnhall().await;
    let mut duel = Duel::meet(&bot.discord, 0);
    duel.players[0] = bot.discord.person("Zedekiah");
    duel.open(USUAL_CLOCK).await;
    duel.play(4).await;
    duel.resign().await;
    hosts::stop(&mut bot).await;
    // Ids in no order, as people's are.
    let mut random = Random::seed_from_u64(0);
    let crowd =
        (0..scaled(PEOPLE)).map(|_| [random.random::<Id>() >> 3, random.random::<Id>() >> 3]);
    add_people(&bot, &crowd.collect::<Vec<_>>()).await;

    bot.start().await;
    let (zed, mut others) = (&duel.players[0], bystanders(&bot).await);
    let has_trace = || {
        let files = ["", "-wal"].map(|end| std::fs::read(bot.path(&format!("{DATABASE}{end}"))));
        let mut windows = files.iter().flatten().flat_map(|file| file.windows(8));
        windows.any(|bytes| bytes == b"Zedekiah" || bytes == zed.id.to_be_bytes())
    };
    assert!(has_trace());
    let question = zed.types(duel.room, "privacy delete").await.shown().clone();
    let erase = async {
        zed.taps(&question, "Delete my data").await;
        let is_done = |world: &World| {
            world.message(duel.room, question.id).unwrap().text().contains("has been deleted")
        };
        bot.discord.until("the erasure", is_done).await;
    };
    let (run, ()) = beside(&mut others, erase).await;
    longest_move(&format!("erasing one of {} people", scaled(PEOPLE)), run);
    assert!(!has_trace(), "the erased person is still in the file");
}

pub async fn voiding() {
    let mut bot = hosts::turnhall().await;
    let mut model = Duel::meet(&bot.discord, 0);
    model.open(USUAL_CLOCK).await;
    model.play(20).await;
    model.resign().await;
    hosts::stop(&mut bot).await;
    let (room, results) = (model.room, scaled(RESULTS));
    let server = bot.discord.world().channel(room).server.unwrap();
    let people = 2 * results / RESULTS_A_PERSON;
    let crowd: Vec<_> = (0..people).map(|_| bot.discord.person("player")).collect();
    let mut random = Random::seed_from_u64(0);
    let placing = |_| {
        let one = random.random_range(0..people);
        Placing { server, room, seated: [one, (one + random.random_range(1..people)) % people] }
    };
    let mut copier =
        Copier::begin(&bot, &crowd, &(0..results).map(placing).collect::<Vec<_>>()).await;
    // Every copy has the model's rating changes, so every one has to be corrected.
    copier.add_up_results().await;
    copier.finish(&bot).await;

    bot.start().await;
    model.open(USUAL_CLOCK).await;
    let id = model.players[0].suggestions(room, "board", "table", "").await.remove(0);
    model.play(20).await;
    model.resign().await;
    let (mut moderator, mut others) = (bot.discord.person("eve"), bystanders(&bot).await);
    moderator.permissions |= permission::MANAGE_CHANNELS;
    let void = moderator.type_with(room, "room", &json!({ "void": id })).into_future();
    let (run, answer) = beside(&mut others, void).await;
    assert!(answer.text().contains("voided"), "{}", answer.text());
    longest_move(&format!("voiding one of {results} results"), run);
    note("  peak memory", &format!("{:.0} MB", peak_resident_mb(bot.pid())));
}

/// A move is a write, a picture and an answer, so no write has waited longer than this.
fn longest_move(measure: &str, run: Run) {
    let run = run.all_played();
    let figures = format!("took {:.1} s, beside {} moves", run.took.as_secs_f64(), run.moves());
    row(measure, &figures, 1e3 * run.percentile(100).as_secs_f64(), "ms at most", AtMost(100.0));
}

pub async fn opening() {
    let count = scaled(MANY_TABLES);
    let (few, many) = (cost_of_opening(FEW_TABLES).await, cost_of_opening(count).await);
    let figures = format!("{} at {count}, {} at {FEW_TABLES}", ms(many), ms(few));
    row(
        "CPU per table opened and left",
        &figures,
        many.div_duration_f64(few),
        "times",
        AtMost(1.5),
    );
}

async fn cost_of_opening(tables: usize) -> Duration {
    let mut bot = hosts::turnhall().await;
    let mut model = Duel::meet(&bot.discord, 0);
    model.open("1d").await;
    model.play(2).await;
    hosts::stop(&mut bot).await;
    let crowd: Vec<_> = (0..2 * tables).map(|_| bot.discord.person("player")).collect();
    let placings: Vec<_> = bot.discord.change(|world| {
        let server = world.channel(model.room).server.unwrap();
        let placing = |index: usize| Placing {
            server,
            room: world.add_channel(server),
            seated: [2 * index, 2 * index + 1],
        };
        (0..tables).map(placing).collect()
    });
    let mut copier = Copier::begin(&bot, &crowd, &placings).await;
    copier.copy_logs().await;
    copier.finish(&bot).await;

    bot.start().await;
    hosts::settle(&bot).await;
    let (room, openings) = (bot.discord.change(|world| world.add_room("en-US")), scaled(OPENINGS));
    let meter = Meter::start(bot.pid());
    for _ in 0..openings {
        let host = bot.discord.person("host");
        assert!(host.types(room, "play gomoku").await.is_public());
        host.types(room, "leave").await;
    }
    meter.each(openings)
}
