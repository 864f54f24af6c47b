//! Puzzles: a freestyle game in which the mover wins by fours, and has no time for anything slower.
//!
//! Setting one asks the computer only which threats a point makes, so a seed's puzzle outlasts its
//! weights.

use std::iter;

use rand::{RngExt, SeedableRng};

use super::board::{Board, Colour, Point};
use super::computer::cells::Cell;
use super::computer::compare::compare;
use super::computer::fours::{Win, shortest_win};
use super::computer::grid::Grid;
use super::computer::search::DECISIVE;
use super::computer::shapes::Threat;
use super::computer::{self, Effort};
use super::rule::Rule;
use super::{Gomoku, USUAL_SIZE};
use crate::rules::{Grade, Problem, Puzzles, Random, Verdict};
use crate::words::say;

pub const PUZZLES: Puzzles = Puzzles { set, goal: "gomoku-puzzle-goal" };

/// The solver's moves in the shortest win, the five included.
const LENGTHS: [u8; 7] = [3, 4, 4, 5, 5, 6, 7];
/// A fuller board is hard to read on a phone.
const MOST_STONES: usize = 60;
/// Chance adds less than this to the liking for a move.
const WHIM: usize = 4;
/// A position whose fours take more nodes than this to settle makes no puzzle.
const SETTING_NODES: u32 = 500;
/// For judging a try: a win by fours is looked for first, and then any other.
const LONGEST_WIN: u8 = 20;
const JUDGING_NODES: u32 = 200_000;

fn set(grade: Grade, random: &mut Random) -> Problem {
    let (moves, solution) = iter::repeat_with(|| play_until_won(grade.pick(LENGTHS), random))
        .find_map(|found| found)
        .expect("games never run out");
    let written = |cells: Vec<Cell>| cells.iter().map(|cell| cell.point().to_string()).collect();
    Problem { position: None, moves: written(moves), solution: written(solution) }
}

/// Plays a game between two who parry threes and never make a four, until the mover has a win of
/// just this length and would lose by fours if they passed.
fn play_until_won(length: u8, random: &mut Random) -> Option<(Vec<Cell>, Win)> {
    let board = Board::new(USUAL_SIZE);
    let mut grid = Grid::new(&board, Rule::Freestyle, Colour::Black);
    let (mut moves, mut next) = (Vec::new(), Cell::from(board.centre()));
    while moves.len() < MOST_STONES {
        grid.place(next);
        moves.push(next);
        if is_in_danger(&mut grid)
            && let Ok(Some(win)) = shortest_win(&mut grid, length, SETTING_NODES)
            && win.len() == 2 * usize::from(length) - 1
        {
            return Some((moves, win));
        }
        next = at_a_glance(&grid, &moves, random)?;
    }
    None
}

/// A likely move that makes no more than a three, unless the game is as good as over.
fn at_a_glance(grid: &Grid, stones: &[Cell], random: &mut Random) -> Option<Cell> {
    let (own, other) = (grid.mover, grid.mover.other());
    if grid.has(own, Threat::OpenFour)
        || grid.has(own, Threat::Five)
        || grid.has(other, Threat::Five)
    {
        return None;
    }
    let choices: Vec<_> = match grid.first(other, Threat::OpenFour) {
        Some(danger) => grid.defences(danger).collect(),
        None => (grid.at_least(own, Threat::Building) | &grid.at_least(other, Threat::Building))
            .collect(),
    };
    let worth = |cell, colour| match grid.threat(cell, colour) {
        Threat::None | Threat::Foul => 0,
        Threat::Building | Threat::Four => 1,
        Threat::Three | Threat::FourAndMore => 3,
        _ => 5,
    };
    let liking = |&cell: &Cell| {
        let around = Cell::STRIDES.into_iter().flat_map(|stride| [stride, -stride]);
        let neighbours = around.filter(|&by| stones.contains(&cell.offset(by))).take(2).count();
        worth(cell, own) + worth(cell, other) + neighbours + random.random_range(0..WHIM)
    };
    choices
        .into_iter()
        .filter(|&cell| grid.threat(cell, own) < Threat::DoubleThree)
        .max_by_key(liking)
}

fn is_in_danger(grid: &mut Grid) -> bool {
    grid.pass();
    let threat = shortest_win(grid, LENGTHS[1], SETTING_NODES);
    grid.pass();
    matches!(threat, Ok(Some(_)))
}

/// `point` is a legal move.
pub fn try_solution(game: &Gomoku, point: Point) -> Verdict {
    let start = || Grid::new(&game.board, game.rule, game.next_colour());
    let (mut grid, own, cell) = (start(), game.next_colour(), Cell::from(point));
    if grid.threat(cell, own) == Threat::Five {
        return Verdict::Solved;
    }
    let right = |defence: Cell| Verdict::Right { defence: vec![defence.point().to_string()] };
    grid.place(cell);
    if let Some(block) = grid.first(own, Threat::Five)
        && !grid.has(own.other(), Threat::Five)
    {
        grid.place(block);
        if let Ok(Some(_)) = shortest_win(&mut grid, LONGEST_WIN, JUDGING_NODES) {
            return right(block);
        }
        grid.lift(block);
    }
    let effort = Effort { nodes: JUDGING_NODES.into(), whim: 0, time_is_up: &|| false };
    let wins = compare(start(), cell, effort.nodes).played_score > DECISIVE;
    let defence = wins.then(|| computer::best(grid, effort, &mut Random::seed_from_u64(0)));
    match defence.flatten() {
        Some((defence, _)) => right(defence),
        None => Verdict::Wrong(say!("gomoku-puzzle-wrong", played = point.to_string())),
    }
}
