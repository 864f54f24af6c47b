//! Openings for matches and measurements.

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use turnhall::games::reversi::{Board, Square, computer};
use turnhall::rules::{Budget, Level, Random};

const MOVES: usize = 8;
/// An opening that favours a side by more discs than this is drawn again.
const FAIR_MARGIN: i32 = 4;

/// A few random moves, with no pass, that leave the game about even.
pub fn even(seed: u64) -> Vec<Square> {
    let mut random = Random::seed_from_u64(seed);
    let attempt = || {
        let (mut board, mut moves) = (Board::START, Vec::new());
        for _ in 0..MOVES {
            let square = board.moves().iter().choose(&mut random)?;
            board = board.play(square);
            moves.push(square);
        }
        let (margin, _) =
            computer::think(board, &Budget::untimed(Level::Hard), &mut random)?.margin?;
        (margin.abs() <= FAIR_MARGIN).then_some(moves)
    };
    std::iter::repeat_with(attempt).flatten().next().expect("attempts never run out")
}
