//! Solves the last few squares, where sorting and remembering cost more than they save.

use super::cpu::Cpu;
use super::{DISC, Score};
use crate::games::reversi::{Board, Square, Squares};

/// Below any margin.
const NO_MOVE: i32 = -65;

/// A lower bound on the final margin if that reaches the goal, and otherwise an upper bound.
#[inline(always)]
pub fn finish(cpu: impl Cpu, board: Board, goal: Score, nodes: &mut u64) -> Score {
    let goal = (goal + DISC - 1).div_euclid(DISC);
    DISC * few(cpu, board, goal, odd_quadrants(board.empties()), nodes)
}

/// The quadrants with an odd number of these squares. Whoever enters such a region tends to have
/// the last move in it.
#[inline(always)]
pub fn odd_quadrants(empties: Squares) -> Squares {
    let mut odd = 0;
    for Squares(quadrant) in Squares::QUADRANTS {
        odd |= quadrant * u64::from((empties.0 & quadrant).count_ones() % 2);
    }
    Squares(odd)
}

/// Here and below, goals and margins are in whole discs.
fn few(cpu: impl Cpu, board: Board, goal: i32, odd: Squares, nodes: &mut u64) -> i32 {
    cpu.run(
        #[inline(always)]
        || {
            *nodes += 1;
            let moves = cpu.moves(board);
            if moves.is_empty() {
                let over = cpu.moves(board.pass()).is_empty();
                return if over {
                    board.margin()
                } else {
                    -few(cpu, board.pass(), 1 - goal, odd, nodes)
                };
            }
            let (mut best, mut left, three) = (NO_MOVE, moves, board.empties().len() == 3);
            while best < goal && !left.is_empty() {
                let first = if (left & odd).is_empty() { left } else { left & odd };
                let square = Square::numbered(first.0.trailing_zeros());
                left = left & !Squares::from(square);
                let child = cpu.play(board, square);
                let quadrant =
                    Squares::QUADRANTS[usize::from(square.row() / 4 * 2 + square.column() / 4)];
                best = best.max(-if three {
                    last_two(cpu, child, 1 - goal, nodes)
                } else {
                    few(cpu, child, 1 - goal, Squares(odd.0 ^ quadrant.0), nodes)
                });
            }
            best
        },
    )
}

#[inline(always)]
fn last_two(cpu: impl Cpu, board: Board, goal: i32, nodes: &mut u64) -> i32 {
    *nodes += 2;
    let empties = board.empties().0;
    let [low, high] = [empties.trailing_zeros(), (empties | 1).ilog2()].map(Square::numbered);
    let (mut board, mut goal, mut sign) = (board, goal, 1);
    for _ in 0..2 {
        let mut best = NO_MOVE;
        let flips = cpu.flips(board, low);
        if !flips.is_empty() {
            best = -last_one(cpu, board.turn(low, flips), high);
        }
        if best < goal {
            let flips = cpu.flips(board, high);
            if !flips.is_empty() {
                best = best.max(-last_one(cpu, board.turn(high, flips), low));
            }
        }
        if best > NO_MOVE {
            return sign * best;
        }
        (board, goal, sign) = (board.pass(), 1 - goal, -sign);
    }
    board.margin()
}

#[inline(always)]
fn last_one(cpu: impl Cpu, board: Board, square: Square) -> i32 {
    let lead = 2 * board.own.len() as i32 - 63;
    match cpu.flips(board, square).len() as i32 {
        0 => match cpu.flips(board.pass(), square).len() as i32 {
            0 => lead + lead.signum(),
            lost => lead - 2 * lost - 1,
        },
        won => lead + 2 * won + 1,
    }
}
