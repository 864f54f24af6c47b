//! Chooses among the moves at the root, looking ever deeper while the budget lasts.

use std::cmp::Reverse;

use super::patterns::{Node, Weights};
use super::transpositions::Transpositions;
use super::{DISC, Score, WIPEOUT};
use crate::games::reversi::{Board, Square, Squares};

/// Beyond any score.
pub(super) const BOUNDLESS: Score = 2 * WIPEOUT;
/// Final margins are even.
const STEP: Score = 2 * DISC;
/// A search that stops this far from the end costs a small part of solving, and guides it well.
pub(super) const LAST_STRETCH: u32 = 6;
const NODES_BETWEEN_CHECKS: u64 = 8192;

/// The budget ran out.
#[derive(Debug)]
pub struct Spent;

struct Candidate {
    square: Square,
    /// A liking for the move that has no reason, which makes for variety or for mistakes.
    whim: Score,
    score: Score,
}

/// The moves to choose from. Whenever a search stops, the best so far is first.
pub struct Root {
    node: Node,
    candidates: Vec<Candidate>,
}

impl Root {
    /// `None` if there are no moves.
    pub fn among(board: Board, moves: Squares, mut whim: impl FnMut() -> Score) -> Option<Self> {
        let candidates = moves.iter().map(|square| Candidate { square, whim: whim(), score: 0 });
        (!moves.is_empty())
            .then(|| Self { node: Node::new(board), candidates: candidates.collect() })
    }

    pub fn best(&self) -> Square {
        self.candidates[0].square
    }

    pub fn score(&self) -> Score {
        self.candidates[0].score
    }

    fn promote(&mut self, index: usize) {
        self.candidates[..=index].rotate_right(1);
    }
}

pub struct Search<'a> {
    pub(super) weights: &'a Weights,
    pub(super) transpositions: Transpositions,
    pub(super) nodes: u64,
    most_nodes: u64,
    next_check: u64,
    time_is_up: &'a dyn Fn() -> bool,
}

impl<'a> Search<'a> {
    pub fn new(weights: &'a Weights, most_nodes: u64, time_is_up: &'a dyn Fn() -> bool) -> Self {
        let transpositions = Transpositions::for_nodes(most_nodes);
        let next_check = most_nodes.min(NODES_BETWEEN_CHECKS);
        Self { weights, transpositions, nodes: 0, most_nodes, next_check, time_is_up }
    }

    /// A search that never stops short, with room to remember about this many nodes.
    pub fn unlimited(weights: &'a Weights, nodes: u64) -> Self {
        Self { most_nodes: u64::MAX, ..Self::new(weights, nodes, &|| false) }
    }

    /// Goes on until the root is solved. The first ply is always seen whole.
    pub fn deepen(&mut self, root: &mut Root) -> Result<(), Spent> {
        let deepest = root.node.board.empties().len().saturating_sub(LAST_STRETCH).max(1);
        (1..=deepest).try_for_each(|depth| self.look(root, depth))?;
        self.solve(root)
    }

    /// Looks `depth` moves ahead.
    pub fn look(&mut self, root: &mut Root, depth: u32) -> Result<(), Spent> {
        let mut best = None;
        for index in 0..root.candidates.len() {
            let Candidate { square, whim, .. } = root.candidates[index];
            let alpha = best.map_or(-BOUNDLESS, |best| best - whim);
            let child = root.node.play(square);
            let score = self.try_move(&child, depth - 1, (alpha, BOUNDLESS), best.is_none())?;
            root.candidates[index].score = score;
            if score > alpha || score == WIPEOUT {
                best = Some(score + whim);
                root.promote(index);
            }
            if score == WIPEOUT {
                return Ok(());
            }
        }
        root.candidates[1..].sort_by_key(|candidate| Reverse(candidate.score));
        Ok(())
    }

    /// Closes in on the final margin by asking "at least this much?", starting from the root's
    /// estimate. A move loses its first place only to one that is proved better.
    pub fn solve(&mut self, root: &mut Root) -> Result<(), Spent> {
        let (mut lower, mut upper) = (-WIPEOUT, WIPEOUT);
        let mut guess = (root.score() + DISC).div_euclid(STEP) * STEP;
        while lower < upper {
            let goal = guess.clamp(lower + STEP, upper);
            guess = -BOUNDLESS;
            for index in 0..root.candidates.len() {
                let child = root.node.board.play(root.candidates[index].square);
                guess = guess.max(-self.prove(child, 1 - goal)?);
                if guess >= goal {
                    root.promote(index);
                    break;
                }
            }
            *(if guess >= goal { &mut lower } else { &mut upper }) = guess;
            root.candidates[0].score = guess;
        }
        Ok(())
    }

    pub(super) fn spend_node(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            if self.nodes >= self.most_nodes || (self.time_is_up)() {
                return Err(Spent);
            }
            self.next_check = self.most_nodes.min(self.nodes + NODES_BETWEEN_CHECKS);
        }
        Ok(())
    }
}

/// Moves, cheapest first. They are picked as they are needed, since the first is often enough.
pub(super) struct Queue {
    /// A cost, above six bits of square.
    keys: [i32; 64],
    len: usize,
}

impl Queue {
    /// A lone move is not priced.
    pub fn of(
        moves: Squares,
        mut cost: impl FnMut(Square) -> Result<Score, Spent>,
    ) -> Result<Self, Spent> {
        let mut queue = Self { keys: [0; 64], len: 0 };
        let lone = moves.only().is_some();
        for square in moves.iter() {
            let cost = if lone { 0 } else { cost(square)? };
            queue.keys[queue.len] = cost * 64 + square.index() as i32;
            queue.len += 1;
        }
        Ok(queue)
    }
}

impl Iterator for Queue {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let (index, &key) =
            self.keys[..self.len].iter().enumerate().min_by_key(|(_, key)| **key)?;
        self.len -= 1;
        self.keys[index] = self.keys[self.len];
        Some(Square::numbered(key as u32))
    }
}
