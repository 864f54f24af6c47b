//! The requests that a move spends of Discord's fifty a second.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::report::Target::AtMost;
use crate::report::row;
use crate::standin::{Bot, Message, Table};
use turnhall::rules::Random;

const MOVES: usize = 20;
/// Long enough for all that follows a move, so that no two moves share a request.
const LULL: Duration = Duration::from_millis(400);
/// A game, its mode, and the most requests for a clicked and for a typed move.
const VARIANTS: [(&str, Option<&str>, [f64; 2]); 6] = [
    ("gomoku", None, [0.2, 1.0]),
    ("reversi", None, [0.2, 1.0]),
    ("aeroplane", None, [0.2, 1.0]),
    ("minesweeper", Some("flags"), [0.2, 1.0]),
    ("junqi", Some("open"), [0.2, 1.0]),
    ("junqi", Some("dark"), [2.0, 3.0]),
];

#[derive(Clone, Copy, PartialEq)]
enum Input {
    Clicked,
    Typed,
}

/// For fifteen minutes an interaction's token reaches its message, free of the limit.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Brisk,
    TokensExpire,
}

pub async fn measure() {
    for (game, mode, targets) in VARIANTS {
        of_variant(game, mode, targets).await;
    }
}

/// `targets` are for a clicked and for a typed move.
pub async fn of_variant(game: &'static str, mode: Option<&str>, targets: [f64; 2]) {
    let ways = [Input::Clicked, Input::Typed].map(|input| {
        join_all([Pace::Brisk, Pace::TokensExpire].map(|pace| per_move(game, mode, input, pace)))
    });
    for ((counts, input), most) in
        join_all(ways).await.iter().zip(["clicked", "typed"]).zip(targets)
    {
        let measure =
            format!("{game}{}, {input}", mode.map(|mode| format!(" {mode}")).unwrap_or_default());
        let figures = format!("{:.2} brisk, {:.2} with tokens expired", counts[0], counts[1]);
        row(&measure, &figures, counts[0].max(counts[1]), "a move", AtMost(most));
    }
}

async fn per_move(game: &'static str, mode: Option<&str>, input: Input, pace: Pace) -> f64 {
    let (bot, mut random) = (Bot::running().await, Random::seed_from_u64(1));
    let (discord, options) = (&bot.discord, mode.map_or(json!({}), |mode| json!({ "mode": mode })));
    let mut table = Table::open(discord, game, options).await;
    // Past any deployment.
    table.play_on(table.players.len(), &mut random).await;
    discord.quiet_for(LULL).await;
    discord.world().calls.clear();
    for _ in 0..MOVES {
        if pace == Pace::TokensExpire {
            discord.world().faults.tokens_valid_from = Some(Instant::now());
        }
        let (player, written) = table.next(&mut random).await.expect("the match goes on");
        match input {
            Input::Typed => assert!(table.play(player, &written).await.is_public()),
            Input::Clicked if mode == Some("dark") => {
                click(&table, player, table.dm_board(player).await, &mut random).await;
            }
            Input::Clicked => click(&table, player, table.board().await, &mut random).await,
        }
        discord.quiet_for(LULL).await;
    }
    let counted = discord.world().calls.iter().filter(|call| call.is_counted()).count();
    counted as f64 / MOVES as f64
}

/// Taps at random until a move is made. A control's id tells a move from a step towards one.
async fn click(table: &Table, player: usize, mut board: Message, random: &mut Random) {
    let (before, mut taps) = (board.picture(), 0..10);
    while taps.next().is_some() {
        let mut keys = Vec::new();
        for control in board.controls() {
            keys.extend(control.options.iter().map(|value| (value.clone(), control.clone())));
            keys.push((control.id.clone(), control));
        }
        let marked = |mark| -> Vec<_> {
            keys.iter().filter(|(id, _)| id.contains(mark) && !id.contains("note")).collect()
        };
        let (moves, steps) = (marked(r#"{"m":"#), marked(r#"{"s":"#));
        let (id, control) = moves.choose(random).or(steps.choose(random)).expect("a key to tap");
        let answer = table.players[player].uses(&board, control, std::slice::from_ref(id)).await;
        board = answer.shown().clone();
        if !moves.is_empty() {
            return assert!(board.picture().is_some() && board.picture() != before, "{board:?}");
        }
    }
    panic!("no taps lead to a move: {board:?}");
}
