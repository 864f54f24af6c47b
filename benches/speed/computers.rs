//! Whether computers that are thinking keep people waiting.

use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::time::sleep;

use crate::hosts;
use crate::meter::Meter;
use crate::moves::paced;
use crate::report::{ms, note};
use crate::standin::{Bot, Discord, Table};
use turnhall::rules::Random;

const COMPUTERS: u64 = 50;
const MOVES_A_SECOND: f64 = 50.0;
/// How often a computer's opponent looks whether it is their turn.
const GLANCE_EVERY: Duration = Duration::from_millis(500);

pub async fn measure() {
    let bot = hosts::turnhall().await;
    time_answers(&bot, "no computer").await;
    let mut tables = Vec::new();
    for _ in 0..COMPUTERS {
        tables.push(against_expert(&bot.discord).await);
    }
    let measure = format!("{COMPUTERS} experts");
    tokio::select! {
        () = time_answers(&bot, &measure) => {}
        _ = join_all((0..).zip(&mut tables).map(|(seed, table)| keep_thinking(table, seed))) => {}
    }
    let moves: usize = tables.iter().map(|table| table.played.len()).sum();
    note("  moves made against them meanwhile", &moves.to_string());
}

async fn time_answers(bot: &Bot, thinking: &str) {
    let meter = Meter::start(bot.pid());
    let run = paced(bot, MOVES_A_SECOND).await;
    let [median, p99, longest] = [50, 99, 100].map(|at| ms(run.percentile(at)));
    let figures = format!(
        "median {median}, p99 {p99}, longest {longest}; the bot took {:.0}% of a core",
        meter.percent_of_a_core()
    );
    note(&format!("answer to a move, {thinking} thinking"), &figures);
}

async fn against_expert(discord: &Discord) -> Table {
    let room = discord.change(|world| world.add_room("en-US"));
    let options = json!({ "computer": "expert" });
    Table::seat(discord, room, vec![discord.person("ann")], "reversi", options).await
}

/// Answers each of the computer's moves at random, for ever.
async fn keep_thinking(table: &mut Table, seed: u64) {
    let mut random = Random::seed_from_u64(seed);
    loop {
        sleep(GLANCE_EVERY.mul_f64(random.random_range(0.5..1.5))).await;
        table.play_on(1, &mut random).await;
    }
}
