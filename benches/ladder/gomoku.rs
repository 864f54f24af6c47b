//! Gomoku's ladder. Parts: `levels`, `review`, `one-ply`, `figrid`, and by name only `train`.

mod figrid;
mod fit;
mod train;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Plan;
use crate::duel::{computer, duel, levels};
use turnhall::games::gomoku::board::{Colour, DIRECTIONS, Point};
use turnhall::games::gomoku::computer::grid::Grid;
use turnhall::games::gomoku::computer::search::EDGE;
use turnhall::games::gomoku::computer::tactics::Situation;
use turnhall::games::gomoku::computer::weights::FITTED;
use turnhall::games::gomoku::computer::{Effort, best};
use turnhall::games::gomoku::rule::Rule;
use turnhall::games::gomoku::{Action, Gomoku, GomokuView};
use turnhall::rules::{Level, Random};

pub fn ladder(plan: &Plan) {
    if plan.includes("review") {
        crate::review::gomoku(plan.count_or(60));
    }
    if plan.names("train") {
        train::train(plan.count_or(3_000));
    }
    let under_each_rule = |seed| opening(rule_for(seed), seed, 20_000);
    if plan.includes("levels") {
        levels(plan.count_or(100), under_each_rule);
    }
    if plan.includes("one-ply") {
        let easy = &mut computer::<Gomoku>(Level::Easy);
        let tally = duel(plan.count_or(200), under_each_rule, easy, &mut one_ply);
        println!("easy against one ply: {tally}");
        for rule in Rule::ALL {
            let expert = &mut computer::<Gomoku>(Level::Expert);
            let start = |seed| opening(rule, seed, 20_000);
            let tally = duel(plan.count_or(200), start, expert, &mut one_ply);
            println!("expert against one ply, {}: {tally}", rule.name());
        }
    }
    if plan.includes("figrid") {
        figrid::spar(plan.count_or(60), under_each_rule);
    }
}

fn rule_for(seed: u64) -> Rule {
    Rule::ALL[usize::try_from(seed % 3).expect("it is below 3")]
}

/// Three to six random stones close together on 15 lines, which a search of this many nodes finds
/// even. Most random openings are won for one side, and would say little about the players.
fn opening(rule: Rule, seed: u64, nodes: u64) -> Gomoku {
    let mut random = Random::seed_from_u64(seed);
    loop {
        let mut game = Gomoku::free(rule, 15);
        let middle = Point { column: random.random_range(4..11), row: random.random_range(4..11) };
        for _ in 0..random.random_range(3..=6) {
            let mut points = game.playable_points();
            points.retain(|point| point.distance(middle) <= 3);
            let point = *points.choose(&mut random).expect("there is room");
            game.play(Action::Place(point)).expect("it is playable");
        }
        let mut is_even = |nodes| {
            let grid = Grid::new(&game.board, rule, game.next_colour(), &FITTED);
            let effort = Effort { nodes, whim: 0, time_is_up: &|| false };
            grid.situation() == Situation::Quiet
                && best(grid, effort, &mut random).is_some_and(|(_, score)| score.abs() < EDGE / 2)
        };
        if is_even(nodes / 10) && is_even(nodes) {
            return game;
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
