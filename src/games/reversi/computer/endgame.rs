//! The exact solver. It only ever asks whether the mover can reach a goal: a result at or above
//! the goal is a lower bound on the final margin, and one below it an upper bound.

use super::patterns::Node;
use super::search::{BOUNDLESS, Queue, Search, Spent};
use super::transpositions::SOLVED;
use super::{DISC, Score, WIPEOUT};
use crate::games::reversi::{Board, Square, Squares};

/// With no more empty squares than this, sorting and remembering cost more than they save.
const FEW: u32 = 6;
/// From this many empty squares, the patterns help to sort the moves.
const MANY: u32 = 11;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

impl Search<'_> {
    pub(super) fn prove(&mut self, board: Board, goal: Score) -> Result<Score, Spent> {
        self.spend_node()?;
        let empties = board.empties().len();
        if let Some(ceiling) = ceiling(board, empties, goal) {
            return Ok(ceiling);
        }
        if empties <= FEW {
            return Ok(self.finish(board, goal, odd_quadrants(board.empties()), false));
        }
        let moves = board.moves();
        if moves.is_empty() {
            let over = !board.must_pass();
            return Ok(if over {
                board.margin() * DISC
            } else {
                -self.prove(board.pass(), 1 - goal)?
            });
        }
        let known = self.transpositions.find(board).unwrap_or_default();
        let answer = known.answer(SOLVED, goal - 1, goal);
        if let Some(score) = answer.or_else(|| self.known_way(board, moves, goal)) {
            return Ok(score);
        }
        let mut best = (-BOUNDLESS, None);
        'moves: for batch in [known.hint(), moves & !known.hint()] {
            for square in self.sort(board, batch, empties)? {
                let score = -self.prove(board.play(square), 1 - goal)?;
                if score > best.0 {
                    best = (score, Some(square));
                }
                if score >= goal {
                    break 'moves;
                }
            }
        }
        self.transpositions.note(board, SOLVED + empties, (goal - 1, goal), best);
        Ok(best.0)
    }

    /// The score of a move that the table already shows to reach the goal.
    fn known_way(&self, board: Board, moves: Squares, goal: Score) -> Option<Score> {
        if board.empties().len() <= MANY {
            return None;
        }
        let children =
            moves.iter().filter_map(|square| self.transpositions.find(board.play(square)));
        let answers = children.filter_map(|child| child.answer(SOLVED, -goal, 1 - goal));
        answers.map(|score| -score).find(|&score| score >= goal)
    }

    /// A good move that leaves few replies is the quickest to prove.
    fn sort(&mut self, board: Board, moves: Squares, empties: u32) -> Result<Queue, Spent> {
        let replies = |child: Board| {
            let moves = child.moves();
            (moves.len() + (moves & Squares::CORNERS).len()) as Score
        };
        if empties < MANY || moves.len() < 2 {
            let odd = odd_quadrants(board.empties());
            return Queue::of(moves, |square| {
                let bonus = |squares: Squares| Score::from(squares.contains(square));
                Ok(4 * replies(board.play(square)) - 3 * bonus(Squares::CORNERS) - 2 * bonus(odd))
            });
        }
        let (node, glance) = (Node::new(board), (empties.saturating_sub(13) / 2).min(5));
        Queue::of(moves, |square| {
            let child = node.play(square);
            Ok(self.appraise(&child, glance)? + 2 * DISC * replies(child.board))
        })
    }

    /// The last few squares. Those in `odd` quadrants go first, as whoever enters such a region
    /// tends to have the last move in it.
    fn finish(&mut self, board: Board, goal: Score, odd: Squares, passed: bool) -> Score {
        self.nodes += 1;
        let empties = board.empties();
        if let Some(square) = empties.only() {
            return last_square(board, square) * DISC;
        }
        let mut best = -BOUNDLESS;
        for batch in [empties & odd, empties & !odd] {
            for square in batch.iter() {
                let flips = board.flips(square);
                if flips.is_empty() {
                    continue;
                }
                let odd = Squares(odd.0 ^ quadrant(square));
                best = best.max(-self.finish(board.turn(square, flips), 1 - goal, odd, false));
                if best >= goal {
                    return best;
                }
            }
        }
        match best {
            _ if best > -BOUNDLESS => best,
            _ if passed => board.margin() * DISC,
            _ => -self.finish(board.pass(), 1 - goal, odd, true),
        }
    }
}

/// The most that the other side's stable discs leave, if that misses the goal. They are only
/// counted when the goal is high enough for that to be likely.
fn ceiling(board: Board, empties: u32, goal: Score) -> Option<Score> {
    let without = |discs: Squares| WIPEOUT - 2 * DISC * discs.len() as Score;
    let likely = goal > (2 * empties as Score - 6) * DISC && without(board.other) < goal;
    likely.then(|| without(board.stable())).filter(|&ceiling| ceiling < goal)
}

/// The final margin in discs.
fn last_square(board: Board, square: Square) -> i32 {
    let lead = 2 * board.own.len() as i32 - 63;
    match board.flips(square).len() as i32 {
        0 => match board.pass().flips(square).len() as i32 {
            0 => lead + lead.signum(),
            lost => lead - 2 * lost - 1,
        },
        won => lead + 2 * won + 1,
    }
}

fn quadrant(square: Square) -> u64 {
    QUADRANTS[usize::from(square.row() / 4 * 2 + square.column() / 4)]
}

/// The quadrants with an odd number of these squares.
fn odd_quadrants(empties: Squares) -> Squares {
    Squares(empties.iter().fold(0, |odd, square| odd ^ quadrant(square)))
}
