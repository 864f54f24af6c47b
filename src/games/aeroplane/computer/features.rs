//! A position as one colour sees it, as the inputs of the evaluation.

use super::reach::Reach;
use crate::games::aeroplane::board::Board;
use crate::games::aeroplane::track::{Colour, MOST_PLANES, Progress, QUARTER, RING};

/// The number of places from the hangar to the finish.
const ROUTE: usize = 58;
/// The route in stretches of eight squares: the further a plane is, the more it has to lose.
const STRETCHES: usize = 7;
/// A pursuer is in its hangar, or up to 6, up to 12, up to 24 or more squares behind.
const DISTANCES: usize = 5;

// Where each group of inputs begins.
const OWN: usize = 0;
const RIVALS: usize = OWN + ROUTE;
const FLEET_SHAPE: usize = RIVALS + ROUTE;
const IN_DANGER: usize = FLEET_SHAPE + (MOST_PLANES + 1) * (MOST_PLANES + 1);
const PURSUED: usize = IN_DANGER + 2 * STRETCHES;
const STACKED: usize = PURSUED + DISTANCES * STRETCHES;
const AT_STAKE: usize = STACKED + 2 * STRETCHES;
const TO_MOVE: usize = AT_STAKE + 2;
const PRESET: usize = TO_MOVE + 1;
const RIVAL_COUNT: usize = PRESET + 3;
pub const INPUTS: usize = RIVAL_COUNT + 3;

/// A position in which a roll is due and at least two colours are flying.
pub struct Features<'a> {
    board: &'a Board,
    reach: Reach,
}

impl<'a> Features<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, reach: Reach::of(board) }
    }

    /// Gives `input` the index and value of each input that is not zero. Repeats add up.
    pub fn list(&self, colour: Colour, mut input: impl FnMut(usize, f32)) {
        let board = self.board;
        let rivals = || board.flying().filter(move |&other| other != colour);
        let (rival_count, to_move) = (rivals().count(), colour == board.mover());
        input(PRESET + board.preset as usize, 1.0);
        input(RIVAL_COUNT + rival_count - 1, 1.0);
        if to_move {
            input(TO_MOVE, 1.0);
            for plane in board.at_stake() {
                input(AT_STAKE + board.sixes() - 1, board.at(plane).index() as f32 / ROUTE as f32);
            }
        }
        for at in rivals().flat_map(|rival| unfinished(board, rival)) {
            input(RIVALS + at.index(), 1.0 / rival_count as f32);
        }
        let (left, grounded) =
            (unfinished(board, colour).count(), board.count_on(colour, Progress::HANGAR));
        input(FLEET_SHAPE + left * (MOST_PLANES + 1) + grounded, 1.0);

        for at in unfinished(board, colour) {
            input(OWN + at.index(), 1.0);
            let stretch = (at.index() / 8).min(STRETCHES - 1);
            let rolls = self.reach.rolls_that_hit(colour, at);
            if rolls > 0 {
                input(IN_DANGER + 2 * stretch + usize::from(to_move), rolls as f32 / 2.0);
            }
            let Some(square) = at.square(colour) else { continue };
            if board.count_on(colour, at) > 1 {
                input(STACKED + 2 * stretch + usize::from(board.preset.has_blockades()), 0.5);
            }
            let mut pursuers = [0_u8; DISTANCES];
            for rival in rivals() {
                count_pursuers(board, rival, square, &mut pursuers);
            }
            for (distance, &count) in pursuers.iter().enumerate().filter(|(_, count)| **count > 0) {
                input(PURSUED + DISTANCES * stretch + distance, f32::from(count) / 3.0);
            }
        }
    }
}

/// Finished planes are left out, so that a game with fewer planes is just a later position.
fn unfinished(board: &Board, colour: Colour) -> impl Iterator<Item = Progress> {
    board.fleet(colour).iter().copied().filter(|&at| at != Progress::FINISH)
}

/// Adds the rival's planes that have yet to pass a ring square, by their distance from it.
fn count_pursuers(board: &Board, rival: Colour, square: usize, counts: &mut [u8; DISTANCES]) {
    let there = Progress(((square + RING - QUARTER * rival.index()) % RING) as i8 + 1);
    for &at in board.fleet(rival).iter().filter(|&&at| at < there && there <= Progress::ENTRANCE) {
        let distance = match there.0 - at.0 {
            _ if at == Progress::HANGAR => 0,
            ..=6 => 1,
            7..=12 => 2,
            13..=24 => 3,
            _ => 4,
        };
        counts[distance] += 1;
    }
}
