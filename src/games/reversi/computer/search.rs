//! Chooses among the moves at the root, looking ever deeper while the budget lasts.

use std::cmp::Reverse;

use super::cpu::{Cpu, with_best_cpu};
use super::patterns::Node;
use super::transpositions::Transpositions;
use super::weights::Weights;
use super::{DISC, Depth, Score, WIPEOUT};
use crate::games::reversi::{Board, Square, Squares};

/// Beyond any score.
pub(super) const BOUNDLESS: Score = 2 * WIPEOUT;
/// Final margins are even.
pub(super) const STEP: Score = 2 * DISC;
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
    /// Counts the results of searches to the end that rest on an estimate.
    pub(super) guesses: u64,
    most_nodes: u64,
    next_check: u64,
    time_is_up: &'a dyn Fn() -> bool,
}

impl<'a> Search<'a> {
    pub fn new(weights: &'a Weights, most_nodes: u64, time_is_up: &'a dyn Fn() -> bool) -> Self {
        let (transpositions, next_check) =
            (Transpositions::new(), most_nodes.min(NODES_BETWEEN_CHECKS));
        Self { weights, transpositions, nodes: 0, guesses: 0, most_nodes, next_check, time_is_up }
    }

    /// A search that never stops short.
    pub fn unlimited(weights: &'a Weights) -> Self {
        Self::new(weights, u64::MAX, &|| false)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Goes on until the root is solved. The first ply is always seen whole.
    pub fn deepen(&mut self, root: &mut Root) -> Result<(), Spent> {
        Depth::steps(root.node.board.empties().len()).try_for_each(|depth| self.look(root, depth))
    }

    pub fn look(&mut self, root: &mut Root, depth: Depth) -> Result<(), Spent> {
        self.transpositions.grow(2 * self.nodes);
        with_best_cpu!(|cpu| if depth.reaches_end() {
            self.solve(cpu, root, depth)
        } else {
            cpu.run(
                #[inline(always)]
                || self.rank(cpu, root, depth.plies()),
            )
        })
    }

    #[inline(always)]
    fn rank(&mut self, cpu: impl Cpu, root: &mut Root, depth: u32) -> Result<(), Spent> {
        let mut best = None;
        for index in 0..root.candidates.len() {
            let Candidate { square, whim, .. } = root.candidates[index];
            let alpha = best.map_or(-BOUNDLESS, |best| best - whim);
            let child = root.node.play(cpu, square);
            let score =
                self.try_move(cpu, &child, depth - 1, (alpha, BOUNDLESS), best.is_none())?;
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
    fn solve(&mut self, cpu: impl Cpu, root: &mut Root, depth: Depth) -> Result<(), Spent> {
        let (mut lower, mut upper) = (-WIPEOUT, WIPEOUT);
        let mut guess = (root.score() + DISC).div_euclid(STEP) * STEP;
        while lower < upper {
            let goal = guess.clamp(lower + STEP, upper);
            guess = -BOUNDLESS;
            for index in 0..root.candidates.len() {
                let child = root.node.board.play(root.candidates[index].square);
                guess = guess.max(-self.prove(cpu, child, depth, 1 - goal)?);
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

    #[inline(always)]
    pub(super) fn spend_node(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes < self.next_check { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.most_nodes || (self.time_is_up)() {
            return Err(Spent);
        }
        self.next_check = self.most_nodes.min(self.nodes + NODES_BETWEEN_CHECKS);
        self.transpositions.grow(self.nodes);
        Ok(())
    }
}
