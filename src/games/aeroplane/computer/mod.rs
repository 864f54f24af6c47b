//! The computer: rules of thumb at the low levels, expectimax over a fitted evaluation above.

pub mod evaluation;
pub mod features;
mod reach;
pub mod search;

use evaluation::FITTED;
use rand::seq::IndexedRandom;
use reach::Reach;

use super::board::Board;
use super::notation::Action;
use super::track::{Colour, Plane, Progress};
use super::trip::{Step, Trip};
use crate::rules::{Advice, Budget, Level, Random};
use crate::words::{Phrase, say};

/// Rolls that `expert` looks ahead, which comes to at most 4 × 24 × 24 positions at that depth.
const EXPERT_ROLLS: u32 = 2;
/// Further than any search gets in its time, so that one with few choices still ends.
const MOST_ROLLS: u32 = 10;
/// To [`greedy`], leaving the hangar is worth as many squares as this.
const TAKE_OFF_WORTH: i32 = 12;

pub fn advise(board: &Board, budget: &Budget, random: &mut Random) -> Advice<Action> {
    let search = |rolls| search::best(board, &FITTED, rolls, budget.time_is_up);
    let plane = board.only_choice().or_else(|| match budget.level {
        _ if budget.until_time_is_up => search(MOST_ROLLS),
        Level::Easy => carefree(board, random),
        Level::Medium => greedy(board),
        Level::Hard => search(0),
        Level::Expert => search(EXPERT_ROLLS),
    });
    let (action, reason) = match plane {
        Some(plane) => (Action::Move(plane.index), reason(board, plane)),
        None => (Action::Roll, say!("aeroplane-why-roll")),
    };
    Advice { action, reason, margin: None }
}

/// Brings a plane in when it can, and otherwise moves any that gets further.
fn carefree(board: &Board, random: &mut Random) -> Option<Plane> {
    let end = |plane: Plane| board.after(plane).at(plane);
    let onward: Vec<_> = board.choices().filter(|&plane| end(plane) > board.at(plane)).collect();
    let finishing = onward.iter().find(|&&plane| end(plane) == Progress::FINISH);
    finishing.or_else(|| onward.choose(random)).copied().or_else(|| board.choices().next())
}

/// The move that gains the most squares on the others, with no thought for what follows.
pub fn greedy(board: &Board) -> Option<Plane> {
    let worth = |&at: &Progress| match at {
        Progress::HANGAR => -TAKE_OFF_WORTH,
        Progress::FINISH => i32::from(at.0) + TAKE_OFF_WORTH,
        _ => i32::from(at.0),
    };
    board.choices().max_by_key(|&plane| {
        let after = board.after(plane);
        let squares = |colour: Colour| after.fleet(colour).iter().map(worth).sum::<i32>();
        let theirs: i32 = plane.colour.others().into_iter().map(squares).sum();
        (squares(plane.colour) - theirs, board.at(plane))
    })
}

/// The plainest thing to be said for a move.
fn reason(board: &Board, plane: Plane) -> Phrase {
    let (trip, after) = (Trip::of(board, plane), board.after(plane));
    let danger = |board: &Board| Reach::of(board).rolls_that_hit(plane.colour, board.at(plane));
    let victims: Vec<_> = trip.captures().map(|(victim, _)| victim.name()).collect();
    let stacked =
        trip.to.square(plane.colour).is_some() && after.count_on(plane.colour, trip.to) > 1;
    match trip.to {
        _ if board.only_choice().is_some() => say!("aeroplane-why-only"),
        Progress::FINISH => say!("aeroplane-why-finish"),
        _ if !victims.is_empty() => say!("aeroplane-why-capture", planes = victims),
        _ if trip.from == Progress::HANGAR => say!("aeroplane-why-take-off"),
        _ if trip.steps.contains(&Step::Flew) => say!("aeroplane-why-fly"),
        to if trip.from <= Progress::ENTRANCE && to > Progress::ENTRANCE => {
            say!("aeroplane-why-column")
        }
        _ if stacked && board.preset.has_blockades() => say!("aeroplane-why-blockade"),
        _ if danger(&after) < danger(board) => say!("aeroplane-why-escape"),
        _ if trip.stops().len() > 1 => say!("aeroplane-why-jump"),
        _ if trip.from > Progress::ENTRANCE => say!("aeroplane-why-wait"),
        _ if danger(&after) == 0 => say!("aeroplane-why-safe"),
        _ => say!("aeroplane-why-risk"),
    }
}
