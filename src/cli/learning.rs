//! The commands that review a game and set a puzzle.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::position::game_names;
use super::{Outcome, note, print};
use crate::line::{Import, mover};
use crate::record::Record;
use crate::review::ReviewedMove;
use crate::rules::{Grade, Kind, Look, Mark, Options, Seat, Viewer};
use crate::words::{Language, say};
use crate::{puzzle, review, saved};

#[derive(Args)]
pub struct Review {
    #[arg(value_parser = game_names(), ignore_case = true)]
    game: Kind,
    /// A Turnhall record, or the game as its community keeps it
    #[arg(long)]
    file: PathBuf,
    /// One of the game's /play options, where the file does not state it
    #[arg(short = 'o', long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Write the graph to this file
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Print every move's judgement, as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Puzzle {
    #[arg(value_parser = game_names(), ignore_case = true)]
    game: Kind,
    /// The same seed gives the same puzzle; its remainder by 7 is the grade, from 0
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the puzzle with its solution, as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(&self) -> Outcome {
        let options = Options::read(self.options.iter().map(String::as_str))?;
        let text = saved::read(&self.file, Record::MOST_BYTES)?;
        // A pipe has no length of its own.
        let bytes = usize::try_from(fs::metadata(&self.file)?.len())?.max(text.chars().count());
        let import = Import::read(&text, bytes, Some(self.game), &options)?;
        if import.more {
            note(say!("import-first-of-several"));
        }
        let review = review::Review::of(&import.line)?;
        if let Some(file) = &self.png {
            fs::write(file, review.graph().png())
                .map_err(|error| format!("cannot write {}: {error}", file.display()))?;
        }
        if self.json {
            let seats = Seat::all(review.tallies.len());
            return print(json!({
                "moves": review.moves.iter().map(judged).collect::<Vec<_>>(),
                "accuracy": seats.map(|seat| review.accuracy(seat)).collect::<Vec<_>>(),
            }));
        }
        print(report(&review, &import.names)?.trim_end())
    }
}

fn judged(reviewed: &ReviewedMove) -> Value {
    let judgement = reviewed.judgement.as_ref();
    // Written as 4 or 0.125, and not with the digits of a binary fraction.
    let loss = (1000.0 * judgement.map_or(0.0, |it| it.loss)).round() / 1000.0;
    json!({
        "move": reviewed.text,
        "best": judgement.map(|it| &it.best),
        "loss": loss.abs().to_string().parse::<Value>().unwrap_or_default(),
        "exact": judgement.is_some_and(|it| it.exact),
        "mark": reviewed.mark(),
    })
}

fn report(review: &review::Review, names: &[Option<String>]) -> Outcome<String> {
    let mut text = String::new();
    for (seat, tallies) in Seat::all(review.tallies.len()).zip(&review.tallies) {
        let name = names.get(seat.index()).cloned().flatten();
        let facts = review.verdict(seat).into_iter().map(|fact| fact.to_string());
        let tallies = tallies.iter().map(|tally| tally.in_language(Language::English).to_owned());
        let facts: Vec<_> = facts.chain(tallies).collect();
        writeln!(text, "{}: {}", name.unwrap_or(format!("Seat {seat}")), facts.join(", "))?;
    }
    let moments = review.key_moments();
    for step @ (number, reviewed) in review.steps() {
        let is_key = moments.contains(&step);
        if let Some(remark) =
            reviewed.remark.as_ref().filter(|_| is_key || reviewed.mark().is_some())
        {
            let (key, sign) =
                (if is_key { '*' } else { ' ' }, reviewed.mark().map_or("", Mark::sign));
            write!(
                text,
                "\n{key}{number:>4}. {sign:<2} {}",
                remark.in_language(Language::English)
            )?;
        }
    }
    Ok(text)
}

impl Puzzle {
    pub fn run(&self) -> Outcome {
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let puzzle = puzzle::Puzzle::set(self.game, seed)?;
        let grade = puzzle.grade().index();
        if self.json {
            let mut object = json!({"seed": seed, "grade": grade, "solution": puzzle.solution});
            match puzzle.line.position() {
                Some(position) => object["position"] = position.into(),
                None => object["moves"] = puzzle.line.moves().collect(),
            }
            return print(object);
        }
        let game = puzzle.line.replay()?;
        let (seat, goal) = (mover(&game)?, self.game.info.puzzles.as_ref().map(|it| it.goal));
        let view = game.view(Viewer::Seat(seat));
        print(format!(
            "{}\n{}\n{}\nSeed {seed}, grade {} of {}. --json gives the solution.",
            view.shown().text_board(&Look::default()).trim_end(),
            view.shown().badge(seat),
            say!(goal.unwrap_or_default()),
            grade + 1,
            Grade::COUNT,
        ))
    }
}
