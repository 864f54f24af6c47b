//! The expert on the Go Text Protocol, as Reversi programs speak it. A pass may be sent or left
//! out. The protocol fixes its own words, so they are not in the catalogue.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::{Colour, Position, Reversi, Square, computer};
use crate::rules::{
    Budget, Engine, Game, Level, Look, Random, Stopwatch, Typed, View, Viewer, normalise,
};

const COMMANDS: [&str; 16] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
];
/// A game has at most 60 moves, each of which may be followed by a pass.
const MOST_UNDOS: usize = 128;
const SYNTAX: &str = "syntax error";
const ILLEGAL: &str = "illegal move";

type Answer<T> = Result<T, &'static str>;

pub fn run(input: &mut dyn BufRead, output: &mut dyn Write, watch: Stopwatch) -> io::Result<()> {
    let mut session = Session {
        game: Reversi::starting_from(Position::START),
        earlier: Vec::new(),
        control: None,
        clocks: [None; 2],
        watch,
        random: rand::make_rng(),
    };
    for line in Engine::lines(input) {
        let line = normalise(&line?);
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let Some(command) = words.next() else { continue };
        let (sign, text) = match session.answer(command, &words.collect::<Vec<_>>()) {
            Ok(text) => ('=', text),
            Err(complaint) => ('?', complaint.to_owned()),
        };
        write!(output, "{sign}{} {text}\n\n", id.unwrap_or_default())?;
        output.flush()?;
        if command == "quit" {
            break;
        }
    }
    Ok(())
}

/// Time for the rest of the game, and then for each move.
#[derive(Clone, Copy)]
struct Clock {
    main: Duration,
    per_move: Duration,
}

impl Clock {
    /// Most of a fair share, which leaves something for the answer to travel in.
    fn allowance(self, empties: u32) -> Duration {
        (self.main / (empties / 2 + 2)).saturating_add(self.per_move) / 10 * 9
    }
}

struct Session<'a> {
    game: Reversi,
    /// The game before each move or pass that was sent or generated.
    earlier: Vec<Reversi>,
    /// The time settings. With none, the expert thinks as it does at a table.
    control: Option<Clock>,
    clocks: [Option<Clock>; 2],
    watch: Stopwatch<'a>,
    random: Random,
}

impl Session<'_> {
    fn answer(&mut self, command: &str, arguments: &[&str]) -> Answer<String> {
        match (command, arguments) {
            ("protocol_version", []) => Ok("2".into()),
            ("name", []) => Ok("Turnhall".into()),
            ("version", []) => Ok(env!("CARGO_PKG_VERSION").into()),
            ("known_command", [name]) => Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", []) => Ok(COMMANDS.join("\n")),
            ("genmove", [side]) => self.generate(colour(side)?),
            ("final_score", []) => self.final_score(),
            ("showboard", []) => {
                Ok(format!("\n{}", self.game.view(Viewer::Public).text_board(&Look::default())))
            }
            _ => self.obey(command, arguments).map(|()| String::new()),
        }
    }

    /// The commands whose answer is empty.
    fn obey(&mut self, command: &str, arguments: &[&str]) -> Answer<()> {
        match (command, arguments) {
            ("quit", _) | ("komi", [_]) => {}
            ("boardsize", ["8"]) | ("clear_board", []) => {
                self.game = Reversi::starting_from(Position::START);
                self.earlier.clear();
                self.clocks = [self.control; 2];
            }
            ("boardsize", [_]) => return Err("unacceptable size"),
            ("play", [side, "pass"]) => self.play(colour(side)?, None)?,
            ("play", [side, vertex]) => {
                let square = Square::read(&Typed::new(vertex)).map_err(|_| ILLEGAL)?;
                self.play(colour(side)?, Some(square))?;
            }
            ("undo", []) => self.game = self.earlier.pop().ok_or("cannot undo")?,
            ("time_settings", [main, period, stones]) => {
                let (main, period) = (seconds(main)?, seconds(period)?);
                // No time at all, or a period for no stones, is how the protocol says "no limit".
                self.control = match share(period, stones)? {
                    _ if period.is_zero() && main.is_zero() => None,
                    None if !period.is_zero() => None,
                    per_move => Some(Clock { main, per_move: per_move.unwrap_or_default() }),
                };
                self.clocks = [self.control; 2];
            }
            ("time_left", [side, left, stones]) => {
                let (left, overtime) = (seconds(left)?, self.control.map(|clock| clock.per_move));
                self.clocks[colour(side)? as usize] = Some(match share(left, stones)? {
                    Some(per_move) => Clock { main: Duration::ZERO, per_move },
                    None => Clock { main: left, per_move: overtime.unwrap_or_default() },
                });
            }
            _ if COMMANDS.contains(&command) => return Err(SYNTAX),
            _ => return Err("unknown command"),
        }
        Ok(())
    }

    /// `None` is a pass, which the game has already made by itself.
    fn play(&mut self, side: Colour, square: Option<Square>) -> Answer<()> {
        let before = self.game.clone();
        match square {
            Some(square) if side == before.now.mover => {
                self.game.play(square).map_err(|_| ILLEGAL)?;
            }
            None if before.passer() == Some(side) || before.now.is_over() => {}
            _ => return Err(ILLEGAL),
        }
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        Ok(())
    }

    fn generate(&mut self, side: Colour) -> Answer<String> {
        let Position { board, mover } = self.game.now;
        let (watch, clock) = (self.watch, &mut self.clocks[side as usize]);
        let allowance = clock.map(|clock| clock.allowance(board.empties().len()));
        let started = watch();
        let spent = || watch().saturating_sub(started);
        let forced = board.moves().only().is_some();
        let budget = Budget {
            level: Level::Expert,
            until_time_is_up: allowance.is_some(),
            time_is_up: &|| forced || allowance.is_some_and(|allowance| spent() >= allowance),
        };
        let advice = (side == mover).then(|| computer::think(board, &budget, &mut self.random));
        let square = advice.flatten().map(|advice| advice.action);
        if let Some(clock) = clock {
            clock.main = clock.main.saturating_sub(spent());
        }
        self.play(side, square).map_err(|_| "it is the other colour's turn")?;
        Ok(square.map_or_else(|| "pass".into(), |square| square.to_string()))
    }

    fn final_score(&self) -> Answer<String> {
        let now = self.game.now;
        let margin = now.board.margin().abs();
        match now.leader() {
            _ if !now.is_over() => Err("cannot score"),
            Some(Colour::Black) => Ok(format!("B+{margin}")),
            Some(Colour::White) => Ok(format!("W+{margin}")),
            None => Ok("0".into()),
        }
    }
}

fn colour(word: &str) -> Answer<Colour> {
    match word {
        "b" | "black" => Ok(Colour::Black),
        "w" | "white" => Ok(Colour::White),
        _ => Err(SYNTAX),
    }
}

/// Fractions are allowed, so that a match can be played at less than a second a move.
fn seconds(word: &str) -> Answer<Duration> {
    Duration::try_from_secs_f64(word.parse().map_err(|_| SYNTAX)?).map_err(|_| SYNTAX)
}

/// The time for one of `stones` moves, unless there are none.
fn share(period: Duration, stones: &str) -> Answer<Option<Duration>> {
    Ok(period.checked_div(stones.parse().map_err(|_| SYNTAX)?))
}
