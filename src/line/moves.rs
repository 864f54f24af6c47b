//! Plays moves as a list gives them.

use super::NOW;
use crate::rules::{Match, Refusal, Seat};
use crate::words::say;

/// A move of a list that could not be played.
#[derive(Debug, thiserror::Error)]
#[error("move {number} ({}): {why}", text.escape_debug())]
pub struct BadMove {
    number: usize,
    text: String,
    why: Refusal,
}

impl From<BadMove> for Refusal {
    fn from(BadMove { number, text, why }: BadMove) -> Self {
        Self::Illegal(say!(
            "import-bad-move",
            number = number,
            text = text,
            why = why.phrase().clone()
        ))
    }
}

/// The first seat that may act.
pub fn mover(game: &Match) -> Result<Seat, Refusal> {
    game.to_move().iter().next().ok_or_else(|| Refusal::NotNow(say!("import-over")))
}

/// Plays each move for the first seat that may act. A forced pass may be written out, or left out.
pub fn play_written(game: &mut Match, moves: &[String]) -> Result<(), BadMove> {
    let mut has_passed = false;
    for (number, text) in (1..).zip(moves) {
        // Both sides pass at the end, and only one at a time before it.
        has_passed = game.position().implies(text) && (!has_passed || game.ending().is_some());
        if !has_passed {
            let bad = |why| BadMove { number, text: text.chars().take(40).collect(), why };
            mover(game).and_then(|seat| game.play(seat, text, NOW)).map_err(bad)?;
        }
    }
    Ok(())
}
