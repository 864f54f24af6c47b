//! What a review says of a move: the discs that it gave away.

use super::computer::compare::{Comparison, compare};
use super::computer::{DISC, Score, WIPEOUT};
use super::{Board, Colour, Position, Square, Squares};
use crate::rules::{Assessment, Balance, Hue, Judgement, Mark, Measure, chances};
use crate::words::{Phrase, say};

pub const NODES: u64 = 1_000_000;
/// An unproved loss of up to this many discs is within the search's error: see `docs/review.md`.
pub const SEARCH_ERROR: f32 = 6.0;
/// A lead of this many discs multiplies the odds of winning by e.
const EDGE: f32 = 8.0;
/// The least that a move which changes a solved result costs its player's accuracy.
const RESULT_COST: f32 = 0.4;

pub fn assess(Position { board, mover }: Position, played: Square) -> Assessment {
    let comparison = compare(board, played, NODES);
    let Comparison { best, best_score, played_score, exact } = comparison;
    let loss = discs(best_score - played_score).round();
    let own = chances(discs(played_score) / EDGE);
    let fall = chances(discs(best_score) / EDGE) - own;
    let changes_result = exact && best_score.signum() != played_score.signum();
    let mark = match () {
        () if changes_result && played_score < 0 => Some(Mark::Blunder),
        () if changes_result => Some(Mark::Mistake),
        () if exact => Mark::over([3.0, 11.0, f32::MAX], loss),
        () if played_score == -WIPEOUT && best_score > -WIPEOUT => Some(Mark::Blunder),
        () if loss > SEARCH_ERROR => Mark::over([-1.0, 0.25, 0.4], fall),
        () => None,
    };
    let cost = if changes_result { fall.max(RESULT_COST) } else { fall };
    let cost = board.moves().only().is_none().then_some(cost);
    let judgement = Judgement { best: best.to_string(), loss, exact, mark, cost };
    let black = if mover == Colour::Black { own } else { 1.0 - own };
    let bands = vec![(Hue::Black, black), (Hue::White, 1.0 - black)];
    Assessment {
        balance: Balance { measure: Measure::Chances, bands },
        swing: judgement.swing(),
        remark: remark(board, played, comparison, &judgement),
        judgement: Some(judgement),
        tallies: Vec::new(),
    }
}

fn discs(score: Score) -> f32 {
    score as f32 / DISC as f32
}

fn remark(board: Board, played: Square, comparison: Comparison, judgement: &Judgement) -> Phrase {
    let Comparison { best, best_score, played_score, exact } = comparison;
    let (won, lost, count) = (best_score / DISC, -played_score / DISC, judgement.loss as i32);
    let corners = |square| board.play(square).moves() & Squares::CORNERS;
    let replies = |square| board.play(square).moves().len();
    let message = match (best_score.signum(), played_score.signum()) {
        _ if judgement.cost.is_none() => "review-only",
        _ if best == played => "review-best",
        (1, -1) if exact => "reversi-review-win-to-loss",
        (1, 0) if exact => "reversi-review-win-to-draw",
        (0, -1) if exact => "reversi-review-draw-to-loss",
        _ if exact => "reversi-review-exact",
        _ if judgement.mark.is_none() => "review-close",
        _ if played_score == -WIPEOUT => "reversi-review-wipeout",
        _ if !(corners(played) & !corners(best)).is_empty() => "reversi-review-gives-corner",
        _ if Squares::CORNERS.contains(best) => "reversi-review-misses-corner",
        _ if replies(played) >= replies(best) + 3 => "reversi-review-frees",
        _ => "reversi-review-costs",
    };
    say!(message, played = played, best = best, won = won, lost = lost, count = count)
}
