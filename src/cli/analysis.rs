//! The commands that look at a game away from any table.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use rand::SeedableRng;
use serde_json::{Value, json};

use super::position::Position;
use super::{Outcome, print, unless_reader_left};
use crate::games;
use crate::line::mover;
use crate::rules::{self, Budget, Level, Look, Match, PASS, Random, Seat, View, Viewer};
use crate::words::{Language, Plain};

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    position: Position,
    /// Whose view to show: a seat's number, or public
    #[arg(long, value_name = "N|public", default_value = "public", value_parser = viewer)]
    viewer: Viewer,
    /// Write the view's picture to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print what the referee knows, as one line of JSON
    #[arg(long)]
    json: bool,
    /// The language of the text and the picture
    #[arg(long, default_value = "en", value_parser = languages(), ignore_case = true)]
    language: Language,
}

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    position: Position,
    /// How well to play
    #[arg(long, default_value = "expert", value_parser = levels(), ignore_case = true)]
    level: Level,
    /// Think for at most this long; an expert uses all of it unless the position is solved
    #[arg(long, value_name = "N")]
    millis: Option<u64>,
}

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    position: Position,
    /// The number of moves in a sequence
    #[arg(value_parser = value_parser!(u32).range(..=128))]
    depth: u32,
}

#[derive(Args)]
pub struct Engine {
    #[arg(value_parser = PossibleValuesParser::new(engines().map(|engine| engine.protocol)))]
    protocol: String,
}

fn viewer(text: &str) -> Result<Viewer, String> {
    if text.eq_ignore_ascii_case("public") {
        return Ok(Viewer::Public);
    }
    let number: u8 = text.parse().or(Err("give a seat's number, or public"))?;
    Seat::try_from(number).map(Viewer::Seat)
}

fn languages() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::code))
        .map(|code| Language::of_locale(&code))
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::NAMES).try_map(|name| name.parse::<Level>())
}

fn engines() -> impl Iterator<Item = &'static rules::Engine> {
    games::ALL.iter().filter_map(|kind| kind.info.engine.as_ref())
}

impl Show {
    pub fn run(&self) -> Outcome {
        let game = self.position.reach()?;
        // A position's text may seat more than the options do.
        let mut seats = game.seats().chain(game.to_move().iter());
        if let Some(seat) = self.viewer.seat().filter(|&seat| !seats.any(|it| it == seat)) {
            return Err(format!("There is no seat {seat} with these options.").into());
        }
        let view = game.view(self.viewer);
        let look = Look { language: self.language, ..Look::default() };
        if let Some(file) = &self.png {
            fs::write(file, view.shown().picture(&look).png())
                .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        }
        match (self.json, &self.png) {
            (true, _) => print(referees_knowledge(&game)),
            (false, None) => print(in_words(view.shown(), &look)),
            (false, Some(_)) => Ok(()),
        }
    }
}

fn in_words(view: &dyn View, look: &Look) -> String {
    let story = view.story(look).into_iter().map(|line| line.word(&Plain(look.language)));
    let board = view.text_board(look).trim_end().to_owned();
    [board].into_iter().chain(story).collect::<Vec<_>>().join("\n")
}

fn referees_knowledge(game: &Match) -> Value {
    let legal = mover(game).map(|seat| game.view(Viewer::Seat(seat)).legal()).unwrap_or_default();
    json!({
        "to_move": game.to_move().iter().collect::<Vec<_>>(),
        "legal": legal.into_iter().map(|(action, _)| action).collect::<Vec<_>>(),
        "places": game.ending().and_then(|ending| ending.outcome.places()),
        "scores": game.position().scores(),
        "position": game.position().to_text(),
    })
}

impl Best {
    pub fn run(&self) -> Outcome {
        let game = self.position.reach()?;
        let seat = mover(&game)?;
        let view = game.view(Viewer::Seat(seat));
        let mut random = game.setup().seed.map_or_else(rand::make_rng, Random::seed_from_u64);
        let (started, allowed) = (Instant::now(), self.millis.map(Duration::from_millis));
        let budget = Budget {
            level: self.level,
            until_time_is_up: allowed.is_some() && self.level == Level::Expert,
            time_is_up: &|| allowed.is_some_and(|allowed| started.elapsed() >= allowed),
        };
        let advice = view.think(&budget, &mut random).ok_or("The computer has no move here.")?;
        let mut best = match advice.margin {
            Some((score, exact)) => json!({"move": advice.action, "score": score, "exact": exact}),
            None => json!({"move": advice.action}),
        };
        if game.position().implies(PASS) {
            (best["seat"], best["passed"]) = (json!(seat), json!(seat.other()));
        }
        print(best)
    }
}

impl Perft {
    pub fn run(&self) -> Outcome {
        let count = self.position.reach()?.position().perft(self.depth);
        print(count.ok_or("Move sequences are not counted in this game or mode.")?)
    }
}

impl Engine {
    /// The engine that the name of the program's own file asks for.
    pub fn named_by_program() -> Option<Self> {
        let program = PathBuf::from(env::args_os().next()?);
        let name = program.file_name()?.to_string_lossy().to_lowercase();
        engines()
            .find(|engine| engine.program_prefix.is_some_and(|prefix| name.starts_with(prefix)))
            .map(|engine| Self { protocol: engine.protocol.to_owned() })
    }

    pub fn run(&self) -> Outcome {
        let engine = engines().find(|engine| engine.protocol == self.protocol);
        let run = engine.expect("only an engine's protocol is accepted").run;
        let started = Instant::now();
        let stopwatch = || started.elapsed();
        unless_reader_left(run(&mut io::stdin().lock(), &mut io::stdout().lock(), &stopwatch))
    }
}
