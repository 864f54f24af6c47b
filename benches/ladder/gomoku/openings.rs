//! Even openings. Most random ones are won for one side, and would say little about the players.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use turnhall::games::gomoku::board::Point;
use turnhall::games::gomoku::computer::grid::Grid;
use turnhall::games::gomoku::computer::search::EDGE;
use turnhall::games::gomoku::computer::tactics::Situation;
use turnhall::games::gomoku::computer::{Effort, best};
use turnhall::games::gomoku::rule::Rule;
use turnhall::games::gomoku::{Action, Gomoku};
use turnhall::rules::Random;

const FOR_MATCHES: Spread = Spread { stones: 3..=6, margin: 4, nodes: 20_000, lead: EDGE / 2 };

/// How much openings may vary.
pub struct Spread {
    pub stones: RangeInclusive<u8>,
    /// The stones lie around a point that is at least this far from the edges.
    pub margin: u8,
    /// A search of this many nodes gives neither side this much of a `lead`.
    pub nodes: u64,
    pub lead: i32,
}

pub fn rule_for(seed: u64) -> Rule {
    Rule::ALL[usize::try_from(seed % 3).expect("it is below 3")]
}

/// The opening of a match, on 15 lines.
pub fn opening(rule: Rule, seed: u64) -> Gomoku {
    even_opening(rule, 15, &FOR_MATCHES, &mut Random::seed_from_u64(seed))
}

pub fn even_opening(rule: Rule, size: u8, spread: &Spread, random: &mut Random) -> Gomoku {
    loop {
        let mut game = Gomoku::free(rule, size);
        let [column, row] =
            [(); 2].map(|()| random.random_range(spread.margin..size - spread.margin));
        for _ in 0..random.random_range(spread.stones.clone()) {
            let mut points = game.playable_points();
            points.retain(|point| point.distance(Point { column, row }) <= 3);
            let point = *points.choose(random).expect("there is room");
            game.play(Action::Place(point)).expect("it is playable");
        }
        let mut is_even = |nodes| {
            let grid = Grid::new(&game.board, rule, game.next_colour());
            let effort = Effort { nodes, whim: 0, time_is_up: &|| false };
            grid.situation() == Situation::Quiet
                && best(grid, effort, random).is_some_and(|(_, score)| score.abs() < spread.lead)
        };
        if is_even(spread.nodes / 10) && is_even(spread.nodes) {
            return game;
        }
    }
}
