//! A position, as the command line gives it.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Outcome;
use crate::games;
use crate::rules::{Kind, Match, Options, Seat, Setup, Time};

/// No clock runs here.
const NOW: Time = Time(0);

#[derive(Args)]
pub struct Position {
    #[arg(value_parser = game_names(), ignore_case = true)]
    game: Kind,
    /// One of the game's /play options
    #[arg(short = 'o', long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Fix all chance
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start from this position's text
    #[arg(long = "position", value_name = "TEXT", allow_hyphen_values = true)]
    text: Option<String>,
    /// Play a move, for the first seat that may act
    #[arg(long = "move", value_name = "MOVE")]
    moves: Vec<String>,
}

fn game_names() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(games::ALL.iter().map(|kind| kind.info.name))
        .try_map(|name| games::find(&name.to_lowercase()).ok_or("no such game"))
}

impl Position {
    pub fn reach(&self) -> Outcome<Match> {
        let options = Options::read(self.options.iter().map(String::as_str))?;
        let setup = Setup::seeded(self.game, &options, self.seed.unwrap_or_else(rand::random))?;
        let mut game = match &self.text {
            Some(text) => Match::from_text(setup, text, NOW)?,
            None => Match::start(setup, NOW)?,
        };
        for (number, text) in (1..).zip(&self.moves) {
            mover(&game)
                .and_then(|seat| Ok(game.play(seat, text, NOW)?))
                .map_err(|why| format!("move {number} ({}): {why}", text.escape_debug()))?;
        }
        Ok(game)
    }
}

/// The first seat that may act.
pub fn mover(game: &Match) -> Outcome<Seat> {
    Ok(game.to_move().iter().next().ok_or("The match is already over.")?)
}
