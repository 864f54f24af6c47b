//! The computer's part in a Swap2 opening.

use rand::seq::{IndexedRandom, SliceRandom};

use super::grid::Grid;
use super::weights::FITTED;
use super::{EXPERT_NODES, Effort, best};
use crate::games::gomoku::board::{Board, Colour, Point};
use crate::games::gomoku::{Action, Gomoku};
use crate::rules::Random;
use crate::words::{Phrase, say};

/// How many points are weighed for the stone that completes an offer.
const TRIES: usize = 16;

/// The next stone of an offer of this many. The opponent will take the better side, so the last
/// stone is the one that leaves the two most nearly equal.
pub fn offer(
    game: &Gomoku,
    stones: usize,
    effort: Effort,
    random: &mut Random,
) -> Option<(Action, Phrase)> {
    let (board, colour) = (&game.board, game.next_colour());
    let near = |point: &Point| point.distance(game.focus()) <= 3;
    let mut points: Vec<_> = game.playable_points().into_iter().filter(near).collect();
    let point = if board.stone_count() + 1 < stones {
        *points.choose(random)?
    } else {
        points.shuffle(random);
        let effort =
            Effort { nodes: effort.nodes.min(EXPERT_NODES) / TRIES as u64, whim: 0, ..effort };
        let imbalance = |&point: &Point| {
            white_score(game, &board.with(point, colour), effort, random).map_or(i32::MAX, i32::abs)
        };
        points.into_iter().take(TRIES).min_by_key(imbalance)?
    };
    Some((Action::Place(point), say!("gomoku-why-balance")))
}

pub fn choose(game: &Gomoku, effort: Effort, random: &mut Random) -> Option<(Action, Phrase)> {
    Some(if white_score(game, &game.board, effort, random)? >= 0 {
        (Action::Take(Colour::White), say!("gomoku-why-white"))
    } else {
        (Action::Take(Colour::Black), say!("gomoku-why-black"))
    })
}

/// White moves first after either offer.
fn white_score(game: &Gomoku, board: &Board, effort: Effort, random: &mut Random) -> Option<i32> {
    best(Grid::new(board, game.rule, Colour::White, &FITTED), effort, random)
        .map(|(_, score)| score)
}
