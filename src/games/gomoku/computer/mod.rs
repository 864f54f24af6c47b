//! The computer: levels, the choice of a point, and the reason given for it.

pub mod cells;
pub mod compare;
pub mod evaluator;
pub mod fours;
pub mod grid;
mod hunches;
pub mod lines;
pub mod network;
pub mod patterns;
pub mod search;
pub mod shapes;
mod swap2;
pub mod tactics;
mod transpositions;

use rand::RngExt;
use rand::seq::SliceRandom;

use self::cells::Cell;
use self::evaluator::Evaluator;
use self::grid::Grid;
use self::network::FITTED;
use self::search::{DECISIVE, EDGE, Search};
use self::shapes::Threat;
use self::tactics::Situation;
use super::board::{Board, Colour, Point};
use super::rule::Rule;
use super::state::Phase;
use super::{Action, Gomoku};
use crate::rules::{Advice, Budget, Level, Random};
use crate::words::{Phrase, say};

/// How often the easy computer looks for threes before it moves.
const EASY_ALERTNESS: f64 = 0.6;
/// The most that chance adds to a move's appeal for the easy computer.
const EASY_WHIM: i32 = 768;
const MEDIUM_NODES: u64 = 100;
const MEDIUM_WHIM: i32 = 384;
const EXPERT_NODES: u64 = 300_000;

/// How hard to search.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    pub nodes: u64,
    /// The most that chance adds to a move's score.
    pub whim: i32,
    pub time_is_up: &'a dyn Fn() -> bool,
}

impl<'a> Effort<'a> {
    fn of(budget: &Budget<'a>) -> Self {
        let (nodes, whim) = match budget.level {
            _ if budget.until_time_is_up => (u64::MAX, 0),
            // The easy computer searches only in a Swap2 opening.
            Level::Easy | Level::Medium => (MEDIUM_NODES, MEDIUM_WHIM),
            Level::Hard => (5_000, EDGE / 4),
            Level::Expert => (EXPERT_NODES, EDGE / 32),
        };
        Self { nodes, whim, time_is_up: budget.time_is_up }
    }
}

pub fn advise(game: &Gomoku, budget: &Budget, random: &mut Random) -> Option<Advice<Action>> {
    let (action, reason) = match game.phase {
        Phase::Offering { stones, .. } => swap2::offer(game, stones, Effort::of(budget), random)?,
        Phase::Choosing { .. } => swap2::choose(game, Effort::of(budget), random)?,
        Phase::Playing { .. } => {
            let (point, reason) =
                choose(&game.board, game.rule, game.next_colour(), budget, random)?;
            (Action::Place(point), reason)
        }
    };
    Some(Advice { action, reason, margin: None })
}

/// A point for the colour, with the reason for it, unless none is allowed.
pub fn choose(
    board: &Board,
    rule: Rule,
    colour: Colour,
    budget: &Budget,
    random: &mut Random,
) -> Option<(Point, Phrase)> {
    if board.stone_count() == 0 {
        return Some((board.centre(), say!("gomoku-why-centre")));
    }
    let grid = || Grid::new(board, rule, colour);
    let (cell, score) = if budget.level == Level::Easy && !budget.until_time_is_up {
        (glance(&grid(), random)?, 0)
    } else {
        best(grid(), Effort::of(budget), random)?
    };
    Some((cell.point(), reason(&grid(), cell, score)))
}

/// The best move that a search finds, with its score. A move that leaves no choice scores 0.
pub fn best(grid: Grid, effort: Effort, random: &mut Random) -> Option<(Cell, i32)> {
    let mut moves = match grid.situation() {
        Situation::Won(cell, _) => return Some((cell, DECISIVE + 1)),
        Situation::Forced(cell) => return Some((cell, 0)),
        Situation::Lost(cell) if grid.allows(cell) => return Some((cell, -DECISIVE - 1)),
        situation => grid.moves(situation.danger()),
    };
    if moves.len() <= 1 {
        return moves.pop().map(|cell| (cell, 0));
    }
    moves.shuffle(random);
    let mut search = Search::new(grid, effort.nodes, effort.time_is_up);
    let mut candidates = search.candidates(moves);
    for candidate in &mut candidates {
        candidate.whim = random.random_range(0..=effort.whim);
    }
    Some(search.run(candidates))
}

/// [`Grid::moves`], each with its appeal.
pub fn moves(grid: &Grid, danger: Option<Cell>) -> Vec<(i32, Cell)> {
    let mut evaluator = Evaluator::new(grid, &FITTED);
    let opinion = evaluator.opinion(grid);
    let appeal = evaluator.appeal(grid, &opinion);
    grid.moves(danger).into_iter().map(|cell| (appeal(cell), cell)).collect()
}

/// The easy computer makes and stops fives and plays on likely points, but never looks ahead,
/// and now and then overlooks a three.
fn glance(grid: &Grid, random: &mut Random) -> Option<Cell> {
    let alert = random.random_bool(EASY_ALERTNESS);
    let mut moves = match grid.situation() {
        Situation::Won(cell, ..=3) | Situation::Forced(cell) => return Some(cell),
        Situation::Lost(cell) if grid.allows(cell) => return Some(cell),
        Situation::Pressed(danger) if alert => moves(grid, Some(danger)),
        _ => moves(grid, None),
    };
    for (appeal, cell) in &mut moves {
        *appeal += random.random_range(0..EASY_WHIM);
        if !alert && grid.threat(*cell, grid.mover.other()) >= Threat::DoubleThree {
            *appeal = i32::MIN;
        }
    }
    moves.into_iter().max_by_key(|&(appeal, _)| appeal).map(|(_, cell)| cell)
}

fn reason(grid: &Grid, cell: Cell, score: i32) -> Phrase {
    let (makes, stops) = (grid.threat(cell, grid.mover), grid.threat(cell, grid.mover.other()));
    let pressed = grid.has(grid.mover.other(), Threat::OpenFour);
    match (makes, stops) {
        (Threat::Five, _) => say!("gomoku-why-five"),
        (_, Threat::Five) => say!("gomoku-why-block-four"),
        (Threat::OpenFour, _) => say!("gomoku-why-open-four"),
        (Threat::FourThree, _) => say!("gomoku-why-four-three"),
        (Threat::DoubleThree, _) if !pressed => say!("gomoku-why-double-three"),
        _ if score > DECISIVE => say!("gomoku-why-forced-win"),
        (_, Threat::Four | Threat::FourAndMore | Threat::FourThree | Threat::OpenFour)
            if pressed =>
        {
            say!("gomoku-why-block-three")
        }
        (Threat::Four | Threat::FourAndMore, _) => say!("gomoku-why-four"),
        (_, Threat::DoubleThree | Threat::FourThree) => say!("gomoku-why-block-fork"),
        (Threat::Three, _) => say!("gomoku-why-three"),
        _ if stops >= Threat::Three => say!("gomoku-why-hinder"),
        (Threat::Building, _) => say!("gomoku-why-build"),
        _ => say!("gomoku-why-close"),
    }
}
