//! Principal-variation search to a fixed depth. Scores fail soft, and a pass costs no depth.

use super::patterns::Node;
use super::search::{BOUNDLESS, Queue, Search, Spent};
use super::{DISC, Score, WIPEOUT};
use crate::games::reversi::Squares;

/// Scores at or below the first, and at or above the second, need only be bounds.
type Window = (Score, Score);

impl Search<'_> {
    /// The score of the move that led to `child`. Any but the first is expected to be no better
    /// than `alpha`, which is cheaper to show.
    pub(super) fn try_move(
        &mut self,
        child: &Node,
        depth: u32,
        (alpha, beta): Window,
        first: bool,
    ) -> Result<Score, Spent> {
        if !first && depth > 0 && beta > alpha + 1 {
            let score = -self.estimate(child, depth, (-alpha - 1, -alpha))?;
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.estimate(child, depth, (-beta, -alpha))?)
    }

    pub(super) fn appraise(&mut self, node: &Node, depth: u32) -> Result<Score, Spent> {
        self.estimate(node, depth, (-BOUNDLESS, BOUNDLESS))
    }

    fn estimate(&mut self, node: &Node, depth: u32, window: Window) -> Result<Score, Spent> {
        if depth == 0 {
            return Ok(self.judge(node));
        }
        self.spend_node()?;
        let (board, (alpha, beta)) = (node.board, window);
        let moves = board.moves();
        if moves.is_empty() {
            let depth = if board.must_pass() { depth } else { 0 };
            return Ok(-self.estimate(&node.pass(), depth, (-beta, -alpha))?);
        }
        if depth == 1 {
            return Ok(self.last_ply(node, moves, beta));
        }
        let known = self.transpositions.find(board).unwrap_or_default();
        if let Some(score) = known.answer(depth, alpha, beta) {
            return Ok(score);
        }
        if let Some(score) = self.foregone(node, depth, window)? {
            return Ok(score);
        }
        let mut best = (-BOUNDLESS, None);
        let glance = depth.saturating_sub(4) / 3;
        'moves: for batch in [known.hint(), moves & !known.hint()] {
            for square in Queue::of(batch, |square| self.appraise(&node.play(square), glance))? {
                let (window, first) = ((alpha.max(best.0), beta), best.1.is_none());
                let score = self.try_move(&node.play(square), depth - 1, window, first)?;
                if score > best.0 {
                    best = (score, Some(square));
                }
                if score >= beta {
                    break 'moves;
                }
            }
        }
        self.transpositions.note(board, depth, window, best);
        Ok(best.0)
    }

    fn judge(&mut self, node: &Node) -> Score {
        self.nodes += 1;
        self.weights.judge(node)
    }

    fn last_ply(&mut self, node: &Node, moves: Squares, beta: Score) -> Score {
        let mut best = -BOUNDLESS;
        for square in moves.iter() {
            best = best.max(-self.judge(&node.play(square)));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Buro's `ProbCut`: a shallow search that misses a null window by a wide margin stands in
    /// for the deep one. Scores swing more as the board fills, so the margin grows.
    fn foregone(
        &mut self,
        node: &Node,
        depth: u32,
        (alpha, beta): Window,
    ) -> Result<Option<Score>, Spent> {
        let margin = 7 * DISC - node.board.empties().len() as Score * DISC / 16;
        if depth < 3 || beta > alpha + 1 || beta.abs() + margin >= WIPEOUT {
            return Ok(None);
        }
        let shallow = depth / 4 * 2 + depth % 2;
        let ahead = self.judge(node) >= beta;
        let bar = if ahead { beta + margin } else { beta - margin };
        let above = self.estimate(node, shallow, (bar - 1, bar))? >= bar;
        Ok((above == ahead).then_some(if ahead { beta } else { alpha }))
    }
}
