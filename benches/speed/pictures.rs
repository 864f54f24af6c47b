//! Drawing and encoding boards, and making a replay.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde::Deserialize;

use crate::meter::percentile;
use crate::report::Target::{AtLeast, AtMost};
use crate::report::{kb, ms, note, row};
use crate::{duel, hosts};
use turnhall::Language;
use turnhall::Replay;
use turnhall::games;
use turnhall::rules::{Budget, Level, Look, Match, Options, Random, Seat, Setup, Time, Viewer};

/// How many positions in a row are drawn.
const POSITIONS: usize = 15;
const GOMOKU_STONES: usize = 60;
/// A game with its options, and how many moves bring it to the middle of a match.
const BOARDS: &[(&str, usize)] = &[
    ("junqi mode=dark", 40),
    ("junqi mode=open", 40),
    ("junqi mode=flip", 60),
    ("reversi", 30),
    ("aeroplane players=4", 150),
    ("minesweeper level=intermediate", 30),
    ("minesweeper level=expert", 100),
    ("minesweeper mode=flags", 30),
];
const REPLAYED: [&str; 2] = ["junqi mode=dark", "aeroplane players=4"];
const REPLAY_MOVES: usize = 300;

#[derive(Deserialize)]
pub struct Cost {
    pub seconds: f64,
    pub bytes: usize,
}

impl Cost {
    /// The median time of `make`.
    fn of(runs: usize, make: impl Fn() -> Vec<u8>) -> Self {
        let timed = |_| {
            let began = Instant::now();
            black_box(make());
            began.elapsed()
        };
        Self { bytes: make().len(), seconds: percentile((0..runs).map(timed), 50).as_secs_f64() }
    }

    /// From the match to the PNG, as the first seat sees it, for the positions up to this many
    /// `moves`. Each is drawn once, since a picture that has been seen costs far less.
    fn of_boards(moves: usize, after: impl Fn(usize) -> Match) -> Self {
        let games: Vec<_> = (moves + 1 - POSITIONS..=moves).map(after).collect();
        let (mut times, mut bytes) = (Vec::new(), 0);
        for game in games {
            let began = Instant::now();
            let view = game.view(Viewer::Seat(Seat::FIRST));
            bytes = view.shown().picture(&Look::default()).png().len();
            times.push(began.elapsed());
        }
        Self { bytes, seconds: percentile(times, 50).as_secs_f64() }
    }

    fn figures(&self) -> String {
        format!("{}, {:.1} KB", ms(Duration::from_secs_f64(self.seconds)), kb(self.bytes))
    }
}

pub fn measure() {
    let moves = &duel::script(0)[..GOMOKU_STONES];
    let after = |stones: usize| {
        let mut game = start("gomoku", 0);
        for written in &moves[..stones] {
            game.play(mover(&game).unwrap(), written, Time(0)).unwrap();
        }
        game
    };
    let (gomoku, pillow) = (Cost::of_boards(GOMOKU_STONES, after), pillow(moves));
    let (_, usual) = &pillow[0];
    let faster = usual.seconds / gomoku.seconds;
    row(
        "gomoku, against Pillow's default",
        &gomoku.figures(),
        faster,
        "times faster",
        AtLeast(20.0),
    );
    row("  size", "", gomoku.bytes as f64 / usual.bytes as f64, "of Pillow's", AtMost(1.0));
    for (variant, cost) in &pillow {
        let slower = cost.seconds / gomoku.seconds;
        note(
            &format!("  Pillow, {variant}"),
            &format!("{}: {slower:.1} times ours", cost.figures()),
        );
    }

    let mut largest = 0;
    for (variant, moves) in BOARDS {
        let cost = board(variant, *moves);
        row(variant, &cost.figures(), cost.seconds / gomoku.seconds, "times Gomoku", AtMost(3.0));
        largest = cost.bytes.max(largest);
    }
    row("the largest of them", "", kb(largest), "KB", AtMost(120.0));

    for variant in REPLAYED {
        let game = played(variant, REPLAY_MOVES);
        let cost = Cost::of(3, || Replay::of(&game).gif(Language::default()));
        let frames = format!("{} frames", Replay::of(&game).len());
        row(&format!("replay of {variant}"), &frames, cost.seconds, "s", AtMost(1.0));
        row("  size", "", kb(cost.bytes) / 1e3, "MB", AtMost(5.0));
    }
}

/// The board of a game with its options, after so many moves.
pub fn board(variant: &str, moves: usize) -> Cost {
    Cost::of_boards(moves, |moves| played(variant, moves))
}

/// Pillow's ways of making the same board, its default first.
fn pillow(moves: &[String]) -> Vec<(String, Cost)> {
    let program = hosts::python("board.py");
    let printed = hosts::output(Command::new(&program[0]).args(&program[1..]).args(moves));
    serde_json::from_slice(&printed).unwrap()
}

fn start(variant: &str, seed: u64) -> Match {
    let mut words = variant.split(' ');
    let kind = words.next().and_then(games::find).unwrap();
    let setup = Setup::seeded(kind, &Options::read(words).unwrap(), seed).unwrap();
    Match::start(setup, Time(0)).unwrap()
}

fn mover(game: &Match) -> Option<Seat> {
    game.to_move().iter().next()
}

/// The first seeded match that is still going after so many moves.
fn played(variant: &str, moves: usize) -> Match {
    let play = |seed| {
        let (mut game, mut random) = (start(variant, seed), Random::seed_from_u64(seed));
        while game.log().len() <= moves {
            let seat = mover(&game)?;
            game.play(seat, &choose(&game, seat, &mut random)?, Time(0)).unwrap();
        }
        game.ending().is_none().then_some(game)
    };
    (0..100).find_map(play).unwrap_or_else(|| panic!("no match of {variant} lasts {moves} moves"))
}

/// Any legal move, except where that would never end a deployment or soon end the match.
fn choose(game: &Match, seat: Seat, random: &mut Random) -> Option<String> {
    let view = game.view(Viewer::Seat(seat));
    if game.position().preparing() || game.terms().is_cooperative() {
        let budget = Budget::untimed(Level::Hard);
        return view.think(&budget, random).map(|advice| advice.action);
    }
    view.legal().choose(random).map(|(written, _)| written.clone())
}
