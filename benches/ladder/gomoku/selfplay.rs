//! Games of the computer against itself, each written as a line.

use std::fmt;
use std::str::FromStr;

use rand::{RngExt, SeedableRng};

use super::openings::{Spread, even_opening, rule_for};
use turnhall::games::gomoku::Action;
use turnhall::games::gomoku::board::{Point, SIZES};
use turnhall::games::gomoku::computer::grid::Grid;
use turnhall::games::gomoku::computer::search::EDGE;
use turnhall::games::gomoku::computer::tactics::Situation;
use turnhall::games::gomoku::computer::{Effort, best, moves};
use turnhall::games::gomoku::rule::Rule;
use turnhall::rules::{Game, Random, Status};

const EFFORT: Effort = Effort { nodes: 1_500, whim: EDGE / 16, time_is_up: &|| false };
const OPENINGS: Spread = Spread { stones: 2..=8, margin: 2, nodes: 100, lead: EDGE };
/// A game with this many stones is left unfinished.
const MOST_STONES: usize = 100;
/// The search also has to judge the positions that follow poor moves.
const SLIP_CHANCE: f64 = 0.06;
const ODD_SIZE_CHANCE: f64 = 0.15;

pub struct Played {
    pub rule: Rule,
    pub size: u8,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub stone: Point,
    /// What the search chose, and its score, which is 0 if there was no choice. The stones of the
    /// opening have none.
    pub found: Option<(Point, i32)>,
}

/// A game as far as the point where a side has a plain win.
pub fn play(seed: u64) -> Played {
    let (rule, mut random) = (rule_for(seed), Random::seed_from_u64(seed));
    let is_odd = rule != Rule::Renju && random.random_bool(ODD_SIZE_CHANCE);
    let size = if is_odd { random.random_range(SIZES) } else { 15 };
    let mut game = even_opening(rule, size, &OPENINGS, &mut random);
    let mut turns: Vec<_> = game.stones().map(|(stone, _)| Turn { stone, found: None }).collect();
    while matches!(game.status(), Status::Turn(_)) && turns.len() < MOST_STONES {
        let grid = Grid::new(&game.board, rule, game.next_colour());
        let slip = match grid.situation() {
            Situation::Won(..) | Situation::Lost(_) => break,
            Situation::Quiet if random.random_bool(SLIP_CHANCE) => moves(&grid, None)
                .into_iter()
                .max_by_key(|(appeal, _)| appeal + random.random_range(0..6 * EDGE)),
            _ => None,
        };
        let (cell, score) = best(grid, EFFORT, &mut random).expect("a move");
        let stone = slip.map_or(cell, |(_, slip)| slip).point();
        turns.push(Turn { stone, found: Some((cell.point(), score)) });
        game.play(Action::Place(stone)).expect("a legal move");
    }
    Played { rule, size, turns }
}

/// The rule's number, the size, and each turn as `column,row[,column,row,score]`.
impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rule as u8, self.size)?;
        for Turn { stone, found } in &self.turns {
            write!(f, " {},{}", stone.column, stone.row)?;
            if let Some((best, score)) = found {
                write!(f, ",{},{},{score}", best.column, best.row)?;
            }
        }
        Ok(())
    }
}

impl Played {
    pub fn read(line: &str) -> Option<Self> {
        fn next<'a, T: FromStr>(fields: &mut impl Iterator<Item = &'a str>) -> Option<T> {
            fields.next()?.parse().ok()
        }
        let turn = |word: &str| {
            let fields = &mut word.split(',');
            let mut point = || Some(Point { column: next(fields)?, row: next(fields)? });
            let (stone, best) = (point()?, point());
            Some(Turn { stone, found: best.zip(next(fields)) })
        };
        let words = &mut line.split(' ');
        let (rule, size) = (*Rule::ALL.get(next::<usize>(words)?)?, next(words)?);
        Some(Self { rule, size, turns: words.map(turn).collect::<Option<_>>()? })
    }
}
