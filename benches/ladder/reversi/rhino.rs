//! The expert against `gtp-rhino`, from Debian's `grhino` package.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use super::opening;
use crate::duel::{Tally, duel};
use crate::stopwatch::stopwatch;
use turnhall::games::reversi::{Reversi, ReversiView, Square};
use turnhall::rules::{Budget, Chance, Game, Level, Outcome, Random, Seat, View};

const OUR_TIME: Duration = Duration::from_millis(150);
/// The match is long, so the score so far is printed after this many games.
const BATCH: u8 = 10;

pub fn spar(games: u64) {
    let Some(mut rhino) = ["gtp-rhino", "/usr/games/gtp-rhino"].into_iter().find_map(Rhino::start)
    else {
        println!("gtp-rhino skipped: install it with `apt-get install grhino`");
        return;
    };
    let mut expert = |view: &ReversiView, random: &mut Random| {
        let watch = stopwatch();
        let forced = Reversi::legal_actions(view).len() == 1;
        let time_is_up = &|| forced || watch() >= OUR_TIME;
        let budget = Budget { level: Level::Expert, until_time_is_up: true, time_is_up };
        Reversi::think(view, &budget, random).expect("a move").action
    };
    println!("expert at {OUR_TIME:?} a move against gtp-rhino -l 4:");
    let mut tally = Tally::default();
    for played in (0..games).step_by(BATCH.into()) {
        let next = |pair| opening(played / 2 + pair);
        tally += duel((games - played).min(BATCH.into()), next, &mut expert, &mut |view, _| {
            rhino.choose(view)
        });
        println!("  {tally}");
    }
}

struct Rhino {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Rhino {
    fn start(program: &str) -> Option<Self> {
        let mut command = Command::new(program);
        command.args(["-l", "4"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().ok()?;
        let answers = BufReader::new(process.stdout.take()?);
        let mut rhino = Self { process, answers };
        rhino.ask("boardsize 8");
        Some(rhino)
    }

    /// Tells it the game so far, which must be without the passes, and asks for its move.
    fn choose(&mut self, view: &ReversiView) -> Square {
        let colour = |seat: Seat| ["black", "white"][seat.index()];
        let mover = |game: &Reversi| super::mover(game).expect("the game goes on");
        let moves = view.transcript(&[], &Outcome::Aborted).expect("a transcript").text;
        let mut game: Reversi = crate::duel::start("", 0);
        self.ask("clear_board");
        for at in (0..moves.trim_end().len()).step_by(2) {
            let (seat, square) = (mover(&game), Square::named(&moves[at..at + 2]));
            self.ask(&format!("play {} {square}", colour(seat)));
            game.apply(seat, square, &mut Chance::seeded(0)).expect("a legal move");
        }
        Square::named(&self.ask(&format!("genmove {}", colour(mover(&game)))))
    }

    fn ask(&mut self, command: &str) -> String {
        let input = self.process.stdin.as_mut().expect("a pipe");
        input.write_all(format!("{command}\n").as_bytes()).expect("gtp-rhino listens");
        let lines = self.answers.by_ref().lines().map(|line| line.expect("gtp-rhino answers"));
        let answer: String = lines.take_while(|line| !line.is_empty()).collect();
        answer.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}")).to_owned()
    }
}

impl Drop for Rhino {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
