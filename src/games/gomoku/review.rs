//! What a review says of a move: the winning chances that it gave away.

use super::board::{Colour, Point};
use super::computer::compare::{Comparison, compare};
use super::computer::grid::Grid;
use super::computer::search::{DECISIVE, EDGE};
use super::computer::shapes::Threat;
use super::{Action, Gomoku};
use crate::rules::{Assessment, Balance, Hue, Judgement, Mark, Measure, Seat, chances};
use crate::words::{Phrase, say};

pub const NODES: u64 = 160_000;
/// An unproved loss of up to this is within the search's error: see `docs/review.md`.
pub const SEARCH_ERROR: f32 = 0.45;
/// An estimate is never as sure as a proof.
const SUREST_ESTIMATE: f32 = 0.97;

pub fn assess(game: &Gomoku, action: Action) -> Assessment {
    let (Some(black), Action::Place(played)) = (game.black_seat(), action) else {
        return unjudged(action, "gomoku-review-swap2");
    };
    if game.board.stone_count() == 0 {
        return unjudged(action, "gomoku-review-first");
    }
    let colour = game.next_colour();
    let grid = || Grid::new(&game.board, game.rule, colour);
    let comparison = compare(grid(), played.into(), NODES);
    let Comparison { best, best_score, played_score } = comparison;
    let own = winning_chances(played_score);
    let loss = winning_chances(best_score) - own;
    let mark = if played_score < -DECISIVE && best_score >= -DECISIVE {
        Some(Mark::Blunder)
    } else {
        Mark::over([SEARCH_ERROR, SEARCH_ERROR + 0.1, SEARCH_ERROR + 0.25], loss)
    };
    let judgement = Judgement {
        best: best.point().to_string(),
        loss,
        exact: comparison.is_exact(),
        mark,
        cost: (best_score >= -DECISIVE).then_some(loss),
    };
    Assessment {
        balance: balance(black, if colour == Colour::Black { own } else { 1.0 - own }),
        swing: judgement.swing(),
        remark: remark(&grid(), played, comparison, mark),
        judgement: Some(judgement),
        tallies: Vec::new(),
    }
}

fn unjudged(action: Action, message: &'static str) -> Assessment {
    Assessment {
        balance: balance(Seat::FIRST, 0.5),
        judgement: Some(Judgement::no_choice(&action)),
        swing: 0.0,
        remark: say!(message),
        tallies: Vec::new(),
    }
}

fn balance(black: Seat, blacks_chances: f32) -> Balance {
    let mut bands = vec![(Hue::Black, blacks_chances), (Hue::White, 1.0 - blacks_chances)];
    bands.rotate_left(black.index());
    Balance { measure: Measure::Chances, bands }
}

pub fn winning_chances(score: i32) -> f32 {
    if score.abs() > DECISIVE {
        return f32::from(score > 0);
    }
    chances(score as f32 / EDGE as f32).clamp(1.0 - SUREST_ESTIMATE, SUREST_ESTIMATE)
}

fn remark(grid: &Grid, played: Point, comparison: Comparison, mark: Option<Mark>) -> Phrase {
    let Comparison { best, best_score, played_score } = comparison;
    let (own, other) = (grid.mover, grid.mover.other());
    let (could_win, loses) = (best_score > DECISIVE, played_score < -DECISIVE);
    let is_four = grid.threat(played.into(), own) >= Threat::Four;
    let message = match () {
        () if grid.threat(played.into(), own) == Threat::Five => "gomoku-review-five",
        () if played_score > DECISIVE => "gomoku-review-wins",
        () if best_score < -DECISIVE => "gomoku-review-lost",
        () if best.point() == played => "review-best",
        () if grid.threat(best, own) == Threat::Five => "gomoku-review-misses-five",
        () if could_win && loses => "gomoku-review-win-to-loss",
        () if could_win => "gomoku-review-misses-win",
        () if loses && grid.has(other, Threat::Five) => "gomoku-review-ignores-four",
        () if loses && grid.has(other, Threat::OpenFour) && !is_four => "gomoku-review-three-wins",
        () if loses => "gomoku-review-allows-win",
        () if mark.is_none() => "review-close",
        () if is_four => "gomoku-review-wasted-four",
        () => "review-worse",
    };
    let percent = |score| (100.0 * winning_chances(score)).round() as u8;
    say!(
        message,
        played = played.to_string(),
        best = best.point().to_string(),
        from = percent(best_score),
        to = percent(played_score),
    )
}
