//! The controls: one button to roll, then one for each plane.

use super::board::Board;
use super::notation::Action;
use super::track::{Plane, Progress};
use crate::rules::{Key, Pad, Row, Tap, Tone};
use crate::words::say;

pub fn lay_out(board: &Board) -> Pad {
    if board.is_over() {
        return Pad::default();
    }
    let fleet = board.fleet(board.mover());
    let (prompt, keys) = if board.waiting().is_some() {
        let keys = board.planes(board.mover()).map(|(plane, at)| plane_key(board, plane, at));
        (Some(say!("aeroplane-prompt-choose")), keys.collect())
    } else {
        let grounded = fleet.iter().all(|&at| matches!(at, Progress::HANGAR | Progress::FINISH));
        let prompt = say!("aeroplane-prompt-take-off", rolls = board.preset.take_off_rolls());
        let roll = Key::new(say!("aeroplane-key-roll"), Tap::Play(Action::Roll.to_string()));
        (grounded.then_some(prompt), vec![roll.toned(Tone::Primary)])
    };
    Pad::new(prompt, vec![Row::Buttons(keys)])
}

/// Planes that cannot move keep their buttons, greyed, so that each number has its own spot.
fn plane_key(board: &Board, plane: Plane, at: Progress) -> Key {
    let label = match at {
        Progress::HANGAR => say!("aeroplane-key-hangar", plane = plane.number()),
        Progress::FINISH => say!("aeroplane-key-finished", plane = plane.number()),
        _ => say!("aeroplane-key-plane", plane = plane.number()),
    };
    if board.movable().any(|movable| movable == plane) {
        Key::new(label, Tap::Play(Action::Move(plane.index).to_string())).toned(Tone::Primary)
    } else {
        Key::new(label, Tap::Off)
    }
}
