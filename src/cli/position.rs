//! A position, as the command line gives it.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Outcome, note};
use crate::games;
use crate::line::{Line, play_written};
use crate::rules::{Kind, Match, Options, Written};
use crate::words::say;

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
    /// Play a move or a whole transcript, each move for the first seat that may act
    #[arg(long = "move", value_name = "MOVE", allow_hyphen_values = true)]
    moves: Vec<String>,
}

pub fn game_names() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(games::ALL.iter().map(|kind| kind.info.name))
        .try_map(|name| games::find(&name.to_lowercase()).ok_or("no such game"))
}

impl Position {
    pub fn reach(&self) -> Outcome<Match> {
        let kind = self.game;
        // One move is read as at a table, and anything longer as a game from elsewhere.
        let listed =
            |text: &String| kind.read_game(text).ok().filter(|game| !game.moves.is_empty());
        let start = self.text.iter().map(|text| {
            listed(text).unwrap_or(Written { position: Some(text.clone()), ..Written::default() })
        });
        let moves = self.moves.iter().map(|text| {
            let list = kind.notation(text).is_err().then(|| listed(text)).flatten();
            list.unwrap_or(Written { moves: vec![text.clone()], ..Written::default() })
        });
        let parts: Vec<_> = start.chain(moves).collect();
        if parts.iter().any(|part| part.more) {
            note(say!("import-first-of-several"));
        }
        let first = parts.first().cloned().unwrap_or_default();
        let options =
            first.options.overlaid(&Options::read(self.options.iter().map(String::as_str))?);
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut game = Line::start(kind, &options, first.position.as_deref(), seed)?;
        play_written(
            &mut game,
            &parts.into_iter().flat_map(|part| part.moves).collect::<Vec<_>>(),
        )?;
        Ok(game)
    }
}
