//! What a review says of a roll, which is luck, and of a move, which is a choice.

use super::board::{Board, FleetState};
use super::computer::evaluation::{Chances, FITTED};
use super::computer::search::{certain, prospects};
use super::notation::Action;
use super::track::{Colour, Die, Plane};
use crate::rules::{Assessment, Balance, Hue, Judgement, Mark, Measure, Tally};
use crate::words::say;

/// Rolls looked ahead from a move.
pub const ROLLS: u32 = 2;
/// A loss of up to this is within the search's error: see `docs/review.md`.
pub const SEARCH_ERROR: f32 = 0.03;
/// A roll that moves the chances by less than this is ordinary.
const NOTABLE_LUCK: f32 = 0.03;
const LUCK: &str = "aeroplane-review-luck";
const CHOICES: &str = "aeroplane-review-choices";

/// `rolled` is the die that the action threw.
pub fn assess(board: &Board, action: Action, rolled: Option<Die>) -> Option<Assessment> {
    Some(match action {
        Action::Roll => roll(board, rolled?),
        Action::Move(index) => choice(board, Plane { colour: board.mover(), index }),
    })
}

/// A roll's luck is how far it leaves the mover from the mean of all six, each well played.
fn roll(board: &Board, die: Die) -> Assessment {
    let mover = board.mover().index();
    let after = |die: Die| {
        let mut rolled = *board;
        rolled.roll(die);
        prospects(&rolled, &FITTED, 1)
    };
    let faces = Die::FACES.map(after);
    let chances = faces[usize::from(die.pips() - 1)];
    let mean = faces.iter().map(|chances| chances[mover]).sum::<f32>() / 6.0;
    let luck = chances[mover] - mean;
    let message = match luck {
        NOTABLE_LUCK.. => "aeroplane-review-lucky",
        _ if luck <= -NOTABLE_LUCK => "aeroplane-review-unlucky",
        _ => "aeroplane-review-ordinary",
    };
    Assessment {
        balance: balance(board, chances),
        judgement: Some(Judgement::no_choice(&Action::Roll)),
        swing: if luck.abs() >= NOTABLE_LUCK { luck.abs() } else { 0.0 },
        remark: say!(message, die = die.pips(), from = percent(mean), to = percent(chances[mover])),
        tallies: tallies(board, luck, 0.0),
    }
}

fn choice(board: &Board, played: Plane) -> Assessment {
    let mover = played.colour;
    let after = |plane: Plane| match board.after(plane) {
        after if after.is_flying(mover) => prospects(&after, &FITTED, ROLLS),
        _ => certain(mover),
    };
    let chances = after(played);
    let own = chances[mover.index()];
    let others = board.choices().filter(|&plane| board.at(plane) != board.at(played));
    let (best, most) = others
        .map(|plane| (plane, after(plane)[mover.index()]))
        .fold((played, own), |best, next| if next.1 > best.1 { next } else { best });
    let loss = most - own;
    let judgement = Judgement {
        best: Action::Move(best.index).to_string(),
        loss,
        exact: false,
        mark: Mark::over([SEARCH_ERROR, 2.0 * SEARCH_ERROR, 4.0 * SEARCH_ERROR], loss),
        cost: board.only_choice().is_none().then_some(loss),
    };
    let message = match judgement {
        Judgement { cost: None, .. } => "review-only",
        _ if best == played => "review-best",
        Judgement { mark: None, .. } => "review-close",
        _ => "review-worse",
    };
    let (played, best) = (played.name(), best.name());
    Assessment {
        balance: balance(board, chances),
        swing: judgement.swing(),
        judgement: Some(judgement),
        remark: say!(
            message,
            played = played,
            best = best,
            from = percent(most),
            to = percent(own)
        ),
        tallies: tallies(board, 0.0, -loss),
    }
}

/// Once a colour is home, the others play for places, and the win stays with it.
fn balance(board: &Board, chances: Chances) -> Balance {
    let winner = board.seated().find(|&colour| board.state(colour) == FleetState::Finished(1));
    let chances = winner.map_or(chances, certain);
    let band = |colour: Colour| (Hue::BRIGHT[colour.index()], chances[colour.index()]);
    Balance { measure: Measure::Chances, bands: board.seated().map(band).collect() }
}

fn tallies(board: &Board, luck: f32, choices: f32) -> Vec<Tally> {
    let seat = board.seat(board.mover());
    let tally = |(message, chances)| Tally { seat, message, amount: 100.0_f32 * chances };
    [(LUCK, luck), (CHOICES, choices)].map(tally).to_vec()
}

fn percent(chances: f32) -> u8 {
    (100.0 * chances).round() as u8
}
