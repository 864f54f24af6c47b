//! Memory over a long run, with new people in a new server for every match.

use std::cell::{Cell, RefCell};

use futures_util::future::join_all;
use rand::SeedableRng;
use serde_json::json;

use crate::hosts;
use crate::meter::resident_mb;
use crate::report::Target::AtMost;
use crate::report::{note, row};
use crate::standin::{Discord, Table};
use turnhall::rules::Random;

const INTERACTIONS: usize = 200_000;
const READINGS: usize = 10;
/// The readings up to this one are the warm-up.
const WARM: usize = 3;
const TABLES_AT_ONCE: u64 = 16;
const LONGEST_MATCH: usize = 50;
const VARIANTS: [(&str, Option<&str>); 5] = [
    ("junqi", Some("flip")),
    ("gomoku", None),
    ("reversi", None),
    ("aeroplane", None),
    ("minesweeper", Some("flags")),
];

pub async fn measure() {
    let bot = hosts::turnhall().await;
    let (readings, matches, moves) = (RefCell::new(Vec::new()), Cell::new(0), Cell::new(0));
    let lane = async |seed| {
        let mut random = Random::seed_from_u64(seed);
        while readings.borrow().len() < READINGS {
            let (game, mode) = VARIANTS[matches.replace(matches.get() + 1) % VARIANTS.len()];
            let played = play_match(&bot.discord, game, mode, &mut random).await;
            moves.update(|moves| moves + played);
            let due = bot.discord.world().interactions.len() * READINGS / INTERACTIONS;
            if due > readings.borrow().len() {
                readings.borrow_mut().push(resident_mb(bot.pid()));
            }
        }
    };
    join_all((0..TABLES_AT_ONCE).map(lane)).await;

    let readings = readings.into_inner();
    let (warm, last) = (readings[WARM - 1], readings[READINGS - 1]);
    let figures = format!("{last:.1} MB, {warm:.1} MB after {}", WARM * INTERACTIONS / READINGS);
    row(
        &format!("memory after {INTERACTIONS} interactions"),
        &figures,
        last / warm,
        "times",
        AtMost(1.1),
    );
    note(&format!("  MB every {}", INTERACTIONS / READINGS), &format!("{readings:.1?}"));
    note("  played", &format!("{} matches, {} moves", matches.get(), moves.get()));
}

/// Types each move with autocomplete, looks at the records afterwards, and counts the moves.
async fn play_match(
    discord: &Discord,
    game: &'static str,
    mode: Option<&str>,
    random: &mut Random,
) -> usize {
    let options = mode.map_or(json!({}), |mode| json!({ "mode": mode }));
    let mut table = Table::open(discord, game, options).await;
    while table.played.len() < LONGEST_MATCH
        && let Some((player, written)) = table.next(random).await
    {
        table.legal(player, &written[..1]).await;
        table.legal(player, &written).await;
        assert!(table.play(player, &written).await.is_public(), "{written} was refused");
    }
    table.conclude().await;
    for command in ["leaderboard", "stats", "history"] {
        table.players[0].types(table.room, command).await;
    }
    table.played.len()
}
