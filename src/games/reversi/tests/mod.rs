mod computer;
mod gtp;
mod outside;
mod rules;
mod showing;

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::{Board, Position, Reversi};
use crate::rules::{Game, Random, Refusal, Typed};

/// Black takes c1, and White, who cannot outflank a corner, has to pass.
const WHITE_WILL_PASS: &[&str] = &["XO", "", "XO", "", "XO"];
/// The shortest game there is: White is wiped out.
const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

fn start() -> Reversi {
    Reversi::starting_from(Position::START)
}

/// Whatever the rows leave out, to the right and below, is empty.
fn set_up(rows: &[&str], mover: char) -> Reversi {
    let rows: Vec<_> = rows.iter().map(|row| format!("{row:-<8}")).collect();
    Reversi::starting_from(format!("{:-<64} {mover}", rows.concat()).parse().unwrap())
}

fn play(game: &mut Reversi, text: &str) -> Result<(), Refusal> {
    game.play(Reversi::read(&Typed::new(text))?)
}

fn after(mut game: Reversi, moves: &str) -> Reversi {
    for text in moves.split(' ') {
        play(&mut game, text).unwrap();
    }
    game
}

/// Each board of a random game in which there is a move to make.
fn random_boards(seed: u64) -> Vec<Board> {
    let (mut game, mut random) = (start(), Random::seed_from_u64(seed));
    let next = || {
        let board = game.now.board;
        game.play(board.moves().iter().choose(&mut random)?).unwrap();
        Some(board)
    };
    std::iter::from_fn(next).collect()
}
