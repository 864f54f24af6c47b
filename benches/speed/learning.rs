//! What reviews and puzzles cost, and whether a review keeps other people waiting.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use serde_json::json;
use turnhall::rules::{Budget, Kind, Level, Options, Random, Time, Viewer};
use turnhall::{Line, Puzzle, Review, games};

use crate::hosts;
use crate::meter::{Meter, percentile};
use crate::moves::paced;
use crate::report::Target::AtMost;
use crate::report::{ms, note, row};
use crate::standin::Discord;

const MOVES: usize = 60;
/// Ten of each grade.
const PUZZLES: u64 = 70;
const MOVES_A_SECOND: f64 = 50.0;

pub async fn measure() {
    // Bad moves are searched longest, and good ones are in the hardest positions.
    for (game, levels) in
        [("reversi", [Level::Easy, Level::Hard]), ("gomoku", [Level::Medium, Level::Hard])]
    {
        for level in levels {
            let line =
                (0..).find_map(|seed| self_play(kind(game), level, seed)).expect("a long game");
            let meter = Meter::standin();
            assert_eq!(Review::of(&line).expect("a review").moves.len(), MOVES);
            let (measure, seconds) =
                (format!("CPU to review {MOVES} moves of {game}"), meter.spent().as_secs_f64());
            row(&measure, &format!("played by the {level} computer"), seconds, "s", AtMost(10.0));
        }
    }
    for kind in Puzzle::kinds() {
        let time = |seed| {
            let began = Instant::now();
            Puzzle::set(kind, seed).expect("a puzzle");
            began.elapsed()
        };
        let times: Vec<_> = (0..PUZZLES).map(time).collect();
        let [median, longest] = [50, 100].map(|at| percentile(times.iter().copied(), at));
        let measure = format!("longest of {PUZZLES} {} puzzles to set", kind.info.name);
        row(&measure, &format!("median {}", ms(median)), longest.as_secs_f64(), "s", AtMost(2.0));
    }

    let bot = hosts::turnhall().await;
    let idle = paced(&bot, MOVES_A_SECOND).await.percentile(99);
    let busy = tokio::select! {
        run = paced(&bot, MOVES_A_SECOND) => run.percentile(99),
        () = keep_reviewing(&bot.discord) => unreachable!("the reviews go on for ever"),
    };
    let figures = format!("{} during reviews, {} idle", ms(busy), ms(idle));
    row("p99 answer to a move", &figures, busy.div_duration_f64(idle), "times", AtMost(2.0));

    let bot = hosts::turnhall().await;
    let mut times = Vec::new();
    for _ in 0..21 {
        times.push(todays_puzzle(&bot.discord).await);
    }
    let figures = format!(
        "{} for the first to ask, then a median of {}",
        ms(times[0]),
        ms(percentile(times.split_off(1), 50))
    );
    note("answer with today's Gomoku puzzle", &figures);
}

fn kind(game: &str) -> Kind {
    games::find(game).expect("a game")
}

/// The first moves of a game between two computers, unless it ends sooner.
fn self_play(kind: Kind, level: Level, seed: u64) -> Option<Line> {
    let mut game = Line::start(kind, &Options::default(), None, seed).ok()?;
    let mut random = Random::seed_from_u64(seed);
    for _ in 0..MOVES {
        let seat = game.to_move().iter().next()?;
        let advice = game.view(Viewer::Seat(seat)).think(&Budget::untimed(level), &mut random)?;
        game.play(seat, &advice.action, Time(0)).ok()?;
    }
    Some(Line::of(&game))
}

async fn keep_reviewing(discord: &Discord) {
    let (room, person) = (discord.change(|world| world.add_room("en-US")), discord.person("ann"));
    for line in (0..).filter_map(|seed| self_play(kind("reversi"), Level::Easy, seed)) {
        let options = json!({ "moves": line.moves().collect::<String>() });
        let answer = person.type_with(room, "review", &options).await;
        let card = answer.shown().id;
        discord
            .until("a review", |world| {
                world.message(room, card).is_some_and(|card| card.picture().is_some())
            })
            .await;
    }
}

async fn todays_puzzle(discord: &Discord) -> Duration {
    let (room, person) = (discord.change(|world| world.add_room("en-US")), discord.person("ann"));
    let began = Instant::now();
    let answer = person.type_with(room, "puzzle", &json!({ "game": "gomoku" })).await;
    assert!(answer.shown().picture().is_some(), "no puzzle came: {}", answer.text());
    began.elapsed()
}
