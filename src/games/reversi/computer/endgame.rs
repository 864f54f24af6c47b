//! The search to the end of the game. It only ever asks whether the mover can reach a goal: a
//! result at or above the goal is a lower bound on the final margin, and one below it an upper bound.

use super::cpu::Cpu;
use super::depth::SELECTIVE_FROM;
use super::finish::{finish, odd_quadrants};
use super::patterns::Node;
use super::queue::Queue;
use super::search::{BOUNDLESS, STEP, Search, Spent};
use super::transpositions::Entry;
use super::{DISC, Depth, Score, WIPEOUT};
use crate::games::reversi::{Board, Squares};

/// By the number of empty squares, where each aid begins to save more than it costs.
const SORTED_FROM: u32 = 6;
const REMEMBERED_FROM: u32 = 7;
const JUDGED_FROM: u32 = 11;
const SHORTCUTS_FROM: u32 = 12;
/// In sorting, a move that seems to miss the goal by this much needs no exact score.
const HOPELESS: Score = 12 * DISC;

impl Search<'_> {
    /// `depth` reaches the end.
    #[inline(always)]
    pub(super) fn prove(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        depth: Depth,
        goal: Score,
    ) -> Result<Score, Spent> {
        let empties = board.empties().len();
        if let Some(ceiling) = ceiling(board, empties, goal) {
            Ok(ceiling)
        } else if empties < SORTED_FROM {
            Ok(finish(cpu, board, goal, &mut self.nodes))
        } else {
            let depth = if empties < SELECTIVE_FROM { Depth::EXACT } else { depth };
            cpu.run(
                #[inline(always)]
                || self.prove_far(cpu, board, depth, goal),
            )
        }
    }

    #[inline(always)]
    fn prove_far(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        depth: Depth,
        goal: Score,
    ) -> Result<Score, Spent> {
        self.spend_node()?;
        let (moves, empties, guesses) = (cpu.moves(board), board.empties().len(), self.guesses);
        if moves.is_empty() {
            if cpu.moves(board.pass()).is_empty() {
                return Ok(board.margin() * DISC);
            }
            return Ok(-self.prove(cpu, board.pass(), depth, 1 - goal)?);
        }
        let remembers = empties >= REMEMBERED_FROM;
        let known = if remembers { self.transpositions.find(board) } else { Entry::default() };
        if let Some(score) = self.recall(known, depth, goal) {
            return Ok(score);
        }
        if empties >= SHORTCUTS_FROM
            && let Some(score) = self.shortcut(cpu, board, moves, depth, goal)?
        {
            return Ok(score);
        }
        let (mut best, mut queue) = ((-BOUNDLESS, None), Queue::new());
        'moves: for batch in [known.hint(), moves & !known.hint()] {
            self.sort(cpu, board, batch, goal, &mut queue)?;
            while let Some((square, _)) = queue.pop() {
                let score = -self.prove(cpu, cpu.play(board, square), depth, 1 - goal)?;
                if score > best.0 {
                    best = (score, Some(square));
                }
                if score >= goal {
                    break 'moves;
                }
            }
        }
        if remembers {
            let depth = if self.guesses == guesses { Depth::EXACT } else { depth };
            self.transpositions.note(board, depth, (goal - 1, goal), best);
        }
        Ok(best.0)
    }

    #[inline(always)]
    fn recall(&mut self, known: Entry, depth: Depth, goal: Score) -> Option<Score> {
        let score = known.answer(depth, goal - 1, goal)?;
        self.guesses += u64::from(known.depth < Depth::EXACT);
        Some(score)
    }

    /// A result with no search to the end: from a move that the table shows to reach the goal or,
    /// if the depth allows it, from a shallow search.
    #[inline(always)]
    fn shortcut(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        moves: Squares,
        depth: Depth,
        goal: Score,
    ) -> Result<Option<Score>, Spent> {
        for square in moves.iter() {
            self.transpositions.expect(cpu, cpu.play(board, square));
        }
        for square in moves.iter() {
            let known = self.transpositions.find(cpu.play(board, square));
            if known.answer(depth, -goal, 1 - goal).is_some_and(|score| -score >= goal) {
                return Ok(self.recall(known, depth, 1 - goal).map(|score| -score));
            }
        }
        let Some(caution) = depth.caution() else { return Ok(None) };
        let below = (goal - 1).div_euclid(STEP) * STEP;
        let reached =
            self.foregone(cpu, &Node::new(board), board.empties().len(), below + DISC, caution)?;
        self.guesses += u64::from(reached.is_some());
        Ok(reached.map(|reached| if reached { below + STEP } else { below }))
    }

    /// A good move that leaves few replies is the quickest to prove.
    #[inline(always)]
    fn sort(
        &mut self,
        cpu: impl Cpu,
        board: Board,
        moves: Squares,
        goal: Score,
        queue: &mut Queue,
    ) -> Result<(), Spent> {
        let empties = board.empties().len();
        if moves.len() < 2 {
            moves.iter().for_each(|square| queue.push(square, 0));
        } else if empties < JUDGED_FROM {
            let odd = odd_quadrants(board.empties());
            for square in moves.iter() {
                let child = cpu.play(board, square);
                if empties > REMEMBERED_FROM {
                    self.transpositions.expect(cpu, child);
                }
                let bonus = |squares: Squares| Score::from(squares.contains(square));
                queue.push(
                    square,
                    4 * replies(cpu, child) - 3 * bonus(Squares::CORNERS) - 2 * bonus(odd),
                );
            }
        } else {
            let (node, glance) = (Node::new(board), empties.saturating_sub(JUDGED_FROM + 2) / 3);
            for square in moves.iter() {
                let child = node.play(cpu, square);
                self.transpositions.expect(cpu, child.board);
                let score = self.estimate(cpu, &child, glance, (-BOUNDLESS, HOPELESS - goal))?;
                queue.push(square, score + 2 * DISC * replies(cpu, child.board));
            }
        }
        Ok(())
    }
}

/// A corner counts twice.
#[inline(always)]
fn replies(cpu: impl Cpu, board: Board) -> Score {
    let moves = cpu.moves(board);
    (moves.len() + (moves & Squares::CORNERS).len()) as Score
}

/// The most that the other side's stable discs leave, if that misses the goal. They are only
/// counted when the goal is high enough for that to be likely.
#[inline(always)]
fn ceiling(board: Board, empties: u32, goal: Score) -> Option<Score> {
    let without = |discs: Squares| WIPEOUT - 2 * DISC * discs.len() as Score;
    if goal <= 2 * empties as Score * DISC || without(board.other) >= goal {
        return None;
    }
    Some(without(board.stable())).filter(|&ceiling| ceiling < goal)
}
