//! Principal-variation search to a fixed depth. Scores fail soft, and a pass costs no depth.

use super::cpu::Cpu;
use super::depth::spread;
use super::patterns::Node;
use super::queue::Queue;
use super::search::{BOUNDLESS, Search, Spent};
use super::{Depth, Score, WIPEOUT};
use crate::games::reversi::{Square, Squares};

/// Scores at or below the first, and at or above the second, need only be bounds.
type Window = (Score, Score);

/// The squares next to a corner, which are seldom the best.
const RISKY: Squares = Squares(0x42c3_0000_0000_c342);

/// The tenths of a [`spread`] by which a line must seem to miss before it is left out.
const CAUTION: Score = 12;
/// At this depth or less, a move that looks far too bad at a glance is not searched.
const FUTILE_WITHIN: u32 = 3;

impl Search<'_> {
    /// The score of the move that led to `child`. Any but the first is expected to be no better
    /// than `alpha`, which is cheaper to show.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        cpu: impl Cpu,
        child: &Node,
        depth: u32,
        (alpha, beta): Window,
        first: bool,
    ) -> Result<Score, Spent> {
        if !first && depth > 0 && beta > alpha + 1 {
            let score = -self.estimate(cpu, child, depth, (-alpha - 1, -alpha))?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.estimate(cpu, child, depth, (-beta, -alpha))?)
    }

    #[inline(always)]
    pub(super) fn estimate(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        window: Window,
    ) -> Result<Score, Spent> {
        match depth {
            0 => Ok(self.judge(cpu, node)),
            1 => Ok(self.last_ply(cpu, node, window)),
            _ => self.branch(cpu, node, depth, window),
        }
    }

    fn branch(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        window: Window,
    ) -> Result<Score, Spent> {
        cpu.run(
            #[inline(always)]
            || {
                self.spend_node()?;
                let (board, (alpha, beta)) = (node.board, window);
                let moves = cpu.moves(board);
                if moves.is_empty() {
                    let depth = if board.must_pass() { depth } else { 0 };
                    return Ok(-self.estimate(cpu, &node.pass(), depth, (-beta, -alpha))?);
                }
                let known = self.transpositions.find(board);
                if let Some(score) = known.answer(Depth::of(depth), alpha, beta) {
                    return Ok(score);
                }
                if beta == alpha + 1
                    && let Some(reached) = self.foregone(cpu, node, depth, beta, CAUTION)?
                {
                    return Ok(if reached { beta } else { alpha });
                }
                let best =
                    self.best_of(cpu, node, [known.hint(), moves & !known.hint()], depth, window)?;
                self.transpositions.note(board, Depth::of(depth), window, best);
                Ok(best.0)
            },
        )
    }

    /// The second batch of moves is sorted only if the first does not end the search.
    #[inline(always)]
    fn best_of(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        batches: [Squares; 2],
        depth: u32,
        (alpha, beta): Window,
    ) -> Result<(Score, Option<Square>), Spent> {
        let (mut best, mut queue) = ((-BOUNDLESS, None), Queue::new());
        let glance = depth.saturating_sub(4) / 3;
        let empties = node.board.empties().len();
        let margin = spread(empties - 1, 0, depth - 1) * (CAUTION + 2 * (depth as Score - 2)) / 10;
        for batch in batches {
            let lone = batch.only().is_some();
            for square in batch.iter() {
                let mut cost = 0;
                if !lone {
                    let child = node.play(cpu, square);
                    if depth > 2 {
                        self.transpositions.expect(cpu, child.board);
                    }
                    cost = self.estimate(cpu, &child, glance, (-BOUNDLESS, -alpha + 2 * margin))?;
                    if depth == 2 && beta == alpha + 1 && -cost - margin >= beta {
                        return Ok((beta, Some(square)));
                    }
                }
                queue.push(square, cost);
            }
            while let Some((square, cost)) = queue.pop() {
                let (alpha, first) = (alpha.max(best.0), best.1.is_none());
                let is_futile = margin - cost <= alpha && alpha < WIPEOUT - margin;
                if !lone && !first && depth <= FUTILE_WITHIN && is_futile {
                    best.0 = best.0.max(margin - cost);
                    break;
                }
                let child = node.play(cpu, square);
                let score = self.try_move(cpu, &child, depth - 1, (alpha, beta), first)?;
                if score > best.0 {
                    best = (score, Some(square));
                }
                if score >= beta {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    #[inline(always)]
    pub(super) fn judge(&mut self, cpu: impl Cpu, node: &Node) -> Score {
        self.nodes += 1;
        self.weights.judge_node(cpu, node)
    }

    fn last_ply(&mut self, cpu: impl Cpu, node: &Node, (alpha, beta): Window) -> Score {
        cpu.run(
            #[inline(always)]
            || {
                self.nodes += 1;
                let moves = cpu.moves(node.board);
                if moves.is_empty() && node.board.must_pass() {
                    return -self.last_ply(cpu, &node.pass(), (-beta, -alpha));
                } else if moves.is_empty() {
                    return self.judge(cpu, node);
                }
                let mut best = -BOUNDLESS;
                for batch in
                    [moves & Squares::CORNERS, moves & !Squares::CORNERS & !RISKY, moves & RISKY]
                {
                    for square in batch.iter() {
                        best = best.max(-self.judge(cpu, &node.play(cpu, square)));
                        if best >= beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }

    /// Buro's `ProbCut`: whether a search of this depth would reach the goal, if a shallow one
    /// passes or misses it by `caution` tenths of the [`spread`] between them.
    #[inline(always)]
    pub(super) fn foregone(
        &mut self,
        cpu: impl Cpu,
        node: &Node,
        depth: u32,
        goal: Score,
        caution: Score,
    ) -> Result<Option<bool>, Spent> {
        let empties = node.board.empties().len();
        let margin = |shallow| spread(empties, shallow, depth) * caution / 10;
        if goal.abs() + margin(0) >= WIPEOUT {
            return Ok(None);
        }
        // The shallow search ends on the same side's move as the deep one.
        let shallow = match depth {
            ..=3 => 0,
            _ if depth >= empties => depth / 6 * 2 + depth % 2 - 2,
            _ => depth / 4 * 2 + depth % 2,
        };
        let lead = self.judge(cpu, node) - goal;
        let ahead = lead >= 0;
        if lead.abs() >= margin(0) + shallow as Score * 10 {
            return Ok(Some(ahead));
        } else if shallow == 0 || lead.abs() < margin(shallow) * 3 / 10 {
            return Ok(None);
        }
        let bar = if ahead { goal + margin(shallow) } else { goal - margin(shallow) };
        let above = self.estimate(cpu, node, shallow, (bar - 1, bar))? >= bar;
        Ok((above == ahead).then_some(ahead))
    }
}
