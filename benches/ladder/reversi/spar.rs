//! The expert against the GTP engine whose command is in `TURNHALL_GTP`, at equal CPU time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use rand::SeedableRng;

use super::opening;
use crate::duel::Tally;
use crate::stopwatch::{cpu_time, stopwatch};
use turnhall::games::reversi::{Board, Square, computer};
use turnhall::rules::{Budget, Level, Random};

/// The partner's time for a game.
const CLOCK: Duration = Duration::from_secs(1);
/// The match is long, so the score so far is printed after this many games.
const BATCH: u32 = 20;
const COLOURS: [&str; 2] = ["black", "white"];

pub fn spar(games: u64) {
    let Ok(command) = std::env::var("TURNHALL_GTP") else {
        println!("sparring skipped: set TURNHALL_GTP to the command that starts a GTP engine");
        return;
    };
    let (mut partner, mut tally) = (Partner::start(&command), Tally::default());
    let (games, mut ours) = (u32::try_from(games).expect("a small count"), Duration::ZERO);
    println!("expert against {}:", partner.ask("name"));
    for number in 0..games {
        // Engines use more or less of their clocks, so the expert gets what the partner has used.
        let usual = partner.spent.checked_div(number).unwrap_or(CLOCK);
        let clock =
            (usual + partner.spent / 4).saturating_sub(ours / 4).clamp(usual / 2, 2 * usual);
        let (margin, spent) = play(&mut partner, number, clock);
        tally.add(margin.cmp(&0));
        ours += spent;
        let played = number + 1;
        if played % BATCH == 0 || played == games {
            println!(
                "  {tally}; {:.0?} a game against {:.0?}",
                ours / played,
                partner.spent / played
            );
        }
    }
}

/// Gives the expert's final margin, and the time that it used. Passes are not sent.
fn play(partner: &mut Partner, number: u32, clock: Duration) -> (i32, Duration) {
    partner.ask("clear_board");
    let (mut opening, our_side) =
        (opening::even((number / 2).into()).into_iter(), number as usize % 2);
    let (mut board, mut side, mut spent) = (Board::START, 0, Duration::ZERO);
    while !board.moves().is_empty() {
        let told = opening.next().or_else(|| {
            (side == our_side).then(|| {
                let watch = stopwatch();
                let square =
                    expert(board, computer::fair_share(clock.saturating_sub(spent), board));
                spent += watch();
                square
            })
        });
        if let Some(square) = told {
            partner.ask(&format!("play {} {square}", COLOURS[side]));
        }
        let square = told.unwrap_or_else(|| partner.choose(COLOURS[side]));
        assert!(board.moves().contains(square), "{square} is illegal in game {number}");
        board = board.play(square);
        (board, side) = if board.must_pass() { (board.pass(), side) } else { (board, 1 - side) };
    }
    (if side == our_side { board.margin() } else { -board.margin() }, spent)
}

fn expert(board: Board, time: Duration) -> Square {
    let watch = stopwatch();
    let time_is_up = &|| board.moves().only().is_some() || watch() >= time;
    let budget = Budget { level: Level::Expert, until_time_is_up: true, time_is_up };
    computer::think(board, &budget, &mut Random::seed_from_u64(0)).expect("a move").action
}

struct Partner {
    process: Child,
    answers: BufReader<ChildStdout>,
    /// CPU time on choosing moves.
    spent: Duration,
}

impl Partner {
    fn start(command: &str) -> Self {
        let mut words = command.split_whitespace();
        let mut command = Command::new(words.next().expect("TURNHALL_GTP names a program"));
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().expect("the engine starts");
        let answers = BufReader::new(process.stdout.take().expect("a pipe"));
        let mut partner = Self { process, answers, spent: Duration::ZERO };
        partner.ask("boardsize 8");
        // These two are optional, and may be refused.
        partner.send("set_game Othello");
        partner.send(&format!("time_settings {} 0 0", CLOCK.as_secs()));
        partner
    }

    fn choose(&mut self, colour: &str) -> Square {
        let id = self.process.id().to_string();
        let before = cpu_time(&id);
        let answer = self.ask(&format!("genmove {colour}"));
        self.spent += cpu_time(&id).saturating_sub(before);
        Square::named(&answer)
    }

    fn ask(&mut self, command: &str) -> String {
        let answer = self.send(command);
        answer.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}")).trim().to_owned()
    }

    fn send(&mut self, command: &str) -> String {
        let input = self.process.stdin.as_mut().expect("a pipe");
        input.write_all(format!("{command}\n").as_bytes()).expect("the engine listens");
        let lines = self.answers.by_ref().lines().map(|line| line.expect("the engine answers"));
        lines.take_while(|line| !line.is_empty()).collect()
    }
}

impl Drop for Partner {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
