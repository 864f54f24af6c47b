//! What a review says of an opening, from what its player could see: safe, a needless risk, or a
//! forced guess. In `flags`, where mines are wanted, the same holds the other way round.

use super::Minesweeper;
use super::cells::{Cells, distance};
use super::computer::survey;
use super::notation::{Action, Verb};
use super::plan::Mode;
use super::solver::{Depth, Odds};
use crate::rules::{
    Assessment, Balance, Cell, Game, Hue, Judgement, Mark, Measure, Seat, Tally, Viewer,
};
use crate::words::say;

const SWEEPING: [&str; 3] =
    ["minesweeper-review-safes", "minesweeper-review-risks", "minesweeper-review-guesses"];
const HUNTING: [&str; 3] =
    ["minesweeper-review-sures", "minesweeper-review-misses", "minesweeper-review-guesses"];
/// The safest guess is not always the best, so one that is nearly as safe is not marked.
const GUESS_BARS: [f32; 3] = [0.15, 0.3, 0.6];

/// In the order of the tallies.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Sure,
    Needless,
    Guess,
}

/// What a seat's board proves.
pub struct Knowledge {
    odds: Odds,
    /// Flagged cells too, since a flag is only an opinion.
    closed: Cells,
}

impl Knowledge {
    pub fn of(game: &Minesweeper, seat: Seat) -> Option<Self> {
        let (view, board) = (game.view(Viewer::Seat(seat)), game.board(seat));
        let mut survey = survey(&view, view.board()?);
        survey.findings(Depth::Pairs);
        let closed = game.plan.size.cells().collect::<Cells>() - board.open - board.uncovered;
        Some(Self { odds: Odds::counted(&survey)?, closed })
    }

    /// Whether every layout was counted, so that what is not proved cannot be.
    pub fn is_exact(&self) -> bool {
        self.odds.layouts.is_some()
    }

    /// The closed cells that are safe in every layout.
    pub fn safe(&self) -> Cells {
        self.closed.iter().filter(|&cell| self.odds.risk(cell) == 0.0).collect()
    }
}

/// The cells that an opening digs.
pub fn targets(game: &Minesweeper, seat: Seat, action: &Action) -> Vec<Cell> {
    let (size, board) = (game.plan.size, game.board(seat));
    let dug = |&cell: &Cell| board.targets(size, cell, move || game.field.number(cell));
    action.cells.iter().flat_map(dug).collect()
}

pub fn assess(
    before: &Minesweeper,
    seat: Seat,
    action: &Action,
    after: &Minesweeper,
) -> Option<Assessment> {
    let unjudged = |message: &'static str, judgement| Assessment {
        balance: balance(after),
        judgement,
        swing: 0.0,
        remark: say!(message, played = action.cells[0].to_string()),
        tallies: Vec::new(),
    };
    match action.verb {
        Verb::Flag | Verb::Unflag => None,
        Verb::Bomb => Some(unjudged("minesweeper-review-bomb", None)),
        Verb::Open if before.field.mines.is_empty() => Some(Assessment {
            tallies: Tally::one_of(seat, &SWEEPING, Opening::Sure as usize),
            ..unjudged("minesweeper-review-first", Some(Judgement::no_choice(action)))
        }),
        Verb::Open => opening(before, seat, action, after),
    }
}

fn opening(
    before: &Minesweeper,
    seat: Seat,
    action: &Action,
    after: &Minesweeper,
) -> Option<Assessment> {
    let (known, hunting) = (Knowledge::of(before, seat)?, before.plan.mode == Mode::Flags);
    // The chance that a cell is not what the player wants.
    let risk = |cell| if hunting { 1.0 - known.odds.risk(cell) } else { known.odds.risk(cell) };
    let played =
        targets(before, seat, action).into_iter().max_by(|a, b| risk(*a).total_cmp(&risk(*b)))?;
    let best = known.closed.iter().min_by(|&one, &other| {
        risk(one).total_cmp(&risk(other)).then(distance(one, played).cmp(&distance(other, played)))
    })?;
    let loss = (risk(played) - risk(best)) as f32;
    let opening = match (risk(played), risk(best)) {
        (0.0, _) => Opening::Sure,
        (_, 0.0) if known.is_exact() => Opening::Needless,
        _ => Opening::Guess,
    };
    let mark = match opening {
        Opening::Needless if hunting => Some(Mark::Mistake),
        Opening::Needless => Mark::over([0.0, 0.2, 0.6], loss),
        Opening::Guess if known.is_exact() && !hunting => Mark::over(GUESS_BARS, loss),
        Opening::Sure | Opening::Guess => None,
    };
    let struck = after.players[seat.index()].mines != before.players[seat.index()].mines;
    let message = match (opening, hunting, struck) {
        (Opening::Sure, true, _) => "minesweeper-review-sure",
        (Opening::Needless, true, _) => "minesweeper-review-missed",
        (Opening::Guess, true, _) => "minesweeper-review-hunch",
        (Opening::Sure, false, _) => "minesweeper-review-safe",
        (Opening::Needless, false, false) => "minesweeper-review-needless",
        (Opening::Needless, false, true) => "minesweeper-review-needless-struck",
        (Opening::Guess, ..) if !known.is_exact() => "minesweeper-review-tangled",
        (Opening::Guess, ..) if mark.is_some() => "minesweeper-review-poor-guess",
        (Opening::Guess, false, false) => "minesweeper-review-guess",
        (Opening::Guess, false, true) => "minesweeper-review-guess-struck",
    };
    let percent = |cell| if known.odds.risk(cell) < 1.0 { known.odds.percent(cell) } else { 100 };
    let remark = say!(
        message,
        played = played.to_string(),
        best = best.to_string(),
        percent = percent(played),
        least = percent(best),
    );
    let is_judged = known.is_exact() && (opening != Opening::Guess || !hunting);
    let is_best = loss < f32::EPSILON || !is_judged;
    let judgement = Judgement {
        best: if is_best { action.to_string() } else { best.to_string() },
        loss: if is_best { 0.0 } else { loss },
        exact: is_judged,
        mark,
        cost: is_judged.then_some(loss),
    };
    Some(Assessment {
        balance: balance(after),
        swing: match () {
            () if hunting => judgement.swing(),
            () if struck => 1.0,
            () => risk(played) as f32 / 2.0,
        },
        judgement: Some(judgement),
        remark,
        tallies: Tally::one_of(seat, if hunting { &HUNTING } else { &SWEEPING }, opening as usize),
    })
}

/// Together, each seat's part of the field; against each other, each seat's part of the score.
fn balance(game: &Minesweeper) -> Balance {
    // Rivals start from an equal few, so that the first point is no landslide.
    let (start, plan) = (if game.plan.mode == Mode::Coop { 0 } else { 5 }, game.plan);
    let scores = game.players.iter().map(|player| {
        start + if plan.mode == Mode::Flags { player.mines.len() } else { player.opened }
    });
    let whole = if plan.mode == Mode::Coop { plan.safe_cells() } else { scores.clone().sum() };
    let shares = scores.map(|score| score as f32 / whole as f32);
    Balance { measure: Measure::Progress, bands: Hue::BRIGHT.into_iter().zip(shares).collect() }
}
