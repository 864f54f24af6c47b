//! Puzzles: an endgame in which one move wins and no other does.
//!
//! Only exact margins are asked of the computer, so a seed's puzzle outlasts its weights.

use std::cmp::Reverse;
use std::iter;

use rand::RngExt;

use super::computer::compare::solve;
use super::{Board, Position, Square, Squares};
use crate::rules::{Grade, Problem, Puzzles, Random, Verdict};
use crate::words::say;

pub const PUZZLES: Puzzles = Puzzles { set, goal: "reversi-puzzle-goal" };

const EMPTIES: [u32; 7] = [5, 6, 7, 8, 9, 10, 12];
/// With fewer moves to choose from, trying each would be as good as thinking.
const FEWEST_MOVES: u32 = 4;
/// From this grade, the move that looks best at a glance is a wrong one.
const DECEPTIVE: u8 = 2;
/// What a corner is worth at a glance, and the most that a whim adds, in moves to choose from.
const CORNER: u32 = 10;
const WHIM: u32 = 4;

fn set(grade: Grade, random: &mut Random) -> Problem {
    let position = iter::repeat_with(|| endgame(grade.pick(EMPTIES), random))
        .find(|&position| suits(position, grade))
        .expect("games never run out");
    let solution = best_play(position).map(|(_, square)| square.to_string()).collect();
    Problem { position: Some(position.to_string()), moves: Vec::new(), solution }
}

/// Where a game between two fair players stands with this many empty squares, or its end.
fn endgame(empties: u32, random: &mut Random) -> Position {
    let mut position = Position::START;
    while position.board.empties().len() > empties
        && let Some(square) = at_a_glance(position.board, || random.random_range(0..=WHIM))
    {
        position = position.after(square);
    }
    position
}

/// The move that a club player likes with no thought: it takes a corner, gives none, and leaves
/// few replies.
fn at_a_glance(board: Board, mut whim: impl FnMut() -> u32) -> Option<Square> {
    let worth = |squares: Squares| squares.len() + CORNER * (squares & Squares::CORNERS).len();
    board.moves().iter().max_by_key(|&square| {
        i64::from(whim() + worth(square.into())) - i64::from(worth(board.play(square).moves()))
    })
}

fn suits(Position { board, .. }: Position, grade: Grade) -> bool {
    let winner = |moves| solve(board, moves).filter(|&(_, margin)| margin > 0);
    board.moves().len() >= FEWEST_MOVES
        && winner(board.moves()).is_some_and(|(square, _)| {
            (grade.index() < DECEPTIVE || at_a_glance(board, || 0) != Some(square))
                && winner(board.moves() & !Squares::from(square)).is_none()
        })
}

/// Each position to the end of the game, with the first of its best moves from a1.
fn best_play(start: Position) -> impl Iterator<Item = (Position, Square)> {
    let with_move = |at: Position| {
        let solved = at.board.moves().iter().filter_map(|square| solve(at.board, square.into()));
        solved.min_by_key(|&(_, margin)| Reverse(margin)).map(|(best, _)| (at, best))
    };
    iter::successors(with_move(start), move |&(at, square)| with_move(at.after(square)))
}

/// `square` is a legal move.
pub fn try_solution(position: Position, square: Square) -> Verdict {
    let (_, margin) = solve(position.board, square.into()).expect("there is a move");
    let after = position.after(square);
    match margin {
        ..0 => Verdict::Wrong(say!("reversi-puzzle-loses", played = square)),
        0 => Verdict::Wrong(say!("reversi-puzzle-draws", played = square)),
        _ if after.is_over() => Verdict::Solved,
        _ => {
            let defence = best_play(after).take_while(|(at, _)| at.mover != position.mover);
            Verdict::Right { defence: defence.map(|(_, square)| square.to_string()).collect() }
        }
    }
}
