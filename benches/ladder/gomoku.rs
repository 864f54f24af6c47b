//! Gomoku's ladder. Parts: `levels`, `review`, `one-ply`, `rival`, and by name only `train`.
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    reason = "scores and counts are small, and weights are rounded on purpose"
)]

mod fit;
mod model;
mod openings;
mod rival;
mod samples;
mod selfplay;
mod train;

use rand::RngExt;

use self::openings::{opening, rule_for};
use crate::Plan;
use crate::duel::{computer, duel, levels};
use turnhall::games::gomoku::board::{Colour, DIRECTIONS, Point};
use turnhall::games::gomoku::rule::Rule;
use turnhall::games::gomoku::{Action, Gomoku, GomokuView};
use turnhall::rules::{Level, Random};

pub fn ladder(plan: &Plan) {
    if plan.includes("review") {
        crate::review::gomoku(plan.count_or(60));
    }
    if plan.names("train") {
        train::train(plan.count_or(20_000));
    }
    let under_each_rule = |seed| opening(rule_for(seed), seed);
    if plan.includes("levels") {
        levels(plan.count_or(100), under_each_rule);
    }
    if plan.includes("one-ply") {
        let easy = &mut computer::<Gomoku>(Level::Easy);
        let tally = duel(plan.count_or(200), under_each_rule, easy, &mut one_ply);
        println!("easy against one ply: {tally}");
        for rule in Rule::ALL {
            let expert = &mut computer::<Gomoku>(Level::Expert);
            let start = |seed| opening(rule, seed);
            let tally = duel(plan.count_or(200), start, expert, &mut one_ply);
            println!("expert against one ply, {}: {tally}", rule.name());
        }
    }
    if plan.includes("rival") {
        match std::env::var_os("TURNHALL_GOMOCUP_ENGINE") {
            Some(path) => rival::spar(path.as_ref(), plan.count_or(200)),
            None => println!("no rival: set TURNHALL_GOMOCUP_ENGINE to an engine's path"),
        }
    }
}

/// Scores each point by the runs that it makes or blocks, and their open ends.
fn one_ply(view: &GomokuView, random: &mut Random) -> Action {
    let Gomoku { board, rule, .. } = &view.game;
    let runs = |point: Point, colour: Colour| -> u32 {
        let worth = |direction| {
            let line = board.line(point, direction, colour);
            let is_open = |way: &i8| {
                let mut ray = (1..).map(|steps| point.step(direction, steps * way));
                ray.find(|&end| board.stone(end) != Some(colour))
                    .is_some_and(|end| board.is_free(end))
            };
            match (line.run(), [-1, 1].into_iter().filter(is_open).count()) {
                _ if rule.goal(colour).is_met(line) => 10_000_000,
                (5.., _) | (_, 0) => 0,
                (run, 1) => 10_u32.pow(run - 1),
                (run, _) => 10_u32.pow(run),
            }
        };
        DIRECTIONS.into_iter().map(worth).sum()
    };
    let own = view.game.next_colour();
    let score = |&point: &Point| {
        (5 * runs(point, own) + 4 * runs(point, own.other()), random.random::<u8>())
    };
    Action::Place(view.game.playable_points().into_iter().max_by_key(score).expect("a point"))
}
